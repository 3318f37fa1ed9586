import re
import subprocess
import sys
from xml.etree import ElementTree

import nbclient
import nbformat
import pytest
from cases import BLOCKED, ENDING, ENDING_SCORES, MANY_PASSES, ROOT, STUCK, WIPE_OUT

import othello
from othello import Game, Match, Position, Record, Searcher, Tier, svg

QUICK = {"depth": 2, "exact_from": 8}


def elements(picture, name):
    return list(ElementTree.fromstring(picture).iter(f"{{http://www.w3.org/2000/svg}}{name}"))


def words(picture):
    return [element.text for element in elements(picture, "text")]


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        (Position(), "Black to move"),
        (Game(BLOCKED), "Black must pass"),
        (Record(STUCK), "Black wins 62-2"),
        (Match(None, Tier.CLUB), "Club"),
        (othello.review(MANY_PASSES, **QUICK), "exact"),
        (othello.review(""), "move"),
        (othello.review(Game("h3", ENDING))[0], "\N{MINUS SIGN}30"),
    ],
)
def test_things_draw_themselves(item, expected):
    assert expected in words(item._repr_svg_())


def test_legal_moves_and_the_last_move_are_marked():
    game = Game("f5")
    bare = len(elements(svg.board(game.position, legal_moves=False), "circle"))
    assert len(elements(svg.board(game.position), "circle")) == bare + 3
    assert len(elements(svg.board(game), "circle")) == bare + 4
    assert svg.board(game.position, last_move="f5") == svg.board(game)


def test_scores_come_from_an_analysis_or_a_mapping():
    picture = svg.board(ENDING, scores=Searcher().analyse(ENDING, exact=True))
    assert sorted(words(picture)) == sorted(words(svg.board(ENDING, scores=ENDING_SCORES)))
    assert {f"\N{MINUS SIGN}{-score}" for score in ENDING_SCORES.values()} <= set(words(picture))


def test_a_board_is_drawn_from_text():
    assert (svg.board(ENDING.to_text()), svg.board("f5d6")) == (svg.board(ENDING), svg.board(Game("f5d6")))


def test_the_print_theme_is_black_and_white():
    picture = svg.board(Game("e2", ENDING), theme="print", scores={"a5": 2, "h3": -4}, labels={"a1": "A"}, caption="Hi")
    assert set(re.findall(r"#\w+", picture)) == {"#000", "#fff"} and 'opacity="0.' not in picture
    assert {"A", "Hi"} <= set(words(picture))
    with pytest.raises(ValueError, match="three letters"):
        svg.board(ENDING, labels={"a1": "long"})


def test_a_whole_game_is_numbered_in_the_colours_that_played():
    picture = svg.board(Game(BLOCKED + "e3"), numbered=True, theme="print")
    inks = {item.text: item.get("fill") for item in elements(picture, "text") if item.get("font-size") == "18"}
    # Black passed, so White played both 8 and 9.
    assert inks == {str(number): "#fff" if number in (1, 3, 5, 7) else "#000" for number in range(1, 10)}


def test_estimates_are_marked_in_every_picture():
    report = othello.review(WIPE_OUT, **QUICK)
    assert any(re.fullmatch(r"8\. b4 lost ~.* looks best", label) for label in words(svg.graph(report)))
    for picture in report[7]._repr_svg_(), svg.board(Position(), scores=Searcher().analyse(Position(), depth=2)):
        assert sum(label.startswith("~") for label in words(picture)) >= 2
    assert "~" not in svg.graph(othello.review(Game("h3", ENDING)))


def test_a_sheet_holds_its_pictures_in_rows():
    page = svg.sheet([svg.board(ENDING, caption=f"<{number}>") for number in range(3)], columns=2, title="A & B")
    first, second, third = elements(page, "svg")[1:]
    assert first.get("y") == second.get("y") != third.get("y") and first.get("x") == third.get("x")
    assert {"A & B", "<0>", "<2>"} <= set(words(page))


def test_names_stay_text():
    name = '<b a="1">&amp;</b>'
    record = Record(WIPE_OUT, black=name, white="\0\x1b山田")
    for picture in (svg.board(record), svg.graph(othello.review(record, **QUICK))):
        assert {name, "\ufffd\ufffd山田"} <= set(words(picture))
        assert elements(picture, "b") == []


def test_records_become_rows():
    records = [
        Record(STUCK, black="Ada", tags={"Event": "Final", "moves": "few"}),
        Record("f5"),
        Record("f5", result="draw"),
    ]
    table = othello.to_dataframe(records)
    columns = ["black", "winner", "margin", "black_discs", "moves", "Event", "tag_moves"]
    assert table.loc[0, columns].tolist() == ["Ada", "black", 60, 17, 15, "Final", "few"]
    assert table.winner.isna().tolist() == [False, True, False] and table.winner[2] == "draw"


def test_reviews_and_results_become_rows():
    reviews = othello.review_many([Record(WIPE_OUT, white="Bo", tags={"Event": "Cup"}), "f5d6"], **QUICK)
    table = othello.to_dataframe(reviews)
    assert table.game.tolist() == [0] * 9 + [1] * 2
    assert table.loc[1, ["played", "color", "player"]].tolist() == ["c5", "white", "Bo"]
    assert table.loc[7, ["grade", "event", "result"]].tolist() == ["blunder", "Cup", "64-0"]
    assert table.accuracy[7] == reviews[0].white.accuracy and "allows_wipe_out" in table.reasons[7]
    assert reviews[0].to_dataframe().groupby("color").loss.sum()["white"] == reviews[0].white.total_loss
    table = othello.to_dataframe(Searcher().analyse(ENDING, exact=True))
    assert dict(zip(table.move, table.score, strict=True)) == ENDING_SCORES


def test_heavy_packages_are_optional():
    script = """
import sys
sys.modules["pandas"] = None
import othello
assert not {"numpy", "tqdm", "gymnasium"} & set(sys.modules)
othello.to_dataframe([])
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert "pip install pandas" in run.stderr


def test_the_example_notebook_runs():
    folder = ROOT / "othello-py/examples"
    notebook = nbformat.read(folder / "review.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
    shown = {kind for cell in notebook.cells for output in cell.get("outputs", []) for kind in output.get("data", {})}
    assert {"image/svg+xml", "image/png", "text/html"} <= shown
