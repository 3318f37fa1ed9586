// The paper game.

import { Match } from "../engine/match.js";
import { BLACK, NONE, PASSES, PERSON, STATUS, WHITE } from "../engine/numbers.js";
import { Board } from "../shared/board.js";
import { Computer } from "../shared/computer.js";
import { Narrator } from "../shared/narrator.js";
import { find, launch, onClick, onKeys, randomSeed, setAvailable, setText } from "../shared/page.js";
import { Session } from "../shared/session.js";
import { Choice, Store } from "../shared/storage.js";
import { Clicks } from "./clicks.js";

const SAVED_GAME = "paper.game";

class PaperGame {
  #store = new Store();
  #clicks = new Clicks(this.#store);
  #opponent = new Choice(this.#store, "paper.opponent", () => this.#changeOpponent());
  #library;
  #board;
  #session;
  #narrator;
  #hasBegun;

  /** @param {Computer} computer */
  constructor(computer) {
    this.#library = computer.library;
    this.#board = new Board(this.#library, (square) => this.#tap(square));
    const saved = this.#store.load(SAVED_GAME, "game", (text) => Match.parse(this.#library, text));
    this.#session = new Session(this.#board, computer, saved ?? this.#newMatch(), {
      changed: (landings) => {
        this.#store.write(SAVED_GAME, this.#session.match.format());
        this.#clicks.play(landings);
      },
      render: () => this.#render(),
    });
    this.#hasBegun = this.#session.state.moveCount > 0;
    this.#narrator = new Narrator(this.#session, this.#board, {
      colors: ["Black", "Red"],
      tier: (tier) => this.#tierName(tier),
      legalSquare: "a lit square",
    });
  }

  start() {
    const [undo, pause, mute] = [() => this.#session.takeBack(), () => this.#togglePause(), () => this.#toggleSound()];
    onClick("#start", () => this.#begin());
    onClick("#undo", undo);
    onClick("#pause", pause);
    onClick("#sound", mute);
    onClick("#retry", () => {
      this.#board.focus();
      this.#session.rethink();
    });
    onKeys({ u: undo, p: pause, escape: pause, m: mute });
    this.#session.start();
  }

  /** @param {number} tier */
  #tierName(tier) {
    return this.#library.text("tier_format_alias", tier) || this.#library.text("tier_format", tier);
  }

  #newMatch() {
    return Match.create(this.#library, {
      black: PERSON,
      white: this.#opponent.value,
      passes: PASSES.AUTOMATIC,
      seed: randomSeed(),
      undoWhileThinking: false,
    });
  }

  get #isOver() {
    return this.#session.state.status === STATUS.OVER;
  }

  #begin() {
    this.#hasBegun = true;
    this.#session.start(this.#newMatch());
    this.#board.reveal();
  }

  /** @param {number} square */
  #tap(square) {
    if (this.#session.isPaused) {
      this.#togglePause();
    } else if (!this.#isOver) {
      this.#hasBegun = true;
      this.#session.play(square);
    } else if (!document.body.classList.contains("flipping")) {
      // A tap during the last flips would clear the result before it is seen.
      this.#begin();
    }
  }

  #togglePause() {
    if (this.#isOver) return;
    this.#clicks.play([]);
    this.#session.setPaused(!this.#session.isPaused);
  }

  #toggleSound() {
    this.#clicks.toggle();
    this.#render();
  }

  #changeOpponent() {
    if (this.#session.state.moveCount === 0) this.#session.start(this.#newMatch());
    else this.#render();
  }

  #render() {
    const { state, isPaused } = this.#session;
    this.#narrator.render(this.#announcement());
    setText("#black .safe", state.safeDiscs[BLACK]);
    setText("#white .safe", state.safeDiscs[WHITE]);
    setText("#moves", state.moveCount);
    setText("#score", state.score);
    setText("#start", this.#hasBegun ? "New game" : "Start");
    setText("#pause", isPaused ? "Resume" : "Pause");
    setAvailable("#undo", state.canTakeBack);
    setAvailable("#pause", !this.#isOver);
    find("#sound").setAttribute("aria-pressed", String(!this.#clicks.isMuted));
    document.body.classList.toggle("paused", isPaused);

    const next = this.#opponent.value;
    const nextName = next === PERSON ? "for two players" : `against ${this.#tierName(next)}`;
    const unscored = state.person === NONE ? "Two-player games are not scored." : "";
    setText("#next-game", next === state.players[WHITE] ? unscored : `The next game will be ${nextName}.`);
    this.#renderTicket();
  }

  #announcement() {
    if (this.#session.isPaused) return "Paused. Tap the board or press P to carry on.";
    if (this.#hasBegun || this.#session.refusal) return undefined;
    const sides = this.#session.state.person === NONE ? "Black goes first." : "You are Black.";
    return `${sides} Tap a lit square, or press Start.`;
  }

  #renderTicket() {
    const { state, isPaused } = this.#session;
    find("#ticket").hidden = !isPaused && !this.#isOver;
    setText("#ticket-title", this.#isOver ? this.#narrator.headline() : "Paused");
    const points = state.person === NONE ? "" : ` · ${state.score} points`;
    setText("#ticket-detail", this.#isOver ? this.#narrator.tally() + points : "");
    setText("#ticket-hint", `Tap the board to ${this.#isOver ? "play again" : "carry on"}`);
  }
}

await launch(async () => new PaperGame(await Computer.start()).start());
