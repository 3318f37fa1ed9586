//! Nodes with enough empty squares to repay sorting the moves: those that leave the fewest replies
//! go first. All the moves are played and ranked side by side in the vector lanes.

use super::{Solver, cache::Bounds, ceiling_below, last_squares::quadrant};
use crate::board::{
    Discs, Square,
    kernel::{
        Cpu, enter,
        lanes::{self, Lanes},
    },
    masks::{C_SQUARES, CORNERS, FILE_A, FILE_H, X_SQUARES},
};
use crate::tune::get as t;

/// The empty squares, rounded up to whole vectors.
const CAPACITY: usize = 16;
/// A key holds the rank, then the square in six bits, then the place in the list in four.
const SQUARE_SHIFT: usize = 4;
const RANK_SHIFT: usize = 10;

impl<C: Cpu> Solver<'_, C> {
    #[inline(always)]
    pub(super) fn test_ordered(&mut self, discs: Discs, moves: u64, odd: u64, threshold: i32) -> i32 {
        let solver = self;
        enter!(solver.cpu, |solver, discs, moves, odd, threshold| {
            solver.nodes += 1;
            if moves == 0 {
                return solver.test_blocked(discs, odd, threshold);
            }
            if let Some(ceiling) = ceiling_below(discs, threshold) {
                return ceiling;
            }
            let mut known = *solver.cache.slot(discs);
            if known.discs != discs {
                known = Bounds { discs, lower: -64, upper: 64 };
            }
            if i32::from(known.lower) > threshold {
                return known.lower.into();
            }
            if i32::from(known.upper) < threshold {
                return known.upper.into();
            }

            let score = solver.test_moves_in_order(discs, moves, odd, threshold);
            *(if score > threshold { &mut known.lower } else { &mut known.upper }) = score as i8;
            *solver.cache.slot(discs) = known;
            score
        })
    }

    #[inline(always)]
    fn test_moves_in_order(&mut self, discs: Discs, moves: u64, odd: u64, threshold: i32) -> i32 {
        const PLACES: [u64; CAPACITY] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        let cpu = self.cpu;
        let (mut keys, mut flips, mut replies) = ([0; CAPACITY], [0; CAPACITY], [0; CAPACITY]);
        let (mut left, mut start) = (moves, 0);
        while left != 0 {
            let squares = cpu.take_squares(&mut left);
            let flipped = cpu.flips_of_each(discs, squares);
            let (next_mover, next_opponent) =
                (cpu.splat(discs.opponent) ^ flipped, cpu.splat(discs.mover) ^ flipped ^ squares);
            let next_moves = lanes::moves(cpu, next_mover, next_opponent);
            let rank = rank(cpu, squares, next_mover, next_opponent, next_moves, odd);
            let index = (squares - cpu.splat(1)).count_ones();
            ((rank << RANK_SHIFT) | (index << SQUARE_SHIFT) | cpu.load(&PLACES[start..])).store(&mut keys[start..]);
            flipped.store(&mut flips[start..]);
            next_moves.store(&mut replies[start..]);
            start += C::Lanes::WIDTH;
        }

        let count = (moves.count_ones() as usize).min(CAPACITY);
        let mut best = -64;
        for _ in 0..count {
            let key = keys[..count].iter().fold(u64::MAX, |least, &key| least.min(key));
            let (place, square) = (key as usize % CAPACITY, Square::ALL[(key >> SQUARE_SHIFT) as usize % 64]);
            keys[place] = u64::MAX;
            let child = discs.played(square, flips[place]);
            best = best.max(-self.test_with_moves(child, replies[place], odd ^ quadrant(square), -threshold));
            if best > threshold {
                break;
            }
        }
        best
    }
}

/// Lower is tried sooner.
#[inline(always)]
fn rank<C: Cpu>(
    cpu: C,
    squares: C::Lanes,
    next_mover: C::Lanes,
    next_opponent: C::Lanes,
    next_moves: C::Lanes,
    odd: u64,
) -> C::Lanes {
    let beside = ((next_opponent & cpu.splat(!FILE_H)) << 1) | ((next_opponent & cpu.splat(!FILE_A)) >> 1);
    let row = beside | next_opponent;
    let openings = (beside | (row << 8) | (row >> 8)) & !(next_mover | next_opponent);
    (next_moves.count_ones() << 4)
        + ((next_moves & cpu.splat(CORNERS)).count_ones() << t(50, 4) as usize)
        + (openings.count_ones() << t(51, 2) as usize)
        + cpu.splat(t(52, 8) as u64).keep_where(squares & cpu.splat(!odd))
        + cpu.splat(t(53, 8) as u64).keep_where(squares & cpu.splat(!CORNERS))
        + cpu.splat(t(54, 8) as u64).keep_where(squares & cpu.splat(X_SQUARES))
        + cpu.splat(t(55, 2) as u64).keep_where(squares & cpu.splat(C_SQUARES))
}
