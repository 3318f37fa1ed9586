// The dialog that takes a game as text or as a file.

/** @import {GameRecord} from "../../othello-engine/index.js" */
import { OthelloError, readRecords } from "../../othello-engine/index.js";
import { t } from "./language.js";
import { refusalText } from "./names.js";
import { find, onClick, setText } from "./page.js";

const MOST_CHARACTERS = 100_000;

/**
 * @param {string | File} source
 * @param {AbortSignal} [signal]
 * @returns {Promise<GameRecord | string>} The game, or why there is none.
 */
export async function readGame(source, signal) {
  const isText = typeof source === "string";
  if (isText && source.trim() === "") return t("paste-first");
  if ((isText ? source.length : source.size) > MOST_CHARACTERS) return t("paste-too-long");
  try {
    const { records, faults } = await readRecords(isText ? source : await source.arrayBuffer(), { signal });
    if (faults.length > 0) return refusalText(faults[0]);
    return records.length > 1 ? t("paste-several", { count: records.length }) : (records[0] ?? t("paste-no-moves"));
  } catch (error) {
    if (!(error instanceof OthelloError)) return String(error);
    return error.code === "io" ? t("paste-not-loaded") : refusalText(error);
  }
}

/**
 * Text that cannot be read stays in the dialog, to be corrected.
 * @param {(record: GameRecord) => void} onGame
 * @param {{needsMoves: boolean}} needs
 */
export function offerPaste(onGame, { needsMoves }) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#paste"));
  const field = /** @type {HTMLTextAreaElement} */ (find("#paste-text"));
  const label = find("#paste-accept").textContent ?? "";
  let reading = new AbortController();

  /** @param {string | File} source */
  async function take(source) {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    setText("#paste-fault", "");
    setText("#paste-accept", t("reading"));
    const game = await readGame(source, signal);
    if (signal.aborted) return;
    setText("#paste-accept", label);
    if (!dialog.open) return;
    if (typeof game === "string") return setText("#paste-fault", game);
    if (needsMoves && game.moves.length === 0) return setText("#paste-fault", t("paste-no-moves"));
    dialog.close();
    onGame(dialog.querySelector("#paste-dealt:checked") ? { ...game, tags: { Dealt: "8", ...game.tags } } : game);
  }

  onClick("#open-paste", () => {
    setText("#paste-fault", "");
    dialog.showModal();
  });
  onClick("#paste-cancel", () => dialog.close());
  onClick("#paste-accept", () => take(field.value));
  dialog.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.files?.[0])) return;
    void take(target.files[0]);
    // So that the same file can be chosen again.
    target.value = "";
  });
}
