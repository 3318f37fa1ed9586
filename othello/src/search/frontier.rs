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
        DISC,
        estimate::Estimate,
        heuristic,
        network::{EvalCpu, Network},
    },
};

/// A blocked side passes first, and a finished game has its true margin.
#[inline(always)]
pub(super) fn static_estimate<C: EvalCpu>(cpu: C, network: Option<Network>, discs: Discs) -> Estimate {
    enter!(cpu, |cpu, network, discs| {
        let (moves, replies) = cpu.moves_of_both(discs);
        if moves == 0 {
            return match replies {
                0 => Estimate::plain(discs.final_margin() * DISC),
                _ => estimate_after_pass(cpu, network, discs),
            };
        }
        let estimate = match network {
            Some(network) => network.evaluate(cpu, discs, (moves, replies)),
            None => Estimate::plain(untrained_score(discs, moves, replies)),
        };
        estimate.with_score(short_of_a_wipe_out(estimate.score()))
    })
}

#[inline(always)]
pub(super) fn static_score<C: EvalCpu>(cpu: C, network: Option<Network>, discs: Discs) -> i32 {
    static_estimate(cpu, network, discs).score()
}

/// Only a real wipe-out gets the full score.
#[inline(always)]
pub(super) fn short_of_a_wipe_out(score: i32) -> i32 {
    score.clamp(1 - MAX_SCORE, MAX_SCORE - 1)
}

#[cold]
fn estimate_after_pass<C: EvalCpu>(cpu: C, network: Option<Network>, discs: Discs) -> Estimate {
    let estimate = static_estimate(cpu, network, discs.passed());
    estimate.with_score(-estimate.score())
}

impl<C: EvalCpu> Worker<'_, C> {
    #[inline(always)]
    pub(super) fn evaluate(&mut self, discs: Discs) -> Estimate {
        self.count_node();
        self.estimates.get_or(discs, || static_estimate(self.cpu, self.shared.network, discs))
    }

    /// A search of one ply, drawn towards the static score `estimate`, since a mean of the two errs
    /// less than either. `moves` is not empty. With `EXTENDS`, a volatile leaf near alpha gets one more ply (quiescence).
    #[inline(always)]
    pub(super) fn search_last_ply<const EXTENDS: bool>(
        &mut self,
        discs: Discs,
        moves: u64,
        window: Window,
        estimate: i32,
    ) -> i32 {
        let mut children = Children::new();
        children::expand(self.cpu, discs, moves, None, &mut children);
        for child in &mut children {
            child.rank = -self.history.gain(discs, child);
        }
        let mut best = -INFINITY;
        for place in 0..children.len() {
            children::bring_best_forward(&mut children[place..]);
            let (child, leaf) = (&children[place], self.evaluate(children[place].discs));
            let mut score = -leaf.score();
            self.history.learn(discs, child, score - estimate);
            let reach = leaf.excess(parameters::quiescence_reach()) - parameters::quiescence_threshold();
            if EXTENDS && (score - window.alpha).abs() < reach {
                score = -self.extend(child.discs, window.flipped(), leaf.score());
            }
            let pull = if score.abs() == MAX_SCORE { 0 } else { (estimate - score) * parameters::static_share() / 100 };
            best = best.max(score + pull);
            if best >= window.beta {
                break;
            }
        }
        best
    }

    /// The score of a leaf by one more ply, less what that ply adds on average, so that it compares with static ones.
    #[inline(never)]
    fn extend(&mut self, discs: Discs, window: Window, estimate: i32) -> i32 {
        let worker = self;
        enter!(worker.cpu, |worker, discs, window, estimate| {
            let (Some(network), moves @ 1..) = (worker.shared.network, worker.cpu.moves(discs)) else {
                return estimate;
            };
            let (mean, _) = network.difference(discs.empty_count(), 0, 1);
            let window = Window { alpha: window.alpha + mean, beta: window.beta + mean };
            let score = worker.search_last_ply::<false>(discs, moves, window, estimate);
            if score.abs() == MAX_SCORE { score } else { short_of_a_wipe_out(score - mean) }
        })
    }
}

#[inline(never)]
fn untrained_score(discs: Discs, moves: u64, replies: u64) -> i32 {
    heuristic::positional(discs, moves, replies) * DISC / heuristic::POINTS_PER_DISC
}

#[cfg(all(test, feature = "weights"))]
mod tests {
    use super::*;
    use crate::{Limits, Position, Searcher, SearcherOptions, Tier, board::kernel::portable::Portable};

    #[test]
    fn a_search_moves_the_scores_of_volatile_boards_further() {
        let mut searcher = Searcher::with_options(SearcherOptions::new().hash_mb(1)).unwrap();
        let mut boards = Vec::new();
        for seed in 0..600 {
            let mut position = Position::START;
            // Volatility compares boards of one stage.
            while position.empty_mask().count() > 24 && !position.is_game_over() {
                position = position.play_unchecked(Tier::Casual.choose(position, seed).unwrap());
            }
            let estimate = static_estimate(Portable, Network::embedded(), position.view());
            let score = searcher.search(position, Limits::new().depth(4)).score().parts();
            boards.push((estimate.excess(DISC), (score - estimate.score()).abs()));
        }
        boards.sort_by_key(|&(excess, _)| excess);
        let moved = |boards: &[(i32, i32)]| boards.iter().map(|&(_, moved)| moved).sum::<i32>();
        let quarter = boards.len() / 4;
        let (calm, volatile) = (moved(&boards[..quarter]), moved(&boards[boards.len() - quarter..]));
        assert!(3 * calm < 2 * volatile, "{calm} and {volatile}");
    }
}
