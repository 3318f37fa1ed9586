"""Moves and enums. Wherever one is an argument, its name as a str does as well."""

from enum import StrEnum, auto
from typing import Any, Final, SupportsIndex, cast

from . import _core, _pickling


class _Name(StrEnum):
    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class _Ranked(_Name):
    """Members compare by their order, and not as text."""

    def _lead_over(self, other: str) -> int:
        return list(type(self)).index(self) - list(type(self)).index(type(self)(other))

    def __lt__(self, other: str) -> bool:
        return self._lead_over(other) < 0

    def __le__(self, other: str) -> bool:
        return self._lead_over(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._lead_over(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._lead_over(other) >= 0


class Color(_Name):
    """One of the two sides. `~color` is the other."""

    BLACK = auto()
    WHITE = auto()

    @property
    def opponent(self) -> "Color":
        """The other side."""
        return WHITE if self is BLACK else BLACK

    def __invert__(self) -> "Color":
        return self.opponent


BLACK: Final = Color.BLACK
WHITE: Final = Color.WHITE


class Symmetry(_Name):
    """One of the eight ways to turn or mirror the board. Turns are clockwise."""

    IDENTITY = auto()
    ROTATE_90 = auto()
    ROTATE_180 = auto()
    ROTATE_270 = auto()
    FLIP_HORIZONTAL = auto()
    FLIP_VERTICAL = auto()
    FLIP_DIAGONAL = auto()
    FLIP_ANTI_DIAGONAL = auto()

    @property
    def inverse(self) -> "Symmetry":
        """The symmetry that undoes this one."""
        return _core.inverse_symmetry(self)


class Move(int):
    """An int from 0 for a1 to 63 for h8, or 64 for a pass, whose `str` is its name.

    Unlike 0, a1 is true, so `if result.move:` asks only whether there is a move.

    >>> Move("F5"), Move("f5") + 0, str(Move(64))
    (Move('f5'), 37, 'pass')
    """

    __slots__ = ()

    def __new__(cls, move: str | SupportsIndex) -> "Move":  # noqa: PYI034
        """Takes a name or a number."""
        return _core.to_move(move)

    def transform(self, symmetry: str | SupportsIndex) -> "Move":
        """The same move on a board turned or mirrored by a `Symmetry`."""
        return _core.transform_move(self, symmetry)

    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        return _core.move_name(self)

    def __repr__(self) -> str:
        return f"Move('{self}')"

    def __format__(self, spec: str) -> str:
        is_for_number = spec.endswith(tuple("bdoxXn"))
        return format(int(self) if is_for_number else str(self), spec)

    def __reduce__(self) -> tuple[Any, ...]:
        return _pickling.reduce(self, (int(self),))

    @classmethod
    def _from_state(cls, index: int) -> "Move":
        return cls(index)


ALL_MOVES: Final = tuple(int.__new__(Move, index) for index in range(65))
PASS: Final = ALL_MOVES[64]


class Tier(_Ranked):
    """One of five named opponents. Its move depends only on the position and a seed, on every platform.

    >>> Tier("Expert"), Tier.CLUB < Tier.STRONG
    (Tier.MASTER, True)
    """

    BEGINNER = auto()
    CASUAL = auto()
    CLUB = auto()
    STRONG = auto()
    MASTER = auto()

    STARTER = BEGINNER
    ADVANCED = CLUB
    EXPERT = MASTER

    def choose(self, position: "_core.Position | _core.Game | str", seed: int = 0) -> Move:
        """The tier's move; a pass if the mover is blocked. One seed serves for a whole game."""
        return _core.choose(self, position, seed)

    @property
    def version(self) -> int:
        """Rises with each release in which the tier's moves change. Up to Club it is always 1."""
        return _core.opponent_facts(self)[1]

    @property
    def rating(self) -> int:
        """Its strength on the scale of `Level.rating`."""
        return _core.opponent_facts(self)[2]

    @classmethod
    def _missing_(cls, value: object) -> "Tier":
        return _core.to_tier(cast(str, value))


class Accuracy(_Name):
    """How far a score can be trusted. With WIN_DRAW_LOSS its sign is proven."""

    ESTIMATE = auto()
    WIN_DRAW_LOSS = auto()
    EXACT = auto()


class Grade(_Ranked):
    """How good a move was, by the discs that it lost and by what it did to the result. Worse is greater."""

    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()


class ReasonKind(_Name):
    """What a `Reason` states of its subject."""

    ONLY_WIN = auto()
    ONLY_DRAW = auto()
    WIPES_OUT = auto()
    TAKES_CORNER = auto()
    LEAVES_FEWEST_REPLIES = auto()
    ALLOWS_WIPE_OUT = auto()
    GIVES_UP_CORNER = auto()
    OPENS_X_SQUARE = auto()
    LOSES_LAST_MOVE = auto()
    LEAVES_FEWER_MOVES = auto()
    GIVES_MORE_REPLIES = auto()
    OPENS_C_SQUARE = auto()
    WEAKENS_EDGE = auto()
    ALLOWS_WEDGE = auto()
    LOSES_EDGE = auto()
    MISSES_KEY_SQUARE = auto()
    GIVES_ACCESS = auto()
    SPENDS_FREE_MOVE = auto()
    MISSES_POISON = auto()
    POISONS_OWN_MOVE = auto()
    BREAKS_WALL = auto()
    BUILDS_WALL = auto()
    IS_LOUD = auto()
    GIVES_QUIET_MOVES = auto()
    LOSES_TEMPO = auto()
    FORCED_TO_X_SQUARE = auto()
    IS_QUIET = auto()
    DENIES_ACCESS = auto()
    TAKES_KEY_SQUARE = auto()
    WEDGES = auto()
    TAKES_DIAGONAL = auto()
    GAINS_FREE_MOVE = auto()
    POISONS_REPLY = auto()
    KEEPS_WALL = auto()
    TAKES_LAST_MOVE = auto()


class Passes(_Name):
    """Whether a blocked person's turn is skipped, or the match waits until they play the pass."""

    AUTOMATIC = auto()
    CONFIRMED = auto()


class Status(_Name):
    """What a match is waiting for."""

    PERSON_TO_MOVE = auto()
    PERSON_TO_PASS = auto()
    COMPUTER_TO_MOVE = auto()
    OVER = auto()


class Ending(_Name):
    """How a match ended: with neither side able to move, or by what the loser did."""

    PLAYED_OUT = auto()
    RESIGNED = auto()
    OUT_OF_TIME = auto()


class Verdict(_Name):
    """A finished game as one side sees it."""

    WIN = auto()
    DRAW = auto()
    LOSS = auto()


class StreakChange(_Name):
    """What a result did to a streak. A BACKDATED win comes before the last one, and does not count."""

    STARTED = auto()
    EXTENDED = auto()
    ALREADY_COUNTED = auto()
    BACKDATED = auto()
    NOT_A_WIN = auto()
