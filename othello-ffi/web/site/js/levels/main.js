// The five-level game. One view at a time has the board, the status line and the keys.

/** @import {Reviewed} from "./review.js" */
import { utcDay } from "../../othello-engine/index.js";
import { board, onSquare, steerFromAnywhere } from "../shared/board.js";
import { find, onClick, onKeys } from "../shared/page.js";
import { offerPaste } from "../shared/paste.js";
import { Setting } from "../shared/setting.js";
import { onOtherTabs, read, write } from "../shared/storage.js";
import { Play } from "./play.js";
import { PuzzleView } from "./puzzle.js";
import { ReviewView } from "./review.js";

/** By the value that is stored. */
const MODES = ["free", "daily", "puzzle"];
const TICK_MS = 250;

class FiveLevelGame {
  #mode = new Setting("levels.mode", () => this.#openMode());
  #play = new Play();
  #puzzle = new PuzzleView();
  #review = new ReviewView();
  /** @type {Play | PuzzleView | undefined} None during a review, which takes no moves. */
  #view;
  /** @type {Element | null} */
  #focusBeforeReview = null;
  #day = utcDay();

  start() {
    const [takeBack, hint, flip] = [() => this.#view?.takeBack(), () => this.#view?.hint(), () => this.#flip()];
    const pass = () => this.#view?.choose("pass");
    onSquare((square) => this.#view?.choose(square));
    steerFromAnywhere();
    onClick("#take-back", takeBack);
    onClick("#hint", hint);
    onClick("#flip", flip);
    onClick("#pass", pass);
    onClick("#open-review", () => this.#enterReview(this.#play.reviewed));
    onClick("#close-review", () => this.#closeReview());
    offerPaste((record) => this.#enterReview({ record }), { needsMoves: true });
    addEventListener("popstate", () => this.#followHistory());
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
    // Each tab keeps its own mode and review through a reload.
    this.#mode.show(history.state?.mode ?? null);
    history.state?.reviewed ? this.#openReview(history.state.reviewed) : this.#openMode();
  }

  /** Back closes a review, and Forward opens it again. */
  #followHistory() {
    if (history.state?.reviewed) this.#openReview(history.state.reviewed);
    else if (!this.#view) this.#leaveReview();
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

  /** @param {Reviewed} reviewed */
  #enterReview(reviewed) {
    history.pushState({ mode: this.#mode.value, reviewed }, "");
    this.#openReview(reviewed);
  }

  /** @param {Reviewed} reviewed */
  #openReview(reviewed) {
    this.#focusBeforeReview = document.activeElement;
    this.#switchTo("review");
    this.#review.open(reviewed);
  }

  #closeReview() {
    if (this.#view) return;
    this.#leaveReview();
    history.back();
  }

  #leaveReview() {
    this.#openMode();
    if (this.#focusBeforeReview instanceof HTMLElement) this.#focusBeforeReview.focus({ preventScroll: true });
  }

  #flip() {
    this.#turnBoard(!board.flipped);
    write("levels.view", board.flipped ? "flipped" : "normal");
  }

  /** @param {boolean} isTurned */
  #turnBoard(isTurned) {
    board.flipped = isTurned;
    find("#flip").setAttribute("aria-pressed", String(isTurned));
  }
}

new FiveLevelGame().start();
