"""Finds where a game was won and lost."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias, overload

from . import _core
from ._names import BLACK, Color, Move
from ._pickling import Value
from ._progress import progress_bar

if TYPE_CHECKING:
    import pandas as pd

GameLike: TypeAlias = _core.Game | _core.Record | str

TABLE_MB = 16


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
        from . import svg

        return str(svg.board(self.position, scores={self.played: self.played_score, self.best: self.best_score}))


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
class Review(Value):
    """The verdicts on the moves of one game. It can be used as the sequence of its `moves`.

    `black_scores` has Black's score before the first move reviewed, and after each. `complete` is
    false if the review was stopped; it then has only the game's last moves.
    """

    record: _core.Record
    moves: tuple[MoveReview, ...]
    black: SideReview
    white: SideReview
    black_scores: tuple[float, ...]
    complete: bool

    def side(self, color: str) -> SideReview:
        """How one side played."""
        return self.black if _core.to_color(color) is BLACK else self.white

    def to_dataframe(self) -> "pd.DataFrame":
        """One row for each move. It needs the `pandas` extra."""
        from ._frames import to_dataframe

        return to_dataframe(self)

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

    def __repr__(self) -> str:
        losses = f"black lost {self.black.total_loss:.1f} discs, white {self.white.total_loss:.1f}"
        return f"<Review of {len(self)} moves{'' if self.complete else ', stopped early'}: {losses}>"

    def _repr_svg_(self) -> str:
        from . import svg

        return str(svg.graph(self))


def as_record(game: GameLike) -> _core.Record:
    """The game as an immutable value, with its players if it has any."""
    return game if isinstance(game, _core.Record) else _core.Record(game)


def review(
    game: GameLike,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
    exact_from: int | None = None,
    from_empties: int | None = None,
    searcher: _core.Searcher | None = None,
    progress: bool | None = None,
    should_stop: Callable[[], object] | None = None,
) -> Review:
    """Compares each move of a game, a record or a transcript with the best one.

    `depth`, `nodes` and `time` limit each search; with none, the depth is 10. Positions with at
    most `exact_from` empty squares, 18 by default, are solved whatever the limits. Only moves with
    at most `from_empties` are reviewed. `progress` forces the bar on or off. Once `should_stop()`
    is true, the review returns with the moves that it has finished.

    >>> report = review("e6f4e3f6g5d6e7f5c5", depth=4)
    >>> report.white.turning_point.color, report[-1].played, report[-1].loss
    (Color.WHITE, Move('c5'), 0.0)
    """
    record = as_record(game)
    with progress_bar(progress, "Reviewing", "move") as advance:
        parts = _core.review(
            record,
            _core.Searcher(hash_mb=TABLE_MB) if searcher is None else searcher,
            depth=depth,
            nodes=nodes,
            time=time,
            exact_from=exact_from,
            from_empties=from_empties,
            on_move=lambda left: advance(left=left),
            should_stop=should_stop,
        )
    return Review(record, *parts)
