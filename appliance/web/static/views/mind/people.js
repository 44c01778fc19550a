// The People tab.

import { api } from "../../frame/api.js";
import { badge, button, empty, row } from "../../frame/components.js";
import { keepFresh } from "./fresh.js";
import { importButtons } from "./importing.js";
import { initials, searchableList } from "./list.js";
import { editPerson, PEOPLE } from "./person.js";
import { scopeBar } from "./scopes.js";

export async function render(container, place) {
  const { scope, signal } = place;
  const edit = async (person) => (await editPerson(person)) && load();
  const scopes = scopeBar(["people"], place);
  const list = searchableList({
    label: "Search people",
    words: (person) => [person.name, person.relationship, person.phone, person.email, person.address, person.notes],
    related: async (query) => (await api.get(`${PEOPLE}/search`, { query: { query, scope }, signal })).hits.map((hit) => hit.record.id),
    draw: (person) =>
      row({
        icon: initials(person.name),
        title: [person.name, person.scope !== scope && badge(person.scope), person.email_whitelisted && badge("may be emailed", "success")],
        detail: [person.relationship, person.phone || person.email].filter(Boolean).join(" · "),
        onclick: () => edit(person),
      }),
    nothing: () => empty("person", "Nobody yet", "Add a person, import your contacts, or say “My dentist is Ana Ruiz.”"),
    signal,
  });

  async function load() {
    const [{ people }] = await Promise.all([api.get(PEOPLE, { query: { scope }, signal }), scopes.refresh()]);
    list.show(people);
  }

  const add = button("Add Person", () => edit({ scope }), { kind: "primary", icon: "plus" });
  container.append(scopes, importButtons(scope, load, add), list);
  keepFresh(load, signal);
  await load();
}
