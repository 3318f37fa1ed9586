//! What the name of a PGN tag, a CSV column or a label stands for.

use super::words::key;
use crate::board::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Player(Color),
    Result,
    Start,
    /// A tag, with its usual name if it has one.
    Tag(Option<&'static str>),
}

impl Field {
    pub(super) fn named(name: &str) -> Field {
        const USUAL: [&str; 10] = [
            "Event",
            "Site",
            "Date",
            "Round",
            "BlackRating",
            "WhiteRating",
            "TimeControl",
            "Termination",
            "Komi",
            "Comment",
        ];
        match key(name).as_str() {
            "black" | "blackplayer" | "playerblack" | "blackname" | "blackplayername" => Field::Player(Color::Black),
            "white" | "whiteplayer" | "playerwhite" | "whitename" | "whiteplayername" => Field::Player(Color::White),
            "result" => Field::Result,
            "fen" | "startposition" | "startingposition" => Field::Start,
            "blackelo" => Field::Tag(Some("BlackRating")),
            "whiteelo" => Field::Tag(Some("WhiteRating")),
            key => Field::Tag(USUAL.into_iter().find(|usual| usual.eq_ignore_ascii_case(key))),
        }
    }

    /// Whether a tag of this name is read back as that tag.
    pub(super) fn is_tag(name: &str) -> bool {
        match Field::named(name) {
            Field::Tag(usual) => usual.is_none_or(|usual| usual.eq_ignore_ascii_case(name)),
            _ => false,
        }
    }
}

/// Whether the text speaks of anti-Othello, whose moves are all legal in Othello.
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
