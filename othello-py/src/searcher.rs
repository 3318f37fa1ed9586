use std::time::Duration;

use othello::{Control, Kernel, Limits, Position, SearchResult, Searcher, SearcherOptions};
use pyo3::{exceptions::PyValueError, prelude::*};

use crate::{
    arguments::{self, Callback},
    convert::{self, Native, Object, ToPython},
    errors::Raise,
    exit::call,
    interrupt::{self, Exclusive},
};

pub const MEBIBYTE: f64 = (1 << 20) as f64;
pub const DEFAULT_LIMITS: fn() -> Limits = || Limits::new().time(Duration::from_secs(1));

/// Finds best moves and scores. Its hash table of `hash_mb` MiB lasts from one call to the next.
///
/// Every search releases the GIL, and Ctrl-C raises `KeyboardInterrupt` and leaves the searcher
/// usable. Threads that share a searcher take turns. A copy has the same options and an empty table.
///
/// Each search takes two callbacks: `on_progress(result)` after each stage, and `should_stop()`
/// about every 20 ms. Once that is true, the search returns its best result so far.
///
/// >>> ending = Position("OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X")
/// >>> result = Searcher().solve(ending)
/// >>> result.move, result.score, result.exact
/// (Move('a7'), -10.0, True)
#[pyclass(name = "Searcher", module = "othello", frozen)]
pub struct PySearcher {
    pub searcher: Exclusive<Searcher>,
    /// How many threads it searches on.
    #[pyo3(get)]
    threads: usize,
    /// The size of its hash table in MiB, as it was asked for.
    #[pyo3(get)]
    hash_mb: f64,
    /// The instruction set that it runs on: portable, avx2, avx512 or neon.
    #[pyo3(get)]
    kernel: &'static str,
}

/// `None` if no limit is given.
pub fn limits(
    depth: Option<&Object<'_>>,
    nodes: Option<&Object<'_>>,
    time: Option<&Object<'_>>,
    soft_time: Option<&Object<'_>>,
) -> PyResult<Option<Limits>> {
    let mut limits = Limits::new();
    if let Some(depth) = depth {
        limits = limits.depth(arguments::whole(depth, "depth", 0..=u32::MAX.into())? as u32);
    }
    if let Some(nodes) = nodes {
        limits = limits.nodes(arguments::whole(nodes, "nodes", 0..=u64::MAX)?);
    }
    if let Some(time) = time {
        limits = limits.time(arguments::seconds(time, "time")?);
    }
    if let Some(time) = soft_time {
        limits = limits.soft_time(arguments::seconds(time, "soft_time")?);
    }
    Ok(Some(limits).filter(|&limits| limits != Limits::new()))
}

fn hash_mb(object: &Object<'_>) -> PyResult<f64> {
    arguments::amount(object, "hash_mb")
}

fn increment(object: &Object<'_>) -> PyResult<f64> {
    Ok(arguments::seconds(object, "increment")?.as_secs_f64())
}

fn solving(win_draw_loss: bool) -> Limits {
    if win_draw_loss { Limits::new().win_draw_loss() } else { Limits::new() }
}

/// Solves with a searcher of its own, for `solve_many`.
#[pyfunction]
pub fn solve(
    py: Python<'_>,
    position: Native<Position>,
    win_draw_loss: bool,
    should_stop: Option<Callback>,
) -> PyResult<Native<SearchResult>> {
    let (position, limits) = (position.0, solving(win_draw_loss));
    let options = SearcherOptions::new().hash_for(position.empty_mask().count(), limits);
    let mut searcher = Searcher::with_options(options).or_raise()?;
    interrupt::detached(py, should_stop.as_ref(), |watch| {
        Native(searcher.search_with(position, limits, &mut Control::new().stop_when(|| watch.should_stop())))
    })
}

impl PySearcher {
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        (on_progress, should_stop): (Option<Callback>, Option<Callback>),
        search: impl FnOnce(&mut Searcher, &mut Control<'_>) -> T + Send,
    ) -> PyResult<T> {
        self.searcher.with(py, |searcher| {
            interrupt::detached(py, should_stop.as_ref(), |watch| {
                let mut control = Control::new().stop_when(|| watch.should_stop());
                if let Some(report) = &on_progress {
                    control = control.on_progress(|result| {
                        watch.attach(|py| call(report.0.bind(py), (result.to_python(py)?,)).map(drop));
                    });
                }
                search(searcher, &mut control)
            })
        })
    }
}

#[pymethods]
#[allow(clippy::too_many_arguments, reason = "they are keyword arguments in Python")]
impl PySearcher {
    #[new]
    #[pyo3(signature = (threads = 1, hash_mb = 64.0, *, kernel = None))]
    fn new(
        #[pyo3(from_py_with = arguments::threads)] threads: usize,
        #[pyo3(from_py_with = hash_mb)] hash_mb: f64,
        kernel: Option<Native<Kernel>>,
    ) -> PyResult<PySearcher> {
        let options = SearcherOptions::new().threads(threads).hash_bytes((hash_mb * MEBIBYTE) as usize);
        let searcher = Searcher::with_options(kernel.map_or(options, |kernel| options.kernel(kernel.0))).or_raise()?;
        Ok(PySearcher { kernel: searcher.kernel().name(), searcher: Exclusive::new(searcher), threads, hash_mb })
    }

    /// The best move found before the first limit is met: discs ahead, positions or seconds.
    ///
    /// With no limit it takes one second. It ends sooner once it has the exact score. After
    /// `soft_time` seconds it finishes the stage that it is in, which can take several times as long.
    ///
    /// On a game clock, give the mover's `remaining` seconds and the `increment` that each move
    /// adds. The engine then decides what to spend, and never oversteps.
    ///
    /// >>> Searcher().search(Position(), remaining=0.5).move in Position().legal_moves
    /// True
    #[pyo3(signature = (
        position, *, depth = None, nodes = None, time = None, soft_time = None, remaining = None, increment = 0.0,
        on_progress = None, should_stop = None
    ))]
    fn search(
        &self,
        py: Python<'_>,
        position: Native<Position>,
        depth: Option<&Object<'_>>,
        nodes: Option<&Object<'_>>,
        time: Option<&Object<'_>>,
        soft_time: Option<&Object<'_>>,
        remaining: Option<&Object<'_>>,
        #[pyo3(from_py_with = increment)] increment: f64,
        on_progress: Option<Callback>,
        should_stop: Option<Callback>,
    ) -> PyResult<Native<SearchResult>> {
        let (limits, increment) = (limits(depth, nodes, time, soft_time)?, Duration::from_secs_f64(increment));
        let limits = match remaining {
            Some(remaining) => limits.unwrap_or_default().clock(arguments::seconds(remaining, "remaining")?, increment),
            None if increment.is_zero() => limits.unwrap_or_else(DEFAULT_LIMITS),
            None => return Err(PyValueError::new_err("increment needs remaining, the seconds on the mover's clock")),
        };
        self.run(py, (on_progress, should_stop), |searcher, control| searcher.search_with(position.0, limits, control))
            .map(Native)
    }

    /// The exact score, a best move and a line of perfect play.
    ///
    /// The work grows two- to threefold with each empty square, to seconds at about 26. With
    /// `win_draw_loss` it proves only the winner, which takes less.
    #[pyo3(signature = (position, *, win_draw_loss = false, on_progress = None, should_stop = None))]
    fn solve(
        &self,
        py: Python<'_>,
        position: Native<Position>,
        win_draw_loss: bool,
        on_progress: Option<Callback>,
        should_stop: Option<Callback>,
    ) -> PyResult<Native<SearchResult>> {
        let limits = solving(win_draw_loss);
        self.run(py, (on_progress, should_stop), |searcher, control| searcher.search_with(position.0, limits, control))
            .map(Native)
    }

    /// One result for each legal move, best first. The limits are for the whole call, as in `search`.
    ///
    /// With `exact` it solves each move, unless a limit of nodes or time is met first.
    #[pyo3(signature = (
        position, *, depth = None, nodes = None, time = None, soft_time = None, exact = false, on_progress = None,
        should_stop = None
    ))]
    fn analyse(
        &self,
        py: Python<'_>,
        position: Native<Position>,
        depth: Option<&Object<'_>>,
        nodes: Option<&Object<'_>>,
        time: Option<&Object<'_>>,
        soft_time: Option<&Object<'_>>,
        exact: bool,
        on_progress: Option<Callback>,
        should_stop: Option<Callback>,
    ) -> PyResult<Vec<Native<SearchResult>>> {
        if exact && depth.is_some() {
            return Err(PyValueError::new_err("exact=True looks to the end of the game, so it takes no depth"));
        }
        let limits =
            limits(depth, nodes, time, soft_time)?.unwrap_or_else(if exact { Limits::new } else { DEFAULT_LIMITS });
        let callbacks = (on_progress, should_stop);
        let results =
            self.run(py, callbacks, |searcher, control| searcher.analyse_with(position.0, limits, control))?;
        Ok(results.into_iter().map(Native).collect())
    }

    /// The static score: the margin in discs that the evaluation expects for the side to move,
    /// without looking ahead. A blocked side passes first, and a finished game has its true margin.
    ///
    /// >>> Searcher().evaluate(Game("e6f4e3f6g5d6e7f5c5"))
    /// -64.0
    fn evaluate(&self, py: Python<'_>, position: Native<Position>) -> PyResult<f32> {
        self.searcher.with(py, |searcher| Ok(searcher.evaluate(position.0).discs()))
    }

    /// Forgets all earlier searches.
    fn clear(&self, py: Python<'_>) -> PyResult<()> {
        self.run(py, (None, None), |searcher, _| searcher.clear())
    }

    fn __repr__(&self) -> String {
        format!("Searcher(threads={}, hash_mb={}, kernel='{}')", self.threads, self.hash_mb, self.kernel)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        convert::reduce(slf, (slf.get().threads, slf.get().hash_mb))
    }

    /// The kernel is left to the machine that unpickles it.
    #[staticmethod]
    fn _from_state(threads: usize, hash_mb: f64) -> PyResult<PySearcher> {
        PySearcher::new(threads, hash_mb, None)
    }
}
