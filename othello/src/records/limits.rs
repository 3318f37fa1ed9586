//! The limits that keep a reader's memory bounded.

/// The most text that one record may have. A game with every move annotated has about 2 KiB.
pub const MAX_RECORD_BYTES: usize = 256 << 10;
/// How deep the variations of an SGF or PGN game may nest.
pub const MAX_NESTING: usize = 256;
/// The most tags that one record may have, and the most columns of a CSV file.
pub const MAX_TAGS: usize = 256;
