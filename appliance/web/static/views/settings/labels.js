// Settings' values, as the owner reads them.

import { counted } from "../../frame/helpers.js";

export const WAKE_WORDS = [["hey_jarvis", "Hey Jarvis"], ["okay_nabu", "Okay Nabu"], ["hey_mycroft", "Hey Mycroft"], ["alexa", "Alexa"]];
export const MEASURES = [["metric", "Metric"], ["us", "US measures"]];
export const BOARDS = [["aiy", "AIY Voice HAT"], ["respeaker", "ReSpeaker 2-Mic HAT"], ["rgb", "Button and RGB LED"], ["none", "None"]];

export const labelOf = (options, value) => options.find(([id]) => id === value)?.[1] ?? value;
export const wakeWordName = (name) => name.replace(/(^|_)(.)/gu, (_, gap, letter) => (gap && " ") + letter.toUpperCase());
export const days = (count) => counted(count, "day", "days");
export const zoneName = (zone) => zone.replaceAll("_", " ");

export function size(bytes) {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} KB`;
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

const VOICES = { "en_US-ljspeech-medium": "LJ (US, female)", "en_US-john-medium": "John (US, male)" };

/** A catalogue's name spelt out, or the end of a path. */
export function modelName(name) {
  if (name.includes("/")) return name.split("/").at(-1);
  if (name.startsWith("whisper-")) return name.replace("whisper-", "Whisper ").replace(".en", ", English");
  if (name.startsWith("smollm2-")) return `SmolLM2 ${name.slice(8).toUpperCase()}`;
  return { ...VOICES, minilm: "MiniLM" }[name] ?? name;
}

export const doing = ({ name, stage }) => `${stage === "converting" ? "Converting" : "Downloading"} ${modelName(name)}`;
