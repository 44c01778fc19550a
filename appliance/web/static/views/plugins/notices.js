// The notices that plugins' pages have left.

import { badge, card, empty, iconButton, row, rows } from "../../frame/components.js";
import { fill, h } from "../../frame/dom.js";
import * as notices from "../../shared/notify.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export async function render(container, { signal }) {
  await notices.reload();
  if (signal.aborted) return;
  const body = h("div");
  const fresh = new Set(notices.rows().filter((notice) => !notice.read).map((notice) => notice.id));
  const show = (found) => {
    const list = found.map((notice) => noticeRow(notice, fresh.has(notice.id) || !notice.read));
    fill(body, list.length ? card(null, rows(list)) : empty("bell", "No notices", "What plugins have to tell you is kept here."));
  };
  container.append(body);
  signal.addEventListener("abort", notices.onChange(show));
  show(notices.rows());
  for (const id of fresh) if (notices.rows().some((notice) => notice.id === id)) await notices.markRead(id);
}

function noticeRow({ id, title, body, level, go, source, time }, isNew) {
  const when = [source, WHEN.format(time * 1000)].filter(Boolean).join(" · ");
  return row({
    icon: { info: "info", success: "check" }[level] ?? "warning",
    title: [title || body, isNew && [" ", badge("New", level === "critical" ? "error" : level)]],
    detail: [title && body ? h("div.prose", body) : null, h("div", when)],
    href: go && notices.addressOf(go),
    actions: iconButton("close", `Dismiss ${title ?? "notice"}`, () => notices.dismiss(id)),
  });
}
