// The sections of Settings. Each module exports `render(container, {signal, prefs})`.

import { h } from "../../frame/dom.js";
import { manifestIcon } from "../../plugin-host/manifest-icon.js";
import { settingsSections, showParts } from "../../plugin-host/parts.js";
import { BOARDS, days, labelOf, MEASURES, modelName, wakeWordName, zoneName } from "./labels.js";

const section = (id, icon, title, file, detail) => ({ id, icon, title, detail, load: () => import(file) });

function wakeWord(now) {
  if (!now.WAKE_WORD_ENABLED) return "Off";
  return now.PORCUPINE_ACCESS_KEY ? "Porcupine" : wakeWordName(now.WAKE_WORD);
}

function languageModel(now) {
  const own = { local: modelName(now.LLM_MODEL), openai: now.LLM_URL && new URL(now.LLM_URL).host, none: "None" };
  return own[now.LLM_PROVIDER] ?? now.LLM_PROVIDER;
}

const devices = (now) => [...new Set([now.MICROPHONE, now.SPEAKER])].filter(Boolean).join(", ") || "Chosen automatically";
const voice = (now) => (now.TTS_PROVIDER === "piper" ? modelName(now.TTS_VOICE) : now.TTS_PROVIDER);
const hearing = (now) => (now.STT_PROVIDER === "whisper" ? modelName(now.STT_MODEL) : now.STT_PROVIDER);
const region = (now) => `${zoneName(now.USER_TIMEZONE)}, ${labelOf(MEASURES, now.MEASURES)}`;
const trust = (now) => (now.ALLOW_UNSIGNED_PLUGINS ? "Sideloading is on" : "Signed plugins only");

const groupsWith = (pluginSections) => [
  {
    title: "Listening and speaking",
    sections: [
      section("audio", "mic", "Microphone and speaker", "./audio.js", devices),
      section("wake", "bell", "Wake word", "./wake.js", wakeWord),
      section("hearing", "edit", "Speech recognition", "./hearing.js", hearing),
      section("voice", "speaker", "Voice", "./voice.js", voice),
    ],
  },
  {
    title: "Assistant",
    sections: [
      section("assistant", "chat", "Language model", "./assistant.js", languageModel),
      section("region", "globe", "Time and units", "./region.js", region),
      ...pluginSections,
      section("models", "download", "Models", "./models.js", "In use, and downloading"),
    ],
  },
  {
    title: "Privacy and safety",
    sections: [
      section("account", "key", "Password and access", "../../login/account.js", "API key and certificate"),
      section("privacy", "lock", "Privacy", "./privacy.js", (now) => `History is kept for ${days(now.KITCHEN_HISTORY_DAYS)}`),
      section("trust", "shield", "Plugin trust", "./trust.js", trust),
      section("backup", "copy", "Backup", "./backup.js", "Download or restore"),
    ],
  },
  {
    title: "This device",
    sections: [
      section("appearance", "apps", "Appearance", "../../plugin-host/appearance.js", "This page’s theme"),
      section("panel", "chip", "Button and light", "./button-and-light.js", (now) => labelOf(BOARDS, now.GPIO_PRESET)),
      section("logs", "list", "Log", "./logs.js", "The latest messages"),
      section("report", "chip", "Speed report", "./report.js", "Time this board, for a bug report"),
      section("power", "power", "Power", "./power.js", "Restart or shut down"),
    ],
  },
];

export const ownSection = (name) => groupsWith([]).some(({ sections }) => sections.some(({ id }) => id === name));

/** With the sections of the plugins as they are now. */
export const groups = () => groupsWith(settingsSections().map(pluginSection));

function pluginSection({ plugin, icon, title, detail }) {
  const render = (container, { signal }) => {
    const wanted = () => settingsSections().filter((part) => part.plugin === plugin);
    return showParts(container.appendChild(h("div.stack")), wanted, signal);
  };
  const id = ownSection(plugin) ? `plugin-${plugin}` : plugin;
  return { id, icon: manifestIcon(icon, "plugins"), title, detail, load: () => ({ render }) };
}
