import assert from "node:assert/strict";
import { test } from "node:test";
import { Analysis, Game } from "./engine.js";
import { ENDING, refusal } from "./support.js";

const scores = (rows) => rows.map(({ move, score }) => [move, score]);

test("an analysis solves an ending, and hands its work to another", async () => {
  const [analysis, other] = [new Analysis(), new Analysis({ hashMb: 1 })];
  const rows = await analysis.run(ENDING);
  assert.deepEqual(
    rows.map(({ score, error }) => score + error),
    [-10, -24, -30, -36],
  );
  await other.merge(await analysis.toBytes());
  assert.deepEqual(scores(await other.known(ENDING)), scores(rows));
  assert.equal((await other.solve(ENDING)).move, "a7");
  await assert.rejects(other.merge(new Uint8Array(9)), refusal("save_damaged"));
  analysis.close();
  await assert.rejects(analysis.known(ENDING), refusal("cancelled"));
});

test("a run keeps to its limits, and refuses bad ones", async () => {
  const analysis = new Analysis();
  assert.deepEqual(
    (await analysis.run("f5", { depth: 9 })).map(({ depth }) => depth),
    [9, 9, 9],
  );
  const [{ nodes }] = await analysis.run(new Game("f5d6"), { nodes: 300_000 });
  assert.ok(nodes >= 300_000 && nodes < 330_000);
  assert.equal((await analysis.run("f5f6", { time: 0 })).length, 4);
  for (const bad of [{ depth: 0 }, { time: NaN }, { time: -1 }, { time: "1" }, { nodes: 0 }, { dept: 1 }]) {
    await assert.rejects(analysis.run("f5", bad), refusal("invalid_argument"));
  }
});

test("an abort of a run or of a proof loses nothing that was known", async () => {
  const [analysis, game] = [new Analysis(), new Game()];
  while (game.moves().length < 28) game.play(game.legalMoves().at(-1));
  for (const [call, position] of [
    ["run", "f5"],
    ["solve", game],
  ]) {
    const controller = new AbortController();
    const options = { signal: controller.signal, onUpdate: () => controller.abort() };
    await assert.rejects(analysis[call](position, options), { name: "AbortError" });
    assert.equal((await analysis.known("f5")).length, 3);
  }
});
