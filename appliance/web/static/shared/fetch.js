// Requests, for plugins.

import { request } from "../frame/api.js";

/** Tells this tab from others. */
export const sessionId = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Adds the CSRF token and throws on an error status. Gives parsed JSON, a Blob for audio, or the Response. */
export async function fetchWithTimeout(url, options = {}, ms = 60_000) {
  // The limit is on the answer's start: a Response that is handed back may stream for longer.
  const limit = new AbortController();
  const timer = ms > 0 && setTimeout(() => limit.abort(new DOMException("", "TimeoutError")), ms);
  try {
    const signal = AbortSignal.any([limit.signal, options.signal].filter(Boolean));
    const response = await request(url, { ...options, signal });
    const type = response.headers.get("Content-Type") ?? "";
    if (/[/+]json\b/.test(type) && response.status !== 204) return await response.json();
    return type.startsWith("audio/") ? await response.blob() : response;
  } finally {
    clearTimeout(timer);
  }
}
