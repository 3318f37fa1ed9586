//! The engine's review, in the parts that `othello._review` puts together.

use othello::{
    Color, Game, Searcher,
    review::{MoveReview, Review, ReviewOptions, SideReview},
};
use pyo3::{IntoPyObjectExt, prelude::*, types::PyTuple};

use crate::{
    arguments::{self, Callback},
    convert::{Native, Object, ToPython, python, tuple},
    errors::Raise,
    exit::call,
    interrupt,
    searcher::{self, PySearcher},
};

impl ToPython for MoveReview {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        call(
            python!(py, "othello._verdicts", "MoveReview"),
            (
                self.ply(),
                self.number(),
                Native(self.color()),
                Native(self.played()),
                Native(self.best()),
                self.loss(),
                self.is_exact(),
                self.played_score().discs(),
                self.best_score().discs(),
                self.black_score().discs(),
                Native(self.position()),
            ),
        )
    }
}

impl ToPython for SideReview {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let turning_point = self.turning_point().map(Native);
        let fields = (self.move_count(), self.total_loss(), self.mean_loss(), self.is_exact(), turning_point);
        call(python!(py, "othello._verdicts", "SideReview"), fields)
    }
}

/// The moves, Black's side, White's side, the points of the graph, and whether it is complete.
#[pyfunction]
#[pyo3(signature = (game, searcher, *, depth, nodes, time, exact_from, from_empties, on_move, should_stop))]
#[allow(clippy::too_many_arguments, reason = "they are keyword arguments in Python")]
pub fn review<'py>(
    py: Python<'py>,
    game: Native<Game>,
    searcher: Option<&PySearcher>,
    depth: Option<&Object<'_>>,
    nodes: Option<&Object<'_>>,
    time: Option<&Object<'_>>,
    exact_from: Option<&Object<'_>>,
    from_empties: Option<&Object<'_>>,
    on_move: Option<Callback>,
    should_stop: Option<Callback>,
) -> PyResult<Object<'py>> {
    let mut options = ReviewOptions::new();
    if let Some(limits) = searcher::limits(depth, nodes, time, None)? {
        options = options.limits(limits);
    }
    if let Some(empties) = exact_from {
        options = options.exact_from(arguments::whole(empties, "exact_from", 0..=64)? as u32);
    }
    if let Some(empties) = from_empties {
        options = options.from_empties(arguments::whole(empties, "from_empties", 0..=64)? as u32);
    }
    let run = |searcher: &mut Searcher| {
        interrupt::detached(py, should_stop.as_ref(), |watch| {
            let report = |_: &MoveReview, left: usize| {
                if let Some(on_move) = &on_move {
                    watch.attach(|py| call(on_move.0.bind(py), (left,)).map(drop));
                }
            };
            Review::with_callbacks(searcher, &game.0, options, report, || watch.should_stop())
        })
    };
    let review = match searcher {
        Some(searcher) => searcher.searcher.with(py, run),
        None => run(&mut Searcher::with_options(options.searcher_options()).or_raise()?),
    }?;
    let [black, white] = Color::ALL.map(|color| Native(review.side(color)));
    let scores = PyTuple::new(py, review.black_scores().map(|score| score.discs()).collect::<Vec<_>>())?;
    (tuple(py, review.moves().iter().copied())?, black, white, scores, review.is_complete()).into_bound_py_any(py)
}
