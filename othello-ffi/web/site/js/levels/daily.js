/** @import {Library} from "../engine/library.js" */
/** @import {Day} from "../engine/structs.js" */
/** @import {Store} from "../shared/storage.js" */
import { Match } from "../engine/match.js";
import { Streak } from "../engine/streak.js";
import { packDay, readDay } from "../engine/structs.js";
import { setText } from "../shared/page.js";

const SAVED_STREAK = "levels.streak";
const LONG_DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });

/** The daily game's date, streak and card. */
export class DailyCard {
  #library;
  #store;

  /**
   * @param {Library} library
   * @param {Store} store
   */
  constructor(library, store) {
    this.#library = library;
    this.#store = store;
  }

  newMatch() {
    return Match.daily(this.#library, this.#today());
  }

  /** @param {Day | null} day */
  isToday(day) {
    return day !== null && this.#text(day) === this.#text(this.#today());
  }

  /**
   * Whether a match stays on the board: one to carry on with, or today's result.
   * @param {Match} match
   */
  isCurrent(match) {
    return match.resumesOn(this.#today()) || this.isToday(match.state().daily);
  }

  /** @param {Match} match A finished daily game. */
  record(match) {
    this.#withStreak((streak) => {
      streak.record(match);
      this.#store.write(SAVED_STREAK, streak.format());
    });
  }

  /** @param {Day | null} day The date of the game on the board, if it is a daily one. */
  render(day) {
    const { current, best, lastWin } = this.#withStreak((streak) => streak.state(this.#today()));
    setText("#streak", current);
    setText("#best-streak", best);
    setText("#streak-badge", current || "");
    if (!day) return;
    setText("#daily-date", LONG_DATE.format(new Date(this.#text(day))));
    const goal = current > 0 ? "Win to extend your streak." : "Win to start a streak.";
    setText("#daily-goal", this.isToday(lastWin) ? "Won today. The next game comes at midnight UTC." : goal);
  }

  /**
   * The streak is read for each use, so that a win in another tab is never overwritten.
   * @template T
   * @param {(streak: Streak) => T} use
   */
  #withStreak(use) {
    const saved = this.#store.load(SAVED_STREAK, "streak", (text) => new Streak(this.#library, text));
    const streak = saved ?? new Streak(this.#library);
    try {
      if (!saved) this.#store.write(SAVED_STREAK, streak.format());
      return use(streak);
    } finally {
      streak.free();
    }
  }

  #today() {
    return /** @type {Day} */ (
      readDay(this.#library.get("date_from_unix_time", BigInt(Math.floor(Date.now() / 1000))))
    );
  }

  /** @param {Day} day */
  #text(day) {
    return this.#library.text("date_format", packDay(day));
  }
}
