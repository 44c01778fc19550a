// One card, to read, with the ways to edit, merge and delete it.

import { button, confirm, dialog, field, fieldError, formDialog, h } from "/static/shared/ui.js";
import { editCard, namePicker } from "./editing.js";

const DAY_MS = 86_400_000;

export function showCard(palace, id) {
  const entity = palace.entities.find((it) => it.id === id);
  if (!entity) return;
  const { kind, name, nicknames, fields, dates, links, facts, contact, mentions } = entity;
  /** Runs `work` in the card's place, and then shows the card that it names. */
  const instead = (work) => async () => {
    box.close();
    showCard(palace, (await work())?.id ?? id);
  };
  const linkTo = (other) => {
    const found = palace.named(other);
    return found ? h("button.palace-link", { type: "button", onclick: instead(() => found) }, other) : h("span", other);
  };
  const linked = new Set([...links, ...palace.entities.filter((it) => it.links.includes(name)).map((it) => it.name)]);
  const details = [
    ["Also called", nicknames.join(", ")],
    ["Relationship", contact.relationship],
    ["Phone", contact.phone],
    ["Email", contact.email && `${contact.email}${contact.email_whitelisted ? " (may be emailed)" : ""}`],
    ["Address", contact.address],
    ...Object.entries(fields),
    ...dates.map((date) => [date.label, nextTime(date)]),
    ["Facts", facts],
    ["Linked to", linked.size && h("span.cluster", [...linked].map(linkTo))],
  ].filter(([, value]) => value);
  const { icon, label } = palace.kinds[kind];
  const box = dialog(name, h("div.stack",
    h("p.muted.small", `${icon} ${label} · ${mentions ? `mentioned ${mentions === 1 ? "once" : `${mentions} times`}` : "not mentioned yet"}`),
    details.length > 0 && h("dl.palace-details", details.map(([term, value]) => [h("dt", term), h("dd.prose", value)])),
    h("div.actions",
      button("Delete", instead(() => remove(palace, entity)), { kind: "danger" }),
      button("Merge", instead(() => merge(palace, entity))),
      button("Edit", instead(() => editCard(palace, entity)), { kind: "primary" }),
    ),
  ));
}

function nextTime({ month, day }) {
  const today = new Date(new Date().setHours(0, 0, 0, 0));
  const inYear = (years) => new Date(today.getFullYear() + years, month - 1, day);
  const days = Math.round(((inYear(0) < today ? inYear(1) : inYear(0)) - today) / DAY_MS);
  const date = new Date(2024, month - 1, day).toLocaleDateString(undefined, { day: "numeric", month: "long" });
  return `${date}, ${["today", "tomorrow"][days] ?? `in ${days} days`}`;
}

async function remove(palace, { id, name }) {
  if (await confirm(`Delete ${name}?`, "This can’t be undone.", { action: "Delete", kind: "danger" })) await palace.delete(id);
}

function merge(palace, { id, name, scope }) {
  const [input, suggestions] = namePicker(palace, name, { name: "into", required: true });
  const help = `That card gets all that is on this one, and “${name}” as a nickname.`;
  const submit = ({ into }) => {
    const kept = palace.entities.find((it) => it.id !== id && it.scope === scope && it.name.toLowerCase() === into.trim().toLowerCase());
    if (!kept) throw fieldError("into", `No other card in “${scope}” has that name.`);
    return palace.post(`entities/${id}/merge`, { into: kept.id });
  };
  return formDialog(`Merge ${name}`, [field("Into", input, { help }), suggestions], submit, { action: "Merge" });
}
