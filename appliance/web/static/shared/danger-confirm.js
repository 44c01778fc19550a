// For what is risky enough that a stray tap must not do it.

import { notice } from "../frame/components.js";
import { confirm, formDialog } from "../frame/dialogs.js";
import { h } from "../frame/dom.js";
import { field } from "../frame/forms.js";

/** Promises true once the phrase is typed and the button pressed, and false otherwise. */
export async function showDangerConfirm({
  title = "Are you sure?",
  warnings = [],
  detail,
  confirmPhrase = "I UNDERSTAND",
  buttonLabel = "Go ahead",
  doubleConfirm = false,
} = {}) {
  const input = h("input", { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  const content = [
    warnings.length > 0 && notice("error", h("ul.points", warnings.map((warning) => h("li", warning)))),
    detail ? h("p.prose", detail) : null,
    field(["Type ", h("strong", confirmPhrase), " to go on"], input),
  ];
  const typed = () => input.value.trim().toUpperCase() === confirmPhrase.trim().toUpperCase();
  const style = { action: buttonLabel, kind: "danger" };
  const asked = formDialog(title, content, typed, style);
  const submit = asked.element.querySelector("[type=submit]");
  submit.disabled = true;
  input.addEventListener("input", () => (submit.disabled = !typed()));
  if (!(await asked)) return false;
  return !doubleConfirm || confirm("Are you quite sure?", title, style);
}

/** Puts a warning at the top of `container`, in place of any earlier one. */
export function showDangerBanner(container, message) {
  const banner = notice("error", message);
  banner.classList.add("danger-banner");
  container.querySelector(":scope > .danger-banner")?.remove();
  container.prepend(banner);
  return banner;
}
