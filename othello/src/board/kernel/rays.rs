//! The squares that each square sees in each direction.

use crate::board::Square;

/// The rays from one square, in the order of the steps 1, 7, 8 and 9.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Rays {
    /// Towards higher squares.
    pub(super) up: [u64; 4],
    /// Towards lower squares.
    pub(super) down: [u64; 4],
}

#[inline(always)]
pub(super) fn rays(square: Square) -> &'static Rays {
    &RAYS[square.slot()]
}

static RAYS: [Rays; 64] = {
    let mut table = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut index = 0;
    while index < 64 {
        let from = Square::ALL[index];
        table[index] = Rays {
            up: [from.ray(1, 0), from.ray(-1, 1), from.ray(0, 1), from.ray(1, 1)],
            down: [from.ray(-1, 0), from.ray(1, -1), from.ray(0, -1), from.ray(-1, -1)],
        };
        index += 1;
    }
    table
};
