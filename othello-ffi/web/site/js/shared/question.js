// The question that comes before anything that would end a game in play.

import { find, onClick, setText } from "./page.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#question"));
/** @type {(() => void) | undefined} */
let proceed;

onClick("#question-no", withdrawQuestion);
onClick("#question-yes", () => {
  dialog.close();
  proceed?.();
});

/**
 * @param {{title: string, detail: string, yes: string}} words
 * @param {() => void} onYes
 */
export function ask({ title, detail, yes }, onYes) {
  setText("#question-title", title);
  setText("#question-detail", detail);
  setText("#question-yes", yes);
  proceed = onYes;
  dialog.showModal();
}

/** For when the game that it was about has been replaced or has ended. */
export function withdrawQuestion() {
  dialog.close();
}
