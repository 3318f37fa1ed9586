/** @import {Board} from "./board.js" */
/** @import {Session} from "./session.js" */
import { BLACK, ERROR, EVENT, NONE, PERSON, STATUS, VERDICT, WHITE } from "../engine/numbers.js";
import { find, setText } from "./page.js";

/**
 * What one game calls things.
 * @typedef {object} Vocabulary
 * @property {string[]} colors
 * @property {(tier: number) => string} tier
 * @property {string} legalSquare Such as "a lit square".
 */

const LIST = new Intl.ListFormat("en-GB");

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Puts a session into words, for the status line and the players' cards. */
export class Narrator {
  #session;
  #board;
  #words;

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {Vocabulary} words
   */
  constructor(session, board, words) {
    this.#session = session;
    this.#board = board;
    this.#words = words;
  }

  /** @param {number} color */
  name(color) {
    const { players, person } = this.#session.state;
    if (color === person) return "You";
    return players[color] === PERSON ? this.#words.colors[color] : this.#words.tier(players[color]);
  }

  /** Such as "You win", once the game is over. */
  headline() {
    const winner = this.#session.match.winner();
    if (winner === NONE) return "A draw";
    if (this.#session.state.verdict === VERDICT.WIN) return "You win";
    return this.#session.state.verdict === VERDICT.LOSS ? "You lose" : `${this.name(winner)} wins`;
  }

  /** The disc counts, with the player's first, or else the winner's. */
  tally() {
    const { discs, person } = this.#session.state;
    const isWhiteFirst = (person === NONE ? this.#session.match.winner() : person) === WHITE;
    return (isWhiteFirst ? [discs[WHITE], discs[BLACK]] : discs).join("–");
  }

  /** @param {string} [message] Said instead of the state of play. */
  render(message) {
    const { state, delay } = this.#session;
    setText("#message", message ?? this.#refusal() ?? [...this.#story(), this.#prompt()].join(" "));
    setText("#delay", this.#delay());
    find("#retry").hidden = delay !== "failed";
    document.body.classList.toggle("refused", message === undefined && this.#session.refusal !== null);
    for (const color of [BLACK, WHITE]) {
      const card = find(color === BLACK ? "#black" : "#white");
      setText(".name", this.name(color), card);
      setText(".count", state.discs[color], card);
      card.setAttribute("aria-current", String(state.status !== STATUS.OVER && state.position.turn === color));
    }
  }

  #refusal() {
    const { refusal } = this.#session;
    switch (refusal?.code) {
      case undefined:
        return undefined;
      case ERROR.OCCUPIED:
      case ERROR.FLIPS_NOTHING:
        return `${refusal?.message}. Choose ${this.#words.legalSquare}.`;
      case ERROR.MUST_PASS:
        return "No square would flip a disc, so you must pass.";
      default:
        return `${refusal?.message.replace(/^./, (first) => first.toUpperCase())}.`;
    }
  }

  /** A skipped turn stays in the story until the player moves again, so that quick replies cannot hide it. */
  *#story() {
    const { story, state, wasTakenBack } = this.#session;
    if (wasTakenBack) yield "Move taken back.";
    const placed = story.filter(({ kind }) => kind === EVENT.PLACED);
    const mover = placed.at(-1)?.color;
    if (mover !== undefined) {
      const squares = placed.filter(({ color }) => color === mover).map(({ square }) => this.#board.nameOf(square));
      yield `${this.name(mover)} played ${LIST.format(squares)}.`;
    }
    const passes = story.filter(({ kind }) => kind === EVENT.PASSED);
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
    const { status, position, person } = this.#session.state;
    switch (status) {
      case STATUS.PERSON_TO_MOVE:
        return person === NONE ? `${this.name(position.turn)} to move.` : "Your move.";
      case STATUS.PERSON_TO_PASS:
        return "You have no legal move. Press Pass.";
      case STATUS.COMPUTER_TO_MOVE:
        return `${this.name(position.turn)} ${this.#session.delay === "failed" ? "cannot move." : "is thinking…"}`;
      default:
        return `Game over. ${this.headline()}, ${this.tally()}.`;
    }
  }

  #delay() {
    switch (this.#session.delay) {
      case "downloading":
        return "Fetching its trained weights, which is needed only once.";
      case "searching":
        return "This is a long search. It is still looking.";
      case "failed":
        return "Its engine did not load. Check the connection.";
      default:
        return "";
    }
  }
}
