//! The jobs of builds and proofs on an executor, through `othello._jobs`.

use std::cell::RefCell;

use othello::{Book, Job, JobResult, Listener, Searcher, SearcherOptions, Workers};
use pyo3::{prelude::*, types::PyBytes};

use crate::{
    arguments::Callback,
    errors::Raise,
    exit::call,
    interrupt::{self, Watch},
};

/// An `othello._jobs.Pool`.
pub struct Pool<'a> {
    pub pool: &'a Py<PyAny>,
    pub watch: &'a Watch<'a>,
}

impl Workers for Pool<'_> {
    fn run(&mut self, jobs: &[Job], hear: Listener<'_>) {
        let start = |py: Python<'_>| {
            let jobs = Vec::from_iter(jobs.iter().map(|job| PyBytes::new(py, &job.to_bytes())));
            call(&self.pool.bind(py).getattr("start")?, (jobs,)).map(drop)
        };
        let next = |py: Python<'_>| {
            let found: Option<(usize, Vec<u8>, u64)> = call(&self.pool.bind(py).getattr("next")?, ())?.extract()?;
            let read =
                |(index, book, nodes)| Ok((index, JobResult { book: Book::from_bytes(book).or_raise()?, nodes }));
            found.map(read).transpose()
        };
        let mut left = self.watch.attach(start).map_or(0, |()| jobs.len());
        while let Some(result) = (left > 0).then(|| self.watch.attach(next)).flatten() {
            left -= usize::from(result.is_some());
            if !hear(result) {
                return;
            }
        }
    }
}

thread_local! {
    /// A worker keeps its table from one job to the next, since the jobs of a proof share positions.
    static SEARCHER: RefCell<Option<(SearcherOptions, Searcher)>> = const { RefCell::new(None) };
}

/// Gives the bytes of the findings and the nodes, or None if it was stopped.
#[pyfunction]
pub fn run_job(py: Python<'_>, job: &[u8], should_stop: Option<Callback>) -> PyResult<Option<(Vec<u8>, u64)>> {
    let job = Job::from_bytes(job).or_raise()?;
    let options = job.searcher_options();
    let mut searcher = match SEARCHER.take() {
        Some((kept, searcher)) if kept == options => searcher,
        _ => Searcher::with_options(options).or_raise()?,
    };
    let result = interrupt::detached(py, should_stop.as_ref(), |watch| job.run(&mut searcher, || watch.should_stop()));
    SEARCHER.set(Some((options, searcher)));
    Ok(result?.map(|result| (result.book.as_bytes().into(), result.nodes)))
}
