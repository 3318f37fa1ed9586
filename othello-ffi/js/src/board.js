// `<othello-board>`: draws a position, and turns taps and keys into squares. It knows no rules, and imports nothing.

/** @typedef {"black" | "white"} Color */

/**
 * What a board shows. A match's state is one.
 * @typedef {object} Picture
 * @property {string} position 64 of `X`, `O` and `-`, a space and the side to move.
 * @property {readonly string[] | undefined} [playable] The squares that are shown as legal.
 * @property {string | null | undefined} [lastSquare]
 * @property {string | undefined} [bestSquare] Gets a dashed ring.
 * @property {readonly string[] | undefined} [line] Numbered on the board, from the side to move on.
 * @property {readonly Score[] | undefined} [scores] Such as the rows of an analysis.
 * @property {readonly string[] | undefined} [lit] Squares that stand out, such as a reason's.
 * @property {Readonly<Record<string, string>> | undefined} [marks] A letter or two for any square.
 */

/** @typedef {{move: string | null, score: number, error?: number | undefined}} Score An error of 0 means exact. */

/** @typedef {{kind: string, color?: Color, square?: string}} Change A match's event is one. */

const STYLE = `
:host { display: block; container-type: inline-size; -webkit-user-select: none; user-select: none }
:host([hidden]) { display: none }
* { box-sizing: border-box }
.frame {
  --_black: var(--othello-black, #15181b); --_white: var(--othello-white, #f3f2ec);
  --_line: var(--othello-line, #0b4530); --_accent: var(--othello-accent, #ffd166);
  position: relative; height: 100cqw; padding: 5.5cqw; border-radius: 2cqw; line-height: 1;
  background: var(--othello-frame, #1d2b26); color: var(--othello-labels, #9db3a7); forced-color-adjust: none }
.labels { position: absolute; display: grid; place-items: center; font-size: max(10px, 2.31cqw) }
#files { inset: 0 5.5cqw auto; grid-template-columns: repeat(8, 1fr); height: 5.5cqw }
#ranks { inset: 5.5cqw auto 5.5cqw 0; grid-template-rows: repeat(8, 1fr); width: 5.5cqw }
[role=grid] { display: grid; grid-template-rows: repeat(8, minmax(0, 1fr)); height: 100%;
  border: solid var(--_line); border-width: 1px 0 0 1px; background: var(--othello-board, #1b8058) }
[role=row] { display: grid; grid-template-columns: repeat(8, minmax(0, 1fr)) }
[role=gridcell] { border: solid var(--_line); border-width: 0 1px 1px 0 }
.square { position: relative; display: block; width: 100%; height: 100%; padding: 0; border: 0; outline: 0;
  background: none; color: #fff; font: inherit; touch-action: manipulation }
.square:focus-visible::after { position: absolute; z-index: 4; inset: -1px; border: 3px solid var(--_accent);
  box-shadow: inset 0 0 0 2px var(--othello-focus-edge, #15181b); content: "" }
.square::before { position: absolute; inset: 29%; border: max(2px, 0.45cqw) solid #d9ffecb3; border-radius: 50%;
  opacity: 0; content: "" }
.legal { cursor: pointer }
.frame:not(.flipping) .legal:not(.scored)::before { opacity: 1; transition: opacity 200ms }
.best::before { inset: 16%; border-style: dashed; border-color: var(--_accent); opacity: 1 }
.lit { background: color-mix(in srgb, var(--_accent) 55%, transparent) }
.disc { position: absolute; z-index: 2; inset: 10%; border-radius: 50%; background-color: var(--_black); box-shadow: 0 1px 3px #0008 }
.disc.white { background-color: var(--_white) }
.disc.empty { visibility: hidden }
.disc.latest::after { position: absolute; inset: 0; scale: 0.18; border-radius: 50%;
  background: var(--othello-last, #f0a732); content: "" }
.step, .mark, .score { position: absolute; z-index: 3; inset: 0; display: grid; place-content: center;
  font-size: 4cqw; font-weight: bold; font-style: normal }
.step { inset: 18%; border-radius: 50%; outline: 2px dashed var(--_accent); outline-offset: 1px;
  background: var(--_black); color: var(--_white) }
.step.white { background: var(--_white); color: var(--_black) }
.white ~ .mark { color: var(--_black) }
.score { inset: 6%; gap: 0.5cqw; border-radius: 1cqw; font-size: 3.4cqw; font-variant-numeric: tabular-nums }
.score small { font-size: max(9px, 2.2cqw); font-weight: normal; opacity: 0.85 }
.score.top { background: var(--_accent); color: #1b1b10 }
@media (hover: hover) {
  .frame:not(.flipping) .legal:not(.scored):hover .disc { visibility: visible; opacity: 0.4 }
  [data-turn=white] .legal:hover .disc { background-color: var(--_white) }
}
@media (prefers-reduced-motion: reduce) { .square::before { transition: none !important } }`;

const SQUARES = [..."12345678"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));
const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;
/** @type {Record<string, Color | undefined>} */
const DISCS = { X: "black", O: "white" };
/** @type {Record<string, [columns: number, rows: number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FIRST_CURSOR = 19;
const FIGURES = [0, 1].map(
  (digits) =>
    new Intl.NumberFormat("en", {
      signDisplay: "exceptZero",
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    }),
);
const DROP = [{ transform: "translateY(-12%) scale(1.25)", opacity: 0, easing: "ease-in" }, { opacity: 1 }];

/** A server that renders a page imports this file too, and has no elements. */
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? class {});

/** Set `state` to draw it. A tap, Enter or Space on any square sends the event `move`, with `detail.square`. */
export class OthelloBoard extends Base {
  static observedAttributes = ["position", "flipped"];

  #frame = part(this.attachShadow({ mode: "open" }), "div", "frame");
  #files = part(this.#frame, "div", "labels", { id: "files", "aria-hidden": "true" });
  #ranks = part(this.#frame, "div", "labels", { id: "ranks", "aria-hidden": "true" });
  #grid = part(this.#frame, "div", "grid", { role: "grid" });
  /** @type {HTMLElement[]} By their place on the screen, from the top left. */
  #cells = [];
  #squares = SQUARES;
  #cursor = FIRST_CURSOR;
  /** @type {Picture} */
  #picture = { position: START };
  /** @type {Animation[]} */
  #animations = [];
  #words = { board: "Board", empty: "empty", black: "black", white: "white", legal: "legal" };

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    if (this.shadowRoot) this.shadowRoot.adoptedStyleSheets = [sheet];
    for (let row = 0; row < 8; row++) {
      const line = part(this.#grid, "div", "row", { role: "row" });
      for (let column = 0; column < 8; column++) this.#addCell(part(line, "div", "cell", { role: "gridcell" }));
    }
    this.#grid.addEventListener("keydown", (event) => this.steer(event));
    this.#draw();
  }

  /** A framework may set these before the element is defined, which hides the setters. */
  connectedCallback() {
    for (const name of ["words", "flipped", "state"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "position") {
      this.state = { position: this.getAttribute("position") ?? START };
      return;
    }
    const [square, hadFocus] = [this.#squares[this.#cursor], this.matches(":focus-within")];
    this.#squares = this.flipped ? [...SQUARES].reverse() : SQUARES;
    this.#cursor = this.#squares.indexOf(square);
    this.show(this.#picture);
    if (hadFocus) this.focus();
  }

  /** What it shows. If a new one is a single move on, its discs flip outward from that move. */
  get state() {
    return this.#picture;
  }

  set state(picture) {
    const isSameBoard = picture?.position === this.#picture.position;
    if (isSameBoard) {
      this.#picture = picture;
      this.#draw();
    } else {
      const next = picture ?? { position: START };
      this.show(next, runBetween(this.#picture.position, String(next.position)));
    }
  }

  /** Whether it is seen from the far side. */
  get flipped() {
    return this.hasAttribute("flipped");
  }

  set flipped(isFlipped) {
    this.toggleAttribute("flipped", Boolean(isFlipped));
  }

  /** What a screen reader says, for another language. */
  get words() {
    return this.#words;
  }

  set words(words) {
    this.#words = { ...this.#words, ...words };
    this.#draw();
  }

  /** Whether discs are still on their way. */
  get isFlipping() {
    return this.#frame.classList.contains("flipping");
  }

  /**
   * The labels change at once, and the discs catch up with them in the order of a match's `events`.
   * @param {Picture} picture
   * @param {readonly Change[]} [events]
   * @returns {number[]} When each disc lands, in milliseconds from now.
   */
  show(picture, events = []) {
    if (!/^[XO-]{64} [XO]$/.test(picture.position)) {
      throw new TypeError("a position is 64 of X, O and -, a space and the side to move");
    }
    this.#picture = picture;
    for (const animation of this.#animations) animation.finish();
    this.#draw();
    return this.#animate(events.filter(({ square }) => square));
  }

  /** Resolves once the discs lie still. */
  async settled() {
    await Promise.allSettled(this.#animations.map((animation) => animation.finished));
  }

  /**
   * Flashes a square, as for a move that is refused.
   * @param {string} square
   */
  flash(square) {
    const frames = ["var(--othello-refused, #ff8a7a)", "transparent"].map((color) => ({
      boxShadow: `inset 0 0 0 4px ${color}`,
    }));
    this.#cellOf(square)?.animate(frames, { duration: this.#timing().flip * 2, easing: "ease-in" });
  }

  /**
   * Moves the cursor if the key is an arrow. A page can pass on keys from outside the board.
   * @param {KeyboardEvent} event
   */
  steer(event) {
    const arrow = ARROWS[event.key];
    if (!arrow || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [column, row] = [this.#cursor & 7, this.#cursor >> 3].map((at, axis) =>
      Math.min(7, Math.max(0, at + arrow[axis])),
    );
    this.#moveCursor(8 * row + column);
    this.#cells[this.#cursor].focus();
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#cells[this.#cursor].focus({ preventScroll: true, ...options });
  }

  blur() {
    this.#cells[this.#cursor].blur();
  }

  /** @param {Element} holder */
  #addCell(holder) {
    const [index, cell] = [this.#cells.length, part(holder, "button", "square", { type: "button" })];
    part(cell, "span", "disc");
    cell.addEventListener("click", () => {
      this.#moveCursor(index);
      this.focus();
      this.dispatchEvent(new CustomEvent("move", { detail: { square: this.#squares[index] }, bubbles: true }));
    });
    this.#cells.push(cell);
  }

  /** @param {number} cursor */
  #moveCursor(cursor) {
    this.#cursor = cursor;
    for (const [index, cell] of this.#cells.entries()) cell.tabIndex = index === cursor ? 0 : -1;
  }

  /** @param {string | undefined} square */
  #cellOf(square) {
    return this.#cells.find((_, index) => this.#squares[index] === square);
  }

  #draw() {
    const { position, playable = [], lastSquare, bestSquare, lit = [], scores = [], marks = {} } = this.#picture;
    const top = Math.max(...scores.map(({ score }) => score));
    for (const note of this.#grid.querySelectorAll(".step, .score, .mark")) note.remove();
    for (const [index, cell] of this.#cells.entries()) {
      const square = this.#squares[index];
      const disc = DISCS[position[SQUARES.indexOf(square)]] ?? "empty";
      const [legal, last, scored] = [
        playable.includes(square),
        square === lastSquare,
        scores.find(({ move }) => move === square),
      ];
      name(cell, "square", { legal, last, best: square === bestSquare, lit: lit.includes(square), scored });
      name(cell.children[0], `disc ${disc}`, { latest: last });
      const score = scored && writeScore(cell, scored, scored.score === top);
      if (marks[square]) part(cell, "span", "mark").textContent = marks[square];
      const label = [square, this.#words[disc], legal && this.#words.legal, score, marks[square]];
      cell.setAttribute("aria-label", label.filter(Boolean).join(", "));
    }
    for (const [axis, labels] of [this.#files, this.#ranks].entries()) {
      labels.replaceChildren();
      for (let index = 0; index < 64; index += 9)
        part(labels, "span", "label").textContent = this.#squares[index][axis];
    }
    this.#grid.setAttribute("aria-label", this.#words.board);
    this.#grid.dataset.turn = DISCS[position[65]];
    this.#moveCursor(this.#cursor);
    this.#number();
  }

  #number() {
    const { position, line = [] } = this.#picture;
    let number = 0;
    for (const [ply, move] of line.entries()) {
      const [cell, isBlack] = [this.#cellOf(move), (ply % 2 === 0) === (position[65] === "X")];
      if (cell) part(cell, "span", isBlack ? "step" : "step white").textContent = String(++number);
    }
  }

  #timing() {
    /** @type {(property: string, usual: number) => number} */
    const milliseconds = (property, usual) => {
      const value = getComputedStyle(this).getPropertyValue(property).trim();
      return value ? Number.parseFloat(value) * (/\ds$/.test(value) ? 1000 : 1) || 0 : usual;
    };
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return {
      step: milliseconds("--othello-flip-step", 45),
      flip: isStill ? 0 : milliseconds("--othello-flip-time", 300),
    };
  }

  /** @param {Change[]} changes */
  #animate(changes) {
    const { step, flip } = changes.length > 0 ? this.#timing() : { step: 0, flip: 0 };
    const started = (flip > 0 ? changes : []).flatMap(({ kind, color, square }, index) => {
      const timing = { delay: index * step, duration: kind === "placed" ? flip / 2 : flip };
      const frames = kind === "placed" ? DROP : flipTo(color);
      return this.#cellOf(square)?.children[0].animate(frames, { ...timing, fill: "backwards" }) ?? [];
    });
    this.#animations = started;
    this.#frame.classList.toggle("flipping", started.length > 0);
    void this.settled().then(() => started === this.#animations && this.#frame.classList.remove("flipping"));
    return changes.map((_, index) => index * step + (index > 0 ? flip * 0.8 : 0));
  }
}

/** @type {(parent: Node, tag: string, names: string, attributes?: Record<string, string>) => HTMLElement} */
function part(parent, tag, names, attributes = {}) {
  const element = document.createElement(tag);
  name(element, names);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  return parent.appendChild(element);
}

/**
 * Gives an element the same names as classes, for the style above, and as parts, for a page's.
 * @type {(element: Element, names: string, states?: Record<string, unknown>) => void}
 */
function name(element, names, states = {}) {
  const all = [names, ...Object.keys(states).filter((state) => states[state])].join(" ");
  for (const attribute of ["class", "part"]) element.setAttribute(attribute, all);
}

/**
 * Returns the same for a screen reader.
 * @type {(cell: Element, score: Score, isTop: boolean) => string}
 */
function writeScore(cell, { score, error }, isTop) {
  const figure = FIGURES[error === 0 || Math.abs(score) >= 9.95 ? 0 : 1];
  const [text, doubt] = [figure.format(score).replace("-", "−"), error ? `±${Math.round(error)}` : ""];
  const note = part(cell, "span", isTop ? "score top" : "score");
  note.textContent = text;
  if (doubt) part(note, "small", "error").textContent = doubt;
  return `${text} ${doubt}`.trim();
}

/**
 * The placed disc and then the flipped ones, nearest first, if one move lies between two positions.
 * @type {(before: string, after: string) => Change[]}
 */
function runBetween(before, after) {
  const changed = [...SQUARES.keys()].filter((at) => before[at] !== after[at]);
  const [placed, ...others] = changed.filter((at) => before[at] === "-");
  const color = DISCS[after[placed]];
  if (!color || others.length > 0 || changed.some((at) => after[at] !== after[placed])) return [];
  /** @type {(at: number) => number} */
  const distance = (at) => Math.max(Math.abs((at & 7) - (placed & 7)), Math.abs((at >> 3) - (placed >> 3)));
  changed.sort((first, second) => distance(first) - distance(second));
  return changed.map((at) => ({ kind: at === placed ? "placed" : "flipped", color, square: SQUARES[at] }));
}

/** @type {(color: Color | undefined) => Keyframe[]} */
function flipTo(color) {
  const [from, to] = color === "black" ? ["var(--_white)", "var(--_black)"] : ["var(--_black)", "var(--_white)"];
  const edgeOn = "translateY(-14%) scale(0.08, 1.14)";
  return [
    { offset: 0, transform: "none", backgroundColor: from, easing: "ease-in" },
    { offset: 0.5, transform: edgeOn, backgroundColor: from },
    { offset: 0.5, transform: edgeOn, backgroundColor: to, easing: "ease-out" },
    { offset: 1, transform: "none", backgroundColor: to },
  ];
}

if (globalThis.customElements && !customElements.get("othello-board"))
  customElements.define("othello-board", OthelloBoard);
