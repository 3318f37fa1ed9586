// Setting a position up by hand.

import { Position } from "../../othello-engine/index.js";
import { find, onClick } from "../shared/page.js";

/** @type {Record<string, string>} */
const NEXT = { "-": "X", X: "O", O: "-" };

export class SetUp {
  /** @type {string | null} Null unless one is being set up. */
  position = null;
  #onChange;

  /**
   * @param {() => void} onChange
   * @param {(position: string) => void} onDone
   */
  constructor(onChange, onDone) {
    this.#onChange = onChange;
    find("#set-up-panel").addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement) this.show(`${this.position?.slice(0, 65)}${target.value}`);
    });
    onClick("#set-up-clear", () => this.show(new Position().toString()));
    onClick("#set-up-cancel", () => this.show(null));
    onClick("#set-up-done", () => this.position && onDone(this.position));
  }

  /** @param {string | null} position */
  show(position) {
    this.position = position;
    find("#set-up-panel").hidden = !position;
    find("#study").hidden = Boolean(position);
    find("#board").toggleAttribute("data-repeats", Boolean(position));
    if (position) /** @type {HTMLInputElement} */ (find(`[name="turn"][value="${position[65]}"]`)).checked = true;
    this.#onChange();
  }

  /** @param {string} square */
  change([file, rank]) {
    const [letters, at] = [[...(this.position ?? "")], 8 * (Number(rank) - 1) + "abcdefgh".indexOf(file)];
    letters[at] = NEXT[letters[at]];
    this.show(letters.join(""));
  }
}
