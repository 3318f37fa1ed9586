// The paper game.

/** @import {Move, Opponent} from "../../othello-engine/index.js" */
/** @import {Vocabulary} from "../shared/narrator.js" */
/** @import {Source} from "../shared/session.js" */
import { Match, TIERS } from "../../othello-engine/index.js";
import { board, onSquare, steerFromAnywhere } from "../shared/board.js";
import { t } from "../shared/language.js";
import { opponentAlias } from "../shared/names.js";
import { Narrator } from "../shared/narrator.js";
import { find, onClick, onKeys, randomSeed, setAvailable, setText } from "../shared/page.js";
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
  color: (color) => t(color === "black" ? "black" : "red"),
  opponent: opponentAlias,
  chooseLegal: t("choose-lit"),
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
  /** @type {Source} */
  #source = {
    saved: new Saved("paper.game", t("saved-game"), (text) => Match.parse(text)),
    create: () => new Match({ white: this.#chosen, seed: randomSeed(), undoWhileThinking: false }),
    keeps: (match) => !isUntouched(match.state()) || match.state().white.computer === this.#chosen,
  };
  /** @type {Session} */
  #session = new Session(this.#source, {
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
    onClick("#start", () => this.#begin());
    onClick("#undo", undo);
    onClick("#pause", pause);
    onClick("#sound", mute);
    onKeys({ u: undo, p: pause, escape: pause, m: mute });
    onOtherTabs(() => {
      this.#opponent.refresh();
      this.#session.catchUp();
      this.#render();
    });
    onSquare((square) => this.#tap(square));
    steerFromAnywhere();
    const wasPaused = history.state?.isPaused;
    this.#session.open();
    if (wasPaused) this.#togglePause();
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
    this.#session.startOver(t("new-game"));
  }

  #undo() {
    this.#session.takeBack(this.#isReplyHeld ? takenBackBeforeReply : undefined);
  }

  /** @param {Move} square */
  #tap(square) {
    if (this.#session.isPaused) {
      this.#togglePause();
    } else if (!this.#isOver) {
      this.#hasBegun = true;
      this.#session.play(square);
    } else {
      const isFresh = Math.abs(Date.now() - this.#lastMoveTime) < RESULT_MS;
      if (!(isFresh || board.isFlipping)) this.#begin();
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
    setText("#start", t(this.#hasBegun ? "new-game" : "start"));
    setText("#pause", t(isPaused ? "resume" : "pause"));
    setAvailable("#undo", state.canTakeBack || this.#isReplyHeld);
    setAvailable("#pause", !this.#isOver);
    find("#sound").setAttribute("aria-pressed", String(!this.#clicks.isMuted));
    document.body.classList.toggle("paused", isPaused);
    // A pause belongs to this tab, and outlasts a reload.
    if (Boolean(history.state?.isPaused) !== isPaused) history.replaceState({ isPaused }, "");

    const next = this.#chosen;
    const nextGame = next ? t("next-against", { name: WORDS.opponent(next) }) : t("next-two-players");
    const unscored = state.person ? "" : t("not-scored");
    setText("#next-game", next === state.white.computer ? unscored : nextGame);
    this.#renderTicket();
  }

  #announcement() {
    const { refusal, isPaused, state } = this.#session;
    if (refusal) return undefined;
    if (isPaused) return t("paused-status");
    if (this.#hasBegun) return undefined;
    return t(state.person ? "you-are-black" : "black-first");
  }

  #renderTicket() {
    const { state, isPaused, refusal } = this.#session;
    const isShown = (isPaused || this.#isOver) && !refusal;
    find("#ticket").hidden = !isShown;
    document.body.classList.toggle("ticketed", isShown);
    setText("#ticket-title", this.#isOver ? this.#narrator.headline() : t("paused"));
    const points = state.person ? ` · ${t("points", { count: state.score })}` : "";
    setText("#ticket-detail", this.#isOver ? this.#narrator.tally() + points : "");
    setText("#ticket-hint", t(this.#isOver ? "tap-to-play-again" : "tap-to-carry-on"));
  }
}

new PaperGame().start();
