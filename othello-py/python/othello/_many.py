"""The same work on many games, spread over an executor."""

import os
import queue
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from typing import TypeAlias, TypeVar

from ._core import Game, Position, Record, solve
from ._inputs import GameLike, as_record
from ._progress import progress_bar
from ._results import SearchResult
from ._review import Preset, Review, review

Item = TypeVar("Item")
Result = TypeVar("Result")
ShouldStop: TypeAlias = Callable[[], bool] | None

POLL_SECONDS = 0.02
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


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _map(
    work: Callable[..., Result],
    items: Sequence[object],
    executor: Executor | None,
    progress: bool | None,
    label: str,
    unit: str,
) -> list[Result]:
    size = len(items) // (TASKS_A_CORE * _usable_cores() if executor is None else TASKS_AN_EXECUTOR) + 1
    tasks = [partial(_work_through, work, items[first : first + size]) for first in range(0, len(items), size)]
    with ExitStack() as stack:
        advance = stack.enter_context(progress_bar(progress, label, unit, len(items)))
        if executor is None:
            executor = stack.enter_context(ThreadPoolExecutor(_usable_cores(), "othello"))
        return [result for part in run_tasks(executor, tasks, lambda part: advance(len(part))) for result in part]


def run_tasks(
    executor: Executor, tasks: Sequence[Callable[[ShouldStop], Result]], on_result: Callable[[Result], object]
) -> list[Result]:
    """The results of tasks, in order. An exception or Ctrl-C cancels the rest."""
    if not hasattr(executor, "submit"):
        raise TypeError(f"expected an executor of concurrent.futures, not {type(executor).__name__}")
    futures: list[Future[Result]] = []
    finished: queue.SimpleQueue[Future[Result]] = queue.SimpleQueue()
    # Only threads can see an event. Other workers finish the task that they have begun.
    stop = threading.Event()
    should_stop = stop.is_set if isinstance(executor, ThreadPoolExecutor) else None
    try:
        for task in tasks:
            futures.append(executor.submit(task, should_stop))
            futures[-1].add_done_callback(finished.put)
        for _ in futures:
            on_result(_next_finished(finished).result())
    except BaseException:
        stop.set()
        for future in reversed(futures):
            future.cancel()
        raise
    return [future.result() for future in futures]


def _next_finished(finished: "queue.SimpleQueue[Item]") -> Item:
    # On Windows, Ctrl-C does not end a wait that has no timeout.
    while True:
        with suppress(queue.Empty):
            return finished.get(timeout=POLL_SECONDS)
