//! Searches the moves of an interior node in turn, until one is good enough.
//!
//! Threads share the work by ABDADA: all search the same tree, and each puts off the younger
//! moves that another is already on.

use core::sync::atomic::Ordering::Relaxed;

use super::{
    children::{self, Child, Children},
    draft::{Confidence, Draft, Window},
    endgame,
    entry::Entry,
    ordering::Hints,
    parameters,
    score::{INFINITY, MAX_SCORE},
    worker::{Choice, Interrupted, Task, Worker},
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
            self.shared.table.prefetch(child.discs);
        }
        for child in children {
            if let Some(entry) = self.shared.table.probe(child.discs)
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
        let has_first = hints.first == Some(children[0].square);
        let is_shared = !self.shared.busy.is_empty() && task.is_divisible();
        let guesses = self.guesses;
        let mut window = task.window;
        let mut best = Choice { square: children[0].square, score: -INFINITY };
        // Children from `fresh_end` on were put off, and get their turn when no other is left.
        let (mut place, mut fresh_end) = (0, children.len());
        let (mut is_ranked, lazy_estimate) = (false, hints.lazy_estimate(task));

        while place < children.len() {
            if !is_ranked && place == usize::from(has_first) {
                self.rank(task, &mut children[place..], hints)?;
                is_ranked = true;
            }
            if is_ranked && place < fresh_end {
                let fresh = &mut children[place..fresh_end];
                children::bring_best_forward(fresh);
                if let Some(estimate) = lazy_estimate
                    && !own_frame!(self.cpu, self.evaluate_lazily(task, estimate, fresh, place == 0))
                {
                    children.drain(place..fresh_end);
                    (fresh_end, best.score) = (place, window.alpha);
                    continue;
                }
            }
            let child = children[place];

            let mark = (is_shared && place > 0 && place < fresh_end).then(|| self.shared.busy_mark(child.discs));
            if let Some((mark, key)) = mark {
                if mark.load(Relaxed) == key {
                    children[place..].rotate_left(1);
                    fresh_end -= 1;
                    continue;
                }
                mark.store(key, Relaxed);
            }
            let guesses_before = self.guesses;
            let is_challenger = has_first && place > 0 && best.square == children[0].square;
            let bar = if is_challenger { self.bar_for_challengers(task, window) } else { window.alpha };
            let score = self.search_child(task, &child, Window { alpha: bar, ..window }, place);
            if let Some((mark, _)) = mark {
                mark.store(0, Relaxed);
            }

            let score = score.map(|score| if score > bar { score } else { score.min(window.alpha) })?;
            if score > best.score {
                best = Choice { square: child.square, score };
            }
            if score > window.alpha {
                window.alpha = score;
                if task == self.root {
                    self.root_choice = Some(best);
                }
            }
            if score >= window.beta {
                // A cut rests on this move alone.
                self.guesses = guesses + (self.guesses - guesses_before);
                break;
            }
            place += 1;
        }
        Ok(best)
    }

    /// The score that a move must beat to replace the last stage's best. At the root that is above alpha
    /// (hysteresis), since a small lead at one depth is mostly noise.
    #[inline(always)]
    fn bar_for_challengers(&self, task: Task, window: Window) -> i32 {
        let is_deep = i32::from(task.draft.depth) >= parameters::hysteresis_depth();
        if is_deep && task == self.root && !task.is_solving() {
            (window.alpha + parameters::hysteresis()).min(window.beta.min(MAX_SCORE) - 1).max(window.alpha)
        } else {
            window.alpha
        }
    }

    /// Searches the child at `place` in the order. Later ones must first beat alpha in a null window,
    /// and the poor ones before that at a reduced depth (late move reductions).
    #[inline(always)]
    fn search_child(&mut self, task: Task, child: &Child, window: Window, place: usize) -> Result<i32, Interrupted> {
        let is_reduced = place > 0
            && i32::from(task.draft.depth) >= parameters::reduction_depth()
            && -child.rank < window.alpha - parameters::reduction_margin()
            && !task.is_solving()
            && task != self.root;
        if is_reduced {
            let mut reduced = task.below(child, Window::above(window.alpha));
            reduced.draft = reduced.draft.less(parameters::reduction() as u8);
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
        Ok(-self.search(task.below(child, window), child.estimate)?)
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
