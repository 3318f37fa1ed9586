// What the coach and the book say of the position on the board.

/** @import {BookMove, Move} from "../../othello-engine/index.js" */
/** @import {Node} from "./tree.js" */
import { bookMoves, hint, Position, review } from "../../othello-engine/index.js";
import { Job } from "../shared/job.js";
import { t } from "../shared/language.js";
import { coachText, squaresOf } from "../shared/names.js";

/** Stepping quickly through a game asks nothing. */
const SETTLE_MS = 120;

/** @typedef {{verdict?: string, grade?: string, hint?: string, lit?: Move[], book?: BookMove[]}} Advice */

/**
 * An abort would end the worker, and a new one is slower than letting these short calls finish.
 * @type {(node: Node) => Promise<Advice>}
 */
async function advise({ position, move, parent }) {
  const [last, best, book] = await Promise.all([
    parent && review({ start: parent.position, moves: [move] }, { preset: "quick" }),
    new Position(position).isGameOver() ? undefined : hint(position, { preset: "quick" }),
    bookMoves(position),
  ]);
  const [verdict, reason] = [last?.moves[0], best?.reasons[0]];
  const faults = verdict?.grade === "best" ? [] : (verdict?.reasons ?? []);
  return {
    verdict: verdict && (await coachText(verdict)),
    grade: verdict?.grade,
    hint: reason && t("hint", { reason: await coachText(reason) }),
    lit: squaresOf(faults) ?? reason?.squares,
    book,
  };
}

export class Coach {
  /** @type {Advice} */
  advice = {};
  job;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.job = new Job(onChange);
  }

  /** @param {Node | null} node Null stops it. */
  ask(node) {
    this.advice = {};
    this.job.cancel();
    if (!node) return;
    this.job.run(
      { weights: true },
      async ({ signal }) => {
        await new Promise((done) => setTimeout(done, SETTLE_MS));
        signal.throwIfAborted();
        return advise(node);
      },
      (advice) => {
        this.advice = advice;
        this.#onChange();
      },
    );
  }
}
