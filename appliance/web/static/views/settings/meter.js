// The microphone's level and the wake word's score. Hearth works them out only while this asks.

import { request } from "../../frame/api.js";
import { button, notice } from "../../frame/components.js";
import { h } from "../../frame/dom.js";
import { readEvents } from "../../frame/events.js";
import { sleep } from "../../frame/helpers.js";
import { when } from "./controls.js";

const RETRY_MS = 2000;
const STALE_MS = 800; // readings come about seven times a second

/** A bar for `which`, "level" or "score". `onReading` gets each value. */
export function meter(which, label, signal, onReading = () => {}) {
  const bar = h("div");
  const element = h("div.settings-meter", { role: "meter", "aria-label": label, "aria-valuenow": 0 }, bar);
  let stale;
  const show = (value) => {
    element.ariaValueNow = Math.round(100 * value);
    // It leaps up and sinks slowly, or a score that lasts a tenth of a second would go unseen.
    bar.classList.toggle("sinking", value < bar.value);
    bar.style.width = `${100 * (bar.value = value)}%`;
  };
  listen(signal, (reading) => {
    show(reading[which]);
    onReading(reading[which]);
    clearTimeout(stale);
    stale = setTimeout(show, STALE_MS, 0);
  });
  return element;
}

export function mutedNotice(prefs) {
  const unmute = button("Unmute", () => prefs.save({ MUTED: false }));
  return when(prefs, (now) => now.MUTED, notice("info", h("p", "Hearth is muted, so it hears nothing."), unmute));
}

async function listen(signal, onReading) {
  let line = new AbortController();
  document.addEventListener("visibilitychange", () => line.abort(), { signal });
  while (!signal.aborted) {
    line = new AbortController();
    if (!document.hidden) {
      const asked = request("/api/audio/meter", { signal: AbortSignal.any([signal, line.signal]) });
      await asked.then((response) => readEvents(response, onReading)).catch(() => {});
    }
    await sleep(RETRY_MS);
  }
}
