"""Languages, reports, midgame puzzles, animations and the widget."""

import pickle
from xml.etree.ElementTree import fromstring

import pytest
from cases import ENDING, ENDING_SCORES, WIPE_OUT, played_game

import othello
from othello import Game, Grade, Level, Opening, Puzzle, Record, Tier, svg
from othello.widget import Board


def test_every_kind_of_value_has_a_text():
    blunder = othello.review(WIPE_OUT, depth=4)[7]
    with pytest.raises(othello.IllegalMoveError) as refusal:
        Game("f5").play("f5")
    values = [blunder.reasons[0], Grade.BLUNDER, Tier.CLUB, Level(7), Opening("Tiger"), refusal.value, "walls"]
    assert [othello.text(value, "ja")[:4] for value in values] == [
        "b4では",
        "大悪手",
        "中級",
        "レベル7",
        "虎定石",
        "f5\uff1aそ",
        "壁",
    ]
    assert [othello.text(value, "en") for value in (blunder, refusal.value)] == [blunder.comment, str(refusal.value)]
    assert "b4会被吃光" in othello.text(blunder, "zh-CN") and Opening("Rose-Bill").id == "rose-bill"
    assert "全滅" in othello.review(WIPE_OUT, depth=4).annotated("ja").to_text("pgn")


def test_a_language_is_a_file(tmp_path):
    (tmp_path / "fr.ftl").write_text("grade-best = meilleur")
    assert [othello.text(grade, str(tmp_path / "fr.ftl")) for grade in (Grade.BEST, Grade.GOOD)] == ["meilleur", "good"]
    with pytest.raises(othello.OthelloError, match="ja, zh"):
        othello.text(Grade.BEST, "ko")
    with pytest.raises(TypeError, match="no text"):
        othello.text(Game(), "ja")


def test_a_chance_needs_a_score_and_a_number_of_squares():
    assert othello.win_chance(-6, 20) < othello.win_chance(0, 20) == 0.5
    for score, empties in [(float("nan"), 20), (0, 65)]:
        with pytest.raises(ValueError, match="64"):
            othello.win_chance(score, empties)


def test_a_report_has_rows_puzzles_and_a_page():
    games = [Record(played_game(seed), black="Ann Lee", white="Bo") for seed in range(3)]
    report = othello.report([*games, Record("f5", black="Cy", white="Di")], player="lee", preset="quick")
    assert (report.player, report.games, report.enough_games, report.weaknesses) == ("Ann Lee", 3, False, [])
    assert "too few" in str(report) and "Where Ann Lee loses" in report._repr_html_()
    assert [row.topic for row in report.rows[:3]] == ["the opening", "the midgame", "the ending"]
    assert all(puzzle.position.turn == "black" for puzzle in report.puzzles(2))
    assert pickle.loads(pickle.dumps(report)).rows == report.rows
    with pytest.raises(othello.OthelloError, match="no game"):
        othello.report(games, player="Cy")


def test_a_midgame_puzzle_is_marked_as_an_estimate():
    puzzle = Puzzle.from_seed(3, empties=range(30, 41))
    assert not puzzle.exact and puzzle.reasons[0].idea and "by estimate" in puzzle._repr_svg_()
    assert puzzle.check(puzzle.solution[0]).solved and othello.from_json(Puzzle, othello.to_json(puzzle)) == puzzle
    assert list(othello.puzzles(Game(start=puzzle.position), empties=range(21, 45))) == [puzzle]


def test_pictures_speak_japanese():
    assert "白番" in svg.board("f5", language="ja") and "黒の勝ち" in svg.board(WIPE_OUT, language="ja")
    assert "正確度" in svg.graph(othello.review(WIPE_OUT, depth=2), language="ja")


def test_an_animation_shows_each_position_and_rests_on_the_last():
    discs = [part for part in fromstring(svg.animation(WIPE_OUT, seconds=2)) if part.get("r") == "18"]
    assert sum(disc.get("visibility") != "hidden" for disc in discs) == 13
    assert sum(not len(disc) or disc[0].get("values").startswith("visible") for disc in discs) == 4
    assert {disc[0].get("dur") for disc in discs if len(disc)} == {"24s"}


def test_the_widget_steps_branches_and_scores():
    board = Board(Game("a7", start=ENDING))
    board.wait()
    assert {row["move"]: row["score"] for row in board.picture["scores"]} == ENDING_SCORES
    board._hear(None, {"move": "d4"}, [])
    assert "occupied" in board.picture["caption"]
    for message, moves in [({"move": "e2"}, "e2"), ({"step": 1}, "e2"), ({"step": -9}, ""), ({"step": 9}, "a7")]:
        board._hear(None, message, [])
        assert board.game.transcript() == moves
    assert "customElements" in board._esm
    board.close()
