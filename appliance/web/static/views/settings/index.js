// #settings lists the sections, and #settings/NAME is one of them.

import { card, empty, header, row, rows } from "../../frame/components.js";
import { fill, h, stylesheet } from "../../frame/dom.js";
import { link } from "../../frame/router.js";
import { GROUPS } from "./sections.js";
import { openSettings } from "./store.js";

let lastOpened;

export async function render(container, { signal, path: [name] }) {
  const section = GROUPS.flatMap((group) => group.sections).find(({ id }) => id === name);
  const [prefs, page] = await Promise.all([openSettings(signal), section?.load(), stylesheet(import.meta.resolve("./settings.css"))]);
  if (signal.aborted) return;
  if (!name) return renderList(container, prefs);
  lastOpened = section?.id;
  container.append(header(section?.title ?? "Settings", { back: "#settings" }));
  if (page) await page.render(container, { signal, prefs });
  else container.append(empty("search", "There is no such section"));
}

function renderList(container, prefs) {
  const line = ({ id, icon, title, detail }) => {
    const text = h("span");
    prefs.watch((values) => fill(text, typeof detail === "string" ? detail : detail(values)));
    return row({ icon, title, detail: text, href: link("settings", id) });
  };
  const again = row({ icon: "play", title: "Set-up walk-through", detail: "Check the basics, one at a time", href: "#welcome" });
  const groups = GROUPS.map(({ title, sections }) => card(title, rows(sections.map(line))));
  container.append(header("Settings"), ...groups, card(null, rows(again)));
  // Coming back, the owner finds the list where they left it.
  if (lastOpened) container.querySelector(`[href="${link("settings", lastOpened)}"]`).focus();
  lastOpened = null;
}
