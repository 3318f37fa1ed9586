"""The lines that a player means to play."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field

from . import _core
from ._database import Database
from ._inputs import GameLike, as_records
from ._names import Color, Move
from ._openings import Book
from ._pickling import Value
from ._tables import Table


@dataclass(frozen=True)
class Gap(Value):
    """A reply without an answer. It is played in `position`, after `line`, in this many `games`."""

    line: str
    move: Move
    games: int
    position: _core.Position = field(repr=False)


@dataclass(frozen=True)
class Doubt(Value):
    """A player's `move` after `line`, which scores `loss` discs less than the book's `best`, give or take `error`."""

    line: str
    move: Move
    best: Move
    loss: float
    error: float
    position: _core.Position = field(repr=False)


class Repertoire:
    """The lines of games with their variations, as one side means to play them.

    Positions match under any symmetry and order of moves.

    >>> mine = Repertoire(parse("1. f5 d6 (1... f6 2. e6) 2. c7 *"), BLACK)
    >>> [(gap.line, str(gap.move)) for gap in mine.gaps(Database(["f5f4", "f5d6c3"]))]
    [('f5', 'f4')]
    >>> [(doubt.line, str(doubt.move)) for doubt in mine.doubts()]
    [('f5d6', 'c7')]
    """

    def __init__(self, games: GameLike | Iterable[GameLike], color: str) -> None:
        self.color: Color = _core.to_color(color)
        self._lines = _core.Lines(as_records(games), self.color)

    @property
    def lines(self) -> list[_core.Game]:
        """Each line from its start."""
        return self._lines.lines()

    def gaps(self, database: Database) -> Table[Gap]:
        """The replies in these games to which it has no answer, the commonest first."""
        if not isinstance(database, Database):
            raise TypeError(f"expected a Database, not {type(database).__name__}")
        found = self._lines.gaps(database._index)
        return Table((Gap(line.transcript(), move, games, line.position) for line, move, games in found), Gap)

    def doubts(self, book: Book | None = None) -> Table[Doubt]:
        """Its own moves that a book, by default the embedded one, scores two discs or more below the best.

        The costliest come first. A warning says how many moves the book lacks; `Book.build` makes one that has all.
        """
        file = Book._file_of(Book() if book is None else book)
        if unscored := self._lines.unscored(file):
            warnings.warn(f"the book lacks {unscored} of the repertoire's moves, which are not judged", stacklevel=2)
        doubts = (
            Doubt(line.transcript(), played.move, best.move, best.score - played.score, played.error, line.position)
            for line, played, best in self._lines.doubts(file)
        )
        return Table(doubts, Doubt)

    def __repr__(self) -> str:
        return f"<Repertoire of {len(self.lines)} lines for {self.color}>"
