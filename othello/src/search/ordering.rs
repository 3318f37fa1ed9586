//! Which move to try first at an interior node.

use super::{
    children::Child,
    draft::{Draft, Window},
    score::MAX_SCORE,
    worker::{Interrupted, Task, Worker},
};
use crate::tune::get as t;
use crate::{
    board::masks::CORNERS,
    eval::{DISC, network::EvalCpu},
};

impl<C: EvalCpu> Worker<'_, C> {
    /// Ranks the `children` of `task`.
    #[inline(always)]
    pub(super) fn rank(&mut self, task: Task, children: &mut [Child]) -> Result<(), Interrupted> {
        if children.len() < 2 {
            return Ok(());
        }
        let depth = i32::from(task.draft.depth);
        let solving = depth as u32 == task.discs.empty_count();
        let look_ahead = if solving { (depth - t(10, 16)) * t(11, 6) / 16 } else { (depth - t(12, 6)) / 3 };
        // Few replies make a small tree, which counts most when a move only has to be good enough.
        let per_reply = if solving { t(13, 80) + depth * t(19, 0) } else { t(14, 16) * (depth - 1).min(4) / 4 };

        let mut best_estimate = -MAX_SCORE;
        for child in children.iter_mut() {
            let estimate = self.evaluate(child.discs);
            child.estimate = Some(estimate);
            child.rank = estimate;
            best_estimate = best_estimate.max(-estimate);
        }

        let guesses = self.guesses;
        for child in children {
            let hopeful = best_estimate.min(task.window.alpha) - t(15, 8) * DISC;
            if look_ahead > 0 && -child.rank > hopeful {
                let window = Window { alpha: -MAX_SCORE, beta: (-hopeful).clamp(2 - MAX_SCORE, MAX_SCORE) };
                let draft = Draft::midgame(look_ahead as u32);
                child.rank = self.search(Task { discs: child.discs, draft, window }, child.estimate)?;
            }
            let replies = self.cpu.moves(child.discs);
            let mobility = (replies.count_ones() + (replies & CORNERS).count_ones()) as i32;
            child.rank += per_reply * (mobility * 16 - mobility * mobility * t(16, 0) / 16) / 16;
        }
        // The order of the moves has no bearing on whether a result is certain.
        self.guesses = guesses;
        Ok(())
    }
}
