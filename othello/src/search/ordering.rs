//! Which move to try first at an interior node.

use super::{
    children::Child,
    draft::{Draft, Window},
    parameters,
    score::MAX_SCORE,
    worker::{Interrupted, Task, Worker},
};
use crate::{board::kernel::own_frame, eval::network::EvalCpu};

impl<C: EvalCpu> Worker<'_, C> {
    /// Ranks the `children` of `task` by their scores, looking ahead where the tree is large. When
    /// solving, the replies that they leave count too, since fewer make a smaller tree.
    #[inline(always)]
    pub(super) fn rank(&mut self, task: Task, children: &mut [Child]) -> Result<(), Interrupted> {
        if children.len() < 2 {
            return Ok(());
        }
        let mut best_estimate = -MAX_SCORE;
        for child in children.iter_mut() {
            child.rank = self.evaluate(child.discs);
            child.estimate = Some(child.rank);
            best_estimate = best_estimate.max(-child.rank);
        }

        let (depth, alpha) = (i32::from(task.draft.depth), task.window.alpha);
        let look_ahead = match task.is_solving() {
            true => (depth - parameters::endgame_look_ahead_from()) * parameters::endgame_look_ahead_share() / 100,
            false => (depth - parameters::midgame_look_ahead_from()) * parameters::midgame_look_ahead_share() / 100,
        };
        if look_ahead > 0 {
            let floor = best_estimate.min(alpha) - parameters::hopeless_margin();
            self.look_ahead(children, Draft::midgame(look_ahead as u32), floor)?;
        }
        if task.is_solving() {
            for child in children {
                let surplus = (-child.rank - alpha - parameters::ample_margin()).max(0);
                let replies = own_frame!(self.cpu, self.cpu.moves(child.discs)).count_ones() as i32;
                child.rank += surplus * parameters::surplus_share() / 100 + replies * parameters::reply_cost();
            }
        }
        Ok(())
    }

    /// Replaces the rank of each child that scores above `floor` with its score at `draft`.
    #[inline(never)]
    fn look_ahead(&mut self, children: &mut [Child], draft: Draft, floor: i32) -> Result<(), Interrupted> {
        let window = Window { alpha: -MAX_SCORE, beta: (-floor).clamp(2 - MAX_SCORE, MAX_SCORE) };
        let guesses = self.guesses;
        for child in children.iter_mut().filter(|child| -child.rank > floor) {
            child.rank = self.search(Task { discs: child.discs, draft, window }, child.estimate)?;
        }
        // The order of the moves has no bearing on whether a result is certain.
        self.guesses = guesses;
        Ok(())
    }
}
