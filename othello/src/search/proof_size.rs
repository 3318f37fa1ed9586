//! Which move is the cheapest to prove. Nearly every first move of a proof is good enough, so what counts is
//! the size of the tree below it. A rank here stands for the logarithm of that size.

use super::{
    children::{self, Child, Children},
    draft::Confidence,
    parameters,
    worker::Worker,
};
use crate::{
    board::{
        Bitboard, Discs, Square,
        kernel::{Cpu, enter, own_frame},
        masks::CORNERS,
    },
    eval::network::EvalCpu,
};

/// Puts the moves that were not evaluated after all that were.
const UNEVALUATED: i32 = 1 << 15;
/// The difference in rank between a proof and one of twice its size.
const DOUBLING: i32 = 256;

/// What a node has to prove.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) alpha: i32,
    /// The move that an earlier search chose.
    pub(super) favourite: Option<Square>,
}

impl Goal {
    /// How far above alpha the move to `child` is, if the opponent scores `score` there.
    #[inline(always)]
    pub(super) fn lead(self, child: &Child, score: i32) -> i32 {
        self.bonus(child) - score - self.alpha
    }

    #[inline(always)]
    fn bonus(self, child: &Child) -> i32 {
        if self.favourite == Some(child.square) { parameters::favourite_bonus() } else { 0 }
    }
}

#[inline(always)]
pub(super) fn rank_of_lead(lead: i32) -> i32 {
    let ignored = (lead - parameters::ample_margin()).max(0) * parameters::surplus_share()
        + (lead - parameters::vast_margin()).max(0) * parameters::vast_share();
    ignored / 100 - lead
}

#[inline(always)]
pub(super) fn rank_of_replies(replies: u64) -> i32 {
    replies.count_ones() as i32 * parameters::reply_cost()
        + (replies & CORNERS).count_ones() as i32 * parameters::corner_reply_cost()
}

/// Returns the least of the ranks.
#[inline(always)]
pub(super) fn rank_by_replies<C: Cpu>(cpu: C, children: &mut [Child]) -> i32 {
    let mut least = i32::MAX;
    for child in children {
        child.rank = UNEVALUATED + rank_of_replies(cpu.moves(child.discs));
        least = least.min(child.rank);
    }
    least
}

/// The size of a proof with this rank, in no particular unit. A straight line between powers of two is near enough.
#[inline(always)]
fn size_of_rank(rank: i32) -> u64 {
    let above_least = (rank + 20 * DOUBLING).clamp(0, 44 * DOUBLING);
    ((DOUBLING + above_least % DOUBLING) as u64) << (above_least / DOUBLING)
}

impl<C: EvalCpu> Worker<'_, C> {
    /// Ranks `children`, and returns the best lead. Those whose replies cost over `reach` more than the least
    /// are evaluated only if no other is beyond `safe_lead`.
    #[inline(always)]
    pub(super) fn rank_lazily(&mut self, children: &mut [Child], goal: Goal, reach: i32, safe_lead: i32) -> i32 {
        let mut best_lead = i32::MIN;
        for limit in [rank_by_replies(self.cpu, children) + reach, i32::MAX] {
            for child in children.iter_mut().filter(|child| child.estimate.is_none() && child.rank <= limit) {
                let score = self.evaluate_child(child);
                let lead = goal.lead(child, score);
                child.rank += rank_of_lead(lead) - UNEVALUATED;
                best_lead = best_lead.max(lead);
            }
            if best_lead > safe_lead {
                break;
            }
        }
        best_lead
    }

    /// Of the best ranked `children`, puts first the one whose proof looks the smallest two plies on.
    #[inline(never)]
    pub(super) fn put_smallest_proof_first(&mut self, children: &mut [Child], goal: Goal) {
        let mut best_rank = least_rank(children);
        let limit = best_rank + parameters::sizing_reach();
        let count = children.iter().filter(|child| child.rank <= limit).count();
        if count < 2 {
            return;
        }
        let mut least = u64::MAX;
        for place in 0..count {
            children::bring_best_forward(&mut children[place..]);
            let child = &mut children[place];
            let size = self.size_over_replies(child.discs, goal.alpha, goal.bonus(child), least);
            if size < least {
                (least, best_rank) = (size, best_rank - 1);
                child.rank = best_rank;
            }
        }
    }

    /// The size of the proofs after all the opponent's replies. It stops counting at `limit`.
    fn size_over_replies(&mut self, discs: Discs, alpha: i32, bonus: i32, limit: u64) -> u64 {
        let worker = self;
        enter!(worker.cpu, |worker, discs, alpha, bonus, limit| {
            let replies = own_frame!(worker.cpu, worker.cpu.moves(discs));
            if replies == 0 {
                return worker.size_by_best_move(discs.passed(), alpha, bonus);
            }
            let mut total = 0;
            for square in Bitboard::new(replies) {
                total += worker.size_by_best_move(own_frame!(worker.cpu, worker.cpu.play(discs, square)), alpha, bonus);
                if total >= limit {
                    break;
                }
            }
            total
        })
    }

    /// The size of the proof that the mover is above `alpha`, with `bonus` added to every lead.
    fn size_by_best_move(&mut self, discs: Discs, alpha: i32, bonus: i32) -> u64 {
        let worker = self;
        enter!(worker.cpu, |worker, discs, alpha, bonus| {
            let depth = discs.empty_count() as u8;
            worker.shared.table.prefetch(discs, depth);
            let mut children = Children::new();
            children::expand(worker.cpu, discs, worker.cpu.moves(discs), None, &mut children);
            let known = worker.shared.table.probe(discs, depth);
            if known.is_some_and(|entry| entry.draft.confidence == Confidence::CERTAIN && entry.lower > alpha) {
                return 0;
            }
            let goal = Goal { alpha: alpha - bonus, favourite: None };
            if children.is_empty() {
                let lead = worker.evaluate(discs).score() - goal.alpha;
                return size_of_rank(rank_of_lead(lead) + rank_of_replies(worker.cpu.moves(discs.passed())));
            }
            worker.rank_lazily(&mut children, goal, parameters::sizing_reply_reach(), i32::MIN);
            size_of_rank(least_rank(&children))
        })
    }
}

#[inline(always)]
fn least_rank(children: &[Child]) -> i32 {
    children.iter().fold(i32::MAX, |least, child| least.min(child.rank))
}
