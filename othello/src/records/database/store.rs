//! The games of a database, packed. A [`Record`] takes over a kilobyte, and most games need a tenth of that.

use std::{borrow::Cow, boxed::Box, collections::HashMap, string::String, vec::Vec};

use super::{index::Index, people::Names};
use crate::{
    board::Color,
    openings::NamedPositions,
    records::{GameResult, ReadError, Record},
    rules::Move,
};

type Tag = (Cow<'static, str>, String);

/// What queries ask of a game.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) players: [u32; 2],
    pub(super) event: u32,
    pub(super) year: Option<u16>,
    /// Its place in `Opening::all`.
    pub(super) opening: Option<u8>,
    /// The stated result, or the board's where that says the same or more.
    pub(super) result: Option<GameResult>,
}

/// The rest of a game.
enum Body {
    /// From the standard start, without annotations.
    Plain {
        moves: Box<[Move]>,
        tags: Box<[u32]>,
        stated: Option<GameResult>,
    },
    Whole(Box<Record>),
}

pub(super) struct Store {
    entries: Vec<Entry>,
    bodies: Vec<Body>,
    tags: Vec<Tag>,
    pub(super) index: Index,
    pub(super) players: Names,
    pub(super) events: Names,
    pub(super) errors: Vec<ReadError>,
    /// Each record's note, with its index.
    pub(super) notes: Vec<(usize, String)>,
    pub(super) with_variations: usize,
}

impl Store {
    pub(super) fn new(items: impl IntoIterator<Item = Result<Record, ReadError>>) -> Store {
        let mut store = Store {
            entries: Vec::new(),
            bodies: Vec::new(),
            tags: Vec::new(),
            index: Index::new(),
            players: Names::new(),
            events: Names::new(),
            errors: Vec::new(),
            notes: Vec::new(),
            with_variations: 0,
        };
        let (named, mut tag_numbers) = (NamedPositions::new(), HashMap::new());
        for item in items {
            match item {
                Ok(record) => store.add(record, &named, &mut tag_numbers),
                Err(error) => store.errors.push(error),
            }
        }
        store.tags.resize(tag_numbers.len(), Tag::default());
        tag_numbers.into_iter().for_each(|(tag, number)| store.tags[number as usize] = tag);
        store
    }

    fn add(&mut self, record: Record, named: &NamedPositions, tag_numbers: &mut HashMap<Tag, u32>) {
        let game = record.game();
        let counted = game.position().outcome().map(GameResult::from);
        let is_told_by_board = |stated: &GameResult| {
            stated.margin(Color::Black).is_none() && counted.is_some_and(|counted| counted.winner() == stated.winner())
        };
        self.index.add(game);
        self.with_variations += usize::from(!record.variations.is_empty());
        self.notes.extend(record.note().map(|note| (self.entries.len(), note)));
        self.entries.push(Entry {
            players: Color::ALL.map(|color| self.players.number(record.player(color))),
            event: self.events.number(record.tag("Event")),
            year: record.year(),
            opening: named.last_among(game.positions()),
            result: record.result().filter(|stated| !is_told_by_board(stated)).or(counted),
        });
        if !record.is_plain() {
            return self.bodies.push(Body::Whole(Box::new(record)));
        }
        let (moves, stated) = (game.moves().into(), record.result());
        let number = |tag| {
            let next = tag_numbers.len() as u32;
            *tag_numbers.entry(tag).or_insert(next)
        };
        self.bodies.push(Body::Plain { moves, tags: record.tags.into_iter().map(number).collect(), stated });
    }

    pub(super) fn len(&self) -> u32 {
        self.entries.len() as u32
    }

    #[inline]
    pub(super) fn entry(&self, game: u32) -> &Entry {
        &self.entries[game as usize]
    }

    pub(super) fn record(&self, game: u32) -> Record {
        let (moves, tags, stated) = match &self.bodies[game as usize] {
            Body::Whole(record) => return Record::clone(record),
            Body::Plain { moves, tags, stated } => (moves, tags, *stated),
        };
        let (mut record, entry) = (Record::default(), self.entry(game));
        moves.iter().try_for_each(|&mv| record.game.play(mv).map(drop)).expect("the moves were those of a game");
        for color in Color::ALL {
            record.set_player(color, self.players.name(entry.players[color as usize]).unwrap_or_default());
        }
        record.set_result(stated);
        record.tags = tags.iter().map(|&tag| self.tags[tag as usize].clone()).collect();
        record
    }
}
