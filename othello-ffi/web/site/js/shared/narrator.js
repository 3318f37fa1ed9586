/** @import {Color, Opponent, OthelloError} from "../../othello-engine/index.js" */
/** @import {Session} from "./session.js" */
/** @import {Status} from "./status.js" */
import { capitalise } from "./page.js";
import { showPlayers } from "./players.js";

/**
 * What one game calls things.
 * @typedef {object} Vocabulary
 * @property {(color: Color) => string} color
 * @property {(opponent: Opponent) => string} opponent
 * @property {string} legalSquare Such as "a lit square".
 */

const LIST = new Intl.ListFormat("en-GB");

/**
 * @param {OthelloError} refusal
 * @param {Vocabulary} words
 * @returns {Status}
 */
export function explain({ code, message }, words) {
  const isMisplaced = code === "occupied" || code === "flips_nothing";
  if (isMisplaced) return { message: `${message}. Choose ${words.legalSquare}.`, isRefusal: true };
  if (code === "must_pass") return { message: "No square would flip a disc, so you must pass.", isRefusal: true };
  return { message: `${capitalise(message)}.`, isRefusal: true };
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
    if (color === state.person) return "You";
    return computer ? this.#words.opponent(computer) : this.#words.color(color);
  }

  /** Such as "You win", once the game is over. */
  headline() {
    const { outcome, verdict } = this.#session.state;
    if (!outcome?.winner) return "A draw";
    if (verdict) return verdict === "win" ? "You win" : "You lose";
    return `${this.name(outcome.winner)} wins`;
  }

  /** The disc counts, with the player's first or else the winner's, or how the game ended early. */
  tally() {
    const { black, white, person, outcome, ending } = this.#session.state;
    if (ending !== "played_out") return ending === "resigned" ? "by resignation" : "on time";
    return ((person ?? outcome?.winner) === "white" ? [white, black] : [black, white])
      .map(({ discs }) => discs)
      .join("–");
  }

  showPlayers() {
    const { board, status, turn } = this.#session.state;
    showPlayers((color) => this.name(color), board, status === "over" ? null : turn);
  }

  /** @returns {Status} */
  status() {
    const { refusal, reply } = this.#session;
    if (refusal) return { ...reply.report, ...explain(refusal, this.#words) };
    // A second line takes the story's room.
    const story = reply.report.detail ? [] : this.#story();
    return { ...reply.report, message: [...story, this.#prompt()].join(" ") };
  }

  /** A skipped turn stays in the story until the player moves again, so that quick replies cannot hide it. */
  *#story() {
    const { story, state, wasTakenBack } = this.#session;
    if (wasTakenBack) yield "Move taken back.";
    const placed = story.filter((event) => event.kind === "placed");
    const mover = placed.at(-1)?.color;
    if (mover) {
      const squares = placed.filter(({ color }) => color === mover).map(({ square }) => square);
      yield `${this.name(mover)} played ${LIST.format(squares)}.`;
    }
    const passes = story.filter((event) => event.kind === "passed");
    if (passes.length === 0) return;
    const blocked = passes[0].color;
    if (blocked === state.person && story[0] === passes[0]) {
      if (placed.length === 0) yield "You passed.";
      return;
    }
    const turns =
      passes.length > 1 ? `${passes.length} turns were` : `${blocked === state.person ? "your" : "the"} turn was`;
    yield `${this.name(blocked)} had no legal move, so ${turns} skipped.`;
  }

  #prompt() {
    const { state, reply, isFollowing } = this.#session;
    const mover = this.name(state.turn);
    switch (state.status) {
      case "person_to_move":
        return state.person ? "Your move." : `${mover} to move.`;
      case "person_to_pass":
        return "You have no legal move. Press Pass.";
      case "computer_to_move":
        if (isFollowing) return `${mover} is to move in another tab. Tap this page to carry on here.`;
        if (reply.stage === "failed") return `${mover} cannot move.`;
        return reply.stage === "downloading" ? `${mover} is getting ready…` : `${mover} is thinking…`;
      default:
        return `Game over. ${this.headline()}${state.ending === "played_out" ? "," : ""} ${this.tally()}.`;
    }
  }
}
