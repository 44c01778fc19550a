// Home: how Hearth is, and what it is keeping for the household.

import { header } from "../../frame/components.js";
import { h, stylesheet } from "../../frame/dom.js";
import { entryCards } from "./entries.js";
import { faultNotices } from "./faults.js";
import { listCards } from "./lists.js";
import { statusCard } from "./status.js";

export async function render(container, { signal }) {
  const [status, faults, entries, lists] = await Promise.all([
    statusCard(signal),
    faultNotices(signal),
    entryCards(signal),
    listCards(signal),
    stylesheet(import.meta.resolve("./home.css")),
  ]);
  container.classList.add("wide", "home");
  container.append(header("Home"), faults, h("div.home-columns", h("div.stack", status, entries), lists));
}
