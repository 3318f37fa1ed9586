//! `othello review`

mod data;
pub mod table;

use std::{
    cell::Cell,
    io::{self, IsTerminal, Write},
    iter,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use othello::{
    Language,
    records::{Format, Record},
    review::{Preset, Review, ReviewOptions, review_many},
};

use crate::{
    engine_options::EngineOptions,
    input::{Input, InputOptions, count, locate_error, locate_record, tell_note},
    limit_options::LimitOptions,
    output::{Destination, OutputOptions, refuse_input_as_output},
    terminal::{printable_lines, tell},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Files or folders of games, - for standard input, or transcripts such as f5d6c3
    #[arg(required = true, value_name = "FILE|TRANSCRIPT")]
    inputs: Vec<PathBuf>,
    /// Review only these records, counted from 1 through all the files
    #[arg(long = "game", value_name = "N", value_delimiter = ',', value_parser = clap::value_parser!(u64).range(1..))]
    games: Vec<u64>,
    /// How hard to look, in place of limits: quick, default (about a second a game) or thorough
    #[arg(long, value_name = "NAME", conflicts_with_all = ["depth", "nodes", "time"])]
    preset: Option<Preset>,
    #[command(flatten)]
    limits: LimitOptions,
    /// Solve positions with at most this many empty squares, whatever the limits; a preset has its own number [default: 18]
    #[arg(long, value_name = "EMPTIES")]
    exact_from: Option<u32>,
    /// Review only the moves played with at most this many empty squares
    #[arg(long, value_name = "EMPTIES")]
    from_empties: Option<u32>,
    /// Charge the first N moves to nobody, as the 8 of XOT [default: what the record says]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=64))]
    dealt: Option<u8>,
    /// Also write the games with marks, comments and better lines to this PGN or SGF file; - prints only those
    #[arg(long, value_name = "OUTPUT")]
    annotate: Option<PathBuf>,
    /// The language of comments, grades and openings: en, ja, zh, or a file such as fr.ftl
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = Language::open)]
    language: Language,
    /// Print each side's totals without the moves
    #[arg(long)]
    summary: bool,
    /// Print one JSON object for each game
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a CSV row for each move, or with --summary for each side
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    writing: OutputOptions,
    #[command(flatten)]
    reading: InputOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

/// A record with its place in the input.
struct Entry {
    number: u64,
    record: Record,
    /// Its file and number, as a message about it starts.
    place: String,
    /// How far into the input it ends, at most.
    bytes: u64,
}

impl Arguments {
    fn options(&self) -> ReviewOptions {
        let options = ReviewOptions::from(self.preset.unwrap_or_default());
        let options = self.limits.limits().map_or(options, |limits| options.limits(limits));
        let options = self.exact_from.map_or(options, |empties| options.exact_from(empties));
        self.from_empties.map_or(options, |empties| options.from_empties(empties))
    }

    fn present(&self, entry: &Entry, review: &Review, is_first: bool) -> String {
        match (self.json, self.csv, self.summary) {
            (true, _, summary) => data::json(entry, review, summary),
            (_, true, true) => data::csv_sides(entry, review, is_first),
            (_, true, false) => data::csv_moves(entry, review, is_first),
            (_, _, summary) => {
                String::from(if is_first { "" } else { "\n" })
                    + &table::text(&format!("Game {}", entry.number), &entry.record, review, summary, &self.language)
            }
        }
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let input = arguments.reading.open_all(&arguments.inputs)?;
    if let Some(path) = &arguments.annotate {
        return annotate(&arguments, input, path);
    }
    refuse_input_as_output(&input, &arguments.inputs, None)?;
    review_all(&arguments, input, &mut |entry, review, is_first| print(&arguments.present(entry, review, is_first)))?
}

fn annotate(arguments: &Arguments, input: Input, path: &Path) -> Result<()> {
    let format = if path == "-" {
        ensure!(!arguments.json && !arguments.csv, "--annotate - prints PGN, so it goes with neither --json nor --csv");
        Format::Pgn
    } else {
        let format = Format::from_path(path).filter(|format| matches!(format, Format::Pgn | Format::Sgf));
        format.with_context(|| format!("{} must end in .pgn or .sgf", path.display()))?
    };
    let destination = Destination::new(Some(path), Some(format), format, &arguments.inputs)?;
    let mut output = arguments.writing.open(&destination, Some(&input), Record::without_annotations)?;

    let mut left_out = 0;
    let reviewed = review_all(arguments, input, &mut |entry, review, is_first| {
        if destination.path.is_some() {
            // The file is wanted even if nobody reads on.
            print(&arguments.present(entry, review, is_first)).ok();
        }
        if let Err(error) = output
            .write(&review.annotated_in(&entry.record, &arguments.language).context("another game was reviewed")?)?
        {
            tell(format_args!("{}with its annotations, {error}", entry.place));
            left_out += 1;
        }
        Ok(output.flush()?)
    });
    let faults = reviewed.map_err(|error| destination.not_written(error))?.and_then(|()| {
        ensure!(left_out == 0, "{} left out", count(left_out, "annotated game"));
        Ok(())
    });
    if output.written() == 0 {
        return faults.map_err(|error| destination.not_written(error));
    }
    output.finish(faults.is_ok()).and(faults)
}

fn print(text: &str) -> Result<()> {
    let text = if io::stdout().is_terminal() { printable_lines(text) } else { text.into() };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// Hands each review to `deliver`, with whether it is the first. The outer error ended the work;
/// the inner one tells of faults in the input, which did not.
fn review_all(
    arguments: &Arguments,
    Input { name, mut reader, bytes }: Input,
    deliver: &mut dyn FnMut(&Entry, &Review, bool) -> Result<()>,
) -> Result<Result<()>> {
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template("{spinner} {elapsed} {msg}")?);
    bar.enable_steady_tick(Duration::from_millis(200));

    let (mut errors, wanted) = (0, &arguments.games);
    let is_wanted = |number| wanted.is_empty() || wanted.contains(&number);
    let mut entries = iter::from_fn(|| {
        while wanted.iter().max().is_none_or(|&last| reader.record_number() < last) {
            match (reader.next()?, reader.record_number()) {
                (Ok(record), number) if is_wanted(number) => {
                    bar.suspend(|| tell_note(&name, &reader, &record));
                    return Some(Entry {
                        number,
                        record,
                        place: locate_record(&name, &reader, ""),
                        bytes: reader.bytes_read(),
                    });
                }
                (Err(error), _) if error.record().is_none_or(is_wanted) => {
                    bar.suspend(|| tell(locate_error(&name, &error)));
                    errors += 1;
                }
                _ => {}
            }
        }
        None
    });

    let (mut reviewed, mut failure, has_failed) = (0, None, Cell::new(false));
    let mut finish = |entry: Entry, review: Review| {
        let review = review.with_dealt_moves(arguments.dealt.map_or(entry.record.dealt_moves(), usize::from));
        failure = bar.suspend(|| deliver(&entry, &review, reviewed == 0)).err();
        has_failed.set(failure.is_some());
        reviewed += 1;
        let share = bytes.filter(|&all| entry.bytes < all).map(|all| format!(", {}% read", 100 * entry.bytes / all));
        bar.set_message(format!("{} reviewed{}", count(reviewed, "game"), share.unwrap_or_default()));
    };
    let (options, table) = (arguments.options(), arguments.options().searcher_options());
    // One game gets all the threads; of several, each gets one.
    match (entries.next(), entries.next()) {
        (None, _) => {}
        (Some(entry), None) => {
            let (searcher, game) = (&mut arguments.engine.searcher_from(table)?, entry.record.game());
            let progress = |_: &_, left| bar.set_message(format!("{} to go", count(left as u64, "move")));
            let review = Review::with_callbacks(searcher, game, options, progress, || false);
            finish(entry, review);
        }
        (Some(first), Some(second)) => {
            let (searchers, entries) =
                (&mut arguments.engine.searcher_for_each_thread(table)?, [first, second].into_iter().chain(entries));
            let is_done =
                review_many(searchers, entries, |entry| entry.record.game(), options, finish, || has_failed.get());
            ensure!(is_done || has_failed.get(), "no thread could be started");
        }
    }
    bar.finish_and_clear();

    failure.map_or(Ok(()), Err)?;
    let records = reader.record_number();
    let check_input = || {
        ensure!(errors == 0, "{} in {name}; {} reviewed", count(errors, "error"), count(reviewed, "game"));
        ensure!(records > 0, "{name} holds no game");
        ensure!(wanted.iter().all(|&number| number <= records), "{name} has only {}", count(records, "game"));
        Ok(())
    };
    Ok(check_input())
}
