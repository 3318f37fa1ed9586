import copy
import inspect
import pickle
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from cases import BLOCKED, ENDING, MANY_PASSES, WIPE_OUT

import othello
from othello import Batch, Daily, Game, Match, Move, Record, Searcher, Streak, Thinking, Tier


def immutable_values():
    report = othello.review(WIPE_OUT, depth=2)
    request = Match(Tier.CLUB).request()
    return [
        ENDING,
        Move("f5"),
        Tier.MASTER,
        othello.Level(7),
        Match(othello.Level(7)).request(),
        othello.WHITE,
        Daily("2027-01-01"),
        Game(WIPE_OUT).outcome(),
        Searcher(hash_mb=1).solve(ENDING),
        Record(BLOCKED + " pass", black="Ada", result="W+", tags={"Event": "x"}, comments={1: "y"}),
        Record(WIPE_OUT, result=""),
        report,
        report[0],
        report.white,
        report[7].reasons[0],
        report.annotated(),
        othello.Puzzle.from_seed(0),
        othello.Puzzle.from_seed(0).check([]),
        request,
        request.answer(),
        *Match(game=WIPE_OUT[:-2]).play("a4"),
    ]


def mutable_values():
    game, streak = Game(MANY_PASSES), Streak()
    batch = Batch(3, seed=5, start=ENDING, auto_reset=False, reward="margin")
    game.undo()
    streak.record_verdict("2027-01-01", "win")
    batch.step(batch.random_actions())
    return [game, Match(None, Tier.CLUB, seed=2**64 - 1, game=game), streak, batch, Record("f5d6").tree]


def copies(value):
    pickles = [pickle.loads(pickle.dumps(value, protocol)) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    return [copy.copy(value), copy.deepcopy(value), *pickles]


def kind(value):
    return type(value).__name__


@pytest.mark.parametrize("value", immutable_values(), ids=kind)
def test_immutable_values_compare_hash_copy_and_pickle(value):
    for other in copies(value):
        assert (type(other), other, hash(other)) == (type(value), value, hash(value))
    assert value != object()
    assert kind(value) in repr(value) and " at 0x" not in repr(value)


@pytest.mark.parametrize("value", mutable_values(), ids=kind)
def test_mutable_values_compare_copy_and_pickle(value):
    for other in copies(value):
        assert other == value and other is not value
    assert value != object()
    assert kind(value) in repr(value) and " at 0x" not in repr(value)
    with pytest.raises(TypeError, match="unhashable"):
        hash(value)


def test_a_copy_of_a_game_keeps_its_undone_moves_to_itself():
    game = Game("f5d6")
    game.undo()
    assert [other.redo() for other in (game.copy(), copy.copy(game), game)] == [Move("d6")] * 3


@pytest.mark.parametrize(
    "value", [ENDING, Game(BLOCKED + " pass"), Game("e2", ENDING), Record("f5", black="O'Neil"), Daily("0001-01-01")]
)
def test_a_repr_makes_the_value_again(value):
    assert eval(repr(value), vars(othello)) == value


def test_version_1_pickles_load_and_later_ones_are_refused():
    stored = b"cothello._pickling\nrestore\n(I%d\ncothello\nDaily\n(V2027-01-01\nttR."
    assert pickle.loads(stored % 1) == Daily("2027-01-01")
    with pytest.raises(othello.ParseError, match="newer release"):
        pickle.loads(stored % 2)


def test_errors_keep_their_cause_through_a_pickle():
    with pytest.raises(othello.IllegalTranscriptError) as raised:
        Game("f5f5")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (str(error), error.reason, error.move_number) == ("move 2: f5 is occupied", "occupied", 2)


def public_members():
    for name in othello.__all__:
        item = getattr(othello, name)
        if inspect.isclass(item) or inspect.isroutine(item):
            yield name, item
        if inspect.isclass(item):
            for part, member in vars(item).items():
                if not part.startswith("_") and (inspect.isroutine(member) or inspect.isdatadescriptor(member)):
                    yield f"{name}.{part}", getattr(item, part)


def test_everything_public_has_a_docstring():
    assert [name for name, member in public_members() if not member.__doc__] == []


ODD_ARGUMENTS = [
    None,
    True,
    -1,
    0,
    64,
    2**64,
    10**400,
    float("nan"),
    -1.5,
    "",
    "f5",
    "\ud800",
    "a\0b",
    "é" * 99,
    b"\xff",
    [],
    [None],
    [[1], 2],
    {1: 2},
    object(),
    np.zeros((2, 2)),
    np.array(3),
    Path(),
    ENDING,
    Game(WIPE_OUT),
    Record("f5"),
]


def call_with_odd_arguments(function, required):
    """Puts each odd value in each parameter, and counts the refusals. Any other exception fails the test."""
    refusals = 0
    parameters = [p for p in inspect.signature(function).parameters.values() if p.kind is not p.VAR_KEYWORD]
    for odd_parameter in parameters:
        for odd in ODD_ARGUMENTS:
            given = {p: required[p.name] for p in parameters if p.name in required} | {odd_parameter: odd}
            by_position = [value for p, value in given.items() if p.kind is p.POSITIONAL_ONLY]
            try:
                function(
                    *by_position, **{p.name: value for p, value in given.items() if p.kind is not p.POSITIONAL_ONLY}
                )
            except (ValueError, TypeError, OSError, MemoryError):
                refusals += 1
    return refusals


def test_no_argument_raises_a_panic_or_an_unusual_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    finished = Game(WIPE_OUT)
    required = {
        "position": ENDING,
        "move": "f5",
        "tier": "casual",
        "size": 2,
        "depth": 2,
        "path": "games.pgn",
        "records": [],
        "data": "f5",
        "date": "2027-01-01",
        "verdict": "win",
        "game": Game(start=ENDING),
        "games": ["f5"],
        "item": ENDING,
    }
    objects = [
        finished.position,
        Game(),
        Searcher(hash_mb=0),
        Match(),
        Daily(),
        Streak(),
        Record("f5"),
        Batch(2),
        Move(0),
        Thinking(Match(Tier.CLUB).request()),
        finished.outcome(),
    ]
    functions = [othello.read, othello.parse, othello.write, othello.squares, othello.to_dataframe, othello.svg.board]
    functions += [othello.review, othello.svg.graph, Tier.CLUB.choose]
    functions += [othello.hint, othello.puzzles, othello.Puzzle.from_seed, othello.Puzzle.daily, othello.Node]
    for item in objects:
        methods = [getattr(item, name) for name in vars(type(item)) if not name.startswith("_")]
        functions += [type(item), *filter(callable, methods)]
    # Other calls change a batch's positions, and only an ending can be searched to a depth of 64.
    endless = ("Batch.search", "Batch.analyse", "Searcher.solve")
    functions = [function for function in functions if function.__qualname__ not in endless]
    functions += [Batch(2, start=ENDING).search, Batch(2, start=ENDING).analyse, partial(Searcher().solve, ENDING)]
    assert sum(call_with_odd_arguments(function, required) for function in functions) > 2000
