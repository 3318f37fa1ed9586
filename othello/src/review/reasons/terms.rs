//! The glossary's terms, defined on the board. Each is about the mover of its `Discs`.

use core::iter;

use crate::{
    board::{
        Bitboard, Discs, Square,
        masks::{BORDER, C_SQUARES, CORNERS, FILE_A, FILE_H, X_SQUARES, neighbours},
    },
    rules::Position,
};

/// Each edge, with the step from one of its squares to the next.
pub(super) const EDGES: [(u64, u32); 4] = [(0xff, 1), (0xff << 56, 1), (FILE_A, 8), (FILE_H, 8)];
const DIAGONALS: [u64; 2] = [0x8040_2010_0804_0201, 0x0102_0408_1020_4080];
/// A shorter run of frontier discs shuts nobody out.
pub(super) const LEAST_WALL: u32 = 6;
/// Players count parity in regions of up to about this many squares.
pub(super) const LARGEST_REGION: u32 = 8;

/// Each square of a mask, as a mask.
pub(super) fn each(squares: u64) -> impl Iterator<Item = u64> {
    Bitboard::new(squares).iter().map(Square::bit)
}

pub(super) fn legal(discs: Discs) -> u64 {
    Position::from_view(discs).legal_mask().bits()
}

pub(super) fn flips(discs: Discs, square: u64) -> u64 {
    Bitboard::new(square).first().map_or(0, |square| Position::from_view(discs).flips(square).bits())
}

/// The board for the opponent after a move. No square is a pass.
pub(super) fn after(discs: Discs, square: u64) -> Discs {
    Bitboard::new(square).first().map_or(discs.passed(), |placed| discs.played(placed, flips(discs, square)))
}

pub(super) fn frontier(discs: Discs) -> u64 {
    discs.mover & neighbours(discs.empty())
}

/// The frontier discs that a move flips.
pub(super) fn noise(discs: Discs, square: u64) -> u64 {
    flips(discs, square) & neighbours(discs.empty() & !square)
}

pub(super) fn beside_empty_corners(discs: Discs) -> u64 {
    neighbours(discs.empty() & CORNERS)
}

/// The moves that are on no X-square of an empty corner, and let the opponent into no corner.
pub(super) fn harmless_moves(discs: Discs) -> u64 {
    let closed = CORNERS & !legal(discs.passed());
    let moves = legal(discs) & !(beside_empty_corners(discs) & X_SQUARES);
    each(moves).filter(|&square| legal(after(discs, square)) & closed == 0).sum()
}

/// The harmless moves that flip at most one frontier disc.
pub(super) fn quiet_moves(discs: Discs) -> u64 {
    each(harmless_moves(discs)).filter(|&square| noise(discs, square).count_ones() <= 1).sum()
}

/// The harmless moves on an edge that the opponent cannot play.
pub(super) fn free_moves(discs: Discs) -> u64 {
    harmless_moves(discs) & BORDER & !CORNERS & !legal(discs.passed())
}

fn connected(seed: u64, area: u64, beside: impl Fn(u64) -> u64) -> u64 {
    let grow = |&part: &u64| Some(part | beside(part) & area).filter(|&grown| grown != part);
    iter::successors(Some(seed), grow).last().unwrap_or(seed)
}

/// The empty squares that touch this one, directly or through each other.
pub(super) fn region(discs: Discs, square: u64) -> u64 {
    connected(square, discs.empty(), neighbours)
}

/// The largest group of frontier discs off the edges that lie side by side.
pub(super) fn wall(discs: Discs) -> u64 {
    let area = frontier(discs) & !BORDER;
    let sides = |part: u64| part << 1 | part >> 1 | part << 8 | part >> 8;
    each(area).map(|seed| connected(seed, area, sides)).max_by_key(|part| part.count_ones()).unwrap_or(0)
}

/// The long diagonals with empty corners, on which the mover has four discs or more and the opponent none.
pub(super) fn controlled_diagonals(discs: Discs) -> u64 {
    let is_controlled =
        |line: &u64| line & (discs.opponent | discs.mover & CORNERS) == 0 && (line & discs.mover).count_ones() >= 4;
    DIAGONALS.into_iter().filter(is_controlled).sum()
}

/// One whole diagonal among these squares.
pub(super) fn diagonal_among(squares: u64) -> Option<u64> {
    DIAGONALS.into_iter().find(|line| line & squares != 0)
}

/// The empty edge squares between two of the mover's discs.
pub(super) fn gaps(discs: Discs) -> u64 {
    let between = |(edge, step): (u64, u32)| (discs.mover & edge) << step & (discs.mover & edge) >> step & edge;
    EDGES.into_iter().map(between).sum::<u64>() & discs.empty()
}

/// The gaps away from the corners, and the empty C-square of each unbalanced edge: five discs alone on it, from the other.
pub(super) fn holes(discs: Discs) -> u64 {
    let unbalanced = |(edge, _): (u64, u32)| {
        each(edge & C_SQUARES).find(|hole| discs.empty() & edge == edge & CORNERS | hole && discs.opponent & edge == 0)
    };
    gaps(discs) & !C_SQUARES | EDGES.into_iter().filter_map(unbalanced).sum::<u64>()
}

/// Whether a move goes between two of the opponent's edge discs, and flips neither.
pub(super) fn is_wedge(discs: Discs, square: u64) -> bool {
    gaps(discs.passed()) & square != 0 && flips(discs, square) & edge_of(square) == 0
}

pub(super) fn edge_of(square: u64) -> u64 {
    EDGES.into_iter().map(|(edge, _)| edge).find(|edge| edge & square != 0).unwrap_or(0)
}
