//! Hints with their reasons, and the review of the game in hand.

use anyhow::{Context, Result, ensure};
use othello::{
    Match, Searcher,
    review::{self, Review, ReviewOptions},
};

use crate::review::table;

/// A hint is proven from this many empty squares. More could cost a player seconds on the clock.
const HINT_EXACT_FROM: u32 = 18;

pub fn hint(game: &Match) -> Result<String> {
    let options = ReviewOptions::new().exact_from(HINT_EXACT_FROM);
    let mut searcher = Searcher::with_options(options.searcher_options())?;
    let hint = game.outcome().is_none().then(|| review::hint(&mut searcher, game.position(), options));
    let hint = hint.flatten().context("the game is over")?;
    Ok(hint.reasons().iter().fold(format!("Hint: {}", hint.best()), |text, reason| format!("{text}\n  {reason}.")))
}

pub fn review(game: &Match) -> Result<String> {
    ensure!(!game.game().moves().is_empty(), "there is no move to review yet");
    let (record, options) = (game.record(), ReviewOptions::new());
    let review = Review::of_record(&mut Searcher::with_options(options.searcher_options())?, &record, options);
    Ok(table::text("Review", &record, &review, false))
}
