// The status bar. One call says all that it shows, so that no two parts of the page can disagree in it.

import { find, setText } from "./page.js";

/**
 * @typedef {object} Status
 * @property {string} message
 * @property {string} [detail] A second line.
 * @property {boolean} [isRefusal]
 * @property {() => void} [retry] Offers a Try again button.
 */

/** @param {Status} status */
export function say({ message, detail = "", isRefusal = false, retry }) {
  setText("#message", message);
  setText("#detail", detail);
  document.body.classList.toggle("refused", isRefusal);
  const button = find("#retry");
  if (!retry && document.activeElement === button) find("#board").focus({ preventScroll: true });
  button.hidden = !retry;
  button.onclick = retry ?? null;
}
