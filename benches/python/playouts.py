"""Random games a second from Python, beside rust-reversi if it is installed.

    python benches/python/playouts.py [--peer FOLDER]

Each round runs every case once. A figure is the median over the rounds, in CPU time, and a ratio
is the median of the ratios within each round.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

import othello

Case: TypeAlias = Callable[[], int]
"""Plays some games and returns how many."""

GAMES = 500
BATCH_SIZE = 4096
BATCH_STEPS = 250


def positions_by_choice() -> int:
    """Move by move on immutable positions, picking with `random.choice`."""
    choice = random.choice
    for _ in range(GAMES):
        position = othello.Position()
        while moves := position.legal_moves:
            position = position.play(choice(moves))
    return GAMES


def positions_by_index() -> int:
    """The same with the cheapest way to pick that Python has."""
    draw = random.random
    for _ in range(GAMES):
        position = othello.Position()
        while moves := position.legal_moves:
            position = position.play(moves[int(draw() * len(moves))])
    return GAMES


def positions_by_own_pick() -> int:
    """The same with the package's own way to pick."""
    for _ in range(GAMES):
        position = othello.Position()
        while (move := position.random_move()) is not None:
            position = position.play(move)
    return GAMES


def peer_by_choice(new_board: Callable[[], Any]) -> int:
    """The peer's fastest loop that we found: it asks about passes and the end only when it has no move."""
    choice = random.choice
    for _ in range(GAMES):
        board = new_board()
        while True:
            if moves := board.get_legal_moves_vec():
                board.do_move(choice(moves))
            elif board.is_game_over():
                break
            else:
                board.do_pass()
    return GAMES


def peer_by_index(new_board: Callable[[], Any]) -> int:
    """The same loop with the cheapest way to pick."""
    draw = random.random
    for _ in range(GAMES):
        board = new_board()
        while True:
            if moves := board.get_legal_moves_vec():
                board.do_move(moves[int(draw() * len(moves))])
            elif board.is_game_over():
                break
            else:
                board.do_pass()
    return GAMES


def peer_plainly(new_board: Callable[[], Any]) -> int:
    """The loop that asks about the end and a pass before each move."""
    choice = random.choice
    for _ in range(GAMES):
        board = new_board()
        while not board.is_game_over():
            if board.is_pass():
                board.do_pass()
            else:
                board.do_move(choice(board.get_legal_moves_vec()))
    return GAMES


def peer_by_own_pick(new_board: Callable[[], Any]) -> int:
    """The same loop with the peer's own way to pick."""
    for _ in range(GAMES):
        board = new_board()
        while True:
            if board.get_legal_moves():
                board.do_move(board.get_random_move())
            elif board.is_game_over():
                break
            else:
                board.do_pass()
    return GAMES


def batched(batch: othello.Batch, observing: bool) -> int:
    """Steps a batch that carries on from round to round, so that no part of a game is lost."""
    ended = 0
    for _ in range(BATCH_STEPS):
        if observing:
            batch.observation()
            batch.legal_action_mask()
        ended += int(batch.step(batch.random_actions())[1].sum())
    return ended


def games_a_second(case: Case) -> float:
    """Times one run of a case."""
    start = time.process_time()
    return case() / (time.process_time() - start)


def main() -> None:
    """Prints a table of rates, and of ratios to the peer."""
    parser = argparse.ArgumentParser(description="Random games a second from Python.")
    parser.add_argument("--peer", metavar="FOLDER", help="where `pip install --target` put rust-reversi")
    parser.add_argument("--rounds", type=int, default=31)
    options = parser.parse_args()
    sys.path.extend(filter(None, [options.peer]))

    ours: dict[str, Case] = {
        "move by move, choice": positions_by_choice,
        "move by move, index": positions_by_index,
        "move by move, own pick": positions_by_own_pick,
        "Batch": partial(batched, othello.Batch(BATCH_SIZE), observing=False),
        "Batch, observations and masks": partial(batched, othello.Batch(BATCH_SIZE), observing=True),
    }
    peer: dict[str, Case] = {}
    try:
        from rust_reversi import Board
    except ImportError:
        print("rust-reversi is not installed, so there are no ratios", file=sys.stderr)
    else:
        loops = {
            "peer, plain": peer_plainly,
            "peer, choice": peer_by_choice,
            "peer, index": peer_by_index,
            "peer, own pick": peer_by_own_pick,
        }
        peer = {name: partial(loop, Board) for name, loop in loops.items()}

    cases = ours | peer
    rounds = [{name: games_a_second(case) for name, case in cases.items()} for _ in range(options.rounds)]
    print(f"{'':30}{'games/s':>11}", *(f"{'/ ' + name:>17}" for name in peer))
    for name in cases:
        ratios = (statistics.median(rates[name] / rates[other] for rates in rounds) for other in peer)
        print(f"{name:30}{statistics.median(rates[name] for rates in rounds):11,.0f}", *(f"{r:17.2f}" for r in ratios))


if __name__ == "__main__":
    main()
