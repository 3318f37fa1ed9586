// What the WebAssembly imports.

import type { ErrorCode } from "./generated/play.js";

/** A refusal by the engine. The object that the call was made on is unchanged. */
export class OthelloError extends Error {
  override name = "OthelloError";
  /** The reason, for a program to tell apart. The message is for people, and may change. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** An argument as JSON. It refuses what JSON would silently turn into nothing, such as a depth of NaN. */
export function encode(argument: unknown): string {
  return JSON.stringify(argument ?? null, (key, value: unknown) => {
    if (typeof value === "bigint") return String(value);
    if (value instanceof Uint8Array) return Array.from(value);
    if (!isLostInJson(value)) return value;
    const what = typeof value === "number" ? value : Object.prototype.toString.call(value);
    throw new OthelloError("invalid_argument", `${key || "an argument"} cannot be ${what}`);
  });
}

function isLostInJson(value: unknown): boolean {
  if (typeof value === "number") return !Number.isFinite(value);
  if (typeof value === "function" || typeof value === "symbol") return true;
  // A Map, a Set, a Promise and the like have a tag, and would become `{}`.
  return typeof value === "object" && value !== null && Symbol.toStringTag in value;
}

let listener: ((progress: unknown) => void) | undefined;

export function onReport(next: (progress: unknown) => void): void {
  listener = next;
}

export function report(progress: unknown): void {
  listener?.(progress);
}
