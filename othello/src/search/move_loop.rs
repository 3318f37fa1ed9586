//! Searches the moves of an interior node in turn, until one is good enough.

use super::{
    children::{self, Child, Children},
    draft::{Confidence, Draft, Window},
    endgame,
    entry::Entry,
    ordering::Hints,
    parameters,
    standing::Standing,
    task::{Choice, Interrupted, Task},
    worker::Worker,
};
use crate::{
    board::kernel::own_frame,
    eval::{DISC, network::EvalCpu},
};

impl Task {
    #[inline(always)]
    fn below(self, child: &Child, window: Window) -> Task {
        Task { discs: child.discs, draft: self.draft.less(1), window: window.flipped() }
    }
}

impl<C: EvalCpu> Worker<'_, C> {
    /// Finds the best of `moves`, and records it in the table.
    #[inline(always)]
    pub(super) fn search_moves(&mut self, task: Task, moves: u64, hints: Hints) -> Result<Choice, Interrupted> {
        let mut children = Children::new();
        own_frame!(self.cpu, children::expand(self.cpu, task.discs, moves, hints.first, &mut children));
        let guesses = self.guesses;

        let best = match self.cut_by_table(task, &children).or(cut_by_safe_discs(task, &children)) {
            Some(choice) => choice,
            None => self.search_children(task, &mut children, hints)?,
        };

        let is_certain = task.is_solving() && self.guesses == guesses;
        let draft = if is_certain { Draft { confidence: Confidence::CERTAIN, ..task.draft } } else { task.draft };
        self.shared.table.store(task.discs, Entry::new(draft, task.window, best.score, best.square));
        Ok(best)
    }

    /// The enhanced transposition cut (ETC): looks for a child that the table already shows to be good enough.
    #[inline(always)]
    fn cut_by_table(&mut self, task: Task, children: &[Child]) -> Option<Choice> {
        if task.is_solving() && u32::from(task.draft.depth) <= endgame::MAX_EMPTIES + 1 {
            let threshold = endgame::threshold(task.window.alpha);
            return children.iter().find_map(|child| {
                Some(Choice { square: child.square, score: self.solver.known_cut(child.discs, threshold)? * DISC })
            });
        }
        let repays_the_probes = task.is_solving() || i32::from(task.draft.depth) >= parameters::etc_depth();
        if !task.window.is_null() || !repays_the_probes {
            return None;
        }
        for child in children {
            self.shared.table.prefetch(child.discs, task.draft.depth - 1);
        }
        for child in children {
            if let Some(entry) = self.shared.table.probe(child.discs, task.draft.depth - 1)
                && -entry.upper >= task.window.beta
                && let Some(score) = self.accept(entry, task.below(child, task.window))
            {
                return Some(Choice { square: child.square, score: -score });
            }
        }
        None
    }

    #[inline(always)]
    fn search_children(&mut self, task: Task, children: &mut Children, hints: Hints) -> Result<Choice, Interrupted> {
        let ranked_from = usize::from(hints.first == Some(children[0].square));
        let is_deep = i32::from(task.draft.depth) >= parameters::hysteresis_depth();
        let is_defended = ranked_from > 0 && is_deep && task == self.root && !task.is_solving();
        let mut standing = Standing::new(task.window, children[0].square, is_defended);
        let (guesses, lazy_estimate) = (self.guesses, hints.lazy_estimate(task));
        #[cfg(feature = "std")]
        let is_offered_whole = self.is_offered_whole(task, hints);
        #[cfg(feature = "std")]
        let ranked_at = if is_offered_whole { 0 } else { ranked_from };
        #[cfg(not(feature = "std"))]
        let ranked_at = ranked_from;

        for place in 0..children.len() {
            if place == ranked_at {
                self.rank(task, &mut children[ranked_from..], hints)?;
            }
            if place >= ranked_from {
                children::bring_best_forward(&mut children[place..]);
                if let Some(estimate) = lazy_estimate
                    && !own_frame!(self.cpu, self.evaluate_lazily(task, estimate, &mut children[place..], place == 0))
                {
                    standing.best.score = standing.window.alpha;
                    break;
                }
            }
            #[cfg(feature = "std")]
            if place >= ranked_at && self.is_worth_splitting(task, children, place, is_offered_whole) {
                return self.split(task, children, place, standing, (guesses, lazy_estimate));
            }

            let (child, window, guesses_before) = (children[place], standing.window_at(place), self.guesses);
            standing.record(child.square, window, self.search_child(task, &child, window, place)?);
            self.note_root_choice(task, standing.best);
            if standing.is_cut() {
                // A cut rests on this move alone.
                self.guesses = guesses + (self.guesses - guesses_before);
                break;
            }
        }
        Ok(standing.best)
    }

    #[inline(always)]
    pub(super) fn note_root_choice(&mut self, task: Task, best: Choice) {
        if best.score > task.window.alpha && task == self.root {
            self.root_choice = Some(best);
        }
    }

    /// The first test of a late move that is poor enough for a reduced depth.
    #[inline(always)]
    fn reduced(&self, task: Task, child: &Child, window: Window) -> Option<Task> {
        let depth = i32::from(task.draft.depth);
        let grace = if task.window.is_null() { 0 } else { parameters::principal_reduction_margin() };
        let deficit = window.alpha + child.rank - grace - parameters::reduction_margin_growth() * task.draft.widening();
        let excess = child.estimate.map_or(0, |estimate| estimate.excess(parameters::reduction_volatility_margin()));
        let is_reduced = depth >= parameters::reduction_depth()
            && deficit > parameters::reduction_margin() + excess
            && !task.is_solving()
            && task != self.root;
        let is_reduced_twice = depth >= parameters::second_reduction_depth()
            && deficit > parameters::second_reduction_margin() + 2 * excess;
        let test = task.below(child, Window::above(window.alpha));
        let draft = if is_reduced_twice { test.draft.reduced() } else { test.draft };
        is_reduced.then(|| Task { draft: draft.reduced(), ..test })
    }

    /// The score of a late move that its static score alone shows to fail the null `window`.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(super) fn static_failure(&mut self, task: Task, child: &Child, window: Window) -> Option<i32> {
        let test = self.reduced(task, child, window).unwrap_or(task.below(child, window));
        let estimate = child.estimate.filter(|&estimate| test.draft.depth > 0 && -estimate.score() <= window.alpha)?;
        self.static_cut(test, estimate).map(|score| -score).filter(|&score| score <= window.alpha)
    }

    /// Searches the child at `place` in the order. Later ones must first beat alpha in a null window,
    /// and the poor ones before that at a reduced depth (late move reductions).
    #[inline(always)]
    pub(super) fn search_child(
        &mut self,
        task: Task,
        child: &Child,
        window: Window,
        place: usize,
    ) -> Result<i32, Interrupted> {
        if place > 0
            && let Some(reduced) = self.reduced(task, child, window)
        {
            let score = -self.search(reduced, child.estimate)?;
            if score <= window.alpha {
                return Ok(score);
            }
        }
        if place > 0 && !window.is_null() {
            let score = -self.search(task.below(child, Window::above(window.alpha)), child.estimate)?;
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        let score = -self.search(task.below(child, window), child.estimate)?;
        if place == 0 && task == self.root {
            self.note_first_move_done();
        }
        Ok(score)
    }
}

/// The stability cut, a ply early: looks for a child in which the mover's safe discs alone are good enough.
#[inline(always)]
fn cut_by_safe_discs(task: Task, children: &[Child]) -> Option<Choice> {
    if !task.is_solving() {
        return None;
    }
    let threshold = -endgame::threshold(task.window.alpha);
    for child in children {
        if let Some(ceiling) = endgame::ceiling_below(child.discs, threshold) {
            return Some(Choice { square: child.square, score: -ceiling * DISC });
        }
    }
    None
}
