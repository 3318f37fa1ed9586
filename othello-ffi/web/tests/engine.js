// The package in Node.js, to set up saved games and to know what the page should show.

import { chooseMove, Match, Streak } from "../../../target/js/package/dist/index.js";

export * from "../../../target/js/package/dist/index.js";

/** What the page gets when it asks for a random seed. */
export const SEED = 7;
/** After these moves Black is blocked, and White has e3, g5 and h6. */
export const BLACK_BLOCKED = "e6f6d3e7e8d8g7f8";
/** Black's a4 then takes every disc. */
export const ALMOST_WIPED_OUT = "c4c5e6e3e2d6c6b4";

export const paperMatch = (game, options) =>
  new Match({ game, white: "club", seed: 1, undoWhileThinking: false, ...options });
export const freeMatch = (game, options) =>
  new Match({ game, white: "casual", seed: 1, passes: "confirmed", ...options });
export const savedAfter = (game, options) => ({ "levels.game": freeMatch(game, options).toString() });

export function streakOf(...days) {
  const streak = new Streak();
  for (const day of days) streak.recordVerdict(day, "win");
  return streak.toString();
}

/** Plays a match out with `tier` for the person, and lists that person's turns. */
export async function playOut(match, tier, seed = 0) {
  const turns = [];
  for (let { status } = match.state(); status !== "over"; { status } = match.state()) {
    if (status === "computer_to_move") {
      const events = await match.playComputer();
      if (events.some(({ kind }) => kind === "passed")) turns.at(-1).skips++;
    } else {
      const move = await chooseMove(match, tier, { seed });
      turns.push({ move, before: match.toString(), skips: 0 });
      match.play(move);
    }
  }
  return turns;
}

/** The first of a series of games that is wanted. The light tiers never change, so neither does the result. */
export async function findGame(play, isWanted) {
  for (let seed = 0; seed < 500; seed++) {
    const game = await play(seed);
    if (isWanted(game)) return game;
  }
  throw new Error("no such game");
}

export function dailyGame(date, verdict = "win") {
  const play = async (seed) => {
    const match = Match.daily(date, "confirmed");
    return { match, turns: await playOut(match, verdict === "win" ? "club" : "beginner", seed) };
  };
  return findGame(play, ({ match }) => match.state().verdict === verdict);
}
