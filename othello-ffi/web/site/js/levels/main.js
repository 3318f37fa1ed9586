// The five-level game.

import { Match } from "../engine/match.js";
import { BLACK, PASS, PASSES, PERSON, STATUS, WHITE } from "../engine/numbers.js";
import { Board } from "../shared/board.js";
import { Computer } from "../shared/computer.js";
import { Narrator } from "../shared/narrator.js";
import { append, find, launch, onClick, onKeys, randomSeed, setAvailable, setText } from "../shared/page.js";
import { Session } from "../shared/session.js";
import { Choice, Store } from "../shared/storage.js";
import { DailyCard } from "./daily.js";
import { COLORS, ReviewPanel } from "./review.js";

const DAILY_MODE = 1;
const LEVEL_NOTES = [
  "Grabs the most discs, and gives corners away.",
  "Knows that corners matter, and little else.",
  "Plays for mobility, corners and safe discs.",
  "Searches deep. Perfect from 12 empty squares.",
  "Deeper still. Perfect from 14 empty squares.",
];

class FiveLevelGame {
  #store = new Store();
  #mode = new Choice(this.#store, "levels.mode", () => this.#session.start(this.#savedMatch()));
  #level = new Choice(this.#store, "levels.level", () => this.#changeSetUp());
  #color = new Choice(this.#store, "levels.color", () => this.#changeSetUp());
  #library;
  #board;
  #daily;
  #session;
  #narrator;
  #review;

  /** @param {Computer} computer */
  constructor(computer) {
    this.#library = computer.library;
    this.#board = new Board(this.#library, (square) => this.#session.play(square));
    this.#daily = new DailyCard(this.#library, this.#store);
    this.#session = new Session(this.#board, computer, this.#savedMatch(), {
      changed: () => {
        this.#review.close();
        setText("#copied", "");
        this.#save();
        this.#listMoves();
      },
      render: () => this.#render(),
    });
    this.#narrator = new Narrator(this.#session, this.#board, {
      colors: COLORS,
      tier: (tier) => this.#library.text("tier_format", tier),
      legalSquare: "a square with a ring",
    });
    this.#review = new ReviewPanel(
      this.#board,
      computer,
      (color) => this.#narrator.name(color),
      () => this.#render(),
    );
  }

  start() {
    const [takeBack, flip, pass] = [() => this.#session.takeBack(), () => this.#flip(), () => this.#session.play(PASS)];
    onClick("#new-game", () => this.#begin());
    onClick("#play-again", () => this.#begin());
    onClick("#take-back", takeBack);
    onClick("#flip", flip);
    onClick("#pass", pass);
    onClick("#copy", () => void this.#copyTranscript());
    onClick("#open-review", () => this.#openReview());
    onClick("#close-review", () => this.#closeReview());
    onClick("#retry", () => {
      this.#board.focus();
      this.#session.rethink();
    });
    onKeys({ u: takeBack, f: flip, p: pass, escape: () => this.#closeReview() });
    // A tab that was left open overnight moves on to the new day's game.
    document.addEventListener("visibilitychange", () => {
      if (this.#isDaily && !this.#daily.isCurrent(this.#session.match)) this.#session.start(this.#savedMatch());
    });
    this.#board.turn(this.#store.read("levels.view") === "flipped");
    this.#session.start();
  }

  get #isDaily() {
    return this.#mode.value === DAILY_MODE;
  }

  /** Each mode keeps its own game, so that a look at the other loses nothing. */
  get #saveKey() {
    return this.#isDaily ? "levels.daily" : "levels.game";
  }

  get #chosenPlayers() {
    return [BLACK, WHITE].map((color) => (color === this.#color.value ? PERSON : this.#level.value));
  }

  #newMatch() {
    if (this.#isDaily) return this.#daily.newMatch();
    const [black, white] = this.#chosenPlayers;
    const options = { black, white, passes: PASSES.CONFIRMED, seed: randomSeed(), undoWhileThinking: true };
    return Match.create(this.#library, options);
  }

  #savedMatch() {
    const what = this.#isDaily ? "daily game" : "game";
    const saved = this.#store.load(this.#saveKey, what, (text) => Match.parse(this.#library, text));
    if (saved && (!this.#isDaily || this.#daily.isCurrent(saved))) return saved;
    saved?.free();
    return this.#newMatch();
  }

  #begin() {
    this.#session.start(this.#newMatch());
    this.#board.reveal();
  }

  #save() {
    const { match, state } = this.#session;
    if (state.daily && state.status === STATUS.OVER) this.#daily.record(match);
    this.#store.write(this.#saveKey, match.format());
  }

  #listMoves() {
    const list = find("#move-list");
    list.replaceChildren();
    for (const move of this.#session.match.moves()) {
      append(list, "li", move === PASS ? { class: "pass" } : {}).textContent = this.#board.nameOf(move);
    }
    list.scrollTop = list.scrollHeight;
  }

  /** Until the player has moved there is nothing to lose, so the choice applies at once. */
  #changeSetUp() {
    if (this.#session.state.canTakeBack) this.#render();
    else this.#session.start(this.#newMatch());
  }

  #flip() {
    this.#board.turn(!this.#board.isTurned);
    this.#store.write("levels.view", this.#board.isTurned ? "flipped" : "normal");
    this.#render();
  }

  async #copyTranscript() {
    try {
      await navigator.clipboard.writeText(this.#session.match.transcript());
      setText("#copied", "Copied.");
    } catch {
      getSelection()?.selectAllChildren(find("#transcript"));
      setText("#copied", "The browser refused. The moves are selected, for you to copy.");
    }
  }

  #openReview() {
    void this.#review.open(this.#session.match);
    this.#render();
    find("#close-review").focus({ preventScroll: true });
  }

  #closeReview() {
    if (!this.#review.isOpen) return;
    this.#session.start();
    find("#open-review").focus();
  }

  #render() {
    const { state } = this.#session;
    const isReviewing = this.#review.isOpen;
    this.#narrator.render(isReviewing ? this.#review.comment() : undefined);
    // In a review the counts follow the board.
    for (const side of ["black", "white"]) {
      setText(`#${side} .count`, document.querySelectorAll(`[data-disc="${side}"]`).length);
    }
    this.#renderPass();
    this.#renderResult();
    this.#daily.render(state.daily);
    find("#review").hidden = !isReviewing;
    find("#play").hidden = isReviewing;
    find("#set-up").hidden = this.#isDaily;
    find("#daily").hidden = !this.#isDaily;
    find("#flip").setAttribute("aria-pressed", String(this.#board.isTurned));
    setAvailable("#take-back", state.canTakeBack);
    const restart = this.#daily.isToday(state.daily) ? "Start over" : "Today's game";
    setText("#new-game", this.#isDaily ? restart : "New game");
    setText("#level-note", LEVEL_NOTES[this.#level.value - 1]);
    setText("#daily-color", COLORS[state.person] ?? "");
    const isAsChosen = this.#chosenPlayers.every((player, color) => player === state.players[color]);
    setText("#next-game", isAsChosen ? "" : "This applies to the next game.");
  }

  /** The focus goes to the Pass button and back, so that Enter always makes the next move. */
  #renderPass() {
    const button = find("#pass");
    const mustPass = this.#session.state.status === STATUS.PERSON_TO_PASS;
    if (mustPass !== button.hidden) return;
    if (document.activeElement === button) this.#board.focus();
    button.hidden = !mustPass;
    if (mustPass && this.#board.hasFocus) button.focus();
  }

  #renderResult() {
    const { state, match } = this.#session;
    const result = find("#result");
    result.hidden = state.status !== STATUS.OVER;
    if (result.hidden) return;
    result.dataset.verdict = String(state.verdict);
    setText("#result-title", this.#narrator.headline());
    setText("#result-tally", this.#narrator.tally());
    setText("#transcript", match.transcript());
  }
}

await launch(async () => new FiveLevelGame(await Computer.start()).start());
