//! Which move to try first at an interior node.

use super::{
    children::{self, Child},
    draft::{Confidence, Draft, Window},
    entry::Entry,
    parameters,
    proof_size::{self, Goal},
    score::MAX_SCORE,
    task::{Interrupted, Task},
    worker::Worker,
};
use crate::{
    board::{Square, kernel::own_frame},
    eval::{estimate::Estimate, network::EvalCpu},
};

/// What is known of a node before its moves are searched.
#[derive(Clone, Copy, Default)]
pub(super) struct Hints {
    /// The move to search before any is ranked.
    pub(super) first: Option<Square>,
    /// The best move of a search short of the end, which took no account of how large its proof is.
    favourite: Option<Square>,
    /// The static score.
    estimate: Option<i32>,
    /// The most that a shallower search of the midgame found it to be worth.
    #[cfg(feature = "std")]
    pub(super) ceiling: Option<i32>,
}

impl Hints {
    #[inline(always)]
    pub(super) fn new(task: Task, known: Option<Entry>, estimate: Option<Estimate>) -> Hints {
        let best = known.and_then(|entry| entry.best);
        let is_short = task.is_solving() && known.is_some_and(|entry| entry.draft.depth < task.draft.depth);
        Hints {
            first: best.filter(|_| !is_short),
            favourite: best.filter(|_| is_short),
            estimate: estimate.map(Estimate::score),
            #[cfg(feature = "std")]
            ceiling: known.filter(|_| !task.is_solving()).map(|entry| entry.upper),
        }
    }

    /// The static score of a node whose moves are ranked by the history, and evaluated only in their turn.
    #[inline(always)]
    pub(super) fn lazy_estimate(self, task: Task) -> Option<i32> {
        self.estimate.filter(|_| !task.is_solving() && task.window.is_null())
    }

    /// At the root, a search that is stopped must have tried the best move so far.
    pub(super) fn starting_with(first: Option<Square>) -> Hints {
        Hints { first, ..Hints::default() }
    }
}

impl<C: EvalCpu> Worker<'_, C> {
    /// Ranks the `children` of `task` by their scores. A search to the end looks ahead for those where its tree
    /// is large, and counts the replies that they leave too, since fewer make a smaller tree.
    #[inline(always)]
    pub(super) fn rank(&mut self, task: Task, children: &mut [Child], hints: Hints) -> Result<(), Interrupted> {
        if let Some(estimate) = hints.lazy_estimate(task) {
            for child in children {
                child.rank = -(estimate + self.history.gain(task.discs, child) + parameters::history_reach());
            }
            return Ok(());
        }
        if children.len() < 2 {
            return Ok(());
        }
        if !task.is_solving() {
            for child in children {
                child.rank = self.evaluate_child(child);
            }
            return Ok(());
        }

        let (depth, alpha) = (i32::from(task.draft.depth), task.window.alpha);
        let plies = (depth - parameters::look_ahead_from()) * parameters::look_ahead_share() / 100;
        let (goal, is_proof) =
            (Goal { alpha, favourite: hints.favourite }, task.draft.confidence == Confidence::CERTAIN);
        let mut best_lead = i32::MIN;
        // ProbCut needs the static score of every child, but a proof does not.
        if is_proof && plies <= 0 {
            if hints.estimate.is_some_and(|estimate| estimate < alpha - parameters::failing_margin()) {
                own_frame!(self.cpu, proof_size::rank_by_replies(self.cpu, children));
                return Ok(());
            }
            let (reach, safe_lead) = (parameters::reply_reach(), parameters::safe_lead());
            best_lead = own_frame!(self.cpu, self.rank_lazily(children, goal, reach, safe_lead));
        } else {
            self.rank_by_score(children, alpha, plies)?;
            for child in children.iter_mut() {
                let (lead, replies) = (goal.lead(child, child.rank), own_frame!(self.cpu, self.cpu.moves(child.discs)));
                child.rank = proof_size::rank_of_lead(lead) + proof_size::rank_of_replies(replies);
                best_lead = best_lead.max(lead);
            }
        }
        if is_proof && depth >= parameters::sizing_empties() && best_lead > parameters::sizing_lead() {
            self.put_smallest_proof_first(children, goal);
        }
        Ok(())
    }

    /// Evaluates `children`, whose best ranked is at the front, until the front one has a static score. Returns
    /// false if all that are left are too poor to try (history pruning); a node's first move never is.
    #[inline(always)]
    pub(super) fn evaluate_lazily(
        &mut self,
        task: Task,
        estimate: i32,
        children: &mut [Child],
        is_first: bool,
    ) -> bool {
        let growth = parameters::history_pruning_growth() * i32::from(task.draft.depth);
        let floor = task.window.alpha + parameters::history_reach() - parameters::history_pruning_margin() - growth;
        while children[0].estimate.is_none() {
            let child = &mut children[0];
            if -child.rank < floor && !is_first {
                return false;
            }
            // The static score cuts most of the others before they reach the table.
            if task.draft.depth > 2 && -child.rank > task.window.alpha {
                self.shared.table.prefetch(child.discs, task.draft.depth - 1);
            }
            child.rank = self.evaluate_child(child);
            self.history.learn(task.discs, child, -child.rank - estimate);
            if -child.rank <= task.window.beta + parameters::history_safe_lead() {
                children::bring_best_forward(children);
            }
        }
        true
    }

    /// The static score of `child`, which keeps its estimate.
    #[inline(always)]
    pub(super) fn evaluate_child(&mut self, child: &mut Child) -> i32 {
        child.estimate.insert(self.evaluate(child.discs)).score()
    }

    /// Ranks by the static score, and the promising moves by a search of `plies` if there are any.
    #[inline(always)]
    fn rank_by_score(&mut self, children: &mut [Child], alpha: i32, plies: i32) -> Result<(), Interrupted> {
        let mut best_estimate = -MAX_SCORE;
        for child in children.iter_mut() {
            child.rank = self.evaluate_child(child);
            best_estimate = best_estimate.max(-child.rank);
        }
        if plies <= 0 {
            return Ok(());
        }
        self.look_ahead(
            children,
            Draft::midgame(plies as u32),
            best_estimate.min(alpha) - parameters::hopeless_margin(),
        )
    }

    /// Replaces the rank of each child that scores above `floor` with its score at `draft`.
    #[inline(never)]
    fn look_ahead(&mut self, children: &mut [Child], draft: Draft, floor: i32) -> Result<(), Interrupted> {
        let window = Window { alpha: -MAX_SCORE, beta: (-floor).clamp(2 - MAX_SCORE, MAX_SCORE) };
        let (guesses, promising) = (self.guesses, children.iter_mut().filter(|child| -child.rank > floor));
        #[cfg(feature = "std")]
        if self.is_ranking_shared(draft.depth) {
            let promising = std::vec::Vec::from_iter(promising);
            let Some(discs) = promising.first().map(|child| child.discs) else { return Ok(()) };
            return self.rank_together(Task { discs, draft, window }, promising);
        }
        for child in promising {
            child.rank = self.search(Task { discs: child.discs, draft, window }, child.estimate)?;
        }
        // The order of the moves has no bearing on whether a result is certain.
        self.guesses = guesses;
        Ok(())
    }
}
