//! The game files of WTHOR: a header of 16 bytes, then 68 bytes a game.

use alloc::{borrow::Cow, format, string::ToString, vec::Vec};

use crate::{
    board::{Color, Square},
    records::{
        GameResult, ReadError, ReadErrorKind, Record, WthorNames,
        builder::Builder,
        bytes::Bytes,
        found::Fault,
        names::{BLANK_HEADER, HEADER, NameList},
    },
    rules::Position,
};

const GAME: usize = 68;
/// Where a game's moves start.
const MOVES: usize = 8;
/// The bytes that show whether a file is WTHOR.
pub(in crate::records) const SAMPLE: usize = HEADER + GAME;
/// The format has no mark for a missing score, so this impossible one is written.
const NO_SCORE: u8 = 255;
/// What Edax writes for a missing score, and after the last move of a short game.
const EDAX_NO_SCORE: u8 = 225;
const EDAX_NO_MOVE: u8 = 92;
/// What a depth of 0 in the header means.
const USUAL_DEPTH: u8 = 22;
/// The depth of a file that solved nothing, as Edax writes it: the last move is forced anyway.
const UNSOLVED: u8 = 1;

/// Version 0.1.0 gave every file this date, and wrote a depth of 0 when it had solved nothing.
const DATE_OF_VERSION_0_1: [u8; 4] = [20, 0, 1, 1];

const PLAYER_NUMBERS: [&str; 2] = ["BlackId", "WhiteId"];
const PERFECT_SCORE: &str = "TheoreticalScore";
const PERFECT_FROM: &str = "TheoreticalEmpties";

pub(in crate::records) fn is_wthor(start: &[u8]) -> bool {
    let has_date = matches!(start, [19..=21, ..=99, ..=12, ..=31, ..]);
    let has_blank_date = matches!(start, [..=21, _, ..=12, ..=31, ..]);
    let opens_legally = matches!(start.get(HEADER + MOVES), Some(34 | 43 | 56 | 65));
    matches!(start.get(12..14), Some([0 | 8 | 10, 0 | 1])) && (has_date || has_blank_date && opens_legally)
}

#[derive(Clone, Copy, Debug)]
pub(in crate::records) struct Header {
    /// The games that it announces, until that has been checked.
    games: Option<u32>,
    year: u16,
    perfect_from: u8,
}

impl Header {
    pub(in crate::records) fn read(bytes: &mut Bytes<'_>) -> Result<Header, ReadErrorKind> {
        let malformed = |why: &str| ReadErrorKind::Malformed(why.into());
        let header: [u8; HEADER] =
            bytes.ahead(HEADER).try_into().map_err(|_| malformed("the WTHOR header is cut short"))?;
        bytes.advance(HEADER);
        let [_, _, _, _, games @ .., names_low, names_high, year_low, year_high, size, kind, perfect_from, _] = header;
        match (size, kind) {
            (0 | 8, 0) if games == [0; 4] && [names_low, names_high] != [0; 2] => {
                Err(malformed("this is WTHOR's list of players or tournaments: read a .wtb file in the same folder"))
            }
            (0 | 8, 0) => {
                let year = u16::from_le_bytes([year_low, year_high]);
                let perfect_from = match perfect_from {
                    0 if header[..4] == DATE_OF_VERSION_0_1 => UNSOLVED,
                    0 => USUAL_DEPTH,
                    depth => depth,
                };
                Ok(Header { games: Some(u32::from_le_bytes(games)), year, perfect_from })
            }
            (0 | 8, _) => Err(ReadErrorKind::Unsupported("a WTHOR file of puzzles".into())),
            _ => Err(ReadErrorKind::Unsupported(format!("a board of size {size}"))),
        }
    }

    pub(in crate::records) fn next(
        &mut self,
        bytes: &mut Bytes<'_>,
        names: &WthorNames,
        records: &mut u64,
        records_before: u64,
    ) -> Option<Result<Record, ReadError>> {
        let offset = bytes.offset();
        let game = bytes.ahead(GAME);
        if game.is_empty() {
            let found = *records - records_before;
            let announced = self.games.take().filter(|&games| u64::from(games) != found)?;
            let why = format!("the header announces {announced} games, but the file has {found}");
            return Some(Err(ReadError { offset: Some(offset), ..ReadErrorKind::Malformed(why).into() }));
        }
        *records += 1;
        let length = game.len();
        let read = match game.try_into() {
            Ok(game) => self.decode(game, names),
            Err(_) => Err(Fault::new(
                0,
                ReadErrorKind::Malformed(format!("the file ends after {length} of the game's {GAME} bytes")),
            )),
        };
        bytes.advance(length);
        Some(read.map_err(|Fault { at, move_number, kind }| ReadError {
            record: Some(*records),
            offset: Some(offset + at as u64),
            move_number,
            ..kind.into()
        }))
    }

    pub(in crate::records) fn decode(&self, game: &[u8; GAME], names: &WthorNames) -> Result<Record, Fault> {
        let mut builder = Builder::new(Position::START);
        let length =
            game[MOVES..].iter().rposition(|&byte| byte != 0 && byte != EDAX_NO_MOVE).map_or(0, |last| last + 1);
        for (at, &byte) in (MOVES..).zip(&game[MOVES..][..length]) {
            let square = Square::at((byte % 10).wrapping_sub(1), (byte / 10).wrapping_sub(1));
            let not_a_square = || ReadErrorKind::Malformed(format!("the byte {byte} is not a square from 11 to 88"));
            builder.at = at;
            builder.play(square.map(Into::into).ok_or_else(not_a_square), None);
        }
        builder.at = 6;
        match (game[6], GameResult::from_discs(game[6].into(), 64u8.wrapping_sub(game[6]).into())) {
            (_, Some(result)) => builder.result(result),
            (NO_SCORE | EDAX_NO_SCORE, _) => {}
            (black, _) => builder.fail(format!("Black's score of {black} is more than 64")),
        }
        let mut record = builder.finish()?;

        let number = |at: usize| u16::from_le_bytes([game[at], game[at + 1]]);
        let mut tags = Vec::with_capacity(4);
        match names.tournaments.name(number(0)) {
            Some("") => {}
            Some(event) => tags.push((Cow::from("Event"), event.into())),
            None => tags.push(("EventId".into(), number(0).to_string())),
        }
        for (color, number) in [(Color::Black, number(2)), (Color::White, number(4))] {
            match names.players.name(number) {
                Some(name) => record.set_player(color, name),
                None => tags.push((PLAYER_NUMBERS[color as usize].into(), number.to_string())),
            }
        }
        if self.year > 0 {
            tags.push(("Date".into(), self.year.to_string()));
        }
        if game[7] <= 64 && self.perfect_from != UNSOLVED {
            tags.push((PERFECT_SCORE.into(), game[7].to_string()));
            tags.push((PERFECT_FROM.into(), self.perfect_from.to_string()));
        }
        record.tags = tags;
        Ok(record)
    }

    /// The header for a file whose first game is `record`.
    pub(in crate::records) fn of(record: &Record) -> Header {
        let year = record.year();
        let perfect_from = tag_number(record, PERFECT_FROM).filter(|&depth| depth > 0).unwrap_or(UNSOLVED);
        Header { games: None, year: year.unwrap_or(0), perfect_from }
    }

    pub(in crate::records) fn write(&self, games: &[u8]) -> Vec<u8> {
        let mut header = BLANK_HEADER;
        header[4..8].copy_from_slice(&((games.len() / GAME) as u32).to_le_bytes());
        header[10..12].copy_from_slice(&self.year.to_le_bytes());
        header[12..15].copy_from_slice(&[8, 0, if self.perfect_from == USUAL_DEPTH { 0 } else { self.perfect_from }]);
        [&header, games].concat()
    }

    /// A game from the standard start.
    pub(in crate::records) fn encode(&self, record: &Record, names: &mut WthorNames) -> [u8; GAME] {
        let number = |list: &mut NameList, name: Option<&str>, tag| match name {
            Some(name) => list.number(name),
            None => list.nameless(tag_number(record, tag)),
        };
        let event = number(&mut names.tournaments, record.tag("Event"), "EventId");
        let [black, white] =
            Color::ALL.map(|color| number(&mut names.players, record.player(color), PLAYER_NUMBERS[color as usize]));

        let stated = record.result().and_then(|result| {
            result.discs(Color::Black).filter(|&black| result.discs(Color::White) == Some(64 - black))
        });
        let from_board = record
            .game()
            .position()
            .outcome()
            .filter(|outcome| record.result().is_none_or(|result| result.winner() == outcome.winner()));
        let score =
            stated.or(from_board.map(|outcome| outcome.score(Color::Black))).map_or(NO_SCORE, |score| score as u8);
        let perfect =
            tag_number(record, PERFECT_SCORE).filter(|_| tag_number(record, PERFECT_FROM) == Some(self.perfect_from));
        let forced = record.game().position().outcome().filter(|_| self.perfect_from == UNSOLVED);
        let perfect = perfect.or(forced.map(|outcome| outcome.score(Color::Black) as u8)).unwrap_or(NO_SCORE);

        let moves = record.game().moves().iter().filter_map(|mv| mv.square());
        let moves = moves.map(|square| 10 * (square.row() + 1) + square.column() + 1);
        let mut bytes =
            [event, black, white].into_iter().flat_map(u16::to_le_bytes).chain([score, perfect]).chain(moves);
        core::array::from_fn(|_| bytes.next().unwrap_or(0))
    }
}

fn tag_number<T: core::str::FromStr>(record: &Record, tag: &str) -> Option<T> {
    record.tag(tag)?.parse().ok()
}
