//! The tokeniser and the writer of each format. A text format's `read` takes a window of text, and
//! returns how much of it the first item fills, which is never nothing, and what that item is.

pub(super) mod csv;
pub(super) mod csv_cells;
pub(super) mod csv_columns;
pub(super) mod csv_sample;
pub(super) mod ggf;
pub(super) mod json;
pub(super) mod pasted;
pub(super) mod pgn;
pub(super) mod pgn_tags;
pub(super) mod properties;
#[cfg(feature = "json")]
pub(super) mod quest;
pub(super) mod sgf;
pub(super) mod wthor;
