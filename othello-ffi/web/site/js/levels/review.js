/** @import {Color, GameRecord, Grade, Move, Preset, Review} from "../../othello-engine/index.js" */
/** @import {Status} from "../shared/status.js" */

import { Game, review } from "../../othello-engine/index.js";
import { board, revealBoard } from "../shared/board.js";
import { Job } from "../shared/job.js";
import { joined, t } from "../shared/language.js";
import { linkTo } from "../shared/link.js";
import { coachText, forecast, gradeName, openingName, squaresOf } from "../shared/names.js";
import { append, find, isForGame, onClick, setAvailable, setText } from "../shared/page.js";
import { COLORS, showPlayers } from "../shared/players.js";
import { say } from "../shared/status.js";
import { drawGraph, moveGraphCursor } from "./graph.js";

/**
 * A game to review, with how it ended if that was not on the board.
 * @typedef {{record: GameRecord, ended?: {ending: string, loser: string} | undefined}} Reviewed
 */

/** @type {Grade[]} */
const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"];
/** More numbers than this crowd the board, and an estimate's later moves mean little. */
const LINE_SHOWN = 8;

/** The view that steps through a game, and never changes it. Step n is the board after n moves and passes. */
export class ReviewView {
  #slider = /** @type {HTMLInputElement} */ (find("#review-step"));
  #job = new Job(() => this.#render());
  /** @type {GameRecord | undefined} */
  #record;
  /** @type {Reviewed["ended"]} */
  #ended;
  #game = new Game();
  /** @type {Review | undefined} */
  #review;
  #step = 0;
  #length = 0;
  #showsLine = false;

  constructor() {
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    onClick("#review-back", () => this.#goTo(this.#step - 1));
    onClick("#review-on", () => this.#goTo(this.#step + 1));
    onClick("#better-line", () => this.#toggleLine());
    for (const color of COLORS) {
      onClick(`#review-${color} button`, () => {
        this.#goTo((this.#review?.[color].turningPoint?.ply ?? -1) + 1);
        revealBoard();
      });
    }
    // On the way down, so that the keys work wherever the focus is, and the board's cursor does not get them.
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
  }

  /** @param {Reviewed} reviewed */
  open({ record, ended }) {
    this.#ended = ended;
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
      async (control) => {
        const result = await review(record, { preset, ...control });
        for (const move of result.moves) move.comment = await coachText(move, control.signal);
        return result;
      },
      (result) => {
        this.#setReview(result);
        then?.();
        this.#draw();
      },
    );
  }

  /** @param {Color} color */
  #name(color) {
    return this.#record?.[color] || t(color);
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
        item.append(`${gradeName(grade)} `);
        append(item, "b", {}).textContent = String(own.filter((move) => move.grade === grade).length);
      }
      find("button", card).hidden = !turningPoint;
      if (turningPoint)
        setText("button", t("turning-point", { count: turningPoint.number, move: turningPoint.played }), card);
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
    const [position, verdict] = [game.position().toString(), this.#verdict];
    const lit = better.length > 0 ? squaresOf(verdict?.reasons) : [];
    const marks = this.#showsLine
      ? { line: better }
      : { lastSquare: game.moves().at(-1) ?? null, bestSquare: better[0], lit };
    board.show({ position, ...marks });
    showPlayers((color) => this.#name(color), position, null);
    if (this.#record) find("#analyse").setAttribute("href", linkTo(this.#record, Array(plies).fill(0)));
    setText("#opening", openingName(game.opening()));
    this.#showGrade(this.#verdict?.grade);
    this.#slider.value = String(this.#step);
    this.#slider.setAttribute(
      "aria-valuetext",
      t(this.#step === 0 ? "step-start" : "step-move", { count: verdict?.number ?? this.#step }),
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
    setText("#review-depth", t(isBusy ? "looking-deeper" : "estimate-note"));
    say(this.#status());
  }

  /** @returns {Status} */
  #status() {
    const verdict = this.#verdict;
    if (this.#job.stage === "failed") return { ...this.#job.report, message: t("review-stuck") };
    if (!this.#review) return { ...this.#job.report, message: t("reviewing") };
    if (!verdict) return { message: t("game-start") };
    const { number, color, played, exact, blackScore, bestScore, comment } = verdict;
    if (this.#showsLine) {
      const detail = forecast(color === "black" ? bestScore : -bestScore, exact);
      return { message: t("better-than", { move: played, line: this.#betterLine.join(" ") }), detail };
    }
    const name = this.#name(color);
    const message = t(played === "pass" ? "had-to-pass" : "reviewed-move", { name, count: number, comment });
    return {
      message,
      detail: this.#game.isGameOver() ? t("ends-game") : joined(forecast(blackScore, exact), this.#ending),
    };
  }

  /** How a game that stops short ended, once its last move is on the board. */
  get #ending() {
    if (this.#step < this.#length) return undefined;
    if (this.#ended) return t(`ended-${this.#ended.ending}`, { name: this.#ended.loser });
    return this.#record?.result ? t("ended-recorded", { result: this.#record.result }) : undefined;
  }
}
