"""The names of openings, and books of their moves."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from . import _core, _pickling
from ._inputs import GameLike, PositionLike
from ._names import Move
from ._pickling import Value
from ._progress import progress_bar
from ._tables import Table
from .svg import board


@dataclass(frozen=True, init=False, repr=False)
class Opening(Value):
    """A traditional opening, whose `str` is its name.

    >>> Opening("tiger"), Opening("tiger").transcript
    (Opening('Tiger'), 'f5d6c3d3c4')
    """

    name: str

    def __init__(self, name: "str | Opening") -> None:
        """Takes a name in any case."""
        object.__setattr__(self, "name", _core.opening_facts(name)[0])

    @staticmethod
    def all() -> "tuple[Opening, ...]":
        """Every named opening, each before its variations."""
        return _core.all_openings()

    @property
    def transcript(self) -> str:
        """The usual moves to it, starting with f5."""
        return _core.opening_facts(self)[1]

    @property
    def position(self) -> _core.Position:
        """The position that bears the name."""
        return _core.Game(self.transcript).position

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"Opening({self.name!r})"

    def _repr_svg_(self) -> str:
        return str(board(self.transcript, caption=self.name))


def opening(game: GameLike | _core.Position) -> Opening | None:
    """The last named opening that a game has reached, by any order of moves and under any symmetry.

    >>> print(opening("c4e3f6e6f5c5"), opening("f5"))
    Tiger None
    """
    return _core.opening_of(game)


@dataclass(frozen=True)
class BookMove(Value):
    """A move, its `score` in discs for the side that plays it, and whether the book has the position after it."""

    move: Move
    score: float
    stays_in_book: bool


class Book:
    """Positions of the opening, with a score for each move. `Book()` is the one that comes with the engine.

    A position is found under any symmetry and order of moves. A book never changes.

    >>> book = Book()
    >>> book.moves("f5")[-1].move, "f5d6" in book
    (Move('f4'), True)
    """

    def __init__(self) -> None:
        self._file = _core.BookFile(None)

    @classmethod
    def _wrap(cls, file: _core.BookFile) -> "Book":
        book = cls()
        book._file = file
        return book

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Book":
        """Reads a book's file. Any other file, or a damaged one, raises `ParseError`."""
        return cls._wrap(_core.BookFile.load(path))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes its file, whole or not at all."""
        self._file.save(path)

    @classmethod
    def build(
        cls,
        path: str | os.PathLike[str],
        games: Iterable[GameLike] = (),
        *,
        positions: int = 1000,
        depth: int = 16,
        moves: int = 20,
        threads: int | None = None,
        progress: bool | None = None,
    ) -> "Book":
        """Builds the book at `path`, or extends the one there, until it has this many `positions`.

        It takes the first `moves` of each game and grows from there, or else from the standard start. It
        uses all cores unless `threads` is given. It saves every ten seconds and at Ctrl-C, and the same call
        carries on. A file that another run is building raises `OSError`.
        """
        if isinstance(games, str):
            raise TypeError("expected a list of games, not one str; for a file, pass othello.read(path)")
        with progress_bar(progress, "Building", "position", positions) as advance:
            built = _core.build_book(path, games, positions, depth, moves, threads, lambda size: advance(done=size))
            advance(done=len(built))
        return cls._wrap(built)

    def moves(self, position: PositionLike) -> Table[BookMove]:
        """Every legal move, best first, or none if the book lacks the position."""
        at = _core.Position(position)
        rows = self._file.moves(at)
        scores = {row.move: row.score for row in rows}
        return Table(rows, BookMove, partial(board, at, scores=scores, exact=False, size=320))

    def choose(self, position: PositionLike, seed: int = 0) -> Move | None:
        """A move within half a disc of the best, which the seed picks, or None if the book lacks the position."""
        return self._file.choose(position, seed)

    def exit(self, game: GameLike) -> int | None:
        """The index in `game.moves` of the first move that leads out of the book, or None if it stays inside."""
        return self._file.exit(game)

    def __contains__(self, position: PositionLike) -> bool:
        return bool(self._file.moves(position))

    def __len__(self) -> int:
        return len(self._file)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Book) and self._file == other._file

    def __hash__(self) -> int:
        return hash(self._file)

    def __repr__(self) -> str:
        return f"<Book of {len(self)} positions>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _pickling.reduce(self, (self._file.to_bytes(),))

    @classmethod
    def _from_state(cls, data: bytes) -> "Book":
        return cls._wrap(_core.BookFile(data))
