// The address of the analysis page with a game in it. It is all in the fragment, which no server sees.

/** @import {GameRecord} from "../../othello-engine/index.js" */

/**
 * @param {Partial<GameRecord>} record
 * @param {number[]} path Which move is taken at each step, where 0 is the main one.
 */
export function linkTo(record, path) {
  const text = JSON.stringify({ ...record, facts: null }, (_, value) => value ?? undefined);
  return new URL(`analysis.html#${new URLSearchParams({ record: text, at: path.join(".") })}`, location.href).href;
}
