/** @import {Color, Event as MatchEvent, Move} from "../../othello-engine/index.js" */
import { transformMove } from "../../othello-engine/index.js";
import { append, duration, find, isForGame } from "./page.js";

/**
 * A match's state is one.
 * @typedef {object} Picture
 * @property {(Color | null)[]} board
 * @property {Color} turn
 * @property {Move[]} playable
 * @property {Move | null} lastSquare
 * @property {Move} [bestSquare] Gets a dashed ring.
 * @property {Move[]} [line] Numbered on the board, from the side to move on.
 */

const SQUARES = [..."12345678"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

/** @type {Record<string, [columns: number, rows: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FIRST_CURSOR = 19;

/** @type {(index: number) => number} */
const onBoard = (index) => Math.min(7, Math.max(0, index));

/** Draws a position, and turns taps and keys into squares. A cell is a place on the screen, from the top left. */
export class Board {
  #root = find("#board");
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Move[]} The square that each cell shows. */
  #squares = [];
  #cursor = FIRST_CURSOR;
  /** @type {Picture | undefined} */
  #picture;
  /** @type {Animation[]} */
  #animations = [];
  isTurned = false;

  /** @param {(square: Move, event: MouseEvent) => void} onChoose */
  constructor(onChoose) {
    for (let row = 0; row < 8; row++) {
      const line = append(this.#root, "div", { role: "row" });
      for (let column = 0; column < 8; column++) {
        const index = this.#cells.length;
        const holder = append(line, "div", { role: "gridcell" });
        const cell = append(holder, "button", { type: "button", class: "square", tabindex: "-1" });
        append(cell, "span", { class: "disc" });
        cell.addEventListener("click", (event) => {
          this.#moveCursor(index);
          this.focus();
          onChoose(this.#squares[index], event);
        });
        this.#cells.push(cell);
      }
    }
    this.turn(false);
    this.#moveCursor(FIRST_CURSOR);
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * Shows the board from the far side, or from the near one again. The cursor stays on its square.
   * @param {boolean} isTurned
   */
  turn(isTurned) {
    const cursorSquare = this.#squares[this.#cursor];
    this.isTurned = isTurned;
    this.#squares = isTurned ? SQUARES.map((square) => transformMove(square, "rotate180")) : SQUARES;
    const [files, ranks] = [find("#files"), find("#ranks")];
    files.replaceChildren();
    ranks.replaceChildren();
    for (let index = 0; index < 8; index++) {
      const [file, rank] = this.#squares[index * 9];
      append(files, "span", {}).textContent = file;
      append(ranks, "span", {}).textContent = rank;
    }
    if (this.#picture) this.show(this.#picture);
    if (cursorSquare === undefined) return;
    this.#moveCursor(this.#squares.indexOf(cursorSquare));
    if (this.hasFocus) this.focus();
  }

  /**
   * The labels change at once, and the discs catch up with them in the order of `events`.
   * @param {Picture} picture
   * @param {MatchEvent[]} [events]
   * @returns {number[]} When each disc lands, in milliseconds from now.
   */
  show(picture, events = []) {
    const { board, turn, playable, lastSquare, bestSquare, line = [] } = picture;
    this.#picture = picture;
    for (const animation of this.#animations) animation.finish();
    this.#cells.forEach((cell, index) => {
      const square = this.#squares[index];
      const disc = board[SQUARES.indexOf(square)] ?? "empty";
      const isLegal = playable.includes(square);
      cell.setAttribute("aria-label", `${square}, ${disc}${isLegal ? ", legal" : ""}`);
      cell.dataset.disc = disc;
      cell.classList.toggle("legal", isLegal);
      cell.classList.toggle("last", square === lastSquare);
      cell.classList.toggle("best", square === bestSquare);
    });
    this.#root.dataset.turn = turn;
    this.#number(line, turn);
    return this.#animate(events.filter((event) => "square" in event));
  }

  /**
   * @param {Move[]} line
   * @param {Color} turn
   */
  #number(line, turn) {
    for (const step of this.#root.querySelectorAll(".step")) step.remove();
    let number = 0;
    line.forEach((move, ply) => {
      if (move === "pass") return;
      const isBlack = (ply % 2 === 0) === (turn === "black");
      append(this.#cellOf(move), "span", { class: isBlack ? "step" : "step white" }).textContent = String(++number);
    });
  }

  /** @param {{kind: string, color: Color, square: Move}[]} events */
  #animate(events) {
    const [step, flip] = [duration("--flip-step"), duration("--flip-time")];
    const moving = flip > 0 ? events : [];
    this.#animations = moving.map(({ kind, color, square }, index) =>
      find(".disc", this.#cellOf(square)).animate(kind === "placed" ? DROP : flipTo(color), {
        delay: index * step,
        duration: kind === "placed" ? flip / 2 : flip,
        fill: "backwards",
      }),
    );
    const started = this.#animations;
    document.body.classList.toggle("flipping", started.length > 0);
    void this.settled().then(() => started === this.#animations && document.body.classList.remove("flipping"));
    return events.map((_, index) => index * step + (index > 0 ? flip * 0.8 : 0));
  }

  /** Resolves once the discs lie still. */
  async settled() {
    await Promise.allSettled(this.#animations.map((animation) => animation.finished));
  }

  /** Resolves once the last move has been seen. Even an instant reply waits for that. */
  async seen() {
    await this.settled();
    const pause = duration("--reply-pause");
    if (pause > 0) await new Promise((done) => setTimeout(done, pause));
  }

  /** @param {Move} square */
  showRefusal(square) {
    const frames = [{ boxShadow: "inset 0 0 0 4px var(--refused)" }, { boxShadow: "inset 0 0 0 4px transparent" }];
    this.#cellOf(square)?.animate(frames, { duration: duration("--flip-time") * 2, easing: "ease-in" });
  }

  get hasFocus() {
    return this.#root.contains(document.activeElement);
  }

  focus() {
    this.#cells[this.#cursor].focus({ preventScroll: true });
  }

  /** Takes the focus, and scrolls back up from the controls on a small screen. */
  reveal() {
    this.focus();
    this.#root.scrollIntoView({ block: "nearest" });
  }

  /** @param {Move} square */
  #cellOf(square) {
    return this.#cells[this.#squares.indexOf(square)];
  }

  /** @param {number} cell */
  #moveCursor(cell) {
    this.#cells[this.#cursor].tabIndex = -1;
    this.#cursor = cell;
    this.#cells[cell].tabIndex = 0;
  }

  /**
   * The arrows reach the board from anywhere but a control that has its own use for them.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    if (!isForGame(event) || event.target instanceof HTMLInputElement) return;
    const arrow = ARROWS[event.key];
    if (!arrow && !(event.key === "Enter" && event.target === document.body)) return;
    event.preventDefault();
    const [columns, rows] = arrow ?? [0, 0];
    this.#moveCursor(onBoard((this.#cursor >> 3) + rows) * 8 + onBoard((this.#cursor & 7) + columns));
    this.#cells[this.#cursor].focus();
  }
}

const DROP = [{ transform: "translateY(-12%) scale(1.25)", opacity: 0, easing: "ease-in" }, { opacity: 1 }];

/** @type {(color: Color) => Keyframe[]} */
function flipTo(color) {
  const [from, to] = color === "black" ? ["var(--white)", "var(--black)"] : ["var(--black)", "var(--white)"];
  const edgeOn = "translateY(-14%) scale(0.08, 1.14)";
  return [
    { offset: 0, transform: "none", backgroundColor: from, easing: "ease-in" },
    { offset: 0.5, transform: edgeOn, backgroundColor: from },
    { offset: 0.5, transform: edgeOn, backgroundColor: to, easing: "ease-out" },
    { offset: 1, transform: "none", backgroundColor: to },
  ];
}
