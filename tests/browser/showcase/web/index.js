import { registerPluginSettings } from "/static/shared/plugin-registry.js";
import plugins from "/static/shared/plugins-api.js";

registerPluginSettings({
  id: "pantry-shop",
  name: "Shopping",
  helpText: "Where the jars come from.",
  load: () => plugins.getSettings("showcase"),
  render(box, settings) {
    box.innerHTML = '<label style="color: var(--text-secondary)">Shop <input id="shop"></label>';
    document.getElementById("shop").value = settings.shop ?? "";
  },
  getSettings: (box) => ({ shop: box.querySelector("input").value }),
  save: (values) => plugins.saveSettings("showcase", values),
});

export default {
  init(element) {
    const render = (box) => box.append(element.isConnected ? "Attached" : "Detached");
    registerPluginSettings({ id: "pantry-about", name: "About", render });
  },
};
