//! `othello book`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use othello::{Book, BookBuilder};

use crate::{
    engine_options::EngineOptions,
    input::{Input, InputOptions, count, locate_error},
    terminal::tell,
};

#[derive(clap::Args)]
#[command(after_help = "It saves every ten seconds. Stop it at any moment, and the same command carries on.")]
pub struct Arguments {
    /// The book's file, which is extended if it exists
    book: PathBuf,
    /// Files or folders of games, or transcripts, to grow from [default: the standard start]
    #[arg(value_name = "FILE|TRANSCRIPT")]
    inputs: Vec<PathBuf>,
    /// Grow until the book has this many positions
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=Book::MAX_POSITIONS as i64))]
    positions: u32,
    /// Look this many moves ahead in each new position
    #[arg(long, value_name = "N", default_value_t = BookBuilder::USUAL_DEPTH, value_parser = clap::value_parser!(u32).range(1..=60))]
    depth: u32,
    /// Take this many moves from the start of each game
    #[arg(long, value_name = "N", default_value_t = 20)]
    moves: usize,
    /// Begin a new file as a copy of the embedded book
    #[arg(long)]
    embedded: bool,
    #[command(flatten)]
    reading: InputOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let path = arguments.book.display();
    let builder = if arguments.embedded { (&Book::embedded()).into() } else { BookBuilder::new() };
    let mut builder =
        builder.depth(arguments.depth).saved_in(&arguments.book).with_context(|| format!("cannot extend {path}"))?;
    let mut errors = 0;
    if !arguments.inputs.is_empty() {
        let Input { name, reader, .. } = arguments.reading.open_all(&arguments.inputs)?;
        let games = reader.filter_map(|item| {
            errors += u64::from(item.is_err());
            item.inspect_err(|error| tell(locate_error(&name, error))).ok()
        });
        let added = games.inspect(|record| builder.add_game(record.game(), arguments.moves)).count();
        ensure!(added > 0, "{name} holds no game");
    }

    let searchers = &mut arguments.engine.searcher_for_each_thread(builder.searcher_options())?;
    let bar = ProgressBar::new(arguments.positions.into()).with_position(builder.len() as u64);
    bar.set_style(ProgressStyle::with_template("{bar:30} {pos} of {len} positions, {eta} to go")?);
    let grown = builder.grow(searchers, arguments.positions as usize, |_| bar.inc(1), || false);
    bar.finish_and_clear();
    grown.with_context(|| format!("cannot write {path}"))?;

    tell(format_args!("{path} has {}", count(builder.len() as u64, "position")));
    if builder.waiting() > 0 {
        tell(format_args!(
            "note: it lacks {} of the games; raise --positions",
            count(builder.waiting() as u64, "position")
        ));
    }
    ensure!(errors == 0, "{} in the input", count(errors, "error"));
    Ok(())
}
