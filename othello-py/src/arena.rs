//! The engine's pairing, statistics and NBoard client, for `othello._arena` and `othello._players`.

use std::{ffi::OsString, path::PathBuf};

use othello::{
    Color, Move, Position,
    arena::{NBoardProgram, Pairing, Tally},
};
use pyo3::{exceptions::PyValueError, prelude::*};

use crate::{
    arguments,
    convert::{Native, Object},
    errors,
    game::PyGame,
    interrupt::{self, Exclusive},
};

const MOST_GAMES: u64 = 1 << 20;

/// For each game, its opening, the first player's colour and the seed.
#[pyfunction]
pub fn pairings(
    games: &Object<'_>,
    #[pyo3(from_py_with = arguments::seed)] seed: u64,
) -> PyResult<Vec<(PyGame, Native<Color>, u64)>> {
    let count = arguments::whole(games, "games", 4..=MOST_GAMES)? as usize;
    if count % 2 == 1 {
        return Err(PyValueError::new_err("games must be even, since each opening is played with both colours"));
    }
    let convert = |game: Pairing| {
        games.py().check_signals()?;
        Ok((PyGame(game.opening().clone()), Native(game.color()), game.seed()))
    };
    Pairing::dealt(seed).flatten().take(count).map(convert).collect()
}

/// The score, the difference in Elo points and its error, from the margins of games in pairs.
#[pyfunction]
pub fn tally(margins: Vec<i32>) -> (f64, f64, f64) {
    let mut tally = Tally::default();
    margins.as_chunks().0.iter().for_each(|&pair| tally.add(pair));
    (tally.score(), tally.elo_difference(), tally.elo_error())
}

/// A running NBoard program.
#[pyclass(name = "Program", module = "othello._core", frozen)]
pub struct PyProgram(Exclusive<Option<NBoardProgram>>);

#[pymethods]
impl PyProgram {
    #[new]
    fn new(path: PathBuf, arguments: Vec<OsString>, depth: &Object<'_>) -> PyResult<PyProgram> {
        let (py, depth) = (depth.py(), arguments::whole(depth, "depth", 1..=60)? as u32);
        let start =
            |watch: &interrupt::Watch<'_>| NBoardProgram::start(&path, arguments, depth, || watch.should_stop());
        let program = interrupt::detached(py, None, start)?.map_err(|error| errors::of_file(error, &path))?;
        Ok(PyProgram(Exclusive::new(Some(program))))
    }

    fn choose(&self, py: Python<'_>, position: Native<Position>) -> PyResult<Native<Move>> {
        self.0.with(py, |program| {
            let program = program.as_mut().ok_or_else(|| PyValueError::new_err("the program has been closed"))?;
            let chosen = interrupt::detached(py, None, |watch| {
                program.set_position(position.0, || watch.should_stop())?;
                program.go(|| watch.should_stop())
            })?;
            Ok(Native(chosen?))
        })
    }

    fn close(&self, py: Python<'_>) -> PyResult<()> {
        self.0.with(py, |program| {
            *program = None;
            Ok(())
        })
    }
}
