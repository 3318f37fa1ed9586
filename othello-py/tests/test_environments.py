import gymnasium
import numpy as np
import pytest
from cases import BLOCKED_ENDING, WIPE_OUT
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import othello.gymnasium
import othello.pettingzoo
from othello import BLACK, PASS, WHITE, BatchBot, BotError, Game, IllegalMoveError, Level, Move


# PettingZoo advises against dict observations and named agents, except in its own board games.
@pytest.mark.filterwarnings("ignore:(Observation (space for each agent|is not a NumPy)|We recommend agents)")
@pytest.mark.parametrize("make", [othello.pettingzoo.env, othello.pettingzoo.raw_env])
def test_pettingzoo_checks_pass(make):
    api_test(make(), num_cycles=200)
    seed_test(make)
    render_test(make)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("color", [BLACK, WHITE, "random"])
def test_gymnasium_checks_pass(color):
    check_env(gymnasium.make("Othello-v0", color=color).unwrapped)


def test_pettingzoo_rewards_the_winner():
    env, rewards = othello.pettingzoo.env(), {}
    env.reset()
    moves = iter(Game(WIPE_OUT).moves)
    for agent in env.agent_iter():
        _, rewards[agent], terminated, _, _ = env.last()
        env.step(None if terminated else next(moves))
    assert rewards == {"black": 1, "white": -1}


def test_each_agent_sees_its_own_discs_first():
    env = othello.pettingzoo.raw_env()
    env.reset(options={"start": Game("f5")})
    black, white = env.observe("black"), env.observe("white")
    assert [view["observation"].sum(axis=(1, 2)).tolist() for view in (black, white)] == [[4, 1], [1, 4]]
    assert (env.agent_selection, black["action_mask"].sum(), white["action_mask"].sum()) == ("white", 0, 3)
    with pytest.raises(IllegalMoveError):
        env.step(0)


@pytest.mark.parametrize("color", [BLACK, WHITE])
def test_an_episode_ends_with_the_agents_result(color):
    env = othello.gymnasium.OthelloEnv("casual", color)
    env.action_space.seed(0)
    for seed in range(10):
        _, info = env.reset(seed=seed)
        terminated = False
        while not terminated:
            observation, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
        outcome = env.game.outcome()
        assert (reward, observation[0].sum()) == (np.sign(outcome.margin(color)), outcome.discs(color))


def test_an_illegal_action_loses_or_raises():
    losing, raising = othello.gymnasium.OthelloEnv(), othello.gymnasium.OthelloEnv(illegal_action="raise")
    losing.reset()
    _, reward, terminated, _, info = losing.step(0)
    assert (reward, terminated, info["illegal_action"]) == (-1, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        losing.step(Move("f5"))

    _, info = raising.reset(options={"start": BLOCKED_ENDING})
    with pytest.raises(IllegalMoveError):
        raising.step(0)
    assert np.flatnonzero(info["action_mask"]).tolist() == [PASS]
    assert not raising.step(PASS)[2]


@pytest.mark.parametrize("action", [65, -1, 2**70])
def test_a_number_that_is_no_action_loses_too(action):
    env = othello.gymnasium.OthelloEnv()
    env.reset()
    assert env.step(action)[1:3] == (-1, True)


def last_move(position):
    return position.legal_moves[-1]


LAST_MOVES = BatchBot(lambda batch: 64 - batch.legal_action_mask()[:, ::-1].argmax(axis=1))


def first_actions(info):
    return info["action_mask"].argmax(axis=-1)


@pytest.mark.parametrize("color", [BLACK, WHITE])
@pytest.mark.parametrize("opponent", [last_move, LAST_MOVES])
def test_a_vector_environment_plays_as_single_ones_do(opponent, color):
    single = gymnasium.make_vec("Othello-v0", 2, "sync", opponent=opponent, color=color)
    native = gymnasium.make_vec("Othello-v0", 2, opponent=opponent, color=color)
    assert isinstance(native, othello.gymnasium.OthelloVectorEnv)
    (expected, info), (observations, _) = single.reset(seed=0), native.reset(seed=0)
    assert np.array_equal(observations, expected)
    draw, rewards = np.random.default_rng(0), []
    for step in range(150):
        actions = (info["action_mask"] * draw.uniform(0.1, 1, (2, 65))).argmax(axis=1)
        actions[0] = 65 if step == 7 else actions[0]
        (*expected, info), (*found, own_info) = single.step(actions), native.step(actions)
        assert all(map(np.array_equal, found, expected))
        assert np.array_equal(own_info["illegal_action"], info["illegal_action"])
        assert native.observation_space.contains(found[0])
        rewards.extend(found[1][found[2]])
    assert len(rewards) >= 8 and {-1, 1} <= set(rewards)


@pytest.mark.parametrize("seed", [5, [9, 2, 7, 2]])
@pytest.mark.parametrize("most_steps", [None, 7])
def test_seeds_masks_and_step_limits_work_as_in_sync_mode(seed, most_steps):
    options = {"opponent": "casual", "color": "random", "max_episode_steps": most_steps}
    both = [gymnasium.make_vec("Othello-v0", 4, mode, **options) for mode in ("sync", "vector_entry_point")]

    def alike(call):
        (*expected, expected_info), (*found, info) = map(call, both)
        assert all(map(np.array_equal, found, expected))
        assert info.keys() == expected_info.keys()
        assert all(np.array_equal(info[name], expected_info[name]) for name in info)
        return found

    alike(lambda envs: envs.reset(seed=seed))
    truncations = 0
    for step in range(80):
        actions = both[1].action_masks().argmax(axis=1)
        actions[2] = 65 if step == 6 else actions[2]
        truncations += alike(lambda envs, actions=actions: envs.step(actions))[3].sum()
        if step in (3, 6, 20):
            mask, seeds = np.array([True, False, step == 6, False]), [None, 1, 3, 4]
            alike(lambda envs, mask=mask, seeds=seeds: envs.reset(seed=seeds, options={"reset_mask": mask}))
    assert (truncations > 0) == (most_steps is not None)


def test_a_bad_mask_seed_or_step_limit_is_refused():
    envs = othello.gymnasium.OthelloVectorEnv(2)
    for mask, error in [
        ([True, False], TypeError),
        (np.array([1, 0]), TypeError),
        (np.array([True]), ValueError),
        (np.array([False, False]), ValueError),
        (np.array([True, False]), gymnasium.error.ResetNeeded),
    ]:
        with pytest.raises(error, match="reset_mask"):
            envs.reset(options={"reset_mask": mask})
    with pytest.raises(ValueError, match="a seed for each of the 2 games"):
        envs.reset(seed=[1])
    with pytest.raises(ValueError, match="must be positive"):
        othello.gymnasium.OthelloVectorEnv(2, max_episode_steps=0)


def test_a_vector_environment_follows_its_seed_and_refuses_bad_actions():
    def observations(seed):
        envs = gymnasium.make_vec("Othello-v0", 16, opponent=Level(3), color="random")
        info = envs.reset(seed=seed)[1]
        return envs.step(first_actions(info))[0]

    assert np.array_equal(observations(1), observations(1)) and not np.array_equal(observations(1), observations(2))
    envs = othello.gymnasium.OthelloVectorEnv(2, illegal_action="raise")
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([37, 37])
    envs.reset()
    for actions, error, words in [
        ([37, 0], IllegalMoveError, "game 1"),
        ([37], ValueError, "shape"),
        ([37.0] * 2, TypeError, "integers"),
    ]:
        with pytest.raises(error, match=words):
            envs.step(actions)
    assert list(envs.batch) == [othello.Position()] * 2


def test_an_opponents_fault_leaves_the_game_as_it_was():
    env = othello.gymnasium.OthelloEnv(opponent=lambda _: "a1")
    env.reset()
    with pytest.raises(BotError, match="a1 would flip nothing"):
        env.step("f5")
    assert env.game == Game()
