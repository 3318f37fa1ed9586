// What survives a reload. Without working storage, values last as long as the page.

import { EngineError } from "../engine/library.js";
import { ERROR } from "../engine/numbers.js";
import { find, onClick, setText } from "./page.js";

const PREFIX = "othello.v1.";
const UNAVAILABLE = "This browser is not letting the page save. You can play, but a reload will lose your progress.";

export class Store {
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  /** @type {Set<string>} */
  #said = new Set();

  constructor() {
    onClick("#dismiss", () => {
      find("#notice").hidden = true;
      setText("#notice-text", "");
    });
  }

  /** @param {string} key */
  read(key) {
    try {
      return this.#unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    } catch {
      this.#warn(UNAVAILABLE);
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    try {
      localStorage.setItem(PREFIX + key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
      this.#warn(UNAVAILABLE);
    }
  }

  /**
   * A saved match or streak, or null if there is none. Text that cannot be read is set aside under another key.
   * @template T
   * @param {string} key
   * @param {string} what Its name in a message.
   * @param {(text: string) => T} parse
   */
  load(key, what, parse) {
    const text = this.read(key);
    try {
      return text === null ? null : parse(text);
    } catch (error) {
      if (!(error instanceof EngineError) || text === null) throw error;
      const fault = error.code === ERROR.SAVE_NEWER ? "is from a newer version of this site" : "is damaged";
      this.#warn(`Your saved ${what} ${fault}, so a new one has been started.`);
      this.write(`${key}.unreadable`, text);
      return null;
    }
  }

  /** @param {string} warning */
  #warn(warning) {
    if (this.#said.has(warning)) return;
    this.#said.add(warning);
    find("#notice").hidden = false;
    find("#notice-text").append(`${warning} `);
  }
}

/** A group of radio buttons that remembers its value. Anything else in storage leaves the page's default. */
export class Choice {
  #inputs;

  /**
   * @param {Store} store
   * @param {string} name The group's name, and its key in storage.
   * @param {() => void} onChange
   */
  constructor(store, name, onChange) {
    this.#inputs = [...document.querySelectorAll("input")].filter((input) => input.name === name);
    const saved = store.read(name);
    for (const input of this.#inputs) {
      if (input.value === saved) input.checked = true;
      // After a tap or a mouse click, the arrows are meant for the board.
      input.addEventListener("click", (event) => event.detail > 0 && input.blur());
      input.addEventListener("change", () => {
        store.write(name, input.value);
        onChange();
      });
    }
  }

  get value() {
    return Number(this.#inputs.find((input) => input.checked)?.value);
  }
}
