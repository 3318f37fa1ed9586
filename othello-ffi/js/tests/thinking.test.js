import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import {
  analyse,
  annotate,
  chooseMove,
  evaluate,
  formatRecord,
  Game,
  hint,
  Match,
  Position,
  review,
  search,
} from "./engine.js";
import { ENDING, refusal, WIPE_OUT } from "./support.js";

test("a search solves an ending, and reports each stage", async () => {
  const { move, score, accuracy } = await search(ENDING);
  assert.deepEqual([move, score, accuracy], ["a7", -10, "exact"]);
  const depths = [];
  await search(new Position(), { depth: 3, onProgress: ({ depth }) => depths.push(depth) });
  assert.deepEqual(depths, [1, 2, 3]);
  assert.deepEqual((await analyse(new Game(), { depth: 2 })).map(({ move }) => move).sort(), ["c4", "d3", "e6", "f5"]);
  assert.equal(await evaluate(new Game(WIPE_OUT)), -64);
});

test("each kind of time limit ends a search that could not otherwise end", async () => {
  for (const limits of [{ time: 30 }, { softTime: 10 }, { remaining: 500, increment: 10 }]) {
    assert.equal((await search(new Match(), limits)).accuracy, "estimate");
  }
});

test("an abort ends running and waiting searches, and the next call works", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, hashMb: 1, onProgress: () => controller.abort() };
  const searches = Array.from({ length: availableParallelism() + 2 }, () => search(new Game(), options));
  await Promise.all(searches.map((it) => assert.rejects(it, { name: "AbortError" })));
  await assert.rejects(search(new Game(), options), { name: "AbortError" });
  assert.equal(await chooseMove(ENDING, "master"), "a7");
});

test("more calls than workers all get their own answers", async () => {
  const depths = Array.from({ length: availableParallelism() + 3 }, (_, index) => 1 + (index % 5));
  const results = await Promise.all(depths.map((depth) => search(new Game(), { depth, hashMb: 1 })));
  assert.deepEqual(
    results.map(({ depth }) => depth),
    depths,
  );
});

test("an exception in a callback ends the call", async () => {
  await assert.rejects(search(new Game(), { onProgress: () => JSON.parse("") }), SyntaxError);
});

test("bad options are refused", async () => {
  for (const options of [
    { dept: 3 },
    { depth: 0 },
    { depth: Number.NaN },
    { time: -1 },
    { increment: 5 },
    { depth: "3" },
  ]) {
    await assert.rejects(search(ENDING, options), refusal("invalid_argument"));
  }
  await assert.rejects(chooseMove(ENDING, "club", { sed: 1 }), refusal("invalid_argument"));
  await assert.rejects(review(WIPE_OUT, { preset: "quick", depth: 2 }), refusal("invalid_argument"));
  await assert.rejects(hint(new Game(WIPE_OUT)), refusal("game_over"));
});

test("a hint has its reason", async () => {
  const { best, reasons } = await hint(WIPE_OUT.slice(0, -2), { preset: "quick" });
  assert.deepEqual([best, reasons[0].text], ["a4", "a4 leads to a wipe-out"]);
});

test("a review grades moves, survives JSON, and annotates its own game only", async () => {
  const remaining = [];
  const found = await review(WIPE_OUT, { depth: 4, onProgress: (progress) => remaining.push(progress.remaining) });
  assert.deepEqual(remaining, [8, 7, 6, 5, 4, 3, 2, 1, 0]);
  assert.deepEqual(
    [found.moves[7].grade, found.white.turningPoint.played, found.blackScores.at(-1)],
    ["blunder", "b4", 64],
  );
  assert.deepEqual(JSON.parse(JSON.stringify(found)), found);
  assert.match(await formatRecord(await annotate(WIPE_OUT, found), "pgn"), /b4\?\?/);
  await assert.rejects(annotate("f5d6", found), refusal("other_game"));
});

test("a match's dealt moves are charged to nobody", async () => {
  const { moves } = await review(new Match({ deal: 1 }), { depth: 1 });
  assert.deepEqual(
    moves.map(({ dealt }) => dealt),
    Array(8).fill(true),
  );
});
