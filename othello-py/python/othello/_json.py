"""The JSON that every language reads and writes."""

import json
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar, cast

from . import _core
from ._errors import OthelloError
from ._levels import Level
from ._names import Move
from ._results import Ended, Flipped, Passed, Placed
from ._review import Review

Kind = TypeVar("Kind")

PLAIN_KINDS: dict[type, str] = {list: "Events", dict: "MatchState"}
ERROR_FIELDS = ("code", "square", "move_number", "game", "record", "line", "offset", "file")


def to_json(value: object) -> str:
    """A value as the JSON that every language has for it.

    It takes a position, game, match, state, streak, request, answer, list of events, outcome, search result,
    review, move's review, puzzle, attempt, book move or error.

    >>> to_json(Game("f5d6"))[-20:]
    '"moves":["f5","d6"]}'
    """
    return _core.read_json(_name(type(value)), json.dumps(_plain(value)))[1]


def from_json(kind: type[Kind], text: str) -> Kind:
    """Reads and checks what any language wrote. `kind` is the class, which is `list` for events and `dict` for a state.

    >>> from_json(Game, '{"moves": ["f5", "d6"]}')
    Game('f5d6')
    """
    value = _core.read_json(_name(kind), text)[0]
    if kind is Review:
        moves = value[0]
        game = _core.Game([move.played for move in moves], start=moves[0].position if moves else None)
        value = Review(_core.Record(game), *value)
    return cast(Kind, value)


def _name(kind: type) -> str:
    return "Error" if issubclass(kind, OthelloError) else PLAIN_KINDS.get(kind, kind.__name__)


def _plain(value: Any) -> object:  # noqa: ANN401
    """Enough of the JSON for the crate to read."""
    match value:
        case Move() | Level():
            return str(value)
        case _core.Position() | _core.Match() | _core.Streak():
            return value.to_text()
        case _core.Game():
            return {"start": _plain(value.start), "moves": _plain(value.moves)}
        case Review():
            return {
                "moves": _plain(value.moves),
                "complete": value.complete,
                "opening": value.opening and value.opening.name,
            }
        case OthelloError():
            return {name: _plain(getattr(value, name)) for name in ERROR_FIELDS} | {"message": str(value)}
        case list() | tuple():
            return [_plain(item) for item in value]
        case _ if is_dataclass(value):
            form = {field.name: _plain(getattr(value, field.name)) for field in fields(value) if field.compare}
            if isinstance(value, Placed | Flipped | Passed | Ended):
                form["kind"] = type(value).__name__.lower()
            return form | {"seed": str(form["seed"])} if "seed" in form else form
    return value
