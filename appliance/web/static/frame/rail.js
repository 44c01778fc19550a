// The navigation rail: a bar along the bottom on a phone.

import { h } from "./dom.js";
import { icon as drawIcon } from "./icons.js";

const rail = document.getElementById("rail");
const slots = { views: h("div.slot"), apps: h("div.slot") };
let current;

rail.append(h("img.brand", { src: "/static/icon.svg", alt: "" }), slots.views, slots.apps);

/** `icon` is the name of one of ours, or a node. Gives the link: remove it to take the item out. */
export function addRailItem({ view, label, icon, id, slot = "apps" }) {
  const picture = h("span.picture", { "aria-hidden": true }, icon instanceof Node ? icon : drawIcon(icon));
  const href = `#${encodeURIComponent(view)}`;
  const item = h("a", { id, href, "data-view": view }, picture, h("span.label", label));
  slots[slot].append(item);
  markRail(current);
  return item;
}

export function markRail(view) {
  current = view;
  for (const item of rail.querySelectorAll("a")) {
    item.ariaCurrent = item.dataset.view === view ? "page" : null;
    if (item.ariaCurrent) rail.scrollLeft = item.offsetLeft - (rail.clientWidth - item.clientWidth) / 2;
  }
}
