// Puzzles. Those of the midgame wait for the weights.

import { call, type GameSource, type PositionSource, positionOf, recordOf } from "./calls.js";
import type { Day, Move, Seed } from "./generated/play.js";
import type { Attempt, Empties, Puzzle } from "./generated/records.js";
import type { WaitOptions } from "./parts.js";
import { Position } from "./values.js";

const PROVEN_FROM = 20;

export interface PuzzleOptions extends WaitOptions {
  /** The default is 8 to 14. */
  empties?: Empties | undefined;
}

function partFor(empties = 0): "search" | "records" {
  return empties > PROVEN_FROM ? "search" : "records";
}

/** The puzzle of a day, the same for everyone. */
export async function dailyPuzzle(date: Day, options: WaitOptions = {}): Promise<Puzzle> {
  return call("records", "dailyPuzzle", [date], options);
}

/** The puzzle of a position. */
export async function puzzleFromPosition(position: PositionSource, options: WaitOptions = {}): Promise<Puzzle> {
  const given = positionOf(position);
  const empties = new Position(given).board().filter((disc) => !disc).length;
  return call(partFor(empties), "puzzleFromPosition", [given], options);
}

/** A puzzle from the engine's own games. An ending is the same in every release. */
export async function puzzleFromSeed(seed: Seed, { empties, ...options }: PuzzleOptions = {}): Promise<Puzzle> {
  return call(partFor(empties?.most), "puzzleFromSeed", [seed, empties], options);
}

/** The puzzles among a game's positions, in the order of play. */
export async function findPuzzles(game: GameSource, { empties, ...options }: PuzzleOptions = {}): Promise<Puzzle[]> {
  return call(partFor(empties?.most), "findPuzzles", [await recordOf(game, options), empties], options);
}

/** Checks the moves of both sides so far. Every move that keeps the win is right, whether or not the solution has it. */
export async function checkPuzzle(puzzle: Puzzle, moves: readonly Move[], options: WaitOptions = {}): Promise<Attempt> {
  return call("records", "checkPuzzle", [puzzle, moves as Move[]], options);
}
