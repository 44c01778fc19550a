// A plugin's code, for the owner to read before any of it runs.

import { onRoster } from "../../extensions/roster.js";
import { api } from "../../frame/api.js";
import { button, card, empty, header, notice } from "../../frame/components.js";
import { confirm } from "../../frame/dialogs.js";
import { fill, h } from "../../frame/dom.js";
import { go, link } from "../../frame/router.js";
import { showDangerConfirm } from "../../shared/danger-confirm.js";
import { showToast } from "../../shared/toast.js";
import { named, pathOf, titleOf } from "./parts.js";

const RIGHTS = "Once approved it has all of Hearth’s rights: every file, every password and the network.";
const UNSEEN = /((?![\t\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}])/u;

export async function render(container, { signal, name }) {
  const plugin = named(name);
  if (!unapproved(plugin)) {
    return fill(container, header("Plugins", { back: "#plugins" }), empty("check", "This is not waiting for approval"));
  }
  const code = await api.get(pathOf(name, "code"), { signal });
  const title = titleOf(plugin);
  const proposed = plugin.awaits_approval;
  const decision = h("div.actions", proposed && button("Reject", reject, { kind: "danger" }), button("Approve", approve, { kind: "primary" }));
  const files = code.files.toSorted((a, b) => (a.path === "plugin.json") - (b.path === "plugin.json"));
  container.classList.add("wide");
  fill(
    container,
    header(title, { back: proposed ? "#plugins" : link("plugins", name) }),
    notice("warning", h("p", origin(plugin, code)), h("p", RIGHTS)),
    files.map(({ path, text }) => card(path, listing(text))),
    code.other_files.length > 0 && card("Other files, not shown or signed", h("ul.points", code.other_files.map((file) => h("li", file)))),
    decision,
  );

  // The code on the screen is never swapped: Approve must mean what was read.
  const again = () => render(container, { signal, name });
  const outdated = () => fill(decision, notice("info", h("p", "It has changed since you opened it."), button("Read it again", again)));
  onRoster(() => unapproved(named(name)) && named(name).revision !== plugin.revision && outdated(), signal);

  async function approve() {
    const sure = proposed || (await showDangerConfirm({ title: `Approve ${title}?`, warnings: [RIGHTS], buttonLabel: "Approve" }));
    if (!sure) return;
    const { errors } = await api.post(pathOf(name, "approve"), { digest: code.digest }, { timeout: 0 }).catch((error) => {
      if (error.status === 400) outdated();
      throw error;
    });
    go("plugins", name);
    if (!errors.length) showToast(`${title} is approved and on.`, "success");
  }

  async function reject() {
    const after = code.replaces_approved ? "The version that you approved before comes back." : "It is removed, and none of it runs.";
    if (!(await confirm(`Reject ${title}?`, after, { action: "Reject", kind: "danger" }))) return;
    await api.post(pathOf(name, "reject"));
    go("plugins");
  }
}

const unapproved = (plugin) => plugin?.awaits_approval || plugin?.verify_tier === "unsigned";

function origin({ awaits_approval, proposed_by, loaded, verify_tier }, { replaces_approved }) {
  if (!awaits_approval) return `Nobody has signed this plugin.${loaded ? "" : " None of it runs yet."}`;
  if (verify_tier === "failed") return "This is no longer what you approved: its files or its signature have changed.";
  const by = named(proposed_by) ? titleOf(named(proposed_by)) : proposed_by;
  return `${by} wrote this${replaces_approved ? ", in place of a version that you approved" : ""}. None of this code has run.`;
}

/** Lines wrap, and what has no look of its own is spelt out, so that nothing can hide. */
function listing(text) {
  const spelt = (sign) => h("mark", `U+${sign.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`);
  const line = (words) => h("li", words.split(UNSEEN).map((part, at) => (at % 2 ? spelt(part) : part)));
  return h("ol.plugin-code", text.replace(/\r?\n$/, "").split(/\r?\n/).map(line));
}
