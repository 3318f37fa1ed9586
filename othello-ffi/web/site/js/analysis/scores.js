// The live scores of the position on the board, which outlive a reload.

/** @import {SearchResult} from "../../othello-engine/index.js" */
import { Analysis } from "../../othello-engine/index.js";
import { Job } from "../shared/job.js";
import { read, write } from "../shared/storage.js";

/** A position is searched for this long, so that a page left open does not drain a battery. */
const SEARCH_MS = 30_000;
const SAVE_EVERY_MS = 2000;
/** The games share the browser's storage, and must keep their room. */
const MOST_BYTES_SAVED = 500_000;
const KEY = "analysis.scores";

export class Scores {
  /** @type {SearchResult[]} */
  rows = [];
  job;
  #analysis = new Analysis();
  #onChange;
  #isRestored = false;
  #isSaved = true;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.job = new Job(onChange);
    setInterval(() => this.#save(), SAVE_EVERY_MS);
  }

  /** @param {string | null} position Null stops the search. */
  search(position) {
    this.rows = [];
    this.job.cancel();
    if (!position) return;
    const onUpdate = (/** @type {{rows: SearchResult[]}} */ { rows }) => {
      this.rows = rows;
      this.#isSaved = false;
      this.#onChange();
    };
    this.job.run(
      { weights: true },
      async (control) => {
        await this.#restore();
        return this.#analysis.run(position, { ...control, time: SEARCH_MS, onUpdate });
      },
      (rows) => onUpdate({ rows }),
    );
  }

  /** Scores can always be found again, so those that cannot be read are passed over. */
  async #restore() {
    if (this.#isRestored) return;
    await this.#analysis.known("");
    try {
      await this.#analysis.merge(Uint8Array.from(atob(read(KEY) ?? ""), (letter) => letter.charCodeAt(0)));
    } catch {}
    this.#isRestored = true;
  }

  async #save() {
    if (this.#isSaved) return;
    this.#isSaved = true;
    const bytes = await this.#analysis.toBytes().catch(() => null);
    if (!bytes) return;
    // Once they are too many, the next visit starts afresh.
    write(
      KEY,
      bytes.length > MOST_BYTES_SAVED ? "" : btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
    );
  }
}
