// A list of thousands, with a search box. Rows are made only as they are scrolled to.

import { card, empty, rows } from "../../frame/components.js";
import { fill, h } from "../../frame/dom.js";
import { icon } from "../../frame/icons.js";

const AT_A_TIME = 50;
const TYPING_MS = 350;

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export function initials(name) {
  const letters = name.match(/(?<![\p{L}\p{M}'’])\p{L}/gu) ?? ["#"];
  return h("span", { "aria-hidden": true }, (letters[0] + (letters.length > 1 ? letters.at(-1) : "")).toUpperCase());
}

/**
 * Gives an element with `show(items)`. `words(item)` lists the texts to search, the title first;
 * `draw(item)` gives its row; `nothing()` is for no items. `related(query)` may promise the ids of
 * more, found by sound or by meaning.
 */
export function searchableList({ label, words, draw, nothing, related, signal }) {
  const box = h("input", { type: "search", placeholder: label, "aria-label": label, maxlength: 200, oninput: onTyping });
  const [list, end, body, count] = [rows(), h("div"), h("div"), h("p.unseen", { role: "status" })];
  const surface = card(null, list);
  let [items, found, extra, texts, typing] = [[], [], [], null, null];

  const nearEnd = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && drawMore(), { rootMargin: "800px" });
  signal.addEventListener("abort", () => nearEnd.disconnect());

  function drawMore(howMany = AT_A_TIME) {
    const drawn = list.children.length;
    list.append(...found.slice(drawn, drawn + howMany).map(draw));
    // Observing afresh reports at once if the end is still in sight.
    nearEnd.disconnect();
    if (list.children.length < found.length) nearEnd.observe(end);
  }

  function matching() {
    const wanted = plain(box.value).split(/\s+/).filter(Boolean);
    if (!wanted.length) return items;
    texts ??= items.map((item) => words(item).map((text) => plain(text ?? "")));
    const holds = (...some) => wanted.every((word) => some.some((text) => text.includes(word)));
    const byTitle = items.filter((_, at) => holds(texts[at][0]));
    const byAny = items.filter((_, at) => holds(...texts[at]));
    return [...new Set([...byTitle, ...byAny, ...extra.flatMap((id) => items.filter((item) => item.id === id))])];
  }

  function redraw(howMany) {
    found = matching();
    count.textContent = box.value ? `${found.length} found` : "";
    fill(list);
    drawMore(howMany);
    const wanted = found.length ? surface : items.length ? empty("search", "Nothing matches") : nothing();
    if (body.firstChild !== wanted) fill(body, wanted, end);
  }

  function onTyping() {
    const query = box.value;
    extra = [];
    redraw();
    clearTimeout(typing);
    if (related && query.trim()) typing = setTimeout(() => addRelated(query), TYPING_MS);
  }

  async function addRelated(query) {
    const ids = await related(query);
    if (query !== box.value || ids.every((id) => found.some((item) => item.id === id))) return;
    extra = ids;
    redraw();
  }

  const element = h("div.stack", h("div.mind-search", icon("search"), box), count, body);
  element.show = (all) => {
    [items, texts] = [all, null];
    redraw(Math.max(list.children.length, AT_A_TIME)); // so that an edit keeps its place
  };
  return element;
}
