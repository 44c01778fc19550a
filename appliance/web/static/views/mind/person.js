// The form for one person.

import { api } from "../../frame/api.js";
import { button } from "../../frame/components.js";
import { confirm, formDialog } from "../../frame/dialogs.js";
import { h } from "../../frame/dom.js";
import { field, toggle } from "../../frame/forms.js";

export const PEOPLE = "/api/knowledge/people";

const text = (name, value, more) => h("input", { name, value: value ?? "", autocomplete: "off", ...more });

/** All but the name and the notes. */
export const personFields = (person) => [
  field("Relationship", text("relationship", person.relationship, { placeholder: "dentist, sister, neighbour" })),
  field("Phone", text("phone", person.phone, { type: "tel" })),
  field("Email", text("email", person.email, { inputmode: "email", autocapitalize: "none" })),
  field("Allow AI to send email", toggle(Boolean(person.email_whitelisted), { name: "email_whitelisted" })),
  field("Address", h("textarea", { name: "address", value: person.address ?? "", rows: 2 })),
];

/** Only what was edited is sent, so that what Hearth was told meanwhile is not overwritten. */
export function changed(values, before) {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => (value || "") !== (before[key] || "")));
}

/** `person` is a record, or `{scope}` for a new one. Promises whether anything may have changed. */
export function editPerson(person) {
  const fields = [
    field("Name", text("name", person.name, { required: true, autocapitalize: "words" })),
    personFields(person),
    field("Notes", h("textarea", { name: "notes", value: person.notes ?? "", rows: 4 })),
  ];
  const submit = (values) => api.post(PEOPLE, { ...changed(values, person), id: person.id, scope: person.scope, new: !person.id });
  const remove = async () => {
    if (!(await confirm(`Delete ${person.name}?`, "This can’t be undone.", { action: "Delete", kind: "danger" }))) return;
    await api.delete(`${PEOPLE}/${person.id}`);
    editing.close(true);
  };
  const extra = person.id && button("Delete", remove, { kind: "danger" });
  const editing = formDialog(person.id ? "Edit person" : "Add Person", fields, submit, { extra });
  return editing;
}
