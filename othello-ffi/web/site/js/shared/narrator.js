/** @import {Color, Opponent, OthelloError} from "../../othello-engine/index.js" */
/** @import {Session} from "./session.js" */
/** @import {Status} from "./status.js" */
import { joined, locale, t } from "./language.js";
import { refusalText } from "./names.js";
import { showPlayers } from "./players.js";

/**
 * What one game calls things.
 * @typedef {object} Vocabulary
 * @property {(color: Color) => string} color
 * @property {(opponent: Opponent) => string} opponent
 * @property {string} chooseLegal Such as "Choose a lit square."
 */

const LIST = new Intl.ListFormat(locale);

/**
 * @param {OthelloError} refusal
 * @param {Vocabulary} words
 * @returns {Status}
 */
export function explain(refusal, words) {
  const isMisplaced = refusal.code === "occupied" || refusal.code === "flips_nothing";
  const reason = refusal.code === "must_pass" ? t("must-pass") : refusalText(refusal);
  return { message: joined(reason, isMisplaced ? words.chooseLegal : ""), isRefusal: true };
}

/** Puts a session into words, for the status line and the players' cards. */
export class Narrator {
  #session;
  #words;

  /**
   * @param {Session} session
   * @param {Vocabulary} words
   */
  constructor(session, words) {
    this.#session = session;
    this.#words = words;
  }

  /** @param {Color} color */
  name(color) {
    const { state } = this.#session;
    const { computer } = state[color];
    if (color === state.person) return t("you");
    return computer ? this.#words.opponent(computer) : this.#words.color(color);
  }

  /** Such as "You win", once the game is over. */
  headline() {
    const { outcome, verdict } = this.#session.state;
    if (!outcome?.winner) return t("a-draw");
    if (verdict) return t(verdict === "win" ? "you-win" : "you-lose");
    return t("wins", { name: this.name(outcome.winner) });
  }

  /** The disc counts, with the player's first or else the winner's, or how the game ended early. */
  tally() {
    const { black, white, person, outcome, ending } = this.#session.state;
    if (ending !== "played_out") return t(ending === "resigned" ? "by-resignation" : "on-time");
    return ((person ?? outcome?.winner) === "white" ? [white, black] : [black, white])
      .map(({ discs }) => discs)
      .join("–");
  }

  showPlayers() {
    const { position, status, turn } = this.#session.state;
    showPlayers((color) => this.name(color), position, status === "over" ? null : turn);
  }

  /** @returns {Status} */
  status() {
    const { refusal, reply } = this.#session;
    if (refusal) return { ...reply.report, ...explain(refusal, this.#words) };
    // A second line takes the story's room.
    const story = reply.report.detail ? [] : this.#story();
    return { ...reply.report, message: joined(...story, this.#prompt()) };
  }

  /** A skipped turn stays in the story until the player moves again, so that quick replies cannot hide it. */
  *#story() {
    const { story, state, wasTakenBack } = this.#session;
    if (wasTakenBack) yield t("taken-back");
    const placed = story.filter((event) => event.kind === "placed");
    const mover = placed.at(-1)?.color;
    if (mover) {
      const squares = placed.filter(({ color }) => color === mover).map(({ square }) => square);
      yield t("played", { name: this.name(mover), squares: LIST.format(squares) });
    }
    const passes = story.filter((event) => event.kind === "passed");
    if (passes.length === 0) return;
    const blocked = passes[0].color;
    if (blocked === state.person && story[0] === passes[0]) {
      if (placed.length === 0) yield t("you-passed");
      return;
    }
    const once = blocked === state.person ? "your-turn-skipped" : "turn-skipped";
    yield t(passes.length > 1 ? "turns-skipped" : once, { name: this.name(blocked), count: passes.length });
  }

  #prompt() {
    const { state, reply, isFollowing } = this.#session;
    const mover = { name: this.name(state.turn) };
    switch (state.status) {
      case "person_to_move":
        return t(state.person ? "your-move" : "to-move", mover);
      case "person_to_pass":
        return t("press-pass");
      case "computer_to_move":
        if (isFollowing) return t("in-another-tab", mover);
        if (reply.stage === "failed") return t("cannot-move", mover);
        return t(reply.stage === "downloading" ? "getting-ready" : "thinking", mover);
      default:
        return t(state.ending === "played_out" ? "game-over-played" : "game-over-early", {
          headline: this.headline(),
          tally: this.tally(),
        });
    }
  }
}
