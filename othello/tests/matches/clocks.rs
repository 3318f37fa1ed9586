//! Clocks, resigning, and how a match ends.

use std::time::Duration;

use othello::{
    Color::{Black, White},
    Daily, Ending, Event, IllegalMove, Match, MatchError, MatchOptions, Passes, SetUpError, Square, Status, Tier,
    TierError, TimeControl, Verdict,
};

use crate::support::*;

const GAME_OVER: MatchError = MatchError::Illegal(IllegalMove::GameOver);

fn started(options: MatchOptions) -> Match {
    let mut game = Match::with_options(options);
    game.tick(seconds(1000)).unwrap();
    game
}

fn seconds_left(game: &Match) -> [u64; 2] {
    [Black, White].map(|color| game.time_left(color).unwrap().as_secs())
}

#[test]
fn each_side_pays_for_its_own_thinking_and_gains_the_increment() {
    let mut game = started(two_people().clock(clock(60, 2)));
    assert_eq!(seconds_left(&game), [60, 60]);
    for (now, square, left) in [(1010, Square::F5, [52, 60]), (1015, Square::D6, [52, 57])] {
        assert!(game.tick(seconds(now)).unwrap().is_empty());
        game.play(square).unwrap();
        assert_eq!(seconds_left(&game), left);
    }
}

#[test]
fn a_change_of_turn_without_its_tick_is_refused() {
    assert_eq!(Match::with_options(two_people().clock(clock(60, 0))).play(Square::F5), Err(MatchError::NeedsTick));
    let mut game = started(two_people().clock(clock(600, 0)));
    assert_eq!(game.play(Square::A1), Err(IllegalMove::FlipsNothing(Square::A1).into()));
    game.play(Square::F5).unwrap();
    assert_eq!((game.play(Square::D6), game.undo()), (Err(MatchError::NeedsTick), Err(MatchError::NeedsTick)));
    game.tick(seconds(1060)).unwrap();
    assert_eq!(game.to_string().parse::<Match>().unwrap().play(Square::D6), Err(MatchError::NeedsTick));
    game.undo().unwrap();
    assert_eq!((game.redo(), seconds_left(&game)), (Err(MatchError::NeedsTick), [600, 540]));
}

#[test]
fn the_person_never_pays_for_the_computers_thinking() {
    let mut game = started(MatchOptions::versus(Tier::Casual, White).clock(clock(60, 0)));
    let answer = game.request().unwrap().answer().unwrap();
    assert_eq!(game.accept(answer), Err(MatchError::NeedsTick));
    game.tick(seconds(1010)).unwrap();
    assert_eq!(game.play_computer(), Err(MatchError::UntimedThinking));
    game.accept(answer).unwrap();
    assert_eq!(seconds_left(&game), [50, 60]);
}

#[test]
fn a_server_checks_the_turn_runs_the_clock_and_plays_in_one_call() {
    let mut game = started(two_people().clock(clock(60, 2)));
    let before = game.clone();
    assert_eq!(game.play_as(White, Square::F5, seconds(1005)), Err(MatchError::OutOfTurn(White)));
    assert!(game.play_as(Black, Square::A1, seconds(1005)).is_err());
    assert_eq!(game.play_as(Black, Square::F5, seconds(999)), Err(MatchError::ClockRanBackwards));
    assert_eq!(game, before);

    game.play_as(Black, Square::F5, seconds(1005)).unwrap();
    assert_eq!(seconds_left(&game), [57, 60]);
    let too_late = game.play_as(White, Square::D6, seconds(1065)).unwrap();
    assert_eq!((too_late.len(), game.ending(), game.move_count()), (1, Some(Ending::OutOfTime(White)), 1));
    assert_eq!(game.play_as(Black, Square::C3, seconds(1066)), Err(GAME_OVER));

    let mut against = Match::against(Tier::Casual, White);
    assert_eq!(against.play_as(Black, Square::F5, seconds(0)), Err(MatchError::ComputersTurn));
}

#[test]
fn many_short_ticks_add_up_to_the_time_that_passed() {
    let mut game = started(two_people().clock(clock(60, 0)));
    for frame in 1..=600 {
        game.tick(seconds(1000) + seconds(frame) / 60).unwrap();
    }
    assert_eq!(game.time_left(Black), Some(seconds(50)));
}

#[test]
fn undo_gives_no_time_back_and_a_move_played_again_earns_nothing() {
    let mut game = started(two_people().clock(clock(60, 5)));
    for square in [Square::F5, Square::D3] {
        game.play_as(Black, square, seconds(1010)).unwrap();
        game.tick(seconds(1010)).unwrap();
        game.undo().unwrap();
        assert_eq!(seconds_left(&game), [55, 60]);
    }
}

#[test]
fn a_clock_that_reaches_zero_loses_the_game_for_good() {
    let mut game = started(MatchOptions::versus(Tier::Casual, Black).clock(clock(60, 0)));
    game.play(Square::F5).unwrap();
    let answer = game.request().unwrap().answer().unwrap();
    assert!(game.tick(seconds(1060) - Duration::from_millis(1)).unwrap().is_empty());
    let events = game.tick(seconds(1060)).unwrap();

    let outcome = game.outcome().unwrap();
    assert_eq!((&events[..], game.status()), (&[Event::Ended(outcome)][..], Status::Over(outcome)));
    assert_eq!((game.ending(), game.verdict()), (Some(Ending::OutOfTime(White)), Some(Verdict::Win)));
    assert_eq!((outcome.to_string().as_str(), outcome.discs(Black), outcome.discs(White)), ("black wins 64-0", 4, 1));
    assert_eq!(game.accept(answer), Err(MatchError::StaleAnswer));
    assert_eq!((game.play_computer(), game.take_back()), (Err(GAME_OVER), Err(GAME_OVER)));
    assert!(game.tick(seconds(2000)).unwrap().is_empty());
    assert_eq!(seconds_left(&game), [60, 0]);
}

#[test]
fn a_pause_costs_nothing_and_allows_no_move() {
    let mut game = started(two_people().clock(clock(60, 0)));
    game.play(Square::F5).unwrap();
    game.pause(seconds(1010)).unwrap();
    game.tick(seconds(5000)).unwrap();
    assert_eq!((game.play(Square::D6), game.undo()), (Err(MatchError::Paused), Err(MatchError::Paused)));
    assert!(game.is_paused() && game.playable_mask().is_empty());

    game.resume(seconds(3));
    game.tick(seconds(4)).unwrap();
    assert_eq!(seconds_left(&game), [60, 49]);
    assert_eq!(game.pause(seconds(60)).unwrap().len(), 1);
    assert!(!game.is_paused());
}

#[test]
fn a_clock_that_runs_backwards_is_refused_and_changes_nothing() {
    let mut game = started(two_people().clock(clock(60, 0)));
    let before = game.clone();
    assert_eq!(game.tick(seconds(999)), Err(MatchError::ClockRanBackwards));
    assert_eq!(game.pause(seconds(999)), Err(MatchError::ClockRanBackwards));
    assert_eq!(game, before);
}

#[test]
fn after_a_load_a_tick_charges_the_time_away_and_a_resume_does_not() {
    let saved = started(two_people().clock(clock(60, 0))).to_string();
    let [mut on_a_server, mut in_an_app] = [(); 2].map(|()| saved.parse::<Match>().unwrap());
    on_a_server.tick(seconds(1020)).unwrap();
    in_an_app.resume(seconds(0));
    in_an_app.tick(seconds(1)).unwrap();
    assert_eq!([seconds_left(&on_a_server), seconds_left(&in_an_app)], [[40, 60], [59, 60]]);
}

#[test]
fn a_match_without_clocks_ignores_time_and_cannot_pause() {
    let mut game = started(two_people());
    game.resume(seconds(5));
    assert!(game.tick(Duration::MAX).unwrap().is_empty());
    assert_eq!((game.pause(seconds(0)), game.time_left(Black)), (Err(MatchError::NoClock), None));
    assert_eq!(game, Match::with_options(two_people()));
}

#[test]
fn a_time_control_has_limits() {
    assert_eq!(TimeControl::new(Duration::ZERO, seconds(1)), Err(SetUpError::Time));
    assert_eq!(TimeControl::new(Duration::MAX, seconds(1)), Err(SetUpError::Time));
    assert_eq!(TimeControl::new(seconds(1), Duration::MAX), Err(SetUpError::Increment));
    let quick = TimeControl::new(Duration::from_secs_f64(0.3), Duration::from_secs_f64(1.25)).unwrap();
    assert_eq!([quick.to_string(), clock(300, 0).to_string()], ["0.3+1.25", "300"]);
}

#[test]
fn resigning_loses_whatever_the_board_shows() {
    let mut game = after("f5", MatchOptions::versus(Tier::Club, Black));
    let events = game.resign(Black).unwrap();
    assert_eq!(events[..], [Event::Ended(game.outcome().unwrap())]);
    assert_eq!((game.ending(), game.verdict(), game.score()), (Some(Ending::Resigned(Black)), Some(Verdict::Loss), 0));
    assert_eq!((game.request(), game.hint()), (None, Err(TierError::GameOver)));
    assert_eq!((game.resign(White), game.undo()), (Err(GAME_OVER), Err(GAME_OVER)));
    assert_eq!(game.rematch().ending(), None);

    let mut played_out = after(WIPE, two_people());
    assert_eq!((played_out.resign(Black), played_out.ending()), (Err(GAME_OVER), Some(Ending::PlayedOut)));
}

#[test]
fn in_a_daily_game_only_the_player_can_resign() {
    let daily = Daily::new(date("2027-01-01"));
    let mut game = daily.start(Passes::Automatic);
    assert_eq!(game.resign(!daily.color()), Err(MatchError::WrongReply));
    game.resign(daily.color()).unwrap();
    assert_eq!(game.daily_result().unwrap().verdict(), Verdict::Loss);
    assert!(!game.resumes_for(othello::Streak::new(), daily.date()));
    assert_eq!(game.to_string().parse(), Ok(game));
}

#[cfg(feature = "alloc")]
#[test]
fn a_record_says_how_the_match_ended_in_each_format_that_can() {
    use othello::records::{Format, Record};

    let [mut resigned, mut late] = [(); 2].map(|()| started(two_people().clock(clock(60, 2))));
    resigned.play(Square::F5).unwrap();
    resigned.resign(Black).unwrap();
    late.play(Square::F5).unwrap();
    late.tick(seconds(2000)).unwrap();
    assert_eq!(late.record().tag("TimeControl"), Some("60+2"));
    for (game, termination, winner) in [(resigned, "resignation", White), (late, "time forfeit", Black)] {
        for format in [Format::Pgn, Format::Sgf, Format::Ggf, Format::Csv] {
            let record: Record = game.record().to_text(format).unwrap().parse().unwrap();
            assert_eq!(record.tag("Termination"), Some(termination), "{format}");
            assert_eq!(record.result().and_then(|result| result.winner()), Some(winner), "{format}");
        }
    }
    let played_out = after(WIPE, two_people()).record();
    assert_eq!((played_out.result().unwrap().to_string().as_str(), played_out.tags().len()), ("64-0", 0));
}
