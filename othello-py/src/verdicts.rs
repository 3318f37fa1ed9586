//! What a review found, as the frozen dataclasses of `othello._verdicts`.

use othello::{
    Color, ErrorCode, Move,
    review::{Findings, MoveReview, Reason, ReasonKind, Review, SideReview},
};
use pyo3::{IntoPyObjectExt, prelude::*, types::PyTuple};

use crate::{
    convert::{FromPython, Native, Object, ToPython, python, tuple},
    errors,
    exit::call,
    results::field,
};

impl ToPython for MoveReview {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let fields = [
            self.ply().into_bound_py_any(py)?,
            self.number().into_bound_py_any(py)?,
            self.color().to_python(py)?,
            self.played().to_python(py)?,
            self.best().to_python(py)?,
            self.loss().into_bound_py_any(py)?,
            self.is_exact().into_bound_py_any(py)?,
            self.played_score().discs().into_bound_py_any(py)?,
            self.best_score().discs().into_bound_py_any(py)?,
            self.black_score().discs().into_bound_py_any(py)?,
            self.position().to_python(py)?,
            tuple(py, self.line().iter().copied())?.into_any(),
            tuple(py, self.played_line().iter().copied())?.into_any(),
            self.is_dealt().into_bound_py_any(py)?,
            self.is_only_move().into_bound_py_any(py)?,
        ];
        call(python!(py, "othello._verdicts", "MoveReview"), PyTuple::new(py, fields)?)
    }
}

impl FromPython for MoveReview {
    fn from_python(object: &Object<'_>) -> PyResult<MoveReview> {
        let score = |name| object.getattr(name)?.extract().map(Findings::score);
        let line = |name| object.getattr(name)?.try_iter()?.map(|mv| Move::from_python(&mv?)).collect::<PyResult<_>>();
        let findings = Findings {
            ply: object.getattr("ply")?.extract()?,
            number: object.getattr("number")?.extract()?,
            position: field(object, "position")?,
            played: field(object, "played")?,
            best: field(object, "best")?,
            played_score: score("played_score")?,
            best_score: score("best_score")?,
            played_line: line("played_line")?,
            best_line: line("line")?,
            is_exact: object.getattr("exact")?.is_truthy()?,
            is_only_move: object.getattr("only_move")?.is_truthy()?,
            is_dealt: object.getattr("dealt")?.is_truthy()?,
        };
        findings.checked().map_err(|why| errors::new(ErrorCode::InvalidArgument, why))
    }
}

impl ToPython for Reason {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let kind = call(python!(py, "othello._names", "ReasonKind"), (self.kind().name(),))?;
        let squares = tuple(py, self.squares().iter().map(Move::Place))?;
        let fields = (kind, Native(self.subject()), squares, self.count(), self.other_count(), self.to_string());
        call(python!(py, "othello._verdicts", "Reason"), fields)
    }
}

impl ToPython for SideReview {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let (count, turning_point) = (self.move_count(), self.turning_point().map(Native));
        let fields = (count, self.total_loss(), self.mean_loss(), self.is_exact(), turning_point, self.accuracy());
        call(python!(py, "othello._verdicts", "SideReview"), fields)
    }
}

/// The fields of `othello.Review` after its record.
impl ToPython for Review {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let [black, white] = Color::ALL.map(|color| Native(self.side(color)));
        let scores = PyTuple::new(py, self.black_scores().map(|score| score.discs()).collect::<Vec<_>>())?;
        (tuple(py, self.moves().iter().copied())?, black, white, scores, self.is_complete()).into_bound_py_any(py)
    }
}

#[pyfunction]
pub fn grade(verdict: Native<MoveReview>) -> &'static str {
    verdict.0.grade().name()
}

#[pyfunction]
pub fn reasons(py: Python<'_>, verdict: Native<MoveReview>) -> PyResult<Object<'_>> {
    tuple(py, verdict.0.reasons()).map(Bound::into_any)
}

#[pyfunction]
pub fn idea(kind: &str) -> Option<&'static str> {
    Some(ReasonKind::ALL.iter().find(|known| known.name() == kind)?.idea()?.name())
}

#[pyfunction]
pub fn is_book(verdict: Native<MoveReview>) -> bool {
    verdict.0.is_book()
}
