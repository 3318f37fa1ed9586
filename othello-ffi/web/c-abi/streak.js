/** @import {Library} from "./library.js" */
/** @import {Match} from "./match.js" */
/** @import {Day} from "./structs.js" */
import { packDay, readDay } from "./structs.js";

/** An `othello_streak`. */
export class Streak {
  #library;
  #handle;

  /**
   * @param {Library} library
   * @param {string} [saved] What `format` gave. Without it the streak has no wins.
   */
  constructor(library, saved) {
    this.#library = library;
    this.#handle = (saved === undefined ? library.get("streak_new") : library.get("streak_parse", saved)).int();
  }

  format() {
    return this.#library.text("streak_format", this.#handle);
  }

  /** @param {Day} today */
  state(today) {
    const fields = this.#library.get("streak_get_state", this.#handle, packDay(today));
    return { current: fields.int(), best: fields.int(), lastWin: readDay(fields) };
  }

  /** @param {Match} match A finished daily game. Recording it twice does no harm. */
  record(match) {
    this.#library.call("streak_record_match", this.#handle, match.handle, 0);
  }

  free() {
    this.#library.call("streak_free", this.#handle);
    this.#handle = 0;
  }
}
