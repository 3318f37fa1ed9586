import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkPuzzle,
  dailyPuzzle,
  fileExtension,
  findPuzzles,
  formatRecord,
  Game,
  parseRecord,
  puzzleFromPosition,
  puzzleFromSeed,
  readRecords,
  writeRecords,
} from "./engine.js";
import { BEFORE_PASS, read, refusal, WIPE_OUT } from "./support.js";

test("the shared cases are read as they are in Rust", async () => {
  const cases = Object.entries(JSON.parse(read("othello/tests/records/cases/expected.json"))).filter(
    ([, it]) => it.games,
  );
  assert.ok(cases.length > 10);
  for (const [name, { games, players, errors = 0 }] of cases) {
    const { records, faults } = await readRecords(read(`othello/tests/records/cases/${name}`, null));
    assert.deepEqual(
      [records.map((record) => Game.fromRecord(record).transcript()), faults.length],
      [games, errors],
      name,
    );
    if (players)
      assert.deepEqual(
        records.map(({ black, white }) => [black, white]),
        players,
        name,
      );
  }
});

test("tags, comments, marks and variations come back as they were", async () => {
  const record = await parseRecord(
    '[Event "Größe"]\n[Black "Ann"]\n1. f5 d6?! {why} (1... f6 2. e6! (2. d3)) (1... f4) 2. c3 *',
  );
  assert.deepEqual([record.black, record.tags.Event, record.moves], ["Ann", "Größe", ["f5", "d6", "c3"]]);
  const [{ ply, comment, marks, variations }] = record.annotations;
  assert.deepEqual(
    [ply, comment, marks, variations.map(({ moves }) => moves)],
    [1, "why", ["?!"], [["f6", "e6"], ["f4"]]],
  );
  assert.deepEqual(await parseRecord(await formatRecord(record, "pgn")), record);
});

test("variations nest as deep as the reader allows, and no deeper", async () => {
  const nested = (depth) => `1. f5 ${"(1. d3 ".repeat(depth)}${")".repeat(depth)} *`;
  const deep = (depth) => (depth ? [{ ply: 0, variations: [{ moves: ["d3"], annotations: deep(depth - 1) }] }] : []);
  assert.match(await formatRecord(await parseRecord(nested(256)), "pgn"), /d3/);
  assert.match(await formatRecord({ moves: ["f5"], annotations: deep(256) }, "pgn"), /d3/);
  await assert.rejects(formatRecord({ moves: ["f5"], annotations: deep(300) }, "pgn"), refusal("invalid_argument"));
});

test("a record made by hand may leave passes out", async () => {
  const record = { start: BEFORE_PASS, moves: ["a1", "a8"], annotations: [{ ply: 1, comment: "last" }] };
  const { moves, annotations } = await parseRecord(await formatRecord(record, "sgf"));
  assert.deepEqual([moves[annotations[0].ply], annotations[0].comment], ["a8", "last"]);
  await assert.rejects(formatRecord({ ...record, annotations: [{ ply: 2 }] }, "sgf"), refusal("invalid_argument"));
});

test("a bad record costs only itself", async () => {
  const { format, records, faults } = await readRecords("f5d6\nf5f5\nc4\n");
  assert.deepEqual([format, records.length], ["transcript", 2]);
  assert.deepEqual(
    faults.map(({ code, line, moveNumber }) => [code, line, moveNumber]),
    [["occupied", 2, 2]],
  );
  await assert.rejects(parseRecord("hello"), refusal("parse"));
  await assert.rejects(readRecords(7), refusal("invalid_argument"));
});

test("writing says what a format leaves out, and WTHOR keeps its names", async () => {
  const record = { ...new Game(WIPE_OUT).record(), black: "Ann", white: "Bo" };
  assert.deepEqual((await writeRecords([record], "transcript")).omissions, [
    { what: "the players", records: 1 },
    { what: "the result", records: 1 },
  ]);
  const { bytes, players, tournaments } = await writeRecords([record], "wthor");
  const [{ black, facts }] = (await readRecords(bytes, { players, tournaments })).records;
  assert.deepEqual([black, facts.winner, await fileExtension("wthor")], ["Ann", "black", "wtb"]);
});

test("a puzzle is solved by its solution and by no other first move", async () => {
  const puzzle = await dailyPuzzle("2027-01-04");
  assert.deepEqual(await puzzleFromPosition(puzzle.position), puzzle);
  assert.deepEqual(await findPuzzles(new Game(puzzle.position), { empties: { least: 2, most: 20 } }), [puzzle]);
  assert.equal((await checkPuzzle(puzzle, puzzle.solution)).solved, true);
  const wrong = new Game(puzzle.position).legalMoves().find((move) => move !== puzzle.solution[0]);
  assert.equal((await checkPuzzle(puzzle, [wrong])).wrongMove, 0);
  assert.equal((await puzzleFromSeed(1, { empties: { least: 5, most: 5 } })).position.match(/-/g).length, 5);
});
