//! What a line of loose text is: a board, moves, a labelled value, or prose.
//!
//! A line holds moves if it starts with a square, or has three squares in a row, or two that open a
//! game. Whatever stands between its first and last such squares must be moves too, so a slip is
//! reported and never cuts a game short.

use crate::{
    board::{Color, Square},
    records::{
        fen,
        fields::Field,
        words::{count_moves, first_line, is_blank, is_numbers, is_remark, is_scores, key, starts_with_square, trim},
    },
    rules::{
        Game, ParsePositionError, Position, color_named, plain, read_diagram, square_symbol, stated_turn, written_moves,
    },
};

pub(in crate::records) enum Line<'a> {
    /// White space, a comment or a ruled line.
    Blank,
    /// It may fill several lines.
    Board {
        before: &'a str,
        position: Result<Position, ParsePositionError>,
        after: &'a str,
    },
    Moves(Moves<'a>),
    /// Such as `Black: Ada`.
    Label(&'a str, &'a str),
    /// Moves written as numbers.
    Numbers,
    Prose(&'a str),
}

/// Moves, and the text round them.
#[derive(Clone, Copy)]
pub(in crate::records) struct Moves<'a> {
    pub(super) before: &'a str,
    pub(super) moves: &'a str,
    pub(super) after: &'a str,
}

/// What a label stands for, where that is more than a tag of its own name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Field(Field),
    Discs(Color),
}

impl Label {
    pub(super) fn named(name: &str) -> Option<Label> {
        Some(Label::Field(match key(name).as_str() {
            "blackdisks" | "blackdiscs" | "blackscore" => return Some(Label::Discs(Color::Black)),
            "whitedisks" | "whitediscs" | "whitescore" => return Some(Label::Discs(Color::White)),
            "黒" | "黒番" => Field::Player(Color::Black),
            "白" | "白番" => Field::Player(Color::White),
            "tournament" => Field::Tag(Some("Event")),
            "year" => Field::Tag(Some("Date")),
            "note" | "notes" => Field::Tag(Some("Comment")),
            _ => Some(Field::named(name)).filter(|field| !matches!(field, Field::Tag(None) | Field::Start))?,
        }))
    }
}

impl<'a> Line<'a> {
    /// The line that `text` starts with, and its length.
    pub(in crate::records) fn read(text: &'a str) -> (usize, Line<'a>) {
        let line = first_line(text);
        if is_remark(line) {
            return (line.len(), Line::Blank);
        }
        // The prompt of `othello play` is copied with its board, and lists the legal moves.
        if line.starts_with("Your move (") {
            return (line.len(), Line::Prose(trim(line)));
        }
        if let Some(moves) = Moves::joined(line) {
            return (line.len(), Line::Moves(moves));
        }
        board_over_lines(text).unwrap_or_else(|| (line.len(), Line::of(line)))
    }

    /// For one line, or the cell of a table.
    pub(super) fn of(line: &'a str) -> Line<'a> {
        if let Some(moves) = Moves::joined(line) {
            return Line::Moves(moves);
        }
        // A `#` or `%` starts a comment only after a game.
        let find = |text| board_in(text).or_else(|| fen_in(text)).or_else(|| Moves::find(text).map(Line::Moves));
        let content = content(line);
        let game = find(content).or_else(|| find(Some(line).filter(|line| line.len() > content.len())?));
        // A name or a note may look like a few moves.
        let outranks_game = |name| match (Label::named(name), &game) {
            (_, None) | (Some(Label::Field(Field::Tag(Some("Comment")))), _) => true,
            _ if matches!(key(name).as_str(), "id" | "gameid") => true,
            (label, Some(Line::Moves(found))) => label.is_some() && count_moves(found.moves) < Some(10),
            _ => false,
        };
        match (label(line).filter(|&(name, _)| outranks_game(name)), game) {
            (Some((name, value)), _) if Label::named(name).is_some() || !is_numbers(value, 8) => {
                Line::Label(name, value)
            }
            (_, Some(game)) => game,
            _ if is_numbers(line, 8) => Line::Numbers,
            _ if count_moves(content) == Some(1) && !content.contains("---") => {
                Line::Moves(Moves { before: "", moves: content, after: "" })
            }
            _ if line.contains(char::is_alphanumeric) => Line::Prose(trim(line)),
            _ => Line::Blank,
        }
    }

    /// Whether it is a good board, or moves, with no words round it.
    pub(in crate::records) fn is_bare(&self) -> bool {
        match self {
            Line::Board { before, position, .. } => position.is_ok() && !has_letters(before),
            Line::Moves(found) => {
                !has_letters(found.before) && !has_letters(found.after) && count_moves(found.moves).is_some()
            }
            _ => false,
        }
    }
}

pub(super) fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The line without its comment.
pub(super) fn content(line: &str) -> &str {
    line.split(|c| matches!(plain(c), '#' | '%')).next().unwrap_or_default()
}

/// Splits `Name: value`, where the name has up to three words.
fn label(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once([':', '：'])?;
    let name = name.trim_matches(|c: char| !c.is_alphanumeric());
    let is_name = name.chars().all(|c| c.is_alphabetic() || c == '_' || is_blank(c));
    let has_few_words = (1..=3).contains(&name.split_whitespace().count());
    (is_name && has_few_words && !value.starts_with("//")).then(|| (name, trim(value.trim_start_matches('*'))))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    /// Mostly squares, this many of them.
    Squares(usize),
    Pass,
    Prose,
    /// A number, or a letter or two that may be a mistyped square.
    Short,
}

impl Word {
    fn of(word: &str) -> Word {
        let chars = || word.chars().map(plain);
        let are_squares = || chars().zip(chars().skip(1)).map(|(letter, digit)| Square::from_chars(letter, digit));
        let squares = are_squares().flatten().count();
        let starts_with_two = || are_squares().step_by(2).take(2).flatten().count() == 2;
        if 4 * squares > chars().count() || starts_with_two() {
            return Word::Squares(squares);
        }
        match count_moves(word) {
            Some(1..) if squares > 0 => Word::Squares(squares),
            Some(1..) => Word::Pass,
            _ if chars().filter(char::is_ascii_alphabetic).count() > 2 || !chars().all(|c| c.is_ascii()) => Word::Prose,
            _ => Word::Short,
        }
    }
}

/// The words of a line with their offsets. Scripts that write no spaces end a word too.
pub(super) fn words(line: &str) -> impl Iterator<Item = (usize, &str, Word)> {
    let script = |c| Some(plain(c)).filter(|c| c.is_alphanumeric()).map(|c| c.is_ascii());
    let mut end = 0;
    core::iter::from_fn(move || {
        let (gap, first) = line[end..].char_indices().find(|&(_, c)| script(c).is_some())?;
        let start = end + gap;
        end = line[start..].find(|c| script(c) != script(first)).map_or(line.len(), |length| start + length);
        Some((start, &line[start..end], Word::of(&line[start..end])))
    })
}

/// Squares with no prose between them.
#[derive(Clone, Copy)]
struct Run {
    start: usize,
    end: usize,
    squares: usize,
    /// Whether it has several squares in one word.
    is_joined: bool,
    follows_prose: bool,
}

impl Run {
    fn is_game(&self, line: &str) -> bool {
        let first = written_moves(&line[self.start..]).next();
        let opens = first.is_some_and(|(_, mv)| mv.is_ok_and(|mv| Position::START.is_legal(mv)));
        let is_labelled = || label(line).is_some_and(|(name, _)| key(name).starts_with("moves"));
        let text = &line[self.start..self.end];
        // A game whose first move is mistyped goes on with whole squares, and a code seldom does.
        let has_three = |(at, _)| written_moves(&text[at..]).take(3).filter(|(_, mv)| mv.is_ok()).count() == 3;
        (starts_with_square(text) || text.char_indices().take(64).any(has_three))
            && (!self.follows_prose || self.squares > 2 || opens && self.squares == 2 || is_labelled())
    }
}

impl<'a> Moves<'a> {
    /// A quick way for the lines of large archives, which hold nothing but squares.
    fn joined(line: &'a str) -> Option<Moves<'a>> {
        let moves = line.trim_ascii_end();
        let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
        (!moves.is_empty() && moves.as_bytes().chunks(2).all(is_square)).then_some(Moves {
            before: "",
            moves,
            after: "",
        })
    }

    /// Whether it cannot be a game of its own: a pass, or a square that starts a sentence.
    pub(super) fn is_stray(&self) -> bool {
        let is_sentence = || words(self.after).filter(|&(.., word)| word == Word::Prose).count() > 1;
        written_moves(self.moves).nth(1).is_none()
            && count_moves(self.moves) == Some(1)
            && (!starts_with_square(self.moves) || is_sentence() && self.moves.parse::<Game>().is_err())
    }

    pub(super) fn find(line: &'a str) -> Option<Moves<'a>> {
        let (mut game, mut run, mut follows_prose) = (None::<Run>, None::<Run>, false);
        let mut address_end = 0;
        for (start, text, word) in words(line).chain([(line.len(), "", Word::Prose)]) {
            let end = start + text.len();
            if start >= address_end && line[end..].starts_with("://") {
                address_end = line[end..].find(is_blank).map_or(line.len(), |length| end + length);
            }
            // A web address is full of codes that look like squares.
            let is_code = start < address_end && (text.len() < 6 || text.parse::<Game>().is_err());
            match (if is_code { Word::Prose } else { word }, &mut run) {
                (Word::Squares(squares), _) => {
                    // In `f5d62.`, the dot makes the 2 a move number.
                    let has_number = text.chars().rev().take(2).all(char::is_numeric);
                    let dot = line[end..].chars().next().filter(|&c| has_number && ".)".contains(plain(c)));
                    let end = end + dot.map_or(0, char::len_utf8);
                    let run = run.get_or_insert(Run { start, end, squares: 0, is_joined: false, follows_prose });
                    (run.end, run.squares, run.is_joined) = (end, run.squares + squares, run.is_joined || squares > 1);
                }
                (Word::Pass, Some(run)) => run.end = end,
                (Word::Prose, _) => {
                    follows_prose = true;
                    match (run.take(), &mut game) {
                        (Some(run), None) if run.is_game(line) => game = Some(run),
                        (Some(run), Some(game)) if run.squares > 1 || !game.is_joined => game.end = run.end,
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        let Run { start, end, .. } = game?;
        if line[..start].rsplit(is_blank).next().is_some_and(|word| word.contains("://")) {
            let after = line[end..].trim_start_matches(|c| !is_blank(c));
            return Some(Moves { before: &line[..start], moves: &line[start..end], after: content(after) });
        }
        // A dash before a name is no pass.
        let after = &line[end..];
        let has_name = words(after).any(|(.., word)| word == Word::Prose);
        let last_pass = written_moves(after).take_while(|(_, mv)| mv.is_ok()).last().filter(|_| !has_name);
        let after = last_pass.map_or(after, |(at, _)| after[at..].trim_start_matches(|c| "-@".contains(plain(c))));
        Some(Moves { before: &line[..start], moves: &line[start..line.len() - after.len()], after: content(after) })
    }
}

fn is_symbol(c: char) -> bool {
    square_symbol(c).is_some() || plain(c) == '0'
}

/// Reads a position that is followed by no further square.
fn whole_position(text: &str) -> Result<(Position, &str), ParsePositionError> {
    let (position, after) = Position::read_prefix(text)?;
    let has_more =
        after.split(|c| is_blank(c) || c == ';').find(|word| !word.is_empty()).and_then(color_named).is_some();
    if has_more && !trim(after).starts_with([';', ',']) {
        Err(ParsePositionError::BadTurn)
    } else {
        Ok((position, after))
    }
}

/// Position text at the start of a word, or most of it.
fn board_in(line: &str) -> Option<Line<'_>> {
    let is_first_word = |at: usize| trim(&line[..at]).is_empty();
    let mut starts = line.char_indices().scan(true, |follows_gap, (at, c)| {
        let is_gap = is_blank(c) || ";,:|[(\"'=".contains(plain(c));
        Some((core::mem::replace(follows_gap, is_gap) && !is_gap).then_some(at))
    });
    let (first, is_solid) =
        (starts.find_map(|at| at), |&at: &usize| line[at..].chars().take(8).filter(|&c| is_symbol(c)).count() == 8);
    let mut damaged = None;
    for at in first.into_iter().chain(starts.flatten().filter(is_solid)) {
        let (before, squares) = (&line[..at], || line[at..].chars().filter(|&c| !is_blank(c)));
        match whole_position(&line[at..]) {
            Ok((position, after)) => {
                return Some(Line::Board { before, position: Ok(position), after: content(after) });
            }
            Err(error) if damaged.is_none() && (is_solid(&at) || is_first_word(at) && !line.contains([',', ';'])) => {
                let fits = |count| squares().take(count).filter(|&c| is_symbol(c) || c == '1').count();
                let is_ruled = squares().take(64).filter(|&c| is_symbol(c)).all(|c| Some(c) == squares().next());
                let is_board = fits(8) >= 6 && fits(32) >= 28 && !is_ruled;
                damaged = is_board.then_some(Line::Board { before, position: Err(error), after: "" });
            }
            Err(_) => {}
        }
    }
    damaged
}

fn fen_in(line: &str) -> Option<Line<'_>> {
    let (name, value) = label(line).unwrap_or(("", line));
    let position = fen::read(Some(value).filter(|value| value.matches('/').count() == 7)?).ok()?;
    Some(Line::Board { before: name, position: Ok(position), after: "" })
}

/// Position text that is wrapped, or a diagram.
fn board_over_lines(text: &str) -> Option<(usize, Line<'_>)> {
    let mut length = 0;
    for (index, line) in text.split_inclusive('\n').take(9).enumerate() {
        length += line.len();
        match whole_position(content(&text[..length])) {
            Err(ParsePositionError::TooShort(_)) => {}
            Ok((position, after)) if index > 0 => {
                let is_side = trim(after).is_empty() || starts_with_square(after) || is_scores(after);
                if is_side || stated_turn(line).is_some() {
                    return Some((length, Line::Board { before: "", position: Ok(position), after }));
                }
                break;
            }
            _ => break,
        }
    }
    read_diagram(text).map(|(length, position)| (length, Line::Board { before: "", position, after: "" }))
}
