"""Positions in which one move is right."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, SupportsIndex

from . import _core
from ._inputs import GameLike, as_records
from ._names import Move
from ._pickling import Value
from ._progress import progress_bar
from ._verdicts import Reason
from .svg import board

USUAL_EMPTIES = range(8, 15)


@dataclass(frozen=True)
class Attempt(Value):
    """What `Puzzle.check` makes of some moves. It is true if `right`: the solver still wins.

    `solved` says that the game has been played out and won, or a midgame's move found.
    `wrong_move` is the index, counting
    passes, of the move that threw the win away. `reply` is the opponent's best answer to that move,
    or else to the last one; None if it is the solver's turn or the game is over.
    """

    right: bool
    solved: bool
    wrong_move: int | None
    reply: Move | None

    def __bool__(self) -> bool:
        return self.right


@dataclass(frozen=True)
class Puzzle(Value):
    """An ending in which exactly one of several moves is proven to win, or a midgame in which one is clearly best.

    `solution` is the best play by both sides, passes included, and `margin` its result in discs.
    `difficulty` runs from 1 to 5. `source` is the game that it was found in, if any.

    >>> puzzle = Puzzle.from_seed(7, empties=8)
    >>> puzzle.check(puzzle.solution[0]).reply == puzzle.solution[1], puzzle.check(puzzle.solution).solved
    (True, True)
    """

    position: _core.Position
    solution: tuple[Move, ...]
    margin: int
    difficulty: int
    source: _core.Record | None = field(default=None, compare=False, repr=False)

    @property
    def exact(self) -> bool:
        """Whether it is a proven ending, of up to 20 empty squares. A midgame's solution and margin are estimates."""
        return self.position.empty_mask.bit_count() <= _core.PROVEN_PUZZLE_EMPTIES

    @property
    def reasons(self) -> tuple[Reason, ...]:
        """What speaks for the solution's first move. A midgame always has something."""
        return _core.puzzle_reasons(self)

    @staticmethod
    def from_position(position: _core.Position | _core.Game | str) -> "Puzzle":
        """The puzzle of a position. An `OthelloError` says why it is none."""
        return _core.puzzle_of(position)

    @staticmethod
    def from_seed(seed: int, *, empties: int | range = USUAL_EMPTIES) -> "Puzzle":
        """A puzzle from the engine's own games. An ending is the same in every release."""
        return _finder(empties).by_seed(seed)

    @staticmethod
    def daily(date: datetime.date | str | None = None) -> "Puzzle":
        """The puzzle of a day, or of today in UTC. It has 6 empty squares on a Monday, and 12 by Sunday."""
        return _core.daily_puzzle(date)

    def check(self, moves: str | SupportsIndex | Iterable[Any]) -> Attempt:
        """Checks a first move, or the moves of both sides so far. Every move that keeps the win is right."""
        game = _core.Game(moves if isinstance(moves, Iterable) else [moves], start=self.position)
        return _core.check_puzzle(self, game)

    def to_record(self) -> _core.Record:
        """A game from the position with the solution as its moves, for `write`."""
        return _core.puzzle_record(self)

    def _task(self, language: str) -> str:
        task = "puzzle-ending" if self.exact else "puzzle-midgame"
        return _core.phrase(language, task, {"difficulty": str(self.difficulty)})

    def _repr_svg_(self) -> str:
        return str(board(self.position, caption=self._task("en")))


def puzzles(
    games: GameLike | Iterable[GameLike], *, empties: int | range = USUAL_EMPTIES, progress: bool | None = None
) -> Iterator[Puzzle]:
    """Yields the puzzles with these numbers of empty squares that arose in a game or in games.

    A position that has come up before, or its mirror image, is left out.
    """
    finder = _finder(empties)
    records = as_records(games)

    def found() -> Iterator[Puzzle]:
        with progress_bar(progress, "Finding puzzles", "game") as advance:
            for record in records:
                yield from (replace(puzzle, source=record) for puzzle in finder.in_game(record))
                advance()

    return found()


def _finder(empties: int | range) -> _core.PuzzleFinder:
    if not isinstance(empties, range):
        return _core.PuzzleFinder(empties, empties)
    if not empties or empties.step != 1:
        raise ValueError("empties must be a number, or a range with a step of 1 that is not empty")
    return _core.PuzzleFinder(empties[0], empties[-1])
