// What the WebAssembly imports.

import type { ErrorCode, Fault, Move } from "./generated/play.js";

/** Each of a record's 256 levels of variations takes four. */
const DEEPEST_ARGUMENT = 1100;

/** A refusal by the engine. The object that the call was made on is unchanged. */
export class OthelloError extends Error implements Fault {
  override name = "OthelloError";
  /** The reason, for a program to tell apart. The message is for people, and may change. */
  readonly code: ErrorCode;
  /** The square of the move at fault. */
  readonly square: Move | null;
  /** Which move of a transcript or a record, from 1. */
  readonly moveNumber: number | null;
  /** Which record of a file, from 1. */
  readonly record: number | null;
  /** The line in a text format, from 1. */
  readonly line: number | null;
  /** The byte in a binary format, from 0. */
  readonly offset: number | null;

  constructor(fault: Pick<Fault, "code" | "message"> & Partial<Fault>, options?: ErrorOptions) {
    super(fault.message, options);
    this.code = fault.code;
    this.square = fault.square ?? null;
    this.moveNumber = fault.moveNumber ?? null;
    this.record = fault.record ?? null;
    this.line = fault.line ?? null;
    this.offset = fault.offset ?? null;
  }

  toJSON(): Fault {
    const { code, message, square, moveNumber, record, line, offset } = this;
    return { code, message, square, moveNumber, record, line, offset };
  }
}

export function refusal(code: ErrorCode, message: string, options?: ErrorOptions): OthelloError {
  return new OthelloError({ code, message }, options);
}

/** An argument as JSON. It refuses what JSON would silently turn into nothing, such as a depth of NaN. */
export function encode(argument: unknown): string {
  const depths = new WeakMap<object, number>();
  return JSON.stringify(argument ?? null, function (this: object, key, value: unknown) {
    const depth = (depths.get(this) ?? 0) + 1;
    if (depth > DEEPEST_ARGUMENT) throw refusal("invalid_argument", "an argument is nested too deeply");
    if (typeof value === "object" && value !== null) depths.set(value, depth);
    if (typeof value === "bigint") return String(value);
    if (value instanceof Uint8Array) return Array.from(value);
    if (!isLostInJson(value)) return value;
    const what = typeof value === "number" ? value : Object.prototype.toString.call(value);
    throw refusal("invalid_argument", `${key || "an argument"} cannot be ${what}`);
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
