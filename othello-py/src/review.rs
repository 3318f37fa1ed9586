//! The engine's review, in the parts that `othello._review` puts together.

use othello::{
    ErrorCode, Language, Position, Searcher,
    records::Record,
    review::{MoveReview, Preset, Review, ReviewOptions, hint_unless},
};
use pyo3::{exceptions::PyValueError, prelude::*};

use crate::{
    arguments::{self, Callback},
    classes::PyRecord,
    convert::{Native, Object, ToPython},
    errors::{self, Raise},
    exit::call,
    interrupt,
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
    let run = |searcher: &mut Searcher| {
        interrupt::detached(py, should_stop.as_ref(), |watch| {
            let report =
                |_: &MoveReview, left: usize| _ = watch.attach(|py| call(on_move.0.bind(py), (left,)).map(drop));
            Review::with_callbacks(searcher, record.0.game(), effort.0, report, || watch.should_stop())
        })
    };
    let review = match searcher {
        Some(searcher) => searcher.searcher.with(py, run)?,
        None => run(&mut Searcher::with_options(effort.0.searcher_options()).or_raise()?)?,
    };
    review.with_dealt_moves(dealt.map_or(record.0.dealt_moves(), |count| count as usize)).to_python(py)
}

pub fn find_hint(py: Python<'_>, position: Position, options: ReviewOptions) -> PyResult<MoveReview> {
    interrupt::detached(py, None, |watch| hint_unless(position, options, || watch.should_stop()))?.or_raise()
}

#[pyfunction]
pub fn hint(py: Python<'_>, position: Native<Position>, effort: &PyEffort) -> PyResult<Native<MoveReview>> {
    find_hint(py, position.0, effort.0).map(Native)
}

#[pyfunction]
pub fn annotate(
    record: Native<Record>,
    moves: Vec<Native<MoveReview>>,
    language: Native<Language>,
) -> PyResult<PyRecord> {
    let annotated = moves.into_iter().map(|mv| mv.0).collect::<Review>().annotated_in(&record.0, &language.0);
    annotated
        .map(PyRecord)
        .ok_or_else(|| errors::new(ErrorCode::OtherGame, "the record is not of the game that was reviewed"))
}

/// The share of the points, from 0 to 1, that tournament players take with this score and this many squares empty.
/// A draw counts half.
#[pyfunction]
pub fn win_chance(score: f32, empties: &Object<'_>) -> PyResult<f32> {
    if !(-64.0..=64.0).contains(&score) {
        return Err(PyValueError::new_err("a score is from -64 to 64"));
    }
    Ok(othello::review::win_chance(score, arguments::whole(empties, "empties", 0..=64)? as u32))
}
