/** @import {Move} from "../../othello-engine/index.js" */

import { utcDay } from "../../othello-engine/index.js";
import { board, revealBoard } from "../shared/board.js";
import { t } from "../shared/language.js";
import { openingName } from "../shared/names.js";
import { Narrator } from "../shared/narrator.js";
import { find, onClick, setAvailable, setText } from "../shared/page.js";
import { ask } from "../shared/question.js";
import { Session } from "../shared/session.js";
import { say } from "../shared/status.js";
import { showClocks } from "./clocks.js";
import { Daily } from "./daily.js";
import { FreePlay, isRated } from "./free-play.js";
import { Hint, hintRefusal } from "./hint.js";
import { listMoves, showResult } from "./result.js";
import { WORDS } from "./words.js";

/** The view of a match against the computer: free play or the daily game. */
export class Play {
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

  constructor() {
    this.#hint = new Hint(() => {
      this.#session.refusal = null;
      this.#render();
    });
    this.#session = new Session(this.#free, { changed: () => this.#changed(), render: () => this.#render() });
    this.#narrator = new Narrator(this.#session, WORDS);
    onClick("#new-game", () => this.#session.startOver(this.#restartName));
    onClick("#play-again", () => this.#session.startOver(this.#restartName));
    onClick("#play-suggested", () => {
      this.#free.chooseSuggested();
      this.#session.startOver(this.#restartName);
    });
    onClick("#resign", () => this.#resign());
  }

  /** The game on the board, for a review. */
  get reviewed() {
    const { ending, outcome } = this.#session.state;
    const [black, white] = [this.#narrator.name("black"), this.#narrator.name("white")];
    const ended =
      ending && ending !== "played_out" ? { ending, loser: outcome?.winner === "black" ? white : black } : undefined;
    return { record: { ...this.#session.match.record(), black, white }, ended };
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
    if (!this.#isDaily) return t("new-game");
    return t(this.#isEarlierDaily ? "todays-game" : "start-over");
  }

  #resign() {
    const resign = () => {
      this.#session.resign();
      revealBoard();
    };
    const detail = t(isRated(this.#session.state) ? "resign-counts" : "resign-final");
    if (this.#session.state.status === "over") resign();
    else ask({ title: t("resign-question"), detail, yes: t("resign") }, resign);
  }

  #changed() {
    const { state } = this.#session;
    this.#hint.clear();
    this.#renderPass();
    this.#renderCards();
    showResult(state, this.#narrator);
    listMoves(state);
    setText("#opening", openingName(state.opening));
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
    setText("#play-again", t(this.#isEarlierDaily ? "todays-game" : "play-again"));
    const isOnDial = [state.black, state.white].some(({ computer }) => typeof computer === "number");
    find("#play-suggested").hidden = !isOnDial;
    if (isOver && isOnDial) setText("#play-suggested", t("next-level", { count: this.#free.suggested }));
  }

  /** The focus goes to the Pass button and back, so that Enter always makes the next move. */
  #renderPass() {
    const button = find("#pass");
    const mustPass = this.#session.state.status === "person_to_pass";
    if (mustPass !== button.hidden) return;
    if (document.activeElement === button) board.focus();
    button.hidden = !mustPass;
    if (mustPass && document.activeElement === board) button.focus();
  }
}
