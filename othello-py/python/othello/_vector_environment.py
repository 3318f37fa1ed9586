"""Gymnasium's vector environment, on one `Batch`."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _environments
from ._bots import Bot
from ._core import Batch, Position
from ._names import BLACK, PASS, WHITE, Tier
from ._players import Player

Indices = NDArray[np.int64]


class OthelloVectorEnv(gymnasium.vector.VectorEnv[NDArray[np.int8], Any, NDArray[Any]]):
    """`num_envs` games of `OthelloEnv` that step together, with its options.

    As is usual in Gymnasium, a game that has ended begins again in the next step, which ignores its action.

    >>> import gymnasium
    >>> envs = gymnasium.make_vec("othello.gymnasium:Othello-v0", num_envs=64, opponent="casual")
    >>> observations, info = envs.reset(seed=0)
    >>> observations, rewards, terminated, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
    >>> observations.shape
    (64, 2, 8, 8)
    """

    metadata = {**_environments.RENDERING, "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        tier: Bot = Tier.CLUB,
        color: str = BLACK,
        *,
        opponent: Bot | None = None,
        illegal_action: str = "lose",
        render_mode: str | None = None,
    ) -> None:
        self._colors = _environments.check_options(color, illegal_action, render_mode)
        self._batch = Batch(num_envs, auto_reset=False)
        self._opponent = Player(tier if opponent is None else opponent)
        self.num_envs, self.render_mode, self._raises = num_envs, render_mode, illegal_action == "raise"
        self.single_observation_space = _environments.board_space()
        self.single_action_space = gymnasium.spaces.Discrete(_environments.ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._start: Position | None = None
        self._is_white, self._ended = np.zeros(num_envs, np.bool_), np.zeros(num_envs, np.bool_)
        self._seeds = np.zeros(num_envs, np.uint64)

    @property
    def batch(self) -> Batch:
        """A copy of the games as they stand, to search or to label."""
        return self._batch.copy()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal in each game."""
        return self._batch.legal_action_mask()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Begins every game, from the position `options["start"]` if there is one. Later games start there too."""
        super().reset(seed=seed)
        self._start = Position((options or {}).get("start"))
        self._begin(np.arange(self.num_envs))
        return self._report(np.zeros(self.num_envs, np.bool_))

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.int8], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """Plays the agent's move and the opponent's reply in each game."""
        if self._start is None:
            raise gymnasium.error.ResetNeeded("no game is running: call reset()")
        given, legal = np.asarray(actions), self.action_masks()
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            self._batch.step(given)  # It says what is wrong.
        is_action = (given >= 0) & (given <= PASS)
        forfeits = ~self._ended & ~(is_action & legal[np.arange(self.num_envs), np.where(is_action, given, 0)])
        if self._raises and forfeits.any():
            self._batch.step(np.where(self._ended, legal.argmax(axis=1), given).astype(np.int64))

        playing, restarting = np.flatnonzero(~self._ended & ~forfeits), np.flatnonzero(self._ended)
        games = self._batch[playing]
        own_rewards = games.step(given[playing])[0]
        opponents_rewards, ended = games.step(self._opponent.actions(games, self._seeds[playing], playing))
        self._begin(restarting)
        self._batch[playing] = games

        rewards, self._ended = np.where(forfeits, -1, 0).astype(np.float32), forfeits.copy()
        rewards[playing], self._ended[playing] = own_rewards - opponents_rewards, ended
        observations, info = self._report(forfeits)
        return observations, rewards, self._ended.copy(), np.zeros(self.num_envs, np.bool_), info

    def render(self) -> Any:  # noqa: ANN401
        """Each board as text or pixels, as `render_mode` says."""
        return tuple(_environments.render(position, self.render_mode) for position in self._batch)

    def close_extras(self, **_options: object) -> None:
        """Stops an opponent that is another program."""
        self._opponent.close()

    def _begin(self, indices: Indices) -> None:
        if len(indices) == 0:
            return
        is_white = self.np_random.choice([color is WHITE for color in self._colors], len(indices))
        seeds = self.np_random.integers(2**63, size=len(indices), dtype=np.uint64)
        games = Batch(len(indices), start=self._start, auto_reset=False)
        waiting = np.flatnonzero(games.turn() != is_white)
        opened = games[waiting]
        if opened.step(self._opponent.actions(opened, seeds[waiting], indices[waiting]))[1].any():
            raise ValueError("from this start, the game is over before the agent's first turn")
        games[waiting] = opened
        self._batch[indices] = games
        self._is_white[indices], self._seeds[indices], self._ended[indices] = is_white, seeds, False

    def _report(self, forfeits: NDArray[np.bool_]) -> tuple[NDArray[np.int8], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        observations, opponents_turn = self._batch.observation(), self._batch.turn() != self._is_white
        observations[opponents_turn] = observations[opponents_turn, ::-1]
        info = {"action_mask": self.action_masks().astype(np.int8), "illegal_action": forfeits}
        return observations, info | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}
