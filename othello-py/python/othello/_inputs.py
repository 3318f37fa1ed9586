"""What is taken for a game or a position."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ._core import Game, Position, Record

GameLike: TypeAlias = Game | Record | str
PositionLike: TypeAlias = Position | Game | str


def as_record(game: GameLike) -> Record:
    """The game as an immutable value, with its players if it has any."""
    return game if isinstance(game, Record) else Record(game)


def as_records(games: GameLike | Iterable[GameLike]) -> Iterator[Record]:
    """One game, or each of several."""
    return map(as_record, [games] if isinstance(games, GameLike) else games)
