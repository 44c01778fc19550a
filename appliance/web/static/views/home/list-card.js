// One list. Ticking an item takes it off at once; it stays in view, struck out, to be put back.

import { api } from "../../frame/api.js";
import { card, iconButton, rows } from "../../frame/components.js";
import { confirm, formDialog } from "../../frame/dialogs.js";
import { h } from "../../frame/dom.js";
import { field, form } from "../../frame/forms.js";
import { capitalised, copyText } from "../../frame/helpers.js";
import { showError, showToast } from "../../shared/toast.js";

export const LISTS = "/api/plugin/lists/lists";
export const itemsPath = (name) => `${LISTS}/${encodeURIComponent(name)}/items`;

export class ListCard {
  #name;
  #refresh;
  #items = [];
  #shown = new Map(); // each item's row, in order
  #rows = rows();
  #tools;

  constructor(name, refresh) {
    this.#name = name;
    this.#refresh = refresh;
    this.#tools = [
      iconButton("copy", `Copy the ${name} list`, () => copyText(this.#items.join("\n"), `Copied the ${name} list.`)),
      iconButton("trash", `Clear the ${name} list`, () => this.#clear()),
    ];
    this.element = card({ title: capitalised(name), actions: this.#tools }, this.#rows, this.#adder());
  }

  get isEmpty() {
    return this.#shown.size === 0;
  }

  show(items) {
    this.#items = items;
    for (const item of items) if (!this.#shown.has(item)) this.#shown.set(item, this.#row(item));
    for (const [item, row] of this.#shown) {
      if (row.pending) continue;
      if (items.includes(item)) row.box.checked = false;
      else if (!row.box.checked) this.#forget(item);
    }
    for (const tool of this.#tools) tool.hidden = items.length === 0;
  }

  #forget(item) {
    this.#shown.get(item)?.remove();
    this.#shown.delete(item);
  }

  #row(item) {
    const box = h("input", { type: "checkbox", onchange: () => this.#tick(item, row) });
    const edit = iconButton("edit", `Edit ${item}`, () => this.#edit(item));
    const row = h("li.row.home-item", h("label.row-main", box, h("span.row-text", item)), h("div.row-actions", edit));
    return this.#rows.appendChild(Object.assign(row, { box, pending: 0, saving: Promise.resolve() }));
  }

  async #tick(item, row) {
    const path = itemsPath(this.#name);
    const ticked = row.box.checked;
    const save = () => (ticked ? api.delete(path, { query: { item } }) : api.put(path, { item }));
    row.pending++;
    row.saving = row.saving.then(save).catch((error) => {
      if (error.status === 404) return; // somebody else took it off first
      row.box.checked = !ticked;
      showError(error);
    });
    await row.saving;
    await this.#refresh();
    row.pending--;
  }

  #adder() {
    const label = `Add to the ${this.#name} list`;
    const input = h("input", { name: "text", "aria-label": label, placeholder: "Add an item", autocomplete: "off", enterkeyhint: "done" });
    const add = async ({ text }) => {
      if (!text.trim()) return input.focus();
      const { already_there: there } = await api.post(itemsPath(this.#name), { text });
      if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
      if (there.length) showToast(`Already on the list: ${there.join(", ")}`);
      this.#refresh();
    };
    // A one-line field would run the lines of a pasted list together.
    input.addEventListener("paste", (event) => {
      const lines = event.clipboardData.getData("text").trim().split(/\s*\n\s*/);
      if (lines.length < 2) return;
      event.preventDefault();
      input.setRangeText(lines.join(", "), input.selectionStart, input.selectionEnd, "end");
    });
    return form(add, h("div.home-adder", input, iconButton("plus", "Add", null, { kind: "", type: "submit" })));
  }

  #edit(replaces) {
    const input = h("input", { name: "item", value: replaces, required: true, maxlength: 150, autocomplete: "off" });
    const save = ({ item }) => item === replaces || api.put(itemsPath(this.#name), { item, replaces }).then(this.#refresh);
    return formDialog("Edit item", field("Item", input), save);
  }

  async #clear() {
    const style = { action: "Clear", kind: "danger" };
    if (!(await confirm(`Clear the ${this.#name} list?`, "Everything on it will be removed.", style))) return;
    await api.delete(`${LISTS}/${encodeURIComponent(this.#name)}`);
    for (const item of [...this.#shown.keys()]) this.#forget(item);
    await this.#refresh();
  }
}
