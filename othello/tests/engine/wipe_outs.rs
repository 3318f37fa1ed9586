//! Forced wipe-outs, and other games in which one side keeps few discs.

use othello::{Limits, Position, Square};
use proptest::prelude::*;

use crate::{
    cases::*,
    naive,
    search::{check_line, searcher},
    strategies::*,
};

/// Whether the mover, or else its opponent, takes every disc within `reach` more, by plain minimax.
fn is_wipe_out(position: Position, winner_moves: bool, reach: u32) -> bool {
    if let Some(outcome) = position.outcome() {
        let winner = if winner_moves { position.turn() } else { !position.turn() };
        return outcome.margin(winner) == 64;
    }
    let mut after = position.legal_moves().map(|mv| {
        let reach = reach.checked_sub(u32::from(!mv.is_pass()));
        reach.is_some_and(|reach| is_wipe_out(position.play(mv).unwrap(), !winner_moves, reach))
    });
    if winner_moves { after.any(|wins| wins) } else { after.all(|wins| wins) }
}

/// Openings from random games in which the mover can take every disc within five.
fn wipe_outs() -> impl Iterator<Item = Position> {
    let early =
        |seed| random_game(Position::START, seed).history().map(|(position, _)| position).take(18).collect::<Vec<_>>();
    let has_few_to_take = |position: &Position| position.discs(!position.turn()).count() <= 2;
    (0..).filter_map(move |seed| {
        early(seed).into_iter().filter(has_few_to_take).find(|&position| is_wipe_out(position, true, 5))
    })
}

#[test]
fn a_wipe_out_within_five_discs_is_proven_at_depth_five_and_played_by_master() {
    let reported = ["f5d6c3d3c5f4e3c4f3c6", "c4c3e6d6c7b4c5e7d7d8e8f6c8b8b6f8f4g3c6a6d3"].map(position);
    for position in wipe_outs().take(12).chain(reported) {
        let result = searcher().search(position, Limits::new().depth(5));
        assert_eq!((result.score().round(), result.is_exact()), (64, true), "{position}");
        check_line(position, &result);
        assert_eq!(searcher().solve(position).score(), result.score());
        assert_eq!(searcher().analyse(position, Limits::new().depth(8))[0].score(), result.score());

        #[cfg(feature = "weights")]
        {
            let after = position.play(othello::Tier::Master.choose(position, 0).unwrap()).unwrap();
            assert_eq!(searcher().search(after, Limits::new().depth(8)).score().round(), -64, "{position}");
        }
    }
}

#[test]
fn a_move_that_loses_every_disc_is_avoided() {
    let before = position("f5d6c3d3c5f4e3c4f3");
    assert!(is_wipe_out(before.play(Square::C6).unwrap(), true, 5));
    for depth in 6..=9 {
        assert_ne!(searcher().search(before, Limits::new().depth(depth)).best_move(), Some(Square::C6.into()));
    }
}

/// The loser here has no corner, and is saved by discs wedged into full edges.
#[cfg(feature = "weights")]
#[test]
fn a_one_sided_ending_is_settled_by_safe_discs() {
    let ending = position("XOO--OO-XXOOOO--XOXOOOOOOOOOXOO-OOXOOOO-O-OXOO----OOOO-----O--O- X");
    let result = searcher().solve(ending);
    check_line(ending, &result);
    assert!(result.is_exact() && result.nodes() < 10_000_000, "{} nodes", result.nodes());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn one_sided_endings_agree_with_minimax((first, second) in nearly_full_masks(8), kept: [u64; 2], loser_moves: bool) {
        let loser = second & kept[0] & kept[1];
        let winner = first | second & !loser;
        let (mover, opponent) = if loser_moves { (loser, winner) } else { (winner, loser) };
        let result = searcher().solve(from_masks((mover, opponent)));
        assert_eq!(result.score().round(), naive::solve(mover, opponent));
    }
}
