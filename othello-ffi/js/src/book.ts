// Opening books.

import { bytesOf, call, type PositionSource, positionOf } from "./calls.js";
import type { BookMove } from "./generated/book.js";
import type { Move, Seed } from "./generated/play.js";
import type { WaitOptions } from "./parts.js";

export interface BookOptions extends WaitOptions {
  /** A file that `othello book` made. The default is the book that comes with the engine. */
  book?: Uint8Array | ArrayBuffer | undefined;
}

/** Every legal move with its score, best first, or none if the book lacks the position. */
export async function bookMoves(position: PositionSource, { book, ...options }: BookOptions = {}): Promise<BookMove[]> {
  return call("book", "bookMoves", [book === undefined ? null : bytesOf(book), positionOf(position)], options);
}

/** A move within half a disc of the best, which the seed picks. Null if the book lacks the position. */
export async function chooseBookMove(
  position: PositionSource,
  { book, seed, ...options }: BookOptions & { seed?: Seed | undefined } = {},
): Promise<Move | null> {
  return call(
    "book",
    "chooseBookMove",
    [book === undefined ? null : bytesOf(book), positionOf(position), seed],
    options,
  );
}
