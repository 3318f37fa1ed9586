use othello::{
    Bitboard, Color::*, Event, Game, IllegalMove, Match, MatchError, MatchOptions, Move, Passes, Player, Position,
    Square, Status, Symmetry, Tier, TierError, Verdict,
};
use proptest::prelude::*;

use crate::{naive, strategies, support::*};

#[test]
fn a_match_opens_with_four_discs_and_black_to_move_on_a_lit_square() {
    let game = Match::against(Tier::STARTER, Black);
    assert_eq!(game.position(), Position::START);
    assert_eq!(game.status(), Status::PersonToMove(Black));
    assert_eq!(game.playable_mask(), Bitboard::from_iter([Square::D3, Square::C4, Square::F5, Square::E6]));
    assert_eq!([game.disc_count(Black), game.disc_count(White), game.move_count()], [2, 2, 0]);
    assert_eq!(game.last_square(), None);
}

#[test]
fn every_tier_plays_either_colour_and_the_computer_can_play_itself() {
    for &tier in Tier::ALL.iter().filter(|tier| tier.is_available()) {
        for color in [Black, White] {
            let mut game = after(if color == Black { "f5" } else { "" }, MatchOptions::versus(tier, color).seed(3));
            let expected = tier.choose(game.position(), 3).unwrap();
            assert_eq!(game.status(), Status::ComputerToMove(!color));
            game.play_computer().unwrap();
            assert_eq!(game.last_square(), expected.square());
        }
    }
    let game = finish(Match::new(Tier::Beginner, Tier::Casual), |_| unreachable!());
    assert_eq!((game.is_scored(), game.score(), game.can_take_back()), (false, 0, false));
}

#[test]
fn flips_come_run_by_run_and_outward() {
    let board = "---X---- ---O---- ---O---- XOO-OOOX ----O--- -----X-- -------- -------- X";
    let events = set_up(board, two_people()).play(Square::D4).unwrap();
    let flip = |square, run, distance| Event::Flipped { color: Black, square, run, distance };
    assert_eq!(
        events[..9],
        [
            Event::Placed { color: Black, square: Square::D4 },
            flip(Square::D3, 0, 1),
            flip(Square::D2, 0, 2),
            flip(Square::E4, 1, 1),
            flip(Square::F4, 1, 2),
            flip(Square::G4, 1, 3),
            flip(Square::E5, 2, 1),
            flip(Square::C4, 3, 1),
            flip(Square::B4, 3, 2),
        ]
    );
}

#[test]
fn the_largest_move_flips_eight_runs_and_still_reports_the_end() {
    let board = "X--X--X- -O-O-O-- --OOO--- XOO-OOOX --OOO--- -O-O-O-- X--O--O- ---X---X X";
    let mut game = set_up(board, two_people());
    let events = game.play(Square::D4).unwrap();
    assert_eq!(events.len(), 21);
    assert!(matches!(events[19], Event::Flipped { run: 7, .. }));
    assert_eq!(events[20], Event::Ended(game.outcome().unwrap()));
}

proptest! {
    #![proptest_config(strategies::seeded(300))]

    #[test]
    fn events_name_each_flip_once_at_its_distance((black, white) in strategies::any_masks()) {
        let position = Position::from_discs(black.into(), white.into(), Black).unwrap();
        for origin in position.legal_mask() {
            let events = Match::from_game(Game::from_position(position), confirming()).unwrap().play(origin).unwrap();
            let (mut flipped, mut last) = (0, (-1, 0));
            for &event in &events {
                let Event::Flipped { square, run, distance, .. } = event else { continue };
                let steps = square.column().abs_diff(origin.column()).max(square.row().abs_diff(origin.row()));
                prop_assert_eq!(distance, steps);
                prop_assert!([(last.0, last.1 + 1), (last.0 + 1, 1)].contains(&(i32::from(run), distance)));
                last = (run.into(), distance);
                flipped ^= 1 << square.index();
            }
            prop_assert_eq!(flipped, naive::flips(black, white, origin.index()));
        }
    }
}

#[test]
fn a_refused_move_gives_its_reason_and_changes_nothing() {
    let mut with_redo = after("f5d6", two_people());
    with_redo.undo().unwrap();
    let illegal = MatchError::Illegal;
    let cases = [
        (with_redo.clone(), Square::A1.into(), illegal(IllegalMove::FlipsNothing(Square::A1))),
        (with_redo.clone(), Square::F5.into(), illegal(IllegalMove::Occupied(Square::F5))),
        (with_redo, Move::Pass, illegal(IllegalMove::MayNotPass)),
        (after(PASS, confirming()), Square::E3.into(), illegal(IllegalMove::MustPass)),
        (after(WIPE, two_people()), Square::A1.into(), illegal(IllegalMove::GameOver)),
        (Match::against(Tier::Club, White), Square::F5.into(), MatchError::ComputersTurn),
    ];
    for (before, mv, reason) in cases {
        let mut game = before.clone();
        assert_eq!(game.play(mv), Err(reason));
        assert_eq!(game, before);
    }
    assert_eq!(illegal(IllegalMove::FlipsNothing(Square::A1)).to_string(), "a1 would flip nothing");
}

#[test]
fn the_computer_moves_only_in_its_turn() {
    assert_eq!(Match::against(Tier::Club, Black).play_computer(), Err(MatchError::PersonsTurn));
    assert_eq!(after(WIPE, MatchOptions::versus(Tier::Club, Black)).play_computer(), Err(IllegalMove::GameOver.into()));
    assert_eq!(Match::against(Tier::Club, White).playable_mask(), Bitboard::EMPTY);
}

#[test]
fn a_blocked_turn_is_skipped_and_reported() {
    let mut game = after(&PASS[..14], two_people());
    assert_eq!(game.play(Square::F8).unwrap().last(), Some(&Event::Passed(Black)));
    assert_eq!((game.status(), game.move_count()), (Status::PersonToMove(White), 8));
    assert_eq!(game.last_square(), Some(Square::F8));
    assert_eq!(set_up(END_P, two_people()).status(), Status::PersonToMove(White));
}

#[test]
fn a_blocked_person_can_be_made_to_confirm_but_the_computer_never_is() {
    let mut game = after(&PASS[..14], confirming());
    assert!(matches!(game.play(Square::F8).unwrap().last(), Some(Event::Flipped { .. })));
    assert_eq!((game.status(), game.hint()), (Status::PersonToPass(Black), Ok(Move::Pass)));
    assert_eq!(*game.play(Move::Pass).unwrap(), [Event::Passed(Black)]);
    assert_eq!(game.status(), Status::PersonToMove(White));

    let mut game = after(&PASS[..14], MatchOptions::versus(Tier::Club, White).passes(Passes::Confirmed));
    assert_eq!(game.play(Square::F8).unwrap().last(), Some(&Event::Passed(Black)));
}

#[test]
fn a_side_can_pass_many_turns_running() {
    let mut game = Match::with_options(two_people());
    let squares = LONG.as_bytes().chunks(2).map(|name| str::from_utf8(name).unwrap().parse::<Square>().unwrap());
    let endings: Vec<Event> = squares.map(|square| *game.play(square).unwrap().last().unwrap()).collect();
    assert_eq!(endings.iter().filter(|event| matches!(event, Event::Passed(_))).count(), 23);
    assert!(endings.windows(3).any(|run| run == [Event::Passed(Black); 3]));
    assert_eq!((game.move_count(), game.disc_count(Black), game.disc_count(White)), (55, 0, 59));
}

#[test]
fn the_game_ends_when_neither_side_can_move_and_more_discs_win() {
    let mut game = after(&STUCK[..28], two_people());
    let Some(&Event::Ended(outcome)) = game.play(Square::G6).unwrap().last() else { panic!("not over") };
    assert_eq!((outcome.winner(), outcome.discs(Black), outcome.discs(White)), (Some(Black), 17, 2));
    assert_eq!(game.status(), Status::Over(outcome));
    assert_eq!(game.hint(), Err(TierError::GameOver));

    let board = &game.position().to_string()[..64];
    for mover in ["X", "O"] {
        assert_eq!(set_up(&format!("{board} {mover}"), two_people()).outcome(), Some(outcome));
    }
    assert_eq!(set_up(WRAP, two_people()).outcome().unwrap().winner(), None);
}

#[test]
fn safe_counts_never_fall_and_end_as_the_disc_counts() {
    for seed in 0..30 {
        let mut game = Match::with_options(MatchOptions::new(Tier::Beginner, Tier::Casual).seed(seed));
        let mut before = [0, 0];
        while game.play_computer().is_ok() {
            let now = [Black, White].map(|color| game.safe_count(color));
            assert!(now[0] >= before[0] && now[1] >= before[1], "{}", transcript(&game));
            before = now;
        }
        assert_eq!(before, [Black, White].map(|color| game.disc_count(color)));
    }
}

#[test]
fn a_game_against_the_computer_is_scored_by_discs_result_and_tier() {
    let rated = |game: Match| (game.verdict(), game.score());
    assert_eq!(rated(after("f5", MatchOptions::versus(Tier::Casual, Black))), (None, 2 * 4));
    for (level, &tier) in (1..).zip(Tier::ALL) {
        assert_eq!(rated(after(STUCK, MatchOptions::versus(tier, Black))), (Some(Verdict::Win), level * 162));
        assert_eq!(rated(after(STUCK, MatchOptions::versus(tier, White))), (Some(Verdict::Loss), level * 2));
        assert_eq!(rated(set_up(WRAP, MatchOptions::versus(tier, White))), (Some(Verdict::Draw), level * 82));
    }
}

#[test]
fn a_two_player_game_is_never_scored_and_belongs_to_neither_side() {
    let mut game = Match::new(Player::Person, Player::Person);
    while game.outcome().is_none() {
        game.play(first_legal(game.position())).unwrap();
        assert_eq!((game.is_scored(), game.score(), game.verdict(), game.person()), (false, 0, None, None));
    }
}

#[test]
fn a_hint_is_the_best_move_near_the_end_and_changes_nothing() {
    let game = set_up(ALL7, two_people());
    assert_eq!(game.hint(), Ok(Square::A8.into()));
    assert_eq!(game.hint_request(Tier::Club).answer().unwrap().chosen_move(), Square::A8.into());
    assert_eq!(game, set_up(ALL7, two_people()));
}

#[cfg(feature = "weights")]
#[test]
fn a_match_gives_the_same_hint_as_the_review() {
    let game = after("f5f4e3d6f3g3e6g5g6e7h6h5h4g4f6f2d7d8h3g2", two_people());
    assert_eq!(game.hint(), othello::review::hint(game.position(), Default::default()).map(|hint| hint.best()));
}

#[test]
fn a_tier_change_applies_to_the_next_game() {
    let game = Match::against(Tier::STARTER, Black);
    let next = Match::against(Tier::EXPERT, game.person().unwrap());
    assert_eq!(game.rematch().computer(White), Some(Tier::Beginner.into()));
    assert_eq!(next.computer(White), Some(Tier::Master.into()));
}

#[test]
fn nothing_survives_into_a_new_game() {
    let mut old = set_up(ALL7, two_people());
    old.play(Square::A8).unwrap();
    old.undo().unwrap();
    let new = old.rematch();
    assert_eq!(new, Match::with_options(two_people().seed(1)));
    let loaded: Match = new.to_string().parse().unwrap();
    assert_eq!((loaded.game().start(), loaded.status()), (Position::START, Status::PersonToMove(Black)));
    assert!(!loaded.can_undo() && !loaded.can_redo());
}

#[test]
fn a_flipped_board_shows_the_same_game_from_the_other_side() {
    let mut game = after("f5", two_people());
    let shown = game.position().transform(Symmetry::Rotate180);
    assert_eq!(shown.color_at(Square::C4), Some(Black));
    game.play(Square::E3.transform(Symmetry::Rotate180)).unwrap();
    assert_eq!(game.position().transform(Symmetry::Rotate180), shown.play(Square::E3).unwrap());
}
