use othello::{
    Bitboard, Color, Game, IllegalMove, Limits, Move, Position, Symmetry,
    review::{Puzzle, PuzzleError, PuzzleFinder},
};
use proptest::prelude::*;

use crate::{strategies::*, support::*};

/// By plain minimax, so that no fault of the searcher can hide.
fn margin(position: Position) -> i32 {
    let best = position.legal_moves().map(|mv| -margin(position.play(mv).unwrap())).max();
    best.unwrap_or_else(|| position.outcome().unwrap().margin(position.turn()))
}

fn winning_moves(position: Position) -> Vec<Move> {
    position.legal_moves().filter(|&mv| margin(position.play(mv).unwrap()) < 0).collect()
}

fn assert_sound(puzzle: &Puzzle) {
    let position = puzzle.position();
    assert_eq!((winning_moves(position), margin(position)), (vec![puzzle.solution()[0]], puzzle.margin()));
    let outcome = puzzle.to_record().game().position().outcome().unwrap();
    assert_eq!(outcome.margin(position.turn()), puzzle.margin());
    assert!((1..=5).contains(&puzzle.difficulty()) && puzzle.check(puzzle.solution()).unwrap().is_solved());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_position_is_a_puzzle_just_if_one_of_several_moves_wins((black, white) in nearly_full_masks(8)) {
        let position = Position::from_discs(Bitboard::new(black), Bitboard::new(white), Color::White).unwrap();
        let puzzle = Puzzle::new(position);
        prop_assert_eq!(puzzle.is_ok(), position.legal_moves().len() > 1 && winning_moves(position).len() == 1);
        puzzle.iter().for_each(assert_sound);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_seeded_puzzle_has_one_answer_and_every_other_is_refuted(seed: u64, empties in 2..=8u32) {
        let puzzle = PuzzleFinder::new(empties..=empties).unwrap().by_seed(seed);
        assert_sound(&puzzle);
        prop_assert_eq!(puzzle.position().empty_mask().count(), empties);
        for mv in puzzle.position().legal_moves() {
            let (attempt, next) = (puzzle.check(&[mv]).unwrap(), puzzle.position().play(mv).unwrap());
            prop_assert_eq!(attempt.wrong_move(), (mv != puzzle.solution()[0]).then_some(0));
            let after_reply = attempt.reply().map(|reply| -margin(next.play(reply).unwrap()));
            prop_assert_eq!(after_reply, (!next.is_game_over()).then(|| margin(next)));
        }
    }
}

#[test]
fn later_moves_are_right_if_they_keep_the_win() {
    let (mut finder, mut verdicts) = (PuzzleFinder::new(7..=7).unwrap(), Vec::new());
    for puzzle in (0..20).map(|seed| finder.by_seed(seed)) {
        let opening = &puzzle.solution()[..2];
        let position = opening.iter().fold(puzzle.position(), |position, &mv| position.play(mv).unwrap());
        for mv in position.legal_moves().filter(|&mv| mv != puzzle.solution()[2]) {
            let attempt = puzzle.check(&[opening, &[mv]].concat()).unwrap();
            assert_eq!(attempt.wrong_move(), (!winning_moves(position).contains(&mv)).then_some(2));
            verdicts.push(attempt.is_right());
        }
        let without_passes: Vec<_> = puzzle.solution().iter().copied().filter(|mv| !mv.is_pass()).collect();
        assert!(puzzle.check(&without_passes).unwrap().is_solved());
        assert_eq!(puzzle.check(&[Move::Pass]), Err(IllegalMove::MayNotPass));
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn games_give_each_of_their_puzzles_once() {
    let (mut finder, mut count) = (PuzzleFinder::new(4..=12).unwrap(), 0);
    for game in (0..30).map(|seed| played_out(Position::START, seed)) {
        let is_puzzle = |&position: &Position| {
            let results = searcher().analyse(position, Limits::new());
            results.len() > 1 && results.iter().filter(|result| result.score().round() > 0).count() == 1
        };
        let positions = game.history().map(|(position, _)| position);
        let expected: Vec<_> =
            positions.filter(|position| (4..=12).contains(&position.empty_mask().count())).filter(is_puzzle).collect();
        assert!(finder.in_game(&game).iter().map(Puzzle::position).eq(expected.clone()));
        for position in expected {
            assert_eq!(finder.in_game(&Game::from_position(position.transform(Symmetry::Rotate90))), []);
            count += 1;
        }
    }
    assert!(count > 5);
}

#[test]
fn the_daily_puzzles_never_change() {
    let daily = |date: &str| Puzzle::daily(date.parse().unwrap());
    let [monday, sunday] = [daily("2027-01-04"), daily("2027-01-10")];
    assert_eq!([&monday, &sunday].map(|puzzle| puzzle.position().empty_mask().count()), [6, 12]);
    assert_eq!(
        monday.to_record().game().to_string(),
        "--XXXXXXO-XXXXXXOXXXXXXXOXXXXXOXOXOOXOXXOXOXOXX-OOXOXXX-OOOOOOO- O b2a1b1h8h7h6"
    );
}

#[test]
fn what_is_no_puzzle_says_why() {
    assert_eq!(Puzzle::new(Position::START), Err(PuzzleError::Empties));
    assert_eq!(Puzzle::new(ENDING.parse().unwrap()), Err(PuzzleError::NoWin));
    for (least, most) in [(1, 8), (8, 51), (9, 8)] {
        assert_eq!(PuzzleFinder::new(least..=most).err(), Some(PuzzleError::Empties));
    }
}
