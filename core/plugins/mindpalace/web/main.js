import { registerMindTab } from "/static/shared/mind-tabs.js";

const render = async (container, place) => (await import("./entities.js")).render(container, place);

export default {
  init: ({ signal }) => registerMindTab({ id: "entities", label: "Entities", replaces: "people", render }, signal),
};
