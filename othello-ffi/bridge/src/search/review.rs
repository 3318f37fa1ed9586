//! Reviews and hints.

use std::sync::Arc;

use engine::review;
use macros::{export, value};

use super::{Searcher, limits::ReviewOptions};
use crate::{
    control::{Canceller, stop_condition},
    error::Result,
    values::{GameRecord, Position, within},
    verdicts::{MoveReview, Review},
};

/// A review goes from the last move to the first.
#[value]
pub struct ReviewProgress {
    pub r#move: MoveReview,
    /// How many moves are still to come.
    pub remaining: i32,
}

/// Watches a review. It must not throw; the overload that takes a lambda may.
#[cfg_attr(not(target_family = "wasm"), uniffi::export(with_foreign))]
pub trait ReviewListener: Send + Sync {
    /// Gets each verdict, on the thread that reviews.
    fn on_progress(&self, progress: ReviewProgress);
}

#[export]
impl Searcher {
    /// Reviews a record's main line.
    pub fn review(
        &self,
        record: GameRecord,
        options: Option<ReviewOptions>,
        canceller: Option<Arc<Canceller>>,
        listener: Option<Arc<dyn ReviewListener>>,
    ) -> Result<Review> {
        let (record, options) = (record.read()?, options.unwrap_or_default());
        let dealt = options.dealt_moves.map(|count| within("dealtMoves", 0..=64, count)).transpose()?;
        let dealt = dealt.map_or(record.dealt_moves(), |count| count as usize);
        let on_move = |&verdict: &review::MoveReview, remaining: usize| {
            if let Some(listener) = &listener {
                let verdict = review::Review::from_iter([verdict]).with_dealt_moves(dealt).moves()[0];
                listener.on_progress(ReviewProgress { r#move: verdict.into(), remaining: remaining as i32 });
            }
        };
        let (mut searcher, should_stop) = (self.take()?, stop_condition(canceller));
        let review =
            review::Review::with_callbacks(&mut searcher, record.game(), options.read()?, on_move, should_stop);
        Ok(review.with_dealt_moves(dealt).into())
    }
}

/// The best move with its line and reasons, as the verdict that it would get. It is the same in every language.
#[export]
pub fn hint(
    position: Position,
    options: Option<ReviewOptions>,
    canceller: Option<Arc<Canceller>>,
) -> Result<MoveReview> {
    Ok(review::hint_unless(position.read()?, options.unwrap_or_default().read()?, stop_condition(canceller))?.into())
}
