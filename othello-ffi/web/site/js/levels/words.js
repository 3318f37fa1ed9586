// What the five-level game calls things.

/** @import {Day} from "../../othello-engine/index.js" */
/** @import {Vocabulary} from "../shared/narrator.js" */
import { opponentInfo } from "../../othello-engine/index.js";
import { capitalise, plural } from "../shared/page.js";

const LONG_DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });

/** @type {Vocabulary} */
export const WORDS = {
  color: capitalise,
  opponent: (opponent) => opponentInfo(opponent).name,
  legalSquare: "a square with a ring",
};

/** @type {(day: Day) => string} */
export const longDate = (day) => LONG_DATE.format(new Date(day));

/** @type {(message: string) => import("../shared/status.js").Status} */
export const refusal = (message) => ({ message, isRefusal: true });

/**
 * A score in words that cannot be taken for the count of discs.
 * @param {number} blackScore
 * @param {boolean} isExact
 */
export function forecast(blackScore, isExact) {
  const margin = Math.round(Math.abs(blackScore));
  if (margin === 0) return `Forecast: ${isExact ? "a draw" : "about level"}.`;
  return `Forecast: ${blackScore > 0 ? "Black" : "White"} wins by ${isExact ? "" : "about "}${plural(margin, "disc")}.`;
}
