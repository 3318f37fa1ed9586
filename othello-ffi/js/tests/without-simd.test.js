import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { chooseMove, loadWeights } from "./engine.js";
import { PACKAGE, read } from "./support.js";

test("where SIMD is refused, Strong and Master play the golden file's moves", async (t) => {
  t.mock.method(WebAssembly, "validate", () => false);
  let size;
  await loadWeights({ onDownload: ({ total }) => (size = total) });
  const folder = new URL("dist/generated/portable/", PACKAGE);
  assert.equal(size, statSync(new URL(readdirSync(folder)[0], folder)).size);

  const lines = read("othello/tests/golden/moves.txt").match(/^tier (Strong|Master) .*\w/gm);
  assert.ok(lines.length > 30);
  for (const [, tier, seed, board, side, move] of lines.map((line) => line.split(" "))) {
    assert.equal(await chooseMove(`${board} ${side}`, tier, { seed }), move);
  }
});
