// Settings, Speech recognition.

import { card } from "../../frame/components.js";
import { followModels, modelField } from "./model-field.js";
import { providerField } from "./providers.js";

export async function render(container, { signal, prefs }) {
  const [models, provider] = await Promise.all([followModels(signal), providerField(prefs, "stt", signal)]);
  const help = "A larger one hears better and answers later. Whisper also stands in when a plugin’s provider fails.";
  container.append(card(null, provider, modelField(prefs, models, "stt", "Whisper model", help)));
}
