"""Grades, reasons, hints, trees, annotated games and puzzles."""

import base64
import datetime
import json
import pickle

import pytest
from cases import BLOCKED, ENDING, WIPE_OUT, played_game
from pickles import path_of

import othello
from othello import PASS, Game, Grade, Move, Node, Puzzle, ReasonKind, Record, Searcher

QUICK = {"depth": 4, "exact_from": 10}


def test_a_blunder_has_a_grade_a_line_and_a_reason():
    report = othello.review(WIPE_OUT, preset="quick")
    move = report[7]
    assert move.grade is Grade.BLUNDER > Grade.INACCURACY > "good"
    assert (move.line[0], move.played_line) == (move.best, (Move("b4"), Move("a4")))
    assert (move.reasons[0].kind, str(move.reasons[0])) == (ReasonKind.ALLOWS_WIPE_OUT, "b4 allows a wipe-out")
    assert move.comment.startswith("Blunder: b4 loses ~") and "~" in repr(report)
    assert 0 < report.white.accuracy < report.black.accuracy <= 100


def test_every_kind_of_reason_reaches_python():
    reviews = othello.review_many([WIPE_OUT, *map(played_game, range(150))], **QUICK)
    found = [(reason, move) for report in reviews for move in report for reason in move.reasons]
    reasons = {reason.kind: (reason, move) for reason, move in found}
    assert set(reasons) == set(ReasonKind)
    corners = [(reason, move) for reason, move in found if reason.kind is ReasonKind.GIVES_UP_CORNER]
    reason, move = next((reason, move) for reason, move in corners if "later" not in str(reason))
    assert reason.subject == move.played and str(reason.squares[0]) in {"a1", "h1", "a8", "h8"}
    assert reason.squares[0] in move.position.play(reason.subject).legal_moves
    reason, move = reasons[ReasonKind.GIVES_MORE_REPLIES]
    assert reason.count == len(move.position.play(move.played).legal_moves) > reason.other_count


def test_a_preset_and_limits_exclude_each_other():
    with pytest.raises(ValueError, match="not both"):
        othello.review("f5", preset="quick", depth=2)
    with pytest.raises(ValueError, match="quick, default or thorough"):
        othello.review_many(["f5"], preset="slow")


def test_dealt_moves_are_charged_to_nobody():
    record = Record("d3c3e6e3c4f6d2c5f4e2", tags={"Variant": "xot"})
    for report in othello.review(record, **QUICK), *othello.review_many([record.game], dealt=8, **QUICK):
        assert [move.dealt for move in report] == [True] * 8 + [False] * 2
        assert sum(move.loss for move in report[:8]) == 0 and report.black.move_count == 1
    assert othello.review(record, dealt=0, **QUICK).black.move_count == 5


def test_a_hint_says_why():
    puzzle = Puzzle.from_seed(3)
    hint = othello.hint(puzzle.position)
    assert (hint.best, hint.best_score, hint.exact) == (puzzle.solution[0], puzzle.margin, True)
    assert hint.reasons[0].kind is ReasonKind.ONLY_WIN
    with pytest.raises(othello.IllegalMoveError):
        othello.hint(Game(WIPE_OUT))


def test_a_review_of_the_first_release_gets_grades():
    stored = map(json.loads, path_of("0.1.0").read_text().splitlines())
    report = pickle.loads(base64.b64decode(next(item for item in stored if item["type"] == "Review")["pickle"]))
    assert report[7].grade is Grade.BLUNDER and "b4??" in report.annotated().to_text()


@pytest.mark.parametrize("format", ["pgn", "sgf"])
def test_an_annotated_record_survives_a_file_and_a_pickle(format, tmp_path):
    report = othello.review(Record(played_game(2), black="Ada", comments={0: "Mine."}), **QUICK)
    annotated = report.annotated()
    assert (annotated.game, annotated.black, annotated.comments[0]) == (report.record.game, "Ada", "Mine.")
    worst = max(report, key=lambda move: move.grade)
    played, better = [annotated.tree, *annotated.tree.main_line()][worst.ply].children
    mark = {Grade.MISTAKE: "?", Grade.BLUNDER: "??"}[worst.grade]
    assert (played.marks, played.comment, better.move) == ((mark,), worst.comment, worst.best)

    othello.write(tmp_path / f"notes.{format}", [annotated])
    assert [*othello.read(tmp_path / f"notes.{format}")] == [annotated] == [pickle.loads(pickle.dumps(annotated))]
    assert annotated != report.record.replace(comments=annotated.comments, tags=annotated.tags)


def test_a_tree_is_edited_and_put_back():
    record = Record.from_text('[Black "Ada"] {Intro} 1. f5 d6! {main} (1... f6 2. e6) 2. c3 *')
    tree = record.tree
    replies = tree.children[0].children
    assert (tree.move, tree.comment, [str(node.move) for node in replies]) == (None, "Intro", ["d6", "f6"])
    assert tree.add("f5f6e6f4", comment="on", marks="!?").position == Game("f5f6e6f4").position
    replies[1].promote()
    assert tree.children[0].children == replies[::-1] and replies[0].comment == "main"
    tree.comment = ""
    edited = record.replace(tree=tree)
    assert (edited.game, edited.comments, edited.tags, edited.black) == (Game("f5f6e6f4"), {3: "on"}, {}, "Ada")
    assert edited.tree == tree == Record(tree).tree == edited.replace(white="Bo").tree != record.tree
    assert record.replace(comments={}, tags={}).to_text().endswith("1. f5 d6! (1... f6 2. e6) 2. c3 *\n\n")
    assert [node.move for node in Node(Game(BLOCKED).position).add(PASS).main_line()] == []


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda tree: tree.add("d6"), othello.IllegalMoveError),
        (lambda tree: tree.add("f5", marks=["wow"]), othello.ParseError),
        (lambda tree: tree.children.append("c4"), AttributeError),
        (lambda tree: setattr(tree, "marks", ["!"]), othello.OthelloError),
        (lambda tree: tree.remove(), othello.OthelloError),
    ],
)
def test_an_edit_that_would_spoil_a_tree_is_refused_at_once(spoil, error):
    tree = Record("f5").tree
    with pytest.raises(error):
        spoil(tree)
    assert tree == Record("f5").tree


def test_a_removed_node_takes_its_line_along():
    tree = Record("f5d6c3").tree
    _, reply, last = tree.main_line()
    reply.remove()
    assert Record(tree).game == Game("f5")
    with pytest.raises(othello.OthelloError, match="removed"):
        last.comment = "lost"


def test_each_puzzle_of_some_games_has_one_answer():
    records = [Record(played_game(seed), black=str(seed)) for seed in range(80)]
    found = list(othello.puzzles(records + records, empties=range(4, 11)))
    assert len(found) == len(set(found)) > 3
    for puzzle in found:
        scores = {result.move: result.score for result in Searcher(hash_mb=1).analyse(puzzle.position, exact=True)}
        assert [move for move in scores if scores[move] > 0] == [move for move in scores if puzzle.check(move)]
        assert [move for move in scores if scores[move] > 0] == [puzzle.solution[0]]
        assert puzzle.check(puzzle.solution).solved and puzzle in othello.puzzles(puzzle.source, empties=range(4, 11))
        assert Puzzle.from_position(puzzle.to_record().game.start) == puzzle


def test_puzzles_come_by_seed_and_by_date():
    assert Puzzle.from_seed(1, empties=9).position.empties == 9
    assert Puzzle.from_seed(1) == Puzzle.from_seed(1) != Puzzle.from_seed(2)
    monday = Puzzle.daily(datetime.date(2027, 1, 4))
    assert " ".join(map(str, monday.solution)) == "b2 a1 b1 pass h8 h7 h6" and Puzzle.daily().position.empties >= 6
    with pytest.raises(othello.IllegalMoveError):
        monday.check("d4")
    with pytest.raises(othello.OthelloError, match="no move wins"):
        Puzzle.from_position(ENDING)
    for empties in [1, range(8, 52), range(0), range(8, 14, 2)]:
        with pytest.raises(ValueError, match="empties must be"):
            othello.puzzles([], empties=empties)
