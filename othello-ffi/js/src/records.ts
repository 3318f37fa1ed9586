// Game files.

import { bytesOf, call, type GameSource, recordOf } from "./calls.js";
import type { GameRecord } from "./generated/play.js";
import type { Format, ReadOptions, RecordFile, WrittenFile } from "./generated/records.js";
import type { WaitOptions } from "./parts.js";

/** Reads one game in any text format, such as one that a user pasted. */
export async function parseRecord(text: string, options: WaitOptions = {}): Promise<GameRecord> {
  return call("records", "parseRecord", [text], options);
}

/** Reads all the games of a file, and checks every move. A bad record costs only itself. */
export async function readRecords(
  file: string | Uint8Array | ArrayBuffer,
  { signal, onDownload, onStart, ...options }: ReadOptions & WaitOptions = {},
): Promise<RecordFile> {
  if (typeof file === "string") options.encoding = "utf-8";
  return call("records", "readRecords", [bytesOf(file), options], { signal, onDownload, onStart });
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
