// Dialogs: a sheet from the bottom on a phone, a box in the middle elsewhere.

import { button, iconButton } from "./components.js";
import { h, newId } from "./dom.js";
import { form } from "./forms.js";

/** Opens at once. Gives {element, close(result), closed}: `closed` promises the result, if any. */
export function dialog(title, content, { wide = false } = {}) {
  const id = newId();
  let result;
  const close = (value) => {
    result = value;
    element.close();
  };
  const heading = h("div.dialog-header", h("h2", { id }, title), iconButton("close", "Close", () => close()));
  const element = h("dialog.dialog", { "aria-labelledby": id, class: wide ? "wide" : null }, heading, content);
  const closed = new Promise((resolve) => {
    element.addEventListener("close", () => {
      element.remove();
      resolve(result);
    });
  });
  document.body.append(element);
  element.showModal();
  // A form that is filled in already may be open only to be read, and a keyboard would cover it.
  const [first, second] = element.querySelectorAll("input:not([type=checkbox], [type=radio], [hidden]), textarea");
  (element.querySelector("[autofocus]") ?? (first?.value && second ? null : first))?.focus();
  return { element, close, closed };
}

/**
 * A form in a dialog, which stays open while `submit(values)` throws. Promises what `submit` gave
 * (true if nothing), or undefined if it was cancelled. `extra` goes beside the buttons.
 */
export function formDialog(title, fields, submit, { action = "Save", kind = "primary", extra, wide } = {}) {
  const buttons = h("div.actions", extra, button("Cancel", () => box.close()), button(action, null, { kind, type: "submit" }));
  const content = form(async (values) => box.close((await submit(values)) ?? true), fields, buttons);
  const box = dialog(title, content, { wide });
  return Object.assign(box.closed, { close: box.close, element: box.element });
}

/** Promises true or false. */
export async function confirm(title, text, { action = "OK", kind = "primary" } = {}) {
  return Boolean(await formDialog(title, text ? h("p", text) : null, () => true, { action, kind }));
}
