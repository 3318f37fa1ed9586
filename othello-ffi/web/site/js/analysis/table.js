// The scores as a table.

/** @import {BookMove, Move, SearchResult} from "../../othello-engine/index.js" */
import { t } from "../shared/language.js";
import { append, find } from "../shared/page.js";

const ROWS_SHOWN = 5;
const LINE_SHOWN = 6;

/** @type {(score: number, isExact: boolean) => string} */
function signed(score, isExact) {
  const size = Math.abs(score).toFixed(isExact ? 0 : 1);
  return Number(size) === 0 ? size : `${score > 0 ? "+" : "−"}${size}`;
}

/** The rows stay while their text changes, so that no tap is lost and nothing below them moves. */
const lines = Array.from({ length: ROWS_SHOWN }, () => {
  const line = append(find("#scores tbody"), "tr", {});
  const button = append(append(line, "th", { scope: "row" }), "button", { type: "button" });
  return { line, button, cells: [0, 1, 2, 3].map(() => append(line, "td", {})) };
});

/** @param {(move: Move) => void} onChoose */
export function onRow(onChoose) {
  for (const { button } of lines) button.addEventListener("click", () => onChoose(button.dataset.move ?? ""));
}

/** @type {(rows: SearchResult[], book: BookMove[]) => void} */
export function showTable(rows, book) {
  for (const [index, { line, button, cells }] of lines.entries()) {
    line.style.visibility = rows[index] ? "" : "hidden";
    if (!rows[index]) continue;
    const { move, score, error, depth, line: play } = rows[index];
    const known = book.find((entry) => entry.move === move);
    button.dataset.move = move ?? "";
    button.textContent = move === "pass" ? t("pass") : move;
    const texts = [
      signed(score, error === 0) + (error ? ` ±${error.toFixed(1)}` : ""),
      error ? String(depth) : t("exact"),
      known ? signed(known.score, false) : "",
      play.slice(1, 1 + LINE_SHOWN).join(" "),
    ];
    for (const [column, cell] of cells.entries()) cell.textContent = texts[column];
  }
}
