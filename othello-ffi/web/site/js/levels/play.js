/** @import {Move} from "../../othello-engine/index.js" */
/** @import {Board} from "../shared/board.js" */
import { utcDay } from "../../othello-engine/index.js";
import { Narrator } from "../shared/narrator.js";
import { find, onClick, onSingleClick, setAvailable, setText } from "../shared/page.js";
import { ask } from "../shared/question.js";
import { Session } from "../shared/session.js";
import { say } from "../shared/status.js";
import { showClocks } from "./clocks.js";
import { Daily } from "./daily.js";
import { FreePlay } from "./free-play.js";
import { Hint, hintRefusal } from "./hint.js";
import { listMoves, showResult } from "./result.js";
import { WORDS } from "./words.js";

/** The view of a match against the computer: free play or the daily game. */
export class Play {
  #board;
  #daily = new Daily();
  #free = new FreePlay(() => {
    this.#session.renew();
    this.#renderCards();
  });
  /** @type {Session} */
  #session;
  #narrator;
  #hint;
  #isDaily = false;
  #day = utcDay();

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#hint = new Hint(board, () => {
      this.#session.refusal = null;
      this.#render();
    });
    this.#session = new Session(board, this.#free, { changed: () => this.#changed(), render: () => this.#render() });
    this.#narrator = new Narrator(this.#session, WORDS);
    onSingleClick("#new-game", () => this.#session.startOver(this.#restartName));
    onSingleClick("#play-again", () => this.#session.startOver(this.#restartName));
    onSingleClick("#play-suggested", () => {
      this.#free.chooseSuggested();
      this.#session.startOver(this.#restartName);
    });
    onClick("#resign", () => this.#resign());
  }

  /** The game on the board, for a review. */
  get record() {
    return {
      ...this.#session.match.record(),
      black: this.#narrator.name("black"),
      white: this.#narrator.name("white"),
    };
  }

  /** @param {boolean} isDaily */
  open(isDaily) {
    this.#isDaily = isDaily;
    this.#free.refresh();
    this.#session.open(isDaily ? this.#daily : this.#free);
  }

  close() {
    this.#session.close();
    this.#hint.clear();
    showClocks(null);
    for (const part of ["#result", "#pass"]) find(part).hidden = true;
    setText("#opening", "");
  }

  /** @param {Move} move */
  choose(move) {
    this.#session.play(move);
  }

  takeBack() {
    this.#session.takeBack();
  }

  hint() {
    this.#hint.ask(this.#session.state);
  }

  catchUp() {
    this.#free.refresh();
    if (!this.#session.catchUp()) this.#renderCards();
  }

  /** Keeps up with the clocks and the calendar. */
  tick() {
    this.#session.tick();
    showClocks(this.#session.state);
    if (this.#isDaily && this.#session.state.daily !== utcDay()) this.#session.renew();
    if (this.#day !== utcDay()) this.#renderCards();
  }

  /** Shows the streak while another view has the board. */
  showStreak() {
    this.#daily.render(this.#daily.saved.load());
  }

  get #isEarlierDaily() {
    return this.#isDaily && this.#session.state.daily !== utcDay();
  }

  get #restartName() {
    if (!this.#isDaily) return "New game";
    return this.#isEarlierDaily ? "Today's game" : "Start over";
  }

  #resign() {
    const resign = () => {
      this.#session.resign();
      this.#board.reveal();
    };
    if (this.#session.state.status === "over") resign();
    else
      ask(
        { title: "Resign this game?", detail: "It counts as a loss, and cannot be taken back.", yes: "Resign" },
        resign,
      );
  }

  #changed() {
    const { state } = this.#session;
    this.#hint.clear();
    this.#renderPass();
    this.#renderCards();
    showResult(state, this.#narrator);
    listMoves(state);
    setText("#opening", state.opening ?? "");
    setAvailable("#take-back", state.canTakeBack);
    setAvailable("#hint", !hintRefusal(state));
    setAvailable("#resign", state.status !== "over");
  }

  #render() {
    const { refusal, state } = this.#session;
    // A refused hint must not hide the way to get a stuck reply.
    const hint = refusal || this.#session.reply.isHeldUp ? undefined : this.#hint.status;
    say(hint ?? this.#narrator.status());
    this.#narrator.showPlayers();
    showClocks(state);
  }

  #renderCards() {
    const { state, match } = this.#session;
    const isOver = state.status === "over";
    this.#day = utcDay();
    if (this.#isDaily) {
      this.#daily.render(match);
      setText("#extras", "");
    } else {
      this.showStreak();
      this.#free.render(state);
    }
    setText("#new-game", this.#restartName);
    // A bright button must not invite the player to abandon a daily game.
    find("#new-game").classList.toggle("primary", !this.#isDaily || (isOver && this.#isEarlierDaily));
    setText("#play-again", this.#isEarlierDaily ? "Today's game" : "Play again");
    const isOnDial = [state.black, state.white].some(({ computer }) => typeof computer === "number");
    find("#play-suggested").hidden = !isOnDial;
    if (isOver && isOnDial) setText("#play-suggested", `Next: level ${this.#free.suggested}`);
  }

  /** The focus goes to the Pass button and back, so that Enter always makes the next move. */
  #renderPass() {
    const button = find("#pass");
    const mustPass = this.#session.state.status === "person_to_pass";
    if (mustPass !== button.hidden) return;
    if (document.activeElement === button) this.#board.focus();
    button.hidden = !mustPass;
    if (mustPass && this.#board.hasFocus) button.focus();
  }
}
