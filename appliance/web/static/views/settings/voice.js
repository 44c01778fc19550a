// Settings, Voice.

import { api } from "../../frame/api.js";
import { button, card } from "../../frame/components.js";
import { h } from "../../frame/dom.js";
import { live } from "../../frame/live.js";
import { choice, faultsOf, slider, when } from "./controls.js";
import { followModels, modelField } from "./model-field.js";
import { providerField } from "./providers.js";

const times = (value) => `${Number(value.toFixed(2))}×`;

export async function render(container, { signal, prefs }) {
  const pitch = slider(prefs, "TTS_PITCH", "Pitch", { min: 0.5, max: 2, step: 0.05, format: times });
  container.append(card(null, ...(await Promise.all([providerField(prefs, "tts", signal), voice(prefs, signal, pitch)]))));
}

export async function voice(prefs, signal, ...more) {
  const [models, faults] = await Promise.all([followModels(signal), faultsOf(["speaker"], signal)]);
  return [
    faults,
    when(prefs, (now) => now.TTS_PROVIDER === "piper", modelField(prefs, models, "tts", "Voice")),
    when(prefs, (now) => now.TTS_PROVIDER !== "piper", pluginsVoice(prefs, signal)),
    slider(prefs, "TTS_SPEED", "Speed", { min: 0.5, max: 2.5, step: 0.05, format: times }),
    more,
    h("div.cluster", button("Hear it", () => api.post("/api/audio/sample"), { icon: "play" })),
  ];
}

function pluginsVoice(prefs, signal) {
  let voices = [];
  const choices = () => [["", "The provider’s own choice"], ...voices.map(({ voice_id: id, name }) => [id, name])];
  const element = choice(prefs, "TTS_PROVIDER_VOICE", "Provider’s voice", choices);
  const load = async () => {
    element.setError(null);
    try {
      ({ voices } = await api.get("/api/providers/voices", { signal }));
    } catch (error) {
      voices = [];
      element.setError(error.message);
    }
    element.show();
  };
  live(["provider_switched"], load, signal); // not waited for: it may have to ask a server
  return element;
}
