"""The twenty levels."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import SupportsIndex

from . import _core
from ._names import Move
from ._pickling import Value


@dataclass(frozen=True, order=True, init=False, repr=False)
class Level(Value):
    """One of twenty evenly spaced strengths, from 1, no stronger than Beginner, to 20, which is Master.

    It is taken wherever a `Tier` is, and so is its name, such as "level 7". Its move depends only
    on the position and a seed, on every platform.

    >>> level = Level(7)
    >>> level.choose(Position(), seed=0) in Position().legal_moves
    True
    >>> str(level), level.rating < Level(8).rating
    ('Level 7', True)
    """

    number: int

    def __init__(self, number: "SupportsIndex | str | Level") -> None:
        """Takes a number from 1 to 20, or a name."""
        object.__setattr__(self, "number", _core.level_number(number))

    def choose(self, position: "_core.Position | _core.Game | str", seed: int = 0) -> Move:
        """The level's move; a pass if the mover is blocked. One seed serves for a whole game."""
        return _core.choose(self, position, seed)

    @property
    def rating(self) -> int:
        """Its strength on the library's own Elo scale, on which Club is 1600."""
        return _core.opponent_facts(self)[2]

    @property
    def version(self) -> int:
        """Rises with each release in which the level's moves change."""
        return _core.opponent_facts(self)[1]

    @staticmethod
    def suggest(results: Iterable[tuple["Level | str", str]]) -> "Level":
        """The level to play next, from pairs of a level or tier and the player's `Verdict`, oldest first.

        >>> Level.suggest([(Level(6), "win")])
        Level(7)
        """
        return _core.suggest_level([(opponent, verdict) for opponent, verdict in results])

    def __int__(self) -> int:
        return self.number

    def __str__(self) -> str:
        return f"Level {self.number}"

    def __repr__(self) -> str:
        return f"Level({self.number})"
