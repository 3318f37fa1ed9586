//! The extension module `othello._core`. It converts between Python and the `othello` crate.
//!
//! Doc comments on classes and their members are the Python docstrings. Plain results, enums and
//! exceptions are defined in `python/othello`, and built from here.

mod analysis;
mod arena;
mod arguments;
mod arrays;
mod batch;
mod batch_parts;
mod batch_records;
mod classes;
mod convert;
mod daily;
mod database;
mod errors;
mod exit;
mod files;
mod game;
mod interrupt;
mod jobs;
mod json;
mod language;
mod matches;
mod mcts;
mod names;
mod openings;
mod opponents;
mod position;
mod puzzles;
mod record;
mod report;
mod results;
mod review;
mod searcher;
mod set_up;
mod streak;
mod thinking;
mod trajectories;
mod tree;
mod verdicts;

use pyo3::pymodule;

/// The compiled part of the `othello` package.
// `Exclusive` and the caches count on the GIL, so a free-threaded Python is to turn it on.
#[pymodule(gil_used = true)]
mod _core {
    #[pymodule_export]
    use crate::{
        analysis::{PyAnalyst, PyLines},
        arena::{PyProgram, pairings, play_games, tally},
        arrays::check_batch_size,
        batch::PyBatch,
        batch_parts::{batch_of_masks, batch_of_planes, label, seeded_actions},
        classes::PyDaily,
        classes::PyGame,
        classes::PyPosition,
        classes::PyRecord,
        database::PyGameIndex,
        files::{PyReader, parse, read, write},
        jobs::run_job,
        json::read_json,
        language::{comment, error_text, name_text, phrase, reason_text},
        matches::PyMatch,
        mcts::PyForest,
        names::{inverse_symmetry, move_name, squares, symmetry_number, to_color, to_move, to_tier, transform_move},
        openings::{PyBookFile, all_openings, build_book, opening_facts, opening_of},
        opponents::{level_number, opponent_facts, suggest_level},
        puzzles::{PyPuzzleFinder, check_puzzle, daily_puzzle, puzzle_of, puzzle_reasons, puzzle_record},
        report::{PySums, games_of},
        review::{PyEffort, annotate, hint, review, win_chance},
        searcher::{PySearcher, solve},
        streak::PyStreak,
        thinking::{PyThinking, choose},
        trajectories::rows_of,
        tree::PyNode,
        verdicts::{grade, idea, is_book, reasons},
    };

    #[pymodule_export]
    const BOARD_ELEMENT: &str = include_str!("../../othello-ffi/js/src/board.js");

    #[pymodule_export]
    const PROVEN_PUZZLE_EMPTIES: u32 = othello::review::Puzzle::PROVEN_FROM;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
