//! The moves of a solver's node, played and ranked side by side in the vector lanes. Those that
//! leave the fewest replies go first.

use super::ONE_SIDED_MARGIN;
use crate::board::{
    Discs, Square,
    kernel::{
        Cpu,
        lanes::{self, Lanes},
    },
    masks::{CORNERS, X_SQUARES},
};

/// The most moves of a node, rounded up to whole vectors.
const CAPACITY: usize = 16;
const PLACE_BITS: usize = CAPACITY.ilog2() as usize;
const PLACES: [u64; CAPACITY] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// A move's rank above its place in the list. Lower is tried sooner.
#[derive(Clone, Copy)]
pub(super) struct Key(u16);

impl Key {
    /// Stands for the move at `place`, whatever its rank.
    #[inline(always)]
    pub(super) fn at(place: usize) -> Key {
        Key(place as u16)
    }
}

/// A list is used again for node after node, so that it is aligned and cleared only once.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct MoveList {
    keys: [u64; CAPACITY],
    squares: [u64; CAPACITY],
    flips: [u64; CAPACITY],
    replies: [u64; CAPACITY],
}

impl MoveList {
    /// Lists `moves`, of which there is at least one, and returns the first to try.
    #[inline(always)]
    pub(super) fn fill<C: Cpu>(&mut self, cpu: C, discs: Discs, mut moves: u64, odd: u64, threshold: i32) -> Key {
        let mut first = u16::MAX;
        for start in (0..CAPACITY).step_by(C::Lanes::WIDTH) {
            let (squares, flips) = cpu.take_moves(discs, &mut moves);
            let (mover, opponent) = (cpu.splat(discs.mover) ^ squares, cpu.splat(discs.opponent));
            let replies = lanes::moves(cpu, opponent ^ flips, mover ^ flips);
            let keys = (ranks(cpu, odd, threshold, squares, replies) << PLACE_BITS) + cpu.load(&PLACES[start..]);
            keys.store(&mut self.keys[start..]);
            squares.store(&mut self.squares[start..]);
            flips.store(&mut self.flips[start..]);
            replies.store(&mut self.replies[start..]);
            first = first.min(keys.least_word());
            if moves == 0 {
                break;
            }
        }
        Key(first)
    }

    /// The move to try after `tried`, in a list of `count`. After the last it means nothing.
    #[inline(always)]
    pub(super) fn after<C: Cpu>(&self, cpu: C, tried: Key, count: usize) -> Key {
        // Earlier keys wrap round to the top. Striking them out instead would stall the vector loads.
        let least_untried = tried.0.wrapping_add(1);
        let mut gap = u16::MAX;
        for start in (0..CAPACITY).step_by(C::Lanes::WIDTH) {
            gap = gap.min((cpu.load(&self.keys[start..]) - cpu.splat(least_untried.into())).least_word());
            if start + C::Lanes::WIDTH >= count {
                break;
            }
        }
        Key(least_untried.wrapping_add(gap))
    }

    /// A move's square, the board after it, and the replies there.
    #[inline(always)]
    pub(super) fn play(&self, discs: Discs, key: Key) -> (Square, Discs, u64) {
        let place = usize::from(key.0) % CAPACITY;
        let (square, flips) = (self.squares[place], self.flips[place]);
        let child = Discs { mover: discs.opponent ^ flips, opponent: discs.mover ^ square ^ flips };
        (Square::lowest(square), child, self.replies[place])
    }
}

/// A reply costs 16, and leaving a corner 12 more.
#[inline(always)]
fn ranks<C: Cpu>(cpu: C, odd: u64, threshold: i32, squares: C::Lanes, replies: C::Lanes) -> C::Lanes {
    // A side that only has to escape a wipe-out does so with a few safe discs.
    let corner = 8 + 3 * (-threshold - ONE_SIDED_MARGIN).max(0) as u64;
    let spare = cpu.splat(1 << 11);
    let of_square = (spare - spare.keep_where(squares))
        + cpu.splat(4).keep_where(squares & cpu.splat(!odd))
        + cpu.splat(corner).keep_where(squares & cpu.splat(!CORNERS))
        + cpu.splat(5).keep_where(squares & cpu.splat(X_SQUARES));
    (replies.count_ones() << 4) + (cpu.splat(12).keep_where(replies & cpu.splat(CORNERS)) + of_square)
}
