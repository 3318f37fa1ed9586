/** @import {MatchState} from "../../othello-engine/index.js" */
/** @import {Board} from "../shared/board.js" */
/** @import {Status} from "../shared/status.js" */
import { hint } from "../../othello-engine/index.js";
import { Job } from "../shared/job.js";
import { forecast, refusal } from "./words.js";

const LINE_TOLD = 5;

/**
 * Why there is no hint now, if there is none.
 * @param {MatchState} state
 */
export function hintRefusal({ daily, status }) {
  if (daily) return "There are no hints in the daily game.";
  if (status === "over") return "The game is over.";
  if (status === "computer_to_move") return "It is the computer's turn.";
  return status === "person_to_pass" ? "You have no legal move. Press Pass." : undefined;
}

/** The engine's move for the player, with its reason. */
export class Hint {
  #board;
  #onChange;
  #job;
  /** @type {Status | undefined} */
  #status;

  /**
   * @param {Board} board
   * @param {() => void} onChange
   */
  constructor(board, onChange) {
    this.#board = board;
    this.#onChange = onChange;
    this.#job = new Job(onChange);
  }

  /** @returns {Status | undefined} */
  get status() {
    if (this.#job.stage === "idle") return this.#status;
    return {
      ...this.#job.report,
      message: this.#job.stage === "failed" ? "There is no hint yet." : "Looking for a hint…",
    };
  }

  /** @param {MatchState} state */
  ask(state) {
    const refused = hintRefusal(state);
    if (refused) this.#status = refusal(refused);
    else {
      this.#job.run(
        { weights: true },
        (signal) => hint(state.position, { signal }),
        ({ best, line, reasons, blackScore, exact }) => {
          const expected = `${best} has the best forecast, by the line ${line.slice(0, LINE_TOLD).join(" ")}`;
          const fallback = state.playable.length === 1 ? `${best} is your only move` : expected;
          this.#status = { message: `Hint: ${reasons[0]?.text ?? fallback}.`, detail: forecast(blackScore, exact) };
          this.#board.show({ ...state, bestSquare: best });
          this.#onChange();
        },
      );
    }
    this.#onChange();
  }

  clear() {
    this.#job.cancel();
    this.#status = undefined;
  }
}
