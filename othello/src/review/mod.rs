//! Finds where a game was won and lost.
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
#[cfg(feature = "std")]
mod many;
mod options;
mod report;

#[cfg(feature = "std")]
pub use many::review_many;
pub use options::ReviewOptions;
pub use report::{MoveReview, Review, SideReview};
