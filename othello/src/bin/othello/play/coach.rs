//! Hints with their reasons, and the review of the game in hand.

use anyhow::{Result, ensure};
use othello::{
    Match, Searcher,
    review::{self, Review, ReviewOptions},
};

use crate::review::table;

pub fn hint(game: &Match) -> Result<String> {
    ensure!(game.outcome().is_none(), "the game is over");
    let hint = review::hint(game.position(), ReviewOptions::new())?;
    Ok(hint.reasons().iter().fold(format!("Hint: {}", hint.best()), |text, reason| format!("{text}\n  {reason}.")))
}

pub fn review(game: &Match) -> Result<String> {
    ensure!(!game.game().moves().is_empty(), "there is no move to review yet");
    let (record, options) = (game.record(), ReviewOptions::new());
    let review = Review::of_record(&mut Searcher::with_options(options.searcher_options())?, &record, options);
    Ok(table::text("Review", &record, &review, false, &othello::Language::default()))
}
