"""Rows to train on, from self-play or from records."""

import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor
from functools import partial
from typing import Any, overload

from . import _core
from ._inputs import GameLike
from ._many import refuse_text
from ._mcts import MCTS, forest, games_at_once, within
from ._model import predictor
from ._progress import progress_bar
from ._rows import Trajectories
from ._tasks import ShouldStop, run_tasks

MOST_GAMES = 1 << 24
MOVES_A_GAME = 60


def self_play(
    bot: MCTS,
    games: int = 256,
    *,
    seed: int = 0,
    passes: bool = True,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Trajectories:
    """Has the bot play itself from the standard start, with noise that makes the games differ.

    The same seed and model give the same arrays, also on `executor`, which is any of `concurrent.futures`. Each of its
    tasks plays the bot's `batch_size` games. Without `passes`, those get no rows.

    >>> import numpy as np
    >>> bot = MCTS(lambda planes: (np.zeros((len(planes), 65)), np.zeros(len(planes))), simulations=8)
    >>> data = self_play(bot, games=2)
    >>> data.policies.shape == (len(data), 65), data.games[[0, -1]].tolist()
    (True, [0, 1])
    """
    import numpy as np

    if not isinstance(bot, MCTS):
        raise TypeError(
            f"expected an MCTS, not {type(bot).__name__}; for other bots, use trajectories(arena(...).records)"
        )
    games, size = within("games", games, MOST_GAMES), games_at_once(bot)
    ranges = [(first, min(first + size, games)) for first in range(0, games, size)]
    tasks = [partial(_play, bot, numbers, seed, bool(passes)) for numbers in ranges]
    with progress_bar(progress, "Playing", "game", games) as advance:
        if executor is None:
            parts = [task(None, advance) for task in tasks]
        else:
            parts = run_tasks(executor, tasks, lambda part: advance(int(part.games[-1] - part.games[0]) + 1))
    return Trajectories(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))


def _play(
    bot: MCTS,
    numbers: tuple[int, int],
    seed: int,
    passes: bool,
    should_stop: ShouldStop,
    advance: Callable[[int], object] = id,
) -> Trajectories:
    count = numbers[1] - numbers[0]
    # The games all end at about the same time, so the bar follows their moves.
    shares = iter([count * (move + 1) // MOVES_A_GAME - count * move // MOVES_A_GAME for move in range(MOVES_A_GAME)])
    with predictor(bot.model) as predict:

        def predict_unless_stopped(planes: Any) -> object:  # noqa: ANN401
            if should_stop and should_stop():
                raise CancelledError
            return predict(planes)

        fields = forest(bot).self_play(numbers, seed, passes, predict_unless_stopped, lambda: advance(next(shares, 0)))
    advance(sum(shares))
    return Trajectories(*fields)


@overload
def trajectories(
    records: Iterable[GameLike], *, passes: bool = True, chunksize: None = None, progress: bool | None = None
) -> Trajectories: ...
@overload
def trajectories(
    records: Iterable[GameLike], *, passes: bool = True, chunksize: int, progress: bool | None = None
) -> Iterator[Trajectories]: ...
def trajectories(
    records: Iterable[GameLike], *, passes: bool = True, chunksize: int | None = None, progress: bool | None = None
) -> Trajectories | Iterator[Trajectories]:
    """The main lines of games as the rows of `self_play`, without policies. Without `passes`, those get no rows.

    With `chunksize` it yields chunks of whole games, each with about that many rows, so a set may have any size.

    >>> data = trajectories(["c4c5e6e3e2d6c6b4a4", "f5d6"])
    >>> data.games.tolist()[-3:], data.results.tolist()[-4:]
    ([0, 1, 1], [-1.0, 1.0, nan, nan])
    """
    least = sys.maxsize if chunksize is None else within("chunksize", chunksize, sys.maxsize)
    games = _counted(iter(refuse_text(records)), progress)
    if chunksize is None:
        return Trajectories(*_core.rows_of(games, 0, least, bool(passes))[0])
    return _chunks(games, least, bool(passes))


def _counted(games: Iterator[GameLike], progress: bool | None) -> Iterator[GameLike]:
    with progress_bar(progress, "Converting", "game") as advance:
        for game in games:
            yield game
            advance()


def _chunks(games: Iterator[GameLike], least: int, passes: bool) -> Iterator[Trajectories]:
    first = 0
    while True:
        fields, first = _core.rows_of(games, first, least, passes)
        if not (chunk := Trajectories(*fields)):
            return
        yield chunk
