// The paper game.

/** @import {Move, Opponent} from "../../othello-engine/index.js" */
/** @import {Vocabulary} from "../shared/narrator.js" */
/** @import {Source} from "../shared/session.js" */
import { Match, opponentInfo, TIERS } from "../../othello-engine/index.js";
import { Board } from "../shared/board.js";
import { Narrator } from "../shared/narrator.js";
import { find, onClick, onKeys, onSingleClick, randomSeed, setAvailable, setText } from "../shared/page.js";
import { COLORS } from "../shared/players.js";
import { isUntouched, Session } from "../shared/session.js";
import { Setting } from "../shared/setting.js";
import { say } from "../shared/status.js";
import { onOtherTabs, Saved } from "../shared/storage.js";
import { Clicks } from "./clicks.js";

/** A tap this soon after the end was meant for the game, and must not clear its result. */
const RESULT_MS = 1500;

/** @type {Vocabulary} */
const WORDS = {
  color: (color) => (color === "black" ? "Black" : "Red"),
  opponent: (opponent) => opponentInfo(opponent).alias ?? opponentInfo(opponent).name,
  legalSquare: "a lit square",
};

/**
 * The match refuses undo on the computer's turn, but here the computer is not thinking. A copy that allows it does
 * the undoing.
 * @param {Match} match
 */
function takenBackBeforeReply(match) {
  const { white, seed, passes, undoWhileThinking, transcript } = match.state();
  const options = { white: white.computer, seed, passes };
  const lenient = new Match({ ...options, game: transcript });
  lenient.takeBack();
  return new Match({ ...options, undoWhileThinking, game: lenient.state().transcript });
}

class PaperGame {
  #clicks = new Clicks();
  #opponent = new Setting("paper.opponent", () => {
    this.#session.renew();
    this.#render();
  });
  #board = new Board((square, event) => this.#tap(square, event));
  /** @type {Source} */
  #source = {
    saved: new Saved("paper.game", "game", (text) => Match.parse(text)),
    create: () => new Match({ white: this.#chosen, seed: randomSeed(), undoWhileThinking: false }),
    keeps: (match) => !isUntouched(match.state()) || match.state().white.computer === this.#chosen,
  };
  /** @type {Session} */
  #session = new Session(this.#board, this.#source, {
    changed: (landings) => {
      this.#hasBegun ||= this.#session.state.moveCount > 0;
      if (landings.length > 0) this.#lastMoveTime = Date.now();
      this.#clicks.play(landings);
    },
    render: () => this.#render(),
  });
  #narrator = new Narrator(this.#session, WORDS);
  #hasBegun = false;
  #lastMoveTime = 0;

  start() {
    const [undo, pause, mute] = [() => this.#undo(), () => this.#togglePause(), () => this.#toggleSound()];
    onSingleClick("#start", () => this.#begin());
    onClick("#undo", undo);
    onClick("#pause", pause);
    onClick("#sound", mute);
    onKeys({ u: undo, p: pause, escape: pause, m: mute });
    onOtherTabs(() => {
      this.#opponent.refresh();
      this.#session.catchUp();
      this.#render();
    });
    this.#session.open();
  }

  /** @returns {Opponent | null} Null for two players. */
  get #chosen() {
    return TIERS[Number(this.#opponent.value) - 1] ?? null;
  }

  get #isOver() {
    return this.#session.state.status === "over";
  }

  /** It is the computer's turn, but a pause or the network keeps it from thinking. */
  get #isReplyHeld() {
    const { state, isPaused, reply } = this.#session;
    return state.status === "computer_to_move" && (isPaused || reply.isHeldUp);
  }

  #begin() {
    this.#hasBegun = true;
    this.#session.startOver("New game");
  }

  #undo() {
    this.#session.takeBack(this.#isReplyHeld ? takenBackBeforeReply : undefined);
  }

  /**
   * @param {Move} square
   * @param {MouseEvent} event
   */
  #tap(square, event) {
    if (this.#session.isPaused) {
      this.#togglePause();
    } else if (!this.#isOver) {
      this.#hasBegun = true;
      this.#session.play(square);
    } else {
      const isFresh = Math.abs(Date.now() - this.#lastMoveTime) < RESULT_MS;
      if (!(isFresh || event.detail > 1 || document.body.classList.contains("flipping"))) this.#begin();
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

  #render() {
    const { state, isPaused } = this.#session;
    const message = this.#announcement();
    say(message ? { message } : this.#narrator.status());
    this.#narrator.showPlayers();
    for (const color of COLORS) setText(`#${color} .safe`, state[color].safeDiscs);
    setText("#moves", state.moveCount);
    setText("#score", state.score);
    setText("#start", this.#hasBegun ? "New game" : "Start");
    setText("#pause", isPaused ? "Resume" : "Pause");
    setAvailable("#undo", state.canTakeBack || this.#isReplyHeld);
    setAvailable("#pause", !this.#isOver);
    find("#sound").setAttribute("aria-pressed", String(!this.#clicks.isMuted));
    document.body.classList.toggle("paused", isPaused);

    const next = this.#chosen;
    const nextName = next ? `against ${WORDS.opponent(next)}` : "for two players";
    const unscored = state.person ? "" : "Two-player games are not scored.";
    setText("#next-game", next === state.white.computer ? unscored : `The next game will be ${nextName}.`);
    this.#renderTicket();
  }

  #announcement() {
    const { refusal, isPaused, state } = this.#session;
    if (refusal) return undefined;
    if (isPaused) return "Paused. Tap the board or press P to carry on.";
    if (this.#hasBegun) return undefined;
    return `${state.person ? "You are Black." : "Black goes first."} Tap a lit square, or press Start.`;
  }

  #renderTicket() {
    const { state, isPaused, refusal } = this.#session;
    const isShown = (isPaused || this.#isOver) && !refusal;
    find("#ticket").hidden = !isShown;
    document.body.classList.toggle("ticketed", isShown);
    setText("#ticket-title", this.#isOver ? this.#narrator.headline() : "Paused");
    const points = state.person ? ` · ${state.score} points` : "";
    setText("#ticket-detail", this.#isOver ? this.#narrator.tally() + points : "");
    setText("#ticket-hint", `Tap the board to ${this.#isOver ? "play again" : "carry on"}`);
  }
}

new PaperGame().start();
