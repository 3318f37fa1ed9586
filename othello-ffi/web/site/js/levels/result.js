// The card of a finished game, and the list of moves.

/** @import {MatchState} from "../../othello-engine/index.js" */
/** @import {Narrator} from "../shared/narrator.js" */
import { t } from "../shared/language.js";
import { append, find, onClick, setText } from "../shared/page.js";

onClick("#copy", async () => {
  const transcript = find("#transcript");
  try {
    await navigator.clipboard.writeText(transcript.textContent ?? "");
    setText("#copied", t("copied"));
  } catch {
    getSelection()?.selectAllChildren(transcript);
    setText("#copied", t("copy-refused"));
  }
});

/**
 * @param {MatchState} state
 * @param {Narrator} narrator
 */
export function showResult({ status, verdict, transcript, start, handicap, dealtMoves }, narrator) {
  const card = find("#result");
  card.hidden = status !== "over";
  setText("#copied", "");
  if (card.hidden) return;
  card.dataset.verdict = String(verdict);
  setText("#result-title", narrator.headline());
  setText("#result-tally", narrator.tally());
  // Without its corners, a handicap game would be read as another game or as none.
  const dealt = dealtMoves > 0 ? `[Dealt "${dealtMoves}"] ` : "";
  const corners = dealt ? `[FEN "${start}"]` : start;
  setText("#transcript", dealt + (handicap ? `${corners} ${transcript}` : transcript));
  for (const button of ["#open-review", "#copy"]) find(button).hidden = transcript === "";
}

/** @param {MatchState} state */
export function listMoves({ moves }) {
  const list = find("#move-list");
  list.replaceChildren();
  for (const move of moves)
    append(list, "li", move === "pass" ? { class: "pass" } : {}).textContent = move === "pass" ? t("pass") : move;
  list.scrollTop = list.scrollHeight;
}
