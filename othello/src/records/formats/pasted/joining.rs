//! Plays a game's first run of moves, and decides by the board which of the runs after it carry the game on.

use alloc::{format, vec::Vec};

use super::{
    line::{Context, Line, first_piece},
    run::{Kind, Run, count_prose, replay, words},
};
use crate::{
    records::{
        Mark,
        builder::Builder,
        role::Role,
        typed::{before_comment, excerpt, is_scores, to_plain, trim, unframed},
    },
    rules::{Move, Position},
};

/// How many lines without moves may interrupt a game.
const INTERRUPTIONS: usize = 8;

/// A run, the byte of the window where its line starts, and the text since the game's last run.
struct Next<'a> {
    run: Run<'a>,
    line_at: usize,
    gap: &'a str,
}

enum Verdict {
    /// It is part of the game, and so are those that wait. If it cannot be played, that is the game's fault.
    Join,
    /// It is legal there, but could also be a game of its own or a remark.
    Wait,
    /// It is talk, and the game may go on after it.
    Skip,
    /// A word that stands for a move comes before it.
    Slip,
    Stop,
}

/// The game so far, with the runs that wait.
struct Progress {
    /// `None` after a slip.
    position: Option<Position>,
    /// The squares that have been named.
    used: u64,
    plies: usize,
    is_wrapped: bool,
    ends_joined: bool,
}

/// Reads the game that has its `first` run, or else its board, before byte `end`. Returns where its last move ends.
pub(super) fn read_moves(
    builder: &mut Builder,
    context: Context,
    window: &str,
    first: Option<&Run<'_>>,
    mut end: usize,
) -> usize {
    let mut game = Progress { position: None, used: 0, plies: 0, is_wrapped: false, ends_joined: false };
    first.inspect(|run| play(builder, run)).inspect(|run| game.add(run));
    game.position = Some(builder.record().game().position()).filter(|_| !builder.has_failed());
    let (mut waiting, mut gap_at, mut search_at) = (Vec::<Next<'_>>::new(), end, end);
    while !game.is_over()
        && let Some(next) = next_run(context, window, gap_at, search_at)
    {
        let waiting_moves = waiting.iter().map(|next| next.run.moves.len()).sum();
        let verdict = game.judge(&next, context.start, waiting_moves);
        search_at = next.line_at + next.run.end;
        match verdict {
            Verdict::Skip if next.gap.len() < 1000 => continue,
            Verdict::Stop | Verdict::Skip => {
                // A square in the next game's name.
                waiting.pop_if(|last| !next.gap.contains('\n') && last.gap.contains('\n') && last.run.moves.len() == 1);
                break;
            }
            Verdict::Slip => waiting.push(next),
            Verdict::Wait | Verdict::Join => {
                game.add(&next.run);
                waiting.push(next);
                gap_at = search_at;
            }
        }
        match verdict {
            Verdict::Join => {
                for Next { run, line_at, gap } in waiting.drain(..) {
                    game.is_wrapped |= gap.contains('\n');
                    builder.at = line_at;
                    builder.comment(if count_prose(gap) > 0 {
                        unframed(gap.trim_end_matches(|c: char| !c.is_alphabetic() && c != ')'))
                    } else {
                        ""
                    });
                    play(builder, &run);
                }
                end = search_at;
            }
            Verdict::Slip => break,
            _ => {}
        }
    }
    let Some(next) = waiting.first().filter(|_| !builder.has_failed()) else { return end };
    if let Some(word) = game.word_for_move(next) {
        builder.at = next.line_at;
        builder.play_named(None, word, None);
        return search_at;
    }
    let other =
        if count_prose(next.gap) + count_prose(next.run.after()) > 0 { "a remark" } else { "a game of its own" };
    let way_out = "write a game's moves together, and a blank line between games";
    builder.note(format!("{:?} could carry the game on, but is read as {other}: {way_out}", excerpt(next.run.text())));
    end
}

fn play(builder: &mut Builder, run: &Run<'_>) {
    let mut remarks = run.remarks.iter().peekable();
    for (count, &mv) in (1..).zip(&run.moves) {
        let is_name = count == run.moves.len() && (mv.is_err() || !run.is_joined && count_prose(run.after()) > 0);
        if is_name && builder.record().game().position().is_game_over() {
            return builder
                .comment(run.text().rsplit(' ').next().filter(|_| !run.is_joined).or(mv.err()).unwrap_or_default());
        }
        builder.play_named(mv.ok(), mv.err().unwrap_or_default(), None);
        while let Some(&(_, remark)) = remarks.next_if(|&&(after, _)| after == count) {
            match Mark::from_suffix(remark) {
                Some(mark) => builder.mark(mark),
                None => builder.comment(trim(remark)),
            }
        }
    }
    // A pass in dashes counts only where the board asks for one.
    let after = to_plain(run.after());
    if (after.starts_with("--") || after.starts_with("@@@@")) && builder.record().game().position().must_pass() {
        builder.play(Ok(Move::Pass), None);
    }
}

/// The next run from byte `at` on, unless a board, a label or much text comes first.
fn next_run(context: Context, window: &str, gap_at: usize, at: usize) -> Option<Next<'_>> {
    let rest = first_piece(&window[at..]);
    let below = context.lines(window, at + rest.len()).filter(|(.., line)| !matches!(line, Line::Blank));
    let below = below.take(INTERRUPTIONS).map_while(|(line_at, end, line)| match line {
        Line::Board(_) | Line::Numbers(_) => None,
        Line::Label(role, ..) if !matches!(role, Role::Unknown | Role::Moves) => None,
        _ => Some((line_at, &window[line_at..end])),
    });
    [(at, rest)].into_iter().chain(below).find_map(|(line_at, line)| {
        let run = Run::whole(line).or_else(|| Run::first(before_comment(line), 0))?;
        Some(Next { gap: &window[gap_at..line_at + run.start], run, line_at })
    })
}

impl Progress {
    fn add(&mut self, run: &Run<'_>) {
        self.position =
            self.position.and_then(|position| replay(position, run.moves.iter().copied()).nth(run.moves.len() - 1));
        self.used |= run.squares().fold(0, |used, square| used | square.bit());
        (self.plies, self.ends_joined) = (self.plies + run.moves.len(), run.is_joined);
    }

    fn is_over(&self) -> bool {
        self.position.map_or(self.used.count_ones() >= 60, Position::is_game_over)
    }

    fn judge(&self, next @ Next { run, gap, .. }: &Next<'_>, start: Position, waiting: usize) -> Verdict {
        let length = run.moves.len();
        // The evidence: how far the run is legal as a game of its own and as the rest of this one.
        let own = if run.follows_name(start) { length } else { run.legal_length(start) };
        let onward = self.position.map_or(0, |position| run.legal_length(position));
        let repeats = run.squares().filter(|square| self.used & square.bit() != 0).count();
        let fits = self.position.map_or(repeats == 0, |_| onward == length);
        let ends_game = self
            .position
            .and_then(|position| replay(position, run.moves.iter().copied()).last())
            .is_some_and(Position::is_game_over);

        let (starts_line, prose) = (gap.contains(['\n', '"']), count_prose(gap));
        let follows_blank = gap
            .split('\n')
            .rev()
            .skip(1)
            .take(gap.matches('\n').count().saturating_sub(1))
            .any(|line| trim(line).is_empty());
        let number = words(run.before()).filter_map(|word| to_plain(word.text).parse::<usize>().ok()).last();
        let counts = [self.plies, self.used.count_ones() as usize];
        let is_numbered = number.is_some_and(|number| {
            number > 1 && counts.iter().any(|count| [count + 1, count / 2 + 1].contains(&number))
        });
        let is_talk = length == 1 && count_prose(run.after()) > usize::from(self.is_wrapped && starts_line);
        // In the middle of a game, a move or two that could open one are more likely a slip.
        let is_amid = !starts_line
            || self.is_wrapped && !follows_blank && number != Some(1)
            || self.position.is_none() && repeats == 0;
        match () {
            () if repeats > 1 && (own > 0 || length < 4 * repeats)
                || self.plies == 0 && (prose > 0 || is_scores(run.text()) || run.after().starts_with(':')) =>
            {
                Verdict::Stop
            }
            () if fits && is_numbered && (self.position.is_some() || own == 0) => Verdict::Join,
            () if own == length && (follows_blank && !self.is_wrapped || self.position.is_none() && length > 3) => {
                Verdict::Stop
            }
            () if !fits && own > onward && (own > 3 || !is_amid || prose > 0 && length > 1) => Verdict::Stop,
            () if fits && ends_game && !is_talk => Verdict::Join,
            () if fits && own == length && starts_line && !self.is_wrapped => Verdict::Wait,
            () if prose == 0 && !is_talk && (fits || onward > 0 || self.is_wrapped || !follows_blank) => Verdict::Join,
            () if fits && own < length && waiting + length >= if prose < 2 && !is_talk { 3 } else { 8 } => {
                Verdict::Join
            }
            () if fits && self.position.is_some() => Verdict::Wait,
            () if is_numbered && own == 0 || onward > 2 => Verdict::Join,
            () if self.word_for_move(next).is_some() => Verdict::Slip,
            () if length < 3 => Verdict::Skip,
            () => Verdict::Stop,
        }
    }

    /// The one word before a run, if it is more likely a mistyped move than a remark.
    fn word_for_move<'a>(&self, Next { run, gap, .. }: &Next<'a>) -> Option<&'a str> {
        let mut prose = words(gap).filter(|word| word.kind != Kind::Filler);
        let word = prose.next().filter(|_| prose.next().is_none())?.text;
        let is_like_move = word.chars().count() <= 2 && word.chars().all(|c| c < '\u{2e80}');
        let is_amid = !gap.contains('\n')
            && word.starts_with(char::is_lowercase)
            && (run.moves.len() > 1 || !run.is_joined && !self.ends_joined);
        let is_plain = !gap.contains(['(', '=', ':']) && (run.moves.len() > 1 || count_prose(run.after()) == 0);
        Some(word).filter(|_| is_plain && (is_like_move || is_amid))
    }
}
