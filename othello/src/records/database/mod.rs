//! Many games in memory, found by position, player, event, year and opening.

mod index;
mod people;
mod query;
mod results;
mod store;

use core::{cmp::Reverse, fmt};
use std::{collections::BTreeMap, format, io, path::Path, string::String, sync::Arc, vec::Vec};

use index::Probe;
#[cfg(feature = "translation")]
pub(crate) use people::spellings;
use query::MOST_LISTED;
pub use query::Query;
pub use results::Results;
use store::Store;

use super::{ReadError, Reader, Record};
use crate::{
    board::Symmetry,
    openings::{Gap, Opening, Repertoire},
    rules::{Move, Position},
};

/// Games in memory, to be explored and searched. A selection from it is a `Database` too, which
/// shares its memory, and so does a clone.
///
/// It is collected from [`Record`]s, or from the items of a [`Reader`], whose errors it keeps.
///
/// ```
/// use othello::{Position, Square, records::{Database, Query, Reader}};
///
/// let games = "black,moves,result\nZoë,f5d6c3,40-24\nBo,e6f4c3,20-44\nBo,f5f6,32-32";
/// let database: Database = Reader::from_bytes(games.as_bytes()).collect();
/// let (mv, results) = database.explore(Position::START.play(Square::F5)?)[0];
/// assert_eq!((mv, results.games(), results.mean_margin()), (Square::D6.into(), 2, Some(-4.0)));
/// assert_eq!(database.games(&Query::new().player("zoe")).len(), 1);
/// # Ok::<(), othello::IllegalMove>(())
/// ```
#[derive(Clone)]
pub struct Database {
    store: Arc<Store>,
    /// The numbers of its games in the store, rising.
    games: Arc<[u32]>,
    notes: Arc<[String]>,
}

impl Database {
    /// Reads files and folders in any format. A bad record is left out, and listed in [`errors`](Self::errors).
    ///
    /// # Errors
    /// As for [`Reader::open_all`].
    pub fn open(paths: impl IntoIterator<Item: AsRef<Path>>) -> io::Result<Database> {
        Ok(Reader::open_all(paths)?.collect())
    }

    /// What could not be read.
    pub fn errors(&self) -> &[ReadError] {
        &self.store.errors
    }

    /// What to tell the user: the first notes of its records, and what it leaves out or merges, such as
    /// games without a year or the players that a name matched.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// How many games it has.
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// Whether it has no game.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// The game with this index, just as it was read.
    pub fn get(&self, index: usize) -> Option<Record> {
        self.games.get(index).map(|&game| self.store.record(game))
    }

    /// Its games, in the order in which they were read.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Record> + DoubleEndedIterator {
        self.games.iter().map(|&game| self.store.record(game))
    }

    /// The games that meet every condition of `query`.
    #[must_use]
    pub fn games(&self, query: &Query) -> Database {
        let mut games = self.games.to_vec();
        let notes = self.notes.iter().cloned().chain(query.narrow(&self.store, &mut games)).collect();
        Database { store: self.store.clone(), games: games.into(), notes }
    }

    /// Each move that was played in a position, most often first, with how those games came out.
    ///
    /// Games count under any symmetry and order of moves, and each move is turned to fit `position`.
    /// Where that is symmetrical, as the start is, moves that are mirror images of each other count as one.
    pub fn explore(&self, position: Position) -> Vec<(Move, Results)> {
        let probe = Probe::new(&self.store.index, position);
        let own_symmetries =
            Vec::from_iter(Symmetry::ALL.into_iter().filter(|&own| position.transform(own) == position));
        // Mirror images share a row, which is named as its first game has it: f5, as players know it.
        let (mut rows, mut row_of) = (Vec::<(Move, Results)>::new(), [[None; 65]; 8]);
        for &game in self.games.iter() {
            let Some((symmetry, Some(played))) = probe.find(game) else { continue };
            let row = *row_of[symmetry as usize][usize::from(played.index())].get_or_insert_with(|| {
                let mv = played.transform(symmetry.inverse());
                let is_image =
                    |(known, _): &(Move, Results)| own_symmetries.iter().any(|&own| mv.transform(own) == *known);
                rows.iter().position(is_image).unwrap_or_else(|| {
                    rows.push((mv, Results::default()));
                    rows.len() - 1
                })
            });
            rows[row].1.add(self.store.entry(game).result);
        }
        most_played_first(rows.into_iter())
    }

    /// The replies in these games to which a repertoire has no answer, the commonest first.
    pub fn gaps(&self, repertoire: &Repertoire) -> Vec<Gap> {
        repertoire
            .gaps(|position| self.explore(position).into_iter().map(|(mv, results)| (mv, results.games())).collect())
    }

    /// How all its games came out.
    pub fn results(&self) -> Results {
        let mut results = Results::default();
        self.games.iter().for_each(|&game| results.add(self.store.entry(game).result));
        results
    }

    /// Its games by their [opening](Opening::of), most often first. Those without a name are left out.
    pub fn openings(&self) -> Vec<(Opening, Results)> {
        let mut rows: Vec<_> = Opening::all().map(|opening| (opening, Results::default())).collect();
        for entry in self.games.iter().map(|&game| self.store.entry(game)) {
            entry.opening.into_iter().for_each(|opening| rows[usize::from(opening)].1.add(entry.result));
        }
        most_played_first(rows.into_iter().filter(|(_, results)| results.games() > 0))
    }

    /// Its players, with how many games each has, most first.
    pub fn players(&self) -> Vec<(&str, usize)> {
        let mut counts = std::vec![0; self.store.players.len()];
        let players = self.games.iter().flat_map(|&game| self.store.entry(game).players);
        players.for_each(|player| counts[player as usize] += 1);
        let named = (0..).zip(counts).filter_map(|(player, count)| Some((self.store.players.name(player)?, count)));
        let by_name: BTreeMap<&str, usize> = named.filter(|&(_, count)| count > 0).collect();
        let mut rows = Vec::from_iter(by_name);
        rows.sort_by_key(|&(_, count)| Reverse(count));
        rows
    }
}

fn most_played_first<T: Ord + Copy>(rows: impl Iterator<Item = (T, Results)>) -> Vec<(T, Results)> {
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|&(item, results)| (Reverse(results.games()), item));
    rows
}

impl FromIterator<Result<Record, ReadError>> for Database {
    fn from_iter<I: IntoIterator<Item = Result<Record, ReadError>>>(items: I) -> Database {
        let store = Store::new(items);
        let first = store.notes.iter().take(MOST_LISTED).map(|(index, note)| format!("game {}: {note}", index + 1));
        let counts = [
            (store.notes.len().saturating_sub(MOST_LISTED), "further notes"),
            (store.with_variations, "games with variations, of which only the main line counts"),
        ];
        let counts = counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, what)| format!("{what}: {count}"));
        Database { games: (0..store.len()).collect(), notes: first.chain(counts).collect(), store: Arc::new(store) }
    }
}

impl FromIterator<Record> for Database {
    fn from_iter<I: IntoIterator<Item = Record>>(records: I) -> Database {
        records.into_iter().map(Ok).collect()
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Database").field("games", &self.len()).finish_non_exhaustive()
    }
}
