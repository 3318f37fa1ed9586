"""Plain results. The engine fills them in by position, and pickles hold them so: add fields only at the end."""

import datetime
from dataclasses import dataclass
from typing import TypeAlias

from . import _core
from ._levels import Level
from ._names import BLACK, Accuracy, Color, Move, StreakChange, Tier, Verdict
from ._pickling import UNKNOWN_ERROR, Value


@dataclass(frozen=True)
class Outcome(Value):
    """How a finished game came out. In the official scores the empty squares go to the winner.

    >>> outcome = Game("e6f4e3f6g5d6e7f5c5").outcome()
    >>> str(outcome), outcome.discs(BLACK), outcome.margin(WHITE)
    ('black wins 64-0', 13, -64)
    """

    winner: Color | None
    black_discs: int
    white_discs: int
    black_score: int
    white_score: int

    def discs(self, color: str) -> int:
        """The discs that a side has on the board."""
        return self.black_discs if _core.to_color(color) is BLACK else self.white_discs

    def score(self, color: str) -> int:
        """A side's official score."""
        return self.black_score if _core.to_color(color) is BLACK else self.white_score

    def margin(self, color: str) -> int:
        """A side's official score less the other's, from -64 to 64."""
        return self.score(color) - self.score(~_core.to_color(color))

    def __str__(self) -> str:
        result = f"{self.winner} wins" if self.winner else "draw"
        return f"{result} {self.black_score}-{self.white_score}"


@dataclass(frozen=True)
class SearchResult(Value):
    """What a search found.

    `move` is a pass for a blocked side, and None only if the game is over. `score` is the final
    margin in discs for the side to move. `line` is the expected play, and runs to the end of the
    game if the result is exact. `depth` counts discs, and `nodes` the positions of the whole call.
    The true margin lies within `error` discs of the score nine times in ten.
    """

    move: Move | None
    score: float
    accuracy: Accuracy
    line: tuple[Move, ...]
    depth: int
    nodes: int
    error: float = UNKNOWN_ERROR

    def __post_init__(self) -> None:
        if self.exact:
            object.__setattr__(self, "error", 0.0)

    @property
    def exact(self) -> bool:
        """Whether the score is the margin after perfect play."""
        return self.accuracy is Accuracy.EXACT


@dataclass(frozen=True)
class Placed(Value):
    """A side placed a disc."""

    color: Color
    square: Move


@dataclass(frozen=True)
class Flipped(Value):
    """A disc turned to `color`. Runs count from 0, clockwise from the top; `distance` is from the placed disc."""

    color: Color
    square: Move
    run: int
    distance: int


@dataclass(frozen=True)
class Passed(Value):
    """A side was blocked and passed."""

    color: Color


@dataclass(frozen=True)
class Ended(Value):
    """The game is over. `Match.ending` says how."""

    outcome: Outcome


Event: TypeAlias = Placed | Flipped | Passed | Ended


@dataclass(frozen=True)
class Request(Value):
    """All that is needed to find the computer's move, so that any thread or process can."""

    position: _core.Position
    opponent: Tier | Level
    seed: int

    def answer(self) -> "Answer":
        """Thinks on this thread. `Thinking(request)` does so in the background."""
        return Answer(self, _core.choose(self.opponent, self.position, self.seed))


@dataclass(frozen=True)
class Answer(Value):
    """A move, with the request that it answers. `Match.accept` plays it."""

    request: Request
    move: Move


@dataclass(frozen=True)
class DailyResult(Value):
    """A finished daily game, with the player's colour and verdict. A `Streak` records it."""

    date: datetime.date
    color: Color
    outcome: Outcome
    verdict: Verdict


@dataclass(frozen=True)
class DailyStanding(Value):
    """What an app that stays open shows of a daily game.

    Unless the game `stays`, today's takes its place. `streak` is the length to show, and `if_won` what a win would do.
    """

    stays: bool
    streak: int
    if_won: StreakChange | None
