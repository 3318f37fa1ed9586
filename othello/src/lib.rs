//! An embeddable Othello engine.
#![cfg_attr(not(test), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(all(feature = "std", not(test)))]
extern crate std;

mod board;
mod eval;
#[cfg(feature = "std")]
mod files;
mod play;
#[cfg(feature = "std")]
pub mod protocol;
#[cfg(feature = "alloc")]
pub mod records;
#[cfg(feature = "alloc")]
pub mod review;
mod rules;
#[cfg(feature = "alloc")]
mod search;
#[cfg(test)]
mod testing;
#[cfg(feature = "unstable-training")]
#[doc(hidden)]
pub mod training;

pub use board::{Bitboard, Color, Kernel, KernelError, ParseColorError, ParseSquareError, Square, Squares, Symmetry};
#[cfg(feature = "std")]
pub use files::write_atomically;
#[cfg(feature = "std")]
pub use play::Thinking;
pub use play::{
    Answer, Daily, DailyError, DailyResult, Date, DateError, Event, Events, LoadError, Match, MatchError, MatchOptions,
    ParseTierError, Passes, Player, Request, Status, Streak, StreakChange, Tier, TierError, Verdict,
};
pub use rules::{
    Game, IllegalMove, Move, Moves, Outcome, OverlapError, ParseMoveError, ParsePositionError, Position, Transcript,
    TranscriptError, TranscriptErrorKind,
};
#[cfg(feature = "std")]
pub use search::CancelToken;
#[cfg(feature = "alloc")]
pub use search::{Accuracy, Control, Limits, Score, SearchResult, Searcher, SearcherError, SearcherOptions};
