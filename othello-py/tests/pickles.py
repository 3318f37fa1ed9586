"""An example of every type that pickles. `make stored` runs this file to store them for a release."""

import base64
import copy
import datetime
import enum
import json
import os
import pickle
import tempfile
from collections.abc import Mapping
from pathlib import Path

import gymnasium
import pytest
from cases import BLOCKED, ENDING, MANY_PASSES, WIPE_OUT

import othello
import othello.gymnasium
import othello.pettingzoo
from othello import Batch, Daily, Game, Match, Move, Position, Record, Searcher, Streak, Tier

STORED = Path(__file__).with_name("stored")
ENVIRONMENTS = (othello.gymnasium.OthelloEnv, othello.gymnasium.OthelloVectorEnv, othello.pettingzoo.OthelloEnv)
PUBLIC_TYPES = {item for name in othello.__all__ if isinstance(item := getattr(othello, name), type)}


def path_of(release):
    return STORED / f"{release}.jsonl"


def played_on(env):
    """The observations and rewards of an environment's next steps, with the first legal action each time."""
    env, seen = copy.deepcopy(env), []
    for _ in range(3):
        if isinstance(env, gymnasium.vector.VectorEnv):
            observation, reward, *_ = env.step(env.batch.legal_action_mask().argmax(axis=1))
            reward = reward.tolist()
        elif isinstance(env, gymnasium.Env):
            observation, reward, *_ = env.step(env.action_masks().argmax())
        else:
            env.step(env.last()[0]["action_mask"].argmax())
            observation, reward = env.last()[0]["observation"], env.last()[1]
        seen.append(["".join(map(str, observation.ravel())), reward])
    return seen


def shown(value):
    """All that a value's public attributes tell, in JSON's types."""
    kind = type(value).__name__
    if isinstance(value, enum.Enum | Move | Position | datetime.date | othello.svg.Svg):
        return f"{kind} {value.to_text() if isinstance(value, Position) else value}"
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return [shown(item) for item in value.items()]
    if isinstance(value, list | tuple):
        return [shown(item) for item in value]
    if isinstance(value, ENVIRONMENTS):
        return played_on(value)
    if isinstance(value, othello.BatchBot):
        return value.function.__name__
    # The kernel is the machine's.
    parts = {name: getattr(value, name) for name in dir(value) if not name.startswith("_") and name != "kernel"}
    if isinstance(value, Match | Streak):
        parts["text"] = value.to_text()
    if isinstance(value, othello.Book):
        parts["moves"] = [value.moves(line) for line in ["", "f5"]]
    if isinstance(value, othello.Database):
        parts["records"] = list(value)
    if isinstance(value, Batch):
        batch = copy.copy(value)
        parts["positions"] = list(batch)
        parts["rewards"] = [batch.step(batch.random_actions())[0].tolist() for _ in range(12)]
        parts["later_positions"] = list(batch)
    return {"type": kind} | {name: shown(part) for name, part in parts.items() if not callable(part)}


def games():
    game, streak, daily = Game(MANY_PASSES), Streak(), Daily("2027-01-01").start()
    game.undo()
    for day in ["2027-03-01", "2027-03-02", "2027-03-31", "2027-01-15"]:
        streak.record_verdict(day, "win")
    while not daily.outcome():
        daily.play_computer() if daily.request() else daily.play(daily.position.legal_moves[0])
    match = Match(None, Tier.CLUB, seed=2**64 - 1, passes="confirmed", undo_while_thinking=False, game=game)
    request = Match(Tier.CLUB, seed=9).request()
    yield from [ENDING, Move("f5"), othello.PASS, game, Game("e2", start=ENDING), Game(WIPE_OUT).outcome()]
    yield from [match, daily, daily.daily, daily.daily_result(), streak, request, request.answer()]
    yield from [othello.Level(7), Match(None, "level 7", time=60, increment=1, handicap=2, deal=5)]
    yield from [*Match(game=WIPE_OUT[:-2]).play("a4"), Match(game=BLOCKED[:-2]).play("f8")[-1]]


def timed_games():
    running = Match(time=300, increment=3)
    running.tick(1000)
    for now, move in [(1004, "f5"), (1011, "d6")]:
        running.tick(now)
        running.play(move)
    paused, out_of_time, resigned = (copy.copy(running) for _ in range(3))
    paused.pause(1025)
    yield from [*out_of_time.tick(2000), *resigned.resign("white"), running, paused, out_of_time, resigned]
    request = Match(othello.Level(7), seed=2**64 - 1).request()
    yield from [request, request.answer(), resigned.record()]


def environments():
    single = othello.gymnasium.OthelloEnv("casual", "white")
    vector, two_sided = othello.gymnasium.OthelloVectorEnv(2, "club"), othello.pettingzoo.OthelloEnv()
    for env, action in [(single, None), (vector, [37, 19]), (two_sided, 37)]:
        env.reset(seed=1)
        if action is not None:
            env.step(action)
        yield env


def analyses():
    record = Record(BLOCKED + " pass", black="Zoë", white="棋士", result="W+", tags={"Event": "x"}, comments={1: "y"})
    searcher = Searcher(threads=2, hash_mb=1.5)
    report = othello.review(Record(WIPE_OUT, black="B"), depth=2)
    yield from [record, Record.from_text(ENDING.to_text() + "; E2:-8; D7:-16;"), record.tags]
    yield from [searcher, searcher.solve(ENDING), report, report[1], report.white, othello.svg.board(ENDING)]
    puzzle = othello.Puzzle.from_seed(0)
    yield from [report.annotated(), Record("f5").tree, report[7].reasons[0], puzzle, puzzle.check(puzzle.solution)]
    yield from [Record.from_text("1. f5 d6! {Usual} (1... f6 2. e6) 2. c3 *"), othello.hint(ENDING)]
    for batch in [Batch(2, seed=5, start=ENDING, auto_reset=False, reward="margin"), Batch(2, seed=6, start=ENDING)]:
        batch.step(batch.random_actions())
        yield batch


def openings_and_bots():
    with tempfile.TemporaryDirectory() as folder:
        book = othello.Book.build(Path(folder, "small.book"), positions=3, depth=2)
    database = othello.Database([Record(WIPE_OUT, black="Zoë", tags={"Date": "2027"})])
    yield from [othello.Opening("Tiger"), book, book.moves("f5")[0], database, database.results()]
    yield from [database.explore()[0], database.openings()[0], othello.NBoard("engine x", 4)]
    yield from [database.explore(), othello.BatchBot(Batch.random_actions)]
    yield othello.arena(Tier.BEGINNER, Tier.CASUAL, games=4)


def errors():
    for fail in [
        lambda: Batch(2).step([37, 0]),
        lambda: Position("?"),
        lambda: Record.from_text("f5d6a1"),
        lambda: Match().undo(),
        lambda: othello.arena(lambda _: "a1", Tier.CLUB, games=4),
        lambda: othello.arena(lambda _: None, Tier.CLUB, games=4),
        lambda: Daily("2027-01-01").verify(MANY_PASSES),
        lambda: Record(Game(start=ENDING)).to_text("wthor"),
    ]:
        with pytest.raises(othello.OthelloError) as caught:
            fail()
        yield caught.value
    yield from [othello.OthelloError("the base"), othello.OmissionWarning("comments")]


def store():
    enums = sorted((kind for kind in PUBLIC_TYPES if issubclass(kind, enum.Enum)), key=str)
    values = [*games(), *analyses(), *openings_and_bots(), *errors(), *(member for kind in enums for member in kind)]
    values += [*timed_games(), *environments()]
    # An open file and a running thread do not pickle.
    assert PUBLIC_TYPES - set(map(type, values)) == {othello.Reader, othello.Thinking}, "a type has no example"
    with path_of(os.environ["STORE_AS"]).open("x") as file:
        for value in values:
            pickled = base64.b64encode(pickle.dumps(value)).decode()
            print(json.dumps({"type": type(value).__name__, "shown": shown(value), "pickle": pickled}), file=file)


if __name__ == "__main__":
    store()
