//! The patterns of legal moves. Lines of discs show only in part who can play where.
//!
//! Each view reads the legal moves on the six squares from its corner along each of its first two rows, and the quiet
//! moves on the block from b1 to d2. A pattern's number has the mover's squares in its low bits, and the opponent's above.

use super::patterns::IMAGES;
use crate::board::{Discs, Symmetry, kernel::Cpu, masks::touching_two};

/// Patterns of moves in one view.
pub const MOVE_SHAPES: usize = 3;
/// The squares of each.
pub(super) const SQUARES: usize = 6;
/// Rows of weights for each of those shapes.
pub const MOVE_SHAPE_ROWS: usize = 1 << (2 * SQUARES);

/// The squares of each shape in the first view. The last shape reads the quiet moves, and the others the legal ones.
#[cfg(target_arch = "x86_64")]
pub(super) const SHAPE_SQUARES: [[crate::board::Square; SQUARES]; MOVE_SHAPES] = {
    use crate::board::Square as S;
    [
        [S::A1, S::B1, S::C1, S::D1, S::E1, S::F1],
        [S::A2, S::B2, S::C2, S::D2, S::E2, S::F2],
        [S::B1, S::C1, S::D1, S::B2, S::C2, S::D2],
    ]
};

/// A one in each quarter of a word.
const EACH_TURN: u64 = 0x0001_0001_0001_0001;

/// For each image and shape, the number in each turn, a turn to a quarter of the word. Each is below [`MOVE_SHAPE_ROWS`].
pub(crate) type MoveNumbers = [[u64; MOVE_SHAPES]; IMAGES];

/// The squares that the patterns read, for the mover and for the opponent.
#[derive(Clone, Copy)]
pub(crate) struct MoveSets {
    pub(super) legal: (u64, u64),
    pub(super) quiet: (u64, u64),
}

impl MoveSets {
    #[inline(always)]
    pub(super) fn new<C: Cpu>(cpu: C, discs: Discs, legal: (u64, u64)) -> MoveSets {
        MoveSets { legal, quiet: quiet_moves(cpu, discs, legal) }
    }
}

#[inline(always)]
pub(super) fn numbers_by_shifts(MoveSets { legal, quiet }: MoveSets) -> MoveNumbers {
    let (mut numbers, other) = (one_side(legal.0, quiet.0), one_side(legal.1, quiet.1));
    for (number, other) in numbers.as_flattened_mut().iter_mut().zip(other.as_flattened()) {
        *number |= other << SQUARES;
    }
    numbers
}

/// A quiet move opens few squares to the other side: along each of its lines it flips a run whose discs touch
/// one empty square at most.
#[inline(always)]
fn quiet_moves<C: Cpu>(cpu: C, discs: Discs, (own, other): (u64, u64)) -> (u64, u64) {
    let loud = cpu.loud_ends_of_both(discs, !touching_two(discs.empty()));
    (own & !loud.0, other & !loud.1)
}

#[inline(always)]
fn one_side(moves: u64, quiet: u64) -> MoveNumbers {
    let (moves, quiet) = (first_two_rows(moves), first_two_rows(quiet));
    let read = |rows: u64, first: usize, count: usize| (rows >> first) & (EACH_TURN * ((1 << count) - 1));
    let of_image = |image: usize| {
        let block = read(quiet[image], 1, SQUARES / 2) | read(quiet[image], 9, SQUARES / 2) << (SQUARES / 2);
        [read(moves[image], 0, SQUARES), read(moves[image], 8, SQUARES), block]
    };
    [of_image(0), of_image(1)]
}

/// For each image, the first two rows of `squares` in each turn, a turn to a quarter of the word.
#[inline(always)]
fn first_two_rows(squares: u64) -> [u64; IMAGES] {
    let transposed = Symmetry::FlipDiagonal.apply(squares);
    let (top, bottom) = (squares & 0xffff, squares.swap_bytes() & 0xffff);
    let (left, right) = (transposed & 0xffff, transposed.swap_bytes() & 0xffff);
    // Every view reads one of the four sides, forwards or backwards.
    let forwards = top | right << 16 | bottom << 32 | left << 48;
    let backwards = Symmetry::FlipHorizontal.apply(forwards);
    let choose = |mask: u64, these: u64, others: u64| these & mask | others & !mask;
    let mirrored = choose(0xffff_ffff_0000_0000, forwards, backwards);
    [choose(0xffff_ffff, forwards, backwards), choose(0xffff_0000_ffff_0000, mirrored, mirrored.rotate_left(32))]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        board::{Bitboard, Square, kernel::portable::Portable, masks::neighbours},
        eval::network::patterns::TURNS,
        testing::{any_discs, seeded},
    };

    fn is_quiet(discs: Discs, square: Square) -> bool {
        let flips = Bitboard::new(Portable.flips(discs, square));
        let step = |disc: Square| ((disc.row().cmp(&square.row())) as i8, disc.column().cmp(&square.column()) as i8);
        let is_calm = |disc: Square| (neighbours(disc.bit()) & discs.empty()).count_ones() < 2;
        let is_calm_run = |way| {
            let run = Vec::from_iter(flips.iter().filter(|&disc| step(disc) == way));
            !run.is_empty() && run.into_iter().all(is_calm)
        };
        !flips.is_empty() && flips.iter().map(step).all(|way| is_calm_run(way) || is_calm_run((-way.0, -way.1)))
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn quiet_moves_are_those_of_a_walk_over_their_flips(discs in any_discs()) {
            let walked = |discs: Discs| Bitboard::new(discs.empty()).iter().filter(|&square| is_quiet(discs, square)).map(Square::bit).sum();
            assert_eq!(quiet_moves(Portable, discs, Portable.moves_of_both(discs)), (walked(discs), walked(discs.passed())));
        }

        #[test]
        fn each_view_reads_the_moves_on_the_side_where_it_reads_the_discs(squares: u64) {
            for (rows, image) in first_two_rows(squares).into_iter().zip([squares, squares.swap_bytes()]) {
                for (place, turn) in TURNS.into_iter().enumerate() {
                    assert_eq!((rows >> (16 * place)) as u16, turn.inverse().apply(image) as u16);
                }
            }
        }
    }
}
