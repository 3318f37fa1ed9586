//! Endings in which exactly one move wins.

use engine::review::{self, PuzzleFinder};
use macros::{export, value};

use crate::{
    error::Result,
    values::{Day, GameRecord, Move, Position, Seed, list},
};

/// An ending in which exactly one of several moves wins. It is proven.
#[value]
pub struct Puzzle {
    /// The position to solve, for the side to move.
    pub position: Position,
    /// Perfect play by both sides to the end of the game, passes included.
    pub solution: Vec<Move>,
    /// The discs that the solution wins by.
    pub margin: i32,
    /// From 1 for the easiest to 5.
    pub difficulty: i32,
}

/// How many empty squares a puzzle may have, from 2 to 20.
#[value]
pub struct Empties {
    pub least: i32,
    pub most: i32,
}

/// What a solver's moves come to.
#[value]
pub struct Attempt {
    /// Whether the solver still wins.
    pub right: bool,
    /// Whether the solver has played the game out and won.
    pub solved: bool,
    /// The index, among the moves given, of the one that threw the win away.
    pub wrong_move: Option<i32>,
    /// The opponent's best answer to the wrong move, or else to the last. Null on the solver's turn, and at the end.
    pub reply: Option<Move>,
}

/// The puzzle of a day, the same for everyone.
#[export]
pub fn daily_puzzle(date: Day) -> Result<Puzzle> {
    Ok(review::Puzzle::daily(date.read()?).into())
}

/// The puzzle of a position.
#[export]
pub fn puzzle_from_position(position: Position) -> Result<Puzzle> {
    Ok(review::Puzzle::new(position.read()?)?.into())
}

/// A puzzle from the engine's own games, the same in every release. The default is 8 to 14 empty squares.
#[export]
pub fn puzzle_from_seed(seed: Seed, empties: Option<Empties>) -> Result<Puzzle> {
    Ok(finder(empties)?.by_seed(seed.read()).into())
}

/// The puzzles among a game's positions, in the order of play. The default is 8 to 14 empty squares.
#[export]
pub fn find_puzzles(record: GameRecord, empties: Option<Empties>) -> Result<Vec<Puzzle>> {
    Ok(finder(empties)?.in_game(&record.game()?).into_iter().map(Into::into).collect())
}

/// Checks the moves of both sides so far. Every move that keeps the win is right, whether or not the solution has it.
#[export]
pub fn check_puzzle(puzzle: Puzzle, moves: Vec<Move>) -> Result<Attempt> {
    let moves: Vec<_> = moves.into_iter().map(Move::read).collect();
    let attempt = review::Puzzle::new(puzzle.position.read()?)?.check(&moves)?;
    Ok(Attempt {
        right: attempt.is_right(),
        solved: attempt.is_solved(),
        wrong_move: attempt.wrong_move().map(|index| index as i32),
        reply: attempt.reply().map(Into::into),
    })
}

fn finder(empties: Option<Empties>) -> Result<PuzzleFinder> {
    let range = |Empties { least, most }| least.cast_unsigned()..=most.cast_unsigned();
    Ok(PuzzleFinder::new(empties.map_or(PuzzleFinder::USUAL_EMPTIES, range))?)
}

impl From<review::Puzzle> for Puzzle {
    fn from(puzzle: review::Puzzle) -> Puzzle {
        Puzzle {
            position: puzzle.position().into(),
            solution: list(puzzle.solution()),
            margin: puzzle.margin(),
            difficulty: puzzle.difficulty() as i32,
        }
    }
}
