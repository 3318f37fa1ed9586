//! The last few empty squares, tried in order of parity: a move into a quadrant with an odd number
//! of them tends to get the last move there.

use core::hint::select_unpredictable;

use super::{Solver, ceiling_below, last_flip::last_flip_count, one_sided_ceiling};
use crate::board::{
    Discs, Square,
    kernel::{Cpu, enter, own_frame},
    masks::{CORNERS, FILE_A, FILE_H},
};

const TOP_LEFT: u64 = 0x0f0f_0f0f;
/// Below every score: no move has been found yet.
const NO_MOVE: i32 = -65;

#[inline(always)]
pub(super) const fn quadrant(square: Square) -> u64 {
    TOP_LEFT << (square.index() & 0b100_100)
}

#[inline(always)]
pub(super) fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in [TOP_LEFT, TOP_LEFT << 4, TOP_LEFT << 32, TOP_LEFT << 36] {
        odd |= if (empty & quadrant).count_ones() % 2 == 1 { quadrant } else { 0 };
    }
    odd
}

/// Takes a square out of `left`, from `preferred` if it can.
#[inline(always)]
fn take(left: &mut u64, preferred: u64) -> Square {
    let choice = *left & preferred;
    let square = Square::lowest(select_unpredictable(choice != 0, choice, *left));
    *left ^= square.bit();
    square
}

/// The empty squares that no other touches, where a move is the last of its region.
#[inline(always)]
fn lone_squares(empty: u64) -> u64 {
    let beside = (empty & !FILE_H) << 1 | (empty & !FILE_A) >> 1;
    empty & !(beside | (beside | empty) << 8 | (beside | empty) >> 8)
}

#[inline(always)]
fn take_likeliest(left: &mut u64, lone: u64, odd: u64) -> Square {
    let in_odd = select_unpredictable(*left & odd & CORNERS != 0, odd & CORNERS, odd);
    take(left, select_unpredictable(*left & lone != 0, lone, in_odd))
}

impl<C: Cpu> Solver<'_, C> {
    /// Five empty squares have their own copy, so that the processor predicts its branches apart.
    #[inline(always)]
    pub(super) fn test_by_parity<const FIVE: bool>(
        &mut self,
        discs: Discs,
        moves: u64,
        odd: u64,
        threshold: i32,
    ) -> i32 {
        let solver = self;
        enter!(solver.cpu, |solver, discs, moves, odd, threshold| {
            solver.nodes += 1;
            if moves == 0 {
                return solver.test_blocked(discs, odd, threshold);
            }
            let (has_four, lone) = (!FIVE && discs.empty_count() == 4, lone_squares(discs.empty()));
            if let Some(ceiling) = own_frame!(solver.cpu, ceiling_below(discs, threshold)) {
                return ceiling;
            }
            let (mut left, mut best) = (moves, NO_MOVE);
            loop {
                let square = take_likeliest(&mut left, lone, odd);
                let (child, odd_after) = (solver.cpu.play(discs, square), odd ^ quadrant(square));
                best = best.max(-match has_four {
                    true => own_frame!(solver.cpu, solver.test_three(child, odd_after, -threshold)),
                    false => solver.test_by_parity::<false>(child, solver.cpu.moves(child), odd_after, -threshold),
                });
                if (left == 0) | (best > threshold) {
                    break;
                }
            }
            best
        })
    }

    #[inline(always)]
    fn test_three(&mut self, discs: Discs, odd: u64, threshold: i32) -> i32 {
        self.nodes += 1;
        if let Some(ceiling) = one_sided_ceiling(self.cpu, discs, threshold) {
            return ceiling;
        }
        let mut left = discs.empty();
        // With two in one quadrant, the square that is alone goes first.
        let first = take(&mut left, odd);
        let (second, third) = (Square::lowest(left), Square::lowest(left & (left - 1)));
        let (mut discs, mut threshold, mut sign) = (discs, threshold, 1);
        loop {
            let mut best = NO_MOVE;
            // All three are flipped before any is tried, so that their delays overlap.
            let tries = [
                (first, self.cpu.flips(discs, first), [second, third]),
                (second, self.cpu.flips(discs, second), [first, third]),
                (third, self.cpu.flips(discs, third), [first, second]),
            ];
            for (square, flips, others) in tries {
                if flips != 0 {
                    best = best.max(-self.test_two(discs.played(square, flips), others, -threshold));
                    if best > threshold {
                        break;
                    }
                }
            }
            if best != NO_MOVE {
                return sign * best;
            }
            if sign < 0 {
                return -discs.final_margin();
            }
            (discs, threshold, sign) = (discs.passed(), -threshold, -1);
        }
    }

    #[inline(always)]
    fn test_two(&mut self, discs: Discs, squares: [Square; 2], threshold: i32) -> i32 {
        self.nodes += 1;
        match self.best_of_two(discs, squares, threshold) {
            NO_MOVE => match self.best_of_two(discs.passed(), squares, -threshold) {
                NO_MOVE => discs.final_margin(),
                score => -score,
            },
            score => score,
        }
    }

    #[inline(always)]
    fn best_of_two(&mut self, discs: Discs, [first, second]: [Square; 2], threshold: i32) -> i32 {
        let (first_flips, second_flips) = (self.cpu.flips(discs, first), self.cpu.flips(discs, second));
        let mut best = NO_MOVE;
        if first_flips != 0 {
            best = -self.last_square(discs.opponent ^ first_flips, second);
        }
        if second_flips != 0 && best < threshold {
            best = best.max(-self.last_square(discs.opponent ^ second_flips, first));
        }
        best
    }

    /// The exact score when `square` alone is empty and `mover` holds the mover's discs.
    #[inline(always)]
    fn last_square(&mut self, mover: u64, square: Square) -> i32 {
        self.nodes += 1;
        let lead = 2 * mover.count_ones() as i32 - 63;
        match last_flip_count(mover, square) {
            0 => match last_flip_count(!mover, square) {
                0 => lead + lead.signum(),
                flipped => lead - 1 - 2 * flipped,
            },
            flipped => lead + 1 + 2 * flipped,
        }
    }
}
