"""Positions labelled a second by `Batch.search`, beside a Python loop over `Searcher.search`.

    python benches/python/labels.py

Each round runs every case once, on positions from as many different games. A figure is the median
over the rounds, and a ratio is the median of the ratios within each round.
"""

import statistics
import time
from collections.abc import Callable
from functools import partial

import numpy as np

import othello

ROUNDS = 21
POSITIONS_BY_DEPTH = {1: 200_000, 8: 1_500}


def positions(count: int) -> othello.Batch:
    """Positions from all stages of random games."""
    batch = othello.Batch(count, auto_reset=False)
    lengths = np.arange(count) % 56
    for ply in range(56):
        moving = batch[lengths > ply]
        moving.step(moving.random_actions())
        batch[lengths > ply] = moving
    return batch


def loop(boards: list[othello.Position], depth: int) -> None:
    """What there is without a batch. The table is new, so that no round profits from the last."""
    searcher, moves, scores = othello.Searcher(hash_mb=1), [], []
    for position in boards:
        result = searcher.search(position, depth=depth)
        moves.append(result.move)
        scores.append(result.score)


def seconds(work: Callable[[], object]) -> float:
    """How long the work takes."""
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def main() -> None:
    """Prints a line for each depth."""
    for depth, count in POSITIONS_BY_DEPTH.items():
        batch = positions(count)
        cases: list[Callable[[], object]] = [partial(loop, list(batch), depth)]
        cases += [partial(batch.search, depth=depth, threads=threads, progress=False) for threads in (1, 2)]
        rounds = np.array([[seconds(case) for case in cases] for _ in range(ROUNDS)])
        looped, one, two = count / np.median(rounds, axis=0)
        gains = [statistics.median(rounds[:, case] / rounds[:, case + 1]) for case in range(2)]
        print(f"depth {depth}: loop {looped:,.0f}; one thread {one:,.0f}, {gains[0]:.2f} times the loop;", end=" ")
        print(f"two {two:,.0f}, {gains[1]:.2f} times one")


if __name__ == "__main__":
    main()
