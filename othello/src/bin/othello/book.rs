//! `othello book`

use std::{io, path::PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use othello::{Book, BookBuilder};

use crate::{
    engine_options::EngineOptions,
    input::{Input, InputOptions, count, load_book, locate_error},
    terminal::tell,
};

const USUAL_POSITIONS: u32 = 1000;

#[derive(clap::Args)]
#[command(
    after_help = "It saves every ten seconds. Stop it at any moment, and the same command carries on. With --merge or --edax alone, it searches nothing."
)]
pub struct Arguments {
    /// The book's file, which is extended if it exists
    book: PathBuf,
    /// Files or folders of games, or transcripts, to grow from, with their variations [default: the standard start]
    #[arg(value_name = "FILE|TRANSCRIPT")]
    inputs: Vec<PathBuf>,
    /// Grow until the book has this many positions [default: 1000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=Book::MAX_POSITIONS as i64))]
    positions: Option<u32>,
    /// Look this many moves ahead in each position, also in those that the book has at a lesser depth [default: 16]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=60))]
    depth: Option<u32>,
    /// Take this many moves from the start of each game
    #[arg(long, value_name = "N", default_value_t = 20)]
    moves: usize,
    /// Begin a new file as a copy of the embedded book
    #[arg(long)]
    embedded: bool,
    /// Take in another book, ours or Edax's
    #[arg(long, value_name = "FILE")]
    merge: Vec<PathBuf>,
    /// Also write the book to this file in Edax's format
    #[arg(long, value_name = "FILE")]
    edax: Option<PathBuf>,
    /// Let --edax replace a file
    #[arg(long, requires = "edax")]
    force: bool,
    #[command(flatten)]
    reading: InputOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let path = arguments.book.display();
    if let Some(edax) = &arguments.edax {
        ensure!(*edax != arguments.book, "--edax needs a file of its own");
        ensure!(
            arguments.force || !edax.exists(),
            "{} exists. Name another file, or replace it with --force",
            edax.display()
        );
    }
    let converts = arguments.edax.is_some() || !arguments.merge.is_empty();
    let searches = !converts || arguments.positions.or(arguments.depth).is_some() || !arguments.inputs.is_empty();
    ensure!(
        searches || arguments.embedded || !arguments.merge.is_empty() || arguments.book.exists(),
        "there is no {path}"
    );

    let builder = if arguments.embedded { (&Book::embedded()).into() } else { BookBuilder::new() };
    let builder = builder.depth(arguments.depth.unwrap_or(BookBuilder::USUAL_DEPTH));
    let mut builder = builder.saved_in(&arguments.book).with_context(|| format!("cannot extend {path}"))?;
    for other in &arguments.merge {
        builder.merge(&load_book(other)?);
    }
    let errors = add_games(&mut builder, &arguments)?;
    let saved = if searches { grow(&mut builder, &arguments)? } else { builder.save() };
    saved.with_context(|| format!("cannot write {path}"))?;
    if let Some(edax) = &arguments.edax {
        builder.book().save_for_edax(edax).with_context(|| format!("cannot write {}", edax.display()))?;
    }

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

/// Returns the number of bad records.
fn add_games(builder: &mut BookBuilder, arguments: &Arguments) -> Result<u64> {
    if arguments.inputs.is_empty() {
        return Ok(0);
    }
    let (Input { name, reader, .. }, mut errors) = (arguments.reading.open_all(&arguments.inputs)?, 0);
    let records = reader.filter_map(|item| {
        errors += u64::from(item.is_err());
        item.inspect_err(|error| tell(locate_error(&name, error))).ok()
    });
    let added =
        records.flat_map(|record| record.lines()).inspect(|line| builder.add_game(line, arguments.moves)).count();
    ensure!(added > 0, "{name} holds no game");
    Ok(errors)
}

/// The inner error is one of saving.
fn grow(builder: &mut BookBuilder, arguments: &Arguments) -> Result<io::Result<()>> {
    let size = arguments.positions.unwrap_or(USUAL_POSITIONS) as usize;
    let searchers = &mut arguments.engine.searcher_for_each_thread(builder.searcher_options())?;
    let whole = builder.left(size);
    let bar = ProgressBar::new(whole as u64);
    bar.set_style(ProgressStyle::with_template("{bar:30} {pos} of {len} positions, {eta} to go")?);
    let advance = |builder: &BookBuilder| bar.set_position(whole.saturating_sub(builder.left(size)) as u64);
    let grown = builder.grow(searchers, size, advance, || false);
    bar.finish_and_clear();
    Ok(grown.map(drop))
}
