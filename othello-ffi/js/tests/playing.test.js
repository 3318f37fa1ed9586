import assert from "node:assert/strict";
import { test } from "node:test";
import {
  dailyGame,
  Game,
  invertSymmetry,
  Match,
  OthelloError,
  opponentInfo,
  Position,
  Streak,
  suggestLevel,
  TIERS,
  transformMove,
  utcDay,
  verifyDaily,
} from "./engine.js";
import { BEFORE_PASS, read, refusal, WIPE_OUT } from "./support.js";

test("a game plays, undoes and redoes", () => {
  const game = new Game();
  assert.deepEqual(game.legalMoves(), ["d3", "c4", "f5", "e6"]);
  assert.deepEqual(game.play("F5"), ["e5"]);
  assert.deepEqual([game.turn(), game.board()[37], game.outcome()], ["white", "black", null]);
  assert.deepEqual([game.undo(), game.undo(), game.copy().undoneMoves(), game.redo()], ["f5", null, ["f5"], "f5"]);
  assert.equal(new Game(JSON.parse(JSON.stringify(game))).position(), game.position());
  assert.deepEqual(new Game(WIPE_OUT).outcome(), {
    winner: "black",
    blackDiscs: 13,
    whiteDiscs: 0,
    blackScore: 64,
    whiteScore: 0,
  });
});

test("an opening is named at once", () => {
  const tiger = "f5d6c3d3c4";
  assert.deepEqual([new Game().opening(), new Game(tiger).opening()], [null, "Tiger"]);
  assert.equal(new Match({ game: tiger }).state().opening, "Tiger");
});

test("a pass is listed, whether or not it was played by name", () => {
  const game = Game.fromPosition(BEFORE_PASS);
  game.play("a1");
  assert.deepEqual(game.legalMoves(), ["pass"]);
  game.play("a8");
  assert.deepEqual([game.moves(), game.isGameOver()], [["a1", "pass", "a8"], true]);
  assert.equal(Game.fromRecord(game.record()).start(), BEFORE_PASS);
});

test("a position never changes, and turns with its moves", () => {
  const [start, next] = [new Position(), new Position().play("f5")];
  assert.deepEqual([start.colorAt("e5"), next.colorAt("e5"), next.colorAt("a1")], ["white", "black", null]);
  assert.deepEqual(
    [next.turn(), next.discs("white"), start.flips("f5"), start.flips("a1")],
    ["white", ["d4"], ["e5"], []],
  );
  const turned = next.transform("rotate90");
  assert.equal(turned.colorAt(transformMove("f5", "rotate90")), "black");
  assert.equal(String(turned.transform(invertSymmetry("rotate90"))), String(next));
  assert.equal(String(turned.transform(turned.canonicalSymmetry())), String(next.transform(next.canonicalSymmetry())));
  assert.equal(new Position(BEFORE_PASS).safeDiscs("black").length, 12);
});

test("a match takes ordinary numbers and moves, and its state survives JSON", async () => {
  const match = new Match({ white: "club", seed: 7 });
  assert.deepEqual(match.play("f5"), [
    { kind: "placed", color: "black", square: "f5" },
    { kind: "flipped", color: "black", square: "e5", run: 0, distance: 1 },
  ]);
  await match.playComputer();
  const state = match.state();
  assert.deepEqual(JSON.parse(JSON.stringify(state)), state);
  assert.deepEqual([state.status, state.moveCount, state.seed, state.white.computer], ["person_to_move", 2, 7, "club"]);
  assert.deepEqual(Match.parse(JSON.parse(JSON.stringify(match))).state(), state);
  match.takeBack();
  assert.deepEqual([match.state().moveCount, match.rematch().state().seed], [0, 8]);
});

test("a large seed comes back whole", () => {
  assert.equal(new Match({ seed: 2n ** 64n - 1n }).state().seed, "18446744073709551615");
});

test("a match is set up with a level, a handicap, a deal or a game", () => {
  const state = new Match({ black: 7, handicap: { color: "white", corners: 2 } }).state();
  assert.deepEqual(
    [state.black.computer, state.person, state.board[0], state.board[63]],
    [7, "white", "white", "white"],
  );
  assert.equal(new Match({ black: 7, handicap: { corners: 1 } }).state().board[0], "white");
  assert.equal(new Match({ deal: 3 }).state().dealtMoves, 8);
  assert.deepEqual(new Match({ seed: 3, deal: true }).state().moves, new Match({ deal: 3 }).state().moves);
  assert.equal(new Match({ deal: false }).state().dealtMoves, 0);
  const match = new Match({ game: BEFORE_PASS, passes: "confirmed" });
  match.play("a1");
  assert.equal(match.state().status, "person_to_pass");
  match.resign("white");
  assert.deepEqual([match.state().ending, match.record().tags.Termination], ["resigned", "resignation"]);
});

test("clocks charge each side, the computer too", async () => {
  const match = new Match({ white: "beginner", clock: { time: 1000, increment: 100 } });
  match.tick(0);
  match.tick(300);
  match.play("f5");
  await assert.rejects(match.playComputer(), refusal("needs_tick"));
  await match.playComputer({ now: () => 500 });
  assert.deepEqual([match.state().black.timeLeft, match.state().white.timeLeft], [800, 900]);
  match.pause(500);
  assert.throws(() => match.undo(), refusal("paused"));
  match.resume(0.5);
  match.play(match.state().playable[0]);
  assert.equal((await match.playComputer({ now: () => 5000 }))[0].outcome.winner, "black");
  assert.equal(match.state().ending, "out_of_time");
});

test("a computer that opens a timed match pays for its thinking", async () => {
  const [match, times] = [new Match({ black: "beginner", clock: { time: 1000 } }), [50, 250]];
  await match.playComputer({ now: () => times.shift() });
  assert.deepEqual([match.state().black.timeLeft, match.state().white.timeLeft], [800, 1000]);
  assert.throws(() => match.play(match.state().playable[0]), refusal("needs_tick"));
});

test("an answer that comes after an undo is refused", async () => {
  const match = new Match({ white: "club", game: "f5" });
  const thinking = match.playComputer();
  match.undo();
  await assert.rejects(thinking, refusal("stale_answer"));
  await assert.rejects(match.playComputer(), refusal("persons_turn"));
});

test("the daily game is verified, and counts for a streak", () => {
  const [, date, color, transcript] = read("othello/tests/golden/moves.txt").match(/^daily (2027\S+) (\w+) (\w+)/m);
  const result = verifyDaily(date, transcript);
  assert.deepEqual(
    [result.color, dailyGame(date).color, Match.daily(date).resumesFor(String(new Streak()), date)],
    [color, color, true],
  );
  assert.throws(() => verifyDaily(date, transcript.slice(0, 8)), refusal("unfinished"));
  const streak = new Streak();
  assert.equal(streak.record({ ...result, verdict: "loss" }), "not_a_win");
  assert.equal(streak.recordVerdict(date, "win"), "started");
  assert.deepEqual([Streak.parse(String(streak)).current(date), streak.best(), streak.lastWin()], [1, 1, date]);
  assert.equal(utcDay(Date.UTC(2027, 0, 31, 23, 59)), "2027-01-31");
});

test("what the last release saved opens whole", () => {
  for (const [type, name] of [
    [Match, "match-undone"],
    [Match, "daily-begun"],
    [Streak, "streak-with-stray-win"],
  ]) {
    const text = read(`othello/tests/stored/0.1.0/${name}.txt`);
    assert.equal(String(type.parse(text)), text);
  }
});

test("opponents have names and ratings, and a level is suggested", () => {
  assert.deepEqual(
    TIERS.map((tier) => opponentInfo(tier).alias),
    ["Starter", null, "Advanced", null, "Expert"],
  );
  assert.deepEqual(
    [opponentInfo("club").rating, opponentInfo(20).name, opponentInfo(20).alias],
    [1600, "Level 20", null],
  );
  const after = (verdict) => suggestLevel(Array(5).fill({ opponent: 10, verdict }));
  assert.ok(after("loss") < 10 && after("win") > 10);
});

test("a refusal is an Error with a code, and changes nothing", () => {
  const match = new Match();
  for (const [call, code, message] of [
    [() => match.play("d4"), "occupied", /d4/],
    [() => match.play("a1"), "flips_nothing", /a1/],
    [() => match.play("pass"), "may_not_pass", /pass/],
    [() => match.play("z9"), "invalid_argument", /^move: /],
    [() => match.play(37), "invalid_argument", /such as "f5"/],
    [() => match.play(), "invalid_argument", /such as "f5"/],
    [() => match.tick(-1), "invalid_argument", /negative/],
    [() => new Match({ wite: "club" }), "invalid_argument", /wite/],
    [() => new Match({ white: 21 }), "invalid_argument", /1 to 20/],
    [() => new Match({ seed: Number.NaN }), "invalid_argument", /seed cannot be NaN/],
    [() => new Match({ seed: 2 ** 53 }), "invalid_argument", /bigint/],
    [() => new Match({ seed: 0.5 }), "invalid_argument", /whole/],
    [() => new Match(new Map([["white", "club"]])), "invalid_argument", /Map/],
    [() => new Match({ handicap: { color: "black", corners: -1 } }), "invalid_argument", /corners/],
    [() => new Game("f5f5"), "occupied", /move 2/],
    [() => Match.daily("2027-02-30"), "invalid_argument", /./],
    [() => Match.parse(String(match).slice(0, 40)), "save_damaged", /./],
  ]) {
    assert.throws(call, { ...refusal(code), message });
    assert.throws(call, (error) => error instanceof OthelloError && error instanceof Error);
  }
  assert.deepEqual(match.state(), new Match().state());
});

test("many refusals do not use up the WebAssembly's stack", () => {
  const match = new Match();
  for (let count = 0; count < 20_000; count++) assert.throws(() => match.play(count % 2 ? "a1" : null), OthelloError);
  assert.equal(match.play("f5").length, 2);
});
