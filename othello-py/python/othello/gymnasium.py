"""Gymnasium environments against a tier, a level or a bot. Importing this module registers them as `Othello-v0`.

>>> import gymnasium
>>> env = gymnasium.make("othello.gymnasium:Othello-v0", tier="casual")
>>> observation, info = env.reset(seed=0)
>>> observation, reward, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
>>> int(observation.sum()), terminated
(6, False)
"""

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._bots import Bot
from ._core import Game, Position
from ._errors import IllegalMoveError, needs_extra
from ._names import BLACK, Color, Tier
from ._players import Player

with needs_extra("gymnasium"):
    import gymnasium

    from . import _environments
    from ._vector_environment import OthelloVectorEnv

__all__ = ["OthelloEnv", "OthelloVectorEnv"]


class OthelloEnv(gymnasium.Env[NDArray[np.int8], Any]):
    """The agent plays `color`, which may be "random", and the opponent replies within each step.

    `opponent`, which replaces `tier`, is a tier, a level or any bot that `arena` takes.

    An observation is the agent's discs and then the opponent's, of shape (2, 8, 8). An action is a
    square or 64, the pass of a blocked agent; `info["action_mask"]` has the legal ones. The last
    reward is 1, 0 or -1. An illegal action loses the game, with `info["illegal_action"]` set; with
    `illegal_action="raise"` it raises `IllegalMoveError` and the game goes on.
    """

    metadata = _environments.RENDERING.copy()

    def __init__(
        self,
        tier: Bot = Tier.CLUB,
        color: str = BLACK,
        *,
        opponent: Bot | None = None,
        illegal_action: str = "lose",
        render_mode: str | None = None,
    ) -> None:
        self._colors = _environments.check_options(color, illegal_action, render_mode)
        self.observation_space = _environments.board_space()
        self.action_space = gymnasium.spaces.Discrete(_environments.ACTIONS)
        self.render_mode = render_mode
        self._opponent = Player(tier if opponent is None else opponent)
        self._color = self._colors[0]
        self._raises = illegal_action == "raise"
        self._game, self._seed = Game(), 0
        self._is_running = False

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return self._game.copy()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable agents look for. A finished game has the pass."""
        mask = self._game.position.legal_action_mask()
        mask[-1] |= not mask.any()
        return mask

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Begins a game, from the position `options["start"]` if there is one."""
        super().reset(seed=seed)
        color, seed = _environments.draw_game(self.np_random, self._colors)
        game = Game(start=Position((options or {}).get("start")))
        self._reply(game, color, seed)
        if game.is_game_over():
            raise ValueError("from this start, the game is over before the agent's first turn")
        self._game, self._seed, self._color, self._is_running = game, seed, color, True
        return self._report(illegal_action=False)

    def step(self, action: SupportsIndex | str) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        """Plays the agent's move and the opponent's reply."""
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("no game is running: call reset()")
        game, forfeits = self._game.copy(), False
        try:
            game.play(action)
        except IllegalMoveError:
            if self._raises:
                raise
            forfeits = True
        self._reply(game, self._color, self._seed)
        self._game, self._is_running = game, not (forfeits or game.is_game_over())
        reward = -1.0 if forfeits else _environments.reward(self._game.position, self._color)
        observation, info = self._report(illegal_action=forfeits)
        return observation, reward, not self._is_running, False, info

    def render(self) -> Any:  # noqa: ANN401
        """The board as text or pixels, as `render_mode` says."""
        return _environments.render(self._game.position, self.render_mode)

    def close(self) -> None:
        """Stops an opponent that is another program."""
        self._opponent.close()

    def _report(self, illegal_action: bool) -> tuple[NDArray[np.int8], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.action_masks().astype(np.int8), "illegal_action": illegal_action}
        return _environments.observe(self._game.position, self._color), info

    def _reply(self, game: Game, color: Color, seed: int) -> None:
        if game.turn is not color and not game.is_game_over():
            game.play(self._opponent.move(game.position, seed))


gymnasium.register("Othello-v0", f"{__name__}:OthelloEnv", vector_entry_point=f"{__name__}:OthelloVectorEnv")
