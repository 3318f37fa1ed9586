//! Positions in which one move is right.

use std::mem::{MaybeUninit, offset_of};

use engine::review::{Puzzle, PuzzleFinder};

use crate::{
    codes::{OTHELLO_NONE, othello_error},
    date::{othello_date, read_date},
    game::{OTHELLO_MAX_PLIES, line_numbers, othello_game},
    moves::{move_number, othello_move},
    pointers::{produce, produce_list, required},
    position::{othello_position, read_position},
};

/// An ending of 2 to 20 empty squares in which exactly one of several moves is proven to win, or a midgame of up to 50
/// in which one is clearly best. It depends on the position alone.
#[repr(C)]
pub struct othello_puzzle {
    /// How many of the struct's first bytes this library filled in.
    pub size: u32,
    /// The final margin of the solution, in discs for the solver.
    pub margin: i32,
    /// The position to solve, for the side to move.
    pub position: othello_position,
    /// From 1 for the easiest to 5.
    pub difficulty: u32,
    /// How many moves of `solution` are in use.
    pub solution_length: u32,
    /// The best play by both sides, passes included, and in an ending to the end of the game.
    pub solution: [othello_move; OTHELLO_MAX_PLIES],
    /// Whether it is a proven ending. A midgame's solution and margin are estimates.
    pub is_exact: bool,
    /// Room for later fields. It is zero.
    pub reserved: [u32; 7],
}

impl From<Puzzle> for othello_puzzle {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            size: offset_of!(Self, reserved) as u32,
            reserved: [0; _],
            position: puzzle.position().into(),
            is_exact: puzzle.is_exact(),
            margin: puzzle.margin(),
            difficulty: puzzle.difficulty(),
            solution_length: puzzle.solution().len() as u32,
            solution: line_numbers(puzzle.solution()),
        }
    }
}

/// What `othello_puzzle_check` makes of some moves.
#[repr(C)]
pub struct othello_attempt {
    /// The index in `othello_game_get_moves` of the move that threw the win away, or `OTHELLO_NONE`.
    pub wrong_move: i32,
    /// The opponent's best answer to the wrong move, or else to the last one. It may be a pass.
    /// `OTHELLO_NONE` if it is the solver's turn or the game is over.
    pub reply: othello_move,
    /// Whether the solver has played the game out and won.
    pub is_solved: bool,
}

/// The puzzle of a position. One without exactly one winning move gets `OTHELLO_ERROR_NOT_A_PUZZLE`,
/// and one with too many or too few empty squares `OTHELLO_ERROR_INVALID_ARGUMENT`.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_puzzle_from_position(
    position: Option<&othello_position>,
    out: Option<&mut MaybeUninit<othello_puzzle>>,
) -> othello_error {
    produce(out, || Ok(Puzzle::new(read_position(position)?)?.into()))
}

/// A puzzle from the engine's own games. It depends only on these three numbers, on every platform.
/// An ending is also the same in every release.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_puzzle_from_seed(
    seed: u64,
    least_empties: u32,
    most_empties: u32,
    out: Option<&mut MaybeUninit<othello_puzzle>>,
) -> othello_error {
    produce(out, || Ok(PuzzleFinder::new(least_empties..=most_empties)?.by_seed(seed).into()))
}

/// The puzzle of a day, the same for everyone.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_puzzle_from_date(
    date: Option<&othello_date>,
    out: Option<&mut MaybeUninit<othello_puzzle>>,
) -> othello_error {
    produce(out, || Ok(Puzzle::daily(read_date(date)?).into()))
}

/// The puzzles among a game's positions, in the order of play. There is at most one for each number
/// of empty squares.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_puzzle_find(
    game: Option<&othello_game>,
    least_empties: u32,
    most_empties: u32,
    puzzles: *mut othello_puzzle,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let list = || {
        let found = PuzzleFinder::new(least_empties..=most_empties)?.in_game(&required(game)?.game);
        Ok(found.into_iter().map(Into::into))
    };
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_list(puzzles, capacity, count, list) }
}

/// Checks a solver's answers. `game` starts at a puzzle's position, and has the moves of both sides.
/// Every move that keeps the win is right, whether or not the solution has it.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_puzzle_check(
    game: Option<&othello_game>,
    out: Option<&mut MaybeUninit<othello_attempt>>,
) -> othello_error {
    produce(out, || {
        let game = &required(game)?.game;
        let attempt = Puzzle::new(game.start())?.check(game.moves())?;
        Ok(othello_attempt {
            wrong_move: attempt.wrong_move().map_or(OTHELLO_NONE, |index| index as i32),
            reply: move_number(attempt.reply()),
            is_solved: attempt.is_solved(),
        })
    })
}
