//! Every stated reason is checked here anew, on the board.

use std::collections::HashSet;

use othello::{
    Bitboard, Color, Game, Limits, Move, Position, Square,
    review::{Grade, MoveReview, Preset, Reason, ReasonKind, ReasonKind::*, Review, ReviewOptions},
};
use proptest::prelude::*;

use crate::{strategies::*, support::*, terms::*};

fn played(start: Position, line: &[Move]) -> Game {
    let mut game = Game::from_position(start);
    line.iter().for_each(|&mv| _ = game.play(mv).unwrap());
    game
}

fn last_mover(game: &Game, squares: &[Square]) -> Option<Color> {
    let inside = |mv: Move| mv.square().is_some_and(|square| squares.contains(&square));
    let movers: Vec<_> = game.history().filter(|&(_, mv)| inside(mv)).map(|(position, _)| position.turn()).collect();
    movers.last().copied().filter(|_| movers.len() == squares.len())
}

fn replies(position: Position) -> usize {
    position.legal_mask().count() as usize
}

fn is_true_of_the_best(reason: Reason, mv: &MoveReview) -> bool {
    let (position, mover, squares) = (mv.position(), mv.color(), Vec::from_iter(reason.squares()));
    let (square, line, after) =
        (mv.best().square().unwrap(), played(position, mv.line()), position.play(mv.best()).unwrap());
    let (count, wanted) = (reason.count() as usize, quiet(with_turn(position, !mover)));
    match reason.kind() {
        OnlyWin | OnlyDraw => {
            let (results, sign) = (searcher().analyse(position, Limits::new()), i32::from(reason.kind() == OnlyWin));
            let signs = [0, 1].map(|place| results[place].score().round().signum());
            results[0].best_move() == Some(mv.best()) && signs[0] == sign && signs[1] < sign
        }
        WipesOut => line.position().discs(!mover).is_empty(),
        TakesCorner => CORNERS.contains(&square) && squares == [square],
        LeavesFewestReplies => {
            let mut all: Vec<_> = position.legal_moves().map(|mv| replies(position.play(mv).unwrap())).collect();
            all.sort();
            [count, reason.other_count() as usize] == all[..2] && all[0] < all[1] && count == replies(after)
        }
        IsQuiet => quiet(position).contains(&square) && count == noise(position, square).len(),
        DeniesAccess => wanted.contains(&squares[0]) && is_empty(after, squares[0]) && !after.is_legal(squares[0]),
        PoisonsReply => wanted.contains(&squares[0]) && noise(after, squares[0]).len() > 1,
        TakesKeySquare => wanted.contains(&square),
        Wedges => is_wedge(position, mv.best()),
        TakesDiagonal => controls(after, mover, &squares) && !controls(position, mover, &squares),
        GainsFreeMove => is_free(with_turn(after, mover), squares[0]) && !is_free(position, squares[0]),
        KeepsWall => walls(after, !mover).contains(&squares) && count == squares.len() && count >= 6,
        TakesLastMove => {
            squares == region(position, square) && squares.len() % 2 == 1 && last_mover(&line, &squares) == Some(mover)
        }
        other => panic!("{other:?} has no check"),
    }
}

/// Each holds for the line of the move played, and not for the best line.
fn is_true_of_the_played(reason: Reason, mv: &MoveReview) -> bool {
    let (position, mover, squares) = (mv.position(), mv.color(), Vec::from_iter(reason.squares()));
    let lines = [mv.played_line(), mv.line()].map(|line| played(position, line));
    let counts = [reason.count(), reason.other_count()].map(|count| count as usize);
    let [square, best] = [mv.played(), mv.best()].map(|mv| mv.square().unwrap());
    let at = |line: &Game, plies: usize| played(position, &line.moves()[..plies]).position();
    let only = |holds: &dyn Fn(&Game) -> bool| holds(&lines[0]) && !holds(&lines[1]);
    let counted = |count: &dyn Fn(&Game) -> usize| lines.each_ref().map(count) == counts && counts[0] != counts[1];
    let soon = |line: &Game, plies, color, holds: &dyn Fn(Position, Move) -> bool| {
        line.history().take(plies).any(|(position, mv)| position.turn() == color && holds(position, mv))
    };
    let is_reply = || mv.played_line()[1] == squares[0].into();
    let reach = mv.line().len().min(mv.played_line().len());
    match reason.kind() {
        AllowsWipeOut => only(&|line| line.position().discs(mover).is_empty()),
        GivesUpCorner => {
            mv.played_line()[1 + 2 * counts[0]] == squares[0].into()
                && CORNERS.contains(&squares[0])
                && only(&|line| line.position().color_at(squares[0]) == Some(!mover))
        }
        OpensXSquare | OpensCSquare => {
            let is_beside = touch(square, squares[0]) && edge_of(square).is_some() == (reason.kind() == OpensCSquare);
            is_beside
                && CORNERS.contains(&squares[0])
                && is_empty(position, squares[0])
                && only(&|line| soon(line, 8, mover, &|_, mv| mv == square.into()))
        }
        LosesLastMove => {
            squares == region(position, squares[0])
                && lines.each_ref().map(|line| last_mover(line, &squares)) == [Some(!mover), Some(mover)]
        }
        LeavesFewerMoves => counted(&|line| replies(at(line, 2))) && counts[0] < counts[1],
        GivesMoreReplies => counted(&|line| replies(at(line, 1))) && counts[0] > counts[1],
        WeakensEdge => only(&|line| is_hole(at(line, 1), mover, squares[0])),
        AllowsWedge => {
            only(&|line| soon(line, 6, !mover, &|position, mv| mv == squares[0].into() && is_wedge(position, mv)))
        }
        LosesEdge => {
            edges().contains(&squares)
                && counts[0] < counts[1]
                && counted(&|line| (line.position().discs(mover) & reason.squares()).count() as usize)
        }
        MissesKeySquare => squares == [best] && is_reply(),
        GivesAccess => is_reply() && only(&|line| at(line, 1).is_legal(squares[0])),
        SpendsFreeMove => is_free(position, square) && !is_free(position, best) && is_free(at(&lines[1], 2), square),
        MissesPoison => {
            is_reply() && noise(at(&lines[0], 1), squares[0]).len() < noise(at(&lines[1], 1), squares[0]).len()
        }
        PoisonsOwnMove => squares == [best] && noise(at(&lines[0], 2), best).len() >= noise(position, best).len() + 2,
        BreaksWall => {
            walls(at(&lines[1], 1), !mover).contains(&squares)
                && only(&|line| walls(at(line, 1), !mover)[0].len() < squares.len())
        }
        BuildsWall => {
            (1..=reach.min(4)).any(|plies| {
                walls(at(&lines[0], plies), mover).contains(&squares)
                    && counted(&|line| walls(at(line, plies), mover)[0].len())
            }) && counts[0] > counts[1]
        }
        IsLoud => {
            squares == noise(position, square)
                && counts == [squares.len(), noise(position, best).len()]
                && counts[0] > counts[1]
        }
        GivesQuietMoves => counted(&|line| quiet(at(line, 1)).len()) && counts[0] > counts[1],
        LosesTempo => {
            (2..=reach.min(6)).step_by(2).any(|plies| counted(&|line| harmless(at(line, plies)).len()))
                && counts[0] < counts[1]
        }
        ForcedToXSquare => {
            mv.played_line().contains(&squares[0].into())
                && only(&|line| {
                    soon(line, 8, mover, &|position, mv| {
                        mv.square().is_some_and(|square| is_open_x_square(position, square))
                    })
                })
        }
        other => panic!("{other:?} has no check"),
    }
}

fn is_true(reason: Reason, mv: &MoveReview) -> bool {
    if reason.subject() == mv.best() {
        return is_true_of_the_best(reason, mv);
    }
    reason.subject() == mv.played() && is_true_of_the_played(reason, mv)
}

/// The kinds that hold in the review of a game, whether or not it states them.
fn checked_kinds(game: &Game) -> Vec<ReasonKind> {
    let review = Review::new(&mut searcher(), game, ReviewOptions::new().limits(Limits::new().depth(4)).exact_from(10));
    let mut kinds = Vec::new();
    for mv in review.moves().iter().filter(|mv| mv.position().legal_moves().len() > 1) {
        let (all, stated) = (mv.0.all_reasons(), mv.reasons());
        all.iter().for_each(|&reason| assert!(is_true(reason, mv), "{reason} in {mv:?}"));
        assert!(stated.iter().all(|reason| all.contains(reason) && mv.comment().contains(&format!("{reason}."))));
        assert!(stated.len() <= 2 && stated.is_empty() == (all.is_empty() || mv.grade() == Grade::Good));
        kinds.extend(all.into_iter().map(Reason::kind));
    }
    kinds
}

#[test]
fn every_kind_of_reason_turns_up_in_games_and_is_true() {
    let games = (0..80).map(|seed| played_out(Position::START, seed)).chain([game(GAMES[2])]);
    let kinds: HashSet<_> = games.flat_map(|game| checked_kinds(&game)).collect();
    assert_eq!(Vec::from_iter(ReasonKind::ALL.iter().filter(|kind| !kinds.contains(kind))), [] as [&ReasonKind; 0]);
}

#[test]
#[cfg(feature = "weights")]
fn a_corner_that_the_better_line_loses_too_is_no_reason() {
    let game = game("f5d6c4g5f6f4f3d3c3g6e3e6c5e2d2c6d7g3f1f2h3h4e7c7b5e1d1b4g4h2f7a6b3c1h6g1c2b1a3a4h5h7b2");
    let review = Review::new(&mut searcher(), &game, ReviewOptions::from(Preset::Default).from_empties(18));
    let reasons = review.moves().last().unwrap().reasons();
    assert!(reasons.iter().all(|reason| reason.kind().idea() != Some(othello::review::Idea::Corners)), "{reasons:?}");
}

#[test]
fn a_slip_in_a_decided_game_says_so_and_is_no_turning_point() {
    let mut slips = 0;
    for seed in 0..20 {
        let review =
            Review::new(&mut searcher(), &played_out(Position::START, seed), ReviewOptions::new().from_empties(10));
        for mv in review.moves() {
            let is_decided = mv.played_score().round() >= 16 || mv.best_score().round() <= -16;
            let is_slip = mv.grade() > Grade::Good;
            assert_eq!(mv.comment().ends_with("The game was already decided."), is_slip && is_decided);
            assert!(is_slip && !is_decided || review.side(mv.color()).turning_point() != Some(*mv));
            slips += usize::from(is_slip && is_decided);
        }
    }
    assert!(slips > 0);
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
