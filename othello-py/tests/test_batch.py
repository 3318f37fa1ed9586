import copy

import numpy as np
import pytest
from cases import BLOCKED_ENDING, ENDING, WIPE_OUT

from othello import PASS, WHITE, Batch, Game, IllegalMoveError, Position, Tier, squares

F5 = 37


def test_arrays_agree_with_single_positions_through_many_games():
    batch, positions, finished, passes = Batch(37, seed=1), [Position()] * 37, 0, 0
    for _ in range(200):
        planes, masks, actions = batch.observation(), batch.legal_action_mask(), batch.random_actions()
        assert batch.turn().tolist() == [position.turn is WHITE for position in positions]
        rewards, ended = batch.step(actions)
        for game, position in enumerate(positions):
            sides = [squares(position.discs(color)) for color in (position.turn, ~position.turn)]
            assert [np.flatnonzero(plane).tolist() for plane in planes[game]] == sides
            assert np.flatnonzero(masks[game]).tolist() == list(position.legal_moves)
            outcome = position.play(actions[game]).outcome()
            assert ended[game] == (outcome is not None)
            assert rewards[game] == (np.sign(outcome.margin(position.turn)) if outcome else 0)
            positions[game] = Position() if outcome else position.play(actions[game])
        assert list(batch) == positions
        finished, passes = finished + ended.sum(), passes + (actions == PASS).sum()
    assert finished >= 3 * 37 and passes > 0
    assert [array.dtype.name for array in (planes, masks, rewards, ended)] == ["int8", "bool", "float32", "bool"]


def test_a_single_position_has_the_same_arrays():
    batch = Batch(2, start=[ENDING, BLOCKED_ENDING])
    assert np.array_equal(batch.observation(), [position.observation() for position in batch])
    assert np.array_equal(batch.legal_action_mask(), [position.legal_action_mask() for position in batch])
    assert (batch[-1], len(batch)) == (BLOCKED_ENDING, 2)
    with pytest.raises(IndexError):
        batch[-3]


@pytest.mark.parametrize(
    "actions",
    [
        [F5] * 3,
        *(np.full(3, F5, dtype) for dtype in ("uint8", "int32", "uint64", ">i8")),
        np.array([F5, 0] * 3)[::2],
        np.frombuffer(b"\0" + np.full(3, F5).tobytes(), np.int64, offset=1),
    ],
)
def test_any_integer_array_is_taken(actions):
    batch = Batch(3)
    batch.step(actions)
    assert set(batch) == {Position().play(F5)}


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([F5, F5], ValueError, r"shape \(3,\), not \(2,\)"),
        ([[F5]] * 3, ValueError, "shape"),
        (F5, ValueError, "shape"),
        ([37.0] * 3, TypeError, "integers, not float64"),
        ([True] * 3, TypeError, "integers"),
        (["f5"] * 3, TypeError, "integers"),
        ([F5, F5, 0], IllegalMoveError, "game 2: a1 would flip nothing"),
        ([F5, 64, F5], IllegalMoveError, "game 1: .* may not pass"),
        ([F5, F5, F5 + 256], IllegalMoveError, "game 2: .* 0 to 64"),
        ([F5, F5, F5 - 256], IllegalMoveError, "game 2: .* 0 to 64"),
    ],
)
def test_bad_actions_change_no_game(actions, error, message):
    batch = Batch(3)
    with pytest.raises(error, match=message):
        batch.step(actions)
    assert batch == Batch(3)


def test_random_actions_are_seeded_and_even():
    batch = Batch(40_000, seed=9, start=ENDING)
    first = batch.random_actions()
    moves, counts = np.unique(first, return_counts=True)
    assert moves.tolist() == list(ENDING.legal_moves) and np.allclose(counts, 5000, rtol=0.06)
    assert np.array_equal(copy.copy(batch).random_actions(), second := batch.random_actions())
    assert not np.array_equal(first, second)
    batch.reset(seed=9)
    assert np.array_equal(batch.random_actions(), first)


def test_without_auto_reset_a_finished_game_waits():
    batch = Batch(1, start=Game(WIPE_OUT[:-2]), auto_reset=False, reward="margin")
    assert [array.item() for array in batch.step([24])] == [64, True]
    assert batch.random_actions().tolist() == batch.tier_actions(Tier.CLUB).tolist() == [PASS]
    assert [array.item() for array in batch.step([PASS])] == [0, True]
    assert batch[0] == Game(WIPE_OUT).position


@pytest.mark.parametrize("tier", list(Tier))
def test_any_tier_moves(tier):
    batch = Batch(2, start=[ENDING, BLOCKED_ENDING])
    assert batch.tier_actions(tier).tolist() in [[tier.choose(ENDING, seed), PASS] for seed in range(20)]


def test_bad_starts_are_refused():
    with pytest.raises(ValueError, match="game 1: neither side"):
        Batch(2, start=[ENDING, Game(WIPE_OUT)])
    with pytest.raises(ValueError, match="each of the 3 games"):
        Batch(3, start=[ENDING] * 4)
