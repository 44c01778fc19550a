// The icon that a manifest names.

import { h } from "../frame/dom.js";
import { icon } from "../frame/icons.js";

/** An emoji or a sign is shown. A word, a path or nothing gets Hearth's own icon, `otherwise`. */
export function pictureOf(written, otherwise) {
  const usable = typeof written === "string" && /^[^\s.]{1,11}$/u.test(written) && !/[a-z]{2}/i.test(written);
  return usable ? h("span", { "aria-hidden": true }, written) : icon(otherwise);
}
