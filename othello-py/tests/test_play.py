import datetime

import pytest
from cases import BLOCKED, ROOT, WIPE_OUT

import othello
from othello import (
    BLACK,
    PASS,
    WHITE,
    Daily,
    DailyError,
    Ended,
    Flipped,
    Game,
    Match,
    MatchError,
    Move,
    ParseError,
    Passed,
    Placed,
    Position,
    Status,
    Streak,
    StreakChange,
    Thinking,
    Tier,
    Verdict,
)


def golden_lines(kind):
    lines = (ROOT / "othello/tests/golden/moves.txt").read_text().splitlines()
    return [line.split()[1:] for line in lines if line.startswith(f"{kind} ")]


def test_tiers_agree_with_the_golden_file():
    lines = golden_lines("tier")
    assert {Tier(line[0]) for line in lines} == set(Tier)
    for name, seed, board, side, move in lines:
        assert str(Tier(name).choose(Position(f"{board} {side}"), seed=int(seed))) == move, (name, seed, board)


def test_levels_agree_with_the_golden_file():
    lines = golden_lines("level")
    assert {int(line[0]) for line in lines} == set(range(1, 21))
    for number, seed, board, side, move in lines:
        assert str(othello.Level(number).choose(f"{board} {side}", seed=int(seed))) == move, (number, seed, board)


def test_daily_games_agree_with_the_golden_file():
    lines = golden_lines("daily")
    assert lines
    for date, color, transcript in lines:
        daily, game = Daily(datetime.date.fromisoformat(date)), Game(transcript)
        assert daily.color == color
        assert daily.verify(transcript).outcome == game.outcome()
        assert all(daily.reply(position) == move for position, move in game.history() if position.turn != color)


def test_tiers_have_aliases_and_an_order():
    assert [Tier("Starter"), Tier.ADVANCED, Tier("EXPERT")] == [Tier.BEGINNER, Tier.CLUB, Tier.MASTER]
    assert sorted(Tier) == list(Tier) and Tier.BEGINNER <= Tier.MASTER > Tier.STRONG >= "strong"
    assert Tier.CLUB.version == 1
    with pytest.raises(ParseError, match="expected a tier"):
        Tier("grandmaster")


def test_events_tell_what_a_move_did():
    assert Match().play("f5") == [Placed(BLACK, Move("f5")), Flipped(BLACK, Move("e5"), run=0, distance=1)]
    assert Match(game=BLOCKED[:-2]).play("f8")[-1] == Passed(BLACK)
    assert Match(game=WIPE_OUT[:-2]).play("a4")[-1] == Ended(Game(WIPE_OUT).outcome())


def test_a_confirmed_pass_is_waited_for():
    match = Match(game=BLOCKED, passes="confirmed")
    assert match.status is Status.PERSON_TO_PASS
    assert match.play(PASS) == [Passed(BLACK)]


def test_a_match_keeps_to_its_turns():
    match = Match.against(Tier.CASUAL, WHITE, seed=3)
    assert (match.status, match.person, match.player(BLACK)) == (Status.COMPUTER_TO_MOVE, WHITE, Tier.CASUAL)
    with pytest.raises(MatchError, match="computer's turn"):
        match.play("f5")
    match.play_computer()
    assert match.last_square == Tier.CASUAL.choose(Position(), seed=3)
    with pytest.raises(MatchError, match="not the computer's turn"):
        match.play_computer()

    match.play(match.hint(Tier.CLUB))
    match.play_computer()
    match.take_back()
    assert (match.move_count, match.can_redo(), match.can_take_back()) == (1, True, False)
    assert match.rematch().seed == 4


def test_a_late_answer_is_refused():
    match = Match.against(Tier.CLUB)
    match.play("f5")
    answer = Thinking(match.request()).wait()
    match.undo()
    with pytest.raises(MatchError, match="since changed"):
        match.accept(answer)
    match.redo()
    assert match.accept(answer)[0] == Placed(WHITE, answer.move)


def test_thinking_pauses_and_is_cancelled():
    thinking = Thinking(Match(Tier.MASTER).request())
    thinking.pause()
    assert thinking.paused and thinking.poll() is None
    with pytest.raises(TimeoutError):
        thinking.wait(timeout=0.03)
    thinking.cancel()
    with pytest.raises(othello.OthelloError, match="stopped"):
        thinking.wait()


def test_a_won_daily_game_starts_a_streak():
    daily, streak = Daily("2027-01-01"), Streak()
    match = daily.start()
    while match.status is not Status.OVER:
        match.play_computer() if match.request() else match.play(match.hint())
    result = daily.verify(match.game)
    assert (result, result.verdict, match.daily) == (match.daily_result(), Verdict.WIN, daily)
    assert [streak.record(result), streak.record(result)] == [StreakChange.STARTED, StreakChange.ALREADY_COUNTED]
    assert (streak.current("2027-01-02"), streak.current("2027-01-03"), streak.last_win) == (1, 0, daily.date)
    assert match.score > 300 and not match.can_undo()


def test_a_forged_daily_game_is_refused():
    with pytest.raises(DailyError, match="the computer plays") as raised:
        Daily("2027-01-01").verify(WIPE_OUT)
    assert 1 <= raised.value.move_number <= 9


def test_a_time_is_taken_in_utc():
    assert Daily(datetime.datetime.fromisoformat("2027-01-01T08:00+09:00")) == Daily("2026-12-31")
    with pytest.raises(ValueError, match="time zone"):
        Daily(datetime.datetime(2027, 1, 1))


@pytest.mark.parametrize("value", [Match(Tier.CLUB, game="f5d6"), Streak()], ids=repr)
def test_saves_round_trip_and_notice_damage(value, tmp_path):
    path = tmp_path / "saved"
    with pytest.raises(FileNotFoundError) as raised:
        value.load(path)
    assert raised.value.filename == str(path)
    value.save(path)
    assert value.load(str(path)) == value
    path.write_text(value.to_text()[:-6])
    with pytest.raises(ParseError, match="cut short"):
        value.load(path)


def test_a_daily_game_resumes_the_next_day_once_the_player_has_moved():
    match, streak, midnight = othello.Daily("2027-01-01").start(), othello.Streak(), 1_798_848_000
    assert match.resumes_for(streak, "2027-01-01") and not match.resumes_for(streak, "2027-01-02")
    while match.move_count < 2:
        match.play_computer() if match.request() else match.play(match.hint(Tier.CASUAL))
    assert match.resumes_for(streak, "2027-01-02") and not match.resumes_for(streak, "2027-01-03")
    assert match.daily_standing(streak, midnight) == othello.DailyStanding(True, 0, othello.StreakChange.STARTED)
    streak.record_verdict("2027-01-01", "win")
    assert not match.resumes_for(streak, "2027-01-02")


def test_there_is_one_hint():
    game = othello.Game("f5f4e3d6f3g3e6g5g6e7h6h5h4g4f6f2d7d8h3g2")
    assert othello.Match(game=game).hint() == othello.hint(game).best == othello.hint(game.transcript()).best
