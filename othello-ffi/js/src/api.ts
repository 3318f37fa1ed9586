// The package's interface. The rules and matches are ready once it is imported; all else waits behind a promise.

import { RELEASE } from "./generated/build.js";
import { type Day, Match, type Tier } from "./generated/play.js";
import { type PlayComputerOptions, playComputer } from "./thinking.js";
import { Game } from "./values.js";

export * from "./analysis.js";
export * from "./book.js";
export type { GameSource, PositionSource } from "./calls.js";
export type { BookMove } from "./generated/book.js";
export type {
  Annotation,
  Color,
  DailyGame,
  DailyResult,
  DailyStanding,
  Day,
  Ending,
  ErrorCode,
  Event,
  Fault,
  GameRecord,
  Handicap,
  MatchOptions,
  MatchState,
  Move,
  MoveScore,
  Opponent,
  OpponentInfo,
  Outcome,
  Passes,
  PastGame,
  PositionLike,
  RecordFacts,
  Request,
  Seed,
  Side,
  Status,
  StreakChange,
  Symmetry,
  Tags,
  Tier,
  TimeControl,
  TimeSpan,
  Variation,
  Verdict,
} from "./generated/play.js";
export {
  dailyGame,
  invertSymmetry,
  Match,
  needsWeights,
  openingId,
  opponentInfo,
  Streak,
  suggestLevel,
  transformMove,
  verifyDaily,
  winChance,
} from "./generated/play.js";
export type {
  Attempt,
  Empties,
  Format,
  Omission,
  Puzzle,
  ReadOptions,
  RecordFile,
  WrittenFile,
} from "./generated/records.js";
export type {
  Accuracy,
  Grade,
  Limits,
  MoveReview,
  Preset,
  Reason,
  Review,
  ReviewOptions,
  ReviewProgress,
  SearchResult,
  SideReview,
  Update,
} from "./generated/search.js";
export { OthelloError } from "./host.js";
export { fromJson, toJson } from "./json.js";
export type { DownloadProgress, WaitOptions } from "./parts.js";
export * from "./puzzles.js";
export * from "./records.js";
export * from "./text.js";
export type { PlayComputerOptions, ThinkOptions } from "./thinking.js";
export { analyse, chooseMove, evaluate, hint, loadWeights, review, search } from "./thinking.js";
export { Game, Position } from "./values.js";

/** The library's release, such as "0.2.0". */
export const VERSION: string = RELEASE;

/** The five tiers, weakest first. */
export const TIERS: readonly Tier[] = Object.freeze(["beginner", "casual", "club", "strong", "master"]);

/** The date in UTC, which the daily game goes by. The default is today. */
export function utcDay(time: Date | number = Date.now()): Day {
  return new Date(time).toISOString().slice(0, 10);
}

declare module "./generated/play.js" {
  interface Game {
    /** The start and the moves, for `JSON.stringify`. `new Game` takes them back. */
    toJSON(): { start: string; moves: Move[] };
  }
  interface Match {
    /** Thinks in a worker, plays the computer's move, and returns what it did. */
    playComputer(options?: PlayComputerOptions): Promise<Event[]>;
  }
}

Game.prototype.toJSON = function () {
  return { start: this.start(), moves: this.moves() };
};
Match.prototype.playComputer = playComputer;
