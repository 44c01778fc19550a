// Short messages that float over the page. A time of 0 keeps one until it is clicked.

import { h } from "../frame/dom.js";

const MOST = 4;

export function showToast(message, type = "info", ms = 4000) {
  return show(message, type, ms);
}

export function showActionToast(message, label, callback, type = "info", ms = 0) {
  return show(message, type, ms, h("button.button.quiet", { type: "button", onclick: () => callback() }, label));
}

export const showError = (error) => showToast(error.message, "error", 7000);

function show(message, type, ms, action) {
  const tray = document.getElementById("toasts");
  const dismiss = h("button.button.quiet.round", { type: "button", "aria-label": "Dismiss" }, "×");
  const toast = h("div.toast", { class: type, onclick: () => toast.remove() }, h("span", String(message)), action, dismiss);
  if (ms > 0) {
    const passing = [...tray.querySelectorAll("[data-passing]")];
    for (const old of passing.slice(0, 1 - MOST)) old.remove();
    toast.dataset.passing = "";
    setTimeout(() => toast.remove(), ms);
  }
  // Shown anew, it comes above any dialog that has opened since.
  tray.togglePopover(false);
  tray.togglePopover(true);
  tray.append(toast);
  return toast;
}
