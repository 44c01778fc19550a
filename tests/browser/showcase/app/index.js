import { showDangerBanner, showDangerConfirm } from "/static/shared/danger-confirm.js";
import { fetchWithTimeout, sessionId } from "/static/shared/fetch.js";
import { escapeHtml, showConfirm, showHelpModal, showModal, showPrompt } from "/static/shared/modal.js";
import * as notices from "/static/shared/notify.js";
import { registerPluginSettings, unregisterPluginSettings } from "/static/shared/plugin-registry.js";
import plugins from "/static/shared/plugins-api.js";
import { stripThink } from "/static/shared/think.js";
import { showActionToast, showToast } from "/static/shared/toast.js";

const ROUTES = "/api/plugin/showcase";
const FIELDS = [
  { id: "name", label: "Name", type: "text", value: "Jam" },
  { id: "jars", label: "Jars", type: "number", value: 2 },
  { id: "note", label: "Note", type: "textarea", value: "" },
  { id: "shelf", label: "Shelf", type: "select", options: ["t", "b"], labels: ["Top", "Bottom"], value: "b" },
  { id: "tags", label: "Tags", type: "checkboxes", options: { sweet: "Sweet", hot: "Hot" }, selected: ["sweet"] },
  { id: "tip", type: "html", value: "<em>Keep it cool.</em>" },
];

// Each is a button, and what it gives is shown as JSON.
const ACTIONS = {
  async Fetch() {
    const post = { method: "POST", body: '{"jars": 3}' };
    const headers = { "X-CSRF-Token": document.querySelector('meta[name="csrf-token"]').content };
    return [
      await fetchWithTimeout(`${ROUTES}/echo`, post),
      (await fetch(`${ROUTES}/echo`, { ...post, headers })).status,
      (await fetchWithTimeout(`${ROUTES}/sound`)) instanceof Blob,
      await fetchWithTimeout(`${ROUTES}/nothing`).catch(() => "threw"),
      Boolean(sessionId),
    ];
  },
  async Manage() {
    await plugins.saveSettings("showcase", { shop: "Market" });
    const saved = await plugins.getSettings("showcase");
    await plugins.resetSettings("showcase");
    const listed = (await plugins.listPlugins()).plugins.some(({ name }) => name === "showcase");
    const registered = [{ id: "x" }, { id: "x", name: "X", render() {} }].map(registerPluginSettings);
    unregisterPluginSettings("x");
    return [saved, await plugins.getSettings("showcase"), listed, registered];
  },
  async Notify() {
    let changes = 0;
    notices.onChange(() => changes++);
    const first = await notices.notify({ title: "Low on jam", key: "jam" });
    const again = await notices.notify({ title: "No jam", body: "Buy two.", level: "critical", key: "jam", go: "#app-showcase", source: "Pantry" });
    await notices.markRead(await notices.notify({ title: "Stocked up" }));
    await notices.dismiss(await notices.notify({ title: "Never mind" }));
    return [first === again, changes, notices.rows().map(({ title, read }) => [title, read])];
  },
  Toast() {
    notices.flash("Flashed", "warning", 30);
    showToast("<i>Toasted</i>", "success", 0);
    return new Promise((resolve) => showActionToast("Jar opened", "Undo", () => resolve("undone")));
  },
  Modal: () => new Promise((resolve) => showModal("New jar", FIELDS, resolve, { wide: true })),
  Confirm: () => new Promise((resolve) => showConfirm("Open the jar?", () => resolve("opened"))),
  Prompt: () => showPrompt("Rename", "New name", "Jam"),
  Help: () => Boolean(showHelpModal("Jars", "They hold jam.")),
  Danger: () => showDangerConfirm({ title: "Empty it?", warnings: ["All goes."], confirmPhrase: "EMPTY", buttonLabel: "Empty" }),
  Text: () => [escapeHtml("<&>"), stripThink("<think>hmm</think>Yes.")],
};

export async function render(container) {
  container.innerHTML = '<h2>Pantry</h2><p style="display: flex; flex-wrap: wrap; gap: var(--space-sm)"></p><output></output>';
  showDangerBanner(container, "Mind the glass.");
  for (const [name, action] of Object.entries(ACTIONS)) {
    const onclick = async () => (container.querySelector("output").value = JSON.stringify(await action()));
    container.querySelector("p").append(Object.assign(document.createElement("button"), { textContent: name, onclick }));
  }
}

export function cleanup() {
  window.seen.push(["cleanup"]);
}
