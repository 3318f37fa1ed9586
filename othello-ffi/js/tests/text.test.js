import assert from "node:assert/strict";
import { test } from "node:test";
import {
  annotate,
  checkPuzzle,
  formatRecord,
  Game,
  openingId,
  puzzleFromPosition,
  puzzleFromSeed,
  review,
  text,
  winChance,
} from "./engine.js";
import { refusal, WIPE_OUT } from "./support.js";

test("reasons, verdicts, names and refusals come in each language", async () => {
  const found = await review(WIPE_OUT, { depth: 4 });
  const blunder = found.moves[7];
  const texts = await Promise.all(
    [blunder.reasons[0], blunder.grade, "club", 7, "Tiger"].map((value) => text(value, "ja-JP")),
  );
  assert.deepEqual(texts, ["b4では全滅します", "大悪手", "中級", "レベル7", "虎定石"]);
  assert.equal(await text(blunder, "en"), blunder.comment);
  assert.match(await formatRecord(await annotate(WIPE_OUT, found, { language: "zh" }), "pgn"), /b4会被吃光/);
  const refused = await Promise.resolve()
    .then(() => new Game("f5").play("f5"))
    .catch((error) => error);
  assert.equal(await text(refused, "zh"), "f5：这一格已经有棋子");
  assert.equal(await text("best", { tag: "fr", messages: "grade-best = meilleur" }), "meilleur");
  await assert.rejects(text("best", "ko"), refusal("invalid_argument"));
  assert.deepEqual([openingId("Rose-Bill"), winChance(0, 30)], ["rose-bill", 0.5]);
});

test("a midgame puzzle is an estimate", async () => {
  const puzzle = await puzzleFromSeed(3, { empties: { least: 30, most: 40 } });
  assert.deepEqual(await puzzleFromPosition(puzzle.position), { ...puzzle, exact: false });
  assert.equal((await checkPuzzle(puzzle, puzzle.solution.slice(0, 1))).solved, true);
});
