use othello::{Color, Game, Move, Outcome, Position, Symmetry};
use pyo3::{
    prelude::*,
    types::{PyBytes, PyList, PyString},
};

use crate::{
    classes::{PyGame, PyPosition, PyRecord},
    convert::{self, FromPython, Native, Object},
    errors::{self, Raise},
    names::{self, move_list},
};

pub fn game_repr(game: &Game) -> String {
    // A transcript leaves out passes, and nothing after this one would imply it.
    let pass = if game.moves().last() == Some(&Move::Pass) { " pass" } else { "" };
    match game.start() {
        Position::START => format!("Game('{}{pass}')", game.transcript()),
        start => format!("Game('{}{pass}', start=Position('{start}'))", game.transcript()),
    }
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (moves = None, start = None))]
    fn new(moves: Option<&Object<'_>>, start: Option<Native<Position>>) -> PyResult<PyGame> {
        let start = start.map(|start| start.0);
        let mut game = Game::from_position(start.unwrap_or_default());
        let Some(moves) = moves else { return Ok(PyGame(game)) };
        if moves.is_instance_of::<PyString>() {
            let text: &str = moves.extract()?;
            return start
                .map_or_else(|| text.parse(), |start| Game::from_transcript(start, text))
                .map(PyGame)
                .or_raise();
        }
        if moves.is_instance_of::<PyRecord>() {
            return Err(convert::wrong_type(moves, "moves (a record's game is record.game)"));
        }
        if moves.is_instance_of::<PyBytes>() || moves.is_instance_of::<PyPosition>() {
            return Err(convert::wrong_type(moves, "a transcript or a list of moves"));
        }
        for mv in crate::exit::iterate(moves)? {
            game.play_after_any_pass(Move::from_python(&mv?)?).or_raise()?;
        }
        Ok(PyGame(game))
    }

    /// The position before the first move.
    #[getter]
    fn start(&self) -> PyPosition {
        PyPosition(self.0.start())
    }

    /// The position now.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(self.0.position())
    }

    /// The side to move.
    #[getter]
    fn turn(&self) -> Native<Color> {
        Native(self.0.position().turn())
    }

    /// The legal moves of the position now.
    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        names::legal_moves(py, self.0.position())
    }

    /// The moves from the start to now, passes included, as a new list.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, self.0.moves().iter().copied())
    }

    /// The moves that `redo` would play, in that order.
    #[getter]
    fn undone_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, self.0.undone_moves().iter().copied())
    }

    /// Plays a move, forgets the undone ones, and returns the mask of the discs that it flipped.
    ///
    /// With `auto_pass`, a blocked side passes first. `IllegalMoveError` leaves the game as it was.
    #[pyo3(signature = (r#move, /, *, auto_pass = false))]
    fn play(&mut self, r#move: Native<Move>, auto_pass: bool) -> PyResult<u64> {
        let flips = if auto_pass { self.0.play_after_any_pass(r#move.0) } else { self.0.play(r#move.0) };
        flips.map(u64::from).or_raise()
    }

    /// Takes back the last move, which may be a pass, and returns it. None at the start.
    fn undo(&mut self) -> Option<Native<Move>> {
        self.0.undo().map(Native)
    }

    /// Plays the last undone move again, and returns it. None if there is none.
    fn redo(&mut self) -> Option<Native<Move>> {
        self.0.redo().map(Native)
    }

    /// Whether neither side can move.
    fn is_game_over(&self) -> bool {
        self.0.position().is_game_over()
    }

    /// The result, or None until the game is over.
    fn outcome(&self) -> Option<Native<Outcome>> {
        self.0.position().outcome().map(Native)
    }

    /// Each move so far, after the position that it was played in.
    fn history(&self) -> Vec<(PyPosition, Native<Move>)> {
        self.0.history().map(|(position, mv)| (PyPosition(position), Native(mv))).collect()
    }

    /// The moves so far in lower case, without spaces or passes.
    fn transcript(&self) -> String {
        self.0.transcript().to_string()
    }

    /// The same game on a board turned or mirrored by a `Symmetry`.
    ///
    /// >>> Game("f5d6c3").transform(Symmetry.ROTATE_180)
    /// Game('c4e3f6')
    fn transform(&self, symmetry: Native<Symmetry>) -> PyGame {
        PyGame(self.0.transform(symmetry.0))
    }

    /// A game of its own with the same moves, the undone ones included.
    fn copy(&self) -> PyGame {
        PyGame(self.0.clone())
    }

    /// A set-up start comes before the moves, so that `Game(str(game))` plays them on the same board.
    fn __str__(&self) -> String {
        if self.0.start() == Position::START { self.transcript() } else { self.0.to_string() }
    }

    fn __repr__(&self) -> String {
        game_repr(&self.0)
    }

    fn _repr_svg_<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        convert::draw(slf)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let game = slf.try_borrow()?.0.clone();
        let indices = |moves: &[Move]| moves.iter().map(|mv| mv.index()).collect::<Vec<u8>>();
        convert::reduce(slf, (game.start().to_string(), indices(game.moves()), indices(game.undone_moves())))
    }

    #[staticmethod]
    fn _from_state(start: Native<Position>, moves: &[u8], undone: &[u8]) -> PyResult<PyGame> {
        let mut game = Game::from_position(start.0);
        for &index in moves.iter().chain(undone) {
            game.play(Move::from_index(index).ok_or_else(errors::no_such_move)?).or_raise()?;
        }
        undone.iter().for_each(|_| _ = game.undo());
        Ok(PyGame(game))
    }
}
