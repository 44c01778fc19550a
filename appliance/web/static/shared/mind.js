// The parts of Mind that a plugin's tab may be made of. See docs/people.md.

export { keepFresh } from "../views/mind/fresh.js";
export { importButtons } from "../views/mind/importing.js";
export { initials, searchableList } from "../views/mind/list.js";
export { changed, personFields } from "../views/mind/person.js";
export { scopeBar } from "../views/mind/scopes.js";
