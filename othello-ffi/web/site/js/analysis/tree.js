// A record as a tree that can be walked and edited.

/** @import {Annotation, GameRecord, Move, Variation} from "../../othello-engine/index.js" */
import { Game, Position } from "../../othello-engine/index.js";

/** A position with the move that led to it. The first child is the main line. */
export class Node {
  /** @type {Node[]} */
  children = [];
  /** @type {Pick<Annotation, "comment" | "marks">} */
  notes = { comment: null, marks: [] };

  /**
   * @param {string} position
   * @param {Move} [move]
   * @param {Node} [parent]
   */
  constructor(position, move = "", parent) {
    this.position = position;
    this.move = move;
    this.parent = parent;
  }

  /**
   * The node after a move, which is added if it is new. A blocked side passes first.
   * @param {Move} move
   * @returns {Node}
   */
  play(move) {
    const known = this.children.find((child) => child.move === move);
    if (known) return known;
    const position = new Position(this.position);
    if (move !== "pass" && position.mustPass()) {
      // A refused move must not leave the pass behind.
      position.play("pass").play(move);
      return this.play("pass").play(move);
    }
    return this.#add(move);
  }

  /** @param {Move} move */
  #add(move) {
    const child = new Node(new Position(this.position).play(move).toString(), move, this);
    this.children.push(child);
    return child;
  }

  /**
   * Adds a line with its annotations, even beside one that starts alike.
   * @param {Partial<Variation>} line
   */
  graft({ moves = [], annotations = [] }) {
    const nodes = [];
    for (const move of moves) {
      /** @type {Node} */
      const last = nodes.at(-1) ?? this;
      nodes.push(move !== "pass" && new Position(last.position).mustPass() ? last.play(move) : last.#add(move));
    }
    for (const { ply, comment = null, marks = [], variations = [] } of annotations) {
      nodes[ply].notes = { comment, marks };
      for (const variation of variations) nodes[ply].parent?.graft(variation);
    }
  }

  /** @returns {Node[]} From the first move to this one. */
  get history() {
    return this.parent ? [...this.parent.history, this] : [];
  }

  /** Which child is taken at each step. */
  get path() {
    return this.history.map((node) => node.parent?.children.indexOf(node) ?? 0);
  }

  /** As players count: from 1, without passes. */
  get number() {
    return this.history.filter(({ move }) => move !== "pass").length;
  }

  /** @returns {Node[]} This one, and the main line after it. */
  get line() {
    return [this, ...(this.children[0]?.line ?? [])];
  }

  /** @returns {Game} */
  get game() {
    const { history } = this;
    return new Game({ start: (history[0]?.parent ?? this).position, moves: history.map(({ move }) => move) });
  }

  /**
   * Goes as far along a path as there are moves.
   * @param {number[]} path
   */
  follow(path) {
    return path.reduce((/** @type {Node} */ node, index) => node.children[index] ?? node, this);
  }

  promote() {
    for (const node of this.history) node.parent?.children.sort((a, b) => Number(b === node) - Number(a === node));
  }

  remove() {
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
  }
}

/** @type {(record: Partial<GameRecord>) => Node} */
export function treeOf(record) {
  const root = new Node(new Position(record.start).toString());
  root.graft(record);
  return root;
}

/** @type {(first: Node | undefined) => Variation} */
function lineFrom(first) {
  const nodes = first?.line ?? [];
  const annotations = nodes.map((node, ply) => {
    const others = node.parent?.children[0] === node ? node.parent.children.slice(1) : [];
    return { ply, ...node.notes, variations: others.map(lineFrom) };
  });
  return {
    moves: nodes.map(({ move }) => move),
    annotations: annotations.filter(
      ({ comment, marks, variations }) => comment || marks.length + variations.length > 0,
    ),
  };
}

/**
 * The record with the tree's moves. Its result goes if the main line is no longer the same game.
 * @type {(root: Node, record: Partial<GameRecord>) => Partial<GameRecord>}
 */
export function recordOf(root, record) {
  const line = lineFrom(root.children[0]);
  return {
    ...record,
    ...line,
    facts: null,
    result: String(line.moves) === String(record.moves) ? (record.result ?? null) : null,
  };
}
