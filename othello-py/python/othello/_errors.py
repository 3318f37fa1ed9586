"""What the package raises, beside the usual TypeError, ValueError and OSError."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._core import Position


class OthelloError(ValueError):
    """The base of the package's own errors."""


class IllegalMoveError(OthelloError):
    """A move breaks the rules. Nothing was changed.

    `reason` is "occupied", "flips_nothing", "must_pass", "may_not_pass", "game_over" or
    "no_such_move". In a `Batch`, `game` is the index of the first game with such a move.
    """

    reason: str | None = None
    game: int | None = None


class ParseError(OthelloError):
    """Text or a file cannot be read.

    `record`, `line` and `move_number` count from 1, and `offset` is a byte of a binary file. `file`
    is the path at fault, where several are read. Each is None where it does not apply.
    """

    file: str | None = None
    record: int | None = None
    line: int | None = None
    offset: int | None = None
    move_number: int | None = None


class IllegalTranscriptError(ParseError, IllegalMoveError):
    """A transcript or a record holds an illegal move. Either base class catches it."""


class WriteError(OthelloError):
    """A format cannot hold a record."""


class MatchError(OthelloError):
    """A match cannot do that now, as when it is the other player's turn. Nothing was changed."""


class DailyError(OthelloError):
    """A game is not a finished daily game. `move_number` is that of the first wrong reply, if any."""

    move_number: int | None = None


class BotError(OthelloError):
    """A bot raised an exception, which is the `__cause__`, or gave no legal move.

    `game` is the index of the game, and `position` what the bot was asked about.
    """

    game: int | None = None
    position: "Position | None" = None


class IllegalBotMoveError(BotError, IllegalMoveError):
    """A bot's move breaks the rules. Either base class catches it."""


class OmissionWarning(UserWarning):
    """A file was written without some parts of its records, which its format has no place for."""


@contextmanager
def needs_extra(name: str) -> Iterator[None]:
    """Makes a failed import of an optional package say how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"install it with `pip install {name}`, or take the `{name}` extra of othello-engine"
        raise ModuleNotFoundError(f"{error}: {advice}", name=error.name) from error
