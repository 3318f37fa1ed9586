// The builds of the C ABI, and js/engine, which the site serves for other programs.

import { readFileSync } from "node:fs";
import { ROOT } from "./server.js";
import { expect, test } from "./site.js";

const LINES = readFileSync(`${ROOT}othello/tests/golden/moves.txt`, "utf8")
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"));

/** Runs in the browser, and writes each line again with the engine's own moves. */
async function replay({ file, lines }) {
  const { Library } = await import("/js/engine/library.js");
  const { Match } = await import("/js/engine/match.js");
  const { BLACK, PASS, STATUS } = await import("/js/engine/numbers.js");
  const { readDay, readPosition } = await import("/js/engine/structs.js");
  const { answer } = await import("/js/engine/thinking.js");
  const library = await Library.start(await WebAssembly.compileStreaming(fetch(file)));

  const choice = (tier, seed, board, side) => {
    const position = readPosition(library.get("position_parse", `${board} ${side}`));
    const move = answer(library, { position, seed: BigInt(seed), tier });
    return `${seed} ${board} ${side} ${library.text("move_format", move)}`;
  };
  const tier = (name, ...rest) => `tier ${name} ${choice(library.get("tier_parse", name).int(), ...rest)}`;
  const level = (number, ...rest) => `level ${number} ${choice(100 + Number(number), ...rest)}`;
  const daily = (date, _color, transcript) => {
    const match = Match.daily(library, readDay(library.get("date_parse", date)));
    for (let state = match.state(); state.status !== STATUS.OVER; state = match.state()) {
      const square = transcript.substr(2 * state.moveCount, 2);
      if (state.status === STATUS.COMPUTER_TO_MOVE) match.accept(match.request(), answer(library, match.request()));
      else match.play(state.status === STATUS.PERSON_TO_PASS ? PASS : library.get("move_parse", square).int());
    }
    return `daily ${date} ${match.state().person === BLACK ? "black" : "white"} ${match.transcript()}`;
  };
  return lines.map((line) => line.split(" ")).map(([kind, ...fields]) => ({ tier, level, daily })[kind](...fields));
}

const LIGHT_LINES = LINES.filter((line) => !/^(tier (Strong|Master)|level (9|\d\d)) /.test(line));

for (const [file, lines] of [
  ["othello-trained.wasm", LINES],
  ["othello.wasm", LIGHT_LINES],
]) {
  test(`${file} agrees with ${lines.length} lines of the golden file`, async ({ page, game }) => {
    expect(lines.length).toBeGreaterThan(100);
    await game.open("/");
    expect(await page.evaluate(replay, { file, lines })).toEqual(lines);
  });
}
