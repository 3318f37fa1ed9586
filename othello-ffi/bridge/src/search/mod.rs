//! Searches and reviews, which need the weights.

mod limits;
mod review;
mod searcher;

pub(crate) use review::{ReviewListener, ReviewProgress};
pub(crate) use searcher::{SearchListener, SearchResult, Searcher};
