"""Tasks on an executor."""

import os
import queue
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeAlias, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
ShouldStop: TypeAlias = Callable[[], bool] | None

POLL_SECONDS = 0.02


def usable_cores() -> int:
    """The cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def check_executor(executor: object) -> None:
    """Refuses what is none."""
    if not hasattr(executor, "submit"):
        raise TypeError(f"expected an executor of concurrent.futures, not {type(executor).__name__}")


def submit(executor: Executor, task: Callable[[ShouldStop], Result], stop: threading.Event) -> Future[Result]:
    """Only threads can see `stop`. Other workers finish the task that they have begun."""
    return executor.submit(task, stop.is_set if isinstance(executor, ThreadPoolExecutor) else None)


def cancel(future: Future[Result]) -> None:
    """When a worker dies, the process pool of Python 3.11 fails cancelled futures too, and hangs if they object."""
    fail = future.set_exception

    def fail_unless_cancelled(exception: BaseException | None) -> None:
        with suppress(InvalidStateError):
            fail(exception)

    future.set_exception = fail_unless_cancelled  # type: ignore[method-assign]
    future.cancel()


def run_tasks(
    executor: Executor, tasks: Sequence[Callable[[ShouldStop], Result]], on_result: Callable[[Result], object]
) -> list[Result]:
    """The results of tasks, in order. An exception or Ctrl-C cancels the rest."""
    check_executor(executor)
    futures: list[Future[Result]] = []
    finished: queue.SimpleQueue[Future[Result]] = queue.SimpleQueue()
    stop = threading.Event()
    try:
        for task in tasks:
            futures.append(submit(executor, task, stop))
            futures[-1].add_done_callback(finished.put)
        for _ in futures:
            on_result(_next_finished(finished).result())
    except BaseException:
        stop.set()
        for future in reversed(futures):
            cancel(future)
        raise
    return [future.result() for future in futures]


def _next_finished(finished: "queue.SimpleQueue[Item]") -> Item:
    # On Windows, Ctrl-C does not end a wait that has no timeout.
    while True:
        with suppress(queue.Empty):
            return finished.get(timeout=POLL_SECONDS)
