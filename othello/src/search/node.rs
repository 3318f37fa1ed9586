//! The recursive search: fail-soft principal variation search, for the midgame and the upper part
//! of the endgame alike. A search to the end of the game always has a null window.

use super::{
    draft::{Confidence, Draft, Window},
    endgame,
    entry::Entry,
    ordering::Hints,
    parameters,
    score::MAX_SCORE,
    task::{Choice, Interrupted, Task},
    worker::Worker,
};
use crate::{
    board::kernel::{enter, own_frame},
    eval::{DISC, estimate::Estimate, network::EvalCpu},
};

impl<C: EvalCpu> Worker<'_, C> {
    /// Searches the root, which has a legal square, without the shortcuts that give no move.
    pub(super) fn search_root(&mut self) -> Result<Choice, Interrupted> {
        let worker = self;
        enter!(worker.cpu, |worker| {
            let task = worker.root;
            let best = worker.shared.table.recall(task.discs, task.draft.depth).and_then(|entry| entry.best);
            worker.search_moves(task, worker.shared.root_moves, Hints::starting_with(best))
        })
    }

    /// The score of `task`. `estimate` is its static score, if the caller has it.
    #[inline(always)]
    pub(super) fn search(&mut self, task: Task, estimate: Option<Estimate>) -> Result<i32, Interrupted> {
        if task.is_solving() && u32::from(task.draft.depth) <= endgame::MAX_EMPTIES {
            return Ok(self.solver.test(task.discs, endgame::threshold(task.window.alpha)) * DISC);
        }
        if self.is_extended(task) {
            return self.solve_in_window(task);
        }
        let worker = self;
        match (task.draft.depth, estimate) {
            (0, Some(estimate)) => Ok(estimate.score()),
            (0, None) => Ok(worker.evaluate(task.discs).score()),
            _ => match estimate.and_then(|estimate| worker.static_cut(task, estimate)) {
                Some(score) => Ok(score),
                None => enter!(worker.cpu, |worker, task, estimate| worker.search_interior(task, estimate)),
            },
        }
    }

    /// The PV extension: the principal variation is solved once that is cheap.
    #[inline(always)]
    fn is_extended(&self, task: Task) -> bool {
        let solved_from = parameters::extension_empties().min(i32::from(self.root.draft.depth) - 1);
        task.discs.empty_count() as i32 <= solved_from && self.is_principal(task)
    }

    /// Whether it is on the principal variation. The searches that rank moves have open windows too, but stop sooner.
    #[inline(always)]
    fn is_principal(&self, task: Task) -> bool {
        let unseen = |task: Task| task.discs.empty_count() - u32::from(task.draft.depth);
        !task.window.is_null() && unseen(task) == unseen(self.root)
    }

    /// MTD(f), until the score is known or lies outside the window.
    #[inline(never)]
    fn solve_in_window(&mut self, Task { discs, window, .. }: Task) -> Result<i32, Interrupted> {
        let draft = Draft { depth: discs.empty_count() as u8, confidence: Confidence::CERTAIN };
        let (mut lower, mut upper) = (-MAX_SCORE, MAX_SCORE);
        let mut guess = self.evaluate(discs).score().clamp(window.alpha, window.beta);
        while lower < upper && lower < window.beta && upper > window.alpha {
            let test = Window::near(guess, lower, upper);
            guess = self.search(Task { discs, draft, window: test }, None)?;
            if guess > test.alpha { lower = guess } else { upper = guess }
        }
        Ok(if upper <= window.alpha { upper } else { lower })
    }

    #[inline(never)]
    fn search_after_pass(&mut self, task: Task) -> Result<i32, Interrupted> {
        let passed = Task { discs: task.discs.passed(), window: task.window.flipped(), ..task };
        Ok(-self.search(passed, None)?)
    }

    /// A given `estimate` has already failed to cut.
    #[inline(always)]
    fn search_interior(&mut self, task: Task, mut estimate: Option<Estimate>) -> Result<i32, Interrupted> {
        let Task { discs, draft, window } = task;
        self.count_node();
        self.poll()?;

        let moves = own_frame!(self.cpu, self.cpu.moves(discs));
        if moves == 0 {
            let is_over = own_frame!(self.cpu, self.cpu.moves(discs.passed())) == 0;
            return if is_over { Ok(discs.final_margin() * DISC) } else { self.search_after_pass(task) };
        }
        if task.is_solving()
            && let Some(ceiling) = endgame::ceiling_below(discs, endgame::threshold(window.alpha))
        {
            return Ok(ceiling * DISC);
        }

        let known = match i32::from(draft.depth) {
            1 => None,
            depth if task.is_solving() && depth < parameters::favourite_empties() => {
                self.shared.table.probe(discs, draft.depth)
            }
            _ => self.shared.table.recall(discs, draft.depth),
        };
        if !self.is_principal(task)
            && let Some(score) = known.and_then(|entry| self.accept(entry, task))
        {
            return Ok(score);
        }
        // A proof has no use for a static score.
        if estimate.is_none() && draft.confidence != Confidence::CERTAIN {
            let own_estimate = self.evaluate(discs);
            if let Some(score) = self.static_cut(task, own_estimate) {
                return Ok(score);
            }
            estimate = Some(own_estimate);
        }
        if let Some(estimate) = estimate {
            if let Some(score) = self.shallow_cut(task, estimate)? {
                return Ok(score);
            }
            if draft.depth == 1 {
                return Ok(own_frame!(self.cpu, self.search_last_ply::<true>(discs, moves, window, estimate.score())));
            }
        }

        let task = if known.is_none() { reduced_as_unknown(task, estimate) } else { task };
        self.search_moves(task, moves, Hints::new(task, known, estimate)).map(|choice| choice.score)
    }

    /// Takes the table's answer to `task`, if it has one.
    #[inline(always)]
    pub(super) fn accept(&mut self, entry: Entry, task: Task) -> Option<i32> {
        let score = entry.answer(task.draft, task.window)?;
        self.guesses += u64::from(entry.draft.confidence != Confidence::CERTAIN);
        Some(score)
    }
}

/// Internal iterative reduction: a node that is likely to cut, but has no move to try first, is searched less deep.
#[inline(always)]
fn reduced_as_unknown(task: Task, estimate: Option<Estimate>) -> Task {
    let is_reduced = i32::from(task.draft.depth) >= parameters::unknown_reduction_depth()
        && task.window.is_null()
        && !task.is_solving()
        && estimate.is_some_and(|estimate| estimate.score() > task.window.alpha + parameters::unknown_reduction_lead());
    if is_reduced { Task { draft: task.draft.reduced(), ..task } } else { task }
}
