// Restarts the Pi, or shuts it down. Only the installed service may.

import { api } from "../../frame/api.js";
import { button, card, empty, notice, row, rows } from "../../frame/components.js";
import { formDialog } from "../../frame/dialogs.js";
import { fill, h } from "../../frame/dom.js";
import { on } from "../../frame/events.js";

const CHOICES = [
  {
    path: "/api/system/restart",
    label: "Restart",
    icon: "refresh",
    title: "Restart the Pi",
    detail: "Timers, alarms and all your data are kept.",
    warning: "Hearth can’t listen or ring until it is back.",
    afterwards: "Restarting. This page will reconnect by itself.",
  },
  {
    path: "/api/system/shutdown",
    label: "Shut down",
    icon: "power",
    kind: "danger",
    title: "Shut down the Pi",
    detail: "Do this before you pull the plug.",
    warning: "No timer or alarm will ring. To start it again, unplug it and plug it back in.",
    afterwards: "Shutting down. Give it half a minute before you pull the plug.",
  },
];

export async function render(container, { signal }) {
  const { installed } = await api.get("/api/system", { signal });
  if (!installed) {
    const text = "Hearth can restart or shut down the machine only when it is installed as a service.";
    container.append(empty("power", "Started by hand", text));
    return;
  }
  const panel = h("div");
  const choose = async ({ path, label, kind, title, warning, afterwards }) => {
    const send = async () => {
      await api.post(path, {});
      fill(panel, notice("info", afterwards));
    };
    await formDialog(`${title}?`, h("p", warning), send, { action: label, kind });
  };
  const choiceRow = (choice) => {
    const { icon, title, detail, label, kind } = choice;
    return row({ icon, title, detail, actions: button(label, () => choose(choice), { kind }) });
  };
  const offer = () => fill(panel, card(null, rows(CHOICES.map(choiceRow))));
  offer();
  on("reconnected", offer, signal);
  container.append(panel);
}
