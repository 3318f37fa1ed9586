//! Finds where a game was won and lost, says why, and makes puzzles.
//!
//! ```
//! use othello::{Color, Game, Limits, Searcher, review::{Review, ReviewOptions}};
//!
//! let game: Game = "c4c5e6e3e2d6c6b4a4".parse()?;
//! let options = ReviewOptions::new().limits(Limits::new().depth(4));
//! let review = Review::new(&mut Searcher::new(), &game, options);
//! let blunder = review.side(Color::White).turning_point().expect("White was wiped out");
//! println!("{} lost {} discs, and {} was best", blunder.played(), blunder.loss(), blunder.best());
//! # Ok::<(), othello::TranscriptError>(())
//! ```

mod analysis;
mod annotate;
#[cfg(feature = "std")]
mod chance;
mod clear_move;
mod earlier_notes;
mod findings;
mod game_review;
mod grade;
mod line;
#[cfg(feature = "std")]
mod many;
mod move_review;
mod options;
mod puzzle;
mod puzzle_finder;
mod reasons;
#[cfg(all(feature = "database", feature = "translation"))]
mod report;
#[cfg(feature = "translation")]
mod texts;

pub use analysis::{hint, hint_unless};
#[cfg(feature = "std")]
pub use chance::win_chance;
#[doc(hidden)]
pub use findings::Findings;
pub use game_review::{Review, SideReview};
pub use grade::Grade;
#[cfg(feature = "std")]
pub use many::review_many;
pub use move_review::MoveReview;
pub use options::{ParsePresetError, Preset, ReviewOptions};
pub use puzzle::{Attempt, Puzzle, PuzzleError};
pub use puzzle_finder::PuzzleFinder;
pub use reasons::{Idea, Reason, ReasonKind};
#[cfg(all(feature = "database", feature = "translation"))]
pub use report::{Example, Losses, Report, ReportError, Stage, Topic};
