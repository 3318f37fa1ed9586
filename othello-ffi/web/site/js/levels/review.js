/** @import {MoveReview, Review} from "../engine/thinking.js" */
/** @import {Board, Picture} from "../shared/board.js" */
/** @import {Computer} from "../shared/computer.js" */
/** @import {Match} from "../engine/match.js" */
import { BLACK, NONE, PASS, WHITE } from "../engine/numbers.js";
import { plural } from "../shared/narrator.js";
import { find, hasModifier, onClick, setAvailable, setText } from "../shared/page.js";
import { drawGraph, moveGraphCursor } from "./graph.js";

/** A quick review draws the graph at once, and a deeper one then corrects it. */
const STAGES = [
  { depth: 4, exactFrom: 12 },
  { depth: 10, exactFrom: 18 },
];

export const COLORS = ["Black", "White"];

/** @type {(discs: number, isExact: boolean) => string} */
const amount = (discs, isExact) => (isExact ? plural(discs, "disc") : `about ${discs.toFixed(1)} discs`);

/** Steps through a finished game. Step 0 is its start, and step n the board after n moves and passes. */
export class ReviewPanel {
  #slider = /** @type {HTMLInputElement} */ (find("#review-step"));
  #board;
  #computer;
  #nameOf;
  #onStep;
  #work = new AbortController();
  /** @type {Review | undefined} */
  #review;
  /** @type {Picture | undefined} */
  #end;
  #step = 0;

  /**
   * @param {Board} board
   * @param {Computer} computer
   * @param {(color: number) => string} nameOf
   * @param {() => void} onStep
   */
  constructor(board, computer, nameOf, onStep) {
    this.#board = board;
    this.#computer = computer;
    this.#nameOf = nameOf;
    this.#onStep = onStep;
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    onClick("#review-back", () => this.#goTo(this.#step - 1));
    onClick("#review-on", () => this.#goTo(this.#step + 1));
    find("#review").addEventListener("keydown", (event) => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!direction || hasModifier(event)) return;
      event.preventDefault();
      this.#goTo(this.#step + direction);
    });
    for (const color of [BLACK, WHITE]) {
      onClick(`#side-${color} button`, () => this.#goTo((this.#review?.sides[color].turningPoint ?? NONE) + 1));
    }
  }

  get isOpen() {
    return this.#end !== undefined;
  }

  /** @param {Match} match */
  async open(match) {
    this.close();
    const { signal } = this.#work;
    const transcript = match.transcript();
    this.#end = match.state();
    this.#setProgress(true, "Looking at every move…");
    try {
      for (const stage of STAGES) {
        const review = await this.#computer.review({ transcript, ...stage }, signal);
        signal.throwIfAborted();
        this.#draw(review);
        this.#setProgress(true, "Looking deeper…");
      }
      this.#setProgress(false, `Exact for the last ${STAGES.at(-1)?.exactFrom} empty squares.`);
    } catch {
      if (!signal.aborted) this.#setProgress(false, "The engine did not load. Check the connection, and review again.");
    }
  }

  close() {
    this.#work.abort();
    this.#work = new AbortController();
    this.#review = undefined;
    this.#end = undefined;
    find("#review-body").hidden = true;
  }

  /** The verdict on the move that is on the board. */
  comment() {
    if (!this.#review) return "Reviewing the game.";
    const move = this.#review.moves[this.#step - 1];
    if (!move) return "The start of the game.";
    const name = this.#nameOf(move.position.turn);
    if (move.played === PASS) return `${name} had to pass. ${this.#standing(move)}`;
    const played = `Move ${move.number}: ${name} played ${this.#board.nameOf(move.played)}`;
    const better = `${this.#board.nameOf(move.best)} was better by ${amount(move.loss, move.isExact)}`;
    return `${played}${move.best === move.played ? ", as good as any" : `; ${better}`}. ${this.#standing(move)}`;
  }

  /** @param {MoveReview} move */
  #standing({ isExact }) {
    if (this.#step === this.#review?.moves.length) return "That ends the game.";
    const score = this.#review?.blackScores[this.#step] ?? 0;
    if (Math.abs(score).toFixed(1) === "0.0") return "The game is level.";
    return `${COLORS[score > 0 ? BLACK : WHITE]} leads by ${amount(Math.abs(score), isExact)}.`;
  }

  /**
   * @param {boolean} isBusy
   * @param {string} text
   */
  #setProgress(isBusy, text) {
    find("#graph").setAttribute("aria-busy", String(isBusy));
    setText("#review-progress", text);
  }

  /** @param {Review} review */
  #draw(review) {
    const isFirst = !this.#review;
    this.#review = review;
    this.#slider.max = String(review.moves.length);
    drawGraph(review);
    review.sides.forEach(({ meanLoss, turningPoint }, color) => {
      const row = find(`#side-${color}`);
      const move = review.moves[turningPoint];
      setText("th", this.#nameOf(color), row);
      setText("td", meanLoss.toFixed(1), row);
      find("button", row).hidden = !move;
      if (move) setText("button", `${move.number}. ${this.#board.nameOf(move.played)}`, row);
    });
    find("#review-body").hidden = false;
    this.#goTo(isFirst ? review.moves.length : this.#step);
    if (isFirst) this.#slider.focus({ preventScroll: true });
  }

  /** @param {number} step */
  #goTo(step) {
    const moves = this.#review?.moves;
    if (!moves || !this.#end || step < 0 || step > moves.length) return;
    this.#step = step;
    const { position } = moves[step] ?? this.#end;
    const { played = NONE, best = NONE } = moves[step - 1] ?? {};
    this.#board.show({ position, playable: 0n, lastSquare: played, bestSquare: best === played ? NONE : best });
    this.#slider.value = String(step);
    this.#slider.setAttribute("aria-valuetext", step === 0 ? "start" : `move ${moves[step - 1].number}`);
    moveGraphCursor(step / moves.length);
    setAvailable("#review-back", step > 0);
    setAvailable("#review-on", step < moves.length);
    this.#onStep();
  }
}
