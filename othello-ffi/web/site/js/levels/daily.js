/** @import {Day, MatchState} from "../../othello-engine/index.js" */

import { Match, Streak, utcDay } from "../../othello-engine/index.js";
import { t } from "../shared/language.js";
import { setText } from "../shared/page.js";
import { isUntouched } from "../shared/session.js";
import { read, Saved, write } from "../shared/storage.js";
import { longDate } from "./words.js";

/** When the daily game last changed, in Unix milliseconds. */
const LAST_PLAYED = "levels.daily.played";

/** The daily game as a session's source, with its streak and its card. */
export class Daily {
  saved = new Saved("levels.daily", t("saved-daily"), (text) => Match.parse(text));
  #savedStreak = new Saved("levels.streak", t("saved-streak"), (text) => Streak.parse(text));

  create() {
    return Match.daily(utcDay(), "confirmed");
  }

  /** @param {Match} match */
  keeps(match) {
    return this.#standing(match).stays;
  }

  /** @param {Match} match */
  warning(match) {
    const endsStreak = this.#standing(match).streak > this.#streak().current(utcDay());
    return t(endsStreak ? "moves-and-streak-lost" : "moves-lost");
  }

  /** @param {MatchState} state */
  note(state) {
    if (!isUntouched(state)) write(LAST_PLAYED, String(Date.now()));
    if (!state.dailyResult) return;
    const streak = this.#streak();
    streak.record(state.dailyResult);
    this.#savedStreak.save(streak.toString());
  }

  /** @param {Match | null} match The daily game, on the board or not. */
  render(match) {
    const [streak, state] = [this.#streak(), match?.state()];
    const current = match ? this.#standing(match).streak : streak.current(utcDay());
    setText("#streak", current);
    setText("#best-streak", streak.best());
    setText("#streak-badge", current || "");
    if (!match || !state?.daily) return;
    setText("#daily-date", longDate(state.daily));
    setText("#daily-note", t("daily-note", { color: t(state.person ?? "black") }));
    setText("#daily-goal", t(this.#goal(match, state.daily, current)));
  }

  /**
   * The id of its message.
   * @param {Match} match
   * @param {Day} day
   * @param {number} current
   */
  #goal(match, day, current) {
    const state = match.state();
    if (day !== utcDay()) {
      if (match.resumesFor(this.#streak().toString(), utcDay()))
        return current > 0 ? "yesterday-keep" : "yesterday-start";
      if (state.status === "over") return state.verdict === "win" ? "earlier-won" : "earlier-over";
      const { ifWon } = this.#standing(match);
      return ifWon === "started" || ifWon === "extended" ? "earlier-counts" : "no-longer-counts";
    }
    switch (this.#standing(match).ifWon) {
      case "already_counted":
        return "won-today";
      case "backdated":
        return "backdated";
      default:
        return current > 0 ? "win-to-extend" : "win-to-start";
    }
  }

  /** @param {Match} match */
  #standing(match) {
    const played = Number(read(LAST_PLAYED));
    return match.dailyStanding(this.#streak().toString(), Date.now(), Number.isSafeInteger(played) ? played : null);
  }

  /** Read afresh for each use, so a win in another tab is never overwritten. */
  #streak() {
    return this.#savedStreak.load() ?? new Streak();
  }
}
