import pickle
from collections import Counter

import nbclient
import nbformat
import pytest
from cases import ENDING, ROOT, played_game

import othello
from othello import BLACK, WHITE, Book, Database, Game, Move, Opening, ParseError, Position, Record, Symmetry

RECORDS = [
    Record("f5d6c3d3c4f4f6", black="Zoë Ångström", white="Bo", result="40-24", tags={"Event": "Open", "Date": "2020"}),
    Record("c4e3f6e6f5", black="Bo", white="Zoë Ångström", result="W+", tags={"Event": "Cup", "Date": "2023.05.01"}),
    Record("f5f6", black="Bo <b>Li</b>", white="Bo", result="32-32", tags={"Date": "2025"}),
    Record("f5"),
]


def test_an_opening_has_its_name_under_every_symmetry():
    assert len(Opening.all()) >= 60
    assert {othello.opening(Game("f5d6c3d3c4f4").transform(symmetry)) for symmetry in Symmetry} == {Opening("Tiger")}
    assert (othello.opening(Game()), str(othello.opening(Opening("rose").position))) == (None, "Rose")
    with pytest.raises(ParseError, match="name of an opening"):
        Opening("Sicilian")


def test_a_review_marks_book_moves_and_names_the_opening():
    review = othello.review("f5d6c3d3c4f4", depth=2)
    assert ([move.book for move in review][:5], review.opening) == ([True] * 5, Opening("Tiger"))
    assert review.to_dataframe().opening[0] == "Tiger" and "Tiger" in othello.svg.graph(review)
    assert not othello.review(Game("e2", start=ENDING))[0].book


def test_the_book_lists_moves_best_first_and_picks_sound_ones():
    book = Book()
    rows = book.moves("f5")
    assert [row.score for row in rows] == sorted((row.score for row in rows), reverse=True)
    assert {book.choose(Position(), seed) for seed in range(40)} == set(Position().legal_moves)
    assert (book.moves(ENDING), book.choose(ENDING), ENDING in book) == ([], None, False)
    assert rows.to_dataframe().move.tolist()[-1] == "f4" and "<svg" in rows._repr_html_()


def test_a_book_is_built_resumed_and_checked(tmp_path):
    path, line = tmp_path / "own.book", "f5f4e3f6"
    small = Book.build(path, [line], positions=10, depth=3)
    large = Book.build(path, [line], positions=40, depth=3)
    assert (len(small), len(large), large.exit(line)) == (10, 40, None)
    assert Book.load(path) == large == pickle.loads(pickle.dumps(large)) != small
    path.write_bytes(path.read_bytes()[:-9])
    for call in [Book.load, Book.build]:
        with pytest.raises(ParseError, match="damaged or cut short"):
            call(path)
    with pytest.raises(FileNotFoundError):
        Book.load(tmp_path / "none.book")


def test_two_runs_on_one_book_add_to_each_other(tmp_path):
    path = tmp_path / "own.book"

    def games():
        Book.build(path, ["f5f4e3"], positions=4, depth=2)
        yield "f5d6c3"

    Book.build(path, games(), positions=8, depth=2)
    assert "f5f4" in Book.load(path) and "f5d6" in Book.load(path)


def test_explore_agrees_with_a_plain_count():
    games = [played_game(seed) for seed in range(60)]
    database = Database(games)
    for position, _ in games[0].history():
        plain = Counter(
            before.play(move).canonical()
            for game in games
            for before, move in game.history()
            if before.canonical() == position.canonical()
        )
        assert {position.play(row.move).canonical(): row.games for row in database.explore(position)} == plain


def test_a_row_has_the_results_and_the_askers_orientation():
    row = Database(RECORDS).explore("e6")[0]
    assert (row.move, row.games, row.black_wins, row.draws, row.white_wins) == (Move("f4"), 2, 1, 0, 1)
    assert (row.mean_margin, row.score(WHITE)) == (16, 0.5)
    assert Database(RECORDS[3:]).results() == othello.Results(1, 0, 0, 0, None, None)


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        ({"player": "angstrom ZOE"}, [0, 1]),
        ({"player": "Ångström", "color": WHITE}, [1]),
        ({"player": "bo", "color": BLACK}, [1]),
        ({"event": "cup"}, [1]),
        ({"years": range(2020, 2025)}, [0, 1]),
        ({"years": [2025, 2020]}, [0, 2]),
        ({"years": 2023, "opening": "tiger"}, [1]),
        ({"opening": Opening("Tiger")}, [0, 1]),
        ({"position": Game("d3c3")}, [2]),
        ({"player": "nobody"}, []),
    ],
)
def test_games_are_found_by_any_mix(conditions, expected):
    assert list(Database(RECORDS).games(**conditions)) == [RECORDS[index] for index in expected]


def test_a_selection_is_a_database_too():
    chosen = Database(RECORDS).games(player="zoe")
    assert [(row.opening.name, row.games) for row in chosen.openings()] == [("Tiger", 1), ("Stephenson", 1)]
    assert (chosen[-1], chosen[:1], chosen.players()) == (RECORDS[1], RECORDS[:1], {"Bo": 2, "Zoë Ångström": 2})
    assert list(pickle.loads(pickle.dumps(chosen))) == RECORDS[:2]
    assert len(othello.Batch.from_records(chosen)) == 8 + 6


def test_wrong_questions_are_refused():
    database = Database(RECORDS)
    for call, error in [
        (lambda: database.games(color=BLACK), ValueError),
        (lambda: database.games(years="2020"), TypeError),
        (lambda: database.games(opening="Sicilian"), ParseError),
        (lambda: database.explore("f5a1"), othello.IllegalMoveError),
        (lambda: database[4], IndexError),
        (lambda: Database("games.pgn"), TypeError),
        (lambda: Database([7]), TypeError),
        (lambda: Database.open("no-such-folder"), FileNotFoundError),
    ]:
        with pytest.raises(error):
            call()


def test_bad_records_are_reported_and_the_rest_load(tmp_path, capsys):
    othello.write(tmp_path / "a.pgn", RECORDS)
    (tmp_path / "b.txt").write_text("f5d6\nf5a1\ne6f4\n")
    with pytest.warns(UserWarning, match="1 left out.*b.txt.*a1 would flip nothing"):
        database = Database.open(tmp_path, progress=True)
    assert (len(database), [error.line for error in database.errors]) == (6, [2])
    assert "100%" in capsys.readouterr().err
    errors = []
    assert (len(Database.open([tmp_path / "b.txt"], on_error=errors.append)), len(errors)) == (2, 1)


def test_results_draw_themselves_and_become_frames():
    database = Database(RECORDS)
    assert "Bo &lt;b&gt;Li" in database._repr_html_() and "<b>" not in database._repr_html_()
    assert "<svg" in database.explore()._repr_html_() and "Stephenson" in database.openings()._repr_html_()
    assert othello.to_dataframe(database.explore("f5")).iloc[0].tolist()[:5] == ["d6", 2, 1, 0, 1]
    assert database.explore(ENDING).to_dataframe().columns[0] == "move"
    assert database.to_dataframe().black[1] == "Bo"


def test_the_notebook_prepares_against_a_player(tmp_path):
    notebook = nbformat.read(ROOT / "othello-py/examples/prepare.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    shown = "".join(
        output.get("data", {}).get("text/html", "") for cell in notebook.cells for output in cell.get("outputs", [])
    )
    assert all(words in shown for words in ["Perpendicular", "black wins", "<svg", "discs_lost"])
