/** @import {MatchState} from "../../othello-engine/index.js" */
/** @import {Status} from "../shared/status.js" */

import { hint } from "../../othello-engine/index.js";
import { board } from "../shared/board.js";
import { Job } from "../shared/job.js";
import { t } from "../shared/language.js";
import { coachText, forecast } from "../shared/names.js";
import { refusal } from "./words.js";

const LINE_TOLD = 5;

/**
 * Why there is no hint now, if there is none.
 * @param {MatchState} state
 */
export function hintRefusal({ daily, status }) {
  if (daily) return t("no-daily-hints");
  if (status === "over") return t("game-is-over");
  if (status === "computer_to_move") return t("computers-turn");
  return status === "person_to_pass" ? t("press-pass") : undefined;
}

/** The engine's move for the player, with its reason. */
export class Hint {
  #onChange;
  #job;
  /** @type {Status | undefined} */
  #status;

  /**
   * @param {() => void} onChange
   */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#job = new Job(onChange);
  }

  /** @returns {Status | undefined} */
  get status() {
    if (this.#job.stage === "idle") return this.#status;
    return {
      ...this.#job.report,
      message: t(this.#job.stage === "failed" ? "no-hint-yet" : "looking-for-hint"),
    };
  }

  /** @param {MatchState} state */
  ask(state) {
    const refused = hintRefusal(state);
    if (refused) this.#status = refusal(refused);
    else {
      this.#job.run(
        { weights: true },
        async (control) => {
          const found = await hint(state.position, control);
          return { ...found, reason: found.reasons[0] && (await coachText(found.reasons[0], control.signal)) };
        },
        ({ best, line, reason, reasons, blackScore, exact }) => {
          const parts = { move: best, line: line.slice(0, LINE_TOLD).join(" ") };
          const fallback = t(state.playable.length === 1 ? "only-move" : "best-forecast", parts);
          this.#status = { message: t("hint", { reason: reason ?? fallback }), detail: forecast(blackScore, exact) };
          board.show({ ...state, bestSquare: best, lit: reasons[0]?.squares });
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
