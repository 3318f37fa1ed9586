// The computer's moves, searches and reviews.

import { call, type GameSource, type PositionSource, positionOf, recordOf } from "./calls.js";
import type { Event, Match, Move, Opponent, Seed, TimeSpan } from "./generated/play.js";
import { needsWeights } from "./generated/play.js";
import type { Limits, MoveReview, Review, ReviewOptions, ReviewProgress, SearchResult } from "./generated/search.js";
import { refusal } from "./host.js";
import { load, type WaitOptions } from "./parts.js";
import { Pool } from "./pool.js";

export const HASH_MB = 16;
/** A move on the clock never queues behind a search. */
const ON_THE_CLOCK = new Pool();

/** What every search takes. */
export interface ThinkOptions<Progress = never> extends WaitOptions {
  /** The size of the hash table in MiB. The default is 16. */
  hashMb?: number | undefined;
  /** Gets a search's best result after each stage, or each of a review's verdicts. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface PlayComputerOptions extends WaitOptions {
  /** The time as you give it to `tick`. A match with clocks needs it, to charge the computer for its thinking. */
  now?: (() => TimeSpan) | undefined;
}

/** Parts what the worker is run with from what the engine reads. */
function split<Own extends object>(options: Own & ThinkOptions) {
  const { hashMb = HASH_MB, signal, onDownload, onStart, onProgress, ...own } = options;
  return { hashMb, own, control: { signal, onDownload, onStart, onProgress } };
}

/** Downloads the weights ahead of need. An abort also ends the download, once no other call waits for it. */
export async function loadWeights(options: WaitOptions = {}): Promise<void> {
  await load("search", options, true);
}

/** The computer's move, which is a pass if it is blocked. The same seed gives the same move on every platform. */
export async function chooseMove(
  position: PositionSource,
  opponent: Opponent,
  { seed, ...control }: WaitOptions & { seed?: Seed | undefined } = {},
): Promise<Move> {
  return call(partFor(opponent), "chooseMove", [positionOf(position), opponent, seed], control);
}

function partFor(opponent: Opponent): "search" | "play" {
  return needsWeights(opponent) ? "search" : "play";
}

export async function playComputer(this: Match, { now, ...control }: PlayComputerOptions = {}): Promise<Event[]> {
  const [request, { status, clock }] = [this.request(), this.state()];
  if (status === "over") throw refusal("game_over", "the game is over");
  if (!request) throw refusal("persons_turn", "it is not the computer's turn");
  if (clock && !now) throw refusal("needs_tick", "a match with clocks needs the option now");
  const tick = () => (now ? this.tick(now()) : []);
  // This starts the clocks if the computer opens the game.
  const lateToStart = tick();
  if (lateToStart.length > 0) return lateToStart;
  const { position, opponent, seed } = request;
  const pool = clock ? ON_THE_CLOCK : undefined;
  const move = await call(partFor(opponent), "chooseMove", [position, opponent, seed], control, pool);
  const lossOnTime = tick();
  return lossOnTime.length > 0 ? lossOnTime : this.accept(request, move);
}

/** The best move that can be found within the limits. Without any, it solves the position. */
export async function search(
  position: PositionSource,
  options: Limits & ThinkOptions<SearchResult> = {},
): Promise<SearchResult> {
  const { hashMb, own, control } = split(options);
  return call("search", "search", [hashMb, positionOf(position), own], control);
}

/** One result for each legal move, best first. The limits are for the whole call. */
export async function analyse(
  position: PositionSource,
  options: Limits & ThinkOptions<SearchResult> = {},
): Promise<SearchResult[]> {
  const { hashMb, own, control } = split(options);
  return call("search", "analyse", [hashMb, positionOf(position), own], control);
}

/** What the evaluation makes of a position without looking ahead, in discs for the side to move. */
export async function evaluate(position: PositionSource, options: WaitOptions = {}): Promise<number> {
  return call("search", "evaluate", [0, positionOf(position)], options);
}

/** The best move with its line and reasons, as the verdict that it would get. It is the same in every language. */
export async function hint(
  position: PositionSource,
  { signal, onDownload, onStart, ...options }: ReviewOptions & WaitOptions = {},
): Promise<MoveReview> {
  return call("search", "hint", [positionOf(position), options], { signal, onDownload, onStart });
}

/** What each move of a game cost, with grades, reasons and the better lines. */
export async function review(
  game: GameSource,
  options: ReviewOptions & ThinkOptions<ReviewProgress> = {},
): Promise<Review> {
  const { hashMb, own, control } = split(options);
  return call("search", "review", [hashMb, await recordOf(game, control), own], control);
}
