//! Searches whose caller decides what comes next, as an analysis and a proof do.

use core::time::Duration;
use std::{vec, vec::Vec};

use super::{
    Control, Limits, SearchResult, Searcher, Stopwatch,
    budget::Budget,
    draft::{Confidence, Draft, Window},
    root::{Root, recall_line},
    task::Task,
    team::Team,
};
use crate::{
    eval::DISC,
    rules::{Move, Position},
};

/// What a stage to the end of the game costs over the one before, as plies of the midgame.
const PLIES_A_CONFIDENCE: u32 = 4;

/// One call's share of a searcher, within one set of limits.
pub(crate) struct Session<'a, 'c> {
    team: Team<'a, 'c>,
    position: Position,
    stopwatch: Stopwatch,
}

/// The search of one move, stage by stage.
pub(crate) struct Trial {
    mv: Move,
    root: Root,
    stages: vec::IntoIter<Draft>,
}

impl Trial {
    pub(crate) fn mv(&self) -> Move {
        self.mv
    }

    /// The logarithm of the next stage's cost, in no particular unit. `None` once no stage is left.
    pub(crate) fn next_cost(&self) -> Option<u32> {
        let next = self.stages.as_slice().first().filter(|_| !self.root.is_solved())?;
        Some(u32::from(next.depth) + PLIES_A_CONFIDENCE * u32::from(next.confidence.0))
    }

    /// What its finished stages found, for the side that plays the move.
    pub(crate) fn result(&self) -> SearchResult {
        self.root.result(0).preceded_by(self.mv)
    }
}

impl<'a, 'c> Session<'a, 'c> {
    /// It always looks for whole scores. One that `resumes` the last keeps the table's entries as young as they were.
    pub(crate) fn new(
        searcher: &'a mut Searcher,
        position: Position,
        limits: Limits,
        control: &'a mut Control<'c>,
        resumes: bool,
    ) -> Self {
        let stopwatch = Stopwatch::start(control);
        let (resources, budget) =
            (&mut searcher.resources, Budget::start(position, Limits { win_draw_loss: false, ..limits }, control));
        let team = if resumes { Team::resume(resources, budget) } else { Team::new(resources, budget) };
        Session { team, position, stopwatch }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.team.nodes
    }

    pub(crate) fn elapsed(&mut self) -> Duration {
        self.stopwatch.elapsed(self.team.nodes, self.team.budget.control)
    }

    /// Begins with the static score after `mv`. It has no stages if none would look further than `known_depth`.
    pub(crate) fn trial(&mut self, mv: Move, known_depth: u32) -> Trial {
        let empties = self.position.empty_mask().count();
        let mut stages: Vec<Draft> = self.team.stages(self.position).collect();
        stages.truncate(
            stages.iter().rposition(|last| last.stated_depth(empties) > known_depth).map_or(0, |last| last + 1),
        );
        stages.iter_mut().for_each(|draft| *draft = draft.less(u8::from(!mv.is_pass())));
        Trial { mv, root: Root::new(&mut self.team, self.position.play_unchecked(mv)), stages: stages.into_iter() }
    }

    /// Runs the next stage, and says whether the limits let it finish. If not, it is still the next.
    pub(crate) fn deepen(&mut self, trial: &mut Trial) -> bool {
        let draft = trial.stages.as_slice().first().copied().filter(|&draft| !self.team.skips(&trial.root, draft));
        draft.is_none_or(|draft| trial.root.deepen(&mut self.team, draft).is_ok()) && trial.stages.next().is_some()
    }

    /// Reports the best result so far to the caller, and says whether another stage may start.
    pub(crate) fn finish_stage(&mut self, best: &SearchResult) -> bool {
        self.team.budget.finish_stage(best)
    }

    /// Finds on which side of an odd number of discs the margin lies, and gives a bound on that side. Without
    /// `proves` it stops one level of confidence short. `None` if the limits end it. The mover must have a square.
    pub(crate) fn test(&mut self, threshold: i32, proves: bool) -> Option<i32> {
        let (discs, moves) = (self.position.view(), self.position.legal_mask().bits());
        let depth = discs.empty_count() as u8;
        let mut stages: Vec<Draft> = self.team.stages(self.position).filter(|draft| draft.depth == depth).collect();
        stages.truncate(stages.len() - usize::from(!proves && stages.len() > 1));
        debug_assert!(!proves || stages.last().is_some_and(|last| last.confidence == Confidence::CERTAIN));
        stages.into_iter().try_fold(0, |_, draft| {
            let choice = self.team.run(Task { discs, draft, window: Window::above(threshold * DISC) }, moves).ok()?;
            Some(choice.score / DISC)
        })
    }

    pub(crate) fn recall_line(&self, position: Position, plies: u32, line: &mut Vec<Move>) {
        recall_line(&self.team.resources.table, position, plies as u8, line);
    }
}
