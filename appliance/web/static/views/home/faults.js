// All that is wrong. Each message says its own fix.

import { api } from "../../frame/api.js";
import { notice } from "../../frame/components.js";
import { fill, h } from "../../frame/dom.js";
import { live } from "../../frame/live.js";

export async function faultNotices(signal) {
  const element = h("section.stack.home-slot", { "aria-label": "Faults" });
  const load = async () => {
    const { faults } = await api.get("/api/faults", { signal });
    fill(element, faults.map(({ message }) => notice("warning", message)));
  };
  await live(["fault", "fault_cleared"], load, signal);
  return element;
}
