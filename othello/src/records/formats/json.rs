//! Recognises JSON, in any build, and tells whether it can be read.

use crate::records::{ReadErrorKind, typed::is_blank};

pub(super) const OTHER_JSON: &str = "this JSON is not a game of Othello Quest, which has position.moves: \
    save the game as a transcript such as f5d6c3";
const NOT_BUILT: &str = "this build reads no JSON: build it with the json feature, or give a transcript such as f5d6c3";

/// What stands between games.
pub(super) fn is_gap(c: char) -> bool {
    matches!(c, '[' | ']' | ',') || is_blank(c)
}

pub(in crate::records) fn starts_with_object(text: &str) -> bool {
    let key = text.trim_start_matches(is_gap).strip_prefix('{').map(|text| text.trim_start_matches(is_blank));
    let after_key = key.and_then(|key| key.strip_prefix(['"', '\''])?.split_once(['"', '\'']));
    after_key.is_some_and(|(_, rest)| rest.trim_start_matches(is_blank).starts_with(':'))
}

/// Refuses other JSON once, and not object by object.
pub(in crate::records) fn check_readable(text: &str) -> Result<(), ReadErrorKind> {
    match (text.contains("\"position\"") && text.contains("\"moves\""), cfg!(feature = "json")) {
        (true, true) => Ok(()),
        (true, false) => Err(ReadErrorKind::Malformed(NOT_BUILT.into())),
        (false, _) => Err(ReadErrorKind::Malformed(OTHER_JSON.into())),
    }
}

pub(in crate::records) fn next_record(window: &str) -> Option<usize> {
    window.find("\n{").map(|at| at + 1)
}
