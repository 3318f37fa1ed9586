// The site's engine in Node, to set up saved games and to know what the page should show.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Library } from "../site/js/engine/library.js";
import { Match } from "../site/js/engine/match.js";
import { EVENT, PASS, PASSES, PERSON, STATUS, TIER, VERDICT } from "../site/js/engine/numbers.js";
import { packOptions } from "../site/js/engine/structs.js";
import { answer } from "../site/js/engine/thinking.js";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const SITE = `${ROOT}target/web`;

/** After these moves Black is blocked, and White has e3, g5 and h6. */
export const BLACK_BLOCKED = "e6f6d3e7e8d8g7f8";
/** Black's a4 then takes every disc. */
export const ALMOST_WIPED_OUT = "c4c5e6e3e2d6c6b4";

export const library = await Library.start(await WebAssembly.compile(readFileSync(`${SITE}/othello.wasm`)));

export const nameOf = (move) => library.text("move_format", move);

export function matchAfter(transcript, { black = PERSON, white = PERSON, passes = PASSES.AUTOMATIC, seed = 1n } = {}) {
  const game = library.get("game_parse", 0, transcript).int();
  // As on the page, the paper game's automatic passes go with no undo while the computer thinks.
  const options = packOptions(black, white, passes, seed, Number(passes === PASSES.AUTOMATIC), 0);
  return new Match(library, library.get("match_new_from_game", game, options));
}

/** Plays a match out with `tier` for the person, and lists that person's turns. */
export function playOut(match, tier, seed = 0n) {
  const turns = [];
  for (let state = match.state(); state.status !== STATUS.OVER; state = match.state()) {
    if (state.status === STATUS.COMPUTER_TO_MOVE) {
      const events = match.accept(match.request(), answer(library, match.request()));
      if (events.some(({ kind }) => kind === EVENT.PASSED)) turns.at(-1).skips++;
    } else {
      const move = state.status === STATUS.PERSON_TO_PASS ? PASS : answer(library, { ...state, tier, seed });
      turns.push({ move: nameOf(move), before: match.format(), skips: 0 });
      match.play(move);
    }
  }
  return turns;
}

/** The first of a series of games that is wanted. The light tiers never change, so neither does the result. */
export function findGame(play, isWanted) {
  for (let seed = 0n; seed < 500n; seed++) {
    const game = play(seed);
    if (isWanted(game)) return game;
  }
  throw new Error("no such game");
}

export function dailyGame(date, verdict = VERDICT.WIN) {
  const [year, month, day] = date.split("-").map(Number);
  const play = (seed) => {
    const match = Match.daily(library, { year, month, day });
    return { match, turns: playOut(match, verdict === VERDICT.WIN ? TIER.CLUB : TIER.BEGINNER, seed) };
  };
  return findGame(play, ({ match }) => match.state().verdict === verdict);
}
