//! The conditions that select games.

use core::ops::{Bound, RangeBounds};
use std::{string::String, vec::Vec};

use super::{index::Probe, store::Store};
use crate::{board::Color, openings::Opening, rules::Position};

/// Conditions on a game, all of which must hold. Each kind may be given several times.
///
/// A name matches in any case, order of words and with or without accents. If no name is just those
/// words, it matches all that have them, so a family name is enough.
///
/// ```
/// use othello::{Color, records::Query};
///
/// let query = Query::new().player_as(Color::White, "Zoë").opening("Tiger".parse()?).years(2020..);
/// # assert_ne!(query, Query::new());
/// # Ok::<(), othello::ParseOpeningError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Query(Vec<Condition>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Condition {
    Position(Position),
    Player(Option<Color>, String),
    Event(String),
    Years(Vec<(Bound<u16>, Bound<u16>)>),
}

impl Query {
    /// No conditions.
    pub const fn new() -> Query {
        Query(Vec::new())
    }

    /// The game reaches this position, by any order of moves and under any symmetry.
    pub fn position(self, position: Position) -> Query {
        self.and(Condition::Position(position))
    }

    /// The game reaches this opening, and may go on into one of its variations.
    pub fn opening(self, opening: Opening) -> Query {
        self.position(opening.position())
    }

    /// This player has either colour.
    pub fn player(self, name: impl Into<String>) -> Query {
        self.and(Condition::Player(None, name.into()))
    }

    /// This player has this colour.
    pub fn player_as(self, color: Color, name: impl Into<String>) -> Query {
        self.and(Condition::Player(Some(color), name.into()))
    }

    /// The game's `Event` tag has this name.
    pub fn event(self, name: impl Into<String>) -> Query {
        self.and(Condition::Event(name.into()))
    }

    /// The game's `Date` tag has a year in this range.
    pub fn years(self, years: impl RangeBounds<u16>) -> Query {
        self.and(Condition::Years(std::vec![(years.start_bound().cloned(), years.end_bound().cloned())]))
    }

    /// The game's `Date` tag has one of these years.
    pub fn years_among(self, years: impl IntoIterator<Item = u16>) -> Query {
        let mut years = Vec::from_iter(years);
        years.sort_unstable();
        let runs = years.chunk_by(|year, next| next - year <= 1);
        self.and(Condition::Years(
            runs.map(|run| (Bound::Included(run[0]), Bound::Included(run[run.len() - 1]))).collect(),
        ))
    }

    fn and(mut self, condition: Condition) -> Query {
        self.0.push(condition);
        self
    }

    pub(super) fn narrow(&self, store: &Store, games: &mut Vec<u32>) {
        for condition in &self.0 {
            match condition {
                Condition::Position(position) => {
                    let probe = Probe::new(&store.index, *position);
                    games.retain(|&game| probe.find(game).is_some());
                }
                Condition::Player(color, name) => {
                    let (matches, sides) = (store.players.matches(name), color.map_or(Color::ALL, |color| [color; 2]));
                    let plays = |game, side: Color| matches[store.entry(game).players[side as usize] as usize];
                    games.retain(|&game| sides.into_iter().any(|side| plays(game, side)));
                }
                Condition::Event(name) => {
                    let matches = store.events.matches(name);
                    games.retain(|&game| matches[store.entry(game).event as usize]);
                }
                Condition::Years(ranges) => {
                    let is_wanted = |year| ranges.iter().any(|range| range.contains(&year));
                    games.retain(|&game| store.entry(game).year.is_some_and(is_wanted));
                }
            }
        }
    }
}
