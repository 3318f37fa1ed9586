/** @import {Match, MatchEvent, MatchState} from "../engine/match.js" */
/** @import {Board} from "./board.js" */
/** @import {Computer} from "./computer.js" */
import { EngineError } from "../engine/library.js";
import { STATUS } from "../engine/numbers.js";
import { duration } from "./page.js";

const LONG_SEARCH_MS = 1000;

/**
 * @typedef {object} Listener
 * @property {(landings: number[]) => void} changed The match is different, and its discs land at these times.
 * @property {() => void} render Something that the page shows is different.
 */

/** Runs a match: passes on the player's moves, fetches the computer's, and keeps the board in step. */
export class Session {
  #board;
  #computer;
  #listener;
  #thinking = new AbortController();

  /** @type {MatchEvent[]} All that has happened from a person's last move on. */
  story = [];
  /** @type {EngineError | null} Why the last thing tried was refused. */
  refusal = null;
  /** @type {"downloading" | "searching" | "failed" | null} Why the computer's move has not come yet. */
  delay = null;
  wasTakenBack = false;
  isPaused = false;

  /**
   * Nothing is drawn or thought about before `start`.
   * @param {Board} board
   * @param {Computer} computer
   * @param {Match} match
   * @param {Listener} listener
   */
  constructor(board, computer, match, listener) {
    this.#board = board;
    this.#computer = computer;
    this.#listener = listener;
    this.match = match;
    /** @type {MatchState} */
    this.state = match.state();
  }

  /** @param {Match} [match] Takes the place of the present one, which is freed. */
  start(match = this.match) {
    if (match !== this.match) this.match.free();
    this.match = match;
    this.story = [];
    this.isPaused = false;
    for (const player of match.state().players) this.#computer.prepare(player);
    this.#update([]);
  }

  /** @param {number} move */
  play(move) {
    const isPlayed = this.#attempt(() => {
      this.story = this.match.play(move);
      this.#update(this.story);
    });
    if (!isPlayed) this.#board.showRefusal(move);
  }

  takeBack() {
    this.#attempt(() => {
      this.match.takeBack();
      this.story = [];
      this.isPaused = false;
      this.#update([], true);
    });
  }

  /**
   * A pause ends the thinking. It starts over afterwards, and finds the same move.
   * @param {boolean} isPaused
   */
  setPaused(isPaused) {
    this.isPaused = isPaused;
    this.rethink();
  }

  /** Drops any answer still to come, and asks afresh if it is the computer's turn. */
  rethink() {
    this.#thinking.abort();
    this.#thinking = new AbortController();
    this.delay = null;
    this.refusal = null;
    if (this.state.status === STATUS.COMPUTER_TO_MOVE && !this.isPaused) void this.#reply(this.#thinking.signal);
    this.#listener.render();
  }

  /** @param {() => void} action */
  #attempt(action) {
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      this.refusal = error;
      this.#listener.render();
      return false;
    }
  }

  /** @param {MatchEvent[]} events */
  #update(events, wasTakenBack = false) {
    this.state = this.match.state();
    this.wasTakenBack = wasTakenBack;
    this.#listener.changed(this.#board.show(this.state, events));
    this.rethink();
  }

  /** @param {AbortSignal} signal */
  async #reply(signal) {
    const request = this.match.request();
    /** @type {(delay: Session["delay"]) => void} */
    const report = (delay) => {
      if (signal.aborted) return;
      this.delay = delay;
      this.#listener.render();
    };
    const timer = setInterval(
      () => report(this.#computer.isReady(request.tier) ? "searching" : "downloading"),
      LONG_SEARCH_MS,
    );
    // Even an instant reply waits until the last move has been seen.
    const seen = this.#board.settled().then(() => new Promise((done) => setTimeout(done, duration("--reply-pause"))));
    const move = await this.#computer.answer(request, signal).catch(() => null);
    clearInterval(timer);
    if (move === null) return report("failed");
    await seen;
    if (signal.aborted) return;
    const events = this.match.accept(request, move);
    this.story = [...this.story, ...events];
    this.#update(events);
  }
}
