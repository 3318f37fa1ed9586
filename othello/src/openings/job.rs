//! A piece of a build or a proof, which any thread, process or machine can do.

use std::{vec, vec::Vec};

use super::{
    book_bytes::{Book, BookError},
    findings::{Bounds, Claim, Finding, children, due_depth, is_candidate},
    ledger::Ledger,
};
use crate::{
    board::Discs,
    parallel::ShouldStop,
    rules::{Move, Position},
    search::{Control, Limits, Score, SearchResult, Searcher, SearcherOptions, Session},
};

/// A test gives up after this many nodes, and is split. That bounds what a killed worker loses.
const MOST_NODES: u64 = 700_000_000;

/// Work for [`Workers`](super::Workers). It can be sent as bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    task: Task,
    /// What is known of the position to work on.
    part: Book,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    /// Gives each move the depth that is due to it.
    Deepen { depth: u8 },
    /// Finds on which side of an odd threshold the margin lies.
    Test { threshold: i8, proves: bool },
}

/// What a [`Job`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JobResult {
    /// The findings.
    pub book: Book,
    /// The positions visited.
    pub nodes: u64,
}

/// The best scored move whose search falls short of a build at `depth`, with the depth that is due to it.
pub(super) fn shallow_move(discs: Discs, findings: &[Option<Finding>], depth: u32) -> Option<(Move, u32)> {
    let best = findings.iter().flatten().map(|found| found.score).max()?;
    let own = Position::from_view(discs).legal_moves().zip(findings).filter_map(|(mv, &found)| Some((mv, found?)));
    let due = |found: Finding| due_depth(depth, discs.empty_count(), is_candidate(found.score, best));
    let shallow = own.filter(|&(_, found)| !found.is_backed_up && u32::from(found.depth) < due(found));
    shallow.max_by_key(|&(_, found)| found.score).map(|(mv, found)| (mv, due(found)))
}

/// The finding for the first move of a result's line.
pub(super) fn finding_of(result: &SearchResult, empties: u32) -> Finding {
    match result.is_exact() {
        true => Finding::exact(result.score(), empties),
        false => Finding::estimate(result.score(), result.depth(), empties),
    }
}

/// One thread and a table that suits a build. It is cleared for each position, so it is kept small.
pub(super) fn options_for_depth(depth: u32) -> SearcherOptions {
    SearcherOptions::new().hash_for(64, Limits::new().depth(depth.saturating_sub(4)))
}

impl Job {
    pub(super) fn deepen(ledger: &Ledger, discs: Discs, depth: u32) -> Job {
        let findings =
            ledger.positions.get(&discs).cloned().unwrap_or_else(|| vec![None; children(discs).count()].into());
        Job {
            task: Task::Deepen { depth: depth.min(64) as u8 },
            part: Book::write([(discs, findings)].into_iter(), [].into_iter()),
        }
    }

    pub(super) fn test(discs: Discs, threshold: i8, proves: bool) -> Job {
        let part = Ledger { claims: [(discs, Claim::guess(Score::default()))].into(), ..Ledger::default() };
        Job { task: Task::Test { threshold, proves }, part: part.book() }
    }

    /// The job as bytes for the same release to read. Equal jobs have equal bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let task = match self.task {
            Task::Deepen { depth } => [0, depth],
            Task::Test { threshold, proves } => [1 + u8::from(proves), threshold.cast_unsigned()],
        };
        [&task, self.part.as_bytes()].concat()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave.
    ///
    /// # Errors
    /// If the bytes are no job.
    pub fn from_bytes(bytes: &[u8]) -> Result<Job, BookError> {
        let (task, part) = match *bytes {
            [0, depth, ref part @ ..] => (Task::Deepen { depth }, part),
            [kind @ (1 | 2), threshold, ref part @ ..]
                if threshold % 2 == 1 && threshold.cast_signed().unsigned_abs() < 64 =>
            {
                (Task::Test { threshold: threshold.cast_signed(), proves: kind == 2 }, part)
            }
            _ => return Err(BookError::Damaged),
        };
        Ok(Job { task, part: Book::from_own_bytes(part.into())? })
    }

    /// The searcher that suits it. One that is kept from job to job saves a proof some work.
    pub fn searcher_options(&self) -> SearcherOptions {
        match self.task {
            Task::Deepen { depth } => options_for_depth(depth.into()),
            Task::Test { .. } => SearcherOptions::new(),
        }
    }

    /// Does the work. `None` if `should_stop` ended it.
    pub fn run(&self, searcher: &mut Searcher, mut should_stop: impl FnMut() -> bool) -> Option<JobResult> {
        let (mut ledger, mut is_stopped) = (Ledger::from(&self.part), false);
        let stop = &mut || {
            is_stopped = is_stopped || should_stop();
            is_stopped
        };
        let nodes = match self.task {
            Task::Deepen { depth } => self.part.entries().try_fold(0, |nodes, (discs, _)| {
                Some(nodes + deepen(&mut ledger, discs, depth.into(), searcher, stop)?)
            })?,
            Task::Test { threshold, proves } => {
                self.part.claims().map(|(discs, _)| test(&mut ledger, discs, (threshold, proves), searcher, stop)).sum()
            }
        };
        (!is_stopped).then(|| JobResult { book: ledger.book(), nodes })
    }
}

/// Returns the nodes. The table is cleared first, so the result does not depend on which searcher finds it.
fn deepen(ledger: &mut Ledger, discs: Discs, depth: u32, searcher: &mut Searcher, stop: ShouldStop<'_>) -> Option<u64> {
    let (position, empties, mut nodes) = (Position::from_view(discs), discs.empty_count(), 0);
    searcher.clear();
    if ledger.moves(position).is_empty() {
        let limits = Limits::new().depth(due_depth(depth, empties, false));
        for result in searcher.analyse_with(position, limits, &mut Control::new().stop_when(&mut *stop)) {
            ledger.learn(position, result.line()[0], finding_of(&result, empties));
            nodes = result.nodes();
        }
    }
    while let Some((mv, due)) = shallow_move(discs, &ledger.positions[&discs], depth) {
        let limits = Limits::new().depth(due - u32::from(!mv.is_pass()));
        let reply =
            searcher.search_with(position.play_unchecked(mv), limits, &mut Control::new().stop_when(&mut *stop));
        if stop() {
            return None;
        }
        nodes += reply.nodes();
        ledger.learn(position, mv, finding_of(&reply.preceded_by(mv), empties));
    }
    Some(nodes)
}

/// Returns the nodes. A test that gives up claims nothing.
fn test(
    ledger: &mut Ledger,
    discs: Discs,
    (threshold, proves): (i8, bool),
    searcher: &mut Searcher,
    stop: ShouldStop<'_>,
) -> u64 {
    let (position, control) = (Position::from_view(discs), &mut Control::new().stop_when(stop));
    let mut session = Session::new(searcher, position, Limits::new().nodes(MOST_NODES), control, false);
    if let Some(score) = (!position.legal_mask().is_empty()).then(|| session.test(threshold.into(), proves)).flatten() {
        let bound = score as i8;
        let likely = if bound > threshold {
            Bounds { lower: bound & !1, upper: 64 }
        } else {
            Bounds { lower: -64, upper: (bound + 1) & !1 }
        };
        ledger.claim(
            discs,
            Claim { estimate: Score::from_discs(score), likely, proven: if proves { likely } else { Bounds::ANY } },
        );
    }
    session.nodes()
}
