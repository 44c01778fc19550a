// Keeps part of a view in step with Hearth.

import { on } from "./events.js";

const RETRY_MS = 5000;

/**
 * Runs `load` now, on each of these events, and after a reconnection; one run at a time, so an old
 * answer never overwrites a newer one. A run that fails for a passing reason is tried again.
 * Promises a function that runs it once more.
 */
export async function live(types, load, signal) {
  let running = Promise.resolve();
  let waiting = null;
  let retry;
  const refresh = () => {
    waiting ??= running.then(() => {
      waiting = null;
      clearTimeout(retry);
      return signal.aborted || load().catch(failed);
    });
    return (running = waiting);
  };
  const failed = (error) => {
    if (error.name === "ApiError") retry = setTimeout(refresh, RETRY_MS);
    else if (error.name !== "AbortError") reportError(error);
  };
  on([...types, "reconnected"], refresh, signal);
  const first = load();
  running = first.catch(() => {});
  await first;
  return refresh;
}
