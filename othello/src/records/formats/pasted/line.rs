//! What a line of pasted text is: a board, a game, a labelled value, or prose.

use super::{
    boards::{Board, board_in, board_over_lines},
    run::{LONG, Run, count_prose},
};
use crate::{
    records::{
        role::Role,
        typed::{before_comment, explain_numbers, first_line, is_blank, is_remark, trim},
    },
    rules::Position,
};

/// Beside a game of this many moves, a few moves in a sentence are talk about it.
const WHOLE_GAME: usize = 20;
/// A list of games may be one line of any length, so a line is looked at in pieces of this many bytes.
const PIECE: usize = 4096;

pub(super) enum Line<'a> {
    /// White space, a comment or a ruled line.
    Blank,
    Board(Board<'a>),
    Game(Run<'a>),
    /// Such as `Black: Ada`.
    Label(Role, &'a str, &'a str),
    /// Moves or a board written as numbers, with the reason why they are not read.
    Numbers(&'static str),
    Prose(&'a str),
    /// Prose with moves that would be a game if they stood alone.
    Talk(&'a str),
}

/// What a line is read against.
#[derive(Clone, Copy, Debug)]
pub(super) struct Context {
    pub(super) start: Position,
    /// The moves of the longest run in the input that is surely a game.
    pub(super) longest: usize,
}

impl Context {
    /// Each line from byte `at` on, with its start and end. A board may fill several.
    pub(super) fn lines(self, window: &str, mut at: usize) -> impl Iterator<Item = (usize, usize, Line<'_>)> {
        core::iter::from_fn(move || {
            let (length, line) = self.first_line(Some(&window[at..]).filter(|rest| !rest.is_empty())?);
            at += length;
            Some((at - length, at, line))
        })
    }

    fn first_line(self, text: &str) -> (usize, Line<'_>) {
        let line = first_line(text);
        if is_remark(line) {
            return (line.len(), Line::Blank);
        }
        if let Some(run) = Run::whole(line) {
            return (line.len(), Line::Game(run));
        }
        let line = first_piece(line);
        // The prompt of `othello play` is copied with its board, and lists the legal moves.
        if line.starts_with("Your move (") {
            return (line.len(), Line::Label(Role::Tag("Comment"), "Comment", trim(line)));
        }
        board_over_lines(text)
            .map_or_else(|| (line.len(), self.classify(line)), |(length, board)| (length, Line::Board(board)))
    }

    fn classify(self, line: &str) -> Line<'_> {
        // A `#` or `%` starts a comment only after a game.
        let content = before_comment(line);
        let texts = || [content].into_iter().chain(Some(line).filter(|line| line.len() > content.len()));
        let label = split_label(line).map(|(name, value)| (Role::named(name), name, value));
        let role = label.map_or(Role::Unknown, |(role, ..)| role);
        if let Some(board) = texts().find_map(board_in).filter(|_| role != Role::Tag("Comment")) {
            return Line::Board(board);
        }
        let runs = texts().filter_map(|text| Run::best(text, self.start));
        let (run, yields_to) = runs
            .map(|run| (self.yields_to(&run, role), run))
            .rev()
            .max_by_key(|&(to, _)| to)
            .map(|(to, run)| (run, to))
            .unzip();
        let numbers = explain_numbers(label.map_or(line, |(.., value)| value), 8)
            .filter(|_| matches!(role, Role::Unknown | Role::Moves | Role::Start));
        match (run, label, numbers) {
            (Some(run), ..) if yields_to.is_some_and(|to| self.longest < to || to == usize::MAX) => Line::Game(run),
            (None, _, Some(why)) => Line::Numbers(why),
            (Some(run), ..) if yields_to == Some(WHOLE_GAME) && run.moves.len() > 1 => Line::Talk(trim(line)),
            (_, Some((role, name, value)), _) => Line::Label(role, name, value),
            _ if line.contains(char::is_alphanumeric) => Line::Prose(trim(line)),
            _ => Line::Blank,
        }
    }

    /// How long a game elsewhere in the input must be to show that this run is none. 0 if it never is one.
    fn yields_to(self, run: &Run<'_>, label: Role) -> usize {
        const NOTHING: usize = usize::MAX;
        let (squares, opens) = (run.squares().count(), run.legal_length(self.start) > 0);
        let words_before = count_prose(run.before());
        let is_bare = words_before + count_prose(run.after()) == 0;
        match label {
            _ if squares == 0 => 0,
            Role::Moves if opens || squares > 2 || is_bare => NOTHING,
            Role::Tag("Opening") if opens && squares > 1 => 1,
            Role::Tag("Comment") | Role::Id if !opens || squares < WHOLE_GAME => 0,
            // `Black: f5` is a move or a name.
            Role::Player(_) if is_bare && squares == 1 => 2,
            _ if label != Role::Unknown && squares < LONG => 0,
            _ if is_bare && (opens || squares > 1) => NOTHING,
            _ if is_bare => WHOLE_GAME,
            _ if squares >= WHOLE_GAME || squares >= LONG && (opens || !run.is_talk()) => NOTHING,
            _ if squares == 1 && opens && words_before == 0 && (!run.is_talk() || run.before().contains('1')) => 2,
            _ if squares == 1 || !opens && (run.moves.len() < 3 || run.is_talk() && !run.is_joined && squares < 6) => 0,
            _ if run.is_talk() || !opens => WHOLE_GAME,
            _ => NOTHING,
        }
    }
}

pub(super) fn first_piece(text: &str) -> &str {
    let line = first_line(text);
    let end = line[..line.floor_char_boundary(PIECE)].rfind([',', ' ']).filter(|_| line.len() > PIECE);
    end.map_or(line, |end| &line[..=end])
}

/// Splits `Name: value`, where the name has up to three words.
pub(super) fn split_label(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once([':', '：'])?;
    let name = name.trim_matches(|c: char| !c.is_alphanumeric());
    let is_name = name.chars().all(|c| c.is_alphabetic() || "_'’".contains(c) || is_blank(c));
    let has_few_words = (1..=3).contains(&name.split_whitespace().count());
    (is_name && has_few_words && !value.starts_with("//")).then(|| (name, trim(value.trim_start_matches('*'))))
}
