/** @import {Color} from "../../othello-engine/index.js" */
import { find, setText } from "./page.js";

/** @type {Color[]} */
export const COLORS = ["black", "white"];

/**
 * Fills in the players' cards.
 * @param {(color: Color) => string} nameOf
 * @param {(Color | null)[]} board
 * @param {Color | null} turn
 */
export function showPlayers(nameOf, board, turn) {
  for (const color of COLORS) {
    setText(`#${color} .name`, nameOf(color));
    setText(`#${color} .count`, board.filter((disc) => disc === color).length);
    find(`#${color}`).setAttribute("aria-current", String(turn === color));
  }
}
