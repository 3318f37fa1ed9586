"""Each call here would run for hours. That it returns shows that it saw the signal, and that the
thread which sends the signal could run shows that it released the GIL."""

import gc
import itertools
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from cases import ENDING, played_game

import othello
from othello import Batch, Match, Position, Searcher, Thinking, Tier


def interrupt(call):
    timer = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    # A shell that runs the tests in the background has the signal ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    # Python drops an exception that it raises inside a collection.
    gc.disable()
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.cancel()
        gc.enable()
        signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_searcher_is_usable_after_ctrl_c(threads):
    searcher = Searcher(threads)
    for call in [
        lambda: searcher.solve(Position()),
        lambda: searcher.search(Position(), depth=50),
        lambda: searcher.analyse(Position(), exact=True),
        lambda: othello.review("f5d6", exact_from=64, searcher=searcher),
    ]:
        interrupt(call)
        assert searcher.solve(ENDING).score == -8


def test_ctrl_c_ends_work_on_many_games_and_its_threads():
    interrupt(lambda: othello.solve_many([Position()] * 5000))
    interrupt(lambda: othello.review_many([played_game(0)] * 50, depth=40))
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("othello")]


def test_ctrl_c_ends_perft():
    interrupt(lambda: Position().perft(30))


def test_ctrl_c_leaves_a_batch_as_it_was():
    batch = Batch(100_000)
    interrupt(lambda: batch.tier_actions(Tier.MASTER))
    assert batch == Batch(100_000)


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_ends_labelling(threads):
    batch = Batch(1000)
    interrupt(lambda: batch.search(depth=40, threads=threads))
    interrupt(lambda: batch.analyse(depth=40, threads=threads))
    with ThreadPoolExecutor(threads) as pool:
        interrupt(lambda: batch.search(depth=40, executor=pool))


def test_ctrl_c_ends_an_arena_and_a_silent_program():
    interrupt(lambda: othello.arena(Tier.MASTER, Tier.MASTER, games=1000))
    interrupt(lambda: othello.arena(othello.NBoard([sys.executable, "-c", "import sys; sys.stdin.read()"]), Tier.CLUB))


def test_ctrl_c_ends_a_database_and_leaves_a_whole_book(tmp_path):
    interrupt(lambda: othello.Database(itertools.repeat("f5")))
    interrupt(lambda: othello.Book.build(tmp_path / "own.book", depth=50))
    assert len(othello.Book.load(tmp_path / "own.book")) == 0


def test_ctrl_c_ends_a_wait_and_not_the_thinking():
    thinking = Thinking(Match(Tier.CLUB).request())
    thinking.pause()
    interrupt(thinking.wait)
    thinking.resume()
    assert thinking.wait().move in Position().legal_moves


def test_ctrl_c_leaves_the_old_file(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("f5\n")
    interrupt(lambda: othello.write(path, itertools.repeat(played_game(0))))
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("games.txt", "f5\n")]
