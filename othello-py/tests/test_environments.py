import gymnasium
import numpy as np
import pytest
from cases import BLOCKED_ENDING, WIPE_OUT
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import othello.gymnasium
import othello.pettingzoo
from othello import BLACK, PASS, WHITE, Game, IllegalMoveError, Move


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
