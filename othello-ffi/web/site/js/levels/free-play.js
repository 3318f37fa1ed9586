/** @import {Color, MatchState, PastGame} from "../../othello-engine/index.js" */

import { Match, opponentInfo, suggestLevel, TIERS } from "../../othello-engine/index.js";
import { t } from "../shared/language.js";
import { opponentName } from "../shared/names.js";
import { find, onClick, randomSeed, setText } from "../shared/page.js";
import { hasPlayed, isUntouched } from "../shared/session.js";
import { Setting } from "../shared/setting.js";
import { Saved } from "../shared/storage.js";

/** Older results weigh next to nothing in a suggestion. */
const RESULTS_KEPT = 40;

/** @typedef {PastGame & {seed: string}} Result The seed tells one game from another. */

/** @type {(color: Color) => Color} */
const other = (color) => (color === "black" ? "white" : "black");

/** @type {(results: Result[]) => number} */
const suggest = (results) => suggestLevel(results.map(({ opponent, verdict }) => ({ opponent, verdict })));

/** @param {string} text */
function parseResults(text) {
  /** @type {Result[]} */
  const results = JSON.parse(text);
  // The library checks every entry.
  suggest(results);
  return results;
}

/**
 * Whether its result goes into the suggestion. A game with a handicap says nothing of strength.
 * @type {(state: MatchState) => boolean}
 */
export const isRated = (state) => !state.daily && !state.handicap && hasPlayed(state);

/** Free play as a session's source, with its set-up and the results behind the suggested level. */
export class FreePlay {
  saved = new Saved("levels.game", t("saved-game"), (text) => Match.parse(text));
  #results = new Saved("levels.results", t("saved-results"), parseResults);
  #settings;

  /** @param {() => void} onChange */
  constructor(onChange) {
    /** @type {(name: string) => Setting} */
    const setting = (name) => new Setting(`levels.${name}`, onChange);
    this.#settings = {
      level: setting("level"),
      dial: new Setting("levels.dial", () => {
        this.#settings.level.set("dial");
        onChange();
      }),
      color: setting("color"),
      handicap: setting("handicap"),
      opening: setting("opening"),
      clock: setting("clock"),
    };
    onClick("#suggestion", () => {
      this.chooseSuggested();
      onChange();
    });
  }

  /** Takes up what another tab has chosen. */
  refresh() {
    for (const setting of Object.values(this.#settings)) setting.refresh();
  }

  get suggested() {
    return suggest(this.#results.load() ?? []);
  }

  chooseSuggested() {
    this.#settings.dial.set(String(this.suggested));
    this.#settings.level.set("dial");
  }

  create() {
    const { person, opponent, handicap, isDealt, clock } = this.#chosen;
    const seed = randomSeed();
    return new Match({
      [other(person)]: opponent,
      seed,
      passes: "confirmed",
      handicap,
      clock,
      deal: isDealt ? seed : null,
    });
  }

  /**
   * Until the player has moved there is nothing to lose, so a choice applies at once.
   * @param {Match} match
   */
  keeps(match) {
    const state = match.state();
    return !isUntouched(state) || this.#isAsChosen(state);
  }

  /**
   * A game that is taken back and finished again counts once.
   * @param {MatchState} state
   */
  note(state) {
    const { person, verdict } = state;
    const opponent = person && state[other(person)].computer;
    if (!verdict || !opponent || !isRated(state)) return;
    const seed = String(state.seed);
    const earlier = (this.#results.load() ?? []).filter((result) => result.seed !== seed);
    this.#results.save(JSON.stringify([...earlier, { seed, opponent, verdict }].slice(-RESULTS_KEPT)));
  }

  /** @param {MatchState} state */
  render(state) {
    const { level } = this.#settings;
    const [name, other] = [opponentName(this.#dialled), opponentName("club")];
    const [rating, otherRating] = [opponentInfo(this.#dialled), opponentInfo("club")].map(({ rating }) =>
      String(rating),
    );
    for (const note of find("#level-notes").children) {
      note.classList.toggle("chosen", note.getAttribute("data-level") === level.value);
    }
    setText("#dial-name", name);
    setText("#dial-note", t("dial-note", { name, rating, other, otherRating }));
    setText("#suggestion", t("suggested", { count: this.suggested }));
    // Without a result there is nothing to go by.
    find("#suggestion").hidden = !this.#results.load()?.length;
    const { handicap, isDealt, clock } = this.#chosen;
    const extras = [handicap && t("extra-handicap"), isDealt && t("extra-dealt"), clock && t("extra-clock")].filter(
      Boolean,
    );
    setText("#extras", extras.length > 0 ? `· ${extras.join(", ")}` : "");
    setText("#next-game", this.#isAsChosen(state) ? "" : t("choices-apply"));
  }

  get #dialled() {
    return Number(this.#settings.dial.value);
  }

  get #chosen() {
    const { level, color, handicap, opening, clock } = this.#settings;
    /** @type {Color} */
    const person = color.value === "1" ? "white" : "black";
    const corners = Number(handicap.value);
    const [time, increment] = clock.value.split("+").map((seconds) => 1000 * Number(seconds));
    return {
      person,
      opponent: TIERS[Number(level.value) - 1] ?? this.#dialled,
      handicap: corners === 0 ? null : { color: corners > 0 ? person : other(person), corners: Math.abs(corners) },
      isDealt: opening.value === "dealt",
      clock: clock.value === "none" ? null : { time, increment },
    };
  }

  /** @param {MatchState} state */
  #isAsChosen(state) {
    const { person, opponent, handicap, isDealt, clock } = this.#chosen;
    return (
      state[other(person)].computer === opponent &&
      state.handicap?.color === handicap?.color &&
      state.handicap?.corners === handicap?.corners &&
      state.dealtMoves > 0 === isDealt &&
      state.clock?.time === clock?.time &&
      state.clock?.increment === clock?.increment
    );
  }
}
