import copy
import pickle

import numpy as np
import pytest
from cases import BLOCKED, ENDING, WIPE_OUT, played_game

import othello
from othello import PASS, WHITE, Batch, Game, OthelloError, Position, Searcher, Symmetry

POSITIONS = [position for seed in range(3) for position, _ in played_game(seed).history()]
POSITIONS += [Game(BLOCKED).position, Game(WIPE_OUT).position]


@pytest.fixture
def batch():
    return Batch.from_records(POSITIONS)


def test_labels_are_the_searchers(batch):
    moves, scores = batch.search(depth=1)
    results = [Searcher(hash_mb=0).search(position, depth=1) for position in POSITIONS]
    assert (moves.dtype, scores.dtype) == (np.int64, np.float32)
    assert (moves.tolist(), scores.tolist()) == (
        [result.move or PASS for result in results],
        [result.score for result in results],
    )


def test_a_depth_that_covers_the_empty_squares_is_exact():
    endings = Batch.from_records(POSITIONS, empties=range(11))
    assert endings.search(depth=60)[1].tolist() == [Searcher(hash_mb=0).solve(position).score for position in endings]


def test_each_action_gets_a_score(batch):
    scores = batch.analyse(depth=3)
    assert np.array_equal(np.isfinite(scores), batch.legal_action_mask()) and scores[-1, PASS] == -64
    exact = {result.move: result.score for result in Searcher().analyse(ENDING, exact=True)}
    assert Batch(1, start=ENDING).analyse(depth=60)[0, list(exact)].tolist() == list(exact.values())


@pytest.mark.parametrize("limits", [{"depth": 5}, {"nodes": 3000}])
def test_labels_depend_neither_on_threads_nor_on_neighbours(batch, limits):
    alone = batch.search(**limits, threads=1)
    assert np.array_equal(batch.search(**limits, threads=3), alone)
    assert np.array_equal(batch[::-3].search(**limits), np.array(alone)[:, ::-3])


def test_every_executor_gives_the_same_labels(batch, executor):
    batch = batch[::5]
    assert np.array_equal(batch.search(depth=3, executor=executor), batch.search(depth=3))
    assert np.array_equal(batch.analyse(depth=2, executor=executor), batch.analyse(depth=2))
    assert batch[:0].analyse(depth=2, executor=executor).shape == (0, 65)
    with pytest.raises(ValueError, match="give depth"):
        batch.search(executor=executor)


def test_labelling_shows_progress(batch, capsys):
    batch.search(depth=2, progress=True)
    assert f"{len(batch)}/{len(batch)}" in capsys.readouterr().err


@pytest.mark.parametrize("dtype", [np.int8, bool, np.float32, ">i4"])
def test_a_batch_comes_back_from_its_arrays(batch, dtype):
    planes = np.asfortranarray(batch.observation().astype(dtype))
    assert list(Batch.from_observations(planes, batch.turn())) == POSITIONS
    black, white = batch.bitboards()
    assert list(Batch.from_bitboards(black, white.tolist(), batch.turn())) == POSITIONS
    assert Batch.from_observations(planes[:1], WHITE)[0].turn is WHITE


START = Batch(2).observation()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Batch.from_observations(START[0]), ValueError, r"shape \(n, 2, 8, 8\), not \(2, 8, 8\)"),
        (lambda: Batch.from_observations(START.astype(str)), TypeError, "numbers or bools"),
        (lambda: Batch.from_observations(START * np.array([1, 0.5])[:, None, None, None]), ValueError, "game 1.*0.5"),
        (lambda: Batch.from_observations(START * np.nan), ValueError, "0 or 1, not nan"),
        (lambda: Batch.from_observations(START | START[:, ::-1]), OthelloError, "game 0: both colours"),
        (lambda: Batch.from_observations(START * 0), OthelloError, "no disc"),
        (lambda: Batch.from_observations(START, [1, -1]), ValueError, "game 1: turns must be 0 or 1"),
        (lambda: Batch.from_observations(START, [0]), ValueError, r"shape \(2,\)"),
        (lambda: Batch.from_observations(np.broadcast_to(START[0], (2**40, 2, 8, 8))), ValueError, "at most"),
        (lambda: Batch.from_bitboards([1], [1], [0]), OthelloError, "both colours"),
        (lambda: Batch.from_bitboards(np.ones(1), [2], [0]), TypeError, "uint64, not float64"),
        (lambda: Batch.from_bitboards(np.array([-1]), [2], [0]), ValueError, "view signed"),
        (lambda: Batch.from_bitboards([1, 4], [2], [0]), ValueError, "shape"),
        (lambda: Batch.from_records("f5d6"), TypeError, "list of records"),
        (lambda: Batch(2)[[0, 2]], IndexError, "no game"),
        (lambda: Batch(2)[[True]], IndexError, "mask of shape"),
        (lambda: Batch(2)[1.0], TypeError, "index must be"),
        (lambda: Batch(2).transform([0, 1, 2]), ValueError, r"shape \(2,\)"),
        (lambda: Batch(2).transform(np.array([0, 8])), ValueError, "0 to 7"),
        (lambda: othello.transform(np.zeros((3, 64)), 1), ValueError, "must end in"),
        (lambda: othello.transform_actions([65], 1), ValueError, "0 to 64"),
    ],
)
def test_a_wrong_array_gets_a_clear_error(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_batch_is_indexed_and_copied_as_a_tree_search_needs(batch):
    parents, moves = np.nonzero(batch[:-1].legal_action_mask())
    children = batch[parents]
    children.step(moves)
    assert list(children) == [POSITIONS[parent].play(move) for parent, move in zip(parents, moves, strict=True)]
    assert list(batch) == POSITIONS and list(batch[[-1, 0]]) == [POSITIONS[-1], POSITIONS[0]]
    assert list(batch[batch.turn() == 1]) == [position for position in POSITIONS if position.turn is WHITE]

    for twin in [batch.copy(), copy.copy(batch), pickle.loads(pickle.dumps(batch))]:
        assert twin == batch
        twin[[0, 2]], twin[1] = batch[-2:], ENDING
        assert list(twin[:3]) == [POSITIONS[-2], ENDING, POSITIONS[-1]] and batch[0] == Position()
    with pytest.raises(OthelloError, match="neither side can move"):
        Batch(2)[:1] = batch[-1:]


@pytest.mark.parametrize("symmetry", [*Symmetry, np.arange(len(POSITIONS)) % 8])
def test_arrays_turn_as_their_positions_do(batch, symmetry):
    turned, actions = batch.transform(symmetry), batch.random_actions()
    each = np.broadcast_to(symmetry, len(batch)).tolist()
    assert list(turned) == list(map(Position.transform, POSITIONS, each))
    assert np.array_equal(othello.transform(batch.observation(), symmetry), turned.observation())
    assert np.array_equal(othello.transform(batch.legal_action_mask(), symmetry), turned.legal_action_mask())
    turned.step(othello.transform_actions(actions, symmetry))
    batch.step(actions)
    assert list(turned) == list(batch.transform(symmetry))
