import assert from "node:assert/strict";
import { test } from "node:test";
import { bookMoves, chooseBookMove, Game, review } from "./engine.js";
import { ENDING, read, refusal } from "./support.js";

test("the book scores every move of the positions that it has", async () => {
  const game = new Game("f5");
  const moves = await bookMoves(game);
  assert.deepEqual(moves.map(({ move }) => move).sort(), ["d6", "f4", "f6"]);
  const chosen = await chooseBookMove(game, { seed: 3 });
  assert.ok(moves.find(({ move }) => move === chosen).score >= moves[0].score - 0.5);
  assert.deepEqual([await bookMoves(ENDING), await chooseBookMove(ENDING)], [[], null]);
});

test("a book's file is read, and a damaged one refused", async () => {
  const book = read("othello/book/openings.book", null);
  assert.deepEqual(await bookMoves(new Game(), { book }), await bookMoves(new Game()));
  await assert.rejects(bookMoves(new Game(), { book: book.subarray(0, 50) }), refusal("save_damaged"));
});

test("a review names the opening and its book moves", async () => {
  const { opening, moves } = await review("f5d6c3d3c4", { depth: 1 });
  assert.deepEqual([opening, moves[1].book], ["Tiger", true]);
});
