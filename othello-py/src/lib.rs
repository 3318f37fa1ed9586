//! The extension module `othello._core`. It converts between Python and the `othello` crate.
//!
//! Doc comments on classes and their members are the Python docstrings. Plain results, enums and
//! exceptions are defined in `python/othello`, and built from here.

mod arena;
mod arguments;
mod arrays;
mod batch;
mod batch_parts;
mod convert;
mod daily;
mod database;
mod errors;
mod exit;
mod files;
mod game;
mod interrupt;
mod matches;
mod names;
mod openings;
mod opponents;
mod position;
mod puzzles;
mod record;
mod results;
mod review;
mod searcher;
mod set_up;
mod streak;
mod thinking;
mod tree;
mod verdicts;

use pyo3::pymodule;

/// The compiled part of the `othello` package.
#[pymodule]
mod _core {
    #[pymodule_export]
    use crate::{
        arena::{PyProgram, pairings, tally},
        batch::PyBatch,
        batch_parts::{batch_of_masks, batch_of_planes, check_batch_size, label, seeded_actions},
        daily::PyDaily,
        database::PyGameIndex,
        files::{PyReader, parse, read, write},
        game::PyGame,
        matches::PyMatch,
        names::{inverse_symmetry, move_name, squares, symmetry_number, to_color, to_move, to_tier, transform_move},
        openings::{PyBookFile, all_openings, build_book, opening_facts, opening_of},
        opponents::{level_number, opponent_facts, suggest_level},
        position::PyPosition,
        puzzles::{PyPuzzleFinder, check_puzzle, daily_puzzle, puzzle_of, puzzle_record},
        record::PyRecord,
        review::{PyEffort, annotate, hint, review},
        searcher::{PySearcher, solve},
        streak::PyStreak,
        thinking::{PyThinking, choose},
        verdicts::{comment, grade, is_book, reasons},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
