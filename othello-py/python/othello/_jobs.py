"""The jobs of a build or a proof, on any executor."""

import queue
import threading
import warnings
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias

from . import _core
from ._tasks import POLL_SECONDS, ShouldStop, cancel, check_executor, submit, usable_cores

Outcome: TypeAlias = tuple[bytes, int] | None

MOST_TRIES = 3


def _run(job: bytes, should_stop: ShouldStop) -> Outcome:
    return _core.run_job(job, should_stop)


class Pool:
    """Keeps an executor busy with the jobs that the engine wants. A job that it still wants is never begun again."""

    def __init__(self, executor: Executor) -> None:
        check_executor(executor)
        self._executor = executor
        self._own_executor: Executor | None = None
        self._wanted: dict[bytes, int] = {}
        self._running: dict[bytes, tuple[Future[Outcome], threading.Event]] = {}
        self._finished: queue.SimpleQueue[tuple[bytes, Future[Outcome]]] = queue.SimpleQueue()
        self._failures: Counter[bytes] = Counter()

    def start(self, jobs: list[bytes]) -> None:
        """Takes these jobs in place of the earlier ones."""
        self._wanted = {job: index for index, job in enumerate(jobs)}
        for job in [job for job in reversed(self._running) if job not in self._wanted]:
            future, stop = self._running.pop(job)
            stop.set()
            cancel(future)
        for job in jobs:
            if job not in self._running:
                self._submit(job)

    def next(self) -> tuple[int, bytes, int] | None:
        """A job's index, findings and nodes, or None if none ends within a moment."""
        try:
            job, future = self._finished.get(timeout=POLL_SECONDS)
        except queue.Empty:
            return None
        if job not in self._running or self._running[job][0] is not future:
            return None
        del self._running[job]
        try:
            outcome = future.result()
        except Exception as error:
            # Each kind of executor has its own exception for a worker that died.
            self._failures[job] += 1
            if self._failures[job] >= MOST_TRIES and not isinstance(error, BrokenExecutor):
                raise
            outcome = None
        if outcome is None:
            self._submit(job)
            return None
        return self._wanted[job], *outcome

    def _submit(self, job: bytes) -> None:
        stop = threading.Event()
        try:
            future = submit(self._own_executor or self._executor, partial(_run, job), stop)
        except BrokenExecutor as error:
            if self._own_executor:
                raise
            self._go_on_alone(error)
            return self._submit(job)
        self._running[job] = future, stop
        future.add_done_callback(lambda future: self._finished.put((job, future)))

    def _go_on_alone(self, error: BrokenExecutor) -> None:
        warnings.warn(f"the executor is broken, so the work goes on in this process: {error}", stacklevel=1)
        self._own_executor = ThreadPoolExecutor(usable_cores(), "othello")
        # A pool that takes a job just as it breaks may never answer.
        for job in [job for job, (future, _) in self._running.items() if not future.done()]:
            self._submit(job)

    def close(self) -> None:
        """Cancels what is left."""
        self.start([])
        if self._own_executor:
            self._own_executor.shutdown()


@contextmanager
def pool_for(executor: Executor | None) -> Iterator[Pool | None]:
    """A pool that ends with the block, or None without an executor."""
    pool = None if executor is None else Pool(executor)
    try:
        yield pool
    finally:
        if pool:
            pool.close()
