"""The kinds of player that the arena and the environments take, beside tiers, levels and plain functions."""

import os
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _core
from ._levels import Level
from ._mcts import MCTS
from ._pickling import Value

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


@dataclass(frozen=True)
class BatchBot:
    """Marks a function that answers a whole `Batch` at once, with an array of one action for each game.

    >>> bot = BatchBot(lambda batch: batch.search(depth=2)[0])
    >>> arena(bot, Tier.BEGINNER, games=4).score
    1.0
    """

    function: Callable[[_core.Batch], "ArrayLike"]

    def __post_init__(self) -> None:
        if not callable(self.function):
            raise TypeError(f"expected a function from a Batch to actions, not {type(self.function).__name__}")


@dataclass(frozen=True, init=False)
class NBoard(Value):
    """Another engine, which speaks the NBoard protocol and is asked to look `depth` moves ahead.

    `command` is the program and its arguments, as a list or as a shell would split them. A program
    that is given with a folder runs in that folder, where engines keep their data. An answer that takes over
    `timeout` seconds is an error.
    """

    command: tuple[str, ...]
    depth: int
    timeout: float

    def __init__(
        self, command: str | os.PathLike[str] | Sequence[str | os.PathLike[str]], depth: int = 6, timeout: float = 120
    ) -> None:
        if not timeout > 0:
            raise ValueError(f"timeout must be above 0, not {timeout}")
        if isinstance(command, str):
            command = [word.strip('"') for word in shlex.split(command, posix=os.name == "posix")]
        words = tuple(os.fspath(word) for word in ([command] if isinstance(command, os.PathLike) else command))
        if not words:
            raise ValueError("the command is empty")
        object.__setattr__(self, "command", words)
        object.__setattr__(self, "depth", depth)
        object.__setattr__(self, "timeout", timeout)


Bot: TypeAlias = str | Level | Callable[[_core.Position], Any] | BatchBot | NBoard | MCTS
