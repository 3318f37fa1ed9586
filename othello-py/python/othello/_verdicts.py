"""What a review found, as plain values for tables and pictures to read."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import overload

from . import _core
from ._names import BLACK, Color, Move
from ._pickling import Value


@dataclass(frozen=True)
class MoveReview(Value):
    """The verdict on one move.

    `ply` is its index in `game.moves`, and `number` counts from 1 without passes. `loss` is the
    discs of final margin that it gave away, and is proven if `exact`. `played_score` and `best_score`
    are for the side that played it, and `black_score` is the first of them for Black. `position`
    is the one before the move.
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

    def _repr_svg_(self) -> str:
        from .svg._board import board

        return str(board(self.position, scores={self.played: self.played_score, self.best: self.best_score}))


@dataclass(frozen=True)
class SideReview(Value):
    """One side's part in a review, without its passes.

    `turning_point` is its last move that threw away a win or a draw, or else its costliest, and
    None if it lost nothing.
    """

    move_count: int
    total_loss: float
    mean_loss: float
    exact: bool
    turning_point: MoveReview | None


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
