import copy
from concurrent.futures import ThreadPoolExecutor

import pytest
from cases import BLOCKED_ENDING, ENDING, ENDING_SCORES, WIPE_OUT

from othello import BLACK, PASS, Accuracy, Game, IllegalMoveError, Position, Searcher, Tier


@pytest.mark.parametrize("options", [{}, {"threads": 2}, {"hash_mb": 0, "kernel": "portable"}])
def test_a_solved_line_ends_at_its_score(options):
    result = Searcher(**options).solve(ENDING)
    assert (str(result.move), result.score, result.exact, result.depth) == ("e2", -8, True, 10)
    assert Game(result.line, start=ENDING).outcome().margin(BLACK) == -8


def test_analysis_scores_every_move_best_first():
    results = Searcher().analyse(ENDING, exact=True)
    assert {str(result.move): result.score for result in results} == ENDING_SCORES
    assert [result.score for result in results] == list(ENDING_SCORES.values())


def test_blocked_and_finished_positions_have_scores():
    searcher, finished = Searcher(), Game(WIPE_OUT)
    blocked, over = searcher.solve(BLOCKED_ENDING), searcher.search(finished)
    assert (blocked.move, blocked.score) == (PASS, -28)
    assert (over.move, over.score, over.exact) == (None, -64, True)
    assert searcher.analyse(finished) == []
    for tier in Tier:
        assert tier.choose(BLOCKED_ENDING) is PASS
        with pytest.raises(IllegalMoveError, match="over"):
            tier.choose(finished)


def test_limits_end_a_search():
    searcher = Searcher()
    assert searcher.search(Position(), depth=5, time=float("inf")).depth == 5
    assert searcher.search(Position(), nodes=20_000).nodes < 30_000
    assert searcher.search(Position(), time=0).accuracy is Accuracy.ESTIMATE
    assert searcher.solve(ENDING, win_draw_loss=True).score < 0


def test_a_clock_or_a_soft_time_ends_a_search_and_other_limits_still_hold():
    searcher, start = Searcher(), Position()
    for limit in [{"remaining": 0}, {"remaining": 0.2, "increment": 0.01}, {"soft_time": 0}, {"soft_time": 0.01}]:
        assert searcher.search(start, **limit).move in start.legal_moves
    assert searcher.search(start, remaining=float("inf"), increment=float("inf"), depth=5).depth == 5
    assert searcher.search(ENDING, remaining=3600).exact
    assert len(searcher.analyse(start, soft_time=0, exact=True)) == 4
    with pytest.raises(ValueError, match="increment needs remaining"):
        searcher.search(start, increment=1)


def test_the_static_score_is_the_movers_and_needs_no_search():
    searcher = Searcher()
    assert searcher.evaluate(Game(WIPE_OUT)) == -64
    assert searcher.evaluate(BLOCKED_ENDING) == -searcher.evaluate(BLOCKED_ENDING.play(PASS)) < 0
    assert abs(searcher.evaluate(Position())) < 8


@pytest.mark.parametrize(
    "limit",
    [{"depth": -1}, {"nodes": 2**64}]
    + [{name: bad} for name in ("time", "soft_time", "remaining", "increment") for bad in (-1, float("nan"))],
)
def test_a_bad_limit_is_named(limit):
    with pytest.raises(ValueError, match=f"{next(iter(limit))} must be"):
        Searcher().search(Position(), **limit)


def test_callbacks_watch_and_stop():
    seen = []
    result = Searcher().solve(Position(), on_progress=seen.append, should_stop=lambda: len(seen) >= 3)
    assert [stage.depth for stage in seen[:3]] == [1, 2, 3]
    assert result.move in Position().legal_moves and not result.exact


def test_an_error_in_a_callback_ends_the_search_and_reaches_the_caller():
    searcher = Searcher()
    with pytest.raises(ZeroDivisionError):
        searcher.solve(Position(), on_progress=lambda _: 1 / 0)
    with pytest.raises(RuntimeError, match="its own callback"):
        searcher.solve(Position(), should_stop=searcher.clear)
    assert searcher.solve(ENDING).score == -8


def test_a_cleared_or_copied_searcher_repeats_itself():
    searcher = Searcher(hash_mb=2)
    first = searcher.search(Position(), depth=8)
    assert copy.copy(searcher).search(Position(), depth=8) == first
    searcher.clear()
    assert searcher.search(Position(), depth=8) == first


def test_threads_can_share_a_searcher():
    with ThreadPoolExecutor(4) as pool:
        assert {result.score for result in pool.map(Searcher().solve, [ENDING] * 40)} == {-8}
