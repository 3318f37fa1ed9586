//! Searches and reviews, which need the weights.

mod limits;
mod review;
mod searcher;

#[cfg(target_family = "wasm")]
pub(crate) use review::{ReviewListener, ReviewProgress};
pub(crate) use searcher::Searcher;
#[cfg(target_family = "wasm")]
pub(crate) use searcher::{SearchListener, SearchResult};
