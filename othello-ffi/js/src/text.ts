// What a player reads, in their own language.

import { call, type GameSource, recordOf } from "./calls.js";
import type { Fault, GameRecord, Opponent } from "./generated/play.js";
import type { MoveReview, Reason, Review, Translation } from "./generated/text.js";
import { encode, refusal } from "./host.js";
import { fromJson } from "./json.js";
import { unlessStalled, type WaitOptions } from "./parts.js";
import { request } from "./platform.js";

/** "en", "ja" or "zh", with or without a region, or the tag and the Fluent text of a language of your own. */
export type Language = string | { tag: string; messages: string };

const fetched = new Map<string, string>();

/** Each address is written out, so that a bundler finds it. */
function fileOf(tag: string): URL {
  if (tag === "ja") return new URL("./languages/ja.ftl", import.meta.url);
  if (tag === "zh") return new URL("./languages/zh.ftl", import.meta.url);
  throw refusal("invalid_argument", "expected a language: en, ja, zh, or an object with a tag and messages");
}

async function translationOf(language: Language, signal = new AbortController().signal): Promise<Translation> {
  if (typeof language !== "string") return language;
  const tag = language.toLowerCase().split(/[-_]/)[0] ?? "";
  if (tag === "en") return { tag, messages: null };
  const url = fileOf(tag);
  const download = async () => {
    const response = await request(url, signal);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response.text();
  };
  const messages =
    fetched.get(tag) ??
    (await unlessStalled(download()).catch((cause: unknown) => {
      signal.throwIfAborted();
      throw refusal("io", `cannot load ${url}: ${cause instanceof Error ? cause.message : cause}`, { cause });
    }));
  fetched.set(tag, messages);
  return { tag, messages };
}

/** A reason, a move's review, a refusal, a level, or the name of a tier, grade, opening, colour or idea. */
export async function text(
  value: Reason | MoveReview | Fault | Opponent | string,
  language: Language,
  options: WaitOptions = {},
): Promise<string> {
  const words = await translationOf(language, options.signal);
  if (typeof value !== "object" || value === null) {
    return call("text", "nameText", [typeof value === "number" ? `level ${value}` : value, words], options);
  }
  if ("code" in value) return call("text", "faultText", [value, words], options);
  if ("kind" in value) return call("text", "reasonText", [fromJson<Reason>(encode(value)), words], options);
  return call("text", "commentText", [fromJson<MoveReview>(encode(value)), words], options);
}

/** The game that was reviewed, with marks, comments and the better lines, to write as PGN or SGF. The review may be from any program. */
export async function annotate(
  game: GameSource,
  review: Review,
  { language = "en", ...options }: WaitOptions & { language?: Language | undefined } = {},
): Promise<GameRecord> {
  const [record, words] = await Promise.all([recordOf(game, options), translationOf(language, options.signal)]);
  return call("text", "annotate", [record, fromJson<Review>(encode(review)), words], options);
}
