//! The conditions that select games.

use core::ops::{Bound, RangeBounds};
use std::{collections::BTreeSet, format, string::String, vec::Vec};

use super::{index::Probe, people::Names, store::Store};
use crate::{board::Color, openings::Opening, rules::Position};

/// How many names or notes are listed before the rest is only counted.
pub(super) const MOST_LISTED: usize = 20;

/// Conditions on a game, all of which must hold. Each kind may be given several times.
///
/// A name matches in any case, order of words and with or without accents. If no name is just those
/// words, it matches all that have them, so a family name is enough. Two players are each other's opponents.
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

    /// Keeps the games that meet the conditions, and returns what the user should know about that.
    pub(super) fn narrow(&self, store: &Store, games: &mut Vec<u32>) -> Vec<String> {
        let (mut players, mut events, mut years) = (Vec::new(), Vec::new(), Vec::new());
        for condition in &self.0 {
            match condition {
                Condition::Position(position) => {
                    let probe = Probe::new(&store.index, *position);
                    games.retain(|&game| probe.find(game).is_some());
                }
                Condition::Player(color, name) => players.push((*color, name, store.players.matches(name))),
                Condition::Event(name) => events.push((name, store.events.matches(name))),
                Condition::Years(ranges) => years.push(ranges),
            }
        }
        let plays = |game: u32, index: usize, side: Color| {
            let (color, _, matches) = &players[index];
            color.is_none_or(|color| color == side) && matches[store.entry(game).players[side as usize] as usize]
        };
        // The players take the two sides in turn, so no name stands for both.
        let are_seated =
            |game, first| (0..players.len()).all(|index| plays(game, index, if index == 0 { first } else { !first }));
        let mut lacking = [("players", 0), ("event", 0), ("year", 0)];
        games.retain(|&game| {
            let entry = store.entry(game);
            let is_met = [
                (
                    !players.is_empty(),
                    entry.players != [0; 2],
                    Color::ALL.into_iter().any(|side| are_seated(game, side)),
                ),
                (!events.is_empty(), entry.event != 0, events.iter().all(|(_, matches)| matches[entry.event as usize])),
                (!years.is_empty(), entry.year.is_some(), years.iter().all(|ranges| has_year(ranges, entry.year))),
            ];
            if is_met.iter().all(|&(_, is_known, is_met)| is_met || !is_known) {
                (0..3).for_each(|index| lacking[index].1 += usize::from(is_met[index].0 && !is_met[index].1));
            }
            is_met.iter().all(|&(.., is_met)| is_met)
        });
        let entries = || games.iter().map(|&game| store.entry(game));
        let merged_players = players.iter().filter_map(|(_, typed, matches)| {
            merged(
                typed,
                "players",
                &store.players,
                entries().flat_map(|entry| entry.players).filter(|&number| matches[number as usize]),
            )
        });
        let merged_events = events
            .iter()
            .filter_map(|(typed, _)| merged(typed, "events", &store.events, entries().map(|entry| entry.event)));
        let left_out = lacking.into_iter().filter(|&(_, count)| count > 0).map(|(what, count)| match count {
            1 => format!("1 game has no {what} and is left out"),
            _ => format!("{count} games have no {what} and are left out"),
        });
        merged_players.chain(merged_events).chain(left_out).collect()
    }
}

fn has_year(ranges: &[(Bound<u16>, Bound<u16>)], year: Option<u16>) -> bool {
    year.is_some_and(|year| ranges.iter().any(|range| range.contains(&year)))
}

/// Says whom a typed name stands for, if that is more than one.
fn merged(typed: &str, what: &str, names: &Names, numbers: impl Iterator<Item = u32>) -> Option<String> {
    let numbers: BTreeSet<u32> = numbers.collect();
    let listed: BTreeSet<&str> = numbers.iter().filter_map(|&number| names.name(number)).collect();
    let shown = Vec::from_iter(listed.iter().take(MOST_LISTED).map(|name| format!("{name:?}"))).join(", ");
    let more = if listed.len() > MOST_LISTED { ", …" } else { "" };
    (listed.len() > 1)
        .then(|| format!("{typed:?} matches {} {what}: {shown}{more}; give a whole name for one", listed.len()))
}
