use alloc::{collections::BTreeMap, string::String};
use core::fmt;

use super::{Record, dates, time_control};
use crate::board::Color;

/// A part of a record that a format left out or could not keep exactly.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Omission {
    /// The moves. Only the position after them was written.
    Moves,
    /// The pass that ends an unfinished game.
    FinalPass,
    /// A player's name.
    Players,
    /// The stated result.
    Result,
    /// The tag of this name.
    Tag(String),
    /// A comment on a move, or its evaluation and time.
    Comments,
    /// The side lines of an SGF or PGN game, or some part of one.
    Variations,
    /// A mark on a move, such as PGN's `!` or SGF's clocks and labels.
    Marks,
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Omission::Moves => "the moves",
            Omission::FinalPass => "a final pass",
            Omission::Players => "the players",
            Omission::Result => "the result",
            Omission::Tag(name) => return write!(f, "the tag {}", name.escape_debug()),
            Omission::Comments => "the comments on moves",
            Omission::Variations => "the variations",
            Omission::Marks => "the marks on moves",
        })
    }
}

/// What a format did not keep of the records written, and in how many of them.
///
/// Displays as `the players (12 records), the tag Event (1 record)`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Omissions(BTreeMap<Omission, u64>);

impl Omissions {
    /// Whether everything was kept.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each omission with the number of records that had it.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&Omission, u64)> {
        self.0.iter().map(|(omission, &records)| (omission, records))
    }

    /// Counts what `given` has and `kept` lacks.
    pub(super) fn compare(&mut self, given: &Record, kept: &Record) {
        let same_start = given.game().start() == kept.game().start();
        let lacks_pass = same_start
            && given
                .game()
                .moves()
                .split_last()
                .is_some_and(|(last, rest)| last.is_pass() && rest == kept.game().moves());
        let keeps_player = |color| given.player(color).is_none_or(|name| kept.player(color) == Some(name));
        // A bare winner is kept in a score that shows the same winner.
        let keeps_result = given.result().is_none_or(|given| {
            kept.result().is_some_and(|kept| {
                kept == given || given.margin(Color::Black).is_none() && kept.winner() == given.winner()
            })
        });
        let parts = [
            (Omission::Moves, !lacks_pass && given.game() != kept.game()),
            (Omission::FinalPass, lacks_pass),
            (Omission::Players, !Color::ALL.into_iter().all(keeps_player)),
            (Omission::Result, !keeps_result),
            (Omission::Comments, given.comments != kept.comments),
            (Omission::Variations, given.has_cut_variation || given.variations != kept.variations),
            (Omission::Marks, given.marks != kept.marks),
        ];
        let parts = parts.into_iter().filter_map(|(part, is_lost)| is_lost.then_some(part));
        let tags = given.tags().filter(|&(name, value)| {
            let is_respelled = name.eq_ignore_ascii_case(time_control::TAG) && time_control::is_respelled(given, kept);
            let kept = kept.tag(name).unwrap_or_default();
            kept != value && !is_respelled && !(name.eq_ignore_ascii_case("Date") && dates::are_equal(value, kept))
        });
        for omission in parts.chain(tags.map(|(name, _)| Omission::Tag(name.into()))) {
            *self.0.entry(omission).or_default() += 1;
        }
    }
}

impl fmt::Display for Omissions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().enumerate().try_for_each(|(index, (omission, records))| {
            let (comma, plural) = (if index > 0 { ", " } else { "" }, if records > 1 { "s" } else { "" });
            write!(f, "{comma}{omission} ({records} record{plural})")
        })
    }
}
