"""What the package raises, beside the usual TypeError, ValueError and OSError."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._core import Position


class OthelloError(ValueError):
    """The base of the package's own errors.

    `code` is the same in every language, such as "flips_nothing", and never changes. The other attributes say
    where the fault is, and are None where they do not apply. `square` is a `Move`. `move_number`, `record` and
    `line` count from 1. `game` is an index in a batch or an arena, `offset` a byte of a binary file, and `file` the
    path at fault where several are read.
    """

    code: str = "invalid_argument"
    square: int | None = None
    move_number: int | None = None
    game: int | None = None
    record: int | None = None
    line: int | None = None
    offset: int | None = None
    file: str | None = None


class IllegalMoveError(OthelloError):
    """A move breaks the rules. Nothing was changed.

    `reason` is "occupied", "flips_nothing", "must_pass", "may_not_pass", "game_over" or "no_such_move".
    """

    reason: str = "no_such_move"


class ParseError(OthelloError):
    """Text or a file cannot be read. For a save or a book, `code` is "save_damaged" or "save_newer"."""

    code = "parse"


class IllegalTranscriptError(ParseError, IllegalMoveError):
    """A transcript or a record holds an illegal move. Either base class catches it."""


class WriteError(OthelloError):
    """A format cannot hold a record."""


class MatchError(OthelloError):
    """A match cannot do that now, as when it is the other player's turn. Nothing was changed."""


class DailyError(OthelloError):
    """A game is not a finished daily game."""


class BotError(OthelloError):
    """A bot raised an exception, which is the `__cause__`, or gave no legal move in `position`."""

    code = "bot_failed"
    position: "Position | None" = None


class IllegalBotMoveError(BotError, IllegalMoveError):
    """A bot's move breaks the rules. Either base class catches it."""


_CODES: dict[type[Exception], str] = {
    IllegalMoveError: "occupied flips_nothing must_pass may_not_pass game_over",
    ParseError: "parse save_damaged save_newer",
    WriteError: "unwritable",
    MatchError: "computers_turn persons_turn out_of_turn stale_answer nothing_to_undo nothing_to_redo no_take_backs "
    "paused no_clock needs_tick clock_ran_backwards",
    DailyError: "wrong_reply not_daily unfinished",
    BotError: "bot_failed",
    MemoryError: "out_of_memory",
    FileNotFoundError: "file_not_found",
    OSError: "io",
}


def exception(code: str, message: str, fields: dict[str, object]) -> Exception:
    """The exception for an error of the engine."""
    kind = next((kind for kind, codes in _CODES.items() if code in codes.split()), OthelloError)
    if kind is IllegalMoveError:
        fields["reason"] = code
        kind = IllegalTranscriptError if fields.get("move_number") else kind
    elif code == "invalid_argument" and fields.get("game") is not None:
        kind = IllegalMoveError
    elif code == "wrong_reply" and not fields.get("move_number"):
        kind = MatchError
    error = kind(message)
    vars(error).update(fields, code=code)
    return error


class OmissionWarning(UserWarning):
    """A file was written without some parts of its records, which its format has no place for."""


@contextmanager
def needs_extra(name: str, extra: str = "") -> Iterator[None]:
    """Makes a failed import of an optional package say how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"install it with `pip install {name}`, or take the `{extra or name}` extra of othello-engine"
        raise ModuleNotFoundError(f"{error}: {advice}", name=error.name) from error
