"""Forks, exits and a lack of memory, each in a process of its own."""

import subprocess
import sys
import textwrap

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they need fork and a limit on address space")

PRELUDE = """
import os, pickle, resource, signal, sys, threading, time
import numpy, pytest
import othello
from othello import *

def in_child(check):
    if pid := os.fork():
        assert os.waitpid(pid, 0)[1] == 0
    else:
        signal.alarm(50)
        check()
        sys.exit()
"""


def run(program):
    command = [sys.executable, "-W", "ignore", "-c", PRELUDE + textwrap.dedent(program)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_forked_child_is_told_of_a_lost_thinking_and_keeps_a_finished_one():
    run("""
        request = Request(Game("f5d6c3").position, Tier.MASTER, 0)
        finished = Thinking(request)
        answer = finished.wait()
        paused = Thinking(request)
        paused.pause()

        def check():
            assert finished.wait() == answer == Thinking(request).wait()
            paused.resume()
            try:
                assert paused.wait() == answer, "it was quicker than the pause"
            except OthelloError as error:
                assert "forked" in str(error)

        in_child(check)
        in_child(lambda: None)
        paused.resume()
        assert paused.wait() == answer
    """)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_forked_child_is_refused_a_busy_searcher_and_can_use_an_idle_one(threads):
    run(f"""
        searcher, begun, stop = Searcher({threads}), threading.Event(), threading.Event()
        callbacks = dict(on_progress=lambda _: begun.set(), should_stop=stop.is_set)
        thread = threading.Thread(target=searcher.solve, args=[Position()], kwargs=callbacks, daemon=True)
        thread.start()
        begun.wait()

        def refused():
            with pytest.raises(RuntimeError, match="forked"):
                searcher.search(Position(), depth=1)

        in_child(refused)
        stop.set()
        thread.join()
        searcher.search(Position(), depth=10)
        in_child(lambda: searcher.search(Position(), depth=12))
    """)


@pytest.mark.parametrize(
    "work",
    [
        "Searcher(2).solve(Position(), should_stop=lambda: time.sleep(0.05))",
        "Searcher().solve(Position(), on_progress=lambda _: time.sleep(0.05))",
        "review('f5d6', exact_from=64, should_stop=lambda: time.sleep(0.05))",
        "Match().play('f5')",
        "Game(time.sleep(0.05) or move for move in ['f5'])",
        "Position().random_move(Slow())",
        "Batch(1).step(Slow())",
        "pickle.dumps(Position())",
        "Thinking(Request(Position(), Tier.MASTER, 0)).wait()",
    ],
)
def test_python_exits_cleanly_while_daemon_threads_work(work):
    run(f"""
        class SlowExit:
            def __del__(self, sleep=time.sleep):
                sleep(0.2)

        class Slow:
            def random(self):
                return time.sleep(0.05) or 0.5

            def __array__(self, dtype=None, copy=None):
                return time.sleep(0.05) or numpy.array([37])

        def work():
            while True:
                {work}

        sys.slow_exit = SlowExit()
        for _ in range(4):
            threading.Thread(target=work, daemon=True).start()
        time.sleep(0.2)
    """)


@pytest.mark.parametrize(
    "call",
    [
        "batch.observation()",
        "batch.legal_action_mask()",
        "batch.random_actions()",
        "batch.step(batch.random_actions())",
        "batch.__reduce__()",
        "Batch(2**18)",
        "Searcher()",
    ],
)
def test_memory_running_out_is_an_exception(call):
    run(f"""
        batch, kept = Batch(2**18), []
        with open("/proc/self/statm") as sizes:
            in_use = int(sizes.read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + (200 << 20), resource.RLIM_INFINITY))
        with pytest.raises(MemoryError):
            while True:
                kept.append({call})
        kept.clear()
        batch.step(batch.random_actions())
    """)
