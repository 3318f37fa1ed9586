//! What the name of a column, a label or a PGN tag stands for.

use super::{
    typed::key,
    vocabulary::{Term, terms},
};
use crate::board::Color;

const RATINGS: [&str; 2] = ["BlackRating", "WhiteRating"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Moves,
    Start,
    /// The side to move, for a board that does not give it.
    Side,
    Player(Color),
    Discs(Color),
    Result,
    /// A result or a margin, which may as well be an evaluation.
    Score,
    Year,
    /// The number of a game, a move or a player.
    Id,
    /// More tags, written as in PGN.
    Tags,
    /// A tag with this usual name.
    Tag(&'static str),
    Unknown,
}

impl Role {
    /// For a heading or a label, as people word it.
    pub(super) fn named(name: &str) -> Role {
        let without_aside = || terms(name.split(['(', '（']).next()?);
        let Some(mut terms) = terms(name).or_else(without_aside) else {
            return match key(name) {
                key if key == "tags" => Role::Tags,
                key if key.ends_with("id") => Role::Id,
                _ => Role::Unknown,
            };
        };
        let is_game = terms.contains(&Term::Game);
        terms.retain(|&term| term != Term::Game);
        terms.sort_by_key(|term| !matches!(term, Term::Color(_)));
        terms.dedup();
        match terms[..] {
            [] if is_game => Role::Moves,
            [] if matches!(name, "#" | "＃") => Role::Id,
            [Term::Color(color), ref rest @ ..] => match rest {
                [] | [Term::Player | Term::Side] => Role::Player(color),
                [.., Term::Discs | Term::Score] => Role::Discs(color),
                [.., Term::Rating] | [Term::Rating, Term::Player] => Role::Tag(RATINGS[color as usize]),
                [.., Term::Id] => Role::Id,
                _ => Role::Unknown,
            },
            [Term::Id, ..] | [.., Term::Id] => Role::Id,
            [Term::Moves] | [Term::Moves, Term::Number(_)] => Role::Moves,
            [Term::Result] | [Term::Result, Term::Player | Term::Side] => Role::Result,
            [Term::Score] | [Term::Discs] | [Term::Discs, Term::Score] => Role::Score,
            [Term::Tag(tag)] | [Term::Tag(tag), Term::Player] | [Term::Player, Term::Tag(tag)] => Role::Tag(tag),
            [Term::Tag("Date"), Term::Moves | Term::Ending(_) | Term::Tag("Event")]
            | [Term::Tag("Event"), Term::Tag("Date")] => Role::Tag("Date"),
            [Term::Board] => Role::Start,
            [Term::Side] => Role::Side,
            [Term::Year] => Role::Year,
            _ => Role::Unknown,
        }
    }

    /// For a PGN tag. Programs write these, so any other name is a tag of its own.
    pub(super) fn of_pgn_tag(name: &str) -> Role {
        const USUAL: [&str; 8] = ["Event", "Site", "Date", "Round", "TimeControl", "Termination", "Komi", "Comment"];
        match key(name).as_str() {
            "black" | "blackplayer" | "playerblack" | "blackname" => Role::Player(Color::Black),
            "white" | "whiteplayer" | "playerwhite" | "whitename" => Role::Player(Color::White),
            "result" => Role::Result,
            "fen" | "startposition" | "startingposition" => Role::Start,
            "blackelo" | "blackrating" => Role::Tag(RATINGS[0]),
            "whiteelo" | "whiterating" => Role::Tag(RATINGS[1]),
            key => USUAL.into_iter().find(|usual| usual.eq_ignore_ascii_case(key)).map_or(Role::Unknown, Role::Tag),
        }
    }

    /// Whether a value with this role and name is read as the tag of that name.
    pub(super) fn is_tag(self, name: &str) -> bool {
        match self {
            Role::Tag(usual) => usual.eq_ignore_ascii_case(name),
            role => matches!(role, Role::Id | Role::Unknown),
        }
    }
}
