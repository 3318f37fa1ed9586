import pickle
import signal
import threading

import gymnasium
import numpy as np
import pytest
from cases import WIPE_OUT

import othello
from othello import MCTS, PASS, Batch, BotError, Game, Record


def uniform(planes):
    return np.zeros((len(planes), 65)), np.zeros(len(planes))


def corners(planes):
    """It likes corners, and so can beat an opponent that does not."""
    logits = np.zeros((len(planes), 65))
    logits[:, [0, 7, 56, 63]], logits[:, [9, 14, 49, 54]] = 3, -3
    held = planes[:, :, ::7, ::7].sum(axis=(2, 3))
    return logits, np.tanh(held[:, :1] - held[:, 1:])


def same(one, other):
    return all(map(np.array_equal, vars(one).values(), vars(other).values()))


@pytest.mark.parametrize("method", ["gumbel", "puct"])
def test_a_search_gives_legal_actions_whatever_the_batch_size(method):
    batch = Batch.from_records([WIPE_OUT, Game(start=Game(WIPE_OUT))])
    sizes = []

    def model(planes):
        sizes.append(len(planes))
        assert planes.dtype == np.float32 and planes.shape[1:] == (2, 8, 8)
        return corners(planes)

    actions, policies, values = MCTS(model, 60, method=method).search(batch)
    assert (sizes[0], len(sizes)) == (9, 61)
    assert batch.legal_action_mask()[np.arange(10), actions].all() and not policies[~batch.legal_action_mask()].any()
    assert np.allclose(policies.sum(axis=1), 1)
    assert (actions[-2:].tolist(), values[-2:].tolist()) == ([othello.Move("a4"), PASS], [1, -1])
    assert np.array_equal(MCTS(corners, 60, method=method, batch_size=3).search(batch)[1], policies)


def test_exploring_follows_the_seed():
    bot, batch = MCTS(uniform, 8), Batch(32)
    first, again, other = (bot.search(batch, explore=True, seed=seed)[0].tolist() for seed in (1, 1, 2))
    assert first == again != other and len(set(first)) == 4 and len(set(bot.search(batch)[0])) == 1


def test_self_play_gives_the_rows_of_its_games():
    data = othello.self_play(MCTS(corners, 4), games=40, seed=3)
    games = [Game(data.actions[data.games == number].tolist()) for number in range(40)]
    assert all(game.is_game_over() for game in games) and PASS in data.actions
    from_records = othello.trajectories(games)
    assert from_records.policies is None
    assert all(np.array_equal(part, vars(data)[name]) for name, part in vars(from_records).items() if part is not None)
    without = othello.self_play(MCTS(corners, 4), games=40, seed=3, passes=False)
    assert np.array_equal(without.policies, data.policies[data.actions != PASS])
    assert same(pickle.loads(pickle.dumps(data)), data)


def test_every_executor_gives_the_same_arrays(executor):
    bot = MCTS(corners, 4, batch_size=3)
    assert same(othello.self_play(bot, 7, seed=1, executor=executor), othello.self_play(MCTS(corners, 4), 7, seed=1))


def test_records_give_each_row_its_game_and_result():
    records = [WIPE_OUT, Record("f5d6", result="W+"), "f5", ""]
    data = othello.trajectories(records)
    assert data.games.tolist() == [0] * 9 + [1, 1, 2] and data.plies.tolist()[-4:] == [8, 0, 1, 0]
    assert np.array_equal(data.results[7:], [-1, 1, -1, 1, np.nan], equal_nan=True)
    assert np.array_equal(data.margins[7:10], [-64, 64, np.nan], equal_nan=True)
    chunks = list(othello.trajectories(iter(records * 3), chunksize=10))
    assert [len(chunk) for chunk in chunks] == [11, 10, 12, 3] and chunks[-1].games.tolist() == [9, 9, 10]
    table = othello.to_dataframe(data)
    boards = Batch.from_bitboards(table.black.to_numpy(), table.white.to_numpy(), table.turn.to_numpy())
    assert np.array_equal(boards.observation(), data.observations)
    with pytest.raises(TypeError, match="read"):
        othello.trajectories("games.pgn")


def test_the_bot_plays_in_the_arena_and_the_environments():
    bot = MCTS(corners, 30)
    assert othello.arena(bot, "beginner", games=20).score > 0.7
    envs = gymnasium.make_vec("othello.gymnasium:Othello-v0", 3, opponent=bot)
    info = envs.reset(seed=0)[1]
    assert envs.step(info["action_mask"].argmax(axis=1))[0].sum() == 3 * 6
    env = gymnasium.make("othello.gymnasium:Othello-v0", opponent=bot, color="white").unwrapped
    assert env.reset(seed=0)[0].sum() == 5
    assert pickle.loads(pickle.dumps(env)).step(env.action_masks().argmax())[0].sum() == 7


@pytest.mark.parametrize(
    ("model", "words"),
    [
        (lambda planes: 1 / 0, "raised ZeroDivisionError"),
        (lambda planes: uniform(planes)[0], "a pair of logits and values, not ndarray"),
        (lambda planes: (np.zeros((2, 64)), np.zeros(2)), r"\(2, 65\) and .* not \(2, 64\)"),
        (lambda planes: (np.zeros((2, 65)), ["a", "b"]), "arrays of numbers"),
        (lambda planes: (np.full((2, 65), np.nan), np.zeros(2)), "a logit of NaN for ---"),
        (lambda planes: (np.zeros((2, 65)), np.full(2, 12)), "value 12 .* from -1 to 1"),
    ],
)
def test_a_fault_of_the_model_is_named(model, words):
    for run in (lambda: MCTS(model).search(Batch(2)), lambda: othello.self_play(MCTS(model), 2)):
        with pytest.raises(BotError, match=words):
            run()


def test_wrong_arguments_are_refused():
    for arguments in [{"simulations": 0}, {"simulations": 10**7}, {"method": "uct"}, {"batch_size": 0}]:
        with pytest.raises(ValueError, match=next(iter(arguments))):
            MCTS(uniform, **arguments)
    for call in (lambda: MCTS(None), lambda: MCTS(uniform).search("f5"), lambda: othello.self_play("club")):
        with pytest.raises(TypeError, match="expected"):
            call()


def test_ctrl_c_stops_self_play():
    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        othello.self_play(MCTS(uniform, 10_000), 10_000)


def test_finished_children_of_a_default_batch_stay_finished():
    children = Batch(1, start=WIPE_OUT[:-2])[[0]]
    children.step([othello.Move("a4")])
    assert children[0].is_game_over()
