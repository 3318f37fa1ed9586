/** @import {Color, GameRecord, Grade, Move, Preset, Review} from "../../othello-engine/index.js" */
/** @import {Board} from "../shared/board.js" */
/** @import {Status} from "../shared/status.js" */
import { Game, review } from "../../othello-engine/index.js";
import { Job } from "../shared/job.js";
import { append, capitalise, find, isForGame, onClick, setAvailable, setText } from "../shared/page.js";
import { COLORS, showPlayers } from "../shared/players.js";
import { say } from "../shared/status.js";
import { drawGraph, moveGraphCursor } from "./graph.js";
import { forecast } from "./words.js";

/** @type {Grade[]} */
const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"];
/** More numbers than this crowd the board, and an estimate's later moves mean little. */
const LINE_SHOWN = 8;

/** The view that steps through a game, and never changes it. Step n is the board after n moves and passes. */
export class ReviewView {
  #slider = /** @type {HTMLInputElement} */ (find("#review-step"));
  #board;
  #job = new Job(() => this.#render());
  /** @type {GameRecord | undefined} */
  #record;
  #game = new Game();
  /** @type {Review | undefined} */
  #review;
  #step = 0;
  #length = 0;
  #showsLine = false;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    onClick("#review-back", () => this.#goTo(this.#step - 1));
    onClick("#review-on", () => this.#goTo(this.#step + 1));
    onClick("#better-line", () => this.#toggleLine());
    for (const color of COLORS) {
      onClick(`#review-${color} button`, () => {
        this.#goTo((this.#review?.[color].turningPoint?.ply ?? -1) + 1);
        this.#board.reveal();
      });
    }
    // On the way down, so that the keys work wherever the focus is, and the board's cursor does not get them.
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
  }

  /** @param {GameRecord} record */
  open(record) {
    this.#record = record;
    this.#game = Game.fromRecord(record);
    this.#length = this.#game.moves().length;
    this.#step = this.#length;
    this.#slider.max = String(this.#length);
    this.#setReview(undefined);
    // A quick review draws the graph at once, and a deeper one then corrects it.
    this.#analyse(record, "quick", () => this.#analyse(record, "default"));
    this.#goTo(this.#length);
    this.#slider.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  close() {
    this.#job.cancel();
    this.#record = undefined;
    this.#showGrade(undefined);
    setText("#opening", "");
  }

  /**
   * @param {GameRecord} record
   * @param {Preset} preset
   * @param {() => void} [then]
   */
  #analyse(record, preset, then) {
    this.#job.run(
      { weights: true },
      (signal) => review(record, { preset, signal }),
      (result) => {
        this.#setReview(result);
        then?.();
        this.#draw();
      },
    );
  }

  /** @param {Color} color */
  #name(color) {
    return this.#record?.[color] || capitalise(color);
  }

  /** @param {Review | undefined} review */
  #setReview(review) {
    this.#review = review;
    drawGraph(review);
    find("#review-summary").hidden = !review;
    if (!review) return;
    for (const color of COLORS) {
      const card = find(`#review-${color}`);
      const { accuracy, turningPoint } = review[color];
      const own = review.moves.filter((move) => move.color === color && move.played !== "pass" && !move.dealt);
      setText(".who", this.#name(color), card);
      setText(".accuracy", accuracy.toFixed(0), card);
      const list = find(".grades", card);
      list.replaceChildren();
      for (const grade of GRADES) {
        const item = append(list, "li", { "data-grade": grade });
        item.append(`${grade} `);
        append(item, "b", {}).textContent = String(own.filter((move) => move.grade === grade).length);
      }
      find("button", card).hidden = !turningPoint;
      if (turningPoint) setText("button", `Turning point: move ${turningPoint.number}, ${turningPoint.played}`, card);
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.#record || !isForGame(event)) return;
    const step = { ArrowLeft: this.#step - 1, ArrowRight: this.#step + 1, Home: 0, End: this.#length }[event.key];
    if (step !== undefined) this.#goTo(step);
    else if (event.key.toLowerCase() === "b" && !event.repeat) this.#toggleLine();
    else return;
    event.preventDefault();
  }

  /** @param {number} step */
  #goTo(step) {
    if (step < 0 || step > this.#length) return;
    this.#step = step;
    this.#showsLine = false;
    this.#draw();
  }

  #toggleLine() {
    this.#showsLine = !this.#showsLine;
    this.#draw();
  }

  /** The verdict on the move that is on the board. */
  get #verdict() {
    return this.#review?.moves[this.#step - 1];
  }

  /** @returns {Move[]} Empty if the move on the board was the best. */
  get #betterLine() {
    const verdict = this.#verdict;
    return verdict && verdict.best !== verdict.played ? verdict.line.slice(0, LINE_SHOWN) : [];
  }

  #draw() {
    const [game, better] = [this.#game, this.#betterLine];
    this.#showsLine &&= better.length > 0;
    const plies = this.#step - Number(this.#showsLine);
    while (game.moves().length > plies) game.undo();
    while (game.moves().length < plies) game.redo();
    const [board, turn] = [game.board(), game.turn()];
    const marks = this.#showsLine
      ? { line: better }
      : { lastSquare: game.moves().at(-1) ?? null, bestSquare: better[0] };
    this.#board.show({ board, turn, playable: [], lastSquare: null, ...marks });
    showPlayers((color) => this.#name(color), board, null);
    setText("#opening", game.opening() ?? "");
    this.#showGrade(this.#verdict?.grade);
    this.#slider.value = String(this.#step);
    this.#slider.setAttribute(
      "aria-valuetext",
      this.#step === 0 ? "start" : `move ${this.#verdict?.number ?? this.#step}`,
    );
    moveGraphCursor(this.#step / this.#length);
    setAvailable("#review-back", this.#step > 0);
    setAvailable("#review-on", this.#step < this.#length);
    setAvailable("#better-line", better.length > 0);
    find("#better-line").setAttribute("aria-pressed", String(this.#showsLine));
    this.#render();
  }

  /** @param {Grade | undefined} grade */
  #showGrade(grade) {
    for (const part of [find(".frame"), find(".status-bar")]) {
      if (grade) part.dataset.grade = grade;
      else delete part.dataset.grade;
    }
  }

  #render() {
    const isBusy = this.#job.stage !== "idle" && this.#job.stage !== "failed";
    find("#graph").setAttribute("aria-busy", String(isBusy));
    setText("#review-depth", isBusy ? "Looking deeper…" : "A ~ marks an estimate.");
    say(this.#status());
  }

  /** @returns {Status} */
  #status() {
    const verdict = this.#verdict;
    if (this.#job.stage === "failed") return { ...this.#job.report, message: "The review cannot go on." };
    if (!this.#review) return { ...this.#job.report, message: "Looking at every move…" };
    if (!verdict) return { message: "The start of the game." };
    const { number, color, played, exact, blackScore, bestScore, comment } = verdict;
    if (this.#showsLine) {
      const detail = forecast(color === "black" ? bestScore : -bestScore, exact);
      return { message: `Better than ${played}: ${this.#betterLine.join(" ")}.`, detail };
    }
    const name = this.#name(color);
    const message = played === "pass" ? `${name} had to pass.` : `Move ${number}, ${name}. ${comment}`;
    return { message, detail: this.#game.isGameOver() ? "That ends the game." : forecast(blackScore, exact) };
  }
}
