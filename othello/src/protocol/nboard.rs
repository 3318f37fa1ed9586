//! The NBoard protocol.

use std::{
    fmt::Display,
    format,
    io::{self, Read, Write},
    string::{String, ToString},
    time::{Duration, Instant},
};

use super::{
    Engine,
    clock::{Clock, clock_face, seconds},
    engine::Source,
    inbox::Inbox,
};
use crate::{
    board::Color,
    openings::BookMove,
    records::{Format, Reader, Record, short_name},
    review::{MoveReview, Review},
    rules::{Game, Move},
    search::{Control, Score, SearchResult},
};

impl Engine {
    /// Speaks version 2 of the NBoard protocol until `quit` or the end of `input`, which is read on
    /// a thread of its own.
    ///
    /// # Errors
    /// If reading or writing fails, or the thread cannot be started. No line of input is an error.
    pub fn run_nboard(&mut self, input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
        self.asked_depth = None;
        run(self, Inbox::new(input)?, &mut output)
    }
}

fn run(engine: &mut Engine, inbox: Inbox, output: &mut dyn Write) -> io::Result<()> {
    let out = Output { output, failure: None };
    let mut session = Session { engine, inbox, out, game: Game::new(), clocks: [None; 2] };
    while let Some(line) = session.inbox.next()? {
        let done = if line.is_cut { Err("the line is too long".into()) } else { session.obey(&line.text) };
        if let Err(reason) = done {
            session.out.say(format_args!("status error: {reason}"));
        }
        session.out.failure.take().map_or(Ok(()), Err)?;
    }
    Ok(())
}

/// Keeps the first failure, because callbacks write too and cannot return one.
struct Output<'a> {
    output: &'a mut dyn Write,
    failure: Option<io::Error>,
}

impl Output<'_> {
    fn say(&mut self, line: impl Display) {
        if self.failure.is_none() {
            self.failure = writeln!(self.output, "{line}").and_then(|()| self.output.flush()).err();
        }
    }

    fn thought(&mut self, result: &SearchResult) {
        let line: String = result.line().iter().map(|&mv| short_name(mv)).collect();
        let depth = if result.is_exact() { "100%".into() } else { result.depth().to_string() };
        if !line.is_empty() {
            self.say(format_args!("search {line} {:.2} 0 {depth}", result.score().discs()));
        }
    }

    /// The book knows neither games nor a depth. Programs that read only `search` lines get the score too.
    fn book_move(&mut self, found: BookMove) {
        for source in ["search", "book"] {
            self.say(format_args!("{source} {} {:.2} 0 0", short_name(found.mv()), found.score().discs()));
        }
    }

    fn node_count(&mut self, nodes: u64, started: Instant) {
        self.say(format_args!("nodestats {nodes} {:.3}", started.elapsed().as_secs_f64()));
    }
}

struct Session<'a> {
    engine: &'a mut Engine,
    inbox: Inbox,
    out: Output<'a>,
    game: Game,
    clocks: [Option<Clock>; 2],
}

fn split_word(text: &str) -> (String, &str) {
    let (word, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    (word.to_ascii_lowercase(), rest.trim())
}

impl Session<'_> {
    /// The protocol has unknown commands skipped.
    fn obey(&mut self, line: &str) -> Result<(), String> {
        let (command, rest) = split_word(line);
        match command.as_str() {
            "set" => self.set(rest)?,
            "move" => self.play(rest)?,
            "go" => self.go(),
            "hint" if rest.is_empty() => self.hint(1),
            "hint" => self.hint(rest.parse().map_err(|_| "hint takes a number of moves")?),
            "analyze" => self.analyze(),
            "ping" => self.out.say(format!("pong {rest}").trim_end()),
            "learn" => self.out.say("learned"),
            // Version 1 sends a bare move.
            _ if command.split('/').next().is_some_and(|mv| mv.parse::<Move>().is_ok()) => self.play(line)?,
            _ => {}
        }
        Ok(())
    }

    /// Contempt is for proven draws in a book, and ours has none.
    fn set(&mut self, setting: &str) -> Result<(), String> {
        let (name, value) = split_word(setting);
        match name.as_str() {
            "depth" => {
                self.engine.asked_depth = Some(value.parse().map_err(|_| "set depth takes a number of moves")?);
                self.out.say(format_args!("set myname {}", self.engine.name()));
            }
            "game" => {
                let record = Reader::from_bytes(value.as_bytes()).with_format(Format::Ggf).next();
                let record = record.ok_or("set game takes a game in GGF")?.map_err(|error| error.to_string())?;
                self.clocks = Color::ALL.map(|color| starting_clock(&record, color));
                for (ply, (position, _)) in record.game().history().enumerate() {
                    self.charge(position.turn(), record.comment(ply).unwrap_or_default());
                }
                self.game = record.into_game();
            }
            _ => {}
        }
        Ok(())
    }

    /// Plays `F5/eval/seconds`.
    fn play(&mut self, text: &str) -> Result<(), String> {
        let (mv, tail) = text.trim().split_once(['/', ' ']).unwrap_or((text.trim(), ""));
        let mv = mv.parse().map_err(|error| format!("{error}"))?;
        self.game.play_written(mv).map_err(|error| error.to_string())?;
        self.charge(self.game.position().turn().opponent(), tail);
        Ok(())
    }

    /// Takes the time of a move's `eval/seconds` off its side's clock.
    fn charge(&mut self, color: Color, tail: &str) {
        if let Some(clock) = &mut self.clocks[color as usize] {
            let spent = tail.split_once('/').and_then(|(_, time)| seconds(time)).unwrap_or_default();
            clock.left = clock.left.saturating_add(clock.increment).saturating_sub(spent);
        }
    }

    fn go(&mut self) {
        let (position, started) = (self.game.position(), Instant::now());
        let clock = self.clocks[position.turn() as usize];
        self.out.say("status thinking");
        let (mv, source) = {
            let control = Control::new().on_progress(|result| self.out.thought(result));
            self.engine.choose(position, clock, &mut control.stop_when(self.inbox.interruption()))
        };
        let score = match source {
            Source::Opponent => None,
            Source::Book(found) => {
                self.out.book_move(found);
                self.out.node_count(0, started);
                Some(found.score())
            }
            Source::Search(result) => {
                self.out.node_count(result.nodes(), started);
                Some(result.score())
            }
        };
        let score = score.map_or(String::new(), |score| format!("{:.2}", score.discs()));
        self.out.say("status");
        self.out.say(format_args!("=== {}/{score}/{:.3}", short_name(mv), started.elapsed().as_secs_f64()));
    }

    fn hint(&mut self, count: usize) {
        let (position, started) = (self.game.position(), Instant::now());
        let limits = self.engine.limits(position, None);
        self.out.say("status analysing");
        let book_moves = self.engine.book_moves(position);
        if !book_moves.is_empty() {
            book_moves.into_iter().take(count.max(1)).for_each(|found| self.out.book_move(found));
            self.out.node_count(0, started);
            return self.out.say("status");
        }
        let mut last_shown = None;
        let results = {
            let show = |result: &SearchResult| {
                // With several moves, an early favourite might be left on the board with a stale score.
                if count < 2 || result.depth() > 8 {
                    self.out.thought(result);
                    last_shown = Some(result.clone());
                }
            };
            let control = &mut Control::new().on_progress(show).stop_when(self.inbox.interruption());
            match count {
                ..2 => [self.engine.searcher.search_with(position, limits, control)].into(),
                _ => self.engine.searcher.analyse_with(position, limits, control),
            }
        };
        let is_new = |result: &&SearchResult| count > 1 || last_shown.as_ref() != Some(*result);
        results.iter().take(count.max(1)).filter(is_new).for_each(|result| self.out.thought(result));
        results.first().into_iter().for_each(|result| self.out.node_count(result.nodes(), started));
        self.out.say("status");
    }

    fn analyze(&mut self) {
        self.out.say("status analysing the game");
        let (game, mut should_stop) = (&self.game, self.inbox.interruption());
        let limits = self.engine.limits(game.position(), None);
        let last =
            self.engine.searcher.search_with(game.position(), limits, &mut Control::new().stop_when(&mut should_stop));
        // The graph is drawn from Black's side.
        let mut plot = |ply: usize, turn: Color, score: Score| {
            let for_black = if turn == Color::Black { score } else { -score };
            self.out.say(format_args!("analysis {ply} {:.2}", for_black.discs()));
        };
        plot(game.moves().len(), game.position().turn(), last.score());

        let options = self.engine.review_options();
        let show = |mv: &MoveReview, _| plot(mv.ply(), mv.color(), mv.best_score());
        Review::with_callbacks(&mut self.engine.searcher, game, options, show, should_stop);
        self.out.say("status");
    }
}

/// Reads `start/increment/extension`, where a start of 0 means no clock.
fn starting_clock(record: &Record, color: Color) -> Option<Clock> {
    let own = record.tag(if color == Color::Black { "TB" } else { "TW" });
    let mut parts = own.or(record.tag("TimeControl"))?.split('/').map(|part| clock_face(part.split(',').next()?));
    let left = parts.next()?.filter(|left| *left > Duration::ZERO)?;
    Some(Clock { left, increment: parts.next().flatten().unwrap_or_default(), ..Clock::default() })
}
