//! Handicaps, dealt openings, and the version of the save that holds them.

use std::collections::HashSet;

use othello::{
    Color::{Black, White},
    DealtOpening, Ending, Game, Handicap, Level, LoadError, Match, MatchError, MatchOptions, SetUpError, Square,
    Status, Tier,
};

use crate::support::*;

const MATCH_V2: &str = include_str!("fixtures/match-v2.txt");

fn everything() -> MatchOptions {
    let options = MatchOptions::versus(Level::new(5).unwrap(), Black).seed(7).clock(clock(300, 3));
    options.handicap(Handicap::new(Black, 2).unwrap()).dealt_opening(DealtOpening::new(1))
}

#[test]
fn a_handicap_gives_opposite_corners_first() {
    let corners = [Square::A1, Square::H8, Square::H1, Square::A8];
    for count in 1..=4 {
        let game = Match::with_options(two_people().handicap(Handicap::new(White, count).unwrap()));
        let held = corners.map(|corner| game.position().color_at(corner) == Some(White));
        assert_eq!(held, [1, 2, 3, 4].map(|nth| nth <= count));
        assert_eq!((game.status(), game.move_count(), game.safe_count(White)), (Status::PersonToMove(Black), 0, count));
    }
    assert_eq!([0, 5, 257].map(|count| Handicap::new(Black, count)), [Err(SetUpError::Corners); 3]);
}

#[test]
fn a_seed_deals_the_same_opening_for_ever() {
    let dealt = [0, 1, u64::MAX].map(|seed| DealtOpening::new(seed).to_string());
    assert_eq!(dealt, ["c4e3f2c3d3b4b5d2", "e6f6c4e3f4d6f2e2", "d3c5b6d2c4e3d6b5"]);
    let all: String = (0..20_000).map(|seed| DealtOpening::new(seed).to_string()).collect();
    assert_eq!(crc32(&all), 0x0a0a_2efd);
}

#[test]
fn dealt_openings_vary_and_fit_every_handicap() {
    let openings: Vec<DealtOpening> = (0..200).map(DealtOpening::new).collect();
    assert!(HashSet::<_>::from_iter(&openings).len() > 190);
    assert_eq!(HashSet::<_>::from_iter(openings.iter().map(|opening| opening.moves()[0])).len(), 4);
    for (opening, color) in openings.into_iter().zip([Black, White].into_iter().cycle()) {
        let game = Match::with_options(two_people().dealt_opening(opening).handicap(Handicap::new(color, 4).unwrap()));
        assert_eq!((game.game().moves(), game.status()), (opening.moves(), Status::PersonToMove(Black)));
    }
}

#[cfg(feature = "weights")]
#[test]
fn dealt_openings_are_about_level() {
    let mut searcher = othello::Searcher::new();
    for seed in 0..50 {
        let game = Match::with_options(two_people().dealt_opening(DealtOpening::new(seed)));
        let score = searcher.search(game.position(), othello::Limits::new().depth(8)).score();
        assert!(score.discs().abs() < 6.0, "{} scores {score}", transcript(&game));
    }
}

#[test]
fn dealt_moves_cannot_be_taken_back() {
    let mut game = Match::with_options(MatchOptions::versus(Tier::Casual, White).dealt_opening(DealtOpening::new(3)));
    game.play_computer().unwrap();
    assert_eq!(game.take_back(), Err(MatchError::NothingToUndo));
    game.undo().unwrap();
    assert_eq!((game.undo(), game.move_count()), (Err(MatchError::NothingToUndo), 8));
}

#[test]
fn a_game_to_carry_on_from_keeps_only_the_set_up_that_it_began_with() {
    let mut game = Match::with_options(everything());
    game.play_as(Black, first_legal(game.position()), seconds(0)).unwrap();
    assert_eq!(Match::from_game(game.game().clone(), everything()).unwrap().options(), everything());

    let other: Game = "f5d6".parse().unwrap();
    assert_eq!(Match::from_game(other, everything()), Err(SetUpError::OtherStart));
    let sides = [two_people(), MatchOptions::versus(Tier::Club, White), MatchOptions::new(Tier::Club, Tier::Club)];
    assert_eq!(sides.map(MatchOptions::handicap_side), [Black, White, Black]);
}

#[test]
fn a_timed_handicapped_match_against_a_level_and_its_rematch() {
    let mut game = Match::with_options(everything());
    let mut now = 0;
    game.tick(seconds(now)).unwrap();
    while game.outcome().is_none() {
        let answer = game.request().map(|request| request.answer().unwrap());
        now += if answer.is_some() { 1 } else { 5 };
        game.tick(seconds(now)).unwrap();
        match answer {
            Some(answer) => game.accept(answer).unwrap(),
            None => game.play(Tier::Club.choose(game.position(), 0).unwrap()).unwrap(),
        };
        game = game.to_string().parse().unwrap();
    }
    let placed_by =
        |color| game.game().history().skip(8).filter(|(at, mv)| at.turn() == color && !mv.is_pass()).count() as u64;
    assert_eq!(game.ending(), Some(Ending::PlayedOut));
    assert_eq!(game.time_left(Black), Some(seconds(300 - 2 * placed_by(Black))));
    assert_eq!(game.time_left(White), Some(seconds(300 + 2 * placed_by(White))));
    assert_eq!(game.rematch(), Match::with_options(everything().seed(8)));

    #[cfg(feature = "alloc")]
    {
        let record = game.record();
        assert_eq!((record.black(), record.white(), record.game()), (None, Some("Level 5"), game.game()));
        assert_eq!(Vec::from_iter(record.tags()), [("TimeControl", "300+3"), ("Handicap", "black 2"), ("Dealt", "8")]);
    }
}

#[test]
fn only_a_match_that_uses_something_new_is_saved_as_version_2() {
    let mut resigned = Match::with_options(two_people());
    resigned.resign(White).unwrap();
    let new = [
        MatchOptions::versus(Level::MAX, White),
        two_people().clock(clock(1, 0)),
        two_people().handicap(Handicap::new(White, 1).unwrap()),
        two_people().dealt_opening(DealtOpening::new(0)),
    ];
    for game in new.map(Match::with_options).into_iter().chain([resigned]) {
        assert!(game.to_string().starts_with("othello-match 2\n"));
        assert_eq!(game.to_string().parse(), Ok(game));
    }
    assert!(Match::with_options(MatchOptions::versus(Tier::Club, White)).to_string().starts_with("othello-match 1\n"));
}

#[test]
fn version_2_is_written_and_read_as_documented() {
    let mut game = Match::with_options(everything());
    game.tick(seconds(10)).unwrap();
    game.tick(seconds(14)).unwrap();
    game.play(first_legal(game.position())).unwrap();
    assert_eq!(game.to_string(), MATCH_V2);
    assert_eq!(MATCH_V2.parse(), Ok(game));
}

#[test]
fn a_line_of_version_2_that_cannot_be_true_is_named() {
    let body = MATCH_V2.split("check").next().unwrap();
    for (old, new, key) in [
        ("match 2", "match 1", "white"),
        ("Level 5", "Level 21", "white"),
        ("handicap black 2", "handicap black 3", "handicap"),
        ("handicap black 2", "handicap none", "dealt"),
        ("dealt 8", "dealt 7", "dealt"),
        ("clock 300000", "clock 0", "clock"),
        ("left 299000", "left 18446744073709551615", "left"),
        ("left 299000", "left 0", "forfeit"),
        ("furthest-move 9", "furthest-move 8", "furthest-move"),
        ("last-tick 14000", "last-tick -1", "last-tick"),
        ("forfeit none", "forfeit white time", "forfeit"),
        ("forfeit none\n", "", "forfeit"),
        ("daily none", "daily 2027-01-01", "daily"),
    ] {
        let edited = body.replace(old, new);
        let save = format!("{edited}check {:08x}\n", crc32(&edited));
        assert_eq!(save.parse::<Match>(), Err(LoadError::Invalid(key)), "{new}");
    }
}
