// The score graph of a review. Black's lead is up.

/** @import {Review} from "../../othello-engine/index.js" */
import { t } from "../shared/language.js";
import { append, find, setText } from "../shared/page.js";

/** The scale is the smallest multiple of this many discs that holds every score. */
const SCALE_STEP = 8;

/** @param {Review | undefined} review Without one the graph is empty. */
export function drawGraph(review) {
  const { blackScores = [], moves = [] } = review ?? {};
  const scale = Math.ceil(Math.max(1, ...blackScores.map(Math.abs)) / SCALE_STEP) * SCALE_STEP;
  const points = blackScores.map((score, index) => [
    (100 * index) / (blackScores.length - 1),
    50 - (46 * score) / scale,
  ]);
  const line = points.map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ");
  document.querySelector("#graph-line")?.setAttribute("points", line);
  document.querySelector("#graph-area")?.setAttribute("points", `0,50 ${line} 100,50`);
  setText("#graph-top", review ? t("graph-lead", { color: t("black"), count: scale }) : "");
  setText("#graph-bottom", review ? t("graph-lead", { color: t("white"), count: scale }) : "");

  const marks = find("#graph-marks");
  marks.replaceChildren();
  for (const { ply, grade } of moves.filter(({ grade }) => grade === "mistake" || grade === "blunder")) {
    const [x, y] = points[ply + 1];
    Object.assign(append(marks, "span", { "data-grade": grade }).style, { left: `${x}%`, top: `${y}%` });
  }
}

/** @param {number} share How far through the game, from 0 to 1. */
export function moveGraphCursor(share) {
  find("#graph-cursor").style.left = `${100 * share}%`;
}
