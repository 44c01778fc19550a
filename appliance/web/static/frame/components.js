// The pieces that views are made of. Their looks are in css/surfaces.css and css/controls.css.

import { showError } from "../shared/toast.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** Runs `work` once at a time, with `element` marked busy, and hands a failure to `onError`. */
export async function busy(element, work, onError = showError) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (error.name !== "AbortError") onError(error);
    if (error instanceof TypeError || error instanceof ReferenceError) reportError(error);
  } finally {
    element.ariaBusy = null;
  }
}

/** `kind` is "primary", "danger" or "quiet". What `action` throws is shown as a toast. */
export function button(label, action, { kind, icon: name, ...attributes } = {}) {
  const onclick = action && ((event) => busy(element, () => action(event)));
  const element = h("button.button", { type: "button", class: kind, onclick, ...attributes }, name && icon(name), label);
  return element;
}

export function iconButton(name, label, action, { kind = "quiet", ...attributes } = {}) {
  return button(null, action, { kind: `${kind} round`, icon: name, "aria-label": label, title: label, ...attributes });
}

/** A view's heading. `back` is the address of the page above it. */
export function header(title, { back, actions } = {}) {
  const up = back && h("a.button.quiet.round", { href: back, "aria-label": "Back" }, icon("back"));
  return h("header.view-header", up, h("h1", title), actions);
}

/** `title` is text, null, or {title, actions}. */
export function card(title, ...children) {
  const { title: text, actions } = title?.constructor === Object ? title : { title };
  return h("section.card", { "aria-label": text }, text && h("header", h("h2", text), actions), children);
}

/** One line of `rows`. With `href` or `onclick` all of it but the actions is the target. */
export function row({ icon: name, title, detail, actions, href, onclick }) {
  const content = [
    name && h("span.row-icon", name instanceof Node ? name : icon(name)),
    h("span.row-text", h("span.row-title", title), detail ? h("span.row-detail", detail) : null),
    href && !actions ? icon("next") : null,
  ];
  const main = href
    ? h("a.row-main", { href }, content)
    : onclick
      ? h("button.row-main", { type: "button", onclick: () => busy(main, onclick) }, content)
      : h("div.row-main", content);
  return h("li.row", main, actions && h("div.row-actions", actions));
}

export const rows = (...items) => h("ul.rows", items);

/** Links to the parts of a view: tabs([["#mind/people", "People"], …], "#mind/people"). */
export function tabs(items, current, label = "Sections") {
  const tab = ([href, text]) => h("a", { href, "aria-current": href === current ? "page" : null }, text);
  return h("nav.tabs", { "aria-label": label }, items.map(tab));
}

export function empty(name, title, text, action) {
  return h("div.empty", icon(name), h("p.empty-title", title), text ? h("p", text) : null, action);
}

/** `level` is "info", "success", "warning" or "error", here and for a badge. */
export function notice(level, ...children) {
  const picture = { info: "info", success: "check" }[level] ?? "warning";
  return h("div.notice", { class: level }, icon(picture), h("div", children));
}

export const badge = (text, level) => h("span.badge", { class: level }, text);
