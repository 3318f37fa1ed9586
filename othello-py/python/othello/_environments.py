"""What the Gymnasium and PettingZoo environments share."""

from typing import Any, Final, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._core import Position, to_color
from ._names import BLACK, WHITE, Color

Frame: TypeAlias = str | NDArray[np.uint8] | None

ACTIONS: Final = 65
RENDERING: Final[dict[str, Any]] = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 2}

_CELL = 40
_FELT, _LINES, _BLACK, _WHITE = (42, 133, 88), (28, 99, 64), (22, 25, 27), (247, 247, 242)


def board_space() -> spaces.Space[Any]:
    """The space of `observe`."""
    return spaces.Box(0, 1, (2, 8, 8), np.int8)


def observe(position: Position, color: Color) -> NDArray[np.int8]:
    """The discs of `color`, then the other side's, whoever is to move."""
    planes = position.observation()
    return planes if position.turn is color else planes[::-1].copy()


def reward(position: Position, color: Color) -> float:
    """1 for a win, -1 for a loss, and otherwise 0."""
    outcome = position.outcome()
    return 0.0 if outcome is None else float(np.sign(outcome.margin(color)))


def check_choice(name: str, value: str | None, choices: list[Any]) -> None:
    """Refuses a misspelt option."""
    if value not in choices:
        raise ValueError(f"{name} must be one of {choices}, not {value!r}")


def check_options(color: str, illegal_action: str, render_mode: str | None) -> list[Color]:
    """Refuses a misspelt option of Gymnasium's environments, and gives the colours that the agent may have."""
    check_choice("illegal_action", illegal_action, ["lose", "raise"])
    check_choice("render_mode", render_mode, [None, *RENDERING["render_modes"]])
    return [BLACK, WHITE] if color == "random" else [to_color(color)]


def draw_game(generator: np.random.Generator, colors: list[Color]) -> tuple[Color, int]:
    """The agent's colour in a new game, and the opponent's seed."""
    return colors[generator.integers(len(colors))], int(generator.integers(2**63))


def render(position: Position, mode: str | None) -> Frame:
    """The board in one of the render modes."""
    if mode == "rgb_array":
        return _pixels(position)
    if mode == "human":
        print(position, end="\n\n")
    return str(position) if mode == "ansi" else None


def _pixels(position: Position) -> NDArray[np.uint8]:
    y, x = np.indices((_CELL, _CELL))
    cell = np.where(((x == 0) | (y == 0))[..., None], _LINES, _FELT).astype(np.uint8)
    disc = np.hypot(x - _CELL / 2, y - _CELL / 2) < 0.42 * _CELL
    image = np.tile(cell, (8, 8, 1))
    for plane, shade in zip(observe(position, BLACK), (_BLACK, _WHITE), strict=True):
        image[np.kron(plane, disc) == 1] = shade
    return image
