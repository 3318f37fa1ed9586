// What survives a reload, and is shared by all tabs. Without working storage, values last as long as the page.

import { OthelloError } from "../../othello-engine/index.js";
import { t } from "./language.js";
import { warn } from "./notice.js";

const PREFIX = "othello.v1.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function read(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    warn(t("no-storage"));
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    warn(t("no-storage"));
  }
}

/**
 * Calls back whenever another tab may have written. A page that comes back from the history has heard no events.
 * @param {() => void} listener
 */
export function onOtherTabs(listener) {
  addEventListener("storage", listener);
  addEventListener("pageshow", listener);
  document.addEventListener("visibilitychange", listener);
}

/**
 * Something that would hurt to lose. It is stored twice, and text that cannot be read is set aside.
 * @template T
 */
export class Saved {
  #key;
  #what;
  #parse;
  /** @type {string | null} */
  #lastSeen = null;

  /**
   * @param {string} key
   * @param {string} what Its name in a message.
   * @param {(text: string) => T} parse Throws if the text cannot be read.
   */
  constructor(key, what, parse) {
    this.#key = key;
    this.#what = what;
    this.#parse = parse;
  }

  /** Whether another tab has written since this one last loaded or saved. */
  get isStale() {
    const text = read(this.#key);
    return text !== null && text !== this.#lastSeen;
  }

  /** @returns {T | null} */
  load() {
    const text = read(this.#key);
    this.#lastSeen = text;
    const { value, isNewer } = this.#tryParse(text);
    if (text !== null && value !== null) {
      write(`${this.#key}.copy`, text);
      return value;
    }
    const copyText = read(`${this.#key}.copy`);
    const copy = this.#tryParse(copyText).value;
    if (text !== null && text !== read(`${this.#key}.unreadable`)) {
      write(`${this.#key}.unreadable`, text);
      const [fault, remedy] = [isNewer ? "newer" : "damaged", copy === null ? "new" : "copy"];
      warn(t("save-fault", { what: this.#what, fault, remedy }));
    }
    // A newer save stays until the player changes something here, since another tab may be using it.
    if (copyText !== null && copy !== null && !isNewer) this.save(copyText);
    return copy;
  }

  /** @param {string} text */
  save(text) {
    this.#lastSeen = text;
    write(this.#key, text);
    write(`${this.#key}.copy`, text);
  }

  /** @param {string | null} text */
  #tryParse(text) {
    try {
      return { value: text === null ? null : this.#parse(text), isNewer: false };
    } catch (error) {
      return { value: null, isNewer: error instanceof OthelloError && error.code === "save_newer" };
    }
  }
}
