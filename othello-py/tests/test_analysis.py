"""Analysis, proofs, books on executors, and repertoires."""

import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from cases import ENDING, ENDING_SCORES, played_game
from distributed import Client

import othello
from othello import BLACK, Analysis, Batch, Book, Database, Repertoire, Searcher

HARD = played_game(5, down_to=22).position


@pytest.fixture(scope="module")
def hard_score():
    return Searcher().solve(HARD).score


def test_rows_come_as_updates_and_outlive_the_object(tmp_path):
    updates = []
    rows = Analysis(tmp_path / "mine.book", threads=2).run("f5d6", nodes=200_000, on_update=updates.append)
    assert updates[-1].rows == rows and "±" in str(updates[-1]) and updates[-1].seconds_left is None
    assert all(row.error > 0 and not row.exact and row.line[0] == row.move for row in rows)
    known = Analysis(tmp_path / "mine.book").known("f5d6")
    assert [(row.move, row.score, row.error) for row in known] == [(row.move, row.score, row.error) for row in rows]
    assert Book.load(tmp_path / "mine.book").moves("f5d6")[0].error == rows[0].error
    assert "<svg" in rows._repr_html_() and list(rows.to_dataframe().error) == [row.error for row in rows]
    assert pickle.loads(pickle.dumps(rows)) == rows


def test_an_ending_is_solved_move_by_move():
    assert {str(row.move): row.score for row in Analysis().run(ENDING, time=60) if row.exact} == ENDING_SCORES


def test_an_exception_in_a_callback_keeps_the_work(tmp_path):
    analysis = Analysis(tmp_path / "mine.book")
    with pytest.raises(ZeroDivisionError):
        analysis.run("f5", time=60, on_update=lambda _: 1 / 0)
    assert "f5" in Book.load(tmp_path / "mine.book") and len(analysis.run("f5", depth=2)) == 3


def test_bad_arguments_are_refused(tmp_path):
    (tmp_path / "games.txt").write_text("f5d6")
    with pytest.raises(othello.ParseError, match="not a book"):
        Analysis(tmp_path / "games.txt")
    with pytest.raises(FileNotFoundError):
        Analysis(tmp_path / "no" / "mine.book")
    with pytest.raises(othello.OthelloError, match="at most 40"):
        Analysis().solve("f5")
    with pytest.raises(TypeError, match="executor"):
        Analysis().solve(HARD, executor=4)
    with pytest.raises(ValueError, match="format"):
        Book().save(tmp_path / "book.dat", format="zebra")


def test_a_killed_proof_carries_on(tmp_path, hard_score):
    program = f"""
import os, sys, othello
updates = []
othello.Analysis(sys.argv[1]).solve({HARD.to_text()!r}, on_update=updates.append, should_stop=lambda: len(updates) > 3)
os._exit(0)"""
    subprocess.run([sys.executable, "-c", program, tmp_path / "proof.book"], check=True)
    analysis = Analysis(tmp_path / "proof.book")
    assert analysis.known(HARD)
    result = analysis.solve(HARD)
    assert result.exact and result.score == hard_score and analysis.solve(HARD).nodes < 100


class Dying(ProcessPoolExecutor):
    """Its fifth job kills the worker."""

    count = 0

    def submit(self, work, *arguments):
        self.count += 1
        return super().submit(os._exit, 1) if self.count == 5 else super().submit(work, *arguments)


def test_a_proof_survives_a_broken_pool(hard_score):
    with Dying(2, multiprocessing.get_context("spawn")) as pool, pytest.warns(UserWarning, match="broken"):
        result = Analysis().solve(HARD, executor=pool)
    assert result.exact and result.score == hard_score


class Interrupting(ProcessPoolExecutor):
    """Ctrl-C comes with the second job after the four that fill it."""

    count = 0

    def submit(self, work, *arguments):
        self.count += 1
        if self.count == 6:
            raise KeyboardInterrupt
        return super().submit(work, *arguments)


@pytest.mark.parametrize(
    "work",
    [
        lambda pool, path: Book.build(path, ["f5d6c3d3c4"], depth=2, executor=pool),
        lambda pool, _: Batch(9).search(depth=2, executor=pool),
    ],
)
def test_cancelled_jobs_do_not_hang_a_pool_whose_worker_dies(work, tmp_path):
    with Interrupting(1, multiprocessing.get_context("spawn")) as pool:
        worker = pool.submit(os.getpid).result()
        for _ in range(3):
            pool.submit(time.sleep, 600)
        with pytest.raises(KeyboardInterrupt):
            work(pool, tmp_path / "a.book")
        later = pool.submit(int)
        os.kill(worker, signal.SIGTERM)
        assert isinstance(later.exception(timeout=60), BrokenExecutor)


def test_a_book_does_not_wait_for_a_job_that_a_breaking_pool_has_lost(tmp_path):
    class Losing:
        count = 0

        def submit(self, *arguments):
            self.count += 1
            if self.count > 1:
                raise BrokenExecutor
            return Future()

    with pytest.warns(UserWarning, match="broken"):
        assert len(Book.build(tmp_path / "a.book", ["f5d6c3d3c4"], positions=9, depth=2, executor=Losing())) == 9


def test_a_proof_survives_the_death_of_a_dask_worker(hard_score):
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        executor, victims = client.get_executor(), list(client.run(os.getpid).values())[:1]

        class Killing:
            count = 0

            def submit(self, *arguments):
                self.count += 1
                if self.count == 10:
                    os.kill(victims.pop(), signal.SIGTERM)
                    time.sleep(0.1)
                return executor.submit(*arguments)

        result = Analysis().solve(HARD, executor=Killing())
    assert result.exact and result.score == hard_score and not victims


def test_a_book_is_the_same_on_an_executor_and_has_the_variations(tmp_path):
    records = list(othello.parse("1. f5 d6 (1... f4 2. g3) 2. c3 *"))
    with ThreadPoolExecutor(3) as pool:
        book = Book.build(tmp_path / "a.book", records, positions=40, depth=4, executor=pool)
    assert book == Book.build(tmp_path / "b.book", records, positions=40, depth=4) and "f5f4g3" in book
    assert len(set(book)) == 40 and all(position in book for position in book)


def test_books_merge_and_pass_through_edaxs_format(tmp_path):
    analysis = Analysis()
    analysis.run(ENDING, time=60)
    merged = Book.build(tmp_path / "a.book", positions=5, depth=2).merge(analysis.book)
    merged.save(tmp_path / "book.dat", format="edax")
    back = Book.load(tmp_path / "book.dat")
    assert list(back) == list(merged) and len(back) == 6
    assert [(str(row.move), row.score, row.exact) for row in back.moves(ENDING)] == [("e2", -8, True)]


def test_a_repertoire_has_gaps_and_doubts():
    mine = Repertoire(othello.parse("1. f5 d6 (1... f6 2. e6) 2. c7 *"), BLACK)
    gaps = mine.gaps(Database(["f5f4", "e6d6", "f5f6e6f4", "f5d6c3"]))
    assert [(gap.line, str(gap.move), gap.games) for gap in gaps] == [("f5", "f4", 2), ("f5f6e6", "f4", 1)]
    (doubt,) = mine.doubts(Book())
    assert (doubt.line, str(doubt.move)) == ("f5d6", "c7") and doubt.loss > doubt.error > 0
    assert "f5f6e6" in gaps._repr_html_()
    with pytest.warns(UserWarning, match="lacks 3"):
        assert mine.doubts(Analysis().book) == []
