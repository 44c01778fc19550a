// Managing plugins and their settings. See docs/plugin-pages.md.

import { refresh } from "../extensions/roster.js";
import { api } from "../frame/api.js";

const ROOT = "/api/webui/plugins";
const settingsOf = (name) => `${ROOT}/${encodeURIComponent(name)}/settings`;

export default {
  listPlugins: () => api.get(ROOT),

  async togglePlugin(name) {
    const reply = await api.put(`${ROOT}/toggle/${encodeURIComponent(name)}`, undefined, { timeout: 0 });
    await refresh();
    return reply;
  },

  getSettings: async (name) => (await api.get(settingsOf(name))).settings,
  saveSettings: (name, values) => api.put(settingsOf(name), { settings: values }),
  resetSettings: (name) => api.delete(settingsOf(name)),
};
