/** @import {Attempt, Color, Event as MatchEvent, Move, Puzzle} from "../../othello-engine/index.js" */
/** @import {Board} from "../shared/board.js" */
/** @import {Status} from "../shared/status.js" */
import { checkPuzzle, dailyPuzzle, Match, OthelloError, utcDay } from "../../othello-engine/index.js";
import { Job } from "../shared/job.js";
import { explain } from "../shared/narrator.js";
import { capitalise, onClick, plural, setAvailable, setText } from "../shared/page.js";
import { showPlayers } from "../shared/players.js";
import { say } from "../shared/status.js";
import { Saved } from "../shared/storage.js";
import { longDate, refusal, WORDS } from "./words.js";

/** The view of the daily puzzle. The attempt is a match of two people, in which the page plays the defence. */
export class PuzzleView {
  #board;
  #saved = new Saved("levels.puzzle", "puzzle", (text) => Match.parse(text));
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

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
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
      (signal) => dailyPuzzle(this.#day, { signal }),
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
    say({ ...this.#job.report, ...refusal("There are no hints in the puzzle, but it can show its solution.") });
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
    this.#board.reveal();
  }

  #toggleSolution() {
    if (!this.#puzzle) return;
    this.#showsSolution = !this.#showsSolution;
    this.#check([]);
    this.#board.reveal();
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
      { weights: false, notBefore: isDefence ? this.#board.seen() : this.#board.settled() },
      (signal) => checkPuzzle(puzzle, moves, { signal }),
      (attempt) => {
        const { right, reply } = attempt;
        if (right && reply) return this.#change(() => this.#match.play(reply));
        this.#attempt = attempt;
        this.#draw();
      },
    );
  }

  /** @param {MatchEvent[]} [events] */
  #draw(events) {
    const state = this.#shown;
    const board = this.#puzzle ? state.board : state.board.map(() => null);
    const line = this.#showsSolution ? this.#puzzle?.solution : [];
    this.#board.show({ ...state, board, line, playable: this.#isSolversTurn ? state.playable : [] }, events);
    showPlayers((color) => (color === this.#solver ? "You" : "Defence"), board, state.outcome ? null : state.turn);
    setText("#puzzle-date", longDate(this.#day));
    setText("#puzzle-difficulty", this.#puzzle ? `${this.#puzzle.difficulty} of 5` : "–");
    setText("#puzzle-empties", this.#puzzle ? board.filter((disc) => !disc).length : "–");
    setText("#puzzle-solution", this.#showsSolution ? "Hide solution" : "Show solution");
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
    if (this.#job.stage === "failed") return { ...this.#job.report, message: "The puzzle cannot go on." };
    if (!puzzle) return { message: "Fetching today's puzzle…" };
    if (this.#showsSolution) {
      return {
        message: `Only ${puzzle.solution[0]} wins, by ${plural(puzzle.margin, "disc")}: ${puzzle.solution.join(" ")}.`,
      };
    }
    if (moves.length === 0) return { message: `${capitalise(this.#solver)} to move and win.` };
    if (!attempt) return { message: "Checking…" };
    if (attempt.solved && outcome) {
      const discs = [outcome.blackDiscs, outcome.whiteDiscs].sort((first, second) => second - first);
      return { message: `Solved. You win, ${discs.join("–")}.`, detail: "The next puzzle comes at midnight UTC." };
    }
    if (attempt.right) return { message: `Right so far. The last move was ${lastSquare}. Your move.` };
    const answer = attempt.reply && attempt.reply !== "pass" ? ` The defence answers ${attempt.reply}.` : "";
    return { ...refusal(`${lastSquare} throws the win away.${answer}`), retry: () => this.takeBack() };
  }
}
