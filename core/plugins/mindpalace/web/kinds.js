// Choosing a new card's kind, or making one.

import { dialog, field, formDialog, h, row, rows } from "/static/shared/ui.js";

const NEW = Symbol();

/** Promises the kind's name, or undefined. */
export async function chooseKind(palace) {
  const choice = ([kind, { icon, label }]) => row({ icon: h("span", { "aria-hidden": true }, icon), title: label, onclick: () => box.close(kind) });
  const another = row({ icon: "plus", title: "New kind", onclick: () => box.close(NEW) });
  const box = dialog("Add card", rows(Object.entries(palace.kinds).map(choice), another));
  const chosen = await box.closed;
  return chosen === NEW ? (await newKind(palace))?.kind : chosen;
}

function newKind(palace) {
  const inputs = [
    field("Name of the kind", h("input", { name: "label", required: true, maxlength: 40, placeholder: "Pet" })),
    field("Emoji", h("input", { name: "icon", maxlength: 16, placeholder: "Optional" })),
    field("Fields", h("textarea", { name: "fields", rows: 4, placeholder: "Breed\nFood\nVet" }), { help: "One on each line." }),
  ];
  const submit = ({ label, icon, fields }) =>
    palace.post("kinds", { label: label.trim(), icon: icon.trim() || undefined, fields: fields.split(/[\n,]/).filter((line) => line.trim()) });
  return formDialog("New kind", inputs, submit, { action: "Add" });
}
