"""The names of openings, and books of their moves."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from . import _core, _pickling
from ._inputs import GameLike, PositionLike, as_records
from ._jobs import pool_for
from ._names import Move
from ._pickling import UNKNOWN_ERROR, Value
from ._progress import progress_bar
from ._tables import Table
from .svg import board

POSITIONS_AT_ONCE = 1 << 16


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
    def id(self) -> str:
        """A key that never changes, such as "rose-bill". `Opening` takes it as it does a name."""
        return _core.opening_facts(self)[2]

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
    """A move, its `score` in discs for the side that plays it, and whether the book has the position after it.

    The true margin lies within `error` discs of the score nine times in ten. The score looks `depth` discs ahead.
    """

    move: Move
    score: float
    stays_in_book: bool
    error: float = UNKNOWN_ERROR
    depth: int = 0

    @property
    def exact(self) -> bool:
        """Whether the score is the margin after perfect play."""
        return self.error == 0


class Book:
    """Positions with a score for their moves. `Book()` is the one that comes with the engine.

    A position is found under any symmetry and order of moves. A book never changes, and iterates over its positions.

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

    @staticmethod
    def _file_of(book: object) -> _core.BookFile:
        if not isinstance(book, Book):
            raise TypeError(f"expected a Book, not {type(book).__name__}")
        return book._file

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Book":
        """Reads a book's file, ours or Edax's. Any other file, or a damaged one, raises `ParseError`."""
        return cls._wrap(_core.BookFile.load(path))

    def save(self, path: str | os.PathLike[str], format: Literal["othello", "edax"] = "othello") -> None:
        """Writes its file, whole or not at all. Edax's has whole discs, and only the best move that leaves the book."""
        if format not in ("othello", "edax"):
            raise ValueError(f"format must be 'othello' or 'edax', not {format!r}")
        self._file.save(path, format == "edax")

    def merge(self, other: "Book") -> "Book":
        """A new book with all that either knows. Where both score a move, the deeper search counts."""
        return self._wrap(self._file.merge(self._file_of(other)))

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
        executor: Executor | None = None,
        progress: bool | None = None,
    ) -> "Book":
        """Builds the book at `path`, or extends the one there, until it has this many `positions`.

        It takes the first `moves` of each game and its variations and grows from there, or else from the standard
        start. Positions that the book has at a lesser `depth` are deepened. It uses all cores, unless `threads` or any
        `concurrent.futures` executor is given. It saves every ten seconds and at Ctrl-C, and the same call carries on.
        """
        if isinstance(games, str):
            raise TypeError("expected a list of games, not one str; for a file, pass othello.read(path)")
        with pool_for(executor) as pool, progress_bar(progress, "Building", "position", positions) as advance:

            def show(left: int) -> None:
                advance(done=max(positions - left, 0))

            built = _core.build_book(path, as_records(games), positions, depth, moves, threads, pool, show)
            show(0)
        return cls._wrap(built)

    def moves(self, position: PositionLike) -> Table[BookMove]:
        """Every legal move, best first, or none if the book lacks the position. Edax's score only the better ones."""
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

    def __iter__(self) -> Iterator[_core.Position]:
        for first in range(0, len(self), POSITIONS_AT_ONCE):
            yield from self._file.positions(first, POSITIONS_AT_ONCE)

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
