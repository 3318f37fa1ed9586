//! Transcripts and OBF, and games in the text round them. A record is a board or a game, with the
//! labels and prose that belong to it.

mod boards;
mod joining;
mod line;
mod run;

use alloc::{format, string::String, vec::Vec};

use self::{
    boards::Board,
    line::{Context, Line, first_piece},
    run::{LONG, Run, count_prose},
};
use crate::{
    records::{
        Format, Problem, ReadErrorKind, Record, anti,
        builder::Builder,
        facts::{Fact, read_facts, read_result},
        found::Found,
        record::SCORES,
        role::Role,
        typed::{before_comment, excerpt, is_blank, is_scores, key, starts_with_square, to_plain, trim, unframed},
    },
    rules::Position,
};

/// How many lines show what kind of text it is.
const SAMPLE_LINES: usize = 100;
/// How far the text below a game is searched for the next one.
const LINES_BELOW: usize = 1000;

/// Reads one input.
#[derive(Debug)]
pub(in crate::records) struct Pasted(Context);

impl Pasted {
    pub(in crate::records) fn new(sample: &str, start: Position) -> Pasted {
        let lines = Context { start, longest: usize::MAX }.lines(sample, 0).take(SAMPLE_LINES);
        let lengths = lines.map(|(.., line)| if let Line::Game(run) = line { run.moves.len() } else { 0 });
        Pasted(Context { start, longest: lengths.max().unwrap_or(0) })
    }

    /// The format of an input, if one of its first lines starts a record.
    pub(in crate::records) fn format_of(&self, window: &str, lines: usize) -> Option<Format> {
        let filled = self.0.lines(window, 0).filter(|(.., line)| !matches!(line, Line::Blank));
        filled.take(lines).find_map(|(.., line)| match line {
            Line::Board(Board { after, .. }) if is_scores(after) || !starts_with_square(after) => Some(Format::Obf),
            Line::Board(_) | Line::Game(_) => Some(Format::Transcript),
            _ => None,
        })
    }

    pub(in crate::records) fn read(&self, window: &str) -> (usize, Found) {
        let (mut builder, mut text) = (Builder::new(self.0.start), Vec::new());
        for (at, end, line) in self.0.lines(window, 0) {
            match line {
                Line::Blank if at == 0 => return (end, Found::Nothing),
                Line::Blank => {}
                _ if starts_record(&line) => {
                    builder.at = at;
                    let end = read_game(&mut builder, self.0, window, (at, end, line));
                    let end = self.take_text_below(window, end, &mut text);
                    read_text(&mut builder, text);
                    return (end, Found::Record(builder.finish()));
                }
                _ => text.push(line),
            }
        }
        (window.len(), Found::stray(window))
    }

    /// Reads the cell of a table, and says whether it starts with a game or a board.
    pub(super) fn read_cell(builder: &mut Builder, cell: &str) -> bool {
        let context = Context { start: builder.record().game().position(), longest: 0 };
        let Some(line) = context.lines(cell, 0).next().filter(|(.., line)| starts_record(line)) else { return false };
        let at = builder.at;
        let rest = trim(&cell[read_game(builder, context, cell, line)..]);
        builder.move_fault_to(at);
        if context.lines(rest, 0).any(|(.., line)| starts_record(&line)) {
            builder.fail(format!("the cell holds more than one game: {:?} does not carry the first on", excerpt(rest)));
        }
        builder.tag("Comment", rest);
        true
    }

    /// Adds the lines from byte `end` on that belong to the game above them, and returns where they end.
    ///
    /// Text belongs to the game that it touches. Where it touches both or neither, it belongs to the
    /// next game if this one had its own text above it.
    fn take_text_below<'a>(&self, window: &'a str, end: usize, text: &mut Vec<Line<'a>>) -> usize {
        let mut has_next_game = false;
        let is_text = |(.., line): &(usize, usize, Line<'_>)| {
            has_next_game = starts_record(line);
            !has_next_game
        };
        let mut below = Vec::from_iter(self.0.lines(window, end).take_while(is_text).take(LINES_BELOW));
        let label = |line: &Line<'a>| if let Line::Label(_, name, _) = line { Some(*name) } else { None };
        let is_blank = |(.., line): &(usize, usize, Line<'_>)| matches!(line, Line::Blank);
        let labels = Vec::from_iter(text.iter().filter_map(label).take(32));
        let repeats = |line| label(line).is_some_and(|name| labels.contains(&name));
        let own = match has_next_game {
            false => below.len(),
            true if !labels.is_empty() || !text.is_empty() && below.iter().all(|(.., line)| label(line).is_none()) => {
                below.iter().position(|entry| is_blank(entry) || repeats(&entry.2)).unwrap_or(0)
            }
            true => below.iter().rposition(is_blank).unwrap_or(below.len()),
        };
        below.truncate(own);
        let end = below.last().map_or(end, |&(_, end, _)| end);
        text.extend(below.into_iter().map(|(.., line)| line));
        end
    }
}

fn starts_record(line: &Line<'_>) -> bool {
    matches!(line, Line::Board(_) | Line::Game(_) | Line::Numbers(_))
}

/// Reads the game that starts in this line, and the words beside it. Returns where it ends.
fn read_game(
    builder: &mut Builder,
    context: Context,
    window: &str,
    (at, end, line): (usize, usize, Line<'_>),
) -> usize {
    let (before, first, moves_end) = match line {
        Line::Game(run) => (run.before(), Some(run.clone()), at + run.end),
        Line::Board(Board { before, position, after }) => {
            builder.start(position);
            let first = read_after_board(builder, after, before.trim_end_matches(is_blank).ends_with(';'));
            let after_at = window[..end].rfind(after).unwrap_or(at);
            let moves_end =
                first.as_ref().map_or(end - usize::from(window[..end].ends_with('\n')), |run| after_at + run.end);
            // GGS gives the board's size first.
            (if matches!(key(before).as_str(), "8" | "bo8") { "" } else { before }, first, moves_end)
        }
        Line::Numbers(why) => {
            builder.fail(why);
            return context
                .lines(window, end)
                .take_while(|(.., line)| matches!(line, Line::Numbers(other) if *other == why && why.contains("board")))
                .last()
                .map_or(end, |(_, end, _)| end);
        }
        _ => return end,
    };
    let moves_end = joining::read_moves(builder, context, window, first.as_ref(), moves_end);
    let line = first_piece(&window[moves_end..]);
    let mut after = before_comment(line);
    let mut end = moves_end + line.len();
    if let Some(next) = Run::best(after, context.start).filter(|next| next.moves.len() > 1) {
        // The next game of a list, and what names it, are left for the next record.
        match count_prose(next.before()) {
            0 if next.moves.len() >= LONG || next.legal_length(context.start) > 1 => {
                (after, end) = (next.before(), moves_end + next.start)
            }
            _ if next.moves.len() >= LONG && (next.legal_length(context.start) > 1 || !next.is_talk()) => {
                (after, end) = ("", moves_end)
            }
            _ => {}
        }
    }
    if count_prose(before) > 0
        || first.is_none()
        || before.contains(['-', ':']) && count_prose(before) == 0 && !before.contains(char::is_alphabetic)
        || Run::first(before, 0).is_some()
    {
        read_beside(builder, before, false);
    }
    read_beside(builder, after, true);
    end
}

/// Returns the moves, if moves follow. In a list of `name;board;side;text;`, the text is free.
fn read_after_board<'a>(builder: &mut Builder, after: &'a str, is_listed: bool) -> Option<Run<'a>> {
    let scores = is_scores(after).then(|| Problem::with_scores(builder.record().game().position(), after));
    match (scores, Run::first(after, 0).filter(|run| !is_listed && count_prose(run.before()) == 0 && !run.is_talk())) {
        (Some(Ok(problem)), _) => builder.tag(SCORES, &problem.scores_text()),
        (Some(Err(error)), _) if !is_listed => builder.reject(error),
        (_, Some(run)) => return Some(run),
        _ => builder.tag("Comment", unframed(after)),
    }
    None
}

/// The words before or after the moves are the game's name, but for a result at either end of them.
fn read_beside(builder: &mut Builder, text: &str, is_after: bool) {
    let text = unframed(text);
    let (first, after_first) = text.split_once(is_blank).unwrap_or((text, ""));
    let (before_last, last) = text.rsplit_once(is_blank).unwrap_or(("", text));
    let is_score = |word: &str| word.contains(char::is_numeric) && to_plain(word).contains(['+', '-', ':']);
    let parts = [
        (text, "", is_after || is_score(text)),
        (first, after_first, is_score(first)),
        (last, before_last, is_score(last)),
    ];
    let is_signed = |word: &str| to_plain(word).starts_with(['+', '-']) && to_plain(word).parse::<f64>().is_ok();
    let mut rest = text;
    if text.is_empty() {
        return;
    } else if let Some((_, other, _)) =
        parts.iter().find(|(part, _, is_tried)| *is_tried && read_result(builder, unframed(part), false))
    {
        rest = other;
    } else if let Some((score, other, _)) = parts.iter().find(|(part, ..)| is_after && is_signed(part)) {
        builder.tag("Score", &to_plain(score));
        if builder.record().game().position().is_game_over() {
            builder.note_once(
                "score",
                format!("{:?} is not the board's margin for Black, and is kept as the tag Score", excerpt(score)),
            );
        }
        rest = other;
    }
    let rest = unframed(rest);
    let is_cut_square =
        rest.len() <= 2 && rest.starts_with(|c| matches!(c, 'a'..='h')) && !rest.contains(char::is_numeric);
    if is_after && is_cut_square && !builder.record().game().position().is_game_over() {
        builder.play_named(None, rest, None);
    } else if rest.contains(char::is_alphanumeric) {
        builder.tag(if rest.contains(char::is_alphabetic) || !is_after { "Name" } else { "Comment" }, rest);
    }
}

/// Reads the lines above and below a game.
fn read_text(builder: &mut Builder, lines: Vec<Line<'_>>) {
    let (mut facts, mut prose) = (Vec::new(), Vec::new());
    for line in lines {
        match line {
            Line::Label(role, name, value) => split_labels(Fact { role, name, value }, &mut facts),
            Line::Prose(text) => prose.push(text),
            Line::Talk(text) => {
                builder.note(format!(
                    "{:?} is read as a remark: if it holds a game, give its moves a line of their own",
                    excerpt(text)
                ));
                prose.push(text);
            }
            _ => {}
        }
    }
    read_facts(builder, &facts);
    for text in prose {
        if anti::names_anti(text) {
            builder.reject(ReadErrorKind::anti_othello());
        }
        let is_number = to_plain(text).parse::<f64>().is_ok();
        if is_number || !read_result(builder, text, false) {
            builder.tag("Comment", text);
        }
    }
}

/// One line may have several, as in `Black: Ada, White: Bo`.
fn split_labels<'a>(mut fact: Fact<'a>, facts: &mut Vec<Fact<'a>>) {
    let is_gap = |c| is_blank(c) || ",;/|，；、／".contains(c);
    while let Some((value, next)) = fact.value.match_indices([':', '：']).find_map(|(at, colon)| {
        let (value, name) =
            fact.value[..at].trim_end().rsplit_once(is_gap).filter(|_| fact.role != Role::Tag("Comment"))?;
        let next = Fact { role: Role::named(name), name, value: trim(&fact.value[at + colon.len()..]) };
        (next.role != Role::Unknown).then(|| (value.trim_end_matches(is_gap), next))
    }) {
        facts.push(Fact { value, ..fact });
        fact = next;
    }
    facts.push(fact);
}

pub(in crate::records) fn write_transcript(record: &Record) -> String {
    let (game, moves) = (record.game(), format!("{}", record.game().transcript()));
    match (game.start() == Position::START, moves.is_empty()) {
        (true, false) => moves + "\n",
        (false, false) => format!("{} {moves}\n", game.start()),
        (_, true) => format!("{}\n", game.start()),
    }
}

pub(in crate::records) fn write_problem(record: &Record) -> String {
    let problem = record.problem();
    String::from(format!("{}; {}", problem.position(), problem.scores_text()).trim_end()) + "\n"
}
