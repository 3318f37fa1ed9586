//! The engine's review, in the parts that `othello._review` puts together.

use othello::{
    Color, Position, Searcher,
    records::Record,
    review::{MoveReview, Preset, Review, ReviewOptions, hint_unless},
};
use pyo3::{IntoPyObjectExt, exceptions::PyValueError, prelude::*, types::PyTuple};

use crate::{
    arguments::{self, Callback},
    convert::{Native, Object, tuple},
    errors::Raise,
    exit::call,
    interrupt::{self, Watch},
    record::PyRecord,
    searcher::{self, PySearcher},
};

/// How hard a review or a hint looks.
#[pyclass(name = "Effort", module = "othello._core", frozen)]
pub struct PyEffort(ReviewOptions);

#[pymethods]
impl PyEffort {
    #[new]
    fn new(
        preset: Option<Native<Preset>>,
        depth: Option<&Object<'_>>,
        nodes: Option<&Object<'_>>,
        time: Option<&Object<'_>>,
        exact_from: Option<&Object<'_>>,
        from_empties: Option<&Object<'_>>,
    ) -> PyResult<PyEffort> {
        let mut options = match (preset, searcher::limits(depth, nodes, time, None)?) {
            (Some(_), Some(_)) => {
                return Err(PyValueError::new_err("give a preset or depth, nodes and time, not both"));
            }
            (Some(preset), None) => preset.0.into(),
            (None, limits) => limits.into_iter().fold(ReviewOptions::new(), ReviewOptions::limits),
        };
        if let Some(empties) = exact_from {
            options = options.exact_from(arguments::whole(empties, "exact_from", 0..=64)? as u32);
        }
        if let Some(empties) = from_empties {
            options = options.from_empties(arguments::whole(empties, "from_empties", 0..=64)? as u32);
        }
        Ok(PyEffort(options))
    }
}

impl PyEffort {
    /// Does `work` without the GIL, on the caller's searcher or on one that suits the options.
    fn spend<T: Send>(
        &self,
        py: Python<'_>,
        searcher: Option<&PySearcher>,
        should_stop: Option<Callback>,
        work: impl FnOnce(&mut Searcher, &Watch<'_>) -> T + Send,
    ) -> PyResult<T> {
        let run =
            |searcher: &mut Searcher| interrupt::detached(py, should_stop.as_ref(), |watch| work(searcher, watch));
        match searcher {
            Some(searcher) => searcher.searcher.with(py, run),
            None => run(&mut Searcher::with_options(self.0.searcher_options()).or_raise()?),
        }
    }
}

/// The moves, Black's side, White's side, the points of the graph, and whether it is complete.
#[pyfunction]
pub fn review<'py>(
    py: Python<'py>,
    record: Native<Record>,
    effort: &PyEffort,
    dealt: Option<&Object<'_>>,
    searcher: Option<&PySearcher>,
    on_move: Callback,
    should_stop: Option<Callback>,
) -> PyResult<Object<'py>> {
    let dealt = dealt.map(|count| arguments::whole(count, "dealt", 0..=64)).transpose()?;
    let review = effort.spend(py, searcher, should_stop, |searcher, watch| {
        let report = |_: &MoveReview, left: usize| _ = watch.attach(|py| call(on_move.0.bind(py), (left,)).map(drop));
        Review::with_callbacks(searcher, record.0.game(), effort.0, report, || watch.should_stop())
    })?;
    let review = review.with_dealt_moves(dealt.map_or(record.0.dealt_moves(), |count| count as usize));
    let [black, white] = Color::ALL.map(|color| Native(review.side(color)));
    let scores = PyTuple::new(py, review.black_scores().map(|score| score.discs()).collect::<Vec<_>>())?;
    (tuple(py, review.moves().iter().copied())?, black, white, scores, review.is_complete()).into_bound_py_any(py)
}

#[pyfunction]
pub fn hint(
    py: Python<'_>,
    position: Native<Position>,
    effort: &PyEffort,
    searcher: Option<&PySearcher>,
) -> PyResult<Native<MoveReview>> {
    let hint = effort.spend(py, searcher, None, |searcher, watch| {
        hint_unless(searcher, position.0, effort.0, || watch.should_stop())
    })?;
    hint.map(Native).ok_or(othello::IllegalMove::GameOver).or_raise()
}

#[pyfunction]
pub fn annotate(record: Native<Record>, moves: Vec<Native<MoveReview>>) -> PyResult<PyRecord> {
    let annotated = moves.into_iter().map(|mv| mv.0).collect::<Review>().annotated(&record.0);
    annotated.map(PyRecord).ok_or_else(|| PyValueError::new_err("the record is not of the game that was reviewed"))
}
