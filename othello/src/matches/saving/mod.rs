//! The saved forms of a match and a streak, as format.md describes them.

mod envelope;
#[cfg(feature = "std")]
mod file;
mod match_additions;
mod match_text;
mod streak_text;

/// Why saved text was refused.
///
#[doc = include_str!("format.md")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The text is something else.
    #[error("this is not a saved {expected}")]
    WrongKind {
        /// `match` or `streak`.
        expected: &'static str,
    },
    /// A later release wrote it, in this version of the format.
    #[error("the save is in format version {0}, which needs a newer release of othello")]
    Newer(u32),
    /// The text is empty, or ends before its checksum does.
    #[error("the save is cut short")]
    Truncated,
    /// The text does not fit its checksum.
    #[error("the save is damaged or was edited: its checksum does not match")]
    Altered,
    /// The checksum is right, but the line with this key is missing or cannot be true.
    #[error("the save has no valid `{0}` line")]
    Invalid(&'static str),
}
