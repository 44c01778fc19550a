import { api } from "../frame/api.js";
import { button, card } from "../frame/components.js";
import { fill, h } from "../frame/dom.js";
import { field, form } from "../frame/forms.js";

/** Resolves once this browser is logged in. */
export async function enter() {
  if ((await fetch("/api/session")).ok) return;
  const door = document.getElementById("door");
  await new Promise((resolve) => {
    const logIn = (values) => api.post("/api/login", values, { door: false }).then(resolve);
    const key = field("The key that “hearth key” prints", h("input", { name: "key", type: "password" }));
    fill(door, card("Hearth", form(logIn, key, button("Open", null, { kind: "primary", type: "submit" }))));
  });
  fill(door);
}
