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
mod earlier_notes;
mod grade;
mod line;
#[cfg(feature = "std")]
mod many;
mod move_review;
mod options;
mod puzzle;
mod puzzle_finder;
mod reasons;
mod report;

pub use analysis::{hint, hint_unless};
pub use grade::Grade;
#[cfg(feature = "std")]
pub use many::review_many;
#[doc(hidden)]
pub use move_review::Findings;
pub use move_review::MoveReview;
pub use options::{ParsePresetError, Preset, ReviewOptions};
pub use puzzle::{Attempt, Puzzle, PuzzleError};
pub use puzzle_finder::PuzzleFinder;
pub use reasons::{Reason, ReasonKind};
pub use report::{Review, SideReview};
