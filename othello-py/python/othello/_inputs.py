"""What is taken for a game or a position."""

from typing import TypeAlias

from ._core import Game, Position, Record

GameLike: TypeAlias = Game | Record | str
PositionLike: TypeAlias = Position | Game | str


def as_record(game: GameLike) -> Record:
    """The game as an immutable value, with its players if it has any."""
    return game if isinstance(game, Record) else Record(game)
