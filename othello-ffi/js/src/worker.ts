// Makes one call at a time, in the part that comes with it.

import * as book from "./generated/book.js";
import * as play from "./generated/play.js";
import * as records from "./generated/records.js";
import * as search from "./generated/search.js";
import { OthelloError, onReport, refusal } from "./host.js";
import type { Part } from "./parts.js";
import { serve } from "./platform.js";

/** A method as a function, whose first parameter makes an object for that one call. */
function once<Setting, Made extends { free(): void }, Rest extends unknown[], Result>(
  make: (setting: Setting) => Made,
  method: (this: Made, ...parameters: Rest) => Result,
) {
  return (setting: Setting, ...parameters: Rest): Result => {
    const made = make(setting);
    try {
      return method.apply(made, parameters);
    } finally {
      made.free();
    }
  };
}

// Each call has a new searcher, so that no result depends on which worker found it.
const searcher = (hashMb: number) => new search.Searcher(hashMb);
const openBook = (bytes: Uint8Array | null) => (bytes ? book.Book.fromBytes(bytes) : new book.Book());

const CALLS = {
  play,
  records,
  book: {
    initSync: book.initSync,
    bookMoves: once(openBook, book.Book.prototype.moves),
    chooseBookMove: once(openBook, book.Book.prototype.choose),
  },
  search: {
    ...search,
    search: once(searcher, search.Searcher.prototype.search),
    analyse: once(searcher, search.Searcher.prototype.analyse),
    evaluate: once(searcher, search.Searcher.prototype.evaluate),
    review: once(searcher, search.Searcher.prototype.review),
  },
};

export type Calls = typeof CALLS;

export interface Job {
  part: Part;
  module: WebAssembly.Module;
  name: string;
  parameters: unknown[];
}

export type Reply = { progress: unknown } | { result: unknown } | { fault: play.Fault };

const reply: (reply: Reply) => void = serve(({ part, module, name, parameters }: Job) => {
  try {
    CALLS[part].initSync({ module });
    reply({ result: Reflect.get(CALLS[part], name)(...parameters) });
  } catch (error) {
    reply({ fault: (error instanceof OthelloError ? error : refusal("internal", String(error))).toJSON() });
  }
});

onReport((progress) => reply({ progress }));
