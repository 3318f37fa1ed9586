"""Gymnasium's vector environment, on one `Batch`."""

import operator
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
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
    Seeds, `options["reset_mask"]` and `max_episode_steps` work as in its "sync" mode.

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
        max_episode_steps: int | None = None,
    ) -> None:
        # To `gymnasium.make`, -1 means no limit too.
        self._most_steps = np.inf if max_episode_steps in (None, -1) else operator.index(max_episode_steps or 0)
        if self._most_steps <= 0:
            raise ValueError(f"max_episode_steps must be positive, not {max_episode_steps}")
        self._colors = _environments.check_options(color, illegal_action, render_mode)
        self._batch = Batch(num_envs, auto_reset=False)
        self._opponent = Player(tier if opponent is None else opponent)
        self.num_envs, self.render_mode, self._raises = num_envs, render_mode, illegal_action == "raise"
        self.single_observation_space = _environments.board_space()
        self.single_action_space = gymnasium.spaces.Discrete(_environments.ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._starts: Batch | None = None
        self._generators = [seeding.np_random()[0] for _ in range(num_envs)]
        self._is_white, self._ended = np.zeros(num_envs, np.bool_), np.zeros(num_envs, np.bool_)
        self._seeds, self._steps = np.zeros(num_envs, np.uint64), np.zeros(num_envs, np.int64)

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if "_start" in state:  # Release 0.1.0 had one start and one generator for all games, and no limit.
            start, count = self.__dict__.pop("_start"), self.num_envs
            self._starts = None if start is None else Batch(count, start=start, auto_reset=False)
            self._generators = [self.np_random] * count
            self._most_steps, self._steps = np.inf, np.zeros(count, np.int64)

    @property
    def batch(self) -> Batch:
        """A copy of the games as they stand, to search or to label."""
        return self._batch.copy()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal in each game."""
        return self._batch.legal_action_mask()

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Begins every game, or those of the boolean array `options["reset_mask"]`.

        `seed` is a list with one for each game, or the first of consecutive ones. The games begin from the
        position `options["start"]` if there is one, and so do those that follow them.
        """
        options = options or {}
        mask, seeds = self._mask(options.get("reset_mask")), self._each_seed(seed)
        if self._starts is None and not mask.all():
            raise gymnasium.error.ResetNeeded("no game is running: call reset() without a reset_mask")
        indices = np.flatnonzero(mask)
        starts = Batch(len(indices), start=Position(options.get("start")), auto_reset=False)
        super().reset(seed=seed if isinstance(seed, int) else None)
        for index in indices.tolist():
            if seeds[index] is not None:
                self._generators[index] = seeding.np_random(seeds[index])[0]
        self._begin(indices, starts.copy())
        self._starts = self._batch.copy() if self._starts is None else self._starts
        self._starts[indices] = starts
        return self._report(np.zeros(self.num_envs, np.bool_), mask)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.int8], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """Plays the agent's move and the opponent's reply in each game."""
        if self._starts is None:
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
        self._begin(restarting, self._starts[restarting])
        self._batch[playing] = games

        rewards, terminated = np.where(forfeits, -1, 0).astype(np.float32), forfeits.copy()
        rewards[playing], terminated[playing] = own_rewards - opponents_rewards, ended
        self._steps[playing] += 1
        self._steps[forfeits] += 1
        truncated = self._steps >= self._most_steps
        self._ended = terminated | truncated
        observations, info = self._report(forfeits, np.ones(self.num_envs, np.bool_))
        return observations, rewards, terminated, truncated, info

    def render(self) -> Any:  # noqa: ANN401
        """Each board as text or pixels, as `render_mode` says."""
        return tuple(_environments.render(position, self.render_mode) for position in self._batch)

    def close_extras(self, **_options: object) -> None:
        """Stops an opponent that is another program."""
        self._opponent.close()

    def _mask(self, mask: object) -> NDArray[np.bool_]:
        if mask is None:
            return np.ones(self.num_envs, np.bool_)
        if not isinstance(mask, np.ndarray) or mask.dtype != np.bool_:
            raise TypeError("reset_mask must be a numpy array of booleans")
        if mask.shape != (self.num_envs,) or not mask.any():
            raise ValueError(f"reset_mask must have shape ({self.num_envs},) and at least one True")
        return mask

    def _each_seed(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        seeds = range(seed, seed + self.num_envs) if isinstance(seed, int) else seed
        if len(seeds) != self.num_envs:
            raise ValueError(f"expected a seed for each of the {self.num_envs} games, not {len(seeds)}")
        return seeds

    def _begin(self, indices: Indices, games: Batch) -> None:
        if len(indices) == 0:
            return
        draws = [_environments.draw_game(self._generators[index], self._colors) for index in indices.tolist()]
        is_white = np.array([color is WHITE for color, _ in draws])
        seeds = np.array([seed for _, seed in draws], np.uint64)
        waiting = np.flatnonzero(games.turn() != is_white)
        opened = games[waiting]
        if opened.step(self._opponent.actions(opened, seeds[waiting], indices[waiting]))[1].any():
            raise ValueError("from this start, the game is over before the agent's first turn")
        games[waiting] = opened
        self._batch[indices] = games
        self._is_white[indices], self._seeds[indices], self._ended[indices] = is_white, seeds, False
        self._steps[indices] = 0

    def _report(
        self, forfeits: NDArray[np.bool_], has_info: NDArray[np.bool_]
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        observations, opponents_turn = self._batch.observation(), self._batch.turn() != self._is_white
        observations[opponents_turn] = observations[opponents_turn, ::-1]
        info = {"action_mask": (self.action_masks() & has_info[:, None]).astype(np.int8), "illegal_action": forfeits}
        return observations, info | {f"_{name}": has_info.copy() for name in info}
