import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { initSync } from "../../../target/js/package/dist/generated/play.js";
import { Game, hint, Match, Position, search } from "./engine.js";

test("discarded games and positions take no room in WebAssembly, and those that are kept stay whole", () => {
  const [game, start, { memory }] = [new Game("f5d6c3"), new Position(), initSync()];
  game.undo();
  const [kept, before] = [game.copy(), memory.buffer.byteLength];
  for (let count = 0; count < 20_000; count++) {
    game.copy();
    start.play("f5");
  }
  assert.ok(memory.buffer.byteLength - before < 1 << 20);
  assert.deepEqual([kept.redo(), kept.transcript(), kept instanceof Game], ["c3", "f5d6c3", true]);
});

test("a move on the clock does not queue behind searches", async () => {
  const controller = new AbortController();
  const endless = () => search("", { hashMb: 1, signal: controller.signal }).catch(() => {});
  const searches = Array.from({ length: availableParallelism() + 2 }, endless);
  const match = new Match({ black: 1, clock: { time: 2000 } });
  await match.playComputer({ now: () => 0 });
  controller.abort();
  await Promise.all(searches);
  assert.equal(match.state().moveCount, 1);
});

test("a hint's time is time, and onStart comes once", async () => {
  const starts = [];
  await hint("f5d6", { time: 100, onStart: () => starts.push(performance.now()) });
  assert.ok(starts.length === 1 && performance.now() - starts[0] > 50);
});
