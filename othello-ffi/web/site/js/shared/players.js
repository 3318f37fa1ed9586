/** @import {Color} from "../../othello-engine/index.js" */
import { find, setText } from "./page.js";

/** @type {Color[]} */
export const COLORS = ["black", "white"];

/**
 * Fills in the players' cards.
 * @param {(color: Color) => string} nameOf
 * @param {string} position
 * @param {Color | null} turn
 */
export function showPlayers(nameOf, position, turn) {
  for (const color of COLORS) {
    setText(`#${color} .name`, nameOf(color));
    setText(`#${color} .count`, position.slice(0, 64).split(color === "black" ? "X" : "O").length - 1);
    find(`#${color}`).setAttribute("aria-current", String(turn === color));
  }
}
