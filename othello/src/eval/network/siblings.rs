//! The boards after several moves from one position, evaluated together.
//!
//! They go through the network a layer at a time, so that their delays overlap. That pays for a position
//! met once, whose rows are not in the cache; inside a search it gains nothing.
#![allow(unsafe_code)]

use super::{
    EvalCpu, Image, Network,
    layout::{self, IMAGES, WIDTH},
};
use crate::board::{
    Discs,
    kernel::{
        Cpu,
        lanes::{Lanes, MAX_WIDTH},
        prefetch,
    },
};

#[derive(Default)]
#[repr(C, align(64))]
pub(crate) struct Siblings {
    movers: [u64; MAX_WIDTH],
    opponents: [u64; MAX_WIDTH],
    count: usize,
}

impl Siblings {
    /// Takes up to [`MAX_WIDTH`] of the lowest `squares`, and plays each on `discs`.
    #[inline(always)]
    pub(crate) fn take<C: Cpu>(cpu: C, discs: Discs, squares: &mut u64) -> Siblings {
        let mut siblings = Siblings { count: (squares.count_ones() as usize).min(MAX_WIDTH), ..Siblings::default() };
        for start in (0..siblings.count).step_by(C::Lanes::WIDTH) {
            let (placed, flips) = cpu.take_moves(discs, squares);
            let (mover, opponent) = (cpu.splat(discs.opponent) ^ flips, cpu.splat(discs.mover) ^ placed ^ flips);
            mover.store(&mut siblings.movers[start..]);
            opponent.store(&mut siblings.opponents[start..]);
        }
        siblings
    }

    #[inline(always)]
    pub(crate) fn discs(&self, place: usize) -> Discs {
        Discs { mover: self.movers[place], opponent: self.opponents[place] }
    }

    /// The score of [`Network::evaluate`] for each board whose mover is not blocked.
    #[inline(always)]
    pub(crate) fn evaluate<C: EvalCpu>(&self, cpu: C, network: Network) -> [Option<i32>; MAX_WIDTH] {
        let (count, empties) = (self.count.min(MAX_WIDTH), self.discs(0).empty_count());
        let mut images = [[Image::default(); IMAGES]; MAX_WIDTH];
        let mut moves = [(0, 0); MAX_WIDTH];
        for place in 0..count {
            moves[place] = cpu.moves_of_both(self.discs(place));
            images[place] = Image::both(cpu, self.discs(place), moves[place]);
        }
        for Image { discs: rows, .. } in images[..count].as_flattened() {
            // SAFETY: `PatternRows` are within the weights.
            rows.0.iter().for_each(|&row| prefetch(unsafe { network.0.get_unchecked(usize::from(row)) }));
        }
        let mut pooled = [[0; WIDTH]; MAX_WIDTH];
        for place in 0..count {
            pooled[place] = network.pool(cpu, layout::context_rows(empties, moves[place]), &images[place]);
        }
        let mut scores = [None; MAX_WIDTH];
        for place in 0..count {
            let score = network.conclude(cpu, &pooled[place], empties).score();
            scores[place] = (moves[place].0 != 0).then_some(score);
        }
        scores
    }
}
