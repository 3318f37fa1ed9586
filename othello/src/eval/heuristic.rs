//! Hand-written terms. Casual and Club play by them, so their values must never change.

use crate::board::{
    Discs,
    masks::{C_SQUARES, CORNERS, X_SQUARES, neighbours},
    safe::held_discs,
};

/// Roughly how many points of these terms make one disc of the final margin.
#[cfg(feature = "alloc")]
pub(crate) const POINTS_PER_DISC: i32 = 10;

/// How many more of `squares` the mover holds than the opponent.
#[inline(always)]
pub(crate) fn lead_in(discs: Discs, squares: u64) -> i32 {
    (discs.mover & squares).count_ones() as i32 - (discs.opponent & squares).count_ones() as i32
}

/// Corners held, less the squares that open a corner to the other side.
#[inline(always)]
pub(crate) fn corners(discs: Discs) -> i32 {
    let beside_open_corner = neighbours(discs.empty() & CORNERS);
    80 * lead_in(discs, CORNERS)
        - 45 * lead_in(discs, beside_open_corner & X_SQUARES)
        - 12 * lead_in(discs, beside_open_corner & C_SQUARES)
}

/// Mobility now and to come, corners and safe discs.
#[inline(always)]
pub(crate) fn positional(discs: Discs, moves: u64, opponent_moves: u64) -> i32 {
    let mobility = moves.count_ones() as i32 - opponent_moves.count_ones() as i32;
    let frontier = lead_in(discs, neighbours(discs.empty()));
    let safe = held_discs(discs.mover, discs.empty(), 0) | held_discs(discs.opponent, discs.empty(), 0);
    10 * mobility - 6 * frontier + 10 * lead_in(discs, safe) + corners(discs)
}
