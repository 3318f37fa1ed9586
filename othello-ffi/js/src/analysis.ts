// Analysis that lasts, in a worker of its own.

import { bytesOf, call, type PositionSource, positionOf } from "./calls.js";
import type { Limits, SearchResult, Update } from "./generated/search.js";
import { encode, refusal } from "./host.js";
import { load, type WaitOptions } from "./parts.js";
import { Pool } from "./pool.js";
import { HASH_MB } from "./thinking.js";

/** A run is made of calls this many milliseconds long, so that it can stop without ending its worker. */
const SLICE = 30;

export interface AnalysisOptions extends WaitOptions {
  /** Gets the rows as they change. */
  onUpdate?: ((update: Update) => void) | undefined;
}

/** What a new worker starts from. */
interface Checkpoint {
  hashMb: number;
  book: Uint8Array | undefined;
}

const unreachable = new FinalizationRegistry<Pool>((pool) => pool.close(undefined));

/** Outside the class, so that the pool does not keep its analysis alive. */
const poolFor = (checkpoint: Checkpoint) => new Pool(1, () => checkpoint);

/** Scores all the moves of positions, and keeps what it has found. What is learned flows back to earlier positions. */
export class Analysis {
  readonly #checkpoint: Checkpoint;
  readonly #pool: Pool;
  readonly #closing = new AbortController();

  /** The default is a hash table of 16 MiB. */
  constructor({ hashMb = HASH_MB, ...unknown }: { hashMb?: number | undefined } = {}) {
    const [stray] = Object.keys(unknown);
    if (stray) throw refusal("invalid_argument", `Analysis has no option ${stray}`);
    this.#checkpoint = { hashMb, book: undefined };
    this.#pool = poolFor(this.#checkpoint);
    unreachable.register(this, this.#pool);
  }

  /** Deepens all the moves together, and gives a row for each, best first. Without limits, it solves every move. */
  async run(
    position: PositionSource,
    options: Pick<Limits, "depth" | "nodes" | "time"> & AnalysisOptions = {},
  ): Promise<SearchResult[]> {
    const { signal, onDownload, onStart, onUpdate, ...given } = options;
    const [{ time = Infinity, nodes, ...limits }, at] = [
      JSON.parse(encode(given)),
      JSON.parse(encode(positionOf(position))),
    ];
    if (!(typeof time === "number" && time >= 0)) throw refusal("invalid_argument", `time cannot be ${encode(time)}`);
    await load("search", { signal, onDownload });
    let [end, spent, shown] = [Infinity, 0, ""];
    const start = () => {
      if (end === Infinity && spent === 0) onStart?.();
      end = Math.min(end, performance.now() + time);
    };
    const report = ({ rows }: Pick<Update, "rows">) => {
      const latest = JSON.stringify(rows.map(({ move, score, depth }) => [move, score, depth]));
      if (latest !== shown && !signal?.aborted) onUpdate?.({ rows, secondsLeft: null });
      shown = latest;
    };
    for (;;) {
      const left = end === Infinity ? time : Math.max(0, end - performance.now());
      const slice = { ...limits, time: Math.min(SLICE, left), nodes: nodes && nodes - spent };
      const asked = this.#call(() => call("search", "deepen", [at, slice], { onStart: start }, this.#pool));
      const { rows, isDone } = await unlessAborted(asked, signal);
      spent += rows[0]?.nodes ?? 0;
      for (const row of rows) row.nodes = spent;
      report({ rows });
      if (isDone || performance.now() >= end || spent >= (nodes ?? Infinity)) return rows;
      signal?.throwIfAborted();
    }
  }

  /** The exact result of a position with up to 40 empty squares. After an abort, a later call carries on. */
  async solve(position: PositionSource, { onUpdate, ...options }: AnalysisOptions = {}): Promise<SearchResult> {
    const at = positionOf(position);
    // An abort ends the worker, so the work is also kept here.
    this.#checkpoint.book = await this.toBytes({ signal: options.signal, onDownload: options.onDownload });
    const onProgress = (progress: Update | number[]) => {
      if (Array.isArray(progress)) this.#checkpoint.book = Uint8Array.from(progress);
      else onUpdate?.(progress);
    };
    return this.#call(() => call("search", "solve", [at], { ...options, onProgress }, this.#pool));
  }

  /** The rows that are known of a position, without a search. */
  async known(position: PositionSource, { signal, ...options }: WaitOptions = {}): Promise<SearchResult[]> {
    return unlessAborted(
      this.#call(() => call("search", "known", [positionOf(position)], options, this.#pool)),
      signal,
    );
  }

  /** All that it knows, as a book's file. */
  async toBytes({ signal, ...options }: WaitOptions = {}): Promise<Uint8Array> {
    return Uint8Array.from(
      await unlessAborted(
        this.#call(() => call("search", "toBytes", [], options, this.#pool)),
        signal,
      ),
    );
  }

  /** Takes in what the file of a book knows, ours or Edax's. */
  async merge(book: Uint8Array | ArrayBuffer, { signal, ...options }: WaitOptions = {}): Promise<void> {
    return unlessAborted(
      this.#call(() => call("search", "merge", [bytesOf(book)], options, this.#pool)),
      signal,
    );
  }

  /** Ends its worker now, and not when it is collected. It cannot be used again. */
  close(): void {
    this.#closing.abort(refusal("cancelled", "the analysis is closed"));
    this.#pool.close(this.#closing.signal.reason);
  }

  async #call<Result>(ask: () => Promise<Result>): Promise<Result> {
    this.#closing.signal.throwIfAborted();
    return unlessAborted(ask(), this.#closing.signal);
  }
}

/** Stops waiting, and leaves the work to finish. */
function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
