"""The same work on many games, spread over an executor."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

from ._core import Game, Position, Record, solve
from ._inputs import GameLike, as_record
from ._progress import progress_bar
from ._results import SearchResult
from ._review import Preset, Review, review
from ._tasks import Item, Result, ShouldStop, run_tasks, usable_cores

# Enough tasks to keep the workers busy and the bar moving, and few enough to send and cancel quickly.
TASKS_A_CORE = 64
TASKS_AN_EXECUTOR = 1024


def review_many(
    games: Iterable[GameLike],
    *,
    preset: Preset | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
    exact_from: int | None = None,
    from_empties: int | None = None,
    dealt: int | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> list[Review]:
    """`review` of each game, in order, on all cores or on any `concurrent.futures` executor.

    Each game has a new searcher, so without a time limit the reviews are the same on every executor.

    >>> [len(report) for report in review_many(["f5d6c3", "f5f6"], depth=2)]
    [3, 2]
    """
    records = [as_record(game) for game in refuse_text(games)]
    work = partial(
        review,
        preset=preset,
        depth=depth,
        nodes=nodes,
        time=time,
        exact_from=exact_from,
        from_empties=from_empties,
        dealt=dealt,
        progress=False,
    )
    return _map(work, records, executor, progress, "Reviewing", "game")


def solve_many(
    positions: Iterable[Position | Game | Record | str],
    *,
    win_draw_loss: bool = False,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> list[SearchResult]:
    """`Searcher.solve` of each position, in order, on all cores or on any `concurrent.futures` executor.

    A game or a record stands for the position after its last move.

    >>> [result.score for result in solve_many(["OX" + "-" * 62 + " O", "XO" + "-" * 62 + " O"])]
    [64.0, -64.0]
    """
    items = [item.position if isinstance(item, Game | Record) else Position(item) for item in refuse_text(positions)]
    return _map(partial(solve, win_draw_loss=win_draw_loss), items, executor, progress, "Solving", "position")


def refuse_text(items: Iterable[Item]) -> Iterable[Item]:
    """A path or a transcript would be taken for a list of its letters."""
    if isinstance(items, str):
        raise TypeError("expected a list, not one str; for a file, pass othello.read(path)")
    return items


def _work_through(work: Callable[..., Result], items: Sequence[object], should_stop: ShouldStop) -> list[Result]:
    return [work(item, should_stop=should_stop) for item in items if not (should_stop and should_stop())]


def _map(
    work: Callable[..., Result],
    items: Sequence[object],
    executor: Executor | None,
    progress: bool | None,
    label: str,
    unit: str,
) -> list[Result]:
    size = len(items) // (TASKS_A_CORE * usable_cores() if executor is None else TASKS_AN_EXECUTOR) + 1
    tasks = [partial(_work_through, work, items[first : first + size]) for first in range(0, len(items), size)]
    with ExitStack() as stack:
        advance = stack.enter_context(progress_bar(progress, label, unit, len(items)))
        if executor is None:
            executor = stack.enter_context(ThreadPoolExecutor(usable_cores(), "othello"))
        return [result for part in run_tasks(executor, tasks, lambda part: advance(len(part))) for result in part]
