// Makes one call at a time, in the part that comes with it.

import * as book from "./generated/book.js";
import * as play from "./generated/play.js";
import * as records from "./generated/records.js";
import * as search from "./generated/search.js";
import * as text from "./generated/text.js";
import { OthelloError, onReport, refusal } from "./host.js";
import { threads } from "./node.js";
import type { Part } from "./parts.js";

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

/** Only the worker of an `Analysis` keeps something from call to call. */
let start: Job["setUp"];
let kept: search.Analysis | undefined;

function analysis(): search.Analysis {
  if (kept) return kept;
  const made = new search.Analysis(start?.hashMb);
  if (start?.book) made.merge(start.book);
  kept = made;
  return made;
}

const CALLS = {
  play,
  records,
  text,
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
    /** It is done if nothing was left to search, and not for lack of time. */
    deepen(position: play.PositionLike, limits: search.Limits & { time: number }) {
      const [began, rows] = [performance.now(), analysis().run(position, limits)];
      return { rows, isDone: !rows[0]?.nodes && performance.now() - began < limits.time };
    },
    solve: (position: play.PositionLike) => analysis().solve(position),
    known: (position: play.PositionLike) => analysis().known(position),
    merge: (bytes: Uint8Array) => analysis().merge(bytes),
    toBytes: () => analysis().toBytes(),
  },
};

export type Calls = typeof CALLS;

export interface Job {
  part: Part;
  module: WebAssembly.Module;
  name: string;
  parameters: unknown[];
  /** What the worker's analysis starts from. */
  setUp?: { hashMb: number; book: Uint8Array | undefined } | undefined;
}

export type Reply = { started: true } | { progress: unknown } | { result: unknown } | { fault: play.Fault };

const port = threads?.parentPort;
const reply = (message: Reply) => (port ? port.postMessage(message) : postMessage(message));

function perform({ part, module, name, parameters, setUp }: Job): void {
  try {
    start ??= setUp;
    CALLS[part].initSync({ module });
    reply({ started: true });
    reply({ result: Reflect.get(CALLS[part], name)(...parameters) });
  } catch (error) {
    reply({ fault: (error instanceof OthelloError ? error : refusal("internal", String(error))).toJSON() });
  }
}

if (port) port.on("message", perform);
else globalThis.onmessage = ({ data }) => perform(data);
onReport((progress) => reply({ progress }));
