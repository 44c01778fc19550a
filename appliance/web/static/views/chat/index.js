// Chat: one chat's turns, typed or spoken, and a box to type the next.

import { api } from "../../frame/api.js";
import { button, iconButton } from "../../frame/components.js";
import { fill, h, stylesheet } from "../../frame/dom.js";
import { on } from "../../frame/events.js";
import { icon } from "../../frame/icons.js";
import { live } from "../../frame/live.js";
import { showToast } from "../../shared/toast.js";
import { chooseChat } from "./chats.js";
import { composer } from "./composer.js";
import { Log } from "./log.js";
import { editChat } from "./options.js";

const PAGE = 50;
const MID_TURN = ["thinking", "speaking", "offline"]; // Hearth says how it is once it is back in reach

// Not in the address, where a private chat's name would enter the browser's history.
let chosen = null;

export async function render(container, { signal }) {
  let listing;
  let chat;
  let count = PAGE;
  const earlier = () => {
    count += PAGE;
    return refresh();
  };
  const choose = (name) => {
    chosen = name;
    return refresh();
  };
  const log = new Log(earlier, (text) => box.send(text));
  const box = composer(log, () => chat.name, () => refresh(), signal);
  const title = button("", () => chooseChat(listing, chat.name).then((name) => choose(name ?? chosen)), { kind: "chat-title" });
  const options = iconButton("settings", "Chat options", () => editChat(chat, listing, choose));
  const lock = iconButton("lock", "Lock the vault", () => api.post("/api/vault/lock").then(refresh));

  function open(next) {
    if (chat && next.name !== chat.name) {
      count = PAGE;
      log.clear();
      if (chat.private) box.clear();
    }
    chat = next;
    fill(title, h("span", chat.name), chat.private && h("span.badge", "Private"), icon("down"));
    lock.hidden = listing.vault !== "unlocked";
  }

  async function load() {
    const wasOpen = listing?.vault === "unlocked";
    const asked = chosen;
    listing = await api.get("/api/chats", { signal });
    if (wasOpen && listing.vault === "locked") {
      for (const dialog of document.querySelectorAll("dialog.dialog")) dialog.close();
      showToast("The vault is locked.");
    }
    if (asked !== chosen) return;
    const named = (name) => listing.chats.find((each) => each.name === name);
    open(named(chosen) ?? named(listing.active));
    const { turns } = await api.get("/api/chats/turns", { query: { chat: chat.name, count }, signal });
    log.show(turns, turns.length === count);
  }

  on("turn_step", (step) => step.chat === chat?.name && log.overhear(step), signal);
  on("state", ({ state }) => MID_TURN.includes(state) || log.stopOverhearing(), signal);
  await stylesheet(import.meta.resolve("./chat.css"));
  container.classList.add("chat");
  container.append(h("header.view-header", h("h1", title), lock, options), log.element, box.element);
  container.hidden = true;
  const refresh = await live(["chats_changed", "message_added"], load, signal).finally(() => (container.hidden = false));
  log.scrollToEnd();
}
