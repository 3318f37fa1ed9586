// The JSON, the errors and the timed match that every language is held to.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as engine from "./engine.js";
import { read } from "./support.js";

const { annotate, chooseMove, fromJson, Game, Match, Position, parseRecord, Streak, toJson } = engine;
const FORMS = JSON.parse(read("othello/tests/golden/forms.json"));
const example = (name) => FORMS.values.find(({ type }) => type === name).json;
const own = (json) => fromJson(JSON.stringify(json));
const shared = (value) => JSON.parse(toJson(value));
const OPENERS = {
  Game: (value) => new Game(value),
  Match: (value) => Match.parse(value),
  Position: (value) => new Position(value),
  Record: parseRecord,
  Streak: (value) => Streak.parse(value),
};

test("each value is read and written back unchanged", () => {
  for (const { type, json } of FORMS.values) assert.deepEqual(shared(OPENERS[type]?.(own(json)) ?? own(json)), json);
});

test("what is read is what the package itself gives", async () => {
  const [match, puzzle] = [Match.parse(example("Match")), own(example("Puzzle"))];
  assert.deepEqual(own(example("MatchState")), match.state());
  assert.deepEqual(puzzle, await engine.puzzleFromPosition(puzzle.position));
  assert.deepEqual(JSON.parse(JSON.stringify(new Game(example("Game")))), example("Game"));
});

test("another language's review annotates its game", async () => {
  const { annotations } = await annotate(new Game(example("Game")), example("Review"));
  assert.match(annotations.at(-1).comment, /Blunder/);
});

test("errors have the same code, message and fields", async () => {
  for (const {
    parse,
    text,
    error: { file: _, game: __, ...expected },
  } of FORMS.errors) {
    const error = await (async () => OPENERS[parse](text))().catch((caught) => caught);
    assert.deepEqual(shared(error), expected);
  }
  assert.throws(() => fromJson("{"), { code: "parse" });
});

test("the timed match has the same events and state at every step", async () => {
  const match = new Match(FORMS.timed_match.options);
  const reply = async (request) => chooseMove(request.position, request.opponent, { seed: request.seed });
  const calls = {
    tick: ({ now }) => match.tick(now),
    pause: ({ now }) => match.pause(now),
    resume: ({ now }) => match.resume(now),
    take_back: () => match.takeBack(),
    play: ({ move }) => match.play(move),
    play_as: ({ color, move, now }) => match.playAs(color, move, now),
    play_computer: () => match.playComputer(),
    accept: async () => match.accept(match.request(), await reply(match.request())),
  };
  for (const step of FORMS.timed_match.steps) {
    const outcome = await (async () => shared((await calls[step.call](step)) ?? []))().catch((error) => error.code);
    assert.deepEqual([outcome, shared(match.state())], [step.error ?? step.events, step.state]);
  }
});
