// Settings, Wake word: teaching Hearth a phrase, uploading one, and those that it has.

import { api } from "../../frame/api.js";
import { button, iconButton, notice, row, rows } from "../../frame/components.js";
import { confirm, formDialog } from "../../frame/dialogs.js";
import { fill, h } from "../../frame/dom.js";
import { field, fieldError, form, verbatim } from "../../frame/forms.js";
import { follow } from "../../frame/live.js";
import { recorder } from "./phrase-recorder.js";

const LARGEST_MODEL = 2 ** 20;

export const followPhrases = (signal) => follow("/api/wake", ["setting_changed"], signal, ({ job }) => job?.state === "working");

export function ownPhrases(phrases, signal) {
  const [outcome, list, adding] = [h("div.stack.hide-empty", { role: "status" }), h("div.hide-empty"), learnForm(phrases, signal)];
  const working = progress(phrases);
  let [told, listed] = [];
  phrases.watch(({ job, phrases: all, in_use: used }) => {
    adding.hidden = job?.state === "working";
    working.show(adding.hidden && job);
    // Only on a change, or a screen reader would say it again and a button would lose the focus.
    if (told !== (told = JSON.stringify([job?.number, job?.state]))) {
      fill(outcome, job && !adding.hidden && ended(job, phrases));
      if (job?.state === "done") adding.clear();
    }
    if (listed !== (listed = JSON.stringify([all, used]))) fill(list, all.length > 0 && rows(all.map((one) => phraseRow(one, used, phrases))));
  });
  return [list, outcome, working, adding];
}

const dismiss = (phrases) => api.delete("/api/wake/job").then(phrases.refresh);

function progress(phrases) {
  const [title, doing, bar] = [h("p.prose"), h("p.help.grow"), h("progress", { max: 100, "aria-label": "Learning" })];
  const cancel = button("Cancel", () => dismiss(phrases), { kind: "quiet" });
  const element = h("div.field", title, bar, h("div.cluster", doing, cancel), h("p.help", "The old wake word works meanwhile, and you can leave this page."));
  element.show = (job) => {
    element.hidden = !job;
    if (!job) return;
    title.textContent = `Learning “${job.phrase}”: ${job.percent}%`;
    doing.textContent = `${job.message}…`;
    bar.value = job.percent;
  };
  return element;
}

const ended = ({ state, message }, phrases) =>
  notice(state === "done" ? "success" : "error", h("p", message), button("Dismiss", () => dismiss(phrases)));

function phraseRow({ name, phrase, uploaded }, used, phrases) {
  const forget = async () => {
    const text = name === used ? "Hearth goes back to a built-in wake word." : null;
    if (!(await confirm(`Forget “${phrase}”?`, text, { action: "Forget", kind: "danger" }))) return;
    await api.delete(`/api/wake/phrases/${encodeURIComponent(name)}`).then(phrases.refresh);
  };
  const detail = (uploaded ? "Uploaded" : "Learnt here") + (name === used ? ", in use" : "");
  return row({ title: phrase, detail, actions: iconButton("trash", `Forget ${phrase}`, forget) });
}

function learnForm(phrases, signal) {
  const [typed, recordings] = [verbatim("phrase", { required: true }), recorder(signal)];
  const learn = async ({ phrase }) => {
    const files = await recordings.files();
    const sent = await Promise.all(files.map(async (file, n) => ({ name: `Recording ${n + 1}`, audio: await encoded(file) })));
    await api.post("/api/wake/learn", { phrase, recordings: sent }).catch((error) => Promise.reject(fieldError("phrase", error.message)));
    await phrases.refresh();
  };
  const help = "Three or four syllables that you would not say by chance. Hearth learns it by itself, in some minutes.";
  const actions = h("div.actions", button("Upload a model", () => upload(phrases), { kind: "quiet" }), button("Learn it", null, { kind: "primary", type: "submit" }));
  const element = form(learn, field("Phrase", typed, { help }), recordings, actions);
  element.clear = () => {
    typed.value = "";
    recordings.clear();
  };
  return element;
}

function upload(phrases) {
  const [model, manifest] = [h("input", { type: "file", required: true }), h("input", { type: "file" })];
  const fields = [
    field("Model", model, { help: "The .tflite file of a microWakeWord model. Hearth tests it first." }),
    field("Manifest", manifest, { help: "The .json file that came with it." }),
    field("Its phrase", verbatim("phrase"), { help: "Needed only if there is no manifest." }),
  ];
  const submit = async ({ phrase }) => {
    // Hearth refuses what is too large, and needs no more than this to see it.
    const [first, second] = await Promise.all([model, manifest].map(({ files: [file] }) => file && encoded(file.slice(0, LARGEST_MODEL + 1))));
    await api.post("/api/wake/upload", { model: first, manifest: second, phrase });
    await phrases.refresh();
  };
  return formDialog("Upload a model", fields, submit, { action: "Upload" });
}

function encoded(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",").at(-1));
    reader.onerror = () => reject(new Error("That file could not be read."));
    reader.readAsDataURL(blob);
  });
}
