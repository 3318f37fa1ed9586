// The calls that take time. The page makes them in a worker.

/** @import {Library} from "./library.js" */
/** @import {Fields, MoveRequest} from "./structs.js" */
import { BLACK, WHITE } from "./numbers.js";
import { packOptions, packRequest, readPosition } from "./structs.js";

const TABLE_BYTES = 16 << 20;
const MOVE_REVIEW_BYTES = 56;

/** @typedef {{transcript: string, depth: number, exactFrom: number}} ReviewRequest */
/** @typedef {ReturnType<typeof review>} Review */
/** @typedef {ReturnType<typeof readMoveReview>} MoveReview */

/**
 * @param {Library} library
 * @param {MoveRequest} request
 */
export function answer(library, request) {
  return library.get("request_answer", packRequest(request), 0, 0).int();
}

/** @param {Fields} fields */
function readMoveReview(fields) {
  return {
    position: readPosition(fields),
    ply: fields.int(),
    number: fields.int(),
    played: fields.int(),
    best: fields.int(),
    playedScore: fields.float(),
    bestScore: fields.float(),
    loss: fields.float(),
    isExact: fields.bool(),
  };
}

/** @param {Fields} fields */
function readSideReview(fields) {
  return { moveCount: fields.int(), totalLoss: fields.float(), meanLoss: fields.float(), turningPoint: fields.int() };
}

/**
 * @param {Library} library
 * @param {ReviewRequest} request
 */
export function review(library, { transcript, depth, exactFrom }) {
  let [game, searcher, made] = [0, 0, 0];
  try {
    game = library.get("game_parse", 0, transcript).int();
    searcher = library.get("searcher_new", packOptions(1, TABLE_BYTES, 0)).int();
    made = library.get("review_new", searcher, game, packOptions(depth, 0n, 0, exactFrom, 0, 0, 0, 0, 0, 0)).int();
    return {
      moves: library.list("review_get_moves", made, MOVE_REVIEW_BYTES, readMoveReview),
      blackScores: library.list("review_get_black_scores", made, 4, (fields) => fields.float()),
      sides: [BLACK, WHITE].map((color) => readSideReview(library.get("review_get_side", made, color))),
    };
  } finally {
    library.call("review_free", made);
    library.call("searcher_free", searcher);
    library.call("game_free", game);
  }
}
