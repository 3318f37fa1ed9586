"""A Gymnasium environment against a tier or a level. Importing this module registers it as `Othello-v0`.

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

from ._core import Game, Match, Position, opponent_facts, to_color
from ._errors import needs_extra
from ._levels import Level
from ._names import BLACK, WHITE, Move, Passes, Tier

with needs_extra("gymnasium"):
    import gymnasium

    from . import _environments

__all__ = ["OthelloEnv"]


class OthelloEnv(gymnasium.Env[NDArray[np.int8], Any]):
    """The agent plays `color`, which may be "random", and `tier`, or a `Level`, replies within each step.

    An observation is the agent's discs and then the tier's, of shape (2, 8, 8). An action is a
    square or 64, the pass of a blocked agent; `info["action_mask"]` has the legal ones. The last
    reward is 1, 0 or -1. An illegal action loses the game, with `info["illegal_action"]` set; with
    `illegal_action="raise"` it raises `IllegalMoveError` and the game goes on.
    """

    metadata = _environments.RENDERING.copy()

    def __init__(
        self,
        tier: str | Level = Tier.CLUB,
        color: str = BLACK,
        *,
        illegal_action: str = "lose",
        render_mode: str | None = None,
    ) -> None:
        _environments.check_choice("illegal_action", illegal_action, ["lose", "raise"])
        _environments.check_choice("render_mode", render_mode, [None, *self.metadata["render_modes"]])
        self.observation_space = _environments.board_space()
        self.action_space = gymnasium.spaces.Discrete(_environments.ACTIONS)
        self.render_mode = render_mode
        self._tier = opponent_facts(tier)[0]
        self._colors = [BLACK, WHITE] if color == "random" else [to_color(color)]
        self._color = self._colors[0]
        self._raises = illegal_action == "raise"
        self._match = Match()
        self._is_running = False

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return self._match.game

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable agents look for."""
        return self._match.position.legal_action_mask()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Begins a game, from the position `options["start"]` if there is one."""
        super().reset(seed=seed)
        color = self._colors[self.np_random.integers(len(self._colors))]
        players = (None, self._tier) if color is BLACK else (self._tier, None)
        game = Game(start=Position((options or {}).get("start")))
        match = Match(*players, seed=int(self.np_random.integers(2**63)), passes=Passes.CONFIRMED, game=game)
        _let_tier_reply(match)
        if match.outcome():
            raise ValueError("from this start, the game is over before the agent's first turn")
        self._match, self._color, self._is_running = match, color, True
        return self._report(illegal_action=False)

    def step(self, action: SupportsIndex | str) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        """Plays the agent's move and the tier's reply."""
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("no game is running: call reset()")
        forfeits = not (self._raises or self._match.position.is_legal(Move(action)))
        if not forfeits:
            self._match.play(action)
            _let_tier_reply(self._match)
        self._is_running = not (forfeits or self._match.outcome())
        reward = -1.0 if forfeits else _environments.reward(self._match.position, self._color)
        observation, info = self._report(illegal_action=forfeits)
        return observation, reward, not self._is_running, False, info

    def render(self) -> Any:  # noqa: ANN401
        """The board as text or pixels, as `render_mode` says."""
        return _environments.render(self._match.position, self.render_mode)

    def _report(self, illegal_action: bool) -> tuple[NDArray[np.int8], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.action_masks().astype(np.int8), "illegal_action": illegal_action}
        return _environments.observe(self._match.position, self._color), info


def _let_tier_reply(match: Match) -> None:
    while match.request():
        match.play_computer()


gymnasium.register("Othello-v0", entry_point=f"{__name__}:OthelloEnv")
