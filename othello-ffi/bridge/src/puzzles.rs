//! Positions in which one move is right. Only the part with the weights finds those of the midgame.

use engine::review::{self, PuzzleFinder};
use macros::{export, value};

use crate::{
    error::Result,
    values::{Day, GameRecord, Move, Position, Seed, list},
};

/// An ending in which exactly one of several moves is proven to win, or a midgame in which one is clearly best.
#[value]
pub struct Puzzle {
    /// The position to solve, for the side to move.
    pub position: Position,
    /// The best play by both sides, passes included, and in an ending to the end of the game.
    pub solution: Vec<Move>,
    /// The final margin of the solution, in discs for the solver.
    pub margin: i32,
    /// From 1 for the easiest to 5.
    pub difficulty: i32,
    /// Whether it is a proven ending, of up to 20 empty squares. A midgame's solution and margin are estimates.
    #[serde(default = "as_first_released")]
    pub exact: bool,
}

fn as_first_released() -> bool {
    true
}

/// How many empty squares a puzzle may have, from 2 to 50.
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
    /// Whether the solver has played the game out and won, or found a midgame's move.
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

/// A puzzle from the engine's own games. An ending is the same in every release. The default is 8 to 14 empty squares.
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
    let (position, solution) = (puzzle.position.read()?, puzzle.solution.into_iter().map(Move::read).collect());
    let attempt =
        review::Puzzle::restore(position, solution, puzzle.margin, puzzle.difficulty.cast_unsigned())?.check(&moves)?;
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
            exact: puzzle.is_exact(),
            margin: puzzle.margin(),
            difficulty: puzzle.difficulty() as i32,
        }
    }
}
