// Timers and lists are plugins, which the owner may have switched off.

import { api } from "../../frame/api.js";

export const SWITCHED = ["toolset_changed", "plugin_unloaded"];

/** What the plugin's route gives, or null if the plugin is off. */
export async function ifOn(path, signal) {
  try {
    return await api.get(path, { signal });
  } catch (error) {
    if (error.status === 404) return null;
    throw error;
  }
}
