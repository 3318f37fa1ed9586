// Positions and games that need no freeing. A finalizer runs only between tasks, which is too late for a long loop.

import * as play from "./generated/play.js";

/** So many of each class stay in WebAssembly. The others are plain data, until they are used again. */
const MOST_AWAKE = 256;

type Method = (...parameters: unknown[]) => unknown;

function collectable<Native extends { free(): void }, Class extends { new (source?: never): Native; name: string }>(
  Original: Class,
  putToSleep: (native: Native) => () => Native,
): Class {
  const awake = new Set<Holder>();
  const held = (result: unknown) => (result instanceof Original ? new Holder(result) : result);

  class Holder {
    #state: Native | (() => Native);

    constructor(source?: unknown) {
      this.#state = source instanceof Original ? source : new Original(source as never);
      this.#wake();
    }

    #wake(): Native {
      const native = typeof this.#state === "function" ? this.#state() : this.#state;
      this.#state = native;
      awake.add(this);
      if (awake.size > MOST_AWAKE) for (const other of awake) if (other !== this) other.free();
      return native;
    }

    free(): void {
      const native = this.#state;
      if (typeof native === "function") return;
      this.#state = putToSleep(native);
      native.free();
      awake.delete(this);
    }

    static {
      const forward = (from: object, to: object, target: (holder: Holder) => unknown) => {
        for (const name of Object.getOwnPropertyNames(from)) {
          const method: Method = Reflect.get(from, name);
          if (typeof method !== "function" || name.startsWith("__") || Object.hasOwn(to, name)) continue;
          const value = function (this: Holder, ...parameters: unknown[]) {
            return held(method.apply(target(this), parameters));
          };
          Object.defineProperty(to, name, { value, writable: true, configurable: true });
        }
      };
      forward(Original.prototype, Holder.prototype, (holder) => holder.#wake());
      forward(Original, Holder, () => Original);
      if (Symbol.dispose) Reflect.set(Holder.prototype, Symbol.dispose, Holder.prototype.free);
    }
  }
  return Object.defineProperty(Holder, "name", { value: Original.name }) as unknown as Class;
}

/** The discs and the side to move. It never changes. */
export type Position = play.Position;
export const Position = collectable(play.Position, (position: Position) => {
  const text = position.toString();
  return () => new play.Position(text);
});

/** A start and the moves since, with undo and redo. It has no players: for those, use `Match`. */
export type Game = play.Game;
export const Game = collectable(play.Game, (game: Game) => {
  const [start, moves, undone] = [game.start(), game.moves(), game.undoneMoves()];
  return () => {
    const woken = play.Game.fromPosition(start);
    for (const move of [...moves, ...undone]) woken.play(move);
    for (const _ of undone) woken.undo();
    return woken;
  };
});
