// The Entities tab: every card of a scope, by kind and by search.

import { api, badge, button, empty, fill, h, notice, row, stylesheet } from "/static/shared/ui.js";
import { importButtons, initials, keepFresh, scopeBar, searchableList } from "/static/shared/mind.js";
import { chooseKind } from "./kinds.js";
import { editCard } from "./editing.js";
import { showCard } from "./card.js";

const ROUTES = "/api/plugin/mindpalace";

export async function render(container, place) {
  const { scope, signal } = place;
  const options = { query: { scope }, signal };
  const palace = {
    entities: [],
    kinds: {},
    scope,
    post: (path, body) => api.post(`${ROUTES}/${path}`, body, options).then((reply) => load().then(() => reply)),
    delete: (id) => api.delete(`${ROUTES}/entities/${id}`, options).then(load),
    named: (name) => palace.entities.find((entity) => entity.name.toLowerCase() === name.trim().toLowerCase()),
  };
  const scopes = scopeBar(["people", "entries"], place);
  const [problems, kinds] = [h("div.stack", { hidden: true }), h("div.palace-kinds", { role: "group", "aria-label": "Kinds" })];
  let chosen = "";

  const list = searchableList({
    label: "Search entities",
    words: (it) => [[it.name, ...it.nicknames].join(" "), it.kind, it.facts, ...Object.values(it.fields), ...it.links, ...contactOf(it)],
    related: async (query) => (await Promise.all([hits("people", "person", query), hits("entries", "entry", query)])).flat(),
    draw: (entity) =>
      row({
        icon: entity.kind === "person" ? initials(entity.name) : h("span", { "aria-hidden": true }, palace.kinds[entity.kind].icon),
        title: [entity.name, entity.scope !== scope && badge(entity.scope)],
        detail: [entity.contact.relationship || palace.kinds[entity.kind].label, Object.values(entity.fields)[0]].filter(Boolean).join(" · "),
        onclick: () => showCard(palace, entity.id),
      }),
    nothing: () => empty("mind", "No cards yet", "Add a person, a place, a project or a thing, and then ask Hearth about it."),
    signal,
  });

  async function hits(topic, prefix, query) {
    const reply = await api.get(`/api/knowledge/${topic}/search`, { query: { query, scope }, signal });
    return reply.hits.map((hit) => `${prefix}-${hit.record.id}`);
  }

  function narrow(kind) {
    chosen = kind;
    for (const chip of kinds.children) chip.ariaPressed = chip.value === kind;
    list.show(kind ? palace.entities.filter((entity) => entity.kind === kind) : palace.entities);
  }

  async function load() {
    const [reply] = await Promise.all([api.get(`${ROUTES}/entities`, options), scopes.refresh()]);
    Object.assign(palace, reply);
    fill(problems, reply.problems.map((text) => notice("warning", text))).hidden = !reply.problems.length;
    const used = Object.keys(reply.kinds).filter((kind) => reply.entities.some((entity) => entity.kind === kind));
    const chip = (kind) => h("button", { type: "button", value: kind, onclick: () => narrow(kind) }, reply.kinds[kind]?.label ?? "All");
    fill(kinds, ["", ...used].map(chip)).hidden = used.length < 2;
    narrow(used.length > 1 && used.includes(chosen) ? chosen : "");
  }

  async function add() {
    const kind = await chooseKind(palace);
    if (kind) await editCard(palace, { kind, name: "", nicknames: [], fields: {}, dates: [], links: [], facts: "", contact: {} });
  }

  await stylesheet(import.meta.resolve("./palace.css"));
  list.firstChild.after(kinds);
  container.append(scopes, importButtons(scope, load, button("Add card", add, { kind: "primary", icon: "plus" })), problems, list);
  keepFresh(load, signal);
  await load();
}

const contactOf = ({ contact }) => [contact.relationship, contact.phone, contact.email, contact.address];
