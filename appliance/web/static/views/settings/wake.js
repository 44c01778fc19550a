// Settings, Wake word.

import { api } from "../../frame/api.js";
import { card } from "../../frame/components.js";
import { h } from "../../frame/dom.js";
import { on } from "../../frame/events.js";
import { capitalised } from "../../frame/helpers.js";
import { follow } from "../../frame/live.js";
import { choice, faultsOf, onOff, secret, when } from "./controls.js";
import { WAKE_WORDS, wakeWordName } from "./labels.js";
import { meter, mutedNotice } from "./meter.js";
import { followPhrases, ownPhrases } from "./own-phrases.js";

const SENSITIVITIES = [["low", "Low"], ["normal", "Normal"], ["high", "High"]];
const VERDICT_MS = 8000;
const NEAR_MISS = 0.1;

export async function render(container, { signal, prefs }) {
  const phrases = followPhrases(signal);
  const [basics, own, other] = await Promise.all([wakeWord(prefs, signal, phrases), phrases.then((them) => ownPhrases(them, signal)), porcupine(prefs, signal)]);
  const enabled = onOff(prefs, "WAKE_WORD_ENABLED", "Listen for a wake word", { help: "When this is off, only the button wakes Hearth." });
  container.append(card(null, enabled, basics), card("A phrase of your own", own), card("Porcupine", other));
}

export async function wakeWord(prefs, signal, following = followPhrases(signal)) {
  const [faults, trial, phrases] = await Promise.all([faultsOf(["wake word", "wake phrase", "microphone"], signal), tryIt(prefs, signal), following]);
  const choices = () => [...new Map([...WAKE_WORDS, ...phrases.data.phrases.map(({ name, phrase }) => [name, phrase])])];
  const chosen = choice(prefs, "WAKE_WORD", "Wake word", choices, { stray: wakeWordName });
  phrases.watch(chosen.show);
  const help = "Raise it if Hearth misses you. Lower it if Hearth wakes by itself.";
  return [
    faults,
    mutedNotice(prefs),
    chosen,
    choice(prefs, "WAKE_SENSITIVITY", "Sensitivity", SENSITIVITIES, { help }),
    trial,
  ];
}

async function tryIt(prefs, signal) {
  const loading = (controls) => prefs.values.WAKE_WORD_ENABLED && !controls.wake_phrase;
  const controls = await follow("/api/controls", ["setting_changed", "fault", "fault_cleared"], signal, loading);
  const [invitation, verdict] = [h("p.settings-invitation"), h("p.help", { role: "status" })];
  let [best, woken, timer] = [0, false];
  const tell = () => {
    const score = `Best score: ${Math.round(100 * best)}%.`;
    verdict.textContent = woken ? `Hearth heard you. ${score}` : best ? score : "The bar shows how sure Hearth is.";
    verdict.classList.toggle("settings-heard", woken);
  };
  const forAWhile = () => {
    tell();
    clearTimeout(timer);
    timer = setTimeout(() => tell(([best, woken] = [0, false])), VERDICT_MS);
  };
  const onScore = (score) => {
    if (score < Math.max(best, NEAR_MISS)) return;
    best = score;
    forAWhile();
  };
  const onWoken = ({ by }) => {
    woken ||= by === "wake word";
    forAWhile();
  };
  on("woken", onWoken, signal);
  controls.watch(({ wake_phrase: phrase }) => {
    invitation.textContent = phrase ? `Say “${phrase}”` : prefs.values.WAKE_WORD_ENABLED ? "Getting ready…" : "The wake word is off";
  });
  tell();
  return h("div.settings-trial", invitation, meter("score", "Wake word score", signal, onScore), verdict);
}

async function porcupine(prefs, signal) {
  const [faults, choices] = await Promise.all([faultsOf(["porcupine"], signal), api.get("/api/settings/choices", { signal })]);
  const keywords = choices.porcupine_keywords.map((word) => [word, capitalised(word)]);
  return [
    h("p.muted", "Picovoice’s engine has other words. With an AccessKey, it listens in place of the wake word above."),
    faults,
    when(prefs, (now) => now.PORCUPINE_ACCESS_KEY, choice(prefs, "PORCUPINE_KEYWORD", "Keyword", keywords)),
    secret(prefs, "PORCUPINE_ACCESS_KEY", "AccessKey", "From the Picovoice Console, which no longer has free ones. Porcupine checks it over the internet each time it starts."),
  ];
}
