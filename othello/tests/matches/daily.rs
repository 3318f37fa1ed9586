use std::collections::HashSet;

use othello::{
    Answer, Color, Daily, DailyError, Game, Match, MatchError, Move, Passes, Position, Streak, StreakChange, Tier,
    TranscriptErrorKind, Verdict,
};

use crate::support::*;

fn year(first: &str) -> impl Iterator<Item = Daily> {
    let first = date(first);
    (0..365).map(move |day| Daily::new(first.add_days(day).unwrap()))
}

fn played(daily: Daily) -> Match {
    finish(daily.start(Passes::Automatic), first_legal)
}

/// A failure here means that the daily game has changed, which no release may do.
#[test]
fn golden_games() {
    let lines: Vec<&str> =
        include_str!("fixtures/daily-games.txt").lines().filter(|line| !line.starts_with('#')).collect();
    assert!(lines.len() >= 12);
    for line in lines {
        let daily = Daily::new(date(&line[..10]));
        assert_eq!(format!("{} {} {}", daily.date(), daily.color(), transcript(&played(daily))), line);
        assert_eq!(daily.tier(), Tier::Club);
    }
}

/// As for `golden_games`, over every move of a year.
#[test]
fn golden_year() {
    let games: String =
        year("2027-01-01").map(|daily| format!("{}{}", daily.color(), transcript(&played(daily)))).collect();
    let fnv = games
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    assert_eq!(fnv, 5325296519030536807);
}

#[test]
fn a_player_who_always_plays_alike_meets_300_games_a_year() {
    let habits: [fn(Position) -> Move; 7] = [
        first_legal,
        |position| position.legal_moves().last().unwrap(),
        |position| Tier::Beginner.choose(position, 0).unwrap(),
        |position| Tier::Casual.choose(position, 0).unwrap(),
        |position| Tier::Club.choose(position, 0).unwrap(),
        |position| Tier::Club.choose(position, 1).unwrap(),
        |position| Tier::Club.choose(position, 2).unwrap(),
    ];
    for (number, habit) in habits.into_iter().enumerate() {
        let game_of = |daily: Daily| transcript(&finish(daily.start(Passes::Automatic), habit));
        let games: HashSet<String> = year("2027-01-01").map(game_of).collect();
        println!("habit {number}: {} games", games.len());
        assert!(games.len() >= 300, "habit {number} meets {} games", games.len());
    }
}

#[test]
fn each_colour_comes_half_the_time_without_merely_alternating() {
    for first in ["2026-01-01", "2027-06-15", "2028-01-01", "9999-01-01"] {
        let colors: Vec<Color> = year(first).map(Daily::color).collect();
        assert!(matches!(colors.iter().filter(|&&color| color == Color::Black).count(), 182 | 183));
        assert!(colors.windows(2).any(|pair| pair[0] == pair[1]));
    }
}

#[test]
fn the_same_moves_get_the_same_replies_however_passes_are_made() {
    for daily in year("2027-01-01").take(10) {
        let game = finish(daily.start(Passes::Confirmed), first_legal);
        assert_eq!(game.game(), played(daily).game());
        for (position, mv) in game.game().history().filter(|(position, _)| position.turn() != daily.color()) {
            assert_eq!(daily.reply(position), Ok(mv));
        }
    }
}

#[test]
fn there_are_no_take_backs_even_after_a_load_or_a_rematch() {
    let game = played(Daily::new(date("2027-01-01")));
    for mut game in [game.to_string().parse().unwrap(), finish(game.rematch(), first_legal), game.clone()] {
        assert!(!game.can_undo() && !game.can_redo() && !game.can_take_back());
        assert_eq!([game.undo(), game.take_back(), game.redo().map(drop)], [Err(MatchError::NoTakeBacks); 3]);
    }
    assert_eq!(finish(game.rematch(), first_legal), game);
}

#[test]
fn only_the_days_reply_is_accepted() {
    let daily = year("2027-01-01").find(|daily| daily.color() == Color::White).unwrap();
    let mut game = daily.start(Passes::Automatic);
    let answer = game.request().unwrap().answer().unwrap();
    let other = Position::START.legal_moves().find(|&mv| mv != answer.chosen_move()).unwrap();
    assert_eq!(game.accept(Answer::new(answer.request(), other)), Err(MatchError::WrongReply));
    assert!(game.accept(answer).is_ok());
}

#[test]
fn verify_gives_the_result_of_a_true_game() {
    for daily in year("2027-01-01").take(4) {
        for game in [played(daily), won(&daily.start(Passes::Automatic))] {
            let result = daily.verify(&transcript(&game).to_uppercase()).unwrap();
            assert_eq!((result.date(), result.color()), (daily.date(), daily.color()));
            assert_eq!((Some(result.outcome()), Some(result.verdict())), (game.outcome(), game.verdict()));
            assert_eq!(result.verdict() == Verdict::Win, result.outcome().winner() == Some(daily.color()));
            assert_eq!(game.daily_result(), Some(result));
        }
    }
}

#[test]
fn verify_names_the_first_move_that_the_computer_would_not_have_played() {
    for daily in year("2027-01-01").take(2) {
        let game = played(daily);
        let true_moves = transcript(&game);
        let discs = game.game().history().filter(|(_, mv)| !mv.is_pass());
        for (index, (position, expected)) in discs.enumerate().filter(|(_, (at, _))| at.turn() != daily.color()) {
            let Some(other) = position.legal_moves().find(|&mv| mv != expected) else { continue };
            let fault = Err(DailyError::WrongReply { move_number: index + 1, played: other, expected });
            let so_far = format!("{}{other}", &true_moves[..2 * index]);
            assert_eq!(daily.verify(&transcript(&finish(after(&so_far, two_people()), first_legal))), fault);
            assert_eq!(daily.verify(&format!("{so_far}{}", &true_moves[2 * index + 2..])), fault);
        }
    }
}

#[test]
fn verify_refuses_what_is_not_a_whole_game_of_that_day() {
    let daily = Daily::new(date("2027-01-01"));
    let moves = transcript(&played(daily));
    assert_eq!(daily.verify(""), Err(DailyError::Unfinished));
    assert_eq!(daily.verify(&moves[..moves.len() - 2]), Err(DailyError::Unfinished));
    assert!(matches!(Daily::new(date("2027-01-03")).verify(&moves), Err(DailyError::WrongReply { .. })));
    assert_eq!(daily.verify_game(&Game::from_position(WRAP.parse().unwrap())), Err(DailyError::WrongStart));
    let Err(DailyError::Transcript(error)) = daily.verify(&format!("{}é", &moves[..8])) else { panic!("read") };
    assert_eq!((error.move_number(), error.kind()), (5, TranscriptErrorKind::NotAMove('é')));
}

#[test]
fn an_unfinished_game_resumes_today_and_tomorrow_too_once_the_player_has_moved() {
    for day in [date("2027-01-01"), date("2027-01-02"), date("2027-01-03")] {
        let resumes =
            |game: &Match| [-1, 0, 1, 2].map(|days| game.resumes_for(Streak::new(), day.add_days(days).unwrap()));
        let mut game = Daily::new(day).start(Passes::Automatic);
        game.play_computer().ok();
        assert_eq!(resumes(&game), [false, true, false, false]);
        while game.outcome().is_none() {
            match game.playable_mask().first() {
                Some(square) => game.play(square).unwrap(),
                None => game.play_computer().unwrap(),
            };
            let is_open = game.outcome().is_none();
            assert_eq!(resumes(&game), [false, is_open, is_open, false]);

            let (mut won, next_day) = (Streak::new(), day.add_days(1).unwrap());
            assert_eq!(game.resumes_for(won, next_day), is_open);
            won.record_verdict(day, Verdict::Win);
            assert_eq!([day, next_day].map(|today| game.resumes_for(won, today)), [is_open, false]);
        }
    }
    assert!(!Match::with_options(two_people()).resumes_for(Streak::new(), date("2027-01-01")));
}

#[test]
fn an_open_app_keeps_a_game_past_midnight_while_it_counts_or_is_being_played() {
    const DAY: i64 = 24 * 3600;
    let (day, midnight) = (date("2027-01-01"), 1_798_761_600 + DAY);
    let new = Daily::new(day).start(Passes::Automatic);
    let (mut begun, over) = (new.clone(), played(Daily::new(day)));
    begun.play_computer().ok();
    begun.play(first_legal(begun.position())).unwrap();
    let [kept_up, won] = [date("2026-12-31"), day].map(|last_win| {
        let mut streak = Streak::new();
        streak.record_verdict(last_win, Verdict::Win);
        streak
    });
    let standing = |game: &Match, streak, now: i64, played: i64| {
        let standing = game.daily_standing(streak, midnight + now, Some(midnight + played)).unwrap();
        (standing.stays, standing.streak, standing.if_won.unwrap())
    };
    assert_eq!(standing(&over, won, -1, -9), (true, 1, StreakChange::AlreadyCounted));
    assert_eq!(standing(&over, won, 1, -9), (false, 1, StreakChange::AlreadyCounted));
    assert_eq!(standing(&over, won, 9000, 9), (true, 1, StreakChange::AlreadyCounted));
    assert_eq!(standing(&new, kept_up, 1, -9), (false, 0, StreakChange::Extended));
    assert_eq!(standing(&begun, kept_up, 9000, -9000), (true, 1, StreakChange::Extended));
    assert_eq!(standing(&begun, kept_up, DAY, -9000), (false, 0, StreakChange::Extended));
    assert_eq!([290, 300].map(|now| standing(&begun, won, now, -9).0), [true, false]);
    assert!(!standing(&begun, won, 1, 9).0, "a clock set back keeps nothing");
}
