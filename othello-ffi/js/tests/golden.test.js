import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseMove, Match } from "./engine.js";
import { read } from "./support.js";

const LINES = read("othello/tests/golden/moves.txt")
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"));

async function choice(kind, name, seed, board, side) {
  const move = await chooseMove(`${board} ${side}`, kind === "level" ? Number(name) : name, { seed: BigInt(seed) });
  return [kind, name, seed, board, side, move].join(" ");
}

async function daily(kind, date, _color, transcript) {
  const match = Match.daily(date);
  for (let state = match.state(); state.status !== "over"; state = match.state()) {
    if (state.status === "computer_to_move") await match.playComputer();
    else match.play(transcript.slice(2 * state.moveCount, 2 * state.moveCount + 2));
  }
  return [kind, date, match.state().person, match.state().transcript].join(" ");
}

test("every line of the golden file agrees", async () => {
  assert.ok(LINES.length > 400);
  for (const line of LINES) assert.equal(await (line.startsWith("daily") ? daily : choice)(...line.split(" ")), line);
});
