// Settings, Models: those in use, and how their downloads are getting on.

import { badge, card, notice, row, rows } from "../../frame/components.js";
import { fill, h } from "../../frame/dom.js";
import { coming, followModels, isMoving, progress } from "./model-field.js";
import { providerField } from "./providers.js";
import { modelName } from "./words.js";

const JOBS = { stt: "Speech recognition", tts: "Voice", llm: "Language model", embedding: "Search by meaning" };

export async function render(container, { signal, prefs }) {
  const [models, provider] = await Promise.all([followModels(signal), providerField(prefs, "embedding", signal)]);
  const about = h("p.muted", "It finds people and notes by what they are about.");
  container.append(card("In use", modelList(models)), card("Search by meaning", about, provider));
}

export function modelList(models) {
  const element = h("div.stack");
  const line = ({ name, kind, here, problem, licence }) => {
    const state = problem ? badge("Problem", "warning") : here ? badge("Ready", "success") : badge("On its way", "info");
    return row({ title: modelName(name), detail: licence === "unknown" ? JOBS[kind] : `${JOBS[kind]} · ${licence}`, actions: state });
  };
  models.watch(({ in_use: used, chosen }) => {
    // With no network they all have one problem, which is told once.
    const problems = [...new Set(used.map((model) => model.problem).filter(Boolean))].map((text) => notice("warning", text));
    const moving = used.filter(isMoving).map((model) => progress({ ...model, problem: null }));
    fill(element, moving, problems, chosen.map((model) => coming(model, models)), rows(used.map(line)));
  });
  return element;
}
