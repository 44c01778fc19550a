// Mind: #mind/people/SCOPE and #mind/knowledge/SCOPE, and the tabs that plugins add or replace.

import { header, notice, tabs } from "../../frame/components.js";
import { fill, h, stylesheet } from "../../frame/dom.js";
import { go, link } from "../../frame/router.js";
import { mindTabs, onMindTabsChange } from "../../shared/mind-tabs.js";
import * as knowledge from "./knowledge.js";
import * as people from "./people.js";

const OWN = [
  { id: "people", label: "People", render: people.render },
  { id: "knowledge", label: "Knowledge", render: knowledge.render },
];

export async function render(container, { signal, path: [wanted, ...path] }) {
  await stylesheet(import.meta.resolve("./mind.css"));
  const [bar, body] = [h("div"), h("div")];
  container.append(header("Mind"), bar, body);
  let shown, leaving;

  const show = async () => {
    const all = await mindTabs(OWN);
    const tab = all.find(({ id, replaces }) => wanted && [id, replaces].includes(wanted)) ?? all[0];
    fill(bar, tabs(all.map(({ id, label }) => [link("mind", id), label]), link("mind", tab.id)));
    if (tab === shown) return;
    shown = tab;
    leaving?.abort();
    leaving = new AbortController();
    const [panel, own] = [h("div.stack"), AbortSignal.any([signal, leaving.signal])];
    fill(body, panel);
    try {
      await tab.render(panel, { signal: own, path, scope: path[0] ?? "default", goTo: (other) => go("mind", tab.id, other) });
    } catch (error) {
      if (!own.aborted) throw error;
    }
  };
  onMindTabsChange(() => show().catch((error) => fill(body, notice("error", error.message))), signal);
  await show();
}
