//! The last ply of a midgame search, where the evaluation takes over.

use super::{
    children::{self, Children},
    draft::Window,
    parameters,
    score::{INFINITY, MAX_SCORE},
    worker::Worker,
};
use crate::{
    board::{Discs, kernel::enter},
    eval::{
        DISC, heuristic,
        network::{EvalCpu, Network},
    },
};

/// A blocked side passes first, and a finished game has its true margin.
#[inline(always)]
pub(super) fn static_score<C: EvalCpu>(cpu: C, network: Option<Network>, discs: Discs) -> i32 {
    enter!(cpu, |cpu, network, discs| {
        let (moves, replies) = cpu.moves_of_both(discs);
        if moves == 0 {
            return if replies == 0 { discs.final_margin() * DISC } else { -score_after_pass(cpu, network, discs) };
        }
        short_of_a_wipe_out(match network {
            Some(network) => network.evaluate(cpu, discs, (moves, replies)),
            None => untrained_estimate(discs, moves, replies),
        })
    })
}

/// Only a real wipe-out gets the full score.
#[inline(always)]
pub(super) fn short_of_a_wipe_out(estimate: i32) -> i32 {
    estimate.clamp(1 - MAX_SCORE, MAX_SCORE - 1)
}

#[cold]
fn score_after_pass<C: EvalCpu>(cpu: C, network: Option<Network>, discs: Discs) -> i32 {
    static_score(cpu, network, discs.passed())
}

impl<C: EvalCpu> Worker<'_, C> {
    #[inline(always)]
    pub(super) fn evaluate(&mut self, discs: Discs) -> i32 {
        self.count_node();
        self.estimates.get_or(discs, || static_score(self.cpu, self.shared.network, discs))
    }

    /// A search of one ply, drawn towards the static score `estimate`, since a mean of the two errs
    /// less than either. `moves` is not empty.
    #[inline(always)]
    pub(super) fn search_last_ply(&mut self, discs: Discs, moves: u64, window: Window, estimate: i32) -> i32 {
        let mut children = Children::new();
        children::expand(self.cpu, discs, moves, None, &mut children);
        for child in &mut children {
            child.rank = -self.history.gain(discs, child);
        }
        let mut best = -INFINITY;
        for place in 0..children.len() {
            children::bring_best_forward(&mut children[place..]);
            let score = -self.evaluate(children[place].discs);
            self.history.learn(discs, &children[place], score - estimate);
            let pull = if score.abs() == MAX_SCORE { 0 } else { (estimate - score) * parameters::static_share() / 100 };
            best = best.max(score + pull);
            if best >= window.beta {
                break;
            }
        }
        best
    }
}

#[inline(never)]
fn untrained_estimate(discs: Discs, moves: u64, replies: u64) -> i32 {
    heuristic::positional(discs, moves, replies) * DISC / heuristic::POINTS_PER_DISC
}
