//! The engine's results as the frozen dataclasses of `othello._results`.

use othello::{
    Answer, Color, DailyResult, DailyStanding, Ending, Event, Events, Move, Opponent, Outcome, Request, SearchResult,
    Status,
};
use pyo3::{prelude::*, types::PyList};

use crate::{
    arguments,
    convert::{FromPython, Native, Object, ToPython, python, tuple, wrong_type},
    exit::call,
};

impl ToPython for Outcome {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let [black, white] = Color::ALL;
        let winner = self.winner().map(Native);
        let fields = (winner, self.discs(black), self.discs(white), self.score(black), self.score(white));
        call(python!(py, "othello._results", "Outcome"), fields)
    }
}

impl ToPython for SearchResult {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let line = tuple(py, self.line().iter().copied())?;
        let (best, accuracy) = (self.best_move().map(Native), Native(self.accuracy()));
        let fields = (best, self.score().discs(), accuracy, line, self.depth(), self.nodes(), self.error());
        call(python!(py, "othello._results", "SearchResult"), fields)
    }
}

impl ToPython for Status {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let name = match self {
            Status::PersonToMove(_) => "person_to_move",
            Status::PersonToPass(_) => "person_to_pass",
            Status::ComputerToMove(_) => "computer_to_move",
            Status::Over(_) => "over",
        };
        call(python!(py, "othello._names", "Status"), (name,))
    }
}

impl ToPython for Ending {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let name = match self {
            Ending::Resigned(_) => "resigned",
            Ending::OutOfTime(_) => "out_of_time",
            _ => "played_out",
        };
        call(python!(py, "othello._names", "Ending"), (name,))
    }
}

impl ToPython for Events {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let events = PyList::empty(py);
        for &event in self {
            events.append(match event {
                Event::Placed { color, square } => {
                    call(python!(py, "othello._results", "Placed"), (Native(color), Native(Move::Place(square))))?
                }
                Event::Flipped { color, square, run, distance } => {
                    let fields = (Native(color), Native(Move::Place(square)), run, distance);
                    call(python!(py, "othello._results", "Flipped"), fields)?
                }
                Event::Passed(color) => call(python!(py, "othello._results", "Passed"), (Native(color),))?,
                Event::Ended(outcome) => call(python!(py, "othello._results", "Ended"), (Native(outcome),))?,
                _ => continue,
            })?;
        }
        Ok(events.into_any())
    }
}

impl ToPython for DailyResult {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let fields = (Native(self.date()), Native(self.color()), Native(self.outcome()), Native(self.verdict()));
        call(python!(py, "othello._results", "DailyResult"), fields)
    }
}

impl ToPython for DailyStanding {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        call(python!(py, "othello._results", "DailyStanding"), (self.stays, self.streak, self.if_won.map(Native)))
    }
}

impl ToPython for Request {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        call(
            python!(py, "othello._results", "Request"),
            (Native(self.position()), Native(self.opponent()), self.seed()),
        )
    }
}

impl ToPython for Answer {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        call(python!(py, "othello._results", "Answer"), (Native(self.request()), Native(self.chosen_move())))
    }
}

pub fn field<T: FromPython>(object: &Object<'_>, name: &str) -> PyResult<T> {
    T::from_python(&object.getattr(name)?)
}

/// Refuses what is not of the class in `othello._results` with this name.
pub fn check_class(object: &Object<'_>, name: &str) -> PyResult<()> {
    let class = object.py().import("othello._results")?.getattr(name)?;
    if object.is_instance(&class)? { Ok(()) } else { Err(wrong_type(object, &format!("othello.{name}"))) }
}

impl FromPython for Request {
    fn from_python(object: &Object<'_>) -> PyResult<Request> {
        check_class(object, "Request")?;
        Ok(Request::with_opponent(
            field(object, "position")?,
            field::<Opponent>(object, "opponent")?,
            arguments::seed(&object.getattr("seed")?)?,
        ))
    }
}

impl FromPython for Answer {
    fn from_python(object: &Object<'_>) -> PyResult<Answer> {
        check_class(object, "Answer")?;
        Ok(Answer::new(field(object, "request")?, field(object, "move")?))
    }
}
