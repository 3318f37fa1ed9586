// Turns a call of the bridge into a promise.

import { type GameRecord, Match, type PositionLike } from "./generated/play.js";
import { encode, refusal } from "./host.js";
import { load, type Part, type WaitOptions } from "./parts.js";
import { type JobOptions, Pool } from "./pool.js";
import { Game } from "./values.js";
import type { Calls } from "./worker.js";

/** A position, its text, or the position that a game has reached. */
export type PositionSource = PositionLike | Game | Match;

/** A game, a match, a record, or a game's text in any format. */
export type GameSource = Game | Match | Partial<GameRecord> | string;

type Signature<Of> = Of extends (...parameters: infer Parameters) => infer Result
  ? { parameters: Parameters; result: Result }
  : never;

const SHARED = new Pool();

export async function call<P extends Part, Name extends keyof Calls[P] & string>(
  part: P,
  name: Name,
  parameters: Signature<Calls[P][Name]>["parameters"],
  { signal, onDownload, onStart, onProgress, ...unknown }: WaitOptions & JobOptions,
  pool = SHARED,
): Promise<Signature<Calls[P][Name]>["result"]> {
  const [stray] = Object.keys(unknown);
  if (stray) throw refusal("invalid_argument", `${name} has no option ${stray}`);
  // Copied now, since the caller may change them during the download.
  const copies = (parameters as unknown[]).map((it) => (it instanceof Uint8Array ? it : JSON.parse(encode(it))));
  const module = await load(part, { signal, onDownload });
  return pool.perform({ part, module, name, parameters: copies }, { signal, onStart, onProgress }) as Promise<never>;
}

export function positionOf(source: PositionSource): PositionLike {
  if (source instanceof Match) return source.state().position;
  return source instanceof Game ? source.position() : source;
}

export async function recordOf(source: GameSource, { signal, onDownload }: WaitOptions): Promise<Partial<GameRecord>> {
  if (typeof source === "string") return call("records", "parseRecord", [source], { signal, onDownload });
  return source instanceof Game || source instanceof Match ? source.record() : source;
}

/** A copy, which the caller cannot change during a download. */
export function bytesOf(file: unknown): Uint8Array {
  if (typeof file === "string") return new TextEncoder().encode(file);
  if (file instanceof ArrayBuffer) return new Uint8Array(file.slice(0));
  if (file instanceof Uint8Array) return new Uint8Array(file);
  throw refusal("invalid_argument", "a file must be a string, a Uint8Array or an ArrayBuffer");
}
