// The page's `<othello-board>`, with what the games add: keys from anywhere, and a pause before a reply.

/** @import {OthelloBoard} from "../../othello-engine/board.js" */
/** @import {Move} from "../../othello-engine/index.js" */
import "../../othello-engine/board.js";
import { t } from "./language.js";
import { duration, find, isForGame } from "./page.js";

export const board = /** @type {OthelloBoard} */ (find("#board"));

board.words = {
  board: t("board"),
  empty: t("square-empty"),
  black: t("square-black"),
  white: t("square-white"),
  legal: t("square-legal"),
};

/** @param {(square: Move) => void} onChoose */
export function onSquare(onChoose) {
  board.addEventListener("move", (event) => event instanceof CustomEvent && onChoose(event.detail.square));
}

/** The arrows then reach the board from anywhere but a control that has its own use for them. */
export function steerFromAnywhere() {
  addEventListener("keydown", (event) => {
    if (!isForGame(event) || event.target instanceof HTMLInputElement) return;
    board.steer(event);
    if (event.key !== "Enter" || event.target !== document.body) return;
    event.preventDefault();
    board.focus({ preventScroll: false });
  });
}

/** Resolves once the last move has been seen. Even an instant reply waits for that. */
export async function moveSeen() {
  await board.settled();
  const pause = duration("--reply-pause");
  if (pause > 0) await new Promise((done) => setTimeout(done, pause));
}

/** Takes the focus, and scrolls back from the controls to the board, the clocks and the status. */
export function revealBoard() {
  board.focus();
  scrollTo(0, 0);
}
