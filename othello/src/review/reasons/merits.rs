//! What is true of the best move, and of few others.

use alloc::vec::Vec;

use super::{
    choice::{By, Choice},
    kind::ReasonKind::*,
    reason::Reason,
    terms::*,
};
use crate::board::{
    Discs,
    masks::{CORNERS, neighbours},
};

/// A merit may hold for at most one in this many of the other moves.
const RARITY: u32 = 3;

/// The most telling first.
const MERITS: &[fn(&Choice) -> Option<Reason>] = &[
    takes_corner,
    wedges,
    takes_last_move,
    is_quiet,
    takes_key_square,
    denies_access,
    takes_diagonal,
    gains_free_move,
    poisons_reply,
    keeps_wall,
    leaves_fewest_replies,
];

pub(super) fn find(best: &Choice) -> Vec<Reason> {
    MERITS.iter().filter_map(|merit| merit(best)).collect()
}

/// Whether `holds` picks out the best move. It gets the board and a move's square.
fn stands_out(best: &Choice, holds: impl Fn(Discs, u64) -> bool) -> bool {
    let (discs, others) = (best.boards[0], legal(best.boards[0]) & !best.square());
    holds(discs, best.square())
        && RARITY * each(others).filter(|&mv| holds(discs, mv)).count() as u32 <= others.count_ones()
}

/// One of the squares that `effect` finds on the board after the best move, and after few others.
fn rare_effect(best: &Choice, effect: impl Fn(Discs) -> u64) -> Option<u64> {
    each(effect(best.boards[1])).find(|square| stands_out(best, |discs, mv| effect(after(discs, mv)) & square != 0))
}

fn takes_corner(best: &Choice) -> Option<Reason> {
    (best.square() & CORNERS != 0).then(|| best.reason(TakesCorner).on(best.square()))
}

fn wedges(best: &Choice) -> Option<Reason> {
    stands_out(best, is_wedge).then(|| best.reason(Wedges).on(neighbours(best.square()) & edge_of(best.square())))
}

fn takes_last_move(best: &Choice) -> Option<Reason> {
    let is_odd = |discs, mv| (1..LARGEST_REGION).step_by(2).any(|size| size == region(discs, mv).count_ones());
    let region = region(best.boards[0], best.square());
    (stands_out(best, is_odd) && best.last_in(region) == Some(By::Mover)).then(|| best.reason(TakesLastMove).on(region))
}

fn is_quiet(best: &Choice) -> Option<Reason> {
    let (discs, square) = (best.boards[0], best.square());
    let (quiet, count) = (quiet_moves(discs), noise(discs, square).count_ones());
    stands_out(best, |discs, mv| quiet & mv != 0 && noise(discs, mv).count_ones() <= count)
        .then(|| best.reason(IsQuiet).on(flips(discs, square)).counting(count, 0))
}

fn takes_key_square(best: &Choice) -> Option<Reason> {
    let wanted = quiet_moves(best.boards[0].passed());
    stands_out(best, |_, mv| wanted & mv != 0).then(|| best.reason(TakesKeySquare).on(best.square()))
}

fn denies_access(best: &Choice) -> Option<Reason> {
    let wanted = quiet_moves(best.boards[0].passed());
    Some(best.reason(DeniesAccess).on(rare_effect(best, |next| wanted & next.empty() & !legal(next))?))
}

fn poisons_reply(best: &Choice) -> Option<Reason> {
    let wanted = quiet_moves(best.boards[0].passed());
    let poisoned = |next| each(wanted).filter(|&reply| noise(next, reply).count_ones() > 1).sum();
    Some(best.reason(PoisonsReply).on(rare_effect(best, poisoned)?))
}

fn takes_diagonal(best: &Choice) -> Option<Reason> {
    let before = controlled_diagonals(best.boards[0]);
    let square = rare_effect(best, |next| controlled_diagonals(next.passed()) & !before & CORNERS)?;
    Some(best.reason(TakesDiagonal).on(diagonal_among(square)?))
}

fn gains_free_move(best: &Choice) -> Option<Reason> {
    let before = free_moves(best.boards[0]);
    let square = rare_effect(best, |next| free_moves(next.passed()) & !before)?;
    // It is no gain if the expected reply spoils it.
    (best.own(2).is_none_or(|later| free_moves(later) & square != 0)).then(|| best.reason(GainsFreeMove).on(square))
}

fn keeps_wall(best: &Choice) -> Option<Reason> {
    let standing = wall(best.boards[1]);
    stands_out(best, |discs, mv| wall(after(discs, mv)).count_ones() >= LEAST_WALL.max(standing.count_ones()))
        .then(|| best.reason(KeepsWall).on(standing).counting(standing.count_ones(), 0))
}

fn leaves_fewest_replies(best: &Choice) -> Option<Reason> {
    let replies = |mv| legal(after(best.boards[0], mv)).count_ones();
    let (count, other) = (replies(best.square()), each(legal(best.boards[0]) & !best.square()).map(replies).min()?);
    (count < other).then(|| best.reason(LeavesFewestReplies).counting(count, other))
}
