// The engine's names and refusals in the visitor's language, and scores in words.

/** @import {Fault, MoveReview, Opponent, Reason} from "../../othello-engine/index.js" */
import { openingId, opponentInfo, text } from "../../othello-engine/index.js";
import { language, lookUp, t } from "./language.js";

/** @type {(name: string) => string} */
const tierName = (name) => lookUp(`tier-${name.toLowerCase()}`) ?? name;

/** @type {(opponent: Opponent) => string} */
export function opponentName(opponent) {
  const { name } = opponentInfo(opponent);
  return typeof opponent === "number" ? (lookUp("level", { count: opponent }) ?? name) : tierName(name);
}

/** @type {(opponent: Opponent) => string} */
export function opponentAlias(opponent) {
  const { alias } = opponentInfo(opponent);
  return alias ? tierName(alias) : opponentName(opponent);
}

/** @type {(name: string | null) => string} */
export const openingName = (name) => (name ? (lookUp(`opening-${openingId(name)}`) ?? name) : "");

/** @type {(grade: string) => string} */
export const gradeName = (grade) => lookUp(`grade-${grade}`) ?? grade;

/**
 * It needs no download, so it can also tell of a failed one.
 * @param {Fault} fault
 */
export function refusalText({ code, message, square, moveNumber }) {
  let words = lookUp(`error-${code}`);
  if (words && square) words = t("at-square", { place: square, text: words });
  if (words && moveNumber) words = t("at-move", { place: moveNumber, text: words });
  // A square is never written with a capital.
  return t("sentence", { text: words ?? message.replace(/^[a-z](?!\d)/, (first) => first.toUpperCase()) });
}

/** @type {(value: Reason | MoveReview, signal?: AbortSignal) => Promise<string>} */
export async function coachText(value, signal) {
  if (language !== "en") return text(value, language, { signal });
  return "comment" in value ? value.comment : value.text;
}

/**
 * Those of the weightiest reason that has any. Two reasons' squares would run into each other.
 * @type {(reasons?: Reason[]) => string[] | undefined}
 */
export const squaresOf = (reasons = []) => reasons.find(({ squares }) => squares.length > 0)?.squares;

/**
 * A score in words that cannot be taken for the count of discs.
 * @param {number} blackScore
 * @param {boolean} isExact
 */
export function forecast(blackScore, isExact) {
  const count = Math.round(Math.abs(blackScore));
  if (count === 0) return t(isExact ? "forecast-draw" : "forecast-level");
  return t(isExact ? "forecast-exact" : "forecast-about", { color: t(blackScore > 0 ? "black" : "white"), count });
}
