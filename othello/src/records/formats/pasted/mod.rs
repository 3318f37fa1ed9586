//! Transcripts and OBF, and games in the text round them. A record is a board or a game, with the
//! labels and prose that belong to it.

mod beside;
mod boards;
mod line;
mod reading;
mod run;
mod words;

use alloc::{format, string::String, vec::Vec};

use self::{
    beside::{count_own_lines, read_after_board, read_beside, read_lines},
    boards::Board,
    line::{Line, first_piece, lines},
    reading::{Doubt, Part, Readings},
    run::{Setting, moves_of, runs},
    words::has_prose,
};
use crate::{
    records::{
        Format, Mark, Record,
        builder::Builder,
        found::Found,
        role::Role,
        typed::{before_comment, excerpt, is_blank, is_scores, key, starts_with_square, to_plain, trim, unframed},
    },
    rules::{Move, Position},
};

/// How many bytes show what kind of text it is.
const SAMPLE: usize = 16 << 10;
const OPENING: Setting = Setting::Label(Role::Tag("Opening"));

/// Reads one input.
#[derive(Debug)]
pub(in crate::records) struct Pasted {
    start: Position,
    /// Whether its only moves are those labelled as openings, which are then its games.
    lists_openings: bool,
}

/// Where a record lies.
struct Extent {
    /// The start of its first line.
    start: usize,
    /// The end of its last line, or of its part of a line that lists games.
    end: usize,
    /// The line where the next record starts.
    next: Option<usize>,
}

impl Pasted {
    pub(in crate::records) fn new(window: &str, start: Position) -> Pasted {
        let (sample, mut board) = (&window[..window.floor_char_boundary(SAMPLE)], None);
        let lists_openings = runs(sample, 0, &mut board).all(|run| run.setting == OPENING) && board.is_none();
        Pasted { start, lists_openings }
    }

    /// The format of an input, if a record starts early in it.
    pub(in crate::records) fn format_of(&self, window: &str) -> Option<Format> {
        let (readings, board) = self.weigh(&window[..window.floor_char_boundary(SAMPLE)], 0, None);
        if readings.best().first_game().next().is_some() {
            return Some(Format::Transcript);
        }
        let (.., Line::Board(Board { after, .. })) = lines(window, board?).next()? else { return None };
        Some(if is_scores(after) || !starts_with_square(after) { Format::Obf } else { Format::Transcript })
    }

    pub(in crate::records) fn read(&self, window: &str) -> (usize, Found) {
        if let Some((_, end, Line::Blank)) = lines(window, 0).next() {
            return (end, Found::Nothing);
        }
        let mut builder = Builder::new(self.start);
        let Some(Extent { start, end, next }) = self.read_game(&mut builder, window) else {
            return (window.len(), Found::stray(window));
        };
        let mut text = Vec::from_iter(lines(&window[..start], 0).map(|(.., line)| line));
        let (ends, below): (Vec<_>, Vec<_>) =
            lines(&window[..next.unwrap_or(window.len()).max(end)], end).map(|(_, end, line)| (end, line)).unzip();
        let own = if next.is_some() { count_own_lines(&text, &below) } else { below.len() };
        text.extend(below.into_iter().take(own));
        read_lines(&mut builder, &text);
        (ends[..own].last().copied().unwrap_or(end), Found::Record(builder.finish()))
    }

    /// Reads the cell of a table, and says whether it holds a game or a board.
    pub(super) fn read_cell(builder: &mut Builder, cell: &str) -> bool {
        let (pasted, at) = (Pasted { start: builder.record().game().position(), lists_openings: true }, builder.at);
        let Some(Extent { start, end, next }) = pasted.read_game(builder, cell) else { return false };
        builder.move_fault_to(at);
        if next.is_some() {
            let rest = excerpt(&cell[end..]);
            builder.fail(format!("the cell holds more than one game: {rest:?} does not carry the first on"));
        }
        [&cell[..start], &cell[end..]].into_iter().for_each(|text| builder.tag("Comment", trim(text)));
        true
    }

    /// Also gives the line that starts a record by itself, if the text was read as far as one.
    fn weigh<'a>(&self, window: &'a str, at: usize, board: Option<Option<Position>>) -> (Readings<'a>, Option<usize>) {
        let (mut readings, mut stop) = (Readings::new(self.start, board), None);
        let is_all_read = runs(window, at, &mut stop).all(|mut run| {
            if self.lists_openings && run.setting == OPENING {
                run.setting = Setting::Bare;
            }
            readings.add(run)
        });
        if is_all_read && stop.is_none() {
            readings.expect_game();
        }
        (readings, stop)
    }

    /// Reads the first game or board, and the words beside it in its lines.
    fn read_game(&self, builder: &mut Builder, window: &str) -> Option<Extent> {
        let (readings, stop) = self.weigh(window, 0, None);
        if let Some(first) = readings.best().first_game().next().map(|index| &readings.runs[index]) {
            let before = &window[first.line_at..first.start()];
            return Some(read_moves(builder, window, (first.line_at, before, first.start()), (&readings, stop)));
        }
        let (start, end, line) = lines(window, stop?).next()?;
        builder.at = start;
        let Line::Board(Board { before, position, after }) = line else {
            let Line::Numbers(why) = line else { return None };
            builder.fail(why);
            let is_more =
                |line: &Line<'_>| matches!(line, Line::Numbers(other) if *other == why && why.contains("board"));
            let end = lines(window, end).take_while(|(.., line)| is_more(line)).last().map_or(end, |(_, end, _)| end);
            return Some(Extent { start, end, next: Some(end).filter(|&end| !trim(&window[end..]).is_empty()) });
        };
        builder.start(position);
        let is_listed = before.trim_end_matches(is_blank).ends_with(';');
        let has_moves = !is_listed
            && !is_scores(after)
            && runs(after, 0, &mut None)
                .next()
                .is_some_and(|run| run.setting != Setting::Sentence && !run.follows_prose);
        let line_end = end - usize::from(window[..end].ends_with('\n'));
        let moves_at = window[..end].rfind(after).filter(|_| has_moves).unwrap_or(line_end);
        let (readings, stop) = self.weigh(window, moves_at, Some(position.ok()));
        // GGS gives the board's size first.
        let before = if matches!(key(before).as_str(), "8" | "bo8") { "" } else { before };
        let extent = read_moves(builder, window, (start, before, moves_at), (&readings, stop));
        if !has_moves {
            read_after_board(builder, after, is_listed);
        }
        Some(extent)
    }
}

/// Plays the first game of the best reading. Its line is at `start`, and has the text `before` the byte `end`.
fn read_moves(
    builder: &mut Builder,
    window: &str,
    (start, before, mut end): (usize, &str, usize),
    (readings, stop): (&Readings<'_>, Option<usize>),
) -> Extent {
    for word in readings.best().first_game().flat_map(|index| &readings.runs[index].words) {
        let gap = read_mark(builder, &window[end..word.at]);
        if has_prose(gap) && builder.written() > 0 {
            builder.comment(unframed(gap.trim_end_matches(|c: char| !c.is_alphabetic() && c != ')')));
        }
        builder.at = word.at;
        moves_of(word).for_each(|mv| builder.play_named(mv.ok(), mv.err().unwrap_or_default(), None));
        end = word.end();
    }
    if let Some(Doubt { run, taken, other }) = readings.doubt() {
        let (run, [taken, other]) = (&readings.runs[run], [taken, other].map(describe));
        let (moves, way_out) = (excerpt(&window[run.start()..run.end()]), "give each game a line of its own");
        builder.note(format!("{moves:?} is read as {taken}, but could be {other}: {way_out}"));
    }
    let (rest, next) = (first_piece(&window[end..]), readings.best().next_game().map(|index| &readings.runs[index]));
    // In a line that lists games, their names stand either all before them or all after them.
    let rest = match next.filter(|next| next.start() < end + rest.len()) {
        Some(next) if !has_prose(before) => &window[end..next.start()],
        Some(_) => "",
        None => rest,
    };
    let after = read_mark(builder, before_comment(rest));
    // A pass in dashes counts only where the board asks for one.
    if ["--", "@@@@"].iter().any(|pass| to_plain(after).starts_with(pass))
        && builder.record().game().position().must_pass()
    {
        builder.play(Ok(Move::Pass), None);
    }
    let is_numbering = before.contains(char::is_alphabetic) || !before.contains(['-', ':']);
    let has_name = builder.written() == 0 || has_prose(before) || runs(before, 0, &mut None).next().is_some();
    if has_name || !is_numbering {
        read_beside(builder, before, false);
    }
    read_beside(builder, after, true);
    Extent { start, end: end + rest.len(), next: next.map(|run| run.line_at).or(stop) }
}

/// Takes a mark such as `?!` from the start of the text after a move.
fn read_mark<'a>(builder: &mut Builder, text: &'a str) -> &'a str {
    let rest = text.trim_start_matches(['!', '?']);
    Mark::from_suffix(&text[..text.len() - rest.len()]).into_iter().for_each(|mark| builder.mark(mark));
    rest
}

fn describe(part: Part) -> &'static str {
    match part {
        Part::Remark => "a remark",
        Part::Opens => "a game of its own",
        Part::CarriesOn => "the rest of the game",
    }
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
