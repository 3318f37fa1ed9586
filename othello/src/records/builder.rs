//! Makes a record of what a format's tokeniser finds: moves, variations, comments, marks and tags.

use alloc::{format, string::String};

use super::{
    GameResult, MAX_NESTING, MAX_TAGS, ReadErrorKind, Record, fen,
    fields::{self, Field},
    lines::{Branch, Lines},
    marks::Mark,
    words::{excerpt, is_numbers, to_plain, trim},
};
use crate::{
    board::Color,
    rules::{Game, Move, Position, TranscriptErrorKind, written_moves},
};

pub(super) const NUMBERS: &str =
    "the moves are written as numbers, which programs count in different ways: write squares such as f5d6c3";
/// What Edax gives as the margin of a game that is not over.
const NO_MARGIN: f64 = 127.0;

/// An error at a byte of the record.
pub(super) struct Fault {
    pub(super) at: usize,
    pub(super) move_number: Option<usize>,
    pub(super) kind: ReadErrorKind,
}

impl Fault {
    pub(super) fn new(at: usize, kind: ReadErrorKind) -> Fault {
        Fault { at, move_number: None, kind }
    }
}

/// No call fails. The first fault is kept for [`finish`](Self::finish), so that a tokeniser always
/// runs to the end of its record.
pub(super) struct Builder {
    lines: Lines,
    /// The byte where the current token starts.
    pub(super) at: usize,
    written: usize,
    has_margin: bool,
    fault: Option<Fault>,
}

impl Builder {
    pub(super) fn new(start: Position) -> Builder {
        let mut lines = Lines::default();
        lines.main.game = Game::from_position(start);
        Builder { lines, at: 0, written: 0, has_margin: false, fault: None }
    }

    /// The main line so far.
    pub(super) const fn record(&self) -> &Record {
        &self.lines.main
    }

    /// How many moves the main line has as it is written, a bad one included.
    pub(super) const fn written(&self) -> usize {
        self.written
    }

    /// How many variations are open.
    pub(super) const fn depth(&self) -> usize {
        self.lines.depth()
    }

    pub(super) const fn is_on_main_line(&self) -> bool {
        self.lines.is_on_main_line()
    }

    pub(super) const fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    pub(super) fn finish(self) -> Result<Record, Fault> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let mut record = self.lines.finish();
        let result = record.result().filter(|result| result.margin(Color::Black).map(f64::abs) != Some(NO_MARGIN));
        record.set_result(if self.has_margin { result.map(|result| result.fitted_to(record.game())) } else { result });
        Ok(record)
    }

    /// Where a fact about the whole game goes. In a variation it is passed over.
    fn header(&mut self) -> Option<&mut Record> {
        (!self.has_failed() && self.is_on_main_line()).then_some(&mut self.lines.main)
    }

    /// Where a move, a comment or a mark goes, and the index of that line's first move.
    #[inline]
    fn line(&mut self) -> Option<(&mut Record, usize)> {
        if self.has_failed() { None } else { self.lines.current() }
    }

    /// Reports broken syntax, which spoils the record wherever it stands.
    pub(super) fn fail(&mut self, why: impl Into<String>) {
        self.fault.get_or_insert(Fault::new(self.at, ReadErrorKind::Malformed(why.into())));
    }

    /// Reports a token whose value is wrong. That spoils the main line, but only ends a variation.
    pub(super) fn reject(&mut self, kind: impl Into<ReadErrorKind>) {
        self.reject_move(None, kind.into());
    }

    fn reject_move(&mut self, move_number: Option<usize>, kind: ReadErrorKind) {
        match self.is_on_main_line() {
            _ if self.has_failed() => {}
            true => self.fault = Some(Fault { at: self.at, move_number, kind }),
            false => self.lines.cut(),
        }
    }

    pub(super) fn start(&mut self, start: Result<Position, impl Into<ReadErrorKind>>) {
        match start {
            Err(error) => self.reject(error),
            Ok(_) if self.written > 0 => {
                self.reject(ReadErrorKind::Malformed("the board is set up after the first move".into()));
            }
            Ok(start) => self.header().into_iter().for_each(|record| record.game = Game::from_position(start)),
        }
    }

    /// Plays a move, which is checked against the colour that it is marked with.
    #[inline]
    pub(super) fn play(&mut self, mv: Result<Move, ReadErrorKind>, color: Option<Color>) {
        let Some((Record { game, .. }, _)) = self.line() else { return };
        let played = mv.and_then(|mv| match color {
            Some(color) => play_in_turn(game, color, mv),
            None => Ok(game.play_written(mv)?),
        });
        self.written += usize::from(self.is_on_main_line());
        if let Err(kind) = played {
            self.reject_move(Some(self.written), kind);
        }
    }

    /// Plays what `text` was read as, or reports that it names no move.
    pub(super) fn play_named(&mut self, mv: Option<Move>, text: &str, color: Option<Color>) {
        let why = || format!("{:?} is not a square from a1 to h8, or a pass", excerpt(text));
        self.play(mv.ok_or_else(|| ReadErrorKind::Malformed(why())), color);
    }

    pub(super) fn transcript(&mut self, text: &str) {
        written_moves(text).for_each(|(_, mv)| self.play(mv.map_err(ReadErrorKind::Move), None));
    }

    /// Reports text that should hold moves, and has none.
    pub(super) fn no_moves(&mut self, text: &str) {
        self.fail(if is_numbers(text, 2) { NUMBERS } else { "expected moves such as f5d6c3, and found none" });
    }

    pub(super) fn open_variation(&mut self, branch: Branch) {
        self.lines.open(branch);
        if self.depth() > MAX_NESTING {
            self.fault.get_or_insert(Fault::new(self.at, ReadErrorKind::TooDeep));
        }
    }

    pub(super) fn close_variation(&mut self) {
        self.lines.close();
    }

    /// Comments on the line's last move. If it has none yet, that is on the game, or on a variation's first move.
    pub(super) fn comment(&mut self, comment: &str) {
        if self.is_on_main_line() && self.record().game.moves().is_empty() {
            self.tag("Comment", comment);
        } else if let Some((line, first_ply)) = self.line() {
            line.add_comment(line.game.moves().len().saturating_sub(1).max(first_ply), comment);
        }
    }

    /// Marks the line's last move.
    pub(super) fn mark(&mut self, mark: Mark) {
        if let Some((line, first_ply)) = self.line() {
            let last = line.game.moves().len().checked_sub(1);
            line.marks.extend(last.map(|ply| (ply.max(first_ply), mark)));
        }
    }

    pub(super) fn player(&mut self, color: Color, name: &str) {
        self.header().into_iter().for_each(|record| record.set_player(color, name));
    }

    pub(super) fn result(&mut self, result: GameResult) {
        self.header().into_iter().for_each(|record| record.set_result(Some(result)));
    }

    /// A result that was written as a margin, which may leave the empty squares out.
    pub(super) fn margin(&mut self, result: GameResult) {
        self.has_margin = true;
        self.result(result);
    }

    /// A result in any form. One that is not understood is kept as a tag.
    pub(super) fn result_text(&mut self, text: &str) {
        match text.parse() {
            Ok(result) => self.result(result),
            Err(_) if matches!(to_plain(text).as_str(), "*" | "?") => {}
            Err(_) => self.tag("ResultText", text),
        }
    }

    /// A tag that comes twice keeps both values.
    pub(super) fn tag(&mut self, name: &str, value: &str) {
        if fields::declares_anti(name, value) {
            self.reject(ReadErrorKind::anti_othello());
        }
        let Some(record) = self.header().filter(|_| !value.is_empty()) else { return };
        match record.find_tag(name) {
            Some(index) => record.tags[index].1.extend(["; ", value]),
            None if record.tags.len() == MAX_TAGS => self.reject(ReadErrorKind::TooManyTags),
            None => record.tags.push((String::from(name).into(), value.into())),
        }
    }

    /// A PGN tag, a cell or a labelled line, whose name says what it is.
    pub(super) fn field(&mut self, field: Field, name: &str, value: &str) {
        match field {
            Field::Tag(usual) => self.tag(usual.unwrap_or(name), value),
            _ if matches!(trim(value), "" | "?") => {}
            Field::Player(color) => self.player(color, value),
            Field::Result => self.result_text(value),
            Field::Start => self.start(fen::read(value)),
        }
    }
}

fn play_in_turn(game: &mut Game, color: Color, mv: Move) -> Result<(), ReadErrorKind> {
    if game.position().turn() != color && game.position().must_pass() {
        game.play_written(Move::Pass)?;
    }
    let position = game.position();
    if position.turn() != color && !position.is_game_over() {
        return Err(ReadErrorKind::WrongTurn(color));
    }
    match position.play(mv) {
        Err(illegal) if position.must_pass() => Err(TranscriptErrorKind::Illegal(illegal).into()),
        _ => Ok(game.play_written(mv)?),
    }
}
