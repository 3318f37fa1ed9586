/** @import {MatchState} from "../../othello-engine/index.js" */
import { find, setText } from "../shared/page.js";
import { COLORS } from "../shared/players.js";

const LOW_SECONDS = 15;

/** @param {MatchState | null} state Null while the board shows no match. */
export function showClocks(state) {
  document.body.classList.toggle("timed", Boolean(state?.clock));
  for (const color of COLORS) {
    const clock = find(`#${color} .clock`);
    const seconds = Math.ceil((state?.[color].timeLeft ?? 0) / 1000);
    clock.hidden = !state?.clock;
    clock.classList.toggle("low", seconds <= LOW_SECONDS);
    setText(`#${color} .clock`, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  }
}
