"""Finds where a game was won and lost."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from . import _core
from ._frames import to_dataframe
from ._inputs import GameLike, PositionLike, as_record
from ._openings import Opening
from ._progress import progress_bar
from ._verdicts import MoveReview, ReviewData
from .svg import graph

if TYPE_CHECKING:
    import pandas as pd

Preset: TypeAlias = Literal["quick", "default", "thorough"]


@dataclass(frozen=True, repr=False)
class Review(ReviewData):
    """The verdicts on the moves of one game. It can be used as the sequence of its `moves`.

    `black_scores` has Black's score before the first move reviewed, and after each. `complete` is
    false if the review was stopped; it then has only the game's last moves.
    """

    @property
    def opening(self) -> Opening | None:
        """The game's opening, if it has a name."""
        return _core.opening_of(self.record)

    def annotated(self, language: str = "en") -> _core.Record:
        """The record with a mark, a comment and the better line at each bad move, to write as PGN or SGF."""
        return _core.annotate(self.record, self.moves, language)

    def to_dataframe(self) -> "pd.DataFrame":
        """One row for each move. It needs the `pandas` extra."""
        return to_dataframe(self)

    def __repr__(self) -> str:
        black, white = (f"{'' if side.exact else '~'}{side.total_loss:.1f}" for side in (self.black, self.white))
        losses = f"black lost {black} discs, white {white}"
        return f"<Review of {len(self)} moves{'' if self.complete else ', stopped early'}: {losses}>"

    def _repr_svg_(self) -> str:
        return str(graph(self))


def review(
    game: GameLike,
    *,
    preset: Preset | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
    exact_from: int | None = None,
    from_empties: int | None = None,
    dealt: int | None = None,
    searcher: _core.Searcher | None = None,
    progress: bool | None = None,
    should_stop: Callable[[], object] | None = None,
) -> Review:
    """Compares each move of a game, a record or a transcript with the best one.

    The default `preset` takes about a second a game. In its place, `depth`, `nodes` and `time` limit
    each search. Positions with at most `exact_from` empty squares are solved whatever the limits; beside
    limits that is 18 by default. Only moves with at most `from_empties` are reviewed. The first `dealt`
    moves are charged to nobody; by default the record says how many.

    `progress` forces the bar on or off. Once `should_stop()` is true, the review returns with the
    moves that it has finished.

    >>> report = review("e6f4e3f6g5d6e7f5c5", depth=4)
    >>> report.white.turning_point.color, report[-1].played, report[-1].loss
    (Color.WHITE, Move('c5'), 0.0)
    """
    record, effort = as_record(game), _core.Effort(preset, depth, nodes, time, exact_from, from_empties)
    with progress_bar(progress, "Reviewing", "move") as advance:
        parts = _core.review(record, effort, dealt, searcher, lambda left: advance(left=left), should_stop)
    return Review(record, *parts)


def hint(
    position: PositionLike,
    *,
    preset: Preset | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
    exact_from: int | None = None,
) -> MoveReview:
    """The `best` move with its `line` and `reasons`, as the verdict that `review` would give it.

    Without a limit of time, a position always gets the same hint. A finished game raises `IllegalMoveError`.

    >>> print(hint(Puzzle.from_seed(7).position).reasons[0].kind)
    only_win
    """
    return _core.hint(position, _core.Effort(preset, depth, nodes, time, exact_from, None))
