"""What `Batch.search` and `Batch.analyse` run."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._progress import progress_bar
from ._tasks import run_tasks

Limits: TypeAlias = tuple[int | None, int | None, float | None]

TASKS_AN_EXECUTOR = 256


def label(
    batch: _core.Batch,
    every_action: bool,
    limits: Limits,
    threads: int | None,
    executor: Executor | None,
    progress: bool | None,
) -> list[NDArray[Any]]:
    """The arrays of labels, from this machine's cores or from an executor."""
    with progress_bar(progress, "Searching", "position", len(batch)) as advance:
        if executor is None:
            labels = _core.label(batch, every_action, limits, threads, lambda done: advance(done=done), None)
            advance(done=len(batch))
            return labels
        # An empty task finds a wrong argument here, and gives the result its shape.
        parts = [_core.label(batch[:0], every_action, limits, threads, None, None)]
        boards, size = (*batch.bitboards(), batch.turn()), len(batch) // TASKS_AN_EXECUTOR + 1
        work = partial(_label_boards, every_action, limits, threads or 1)
        tasks = [partial(work, [each[first : first + size] for each in boards]) for first in range(0, len(batch), size)]
        parts += run_tasks(executor, tasks, lambda arrays: advance(len(arrays[0])))
    return [np.concatenate(arrays) for arrays in zip(*parts, strict=True)]


def _label_boards(
    every_action: bool, limits: Limits, threads: int, boards: list[NDArray[Any]], should_stop: Callable[[], bool] | None
) -> list[NDArray[Any]]:
    return _core.label(_core.Batch.from_bitboards(*boards), every_action, limits, threads, None, should_stop)
