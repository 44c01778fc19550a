// Recordings of a wake phrase, which stay in this page until they are sent.

import { button } from "../../frame/components.js";
import { h } from "../../frame/dom.js";
import { counted } from "../../frame/helpers.js";
import { record } from "../chat/microphone.js";

const LONGEST_MS = 12_000;
const INVITATION = "Optional: it hears you better if each of you says it a few times. The recordings are deleted once it is learnt.";

/** `files()` ends a recording that is under way, and promises them all. `clear()` discards them. */
export function recorder(signal) {
  let [kept, stop, timer] = [[], null];
  const show = () => {
    [start.hidden, finish.hidden, discard.hidden] = [Boolean(stop), !stop, Boolean(stop) || !kept.length];
    const some = kept.length ? `${counted(kept.length, "recording", "recordings")}. Add another, or go on.` : INVITATION;
    status.textContent = stop ? "Say it three times, with a pause after each." : some;
  };
  const end = () => {
    clearTimeout(timer);
    if (stop) kept.push(stop());
    stop = null;
    show();
  };
  const begin = async () => {
    stop = await record(end);
    if (signal.aborted) return end();
    timer = setTimeout(end, LONGEST_MS);
    show();
    finish.focus();
  };
  const clear = () => {
    end();
    kept = [];
    show();
  };
  const start = button("Record it", begin, { icon: "mic" });
  const finish = button("Stop recording", () => (end(), start.focus()), { icon: "stop", kind: "danger" });
  const discard = button("Discard", clear, { kind: "quiet" });
  const status = h("p.help", { role: "status" });
  signal.addEventListener("abort", clear);
  show();
  const files = () => (end(), Promise.all(kept));
  return Object.assign(h("div.field", h("div.cluster", start, finish, discard), status), { files, clear });
}
