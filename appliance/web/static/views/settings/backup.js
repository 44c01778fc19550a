// Settings, Backup: download one, restore one, and those that the device keeps.

import { api } from "../../frame/api.js";
import { button, card, empty, iconButton, notice, row, rows } from "../../frame/components.js";
import { confirm, dialog, formDialog } from "../../frame/dialogs.js";
import { fill, h } from "../../frame/dom.js";
import { on } from "../../frame/events.js";
import { field, fieldError } from "../../frame/forms.js";
import { sleep } from "../../frame/helpers.js";
import { showToast } from "../../shared/toast.js";
import { size } from "./words.js";

const SEALED = "Hearth sealed backup ";
const USUAL_RESTART_MS = 30_000;
const LONGEST_RESTART_MS = 300_000;
const REPLACES = "It replaces your settings, chats, people, timers, lists and plugins. Hearth backs them up first, and then restarts.";
const KINDS = {
  nightly: "Nightly",
  "before-restore": "Before a restore",
  "before-migration": "Before an update, database only",
  damaged: "Damaged database, set aside",
};

export async function render(container, { signal }) {
  const kept = h("div.stack");
  const show = (listing) => fill(kept, keptCard(listing.backups, show), leftOut(listing.left_out));
  const load = async () => show(await api.get("/api/backups", { signal }));
  container.append(downloadCard(), restoreCard(), kept);
  on("reconnected", load, signal);
  await load();
}

function downloadCard() {
  return card(
    "Download a backup",
    h("p.muted", "One file with your settings, chats, people, timers, lists and plugins. Private chats stay sealed. Keys and passwords go in only under a passphrase."),
    h("div.cluster", button("Download", () => download({}), { kind: "primary", icon: "download" }), button("With a passphrase", downloadSealed, { icon: "lock" })),
  );
}

async function download(wanted) {
  const response = await api.post("/api/backup", wanted, { timeout: 0 });
  const [, name] = response.headers.get("Content-Disposition").match(/filename="(.*)"/);
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  showToast("The backup is ready. Keep it somewhere safe.", "success");
}

const secret = (name, autocomplete, more) => h("input", { name, type: "password", required: true, autocomplete, ...more });

function downloadSealed() {
  const fields = [
    field("Passphrase", secret("passphrase", "off", { minlength: 8 }), { help: "At least 8 characters. Without it, nobody can open this backup." }),
    field("Passphrase again", secret("again", "off")),
    field("Hearth’s password", secret("password", "current-password")),
  ];
  const submit = async ({ again, ...wanted }) => {
    if (again !== wanted.passphrase) throw fieldError("again", "The two differ.");
    await download(wanted).catch((error) => {
      throw error.status === 403 ? fieldError("password", error.message) : error;
    });
  };
  formDialog("Back up with keys", fields, submit, { action: "Download" });
}

function restoreCard() {
  const chooser = h("input", { type: "file", hidden: true });
  chooser.addEventListener("change", () => {
    const [file] = chooser.files;
    chooser.value = "";
    if (file) restoreFile(file);
  });
  return card(
    "Restore",
    h("p.muted", "Go back to a backup, or move to this Hearth from another."),
    h("div.cluster", button("Choose a backup", () => chooser.click(), { icon: "upload" }), chooser),
  );
}

async function restoreFile(file) {
  const sealed = (await file.slice(0, SEALED.length).text()) === SEALED;
  const help = "Hearth’s password and keys will be the backup’s, too.";
  await restore(file.name, sealed && field("Its passphrase", secret("passphrase", "off"), { help }), ({ passphrase = "" }) =>
    api.post("/api/restore", file, { timeout: 0, headers: { "X-Passphrase": encodeURIComponent(passphrase) } }),
  );
}

async function restore(name, fields, send) {
  const content = [h("p.prose", h("strong", name)), h("p", REPLACES), fields];
  const outcome = await formDialog("Restore this backup?", content, send, { action: "Restore", kind: "danger" });
  if (!outcome) return;
  const progress = h("div.stack", { role: "status" }, h("p", "Hearth is restarting…"), h("progress", { "aria-label": "Restarting" }));
  const box = dialog("Restoring", progress);
  // Under another certificate, the browser will not let this page see that Hearth is back.
  const done = (await restarted(outcome.new_certificate ? USUAL_RESTART_MS : LONGEST_RESTART_MS)) || outcome.new_certificate;
  box.close();
  const missing = outcome.missing.length > 0 && notice("warning", "These were not in the backup. Set them again:", list(outcome.missing));
  const text = done ? "To undo it, restore the copy from before, under “On this device”." : "It will finish the restore when it next starts.";
  const warning = outcome.new_certificate && notice("info", "Hearth now has the backup’s certificate, so your browser may ask about it once.");
  const last = dialog(done ? "Restored" : "Hearth has not come back", h("div.stack", h("p", text), warning, missing, h("div.actions", button("Done", () => last.close(), { kind: "primary" }))));
  await last.closed;
  location.reload(); // plugins, their pages and the login may all have changed
}

async function restarted(within) {
  for (const giveUp = Date.now() + within; Date.now() < giveUp; ) {
    await sleep(1000);
    try {
      if (!(await api.get("/api/backups", { door: false, timeout: 5000 })).restoring) return true;
    } catch (error) {
      if (error.status === 401) return true; // the backup has brought its own password
    }
  }
  return false;
}

function keptCard(backups, show) {
  if (!backups.length) return card("On this device", empty("clock", "None yet", "Hearth takes one each night, if anything has changed."));
  const help = h("p.help", "The last seven nights with a change. They are on Hearth’s own card, so download one too.");
  return card("On this device", rows(backups.map((backup) => keptRow(backup, show))), help);
}

function keptRow({ name, kind, at, bytes }, show) {
  const when = new Date(at * 1000).toLocaleString([], { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  const [path, what] = [`/api/backups/${encodeURIComponent(name)}`, KINDS[kind] ?? name];
  const back = () => void restore(`${what}, ${when}`, null, () => api.post(`${path}/restore`, undefined, { timeout: 0 }));
  const remove = async () => {
    if (await confirm("Delete this backup?", `${what}, ${when}.`, { action: "Delete", kind: "danger" })) show(await api.delete(path));
  };
  const actions = [kind !== "damaged" && button("Restore", back, { kind: "quiet", "aria-label": `Restore: ${what}, ${when}` }), iconButton("trash", `Delete: ${what}, ${when}`, remove)];
  return row({ title: when, detail: `${what} · ${size(bytes)}`, actions });
}

const list = (names) => h("ul.points", names.map((name) => h("li.prose", name)));
const leftOut = (names) => names.length > 0 && notice("warning", "Backups leave these out, as links, unreadable or over 100 MB:", list(names));
