// The five-level game. One view at a time has the board, the status line and the keys.

/** @import {GameRecord} from "../../othello-engine/index.js" */
import { utcDay } from "../../othello-engine/index.js";
import { Board } from "../shared/board.js";
import { find, onClick, onKeys } from "../shared/page.js";
import { Setting } from "../shared/setting.js";
import { onOtherTabs, read, write } from "../shared/storage.js";
import { offerPaste } from "./paste.js";
import { Play } from "./play.js";
import { PuzzleView } from "./puzzle.js";
import { ReviewView } from "./review.js";

/** By the value that is stored. */
const MODES = ["free", "daily", "puzzle"];
const TICK_MS = 250;

class FiveLevelGame {
  #board = new Board((square) => this.#view?.choose(square));
  #mode = new Setting("levels.mode", () => this.#openMode());
  #play = new Play(this.#board);
  #puzzle = new PuzzleView(this.#board);
  #review = new ReviewView(this.#board);
  /** @type {Play | PuzzleView | undefined} None during a review, which takes no moves. */
  #view;
  /** @type {Element | null} */
  #focusBeforeReview = null;
  #day = utcDay();

  start() {
    const [takeBack, hint, flip] = [() => this.#view?.takeBack(), () => this.#view?.hint(), () => this.#flip()];
    const pass = () => this.#view?.choose("pass");
    onClick("#take-back", takeBack);
    onClick("#hint", hint);
    onClick("#flip", flip);
    onClick("#pass", pass);
    onClick("#open-review", () => this.#openReview(this.#play.record));
    onClick("#close-review", () => this.#closeReview());
    offerPaste((record) => this.#openReview(record));
    onKeys({ u: takeBack, h: hint, f: flip, p: pass, escape: () => this.#closeReview() });
    onOtherTabs(() => {
      this.#view?.catchUp();
      this.#showStreak();
    });
    setInterval(() => {
      this.#view?.tick();
      if (this.#day !== utcDay()) this.#showStreak();
    }, TICK_MS);
    this.#turnBoard(read("levels.view") === "flipped");
    // Each tab keeps its own mode through a reload.
    this.#mode.show(history.state?.mode ?? null);
    this.#openMode();
  }

  /** A match shows the streak by itself. */
  #showStreak() {
    this.#day = utcDay();
    if (this.#view === this.#puzzle) this.#play.showStreak();
  }

  /** @param {string} name */
  #switchTo(name) {
    this.#view?.close();
    this.#view = undefined;
    this.#review.close();
    document.body.dataset.view = name;
    for (const part of document.querySelectorAll("[data-views]")) {
      part.toggleAttribute("hidden", !part.getAttribute("data-views")?.split(" ").includes(name));
    }
  }

  #openMode() {
    const mode = MODES[Number(this.#mode.value)];
    history.replaceState({ mode: this.#mode.value }, "");
    this.#switchTo(mode);
    this.#view = mode === "puzzle" ? this.#puzzle : this.#play;
    this.#view.open(mode === "daily");
    this.#showStreak();
  }

  /** @param {GameRecord} record */
  #openReview(record) {
    this.#focusBeforeReview = document.activeElement;
    this.#switchTo("review");
    this.#review.open(record);
  }

  #closeReview() {
    if (this.#view) return;
    this.#openMode();
    if (this.#focusBeforeReview instanceof HTMLElement) this.#focusBeforeReview.focus({ preventScroll: true });
  }

  #flip() {
    this.#turnBoard(!this.#board.isTurned);
    write("levels.view", this.#board.isTurned ? "flipped" : "normal");
  }

  /** @param {boolean} isTurned */
  #turnBoard(isTurned) {
    this.#board.turn(isTurned);
    find("#flip").setAttribute("aria-pressed", String(isTurned));
  }
}

new FiveLevelGame().start();
