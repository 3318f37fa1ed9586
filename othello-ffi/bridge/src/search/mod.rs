//! Searches and reviews, which need the weights.

mod analysis;
mod limits;
mod review;
mod searcher;

#[cfg(target_family = "wasm")]
pub(crate) use analysis::{Update, UpdateListener};
#[cfg(target_family = "wasm")]
pub(crate) use review::{ReviewListener, ReviewProgress};
#[cfg(target_family = "wasm")]
pub(crate) use searcher::SearchListener;
pub(crate) use searcher::{SearchResult, Searcher};
