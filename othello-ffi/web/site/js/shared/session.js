/** @import {Event as MatchEvent, Match, MatchState, Move} from "../../othello-engine/index.js" */
/** @import {Saved} from "./storage.js" */

import { chooseMove, needsWeights, OthelloError } from "../../othello-engine/index.js";
import { board, moveSeen, revealBoard } from "./board.js";
import { Job, prepareWeights } from "./job.js";
import { t } from "./language.js";
import { ask, withdrawQuestion } from "./question.js";
import { read, write } from "./storage.js";

/**
 * Where one kind of match comes from, and where it is kept.
 * @typedef {object} Source
 * @property {Saved<Match>} saved
 * @property {() => Match} create
 * @property {(match: Match) => boolean} keeps Whether the match stays on the board, or gives way to a new one.
 * @property {(match: Match) => string} [warning] What is lost with the match, if that is more than its moves.
 * @property {(state: MatchState) => void} [note] Hears of each change that is made in this tab.
 */

/**
 * @typedef {object} Listener
 * @property {(landings: number[]) => void} changed The match is different, and its discs land at these times.
 * @property {() => void} render Something that the page shows is different.
 */

/** @type {(state: MatchState) => boolean} */
export const hasPlayed = ({ moveCount, dealtMoves, person }) => moveCount > dealtMoves + (person === "white" ? 1 : 0);

/**
 * Whether there is neither a move of the player's nor a result to lose.
 * @type {(state: MatchState) => boolean}
 */
export const isUntouched = (state) => !hasPlayed(state) && state.status !== "over";

/** Of several windows, only the one that was used last runs the clocks. */
const TIMEKEEPER = "timekeeper";
const THIS_WINDOW = String(Math.random());

/** Runs a match: passes on the player's moves, fetches the computer's, and keeps the board and the save in step. */
export class Session {
  #source;
  #listener;
  #isOpen = false;
  #wasClockRunning = false;

  reply = new Job(() => {
    this.tick();
    this.#listener.render();
  });
  /** @type {MatchEvent[]} All that has happened from a person's last move on. */
  story = [];
  /** @type {OthelloError | null} Why the last thing tried was refused. */
  refusal = null;
  wasTakenBack = false;
  isPaused = false;
  /** Another tab is playing this match, so this one neither thinks nor runs the clocks until it gets the focus. */
  isFollowing = false;

  /**
   * Nothing is drawn or thought about before `open`.
   * @param {Source} source
   * @param {Listener} listener
   */
  constructor(source, listener) {
    this.#source = source;
    this.#listener = listener;
    this.match = source.create();
    this.state = this.match.state();
    addEventListener("blur", () => this.#saveClocks());
    addEventListener("focus", () => {
      this.#keepTime();
      if (!this.isFollowing) return;
      this.isFollowing = false;
      this.#think();
    });
    document.addEventListener("visibilitychange", () => this.#saveClocks());
    addEventListener("pagehide", () => this.#saveClocks());
  }

  /** Takes up the saved match. */
  open(source = this.#source) {
    this.close();
    this.#isOpen = true;
    this.#source = source;
    this.isFollowing = false;
    this.#replace(this.#load());
    if (document.hasFocus()) this.#keepTime();
    this.#show([]);
  }

  /** Leaves the board to something else. */
  close() {
    this.#saveClocks();
    this.#isOpen = false;
    this.reply.cancel();
  }

  /** Takes up what another tab has saved, and says whether there was anything. */
  catchUp() {
    if (!this.#isOpen || !this.#source.saved.isStale) return false;
    this.isFollowing = !document.hasFocus();
    this.#replace(this.#load());
    this.#show([]);
    return true;
  }

  /** Starts a new match if the source no longer keeps this one, as after a change of opponent. */
  renew() {
    this.catchUp();
    if (this.#isOpen && !this.#source.keeps(this.match)) this.#start();
  }

  /**
   * Starts a new match. It asks first if that would end one in play.
   * @param {string} name What the player pressed, such as "New game".
   * @param {() => void} [then]
   */
  startOver(name, then) {
    const start = () => {
      this.#start();
      revealBoard();
      then?.();
    };
    this.catchUp();
    if (!hasPlayed(this.state) || this.state.status === "over") start();
    else ask({ title: t("abandon"), detail: this.#source.warning?.(this.match) ?? t("moves-lost"), yes: name }, start);
  }

  /** @param {Move} move */
  play(move) {
    this.#change(() => {
      this.story = this.match.play(move);
      return this.story;
    });
    if (this.refusal) board.flash(move);
  }

  /** @param {(match: Match) => Match} [undo] Gives the match as it is afterwards. */
  takeBack(undo = takenBack) {
    this.#change(() => {
      this.#replace(undo(this.match));
      this.wasTakenBack = true;
      return [];
    });
    this.renew();
  }

  resign() {
    this.#change(() => {
      const events = this.match.resign(this.state.person ?? this.state.turn);
      this.story = [];
      return events;
    });
  }

  /**
   * A pause ends the thinking. It starts over afterwards, and finds the same move.
   * @param {boolean} isPaused
   */
  setPaused(isPaused) {
    this.isPaused = isPaused;
    this.#think();
  }

  /**
   * Brings the clocks up to now, and says whether that ended the game. They wait for the player's first move, and
   * nobody pays for time out of sight or on the network.
   */
  tick() {
    if (!this.#isOpen || !this.state.clock) return false;
    const now = performance.now();
    const isElsewhere = this.isFollowing || (read(TIMEKEEPER) ?? THIS_WINDOW) !== THIS_WINDOW;
    if (!this.#wasClockRunning || isElsewhere || this.#source.saved.isStale) this.match.resume(now);
    const events = this.match.tick(now);
    this.state = this.match.state();
    const isHeld = this.state.status === "over" || (this.state.status === "computer_to_move" && !this.reply.isWorking);
    this.#wasClockRunning = hasPlayed(this.state) && !(isHeld || document.hidden || isElsewhere);
    if (events.length === 0) return false;
    this.story = [];
    this.#commit(events);
    return true;
  }

  #keepTime() {
    if (this.match.state().clock) write(TIMEKEEPER, THIS_WINDOW);
  }

  #saveClocks() {
    const hasRun = this.#isOpen && this.#wasClockRunning;
    this.tick();
    if (hasRun && !this.#source.saved.isStale) this.#source.saved.save(this.match.toString());
  }

  #load() {
    const saved = this.#source.saved.load();
    return saved && this.#source.keeps(saved) ? saved : this.#source.create();
  }

  #start() {
    this.#replace(this.#source.create());
    this.#commit([]);
  }

  /** @param {Match} match */
  #replace(match) {
    withdrawQuestion();
    this.match = match;
    this.story = [];
    this.wasTakenBack = false;
    this.isPaused = false;
    this.#wasClockRunning = false;
    const { black, white, status } = match.state();
    const isHeavy = [black, white].some(({ computer }) => computer && needsWeights(computer));
    if (isHeavy && status !== "over") prepareWeights();
  }

  /**
   * What was meant for a position that another tab or the clock has since changed is dropped.
   * @param {() => MatchEvent[]} action
   */
  #change(action) {
    if (this.catchUp() || this.tick()) return;
    const { wasTakenBack } = this;
    try {
      this.wasTakenBack = false;
      this.#commit(action());
    } catch (error) {
      if (!(error instanceof OthelloError)) throw error;
      this.wasTakenBack = wasTakenBack;
      this.refusal = error;
      this.#listener.render();
    }
  }

  /** @param {MatchEvent[]} events */
  #commit(events) {
    this.isFollowing = false;
    this.#keepTime();
    this.#source.note?.(this.match.state());
    this.#source.saved.save(this.match.toString());
    this.#show(events);
  }

  /** @param {MatchEvent[]} events */
  #show(events) {
    this.state = this.match.state();
    if (this.state.status === "over") withdrawQuestion();
    this.#listener.changed(board.show(this.state, events));
    this.#think();
  }

  /** Drops any answer still to come, and asks afresh if it is the computer's turn. */
  #think() {
    if (!this.#isOpen) return;
    this.reply.cancel();
    this.refusal = null;
    const request = this.isPaused || this.isFollowing ? null : this.match.request();
    if (request) {
      const { position, opponent, seed } = request;
      this.reply.run(
        { weights: needsWeights(opponent), notBefore: moveSeen() },
        (control) => chooseMove(position, opponent, { seed, ...control }),
        (move) =>
          this.#change(() => {
            const events = this.match.accept(request, move);
            this.story = [...this.story, ...events];
            return events;
          }),
      );
    }
    this.tick();
    this.#listener.render();
  }
}

/** @param {Match} match */
function takenBack(match) {
  match.takeBack();
  return match;
}
