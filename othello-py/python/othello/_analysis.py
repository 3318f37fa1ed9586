"""Analysis that lasts."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

from . import _core
from ._inputs import PositionLike
from ._jobs import pool_for
from ._openings import Book
from ._progress import countdown
from ._results import SearchResult
from ._tables import Table
from .svg import board


@dataclass(frozen=True)
class Update:
    """How far an analysis has come: its `rows`, and the `seconds_left` of a proof once it can tell."""

    rows: Table[SearchResult]
    seconds_left: float | None

    def __str__(self) -> str:
        rows = (
            f"{row.move} {row.score:+.0f}" if row.exact else f"{row.move} {row.score:+.1f}±{row.error:.1f}"
            for row in self.rows
        )
        return "  ".join(rows) + ("" if self.seconds_left is None else f"  ({self.seconds_left:.0f} s to go)")


def _table(position: _core.Position, rows: Iterable[SearchResult]) -> Table[SearchResult]:
    found = list(rows)
    return Table(found, SearchResult, partial(board, position, scores=found, size=320))


class Analysis:
    """Scores all the moves of positions, and never loses or repeats what it has finished.

    Its work is a book. With a `path` it starts from that file, and saves to it every ten seconds and at the end of each
    call, also at Ctrl-C. What is learned in a position flows back to those before it. It uses all cores unless
    `threads` is given.

    >>> analysis = Analysis()
    >>> rows = analysis.run("f5d6", depth=6)
    >>> len(rows), rows[0].exact, rows[0].error > 0, analysis.known("f5d6")[0].score == rows[0].score
    (5, False, True, True)
    """

    def __init__(
        self, path: str | os.PathLike[str] | None = None, *, threads: int | None = None, hash_mb: float = 64
    ) -> None:
        self._analyst = _core.Analyst(path, threads, hash_mb)

    def run(
        self,
        position: PositionLike,
        *,
        time: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        on_update: Callable[[Update], object] | None = None,
        should_stop: Callable[[], object] | None = None,
    ) -> Table[SearchResult]:
        """Deepens all the moves together, the close ones most, and gives a row for each, best first.

        It carries on from what is known, until the first limit is met or every move is solved. With no limit
        it takes one second. The true score lies within a row's `error` nine times in ten.
        """
        at = _core.Position(position)
        return _table(at, self._analyst.run(at, depth, nodes, time, _reporter(at, on_update), should_stop))

    def known(self, position: PositionLike) -> Table[SearchResult]:
        """The rows that are known of a position, without a search."""
        at = _core.Position(position)
        return _table(at, self._analyst.known(at))

    def solve(
        self,
        position: PositionLike,
        *,
        executor: Executor | None = None,
        on_update: Callable[[Update], object] | None = None,
        should_stop: Callable[[], object] | None = None,
        progress: bool | None = None,
    ) -> SearchResult:
        """The exact result of a position with up to 40 empty squares, or the best row so far if it is stopped.

        The proof is done and saved in parts of a few seconds, so a later call carries on. Any `concurrent.futures`
        executor can do those parts, and one that a worker loses is done again.
        """
        at = _core.Position(position)
        with pool_for(executor) as pool, countdown(progress, "Proving") as show:
            return self._analyst.solve(at, pool, _reporter(at, on_update, show), should_stop)

    @property
    def book(self) -> Book:
        """All that it knows."""
        return Book._wrap(self._analyst.book())

    def merge(self, book: Book) -> None:
        """Takes in what a book knows."""
        self._analyst.merge(Book._file_of(book))


def _reporter(
    position: _core.Position,
    on_update: Callable[[Update], object] | None,
    show: Callable[[float | None], None] = lambda _seconds: None,
) -> Callable[[Iterable[SearchResult], float | None], None]:
    if on_update is not None and not callable(on_update):
        raise TypeError(f"expected a callable, not {type(on_update).__name__}")

    def report(rows: Iterable[SearchResult], seconds_left: float | None) -> None:
        show(seconds_left)
        if on_update:
            on_update(Update(_table(position, rows), seconds_left))

    return report
