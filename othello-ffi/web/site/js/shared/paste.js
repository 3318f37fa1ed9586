/** @import {GameRecord} from "../../othello-engine/index.js" */
import { OthelloError, readRecords } from "../../othello-engine/index.js";
import { capitalise, find, onClick, setText } from "../shared/page.js";

const MOST_CHARACTERS = 100_000;

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<GameRecord | string>} The game, or why there is none.
 */
async function readGame(text, signal) {
  if (text.trim() === "") return "Paste a game first.";
  if (text.length > MOST_CHARACTERS) return "That is over 100,000 characters. Paste one game.";
  try {
    const { records, faults } = await readRecords(text, { signal });
    if (faults.length > 0) return `${capitalise(faults[0].message)}.`;
    if (records.length > 1) return `That is ${records.length} games. Paste one.`;
    return records[0]?.moves.length > 0 ? records[0] : "There are no moves in that.";
  } catch (error) {
    const isDownload = error instanceof OthelloError && error.code === "io";
    return isDownload ? "The engine did not load. Check the connection, and press Review again." : String(error);
  }
}

/**
 * Sets up the dialog that takes a pasted game. Text that cannot be read stays in it, to be corrected.
 * @param {(record: GameRecord) => void} onGame
 */
export function offerPaste(onGame) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#paste"));
  const field = /** @type {HTMLTextAreaElement} */ (find("#paste-text"));
  let reading = new AbortController();
  onClick("#open-paste", () => {
    setText("#paste-fault", "");
    dialog.showModal();
  });
  onClick("#paste-cancel", () => dialog.close());
  onClick("#paste-review", async () => {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    setText("#paste-fault", "");
    setText("#paste-review", "Reading…");
    const game = await readGame(field.value, signal);
    if (signal.aborted) return;
    setText("#paste-review", "Review");
    if (!dialog.open) return;
    if (typeof game === "string") return setText("#paste-fault", game);
    dialog.close();
    onGame(game);
  });
}
