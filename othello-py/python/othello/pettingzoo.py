"""A PettingZoo environment for the agents "black" and "white", who take turns.

>>> game = env()
>>> game.reset(seed=0)
>>> for agent in game.agent_iter():
...     observation, reward, terminated, truncated, info = game.last()
...     game.step(None if terminated else game.action_space(agent).sample(observation["action_mask"]))
>>> game.unwrapped.game.is_game_over()
True
"""

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._core import Game, Position
from ._errors import needs_extra
from ._names import Color

with needs_extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers

    from . import _environments

__all__ = ["OthelloEnv", "env", "raw_env"]


class OthelloEnv(AECEnv[str, dict[str, NDArray[np.int8]], Any]):  # type: ignore[misc]  # PettingZoo has no types.
    """The bare environment, in which an illegal action raises `IllegalMoveError` and changes nothing.

    An agent sees `observation`, its own discs and then the other's in shape (2, 8, 8), and
    `action_mask`. An action is a square or 64, the pass of a blocked agent. The last rewards are
    1 and -1, or 0 for a draw. `game` is the game so far.
    """

    metadata = {**_environments.RENDERING, "name": "othello_v0", "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None) -> None:
        super().__init__()
        _environments.check_choice("render_mode", render_mode, [None, *_environments.RENDERING["render_modes"]])
        self.render_mode = render_mode
        self.possible_agents = [str(color) for color in Color]
        self.action_spaces = {agent: spaces.Discrete(_environments.ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}
        self.game = Game()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The space of `observe`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The 64 squares and the pass."""
        return self.action_spaces[agent]

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        """What an agent sees. It has no legal action on the other's turn."""
        position, color = self.game.position, Color(agent)
        mask = position.legal_action_mask() & (position.turn is color)
        return {"observation": _environments.observe(position, color), "action_mask": mask.astype(np.int8)}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a game, from the position `options["start"]` if there is one. Nothing here is random."""
        start = Position((options or {}).get("start"))
        if start.is_game_over():
            raise ValueError("neither side can move in the start position")
        self.game = Game(start=start)
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._follow_game()

    def step(self, action: SupportsIndex | str | None) -> None:
        """Plays the move of `agent_selection`. An agent whose game has ended steps with None."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError("the game is not over, so the agent must give an action")
        self.game.play(action)
        self._follow_game()

    def render(self) -> _environments.Frame:
        """The board as text or pixels, as `render_mode` says."""
        return _environments.render(self.game.position, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _follow_game(self) -> None:
        position = self.game.position
        self.agent_selection = str(position.turn)
        self.rewards = {agent: _environments.reward(position, Color(agent)) for agent in self.agents}
        self.terminations = dict.fromkeys(self.agents, position.is_game_over())
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


def _observation_space() -> spaces.Dict:
    mask = spaces.Box(0, 1, (_environments.ACTIONS,), np.int8)
    return spaces.Dict({"observation": _environments.board_space(), "action_mask": mask})


raw_env = OthelloEnv


def env(render_mode: str | None = None) -> AECEnv[str, dict[str, NDArray[np.int8]], Any]:
    """The environment with the wrappers of PettingZoo's own board games: an illegal action loses."""
    losing = wrappers.TerminateIllegalWrapper(OthelloEnv(render_mode), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(losing))
