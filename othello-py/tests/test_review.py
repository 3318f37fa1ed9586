import pytest
from cases import ENDING, WIPE_OUT, played_game

import othello
from othello import BLACK, WHITE, Game, Record, Searcher

RECORDS = [Record(played_game(seed), black=f"Club {seed}") for seed in range(5)]
POSITIONS = [played_game(seed, down_to=12).position for seed in range(5)]
QUICK = {"depth": 2, "exact_from": 8}


def test_exact_losses_add_up_to_the_gap_from_perfect_play():
    game = played_game(1)
    report = othello.review(game, from_empties=14)
    start = report[0].position
    perfect = Searcher().solve(start).score * (1 if start.turn is BLACK else -1)
    assert start.empties == 14 and all(move.exact for move in report) and report.complete
    assert report.side(WHITE).total_loss - report.black.total_loss == game.outcome().margin(BLACK) - perfect
    assert (report.black_scores[0], report.black_scores[-1]) == (perfect, game.outcome().margin(BLACK))


def test_a_move_is_compared_with_the_best():
    (move,) = othello.review(Game("h3", start=ENDING))
    assert (str(move.played), str(move.best), move.loss, move.played_score, move.best_score) == (
        "h3",
        "e2",
        22,
        -30,
        -8,
    )
    assert (move.ply, move.number, move.color, move.position, move.exact) == (0, 1, BLACK, ENDING, True)


def test_a_stopped_review_says_so():
    assert not othello.review(WIPE_OUT, exact_from=64, should_stop=lambda: True).complete


def test_every_executor_gives_the_same_results_in_order(executor):
    reviews = othello.review_many(iter(RECORDS), executor=executor, **QUICK)
    assert reviews == [othello.review(record, **QUICK) for record in RECORDS]
    results = othello.solve_many(POSITIONS * 2, executor=executor)
    assert [result.score for result in results] == [Searcher().solve(position).score for position in POSITIONS * 2]
    assert othello.solve_many([], executor=executor) == []
    with pytest.raises(ValueError, match="depth must be"):
        othello.review_many(RECORDS, depth=-1, executor=executor)


def test_tasks_of_several_positions_keep_their_order():
    scores = [result.score for result in othello.solve_many([Game(WIPE_OUT), ENDING, ENDING.play("h3")] * 400)]
    assert scores == [-64, -8, 30] * 400


def test_a_bar_shows_when_asked_for_and_not_in_a_log(capsys):
    othello.review_many(RECORDS, **QUICK)
    assert capsys.readouterr().err == ""
    othello.review_many(RECORDS, progress=True, **QUICK)
    assert "5/5" in capsys.readouterr().err
    othello.review(WIPE_OUT, progress=True, **QUICK)
    assert "9/9" in capsys.readouterr().err


def test_an_argument_of_the_wrong_kind_names_the_way_to_convert_it(tmp_path):
    (tmp_path / "games.txt").write_text("f5d6")
    with pytest.raises(othello.ParseError, match=r"read\(\.\.\.\)"):
        othello.review(str(tmp_path / "games.txt"))
    assert Searcher().search("f5d6", depth=1).move == Searcher().search(Game("f5d6"), depth=1).move
    with pytest.raises(TypeError, match=r"record\.game"):
        Game(RECORDS[0])
