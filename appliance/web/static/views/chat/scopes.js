// A dropdown for each scope that a plugin declares: whose people, or which account, a chat may use.

import { api } from "../../frame/api.js";
import { iconButton } from "../../frame/components.js";
import { formDialog } from "../../frame/dialogs.js";
import { h } from "../../frame/dom.js";
import { field, select } from "../../frame/forms.js";

const PATIENCE_MS = 10_000;

export async function scopeFields(settings, save) {
  const { scopes } = await api.get("/api/scopes");
  const distinct = new Map(scopes.map((scope) => [scope.key, scope]));
  return Promise.all([...distinct.values()].map((scope) => scopeField(scope, settings, save)));
}

async function scopeField(scope, settings, save) {
  const key = `${scope.key}_scope`;
  const label = scope.label || scope.key;
  const current = settings[key] || scope.default || "none";
  let problem = null;
  const listed = await choices(scope).catch((error) => {
    problem = `The choices didn’t load: ${error.message}`;
    return [];
  });
  const options = new Map(listed);
  for (const name of [scope.default, current]) if (name && !options.has(name)) options.set(name, name);
  options.delete("none");
  const choice = select([...options, ["none", "None (no access)"]], current);
  const element = field(label, choice, { save: (value) => save({ [key]: value }) });
  element.setError(problem);

  const create = async ({ name }) => {
    const { created = name } = await api.post(scope.endpoint, { name });
    if (![...choice.options].some(({ value }) => value === created)) choice.lastChild.before(h("option", { value: created }, created));
    choice.value = created;
    choice.dispatchEvent(new Event("change"));
  };
  const add = () => {
    const name = field("Name", h("input", { name: "name", required: true, maxlength: 32, autocomplete: "off", autocapitalize: "none" }));
    return formDialog(`New scope for ${label}`, name, create, { action: "Create" });
  };
  // Other endpoints list what takes more than a name to make, such as an email account.
  const creates = scope.endpoint?.endsWith("/scopes");
  return h("div.chat-scope", element, creates && iconButton("plus", `New scope for ${label}`, add, { kind: "" }));
}

/** As [value, label]. The endpoint lists names, or objects. */
async function choices({ endpoint, data_key: within, value_field: value, name_field: name, label_template: template }) {
  if (!endpoint) return [];
  const reply = await api.get(endpoint, { timeout: PATIENCE_MS });
  return (reply[within || "scopes"] ?? []).map((item) => {
    if (typeof item !== "object") return [String(item), String(item)];
    const id = String(item[value || name || "name"] ?? item.scope);
    return [id, template ? template.replace(/\{(\w+)\}/g, (_, key) => item[key] ?? "") : String(item[name] ?? id)];
  });
}
