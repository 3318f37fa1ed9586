"""Many games in memory, to explore and search."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias, overload

from . import _core, _pickling
from ._errors import ParseError
from ._frames import to_dataframe
from ._inputs import GameLike, PositionLike
from ._names import BLACK, PASS, Move
from ._openings import Opening
from ._pickling import Value
from ._progress import progress_bar
from ._tables import MOST_ROWS_SHOWN, Table, html_table
from .svg import board

if TYPE_CHECKING:
    import pandas as pd

PathLike: TypeAlias = str | os.PathLike[str]


@dataclass(frozen=True)
class Results(Value):
    """How some games came out. One without a result counts only among the `games`.

    `mean_margin` is Black's, in discs, and `black_score` its share of the points. Each is None if no game has one.
    """

    games: int
    black_wins: int
    draws: int
    white_wins: int
    mean_margin: float | None
    black_score: float | None

    def score(self, color: str) -> float | None:
        """The share of the points that a side took, from 0 to 1."""
        is_black = _core.to_color(color) is BLACK
        return self.black_score if is_black or self.black_score is None else 1 - self.black_score


@dataclass(frozen=True)
class MoveResults(Results):
    """The results of the games in which `move` came next."""

    move: Move


@dataclass(frozen=True)
class OpeningResults(Results):
    """The results of the games with one `opening`."""

    opening: Opening


class Database(Sequence[_core.Record]):
    """Games in memory. It is a sequence of records, and so is each selection, which can be explored in turn.

    >>> db = Database([Record("f5d6c3", black="Zoë", result="40-24"), Record("e6f4c3", result="20-44")])
    >>> [(row.move, row.games, row.black_wins) for row in db.explore("f5")]
    [(Move('d6'), 2, 1)]
    >>> len(db.games(player="zoe"))
    1
    """

    def __init__(self, records: Iterable[GameLike] = ()) -> None:
        """Takes records, games or transcripts."""
        if isinstance(records, str | os.PathLike):
            raise TypeError("expected records or games; for a file or a folder, call Database.open(path)")
        self._index = _core.GameIndex(records)

    @classmethod
    def _wrap(cls, index: _core.GameIndex) -> "Database":
        database = cls.__new__(cls)
        database._index = index
        if index.notes():
            warnings.warn("; ".join(index.notes()), stacklevel=3)
        return database

    @classmethod
    def open(
        cls,
        path: PathLike | Iterable[PathLike],
        *,
        format: str | None = None,
        encoding: str | None = None,
        column: str | None = None,
        start: PositionLike | None = None,
        on_error: Callable[[ParseError | OSError], object] | None = None,
        progress: bool | None = None,
    ) -> "Database":
        """Reads a file, a folder or a list of them, with the options of `read`.

        Bad records are left out and kept in `errors`. Each goes to `on_error`, or else one warning tells of them.
        """
        with progress_bar(progress, "Reading", "%", 100) as advance:
            index = _core.GameIndex.open(path, format, encoding, column, start, lambda percent: advance(done=percent))
            advance(done=100)
        errors = index.errors()
        if on_error is not None:
            for error in errors:
                on_error(error)
        elif errors:
            warnings.warn(f"{len(errors)} left out and listed in .errors; the first: {errors[0]}", stacklevel=2)
        return cls._wrap(index)

    @property
    def errors(self) -> list[ParseError | OSError]:
        """What could not be read when it was opened."""
        return self._index.errors()

    @property
    def notes(self) -> list[str]:
        """The reader's doubts, or what a selection had to leave out or merge. One warning tells of them too."""
        return self._index.notes()

    def games(
        self,
        *,
        position: PositionLike | None = None,
        player: str | None = None,
        color: str | None = None,
        event: str | None = None,
        years: int | Iterable[int] | None = None,
        opening: Opening | str | None = None,
    ) -> "Database":
        """The games that meet all these conditions. `color` is the player's, and an `opening` includes its variations.

        A name matches in any case and order of words, with or without accents. If no name is just those
        words, it matches all that have them, so a family name is enough. A warning then says whom it found.
        """
        if color is not None and player is None:
            raise ValueError("color is that of a player: give player too")
        if isinstance(years, str):
            raise TypeError("years must be an int, or several such as range(2020, 2026)")
        wanted = [years] if isinstance(years, SupportsIndex) and not isinstance(years, Iterable) else years
        return self._wrap(self._index.select(position, player, color, event, wanted, opening))

    def explore(self, position: PositionLike = "") -> Table[MoveResults]:
        """A row for each move that was played in a position, most often first. The default is the start.

        Games count under any symmetry and order of moves, and each move is turned to fit `position`.
        Where that is symmetrical, as the start is, moves that are mirror images share a row.
        """
        at = _core.Position(position)
        rows = [MoveResults(*counts, move) for move, counts in self._index.explore(at)]
        total = sum(row.games for row in rows)
        shares = {row.move: str(round(100 * row.games / total) or "<1") for row in rows if row.move != PASS}
        return Table(rows, MoveResults, partial(board, at, labels=shares, caption="Percent of the games", size=320))

    def openings(self) -> Table[OpeningResults]:
        """A row for each named opening, most often first. A game counts under the last that it reached."""
        return Table((OpeningResults(*counts, name) for name, counts in self._index.openings()), OpeningResults)

    def results(self) -> Results:
        """How all its games came out."""
        return Results(*self._index.results())

    def players(self) -> dict[str, int]:
        """How many games each player has, most first."""
        return dict(self._index.players())

    def to_dataframe(self) -> "pd.DataFrame":
        """One row for each game. It needs the `pandas` extra."""
        return to_dataframe(self)

    def __len__(self) -> int:
        return len(self._index)

    @overload
    def __getitem__(self, index: int) -> _core.Record: ...
    @overload
    def __getitem__(self, index: slice) -> list[_core.Record]: ...
    def __getitem__(self, index: int | slice) -> _core.Record | list[_core.Record]:
        chosen = range(len(self))[index]
        return list(map(self._index.record, chosen)) if isinstance(chosen, range) else self._index.record(chosen)

    def __iter__(self) -> Iterator[_core.Record]:
        return map(self._index.record, range(len(self)))

    def __repr__(self) -> str:
        return f"<Database of {len(self)} games>"

    def _repr_html_(self) -> str:
        columns = ["black", "white", "result", "opening", "event", "date"]
        cells = [
            (game.black, game.white, game.result, _core.opening_of(game), game.tags.get("Event"), game.tags.get("Date"))
            for game in self[:MOST_ROWS_SHOWN]
        ]
        return html_table(columns, [dict(zip(columns, row, strict=True)) for row in cells], len(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return _pickling.reduce(self, (list(self),))

    @classmethod
    def _from_state(cls, records: list[_core.Record]) -> "Database":
        return cls(records)
