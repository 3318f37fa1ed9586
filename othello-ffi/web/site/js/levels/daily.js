/** @import {Day, MatchState} from "../../othello-engine/index.js" */
import { Match, Streak, utcDay } from "../../othello-engine/index.js";
import { capitalise, setText } from "../shared/page.js";
import { isUntouched } from "../shared/session.js";
import { read, Saved, write } from "../shared/storage.js";
import { longDate } from "./words.js";

/** When the daily game last changed, in Unix milliseconds. */
const LAST_PLAYED = "levels.daily.played";

/** The daily game as a session's source, with its streak and its card. */
export class Daily {
  saved = new Saved("levels.daily", "daily game", (text) => Match.parse(text));
  #savedStreak = new Saved("levels.streak", "streak", (text) => Streak.parse(text));

  create() {
    return Match.daily(utcDay(), "confirmed");
  }

  /** @param {Match} match */
  keeps(match) {
    return this.#standing(match).stays;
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
    setText("#daily-color", capitalise(state.person ?? ""));
    setText("#daily-goal", this.#goal(match, state.daily, current));
  }

  /**
   * @param {Match} match
   * @param {Day} day
   * @param {number} current
   */
  #goal(match, day, current) {
    const state = match.state();
    if (day !== utcDay()) {
      if (match.resumesFor(this.#streak().toString(), utcDay()))
        return `This is yesterday's game. Finish it with a win to ${current > 0 ? "keep your" : "start a"} streak.`;
      if (state.status === "over")
        return `${state.verdict === "win" ? "Won." : "That game is over."} Today's game is ready.`;
      return "This game no longer counts. Today's game is ready.";
    }
    switch (this.#standing(match).ifWon) {
      case "already_counted":
        return "Won today. The next game comes at midnight UTC.";
      case "backdated":
        return "Your streak has a later win, so this game cannot count. Check the device's date.";
      default:
        return current > 0 ? "Win to extend your streak." : "Win to start a streak.";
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
