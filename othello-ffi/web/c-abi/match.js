/** @import {Library} from "./library.js" */
/** @import {Day, Fields, MoveRequest} from "./structs.js" */
import { PASSES } from "./numbers.js";
import { pack, packDay, packOptions, packRequest, readDay, readPosition, readRequest } from "./structs.js";

/** @typedef {{kind: number, color: number, square: number, run: number, distance: number}} MatchEvent */
/** @typedef {{black: number, white: number, passes: number, seed: bigint, undoWhileThinking: boolean}} MatchOptions */
/** @typedef {ReturnType<typeof readState>} MatchState */

/** @type {(fields: Fields) => MatchEvent[]} */
function readEvents(fields) {
  return Array.from({ length: fields.int() }, () => ({
    kind: fields.int(),
    color: fields.int(),
    square: fields.int(),
    run: fields.int(),
    distance: fields.int(),
  }));
}

/** @param {Fields} fields */
function readState(fields) {
  return {
    position: readPosition(fields),
    playable: fields.uint64(),
    seed: fields.uint64(),
    status: fields.int(),
    players: [fields.int(), fields.int()],
    discs: [fields.int(), fields.int()],
    safeDiscs: [fields.int(), fields.int()],
    moveCount: fields.int(),
    lastSquare: fields.int(),
    person: fields.int(),
    verdict: fields.int(),
    score: fields.int(),
    passes: fields.int(),
    daily: readDay(fields),
    canUndo: fields.bool(),
    canRedo: fields.bool(),
    canTakeBack: fields.bool(),
  };
}

/** An `othello_match`. A refusal throws an `EngineError` and changes nothing. */
export class Match {
  #library;

  /**
   * @param {Library} library
   * @param {Fields} made The output of the function that made the match.
   */
  constructor(library, made) {
    this.#library = library;
    this.handle = made.int();
  }

  /**
   * @param {Library} library
   * @param {MatchOptions} options
   */
  static create(library, { black, white, passes, seed, undoWhileThinking }) {
    const options = packOptions(black, white, passes, seed, Number(!undoWhileThinking), 0);
    return new Match(library, library.get("match_new", options));
  }

  /**
   * @param {Library} library
   * @param {Day} day
   */
  static daily(library, day) {
    return new Match(library, library.get("match_new_daily", packDay(day), PASSES.CONFIRMED));
  }

  /**
   * @param {Library} library
   * @param {string} saved What `format` gave.
   */
  static parse(library, saved) {
    return new Match(library, library.get("match_parse", saved));
  }

  format() {
    return this.#library.text("match_format", this.handle);
  }

  transcript() {
    return this.#library.text("match_format_transcript", this.handle);
  }

  /** The moves so far, passes included. */
  moves() {
    const game = this.#library.get("match_copy_game", this.handle).int();
    try {
      return this.#library.list("game_get_moves", game, 4, (fields) => fields.int());
    } finally {
      this.#library.call("game_free", game);
    }
  }

  state() {
    return readState(this.#library.get("match_get_state", this.handle));
  }

  /**
   * Whether it is the daily game to carry on with on that day.
   * @param {Day} today
   */
  resumesOn(today) {
    return this.#library.get("match_resumes_on", this.handle, packDay(today)).bool();
  }

  /** The colour that has won a finished game, or `NONE` for a draw. */
  winner() {
    const { black, white, turn } = this.state().position;
    return this.#library.get("position_get_outcome", pack(black, white, turn)).int();
  }

  /** @param {number} move */
  play(move) {
    return readEvents(this.#library.get("match_play", this.handle, move));
  }

  request() {
    return readRequest(this.#library.get("match_get_request", this.handle));
  }

  /**
   * @param {MoveRequest} request
   * @param {number} move
   */
  accept(request, move) {
    return readEvents(this.#library.get("match_accept", this.handle, packRequest(request), move));
  }

  takeBack() {
    this.#library.call("match_take_back", this.handle);
  }

  free() {
    this.#library.call("match_free", this.handle);
    this.handle = 0;
  }
}
