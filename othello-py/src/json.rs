//! The crate's JSON, for `othello._json`.

use othello::{
    Answer, BookMove, Error, ErrorCode, Events, Game, Match, MatchState, Outcome, Position, Request, SearchResult,
    Streak,
    review::{Attempt, MoveReview, Puzzle, Review},
};
use pyo3::{IntoPyObjectExt, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    classes::PyGame,
    convert::{Object, ToPython, python},
    errors,
    exit::call,
};

fn write(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(|error| errors::new(ErrorCode::Internal, error))
}

fn read<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(|error| errors::new(ErrorCode::Parse, error))
}

/// The value as `json.loads` would give it.
pub fn plain<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Object<'py>> {
    call(python!(py, "json", "loads"), (write(value)?,))
}

/// Checks the JSON of a kind of value. Gives that value, and its JSON with all the keys that follow from the others.
#[pyfunction]
pub fn read_json<'py>(py: Python<'py>, kind: &str, text: &str) -> PyResult<(Object<'py>, String)> {
    macro_rules! kinds {
        ($($kind:ident),+; $($other:ident => $convert:expr,)+) => {
            match kind {
                $(stringify!($kind) => kinds!($kind, |value: &$kind| value.to_python(py)),)+
                $(stringify!($other) => kinds!($other, $convert),)+
                _ => Err(pyo3::exceptions::PyTypeError::new_err(format!("{kind} has no JSON"))),
            }
        };
        ($kind:ident, $convert:expr) => {{
            let value: $kind = read(text)?;
            Ok(($convert(&value)?, write(&value)?))
        }};
    }
    kinds! {
        Answer, Attempt, BookMove, Events, MoveReview, Outcome, Position, Puzzle, Request, Review, SearchResult;
        Error => |error| errors::exception(py, error),
        Game => |game: &Game| PyGame(game.clone()).into_bound_py_any(py),
        Match => |game: &Match| call(&python!(py, "othello", "Match").getattr("from_text")?, (game.to_string(),)),
        MatchState => |state| plain(py, state),
        Streak => |streak: &Streak| call(&python!(py, "othello", "Streak").getattr("from_text")?, (streak.to_string(),)),
    }
}
