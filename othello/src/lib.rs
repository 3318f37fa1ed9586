//! An embeddable Othello (Reversi) engine: rules, a fast searcher, five tiers and twenty levels of
//! play, with no data files and no build flags.
//!
//! ```
//! use othello::{Game, Square, Tier};
//!
//! let mut game = Game::new();
//! game.play(Square::F5)?;
//! let reply = Tier::Club.choose(game.position(), 0)?;
//! game.play(reply)?;
//! assert_eq!(game.moves().len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | start from |
//! |---|---|
//! | play by the rules | [`Position`], [`Game`] |
//! | get a computer's move | [`Tier`], [`Level`] |
//! | build an app | [`Match`], [`Daily`], [`Streak`] |
//! | score or solve a position | [`Searcher`] |
//! | score every move, and keep the work | [`Analysis`] |
//! | name an opening, play from a book, or prepare lines | [`Opening`], [`Book`], [`Repertoire`] |
//! | read, explore and review games, or make puzzles | [`records`], [`review`] |
//! | step and label thousands of games at once | [`batch`] |
//! | rate a bot | [`arena`] |
//! | talk to a board program | [`protocol`] |
//!
//! Each call's own error says exactly what can go wrong there, and all convert with `?` into the one [`Error`], whose
//! [code](ErrorCode) and fields every language shares. Long work takes a `should_stop` closure, alone or in a [`Control`].
//!
//! # Features
//!
//! Without any, the crate needs only `core`, and has the rules, matches, the tiers up to Club
//! and the levels up to 8.
//! `alloc` adds the searcher, `weights` the trained evaluation with the stronger opponents, and `std`
//! threads, clocks, files and the run-time choice of a [`Kernel`]. `book` adds the opening book,
//! `database` the explorer, and `encodings` and `json` read more kinds of file. `translation` adds
//! [`Language`], and `languages` Japanese and Chinese. All are on by default.
//! `serde` gives values a plain form for JSON, and `cli` builds the `othello` command.
#![cfg_attr(not(test), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(all(feature = "std", not(test)))]
extern crate std;

#[cfg(feature = "std")]
pub mod arena;
#[cfg(feature = "std")]
pub mod batch;
mod board;
mod date;
mod dice;
mod error;
mod eval;
#[cfg(feature = "std")]
mod files;
#[cfg(feature = "translation")]
mod language;
mod matches;
#[cfg(feature = "translation")]
mod names;
mod openings;
mod opponents;
#[cfg(feature = "std")]
mod parallel;
mod position_input;
#[cfg(feature = "std")]
mod process;
#[cfg(feature = "std")]
pub mod protocol;
#[cfg(feature = "alloc")]
pub mod records;
#[cfg(feature = "alloc")]
pub mod review;
mod rules;
#[cfg(feature = "alloc")]
mod search;
#[cfg(feature = "serde")]
mod serde_forms;
#[cfg(test)]
mod testing;
#[cfg(feature = "unstable-training")]
#[doc(hidden)]
pub mod training;

pub use board::{Bitboard, Color, Kernel, KernelError, ParseColorError, ParseSquareError, Square, Squares, Symmetry};
pub use date::{Date, DateError};
pub use error::{Error, ErrorCode};
#[cfg(feature = "std")]
pub use files::{FileClaim, write_atomically};
#[cfg(feature = "translation")]
pub use language::{Language, LanguageError, Text};
pub use matches::{
    Daily, DailyError, DailyResult, DailyStanding, DealtOpening, Ending, Event, Events, Handicap, LoadError, Match,
    MatchError, MatchOptions, MatchState, Passes, Player, SetUpError, SideState, Status, Streak, StreakChange,
    TimeControl,
};
#[cfg(feature = "std")]
pub use openings::{
    Analysis, BookBuilder, Doubt, Drill, Gap, Job, JobResult, Listener, Repertoire, Response, Update, Workers,
};
#[cfg(feature = "alloc")]
pub use openings::{Book, BookError, BookMove};
pub use openings::{Opening, ParseOpeningError};
#[cfg(feature = "std")]
pub use opponents::Thinking;
pub use opponents::{
    Answer, Level, LevelError, Opponent, ParseOpponentError, ParseTierError, Request, Tier, TierError, Verdict,
};
pub use rules::{
    Game, IllegalMove, Move, Moves, Outcome, OverlapError, ParseMoveError, ParsePositionError, Position, Transcript,
    TranscriptError, TranscriptErrorKind,
};
#[cfg(feature = "std")]
pub use search::CancelToken;
#[cfg(feature = "alloc")]
pub use search::{Accuracy, Control, Limits, Score, SearchResult, Searcher, SearcherError, SearcherOptions};
