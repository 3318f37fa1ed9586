"""Levels, and the clocks, resigning and set-ups of a match."""

import pickle
import time

import gymnasium
import pytest

import othello
from othello import BLACK, WHITE, Batch, Ended, Ending, Level, Match, MatchError, Position, Thinking, Tier, Verdict


def test_a_level_has_a_number_a_name_and_a_rating():
    assert Level(7) == Level("level 7") == Level(Level(7)) < Level(8)
    assert (int(Level(7)), str(Level(7)), repr(Level(7)), Level(7).version) == (7, "Level 7", "Level(7)", 1)
    assert Level(1).rating <= Tier.BEGINNER.rating < Tier.CLUB.rating == 1600 < Level(20).rating == Tier.MASTER.rating


@pytest.mark.parametrize("number", [0, 21, -1, 2**70, "21", "club"])
def test_a_level_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="from 1 to 20"):
        Level(number)


def test_only_a_level_or_its_name_stands_for_one():
    for wrong in [lambda: Level(7.0), lambda: Level(True), lambda: Match(7), lambda: Match.against(7)]:
        with pytest.raises(TypeError):
            wrong()
    with pytest.raises(othello.ParseError, match="or a level from 1 to 20"):
        Match("level 21")


def test_a_level_is_taken_wherever_a_tier_is():
    level = Level(10)
    match = Match(level, "level 2", seed=4)
    request, move = match.request(), level.choose(Position(), seed=4)
    assert (match.player(BLACK), match.player(WHITE), request.opponent) == (level, Level(2), level)
    assert request.answer().move == Thinking(request).wait().move == match.hint(level) == move
    assert "Level 10 against Level 2" in repr(match) and "Level 10" in match._repr_svg_()
    assert set(Batch(30).tier_actions(level).tolist()) == {19, 26, 37, 44}

    env = gymnasium.make("othello.gymnasium:Othello-v0", tier=level, color=WHITE)
    assert env.reset(seed=0)[0].sum() == 5


def test_the_next_level_follows_the_results():
    assert Level.suggest([]) == Level(3)
    assert Level.suggest(iter([(Level(6), Verdict.WIN), ["level 7", "win"]])) > Level(7)
    assert Level.suggest([(Tier.BEGINNER, "loss")]) == Level(1)
    with pytest.raises(othello.ParseError, match="win, draw, loss"):
        Level.suggest([(Level(6), "won")])


def test_a_timed_handicapped_match_against_a_level():
    match = Match.against(Level(7), WHITE, seed=3, time=300, increment=3, handicap=2, deal=True)
    assert (match.time, match.increment, match.handicap, match.handicap_for, match.dealt_moves) == (300, 3, 2, WHITE, 8)
    assert match.game == Match(handicap=2, handicap_for=WHITE, deal=3).game == match.rematch().game
    assert not match.can_undo()
    now, left = 1.8e9, {BLACK: 300, WHITE: 300}
    match.tick(now)
    while not match.outcome():
        left[match.position.turn] -= 1.5
        answer = match.request() and match.request().answer()
        match.tick(now := now + 4.5)
        match.accept(answer) if answer else match.play(match.hint("club"))
        match = pickle.loads(pickle.dumps(match))
    assert (match.ending(), match.time_left(BLACK), match.time_left(WHITE)) == (Ending.PLAYED_OUT, *left.values())
    assert match.record().tags == {"TimeControl": "300+3", "Handicap": "white 2", "Dealt": "8"}


def test_a_clock_pauses_never_runs_backwards_and_runs_out():
    match = Match(time=10)
    match.tick(100)
    before = match.to_text()
    with pytest.raises(MatchError, match="cannot run backwards"):
        match.tick(99)
    for wrong in [-1, float("nan"), float("inf")]:
        with pytest.raises(ValueError, match="now must be"):
            match.tick(wrong)
    assert match.to_text() == before

    assert (match.pause(104), match.paused) == ([], True)
    with pytest.raises(MatchError, match="paused"):
        match.play("f5")
    match.resume(0)
    assert match.tick(6) == [Ended(match.outcome())]
    assert (match.ending(), match.outcome().winner) == (Ending.OUT_OF_TIME, WHITE)


def test_the_time_is_the_monotonic_clocks_unless_it_is_given():
    match = Match(time=1000)
    match.tick()
    match.tick(time.monotonic() + 400)
    assert 300 < match.time_left(BLACK) <= 600


def test_the_person_resigns_unless_a_colour_is_named():
    match, other = Match.against(Level(1), WHITE), Match()
    match.resign()
    other.resign(WHITE)
    assert (match.ending(), match.verdict(), other.outcome().winner) == (Ending.RESIGNED, Verdict.LOSS, BLACK)
    assert (match.record().tags["Termination"], match.record().black) == ("resignation", "Level 1")
    with pytest.raises(othello.IllegalMoveError, match="game is over"):
        match.hint()


@pytest.mark.parametrize(
    ("set_up", "cause"),
    [
        ({"handicap": 5}, "from 0 to 4"),
        ({"time": 0}, "from a millisecond"),
        ({"time": float("inf")}, "to a year"),
        ({"increment": 3}, "needs a time"),
        ({"deal": -1}, "seed must be"),
        ({"deal": True, "game": "f5"}, "does not begin with"),
    ],
)
def test_an_impossible_set_up_is_refused(set_up, cause):
    with pytest.raises(ValueError, match=cause):
        Match(**set_up)
