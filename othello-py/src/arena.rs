//! The engine's pairing, statistics and NBoard client, for `othello._arena` and `othello._players`.

use std::{ffi::OsString, path::PathBuf, time::Duration};

use othello::{
    Color, Game, Move, Position,
    arena::{self, GameError, NBoardProgram, Pairing, Tally},
    batch::Batch,
};
use pyo3::{exceptions::PyValueError, prelude::*};

use crate::{
    arguments,
    arrays::{self, array},
    batch::PyBatch,
    classes::{PyGame, PyRecord},
    convert::{Native, Object},
    errors::{self, ToException},
    exit::call,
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

/// Plays games side by side, and gives the record and the first player's margin of each.
///
/// `choose(player, batch, seeds, games)` gives an action for each game of the batch. `first` is the first game's number.
#[pyfunction]
pub fn play_games(
    pairings: Vec<(Native<Game>, Native<Color>, u64)>,
    names: [String; 2],
    first: usize,
    choose: &Object<'_>,
) -> PyResult<Vec<(PyRecord, i32)>> {
    let py = choose.py();
    let pairing = |(opening, color, seed): (Native<Game>, Native<Color>, u64)| {
        Pairing::both(&opening.0, seed)[color.0 as usize].clone()
    };
    let played = arena::play(&Vec::from_iter(pairings.into_iter().map(pairing)), |player, turns| {
        let batch = PyBatch::from(Batch::from_positions(turns.iter().map(|turn| turn.position).collect(), 0));
        let seeds = array(py, turns.iter().map(|turn| turn.seed).collect(), &[turns.len()])?;
        let games = array(py, turns.iter().map(|turn| (first + turn.game) as i64).collect(), &[turns.len()])?;
        let actions = arrays::actions(&call(choose, (player, batch, seeds, games))?, turns.len())?;
        actions.into_iter().map(|action| Move::from_index(action).ok_or_else(errors::no_such_move)).collect()
    });
    let played = played.map_err(|error| match error {
        GameError::Failed { error, .. } => error,
        other => other.to_exception(),
    })?;
    let names = names.each_ref().map(String::as_str);
    Ok((first + 1..).zip(played).map(|(round, game)| (PyRecord(game.record(names, round)), game.margin())).collect())
}

/// The score, the difference in Elo points, its error, and the wins, draws and losses, from the margins of games in pairs.
#[pyfunction]
pub fn tally(margins: Vec<i32>) -> (f64, f64, f64, [usize; 3]) {
    let tally: Tally = margins.as_chunks().0.iter().copied().collect();
    (tally.score(), tally.elo_difference(), tally.elo_error(), tally.counts())
}

/// A running NBoard program.
#[pyclass(name = "Program", module = "othello._core", frozen)]
pub struct PyProgram(Exclusive<Option<NBoardProgram>>);

#[pymethods]
impl PyProgram {
    #[new]
    fn new(path: PathBuf, arguments: Vec<OsString>, depth: &Object<'_>, timeout: f64) -> PyResult<PyProgram> {
        let timeout = Duration::try_from_secs_f64(timeout).unwrap_or(Duration::MAX);
        let (py, depth) = (depth.py(), arguments::whole(depth, "depth", 1..=60)? as u32);
        let start = |watch: &interrupt::Watch<'_>| {
            NBoardProgram::start(&path, arguments, depth, timeout, || watch.should_stop())
        };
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
