//! The recursive search: fail-soft principal variation search, for the midgame and the upper part
//! of the endgame alike. A search to the end of the game always has a null window.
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
    board::kernel::{enter, own_frame},
    eval::{DISC, network::EvalCpu},
};

impl Task {
    #[inline(always)]
    pub(super) fn is_solving(self) -> bool {
        u32::from(self.draft.depth) == self.discs.empty_count()
    }

    /// Whether the tree is large enough to share between threads.
    #[inline(always)]
    pub(super) fn is_divisible(self) -> bool {
        self.draft.depth >= if self.is_solving() { 14 } else { 6 }
    }

    #[inline(always)]
    fn below(self, child: &Child, window: Window) -> Task {
        Task { discs: child.discs, draft: self.draft.less(1), window: window.flipped() }
    }
}

impl<C: EvalCpu> Worker<'_, C> {
    /// Searches the root, which has a legal square, without the shortcuts that give no move.
    pub(super) fn search_root(&mut self) -> Result<Choice, Interrupted> {
        let worker = self;
        enter!(worker.cpu, |worker| {
            let task = worker.root;
            let best = worker.shared.table.probe(task.discs).and_then(|entry| entry.best);
            worker.search_moves(task, worker.shared.root_moves, Hints::starting_with(best))
        })
    }

    /// The score of `task`. `estimate` is its static score, if the caller has it.
    #[inline(always)]
    pub(super) fn search(&mut self, task: Task, estimate: Option<i32>) -> Result<i32, Interrupted> {
        if task.is_solving() && u32::from(task.draft.depth) <= endgame::MAX_EMPTIES {
            return Ok(self.solver.test(task.discs, endgame::threshold(task.window.alpha)) * DISC);
        }
        if self.is_extended(task) {
            return self.solve_in_window(task);
        }
        let worker = self;
        match (task.draft.depth, estimate) {
            (0, Some(estimate)) => Ok(estimate),
            (0, None) => Ok(worker.evaluate(task.discs)),
            _ => enter!(worker.cpu, |worker, task, estimate| worker.search_interior(task, estimate)),
        }
    }

    /// The PV extension: the principal variation is solved once that is cheap beside the whole search.
    #[inline(always)]
    fn is_extended(&self, task: Task) -> bool {
        let unseen = |task: Task| task.discs.empty_count() - u32::from(task.draft.depth);
        let depth = i32::from(self.root.draft.depth);
        let solved_from =
            (parameters::extension_empties() + depth * parameters::extension_share() / 100).min(depth - 1);
        // The searches that rank moves have open windows too, but stop sooner.
        !task.window.is_null() && task.discs.empty_count() as i32 <= solved_from && unseen(task) == unseen(self.root)
    }

    /// MTD(f), until the score is known or lies outside the window.
    #[inline(never)]
    fn solve_in_window(&mut self, Task { discs, window, .. }: Task) -> Result<i32, Interrupted> {
        let draft = Draft { depth: discs.empty_count() as u8, confidence: Confidence::CERTAIN };
        let (mut lower, mut upper) = (-MAX_SCORE, MAX_SCORE);
        let mut guess = self.evaluate(discs).clamp(window.alpha, window.beta);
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

    #[inline(always)]
    fn search_interior(&mut self, task: Task, estimate: Option<i32>) -> Result<i32, Interrupted> {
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

        let known = if draft.depth > 1 { self.shared.table.probe(discs) } else { None };
        if window.is_null()
            && let Some(score) = known.and_then(|entry| self.accept(entry, task))
        {
            return Ok(score);
        }
        let hints = Hints::new(task, known, estimate);
        let estimate = match estimate {
            Some(estimate) => estimate,
            // A proof has no use for it.
            None if draft.confidence == Confidence::CERTAIN => 0,
            None => self.evaluate(discs),
        };
        if window.is_null()
            && let Some(score) = self.probcut(task, estimate)?
        {
            return Ok(score);
        }
        if draft.depth == 1 {
            return Ok(own_frame!(self.cpu, self.search_last_ply(discs, moves, window, estimate)));
        }

        let is_shared = !self.shared.busy.is_empty() && task.is_divisible();
        if is_shared {
            self.path.push(task);
        }
        let result = self.search_moves(task, moves, hints).map(|choice| choice.score);
        if is_shared {
            self.path.pop();
            let place = self.path.len();
            if let Some((_, entry)) = self.answered.take_if(|(answered, _)| *answered == place) {
                return self.accept(entry, task).ok_or(Interrupted);
            }
        }
        result
    }

    /// Takes the table's answer to `task`, if it has one.
    #[inline(always)]
    fn accept(&mut self, entry: Entry, task: Task) -> Option<i32> {
        let score = entry.answer(task.draft, task.window)?;
        self.guesses += u64::from(entry.draft.confidence != Confidence::CERTAIN);
        Some(score)
    }

    /// Finds the best of `moves`, and records it in the table.
    #[inline(always)]
    fn search_moves(&mut self, task: Task, moves: u64, hints: Hints) -> Result<Choice, Interrupted> {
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
        if task.draft.depth <= 2 {
            return None;
        }
        for child in children {
            self.shared.table.prefetch(child.discs);
        }
        let repays_the_probes = task.is_solving() || i32::from(task.draft.depth) >= parameters::etc_depth();
        if !task.window.is_null() || !repays_the_probes {
            return None;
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
        let mut is_ranked = false;

        while place < children.len() {
            if !is_ranked && place == usize::from(has_first) {
                self.rank(task, &mut children[place..], hints)?;
                is_ranked = true;
            }
            if is_ranked && place < fresh_end {
                children::bring_best_forward(&mut children[place..fresh_end]);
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
            let score = self.search_child(task, &child, window, place);
            if let Some((mark, _)) = mark {
                mark.store(0, Relaxed);
            }

            let score = score?;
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
