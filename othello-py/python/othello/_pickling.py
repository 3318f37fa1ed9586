"""Versioned pickles. Every pickle names `restore`, so it keeps its name and place for good."""

from typing import Any, NoReturn

from ._errors import exception

VERSION = 1
# The error of a score from a release that stated none.
UNKNOWN_ERROR = 64.0


def reduce(value: object, state: tuple[object, ...]) -> tuple[Any, ...]:
    """The result of `__reduce__` for a value that `_from_state(*state)` of its class makes again."""
    return restore, (VERSION, type(value), state)


def restore(version: int, kind: Any, state: tuple[object, ...]) -> object:  # noqa: ANN401
    """Unpickles a value."""
    if version != VERSION:
        raise exception(
            "save_newer", f"the pickle is in format version {version}, which needs a newer release of othello", {}
        )
    return kind._from_state(*state)


class Value:
    """Gives a dataclass a versioned pickle."""

    def __reduce__(self) -> tuple[Any, ...]:
        return reduce(self, tuple(vars(self).values()))

    @classmethod
    def _from_state(cls, *fields: object) -> object:
        return cls(*fields)


class ReadOnlyDict(dict[Any, Any]):
    """A part of an immutable value. Changing a plain copy would seem to work, and be lost."""

    def _refuse(self, *_args: object, **_kwargs: object) -> NoReturn:
        raise TypeError("a record is immutable: use record.replace()")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)
