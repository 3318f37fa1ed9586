import gc
import weakref
from pathlib import Path

import pytest
from cases import ENDING, MANY_PASSES, STUCK

import othello
from othello import WHITE, Game, Move, OmissionWarning, ParseError, Record

RECORDS = [Record(MANY_PASSES, black="Zoë", white="Bo"), Record(STUCK, black="Bo", white="Zoë")]
ONE_BAD_LINE = "f5d6\nf5a1\ne6f4\n"


@pytest.mark.parametrize("extension", ["csv", "ggf", "pgn", "sgf", "wtb"])
def test_records_round_trip(extension, tmp_path):
    path = tmp_path / f"games.{extension}"
    othello.write(path, iter(RECORDS))
    read = [(record.game, record.black, record.white, record.result) for record in othello.read(str(path))]
    assert read == [(record.game, record.black, record.white, record.result) for record in RECORDS]


def test_more_records_than_one_chunk_keep_their_order(tmp_path):
    games = [Game(MANY_PASSES[: 2 * (1 + index % 10)]) for index in range(700)]
    othello.write(tmp_path / "games", games, format="transcript")
    assert [record.game for record in othello.read(tmp_path / "games")] == games


def test_what_a_format_cannot_hold_is_told(tmp_path):
    with pytest.warns(OmissionWarning, match=r"the players \(2 records\)"):
        othello.write(tmp_path / "games.txt", RECORDS)
    with pytest.raises(othello.WriteError, match=r"record 2: .* standard start"):
        othello.write(tmp_path / "games.wtb", [Game("f5"), ENDING])
    with pytest.raises(ValueError, match="format="):
        othello.write(tmp_path / "games.doc", RECORDS)
    assert [file.name for file in tmp_path.iterdir()] == ["games.txt"]


def test_a_failing_source_leaves_the_old_file(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text(ONE_BAD_LINE)
    with pytest.raises(ParseError):
        othello.write(path, othello.read(path))
    assert path.read_text() == ONE_BAD_LINE


def test_a_bad_record_does_not_lose_the_next():
    reader = othello.parse(ONE_BAD_LINE.encode("utf-16"))
    assert (reader.format, next(reader).game) == ("transcript", Game("f5d6"))
    with pytest.raises(ParseError) as raised:
        next(reader)
    assert (raised.value.record, raised.value.line, raised.value.move_number) == (2, 2, 2)
    assert [record.game for record in reader] == [Game("e6f4")]


def test_a_closed_reader_has_no_more():
    with othello.parse(ONE_BAD_LINE) as reader:
        next(reader)
    assert list(reader) == []


def test_file_system_errors_are_the_usual_ones(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"missing\.pgn"):
        othello.read(tmp_path / "missing.pgn")
    with pytest.raises((IsADirectoryError, PermissionError)):
        othello.read(tmp_path)


def test_options_choose_the_column_and_the_start():
    assert next(othello.parse("a,b\nf5d6,e6f4\n", column="b")).game == Game("e6f4")
    assert next(othello.parse("e2", start=ENDING)).game == Game("e2", start=ENDING)


def test_a_folder_or_a_list_is_read_file_by_file(tmp_path):
    for name, text in {"a.txt": "f5d6\n" * 300, "b.sgf": "(;GM[2];B[aa])", "c.csv": "id,moves\n1,e6f4"}.items():
        (tmp_path / name).write_text(text)
    errors = []
    reader = othello.read(tmp_path, on_error=errors.append)
    assert [(Path(reader.path).name, record.game) for record in reader] == [
        *[("a.txt", Game("f5d6"))] * 300,
        ("c.csv", Game("e6f4")),
    ]
    assert [(error.file, error.move_number) for error in errors] == [(str(tmp_path / "b.sgf"), 1)]
    assert [record.game for record in othello.read(tmp_path.glob("*.csv"))] == [Game("e6f4")]
    with pytest.raises(FileNotFoundError, match="gone"):
        othello.read([tmp_path / "a.txt", tmp_path / "gone"])
    with pytest.raises(TypeError, match="a list of paths"):
        othello.read(7)


def test_an_encoding_is_recognised_or_named(tmp_path):
    assert next(othello.parse("black,moves\n東のチーム,f5d6".encode("shift_jis"))).black == "東のチーム"
    (tmp_path / "game.txt").write_text("Black: Я\nf5d6", encoding="koi8_r")
    assert next(othello.read(tmp_path / "game.txt", encoding="koi8_r")).black == "Я"
    assert next(othello.parse("Black: Я\nf5d6", encoding="koi8_r")).black == "Я"
    with pytest.raises(ValueError, match="expected an encoding"):
        othello.parse(b"f5", encoding="klingon")


def test_a_contradicted_winner_has_a_note():
    assert "black wins 62-2" in Record(STUCK, result="W+").note
    assert Record(STUCK).note is None


def test_a_cycle_through_on_error_is_collected():
    class Importer:
        def __init__(self):
            self.reader = othello.parse(ONE_BAD_LINE, on_error=self.skip)

        def skip(self, error):
            pass

    importer = weakref.ref(Importer())
    gc.collect()
    assert importer() is None


def test_a_game_from_a_set_up_board_is_read_back_from_its_text():
    game = Game("e2", start=ENDING)
    assert Game(str(game)) == Record.from_text(str(game)).game == game


def test_a_problem_has_its_scores():
    record = Record.from_text(f"{ENDING.to_text()}; E2:-8; D7:-16;")
    assert (record.position, record.scores) == (ENDING, {Move("e2"): -8, Move("d7"): -16})


def test_a_record_changes_only_by_replace():
    record = Record("f5d6", black="Ada", tags={"Event": "Final"}, comments={1: "book"})
    with pytest.raises(TypeError, match="replace"):
        record.tags["Event"] = "Heat"
    changed = record.replace(result="W+4", tags={**record.tags, "Round": "2"})
    assert (changed.black, changed.winner, changed.margin, changed.comments) == ("Ada", WHITE, -4, {1: "book"})
    assert (changed.tags, record.tags) == ({"Event": "Final", "Round": "2"}, {"Event": "Final"})
    with pytest.raises(ValueError, match="no move at index 1"):
        record.replace(game="f5")
