// Dialogs, for plugins. Only a field of the type "html" is read as HTML.

import { confirm, dialog, formDialog } from "../frame/dialogs.js";
import { h } from "../frame/dom.js";
import { field, select, valueOf } from "../frame/forms.js";

/** `onSave` gets the values by `id`; those of "checkboxes" are the keys that are ticked. */
export function showModal(title, fields, onSave, { wide = false } = {}) {
  const parts = fields.map((spec) => ({ id: spec.id, ...build(spec) }));
  const elements = parts.map((part) => part.element);
  const save = () => onSave(Object.fromEntries(parts.filter((p) => p.read).map((p) => [p.id, p.read()])));
  const { close, element } = onSave
    ? formDialog(title, elements, save, { wide })
    : dialog(title, h("div.stack", elements), { wide });
  return { close: () => close(), element };
}

function build(spec) {
  if (spec.type === "html") return { element: Object.assign(h("div", { id: spec.id }), { innerHTML: spec.value ?? "" }) };
  if (spec.type === "checkboxes") return checkboxes(spec);
  const input = control(spec);
  return { element: field(spec.label ?? "", input), read: () => valueOf(input) };
}

function control({ id, type = "text", value, options = [], labels }) {
  if (type === "select") return select(options.map((o, at) => [o, labels?.[at] ?? labels?.[o] ?? o]), value, { id });
  if (type === "textarea") return h("textarea", { id, value, rows: 6 });
  return h("input", { id, type, value, step: type === "number" ? "any" : null });
}

function checkboxes({ id, label, options = {}, selected = [] }) {
  const boxes = Object.keys(options).map((key) => h("input", { type: "checkbox", value: key, checked: selected.includes(key) }));
  const element = h("fieldset", { id }, h("legend", label), boxes.map((box) => field(options[box.value], box)));
  return { element, read: () => boxes.filter((box) => box.checked).map((box) => box.value) };
}

export async function showConfirm(message, onConfirm) {
  const agreed = await confirm("Are you sure?", message);
  if (agreed) await onConfirm?.();
  return agreed;
}

/** Promises the text, or null if it was cancelled. */
export async function showPrompt(title, label, initial = "") {
  const input = h("input", { value: initial });
  return (await formDialog(title, field(label, input), () => input.value, { action: "OK" })) ?? null;
}

export function showHelpModal(title, text) {
  const { close, element } = dialog(title, h("p.prose", text));
  return { close: () => close(), element };
}

/** Safe between tags, and in a quoted attribute. */
export function escapeHtml(text) {
  const entities = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
  return String(text ?? "").replace(/[&<>"']/g, (character) => entities[character]);
}
