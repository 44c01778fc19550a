import { registerMindTab } from "/static/shared/mind-tabs.js";

// The tests read this.
const seen = (window.seen ??= []);

export default {
  init({ signal }) {
    seen.push(["init"]);
    signal.addEventListener("abort", () => seen.push(["stopped"]));
    for (const type of ["tool_start", "plugin_toggled", "plugin_updated"]) {
      document.addEventListener(`sapphire:${type}`, (event) => seen.push([type, event.detail]), { signal });
    }
    const render = (container, { scope }) => container.append(`Jars in ${scope}`);
    registerMindTab({ id: "jars", label: "Jars", replaces: "people", render }, signal);
  },
};
