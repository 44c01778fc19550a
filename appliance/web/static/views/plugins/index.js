import { header } from "../../frame/components.js";

export function render(container) {
  container.append(header("Plugins"));
}
