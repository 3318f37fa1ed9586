"""Progress bars."""

import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

DELAY_SECONDS = 1.0


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


@contextmanager
def progress_bar(wanted: bool | None, label: str, unit: str, total: int | None = None) -> Iterator[Callable[..., None]]:
    """Yields `advance(steps=1, left=None, done=None)`, where `done` is a count in place of `steps`.

    By default a bar shows in a terminal or notebook after a second.
    """
    if not (_is_watched() if wanted is None else wanted):
        yield lambda steps=1, left=None, done=None: None
        return

    with warnings.catch_warnings():
        # In a notebook without ipywidgets, tqdm warns and then draws a text bar, which is fine.
        warnings.filterwarnings("ignore", "IProgress not found")
        from tqdm.auto import tqdm

    with tqdm(desc=label, unit=unit, total=total, delay=0 if wanted else DELAY_SECONDS) as bar:

        def advance(steps: int = 1, left: int | None = None, done: int | None = None) -> None:
            if done is not None:
                steps = done - int(bar.n)
            if left is not None:
                bar.total = bar.n + steps + left
            bar.update(steps)

        yield advance


@contextmanager
def countdown(wanted: bool | None, label: str) -> Iterator[Callable[[float | None], None]]:
    """Yields `show(seconds_left)` for a bar that counts seconds."""
    started = time.monotonic()
    with progress_bar(wanted, label, "s") as advance:
        yield lambda left: advance(done=round(time.monotonic() - started), left=None if left is None else round(left))
