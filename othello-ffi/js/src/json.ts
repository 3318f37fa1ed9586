// The JSON that every language reads and writes. It differs from this package's values in its keys, levels and seeds.

import { encode, refusal } from "./host.js";

const OPPONENT_KEYS = ["opponent", "computer"];

/** A value as every language has it in JSON, with keys in snake case. */
export function toJson(value: unknown): string {
  return JSON.stringify(
    JSON.parse(encode(value), (key, part: unknown) => {
      if (typeof part === "number" && OPPONENT_KEYS.includes(key)) return `level ${part}`;
      if (typeof part === "number" && key === "seed") return String(part);
      return renamed(key, part, (name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`));
    }),
  );
}

/**
 * Reads what any language wrote, as a plain value. Give a game's to `new Game`, and a match's or a streak's to
 * `parse`. It is checked by the call that takes it.
 */
export function fromJson<Value = unknown>(text: string): Value {
  try {
    return JSON.parse(text, (key, part: unknown) => {
      if (typeof part === "string" && OPPONENT_KEYS.includes(key))
        return Number(/^level (\d+)$/.exec(part)?.[1]) || part;
      if (typeof part === "string" && key === "seed" && /^\d+$/.test(part) && Number.isSafeInteger(+part)) return +part;
      return renamed(key, part, (name) => name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()));
    });
  } catch (cause) {
    throw refusal("parse", `the text is not JSON: ${cause}`, { cause });
  }
}

/** The names of a record's tags are the user's own. */
function renamed(key: string, part: unknown, rename: (name: string) => string): unknown {
  if (typeof part !== "object" || part === null || Array.isArray(part) || key === "tags") return part;
  return Object.fromEntries(Object.entries(part).map(([name, value]) => [rename(name), value]));
}
