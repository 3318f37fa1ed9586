//! Threads share a search at split points. A thread that has ranked the moves of a deep node offers them to the
//! others, and idle threads take the most useful move on offer anywhere.
//!
//! As in Young Brothers Wait, a node that is expected to cut searches its first move alone. The trees are so narrow
//! that more must be shared: the searches that rank moves, and all the moves of a node that is expected to fail.
//! Many threads also speculate, and try the later moves of the principal variation before its score is final.

pub(super) mod crew;
mod point;

use std::vec::Vec;

use crew::Crew;
use point::{Job, Link, Purpose, SplitPoint};

use super::{
    children::{self, Child},
    draft::Window,
    ordering::Hints,
    parameters,
    standing::Standing,
    task::{Choice, Interrupted, Task},
    worker::Worker,
};
use crate::{
    board::kernel::own_frame,
    eval::{estimate::Estimate, network::EvalCpu},
};

/// How often an idle thread looks for work before it sleeps, which takes a few times as long as waking it would.
const LOOKS_BEFORE_SLEEP: u32 = 400;
const SPINS_A_LOOK: u32 = 8;

impl<C: EvalCpu> Worker<'_, C> {
    /// Whether the later moves of `task` may be searched beside its first, and so must be ranked before. They are
    /// trials on the principal variation, and elsewhere the node failed the last time.
    #[inline(always)]
    pub(super) fn is_offered_whole(&self, task: Task, hints: Hints) -> bool {
        self.shared.crew.filter(|_| task.is_divisible()).is_some_and(|crew| match task.window.is_null() {
            true => hints.ceiling.is_some_and(|ceiling| is_near_failing(task, ceiling)),
            false => crew.makes_trials(),
        })
    }

    /// Whether to offer the moves from `place` on, which are ranked.
    #[inline(always)]
    pub(super) fn is_worth_splitting(
        &self,
        task: Task,
        children: &[Child],
        place: usize,
        is_offered_whole: bool,
    ) -> bool {
        let Some(crew) = self.shared.crew.filter(|_| task.is_divisible() && place + 1 < children.len()) else {
            return false;
        };
        let is_due = place > 0 || is_offered_whole;
        if !task.window.is_null() {
            return is_due;
        }
        // A proof's ranks are no scores, and it leaves unevaluated the moves that it expects to fail.
        let (rank, eager_depth) = match task.is_solving() {
            true => (children[place].estimate.map(Estimate::score), parameters::eager_empties()),
            false => ((!is_due).then_some(children[place].rank), parameters::eager_depth()),
        };
        let may_fail = rank.is_none_or(|rank| is_near_failing(task, -rank));
        (may_fail && i32::from(task.draft.depth) >= eager_depth) || ((may_fail || is_due) && crew.has_idle_thread())
    }

    /// Searches the moves from `place` on with the other threads, and gives the best of all the node's moves.
    /// `guesses` is the count from before its first move.
    #[inline(never)]
    pub(super) fn split(
        &mut self,
        task: Task,
        children: &mut [Child],
        place: usize,
        mut standing: Standing,
        (guesses, lazy_estimate): (u64, Option<i32>),
    ) -> Result<Choice, Interrupted> {
        let mut end = place + 1;
        for next in place + 1..children.len() {
            children::bring_best_forward(&mut children[next..]);
            if lazy_estimate.is_some_and(|estimate| {
                !own_frame!(self.cpu, self.evaluate_lazily(task, estimate, &mut children[next..], false))
            }) {
                standing.best.score = standing.window.alpha;
                break;
            }
            // Most moves fail on their static score, which is less work than handing them over.
            let (child, window) = (children[next], Window::above(standing.window.alpha));
            match self.static_failure(task, &child, window) {
                Some(score) => standing.record(child.square, window, score),
                None => (children[end], end) = (child, end + 1),
            }
        }
        if end == place + 1 && task.window.is_null() {
            let (child, window) = (&children[place], standing.window);
            standing.record(child.square, window, self.search_child(task, child, window, place)?);
            return Ok(standing.best);
        }

        let (point, worked) =
            self.share(Purpose::Choosing { first_place: place }, task, standing, &children[place..end]);
        self.note_root_choice(task, point.standing.best);
        worked?;
        self.guesses = if point.standing.is_cut() { guesses } else { self.guesses } + u64::from(point.is_guess);
        Ok(point.standing.best)
    }

    #[inline(always)]
    pub(super) fn is_ranking_shared(&self, plies: u8) -> bool {
        let is_deep = i32::from(plies) >= parameters::eager_ranking_depth();
        self.shared.crew.is_some_and(|crew| is_deep || crew.has_idle_thread())
    }

    /// Has the threads give each child its score as its rank. `task` is that of any one of them.
    #[inline(never)]
    pub(super) fn rank_together(&mut self, task: Task, children: Vec<&mut Child>) -> Result<(), Interrupted> {
        let moves = Vec::from_iter(children.iter().map(|child| **child));
        let (point, worked) =
            self.share(Purpose::Ranking, task, Standing::new(task.window, moves[0].square, false), &moves);
        children.into_iter().zip(point.children()).for_each(|(child, ranked)| *child = ranked);
        worked
    }

    /// Offers `moves`, and works until the point has its result or is interrupted.
    fn share(
        &mut self,
        purpose: Purpose,
        task: Task,
        standing: Standing,
        moves: &[Child],
    ) -> (SplitPoint, Result<(), Interrupted>) {
        let (crew, thread) = (self.shared.crew.expect("only a crew splits"), self.member.thread);
        let link = Link::new(self.member.above.clone(), thread);
        let is_patient = !crew.makes_trials() && i32::from(task.draft.depth) >= parameters::patient_depth();
        let point = SplitPoint::new(link.clone(), purpose, task, standing, moves, if is_patient { 1 } else { 2 });
        self.keep_pace();
        let first = crew.open(thread, point);
        let worked = self.work(crew, first, Some(&link));
        (crew.withdraw(thread), worked)
    }

    /// Takes moves on offer as this thread of the crew, until that is dismissed.
    pub(super) fn help(mut self, crew: &Crew, thread: usize) {
        self.member.thread = thread;
        _ = self.work(crew, None, None);
        self.finish();
    }

    /// Does `job` and then others, until the `awaited` point has its result.
    fn work(&mut self, crew: &Crew, mut job: Option<Job>, awaited: Option<&Link>) -> Result<(), Interrupted> {
        loop {
            while let Some(taken) = job {
                job = self.do_job(crew, &taken);
            }
            if awaited.is_some_and(Link::is_closed) {
                return Ok(());
            }
            self.check_above(crew)?;
            job = match crew.find_job(self.member.thread, awaited) {
                None => crew.idly(|| self.wait_for_job(crew, awaited))?,
                found => found,
            };
        }
    }

    /// Gives none once the `awaited` point has its result.
    fn wait_for_job(&mut self, crew: &Crew, awaited: Option<&Link>) -> Result<Option<Job>, Interrupted> {
        let mut looks = 0;
        while !awaited.is_some_and(Link::is_closed) {
            if looks < LOOKS_BEFORE_SLEEP {
                looks += 1;
                spin();
            } else {
                self.check_limits()?;
                let has_news = || crew.is_dismissed() || awaited.is_some_and(Link::is_void);
                crew.sleep(self.member.thread, awaited.is_some(), has_news);
            }
            self.check_above(crew)?;
            if let Some(job) = crew.find_job(self.member.thread, awaited) {
                return Ok(Some(job));
            }
        }
        Ok(None)
    }

    /// Gives the job that follows, if there is one.
    fn do_job(&mut self, crew: &Crew, job: &Job) -> Option<Job> {
        let (above, guesses) = (self.member.above.replace(job.link.clone()), self.guesses);
        let score = self.check_above(crew).and_then(|()| match job.purpose {
            Purpose::Choosing { first_place } => {
                self.search_child(job.task, &job.child, job.window, first_place + job.index)
            }
            Purpose::Ranking => self.search(Task { discs: job.child.discs, ..job.task }, job.child.estimate),
        });
        self.keep_pace();
        let result = score.ok().map(|score| (score, self.guesses != guesses));
        (self.member.above, self.guesses) = (above, guesses);
        crew.finish(job, result)
    }

    /// Fails if the work in hand is of no more use.
    pub(super) fn check_above(&mut self, crew: &Crew) -> Result<(), Interrupted> {
        self.keep_pace();
        let is_void = crew.is_dismissed() || self.member.above.as_deref().is_some_and(Link::is_void);
        if is_void { Err(Interrupted) } else { Ok(()) }
    }

    /// Tells a simulation how far this thread has come.
    #[inline(always)]
    pub(super) fn keep_pace(&mut self) {
        simulated!(|cores| {
            cores.search(self.solver.nodes - std::mem::replace(&mut self.member.paced_nodes, self.solver.nodes))
        });
    }
}

#[inline(always)]
fn is_near_failing(task: Task, score: i32) -> bool {
    score < task.window.alpha + parameters::split_lead()
}

fn spin() {
    simulated!(|cores| return cores.spin());
    (0..SPINS_A_LOOK).for_each(|_| std::hint::spin_loop());
}
