"""Finds where a game was won and lost."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from . import _core
from ._frames import to_dataframe
from ._progress import progress_bar
from ._verdicts import ReviewData
from .svg import graph

if TYPE_CHECKING:
    import pandas as pd

GameLike: TypeAlias = _core.Game | _core.Record | str


@dataclass(frozen=True, repr=False)
class Review(ReviewData):
    """The verdicts on the moves of one game. It can be used as the sequence of its `moves`.

    `black_scores` has Black's score before the first move reviewed, and after each. `complete` is
    false if the review was stopped; it then has only the game's last moves.
    """

    def to_dataframe(self) -> "pd.DataFrame":
        """One row for each move. It needs the `pandas` extra."""
        return to_dataframe(self)

    def __repr__(self) -> str:
        losses = f"black lost {self.black.total_loss:.1f} discs, white {self.white.total_loss:.1f}"
        return f"<Review of {len(self)} moves{'' if self.complete else ', stopped early'}: {losses}>"

    def _repr_svg_(self) -> str:
        return str(graph(self))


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
            searcher,
            depth=depth,
            nodes=nodes,
            time=time,
            exact_from=exact_from,
            from_empties=from_empties,
            on_move=lambda left: advance(left=left),
            should_stop=should_stop,
        )
    return Review(record, *parts)
