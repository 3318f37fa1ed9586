// The game under study: its tree and the place in it. Each tab keeps its own through a reload.

/** @import {GameRecord} from "../../othello-engine/index.js" */
/** @import {Node} from "./tree.js" */
import { t } from "../shared/language.js";
import { Saved } from "../shared/storage.js";
import { recordOf, treeOf } from "./tree.js";

/** @typedef {{record: Partial<GameRecord>, path?: number[], isEdited?: boolean}} Stored */

/** Browsers refuse a page that changes its history too often. */
const HISTORY_MS = 400;

export class Work {
  static #saved = new Saved("analysis.game", t("saved-analysis"), (text) => new Work(JSON.parse(text)));
  static #timer = 0;

  /** This tab's, or else the last of any. */
  static restored() {
    const latest = Work.#saved.load();
    const own = history.state?.work;
    const isSame = !own || own.id === latest?.id;
    return (isSame ? latest : new Work(own)) ?? new Work(own ?? { record: {} });
  }

  /** @param {Stored & {id?: string}} stored It throws if a move is not legal. */
  constructor({ record, path = [], isEdited = false, id = String(Math.random()) }) {
    this.id = id;
    this.root = treeOf(record);
    /** @type {Partial<GameRecord>} */
    this.source = { ...record, moves: this.root.line.slice(1).map(({ move }) => move) };
    /** @type {Node} */
    this.node = this.root.follow(path);
    /** Whether it has moves that are in no file. */
    this.isEdited = isEdited;
  }

  get record() {
    return recordOf(this.root, this.source);
  }

  save() {
    const work = { id: this.id, record: this.record, path: this.node.path, isEdited: this.isEdited };
    Work.#saved.save(JSON.stringify(work));
    clearTimeout(Work.#timer);
    Work.#timer = setTimeout(
      () => history.replaceState({ work }, ""),
      history.state?.work?.id === this.id ? HISTORY_MS : 0,
    );
  }
}
