/** @import {Attempt, Color, Event as MatchEvent, Move, Puzzle} from "../../othello-engine/index.js" */
/** @import {Status} from "../shared/status.js" */

import { checkPuzzle, dailyPuzzle, Match, OthelloError, utcDay } from "../../othello-engine/index.js";
import { board, moveSeen, revealBoard } from "../shared/board.js";
import { Job } from "../shared/job.js";
import { joined, t } from "../shared/language.js";
import { explain } from "../shared/narrator.js";
import { onClick, setAvailable, setText } from "../shared/page.js";
import { showPlayers } from "../shared/players.js";
import { say } from "../shared/status.js";
import { read, Saved, write } from "../shared/storage.js";
import { longDate, refusal, WORDS } from "./words.js";

/** The last day whose puzzle was solved, which outlasts a second attempt. */
const SOLVED = "levels.puzzle.solved";
const NO_DISCS = `${"-".repeat(64)} X`;

/** The view of the daily puzzle. The attempt is a match of two people, in which the page plays the defence. */
export class PuzzleView {
  #saved = new Saved("levels.puzzle", t("saved-puzzle"), (text) => Match.parse(text));
  #job = new Job(() => this.#render());
  #day = utcDay();
  #lastTickDay = this.#day;
  /** @type {Puzzle | undefined} */
  #puzzle;
  #match = new Match();
  /** @type {Color} */
  #solver = "black";
  /** @type {Attempt | undefined} What the moves on the board come to, once that is known. */
  #attempt;
  #showsSolution = false;

  constructor() {
    onClick("#puzzle-restart", () => this.#restart());
    onClick("#puzzle-solution", () => this.#toggleSolution());
  }

  open() {
    this.#day = utcDay();
    this.#lastTickDay = this.#day;
    this.#puzzle = undefined;
    this.#attempt = undefined;
    this.#showsSolution = false;
    this.#job.run(
      { weights: false },
      (control) => dailyPuzzle(this.#day, control),
      (puzzle) => {
        this.#puzzle = puzzle;
        this.#match = new Match({ game: puzzle.position });
        this.#solver = this.#match.state().turn;
        this.#load();
      },
    );
    this.#draw();
  }

  close() {
    this.#job.cancel();
  }

  /** @param {Move} move */
  choose(move) {
    if (this.#showsSolution) this.#toggleSolution();
    else if (this.#isSolversTurn) this.#change(() => this.#match.play(move));
  }

  takeBack() {
    this.#change(() => {
      do this.#match.undo();
      while (this.#match.state().turn !== this.#solver);
      return [];
    });
  }

  hint() {
    say({ ...this.#job.report, ...refusal(t("no-puzzle-hints")) });
  }

  catchUp() {
    if (this.#puzzle && this.#saved.isStale) this.#load();
  }

  /** Midnight brings the next puzzle, unless this one is half done. */
  tick() {
    if (this.#lastTickDay === utcDay()) return;
    this.#lastTickDay = utcDay();
    const { moveCount, status } = this.#match.state();
    if (!this.#puzzle || moveCount === 0 || status === "over") this.open();
  }

  get #isSolversTurn() {
    return Boolean(this.#attempt?.right) && !this.#attempt?.solved && this.#job.stage === "idle";
  }

  #load() {
    const saved = this.#saved.load();
    if (saved && saved.state().start === this.#puzzle?.position) this.#match = saved;
    this.#check([]);
  }

  #restart() {
    this.#change(() => {
      while (this.#match.state().canUndo) this.#match.undo();
      return [];
    });
    revealBoard();
  }

  #toggleSolution() {
    if (!this.#puzzle) return;
    this.#showsSolution = !this.#showsSolution;
    this.#check([]);
    revealBoard();
  }

  /** @param {() => MatchEvent[]} action */
  #change(action) {
    if (!this.#puzzle) return;
    try {
      const events = action();
      this.#showsSolution = false;
      this.#saved.save(this.#match.toString());
      this.#check(events);
    } catch (error) {
      if (!(error instanceof OthelloError)) throw error;
      say({ ...this.#job.report, ...explain(error, WORDS) });
    }
  }

  /** @param {MatchEvent[]} events */
  #check(events) {
    const [puzzle, { moves, turn, status }] = [this.#puzzle, this.#match.state()];
    this.#job.cancel();
    this.#attempt = undefined;
    this.#draw(events);
    if (!puzzle || this.#showsSolution) return;
    const isDefence = turn !== this.#solver && status !== "over";
    this.#job.run(
      { weights: false, notBefore: isDefence ? moveSeen() : board.settled() },
      (control) => checkPuzzle(puzzle, moves, control),
      (attempt) => {
        const { right, reply } = attempt;
        if (right && reply) return this.#change(() => this.#match.play(reply));
        if (attempt.solved) write(SOLVED, this.#day);
        this.#attempt = attempt;
        this.#draw();
      },
    );
  }

  /** @param {MatchEvent[]} [events] */
  #draw(events) {
    const state = this.#shown;
    const position = this.#puzzle ? state.position : NO_DISCS;
    const line = this.#showsSolution ? this.#puzzle?.solution : [];
    board.show({ ...state, position, line, playable: this.#isSolversTurn ? state.playable : [] }, events);
    showPlayers((color) => t(color === this.#solver ? "you" : "defence"), position, state.outcome ? null : state.turn);
    setText("#puzzle-date", longDate(this.#day));
    setText("#puzzle-difficulty", this.#puzzle ? t("difficulty", { count: this.#puzzle.difficulty }) : "–");
    setText("#puzzle-empties", this.#puzzle ? state.board.filter((disc) => !disc).length : "–");
    setText("#puzzle-solution", t(this.#showsSolution ? "hide-solution" : "show-solution"));
    setText("#puzzle-solved", read(SOLVED) === this.#day ? t("already-solved") : "");
    setAvailable("#take-back", Boolean(this.#puzzle) && state.canUndo);
    setAvailable("#hint", false);
    this.#render();
  }

  get #shown() {
    return (this.#showsSolution ? new Match({ game: this.#puzzle?.position }) : this.#match).state();
  }

  #render() {
    say(this.#status());
  }

  /** @returns {Status} */
  #status() {
    const [puzzle, attempt, { moves, outcome, lastSquare }] = [this.#puzzle, this.#attempt, this.#match.state()];
    if (this.#job.stage === "failed") return { ...this.#job.report, message: t("puzzle-stuck") };
    if (!puzzle) return { message: t("fetching-puzzle") };
    if (this.#showsSolution) {
      const { solution, margin } = puzzle;
      return { message: t("solution", { move: solution[0], count: margin, line: solution.join(" ") }) };
    }
    if (moves.length === 0) return { message: t("to-win", { color: t(this.#solver) }) };
    if (!attempt) return { message: t("checking") };
    if (attempt.solved && outcome) {
      const discs = [outcome.blackDiscs, outcome.whiteDiscs].sort((first, second) => second - first);
      return { message: t("solved", { tally: discs.join("–") }), detail: t("next-puzzle") };
    }
    const last = { move: lastSquare ?? "" };
    if (attempt.right) return { message: t(moves.at(-1) === "pass" ? "defence-passed" : "right-so-far", last) };
    const answer = attempt.reply && attempt.reply !== "pass" ? t("defence-answers", { move: attempt.reply }) : "";
    return { ...refusal(joined(t("throws-win", last), answer)), retry: () => this.takeBack() };
  }
}
