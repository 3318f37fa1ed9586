//! The classes that stand in for each other as arguments. Each has its methods in the file of its name.

use std::path::Path;

use othello::{Daily, Game, Position, records::Record};
use pyo3::{IntoPyObjectExt, prelude::*};

use crate::{
    convert::{FromPython, Object, ToPython, text},
    errors::{self, Raise},
};

/// The discs on the board and the side to move. It is immutable: `play` returns a new one.
///
/// `Position()` is the standard start. `Position(text)` reads 64 of `X`, `O` and `-` from a1 to h8,
/// then the side to move, or a transcript. A mask is an int whose bit i is square i.
///
/// >>> position = Position().play("f5")
/// >>> position.turn, position.legal_moves
/// (Color.WHITE, (Move('f4'), Move('d6'), Move('f6')))
/// >>> Position(position.to_text()) == position
/// True
#[pyclass(name = "Position", module = "othello", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyPosition(pub Position);

/// A `Game` stands for its position now, and a `str` is position text or a transcript.
impl FromPython for Position {
    fn from_python(object: &Object<'_>) -> PyResult<Position> {
        if let Ok(position) = object.cast::<PyPosition>() {
            Ok(position.get().0)
        } else if let Ok(game) = object.cast::<PyGame>() {
            Ok(game.try_borrow()?.0.position())
        } else {
            Position::reached_by(text(object, "a Position")?).or_raise()
        }
    }
}

impl ToPython for Position {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        PyPosition(*self).into_bound_py_any(py)
    }
}

/// A start and the moves from it, with unlimited undo and redo.
///
/// `moves` is a transcript or a list of moves, with or without the passes. Two games are equal when
/// their start and their moves up to now are. Like a list, a game can change and so has no hash.
///
/// >>> game = Game("f5d6c3")
/// >>> squares(game.play("d3"))
/// [Move('d4')]
/// >>> game.undo(), game.transcript()
/// (Move('d3'), 'f5d6c3')
#[pyclass(name = "Game", module = "othello", eq)]
#[derive(PartialEq)]
pub struct PyGame(pub Game);

/// A `Record` stands for its game, a `Position` for a game without moves, and a `str` is a transcript.
impl FromPython for Game {
    fn from_python(object: &Object<'_>) -> PyResult<Game> {
        if let Ok(game) = object.cast::<PyGame>() {
            Ok(game.try_borrow()?.0.clone())
        } else if let Ok(record) = object.cast::<PyRecord>() {
            Ok(record.get().0.game().clone())
        } else if let Ok(position) = object.cast::<PyPosition>() {
            Ok(Game::from_position(position.get().0))
        } else {
            let text = text(object, "a Game")?;
            match text.parse() {
                Err(_) if Path::new(text).is_file() => {
                    Err(errors::unreadable(object, "files go through read(...); expected a game"))
                }
                parsed => parsed.or_raise(),
            }
        }
    }
}

/// A game with what a file says about it. It is immutable: `replace` returns a new one.
///
/// `game` may also be the root `Node` of a tree. `result` is text such as `34-30`, `B+4` or `W+`, and
/// defaults to that of a finished game. `comments` maps an index of `game.moves` to its text.
///
/// >>> record = Record("f5d6c3", black="Ada", tags={"Event": "Club night"})
/// >>> Record.from_text(record.to_text("sgf")).tags
/// {'Event': 'Club night'}
#[pyclass(name = "Record", module = "othello", frozen, eq, hash)]
pub struct PyRecord(pub Record);

/// Anything that stands for a game stands for a record without players.
impl FromPython for Record {
    fn from_python(object: &Object<'_>) -> PyResult<Record> {
        match object.cast::<PyRecord>() {
            Ok(record) => Ok(record.get().0.clone()),
            Err(_) => Game::from_python(object).map(Record::new),
        }
    }
}

/// The game of one UTC day: the same tier, colour and replies on every platform and in every release.
///
/// The date is a `datetime.date`, a `datetime` with a time zone, or `YYYY-MM-DD`. It defaults to today.
///
/// >>> daily = Daily("2027-01-01")
/// >>> daily.tier, daily.seed
/// (Tier.CLUB, 20270101)
#[pyclass(name = "Daily", module = "othello", frozen, eq, ord, hash)]
#[derive(PartialEq, PartialOrd, Hash)]
pub struct PyDaily(pub Daily);
