import math
import os
import pickle
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from cases import ROOT

import othello
from othello import BLACK, WHITE, BatchBot, BotError, Game, IllegalMoveError, Level, NBoard, Tier

# It plays the last legal move, or as its argument says.
PROGRAM = """
import sys, othello
for line in sys.stdin:
    if line.startswith("set game"):
        position = othello.Record.from_text(line[9:]).position
    elif line.startswith("ping"):
        print("pong 1", flush=True)
    elif line.startswith("go"):
        if sys.argv[1:] == ["quit"]:
            sys.exit("no weights")
        while sys.argv[1:] == ["flood"]:
            print("x" * 1000, end="")
        print("status thinking", f"=== {position.legal_moves[-1]}/0/0", sep="\\n", flush=True)
"""


def last_move(position):
    return position.legal_moves[-1]


def games_of(result):
    return [record.game for record in result.records]


def test_each_opening_is_played_with_both_colours():
    result = othello.arena(last_move, Level(3), games=40)
    openings = [Game(record.game.moves[:8]).position.canonical() for record in result.records]
    assert openings[::2] == openings[1::2] and len(set(openings)) == 20
    assert [(record.black, record.white) for record in result.records[:2]] == [
        ("last_move", "Level 3"),
        ("Level 3", "last_move"),
    ]
    assert all(record.dealt_moves == 8 and record.game.is_game_over() for record in result.records)

    margins = [game.outcome().margin([BLACK, WHITE][index % 2]) for index, game in enumerate(games_of(result))]
    assert result.score == (np.sign(margins) + 1).sum() / 80 == (result.wins + result.draws / 2) / 40
    assert result.elo == pytest.approx(Level(3).rating + 400 * math.log10(result.score / (1 - result.score)))
    assert result == pickle.loads(pickle.dumps(result)) != othello.arena(last_move, Level(3), games=40, seed=1)


def test_a_level_gets_its_own_rating():
    result = othello.arena(Level(5), Level(4), games=400)
    assert abs(result.elo - Level(5).rating) < 3 * result.error < 100


def test_a_sweep_and_an_unrated_opponent_say_so():
    assert str(othello.arena(Tier.CLUB, Level(1), games=4)).endswith("or more")
    even = othello.arena(last_move, last_move, games=4)
    assert (even.score, even.elo, even.elo_difference) == (0.5, None, 0)
    assert othello.arena(last_move, last_move, games=4, opponent_rating=900).elo == 900


def test_every_kind_of_bot_plays_the_same_games():
    sizes = []

    @BatchBot
    def last_moves(batch):
        sizes.append(len(batch))
        return 64 - batch.legal_action_mask()[:, ::-1].argmax(axis=1)

    expected = games_of(othello.arena(last_move, Tier.CASUAL, games=6))
    assert games_of(othello.arena(last_moves, Tier.CASUAL, games=6)) == expected and sizes[0] == 3
    assert games_of(othello.arena(NBoard([sys.executable, "-c", PROGRAM]), Tier.CASUAL, games=6)) == expected


def test_every_executor_gives_the_same_result(executor):
    assert othello.arena(Level(2), Tier.CASUAL, games=20, executor=executor) == othello.arena(Level(2), "casual", 20)
    with pytest.raises(BotError, match="raised TypeError") as caught:
        othello.arena(len, Tier.CASUAL, games=4, executor=executor)
    assert caught.value.game == 0 and caught.value.position.empties == 52


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (lambda _: "d4", "answered 'd4': d4 is occupied"),
        (lambda _: None, "answered None"),
        (lambda _: 1 / 0, "raised ZeroDivisionError"),
        (BatchBot(lambda batch: [65] * len(batch)), "answered 65"),
        (BatchBot(lambda batch: [0.5] * len(batch)), r"answered float64 of shape \(4,\)"),
        (BatchBot(lambda _: 1 / 0), "and 3 more.*raised ZeroDivisionError"),
        (NBoard([sys.executable, "-c", PROGRAM, "quit"]), r"has quit \(exit .*1\).*no weights"),
        (NBoard([sys.executable, "-c", PROGRAM, "flood"]), "wrote a line of over 65536 bytes"),
    ],
)
def test_a_fault_names_the_game_and_position(bot, words):
    with pytest.raises(BotError, match=words) as caught:
        othello.arena(Tier.BEGINNER, bot, games=4)
    assert str(caught.value).startswith(f"game 0, position {caught.value.position.to_text()}")
    assert isinstance(caught.value, IllegalMoveError) == ("d4" in words or "answered 65" in words)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a shell and process groups")
def test_a_program_that_never_answers_is_stopped_with_all_that_it_started(tmp_path):
    os.mkfifo(tmp_path / "alive")
    answers = "while read line; do case $line in ping*) echo pong 1;; go) echo Error;; esac; done"
    script = f"sleep 600 >{tmp_path}/alive & {answers}"
    with ThreadPoolExecutor(1) as pool:
        # The read ends only when the sleeper has.
        ended = pool.submit((tmp_path / "alive").read_text)
        with pytest.raises(BotError, match=r"no answer within the timeout of 3s.*Error"):
            othello.arena(NBoard(["sh", "-c", script], timeout=3), Tier.BEGINNER, games=4)
        assert ended.result(60) == ""


def test_wrong_arguments_are_refused():
    for arguments, error in [
        ((last_move, Tier.CLUB, 7), ValueError),
        ((last_move, Tier.CLUB, 0), ValueError),
        ((last_move, "grandmaster"), ValueError),
        ((7, Tier.CLUB), TypeError),
        ((NBoard("no-such-program"), Tier.CLUB), FileNotFoundError),
    ]:
        with pytest.raises(error):
            othello.arena(*arguments)


def test_the_example_trains_a_bot_that_beats_casual():
    result = runpy.run_path(ROOT / "othello-py/examples/train.py")["result"]
    assert result.elo - 2 * result.error > Tier.CASUAL.rating
