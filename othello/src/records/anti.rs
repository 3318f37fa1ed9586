//! Recognises anti-Othello, whose moves are all legal in Othello.

use super::typed::key;

/// Whether the text speaks of anti-Othello.
pub(super) fn names_anti(text: &str) -> bool {
    let starts_with =
        |text: &str, word: &str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let mut word_starts = text.match_indices(['a', 'A']).filter(|&(at, _)| !text[..at].ends_with(char::is_alphabetic));
    word_starts.any(|(at, _)| {
        let game = text.get(at + 4..).unwrap_or_default().trim_start_matches([' ', '-', '_']);
        starts_with(&text[at..], "anti") && (starts_with(game, "othello") || starts_with(game, "reversi"))
    })
}

/// Whether a tag makes its game anti-Othello. Comments may speak of anything.
pub(super) fn declares_anti(name: &str, value: &str) -> bool {
    let is_rules = || ["variant", "rule", "type", "mode"].iter().any(|word| key(name).contains(word)) || name == "RU";
    let is_reversed =
        || ["anti", "misere", "misère", "reverse", "losing"].iter().any(|word| key(value).starts_with(word));
    name != "Comment" && (names_anti(value) || is_rules() && is_reversed())
}
