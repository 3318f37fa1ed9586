use std::time::{Duration, Instant};

use othello::{Answer, Move, Opponent, Position, Request, Thinking, Tier};
use pyo3::{exceptions::PyTimeoutError, prelude::*};

use crate::{
    arguments,
    convert::{Native, Object},
    errors::Raise,
    interrupt::{self, POLL},
};

/// Answers on this thread.
pub fn answer(py: Python<'_>, request: Request) -> PyResult<Answer> {
    // These take a few microseconds, far less than getting the GIL back from a busy thread.
    if matches!(request.opponent(), Opponent::Tier(Tier::Beginner | Tier::Casual)) {
        return request.answer().or_raise();
    }
    interrupt::detached(py, None, |watch| request.answer_unless(|| watch.should_stop()))?.or_raise()
}

#[pyfunction]
pub fn choose(
    py: Python<'_>,
    tier: Native<Opponent>,
    position: Native<Position>,
    #[pyo3(from_py_with = arguments::seed)] seed: u64,
) -> PyResult<Native<Move>> {
    Ok(Native(answer(py, Request::with_opponent(position.0, tier.0, seed))?.chosen_move()))
}

/// A `Request` being answered on a thread of its own. Dropping it cancels it.
///
/// It does not hold the match, so `Match.accept` refuses an answer that comes after an undo.
///
/// >>> match = Match.against(Tier.CLUB, WHITE)
/// >>> thinking = Thinking(match.request())
/// >>> events = match.accept(thinking.wait())
/// >>> match.move_count
/// 1
#[pyclass(name = "Thinking", module = "othello", frozen)]
pub struct PyThinking(Thinking);

#[pymethods]
impl PyThinking {
    #[new]
    fn new(request: Native<Request>) -> PyResult<PyThinking> {
        Ok(PyThinking(Thinking::start(request.0)?))
    }

    /// What it is answering.
    #[getter]
    fn request(&self) -> Native<Request> {
        Native(self.0.request())
    }

    /// Whether it is paused.
    #[getter]
    fn paused(&self) -> bool {
        self.0.is_paused()
    }

    /// The seconds spent thinking, without the pauses.
    #[getter]
    fn elapsed(&self) -> f64 {
        self.0.elapsed().as_secs_f64()
    }

    /// The answer, or None while it is thinking or paused. Raises `OthelloError` once cancelled.
    fn poll(&self) -> PyResult<Option<Native<Answer>>> {
        Ok(self.0.poll().transpose().or_raise()?.map(Native))
    }

    /// Waits for the answer. Raises `TimeoutError` after `timeout` seconds, and the thinking goes on.
    #[pyo3(signature = (timeout = None))]
    fn wait(&self, py: Python<'_>, timeout: Option<&Object<'_>>) -> PyResult<Native<Answer>> {
        let timeout = timeout.map_or(Ok(Duration::MAX), |timeout| arguments::seconds(timeout, "timeout"))?;
        let start = Instant::now();
        loop {
            let left = timeout.saturating_sub(start.elapsed());
            match py.detach(|| self.0.wait_timeout(left.min(POLL))) {
                Some(answer) => return answer.map(Native).or_raise(),
                None if left <= POLL => return Err(PyTimeoutError::new_err("the answer is not ready")),
                None => py.check_signals()?,
            }
        }
    }

    /// Holds the thinking, and any answer, until `resume`.
    fn pause(&self) {
        self.0.pause();
    }

    /// Carries on after `pause`.
    fn resume(&self) {
        self.0.resume();
    }

    /// Stops for good.
    fn cancel(&self) {
        self.0.cancel();
    }

    fn __repr__(&self) -> String {
        let state = match self.0.poll() {
            Some(Ok(answer)) => format!("plays {}", answer.chosen_move()),
            Some(Err(error)) => error.to_string(),
            None => (if self.0.is_paused() { "paused" } else { "thinking" }).into(),
        };
        format!("<Thinking of {}: {state}>", self.0.request().opponent())
    }
}
