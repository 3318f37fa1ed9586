//! Makes a record of what a format's tokeniser finds: moves, variations, comments, marks and tags.

use alloc::{format, string::String};

use super::{
    GameResult, MAX_NESTING, MAX_TAGS, ReadErrorKind, Record, anti, dates,
    found::Fault,
    marks::Mark,
    typed::excerpt,
    variations::{Branch, Lines},
};
use crate::{
    board::Color,
    rules::{Game, Move, NOT_A_MOVE, Position, TranscriptErrorKind, written_moves},
};

/// What Edax gives as the margin of a game that is not over.
const NO_MARGIN: f64 = 127.0;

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

    /// Places any fault at this byte, after text was read that is no part of the window.
    pub(super) fn move_fault_to(&mut self, at: usize) {
        self.at = at;
        self.fault.iter_mut().for_each(|fault| fault.at = at);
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
            self.reject_move(Some(self.record().game.next_move_number()), kind);
        }
    }

    /// Plays what `text` was read as, or reports that it names no move.
    pub(super) fn play_named(&mut self, mv: Option<Move>, text: &str, color: Option<Color>) {
        let why = || format!("{:?} {NOT_A_MOVE}", excerpt(text));
        self.play(mv.ok_or_else(|| ReadErrorKind::Malformed(why())), color);
    }

    pub(super) fn transcript(&mut self, text: &str) {
        written_moves(text).for_each(|(_, mv)| self.play_named(mv.ok(), mv.err().unwrap_or_default(), None));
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

    pub(super) fn take_result(&mut self) -> Option<GameResult> {
        self.record().result().inspect(|_| self.lines.main.set_result(None))
    }

    /// Takes one of several statements of the result, unless it differs from those before it.
    pub(super) fn add_result(&mut self, result: GameResult) -> bool {
        let known = self.record().result().unwrap_or(result);
        let margins = [known, result].map(|result| result.margin(Color::Black));
        let agrees = known.winner() == result.winner() && (margins.contains(&None) || margins[0] == margins[1]);
        self.result(if agrees && margins[0].is_none() { result } else { known });
        agrees
    }

    /// A result that was written as a margin, which may leave the empty squares out.
    pub(super) fn margin(&mut self, result: GameResult) {
        self.has_margin = true;
        self.result(result);
    }

    /// Names a doubt about this record, with the way out.
    pub(super) fn note(&mut self, note: String) {
        self.lines.main.notes.0.push((None, note));
    }

    /// The same, for a doubt that the file's other records are likely to share.
    pub(super) fn note_once(&mut self, topic: &'static str, note: String) {
        self.lines.main.notes.0.push((Some(topic), note));
    }

    /// A tag that comes twice keeps both values.
    pub(super) fn tag(&mut self, name: &str, value: &str) {
        if anti::declares_anti(name, value) {
            self.reject(ReadErrorKind::anti_othello());
        }
        let date = Some(value).filter(|_| name == "Date");
        if date.is_some_and(|date| date.contains(char::is_alphanumeric) && dates::year(date).is_none()) {
            let why = "has no year, or could have two: write it as 2024-03-05";
            self.note_once("date", format!("the date {:?} {why}", excerpt(value)));
        }
        let spelled_out = date.and_then(dates::spelled_out);
        let value = spelled_out.as_deref().unwrap_or(value);
        let Some(record) = self.header().filter(|_| !value.is_empty()) else { return };
        match record.find_tag(name) {
            Some(index) => record.tags[index].1.extend(["; ", value]),
            None if record.tags.len() == MAX_TAGS => self.reject(ReadErrorKind::TooManyTags),
            None => record.tags.push((String::from(name).into(), value.into())),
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
