//! A proof in many small jobs, so that it can be resumed, shared out and timed.

use core::time::Duration;
use std::{collections::HashSet, io, vec::Vec};

use super::{
    analysis::{Analysis, Update, Work},
    findings::{Claim, children},
    job::{Job, JobResult},
    proof_tree::{Plan, Test, back_up, is_split},
    workers::Workers,
};
use crate::{
    board::Discs,
    rules::Position,
    search::{Control, Limits, Score, SearchResult, Searcher, Stopwatch},
};

/// A proof is cut into about this many large jobs, unless they would have fewer or more nodes than these.
const JOBS: f64 = 40.0;
const LEAST_JOB: f64 = 300e3;
const LARGEST_JOB: f64 = 100e6;
/// The first rows, and the estimates in the tree, get these shares of a job's nodes.
const FIRST_LOOK_SHARE: f64 = 0.1;
const ESTIMATE_SHARE: f64 = 0.001;
const UPDATE_EVERY: Duration = Duration::from_millis(100);
/// A forecast waits until this share of the work has been timed.
const FORECAST_FROM: f64 = 0.03;

impl Analysis {
    /// The most empty squares that [`solve`](Self::solve) takes. That many need days.
    pub const MAX_PROOF_EMPTIES: u32 = 40;

    /// Proves the exact score, and gives a best move and a line of perfect play. If `control` stops it,
    /// it gives the best move so far, as an estimate.
    ///
    /// The proof is saved as it goes, in parts of a few seconds, so a later call carries on. `workers` do
    /// those parts, or else the analysis's own searcher. `on_update` gets the rows and the time left.
    ///
    /// # Errors
    /// `InvalidInput` beyond [`MAX_PROOF_EMPTIES`](Self::MAX_PROOF_EMPTIES), and if saving fails.
    pub fn solve(
        &mut self,
        position: Position,
        mut workers: Option<&mut dyn Workers>,
        control: &mut Control<'_>,
        mut on_update: impl FnMut(&Update<'_>),
    ) -> io::Result<SearchResult> {
        if position.is_game_over() {
            return Ok(self.searcher.solve(position));
        }
        if position.empty_mask().count() > Analysis::MAX_PROOF_EMPTIES {
            let why = std::format!("a proof takes at most {} empty squares", Analysis::MAX_PROOF_EMPTIES);
            return Err(io::Error::new(io::ErrorKind::InvalidInput, why));
        }
        let root = position.view().canonical().0;
        let whole = Test { discs: root, threshold: 1 }.size(Claim::guess(Score::default()));
        let job_size = (2.0 * whole / JOBS).clamp(LEAST_JOB, LARGEST_JOB);
        let stopwatch = Stopwatch::start(control);
        let first_look = Limits::new().nodes((job_size * FIRST_LOOK_SHARE) as u64);
        let is_begun = self.work.ledger.claims.contains_key(&root) && !self.known(position).is_empty();
        let rows =
            self.run(position, if is_begun { first_look.depth(1) } else { first_look }, control, &mut on_update)?;
        let estimate = self.work.ledger.exact_score(root).map_or(Claim::guess(rows[0].score()), Claim::exact);
        self.work.ledger.claim(root, estimate);

        let (work, nodes, on_update) = (&mut self.work, rows[0].nodes(), &mut on_update);
        let mut proof = Proof {
            work,
            position,
            root,
            job_size,
            control,
            on_update,
            stopwatch,
            nodes,
            pace: Pace::default(),
            next_update: Duration::ZERO,
            is_stopped: false,
        };
        while let Some((tests, proves)) = proof.plan(&mut self.searcher)? {
            let unfinished =
                proof.run(workers.as_deref_mut().map_or(&mut self.searcher, |workers| workers as _), &tests, proves)?;
            unfinished.into_iter().for_each(|discs| proof.split(&mut self.searcher, discs));
        }
        proof.prove_line(&mut self.searcher);
        proof.work.save(position)?;
        let rows = proof.work.rows(position, proof.nodes);
        let is_proven = proof.work.ledger.exact_score(root) == Some(rows[0].score());
        let update = Update { time_left: is_proven.then_some(Duration::ZERO), rows, ledger: &proof.work.ledger };
        (proof.on_update)(&update);
        Ok(if is_proven { update.rows[0].clone() } else { best_so_far(&update.rows) })
    }
}

/// A move's exact score is only an estimate of the position's, while a rival may still beat it.
fn best_so_far(rows: &[SearchResult]) -> SearchResult {
    let unsure = rows.iter().find(|row| !row.is_exact()).unwrap_or(&rows[0]);
    SearchResult { score: rows[0].score(), line: rows[0].line().into(), ..unsure.clone() }
}

/// How fast the guessed sizes are being worked off.
#[derive(Default)]
struct Pace {
    /// When the first test that proves began, and when the last one ended.
    timed: Option<(Duration, Duration)>,
    done: f64,
    left: f64,
}

impl Pace {
    fn finish(&mut self, size: f64, now: Duration) {
        self.timed = self.timed.map(|(began, _)| (began, now));
        (self.done, self.left) = (self.done + size, (self.left - size).max(0.0));
    }

    fn time_left(&self, now: Duration) -> Option<Duration> {
        let (began, last) = self.timed.filter(|_| self.done > FORECAST_FROM * self.left)?;
        let left = (last - began).mul_f64(self.left / self.done);
        // A job that is overdue has a way to go yet.
        Some(left.saturating_sub(now - last).max(left / 2).max((now - last) / 2))
    }
}

struct Proof<'a, 'c> {
    work: &'a mut Work,
    position: Position,
    root: Discs,
    job_size: f64,
    control: &'a mut Control<'c>,
    on_update: &'a mut dyn FnMut(&Update<'_>),
    stopwatch: Stopwatch,
    nodes: u64,
    pace: Pace,
    next_update: Duration,
    is_stopped: bool,
}

impl Proof<'_, '_> {
    fn now(&mut self) -> Duration {
        self.stopwatch.elapsed(self.nodes, self.control)
    }

    /// Reports and saves if that is due, and says whether to go on.
    fn attend(&mut self) -> io::Result<bool> {
        let now = self.now();
        if now >= self.next_update {
            self.next_update = now + UPDATE_EVERY;
            self.work.ledger.refresh(self.root);
            (self.on_update)(&Update {
                rows: self.work.rows(self.position, self.nodes),
                time_left: self.pace.time_left(now),
                ledger: &self.work.ledger,
            });
            self.work.save_if_due(self.position)?;
        }
        self.is_stopped = self.is_stopped || self.control.should_stop();
        Ok(!self.is_stopped)
    }

    /// The next tests, and whether they prove. First the likely score is found, which is cheap, and then that is
    /// proven. `None` once it is, or the caller has stopped the work.
    fn plan(&mut self, searcher: &mut Searcher) -> io::Result<Option<(Vec<Test>, bool)>> {
        loop {
            let ledger = &mut self.work.ledger;
            let claim = back_up(ledger, self.root, &mut HashSet::new());
            let (guess, proves) = (2 * (claim.estimate.discs() / 2.0).round() as i8, claim.likely.exact().is_some());
            let mut plan = Plan::new(ledger, proves);
            for threshold in [guess - 1, guess + 1] {
                if proves || plan.leaves.is_empty() {
                    plan.add(Test { discs: self.root, threshold });
                }
            }
            let tests = plan.leaves;
            let is_large = |test: &&Test| {
                test.size(ledger.claims[&test.discs]) > self.job_size || Position::from_view(test.discs).must_pass()
            };
            let large: Vec<Discs> = tests.iter().filter(is_large).map(|test| test.discs).collect();
            let is_small = large.is_empty() && !is_split(ledger, self.root);
            if tests.is_empty() || is_small || !self.attend()? {
                return Ok(None);
            }
            if large.is_empty() {
                return Ok(Some((tests, proves)));
            }
            for discs in large {
                if self.attend()? {
                    self.split(searcher, discs);
                }
            }
        }
    }

    /// Gives each child a claim.
    fn split(&mut self, searcher: &mut Searcher, discs: Discs) {
        let position = Position::from_view(discs);
        let limits = Limits::new().nodes((self.job_size * ESTIMATE_SHARE) as u64 * children(discs).count() as u64);
        let results = searcher.analyse(position, limits);
        self.nodes += results[0].nodes();
        for result in results {
            let child = position.play_unchecked(result.line()[0]).view().canonical().0;
            let exact = self.work.ledger.exact_score(child).or(result.is_exact().then_some(-result.score()));
            self.work.ledger.claim(child, exact.map_or(Claim::guess(-result.score()), Claim::exact));
        }
    }

    /// Runs the tests until one does not end as expected, which changes the plan. Returns the positions that were too large.
    fn run(&mut self, workers: &mut dyn Workers, tests: &[Test], proves: bool) -> io::Result<Vec<Discs>> {
        let before: Vec<Claim> = tests.iter().map(|test| self.work.ledger.claims[&test.discs]).collect();
        let jobs: Vec<Job> = tests.iter().map(|test| Job::test(test.discs, test.threshold, proves)).collect();
        if proves {
            let now = self.now();
            self.pace.timed.get_or_insert((now, now));
            self.pace.left = tests.iter().zip(&before).map(|(test, &claim)| test.size(claim)).sum();
            // The line of perfect play costs about one more job.
            self.pace.left += self.job_size / 2.0;
        }
        let (mut unfinished, mut done, mut is_surprised, mut attended) = (Vec::new(), 0, false, Ok(true));
        workers.run(&jobs, &mut |result| {
            if let Some((index, JobResult { book, nodes })) = result {
                let (test, before) = (tests[index], before[index]);
                (self.nodes, done) = (self.nodes + nodes, done + 1);
                self.work.ledger.merge(&book);
                let after = self.work.ledger.claims[&test.discs];
                let is_answered = test.is_answered_by(if proves { after.proven } else { after.likely });
                unfinished.extend((!is_answered).then_some(test.discs));
                is_surprised |= test.is_expected_to_pass(after) != test.is_expected_to_pass(before);
                if proves {
                    let now = self.now();
                    self.pace.finish(test.size(before), now);
                }
            }
            if attended.is_ok() {
                attended = self.attend();
            }
            matches!(attended, Ok(true)) && !is_surprised
        });
        // Workers that give up by themselves end the proof.
        self.is_stopped |= done < jobs.len() && !is_surprised;
        attended.map(|_| unfinished)
    }

    /// Follows perfect play as far as the tree has it, and solves the rest.
    fn prove_line(&mut self, searcher: &mut Searcher) {
        let mut end = self.position;
        while let Some(score) = self.work.ledger.exact_score(end.view().canonical().0)
            && let Some((mv, _)) = self.work.perfect_move(end, score)
        {
            end = end.play_unchecked(mv);
        }
        if self.is_stopped {
            return;
        }
        let result = searcher.search_with(end, Limits::new(), self.control);
        self.nodes += result.nodes();
        if result.is_exact() {
            self.work.ledger.learn_line(end, result.score(), result.line());
        }
    }
}
