//! Every stated reason is checked here anew, on the board.

use std::collections::HashSet;

use othello::{
    Bitboard, Color, Game, Limits, Move, Position, Square,
    review::{Grade, MoveReview, Reason, ReasonKind, Review, ReviewOptions},
};
use proptest::prelude::*;

use crate::{strategies::*, support::*};

const CORNERS: [(Square, Square); 4] =
    [(Square::A1, Square::B2), (Square::H1, Square::G2), (Square::A8, Square::B7), (Square::H8, Square::G7)];

fn played(start: Position, line: &[Move]) -> Game {
    let mut game = Game::from_position(start);
    line.iter().for_each(|&mv| _ = game.play(mv).unwrap());
    game
}

fn last_mover(game: &Game, squares: Bitboard) -> Option<Color> {
    let inside = |mv: Move| mv.square().is_some_and(|square| squares.contains(square));
    let movers: Vec<_> = game.history().filter(|&(_, mv)| inside(mv)).map(|(position, _)| position.turn()).collect();
    movers.last().copied().filter(|_| movers.len() == squares.count() as usize)
}

fn is_region(position: Position, squares: Bitboard) -> bool {
    let touch = |a: Square, b: Square| a.row().abs_diff(b.row()) < 2 && a.column().abs_diff(b.column()) < 2;
    let mut reached = vec![squares.first().unwrap()];
    while let Some(next) = position
        .empty_mask()
        .iter()
        .find(|empty| !reached.contains(empty) && reached.iter().any(|&it| touch(it, *empty)))
    {
        reached.push(next);
    }
    reached.sort();
    reached.into_iter().eq(squares.iter())
}

fn is_true(reason: Reason, mv: &MoveReview) -> bool {
    let (position, mover, squares) = (mv.position(), mv.color(), reason.squares());
    let (own, best) = (played(position, mv.played_line()), played(position, mv.line()));
    let replies = |mv: Move| position.play(mv).unwrap().legal_mask();
    let next_moves = |line: &[Move]| played(position, &line[..2]).position().legal_mask().count();
    let results = || searcher().analyse(position, Limits::new());
    let corner = CORNERS.into_iter().find(|(corner, _)| squares.iter().eq([*corner]));
    let counts = (reason.count(), reason.other_count());
    let is_about_best = reason.subject() == mv.best();
    let is_about_played = reason.subject() == mv.played() && mv.grade() > Grade::Good;
    match reason.kind() {
        ReasonKind::OnlyWin | ReasonKind::OnlyDraw => {
            let (results, sign) = (results(), i32::from(reason.kind() == ReasonKind::OnlyWin));
            let signs = [0, 1].map(|place| results[place].score().round().signum());
            is_about_best && results[0].best_move() == Some(mv.best()) && signs[0] == sign && signs[1] < sign
        }
        ReasonKind::WipesOut => is_about_best && best.position().discs(!mover).is_empty(),
        ReasonKind::TakesCorner => is_about_best && mv.best() == corner.unwrap().0.into(),
        ReasonKind::LeavesFewestReplies => {
            let mut all: Vec<_> = position.legal_moves().map(|mv| replies(mv).count()).collect();
            all.sort();
            is_about_best && counts == (all[0], all[1]) && all[0] < all[1] && all[0] == replies(mv.best()).count()
        }
        ReasonKind::AllowsWipeOut => {
            is_about_played && own.position().discs(mover).is_empty() && !best.position().discs(mover).is_empty()
        }
        ReasonKind::GivesUpCorner => {
            let corner = corner.unwrap().0;
            let is_opened = replies(mv.played()).contains(corner) && !replies(mv.best()).contains(corner);
            is_about_played && is_opened && own.position().color_at(corner) == Some(!mover)
        }
        ReasonKind::OpensXSquare => {
            let (corner, x_square) = corner.unwrap();
            let is_risked = position.color_at(corner).is_none() && own.position().color_at(corner) != Some(mover);
            is_about_played && mv.played() == x_square.into() && is_risked
        }
        ReasonKind::LosesLastMove => {
            let movers = (last_mover(&own, squares), last_mover(&best, squares));
            is_about_played && is_region(position, squares) && movers == (Some(!mover), Some(mover))
        }
        ReasonKind::LeavesFewerMoves => {
            is_about_played && counts == (next_moves(mv.played_line()), next_moves(mv.line())) && counts.0 < counts.1
        }
        ReasonKind::GivesMoreReplies => {
            is_about_played
                && counts == (replies(mv.played()).count(), replies(mv.best()).count())
                && counts.0 > counts.1
        }
        other => panic!("{other:?} has no check"),
    }
}

/// The kinds that the review of a game states.
fn checked_kinds(game: &Game) -> Vec<ReasonKind> {
    let review = Review::new(&mut searcher(), game, ReviewOptions::new().limits(Limits::new().depth(4)).exact_from(10));
    let stated = review.moves().iter().flat_map(|mv| mv.reasons().into_iter().map(move |reason| (reason, mv)));
    let check = |(reason, mv): (Reason, &MoveReview)| {
        assert!(is_true(reason, mv), "{reason} in {mv:?}");
        assert!(mv.comment().contains(&format!("{reason}.")));
        reason.kind()
    };
    stated.map(check).collect()
}

#[test]
fn every_kind_of_reason_turns_up_in_games_and_is_true() {
    let games = (0..80).map(|seed| played_out(Position::START, seed)).chain([game(GAMES[2])]);
    assert_eq!(games.flat_map(|game| checked_kinds(&game)).collect::<HashSet<_>>().len(), 11);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn reasons_are_true_on_any_board((black, white) in nearly_full_masks(14), seed: u64) {
        let start = Position::from_discs(Bitboard::new(black), Bitboard::new(white), Color::Black).unwrap();
        checked_kinds(&played_out(start, seed % 1000));
    }
}

#[test]
fn an_only_move_is_never_left_unsaid() {
    let mut count = 0;
    for seed in 0..40 {
        let review =
            Review::new(&mut searcher(), &played_out(Position::START, seed), ReviewOptions::new().from_empties(9));
        for mv in review.moves() {
            let results = searcher().analyse(mv.position(), Limits::new());
            let wins = results.iter().filter(|result| result.score().round() > 0).count();
            let is_said = mv.reasons().iter().any(|reason| reason.kind() == ReasonKind::OnlyWin);
            assert_eq!(is_said, wins == 1 && results.len() > 1, "{mv:?}");
            count += usize::from(is_said);
        }
    }
    assert!(count > 0);
}
