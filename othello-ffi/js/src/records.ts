// Game files and puzzles.

import { bytesOf, call, type GameSource, type PositionSource, positionOf, recordOf } from "./calls.js";
import type { Day, GameRecord, Move, Seed } from "./generated/play.js";
import type { Attempt, Empties, Format, Puzzle, ReadOptions, RecordFile, WrittenFile } from "./generated/records.js";
import type { WaitOptions } from "./parts.js";

export interface PuzzleOptions extends WaitOptions {
  /** The default is 8 to 14. */
  empties?: Empties | undefined;
}

/** Reads one game in any text format, such as one that a user pasted. */
export async function parseRecord(text: string, options: WaitOptions = {}): Promise<GameRecord> {
  return call("records", "parseRecord", [text], options);
}

/** Reads all the games of a file, and checks every move. A bad record costs only itself. */
export async function readRecords(
  file: string | Uint8Array | ArrayBuffer,
  { signal, onDownload, ...options }: ReadOptions & WaitOptions = {},
): Promise<RecordFile> {
  if (typeof file === "string") options.encoding = "utf-8";
  return call("records", "readRecords", [bytesOf(file), options], { signal, onDownload });
}

/** One game in a text format. `writeRecords` also says what the format leaves out. */
export async function formatRecord(game: GameSource, format: Format, options: WaitOptions = {}): Promise<string> {
  return call("records", "formatRecord", [await recordOf(game, options), format], options);
}

/** Games as the bytes of one file. */
export async function writeRecords(
  games: readonly GameSource[],
  format: Format,
  options: WaitOptions = {},
): Promise<WrittenFile> {
  const records = await Promise.all(games.map((game) => recordOf(game, options)));
  const { bytes, players, tournaments, omissions } = await call("records", "writeRecords", [records, format], options);
  // Bytes cross as JSON's arrays.
  const list = (file: Uint8Array | null) => file && Uint8Array.from(file);
  return { bytes: Uint8Array.from(bytes), players: list(players), tournaments: list(tournaments), omissions };
}

/** The usual end of a file's name, without the dot. */
export async function fileExtension(format: Format, options: WaitOptions = {}): Promise<string> {
  return call("records", "fileExtension", [format], options);
}

/** The puzzle of a day, the same for everyone. */
export async function dailyPuzzle(date: Day, options: WaitOptions = {}): Promise<Puzzle> {
  return call("records", "dailyPuzzle", [date], options);
}

/** The puzzle of a position. */
export async function puzzleFromPosition(position: PositionSource, options: WaitOptions = {}): Promise<Puzzle> {
  return call("records", "puzzleFromPosition", [positionOf(position)], options);
}

/** A puzzle from the engine's own games, the same in every release. */
export async function puzzleFromSeed(seed: Seed, { empties, ...options }: PuzzleOptions = {}): Promise<Puzzle> {
  return call("records", "puzzleFromSeed", [seed, empties], options);
}

/** The puzzles among a game's positions, in the order of play. */
export async function findPuzzles(game: GameSource, { empties, ...options }: PuzzleOptions = {}): Promise<Puzzle[]> {
  return call("records", "findPuzzles", [await recordOf(game, options), empties], options);
}

/** Checks the moves of both sides so far. Every move that keeps the win is right, whether or not the solution has it. */
export async function checkPuzzle(puzzle: Puzzle, moves: readonly Move[], options: WaitOptions = {}): Promise<Attempt> {
  return call("records", "checkPuzzle", [puzzle, moves as Move[]], options);
}
