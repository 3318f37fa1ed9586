"""What a review found, as plain values for tables and pictures to read."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import overload

from . import _core
from ._names import BLACK, Color, Grade, Move, ReasonKind
from ._pickling import Value


@dataclass(frozen=True)
class Reason(Value):
    """A fact about the move `subject`, checked on the board or the expected lines. Its `str` is `text`, in English.

    `squares` show it on the board. `count` is a number of moves or discs, which is compared with
    `other_count`. What a kind does not use is empty or 0.
    """

    kind: ReasonKind
    subject: Move
    squares: tuple[Move, ...]
    count: int
    other_count: int
    text: str

    @property
    def idea(self) -> str | None:
        """The idea that it teaches, such as "walls". A bare result or a count of moves has none."""
        return _core.idea(self.kind)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class MoveReview(Value):
    """The verdict on one move.

    `ply` is its index in `game.moves`, and `number` counts from 1 without passes. `loss` is the
    discs of final margin that it gave away, and is proven if `exact`. `played_score` and `best_score`
    are for the side that played it, and `black_score` is the first of them for Black. `position`
    is the one before the move.

    `line` is the expected play from the best move on, and `played_line` that from the move played.
    A `dealt` move is charged to nobody. `only_move` says that the best move is proven to be the only
    one that keeps its win or draw.
    """

    ply: int
    number: int
    color: Color
    played: Move
    best: Move
    loss: float
    exact: bool
    played_score: float
    best_score: float
    black_score: float
    position: _core.Position
    line: tuple[Move, ...] = field(default=(), repr=False)
    played_line: tuple[Move, ...] = field(default=(), repr=False)
    dealt: bool = field(default=False, repr=False)
    only_move: bool = field(default=False, repr=False)

    @property
    def grade(self) -> Grade:
        """How good the move was. Forced and dealt moves count as the best."""
        return Grade(_core.grade(self))

    @property
    def book(self) -> bool:
        """Whether the move leads from one position of the embedded book to another."""
        return _core.is_book(self)

    @property
    def reasons(self) -> tuple[Reason, ...]:
        """Up to two things that speak for a best move, or against one that is worse than good."""
        return _core.reasons(self)

    @property
    def comment(self) -> str:
        """The verdict and its reasons in English, with `~` before an estimate."""
        return _core.comment(self, "en")

    def _repr_svg_(self) -> str:
        from .svg._board import board

        scores = {self.played: self.played_score, self.best: self.best_score}
        shown = next((reason.squares for reason in self.reasons if reason.squares), ())
        return str(board(self.position, scores=scores, exact=self.exact, lit=shown, caption=self.comment))


@dataclass(frozen=True)
class SideReview(Value):
    """One side's part in a review, without its passes and dealt moves.

    `turning_point` is its last move that threw away a win or a draw, or else its costliest, and
    None if none was worse than good before the game was decided.
    `accuracy` runs from 0 to 100, and like the losses is an estimate unless
    `exact`. It is NaN in a review that release 0.1.0 pickled.
    """

    move_count: int
    total_loss: float
    mean_loss: float
    exact: bool
    turning_point: MoveReview | None
    accuracy: float = math.nan


@dataclass(frozen=True, repr=False)
class ReviewData(Value):
    """A `Review` without the ways to show it."""

    record: _core.Record
    moves: tuple[MoveReview, ...]
    black: SideReview
    white: SideReview
    black_scores: tuple[float, ...]
    complete: bool

    def side(self, color: str) -> SideReview:
        """How one side played."""
        return self.black if _core.to_color(color) is BLACK else self.white

    def __len__(self) -> int:
        return len(self.moves)

    def __iter__(self) -> Iterator[MoveReview]:
        return iter(self.moves)

    @overload
    def __getitem__(self, index: int) -> MoveReview: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[MoveReview, ...]: ...
    def __getitem__(self, index: int | slice) -> MoveReview | tuple[MoveReview, ...]:
        return self.moves[index]
