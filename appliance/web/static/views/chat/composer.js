// The message box, and the stream of the turn that it starts.

import { api, request } from "../../frame/api.js";
import { iconButton } from "../../frame/components.js";
import { h } from "../../frame/dom.js";
import { announceTool, readEvents } from "../../frame/events.js";
import { showError } from "../../shared/toast.js";

const STREAM = "/api/chat/stream";

export function composer(log, chatName, refresh, signal) {
  let started = null; // promises the id of the turn under way
  const input = h("textarea", { rows: 1, "aria-label": "Message", placeholder: "Message", enterkeyhint: "send", autocomplete: "off" });
  const sender = iconButton("send", "Send", null, { kind: "primary", type: "submit" });
  const stopper = iconButton("stop", "Stop", async () => api.delete(`${STREAM}/${await started}`), { kind: "primary", hidden: true });
  const element = h("form.chat-composer", input, sender, stopper);

  function type(text) {
    input.value = text;
    fit();
  }

  function fit() {
    input.style.height = "";
    if (input.value) input.style.height = `${input.scrollHeight + 2}px`;
  }

  async function send(text) {
    if (started || !text.trim()) return;
    const view = log.begin(text.trim());
    let begun;
    started = new Promise((resolve) => (begun = resolve));
    [sender.hidden, stopper.hidden] = [true, false];
    type("");
    log.scrollToEnd();
    try {
      const body = JSON.stringify({ text, chat: chatName() });
      await follow(await request(STREAM, { method: "POST", body, signal }), view, begun);
    } catch (error) {
      if (signal.aborted) return;
      // It was refused, so the words go back into the box, unless their chat has left the screen.
      if (view.element.isConnected) type([text, input.value].filter(Boolean).join("\n"));
      view.element.remove();
      showError(error);
    }
    begun("none");
    started = null;
    [sender.hidden, stopper.hidden] = [false, true];
    await refresh();
  }

  input.addEventListener("input", fit);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    element.requestSubmit();
  });
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    send(input.value);
  });

  // Whoever was typing into a private chat must not go on into the one that takes its place.
  function clear() {
    type("");
    input.blur();
  }

  return { element, send, clear };
}

async function follow(response, view, begun) {
  const onStep = (step) => {
    if (step.type === "started") begun(step.id);
    else if (step.type === "done") view.finish(step.turn);
    else view.step(step);
    announceTool(step);
  };
  await readEvents(response, onStep).catch(() => {});
  view.fail("The connection broke. If Hearth finishes its answer, it will appear here.");
}
