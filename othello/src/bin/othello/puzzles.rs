//! `othello puzzles`

use std::{ops::RangeInclusive, path::PathBuf};

use anyhow::{Result, anyhow, ensure};
use othello::{
    Color, Date, Game,
    records::{Format, Record, WriteError},
    review::{Puzzle, PuzzleFinder},
};

use crate::{
    input::{Input, InputOptions, count, locate_error, range},
    output::{Destination, OutputOptions},
    terminal::tell,
};

const MOST_PUZZLES: u64 = 1_000_000;
const SEEDED_PUZZLES: u64 = 10;

#[derive(clap::Args)]
#[command(after_help = "With no games, seed or date, it gives today's puzzle.")]
pub struct Arguments {
    /// Files or folders of games to take the puzzles from, - for standard input, or transcripts
    #[arg(value_name = "FILE|TRANSCRIPT", conflicts_with_all = ["seed", "date"])]
    inputs: Vec<PathBuf>,
    /// Take them from the engine's own games, by this seed and those after it
    #[arg(long, value_name = "N", conflicts_with = "date")]
    seed: Option<u64>,
    /// Give the daily puzzle of this day, and of those after it
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "empties")]
    date: Option<Date>,
    /// How many puzzles [default: all that the games have, 10 for a seed, 1 for a date]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_PUZZLES))]
    count: Option<u64>,
    /// Their empty squares, as a number or a range, from 2 to 50; those over 20 are estimates [default: 8-14]
    #[arg(long, value_name = "N[-N]", value_parser = empties)]
    empties: Option<RangeInclusive<u32>>,
    /// The file to write, or - for standard output [default: standard output]
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// The output's format: pgn, sgf, ggf, csv, obf or transcript [default: by its extension, or pgn]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    #[command(flatten)]
    writing: OutputOptions,
    #[command(flatten)]
    reading: InputOptions,
}

fn empties(text: &str) -> Result<RangeInclusive<u32>> {
    range(text).ok_or_else(|| anyhow!("expected a number, or a range such as 8-14"))
}

/// A puzzle, with the tags that say where it is from.
type Found = (Puzzle, Vec<(&'static str, String)>);

pub fn run(arguments: Arguments) -> Result<()> {
    let destination = Destination::new(arguments.output.as_deref(), arguments.to, Format::Pgn, &arguments.inputs)?;
    let format = destination.format;
    ensure!(format != Format::Wthor, WriteError::StartPosition(format));
    let mut input =
        (!arguments.inputs.is_empty()).then(|| arguments.reading.open_all(&arguments.inputs)).transpose()?;
    let mut output = arguments.writing.open(&destination, input.as_ref(), if_puzzle)?;

    let mut errors = 0;
    let mut fill = || {
        for found in find(&arguments, input.as_mut(), &mut errors)? {
            output.write(&record(found, format))??;
            output.flush()?;
        }
        ensure!(output.written() > 0, "no position of the games is a puzzle");
        Ok(())
    };
    fill().map_err(|error| destination.not_written(error))?;
    let written = output.finish(errors == 0)?;
    if let Some(path) = destination.path {
        tell(format_args!("{} written to {}", count(written, "puzzle"), path.display()));
    }
    ensure!(errors == 0, "{} in the input", count(errors, "error"));
    Ok(())
}

/// The record, if it is a puzzle with its solution or, as in OBF, with no moves.
fn if_puzzle(record: &Record) -> Option<Record> {
    let (puzzle, moves) = (Puzzle::new(record.game().start()).ok()?, record.game().moves());
    (moves.is_empty() || moves == puzzle.solution()).then(|| record.clone())
}

fn find<'a>(
    arguments: &Arguments,
    input: Option<&'a mut Input>,
    errors: &'a mut u64,
) -> Result<Box<dyn Iterator<Item = Found> + 'a>> {
    let mut finder = PuzzleFinder::new(arguments.empties.clone().unwrap_or(PuzzleFinder::USUAL_EMPTIES))?;
    if let Some(Input { name, reader, .. }) = input {
        let records = reader.filter_map(|item| {
            *errors += u64::from(item.is_err());
            item.inspect_err(|error| tell(locate_error(name, error))).ok()
        });
        let found = records.flat_map(move |record| {
            finder.in_game(record.game()).into_iter().map(move |puzzle| (puzzle, source(&record)))
        });
        return Ok(Box::new(found.take(arguments.count.map_or(usize::MAX, |count| count as usize))));
    }
    if let Some(first) = arguments.seed {
        let seeds = (0..arguments.count.unwrap_or(SEEDED_PUZZLES)).map(move |step| first.wrapping_add(step));
        return Ok(Box::new(seeds.map(move |seed| (finder.by_seed(seed), vec![("Seed", seed.to_string())]))));
    }
    ensure!(arguments.empties.is_none(), "the daily puzzle has its own empty squares: give games or a --seed");
    let first = arguments.date.map_or_else(Date::today, Ok)?;
    let days: Vec<Date> =
        (0..arguments.count.unwrap_or(1) as i32).map(|day| first.add_days(day)).collect::<Result<_, _>>()?;
    Ok(Box::new(days.into_iter().map(|day| (Puzzle::daily(day), vec![("Date", day.to_string())]))))
}

/// The players did not play the solution, so they are named only as its source.
fn source(record: &Record) -> Vec<(&'static str, String)> {
    let players = Color::ALL.map(|color| record.player(color));
    let names = players.iter().any(Option::is_some).then(|| players.map(|name| name.unwrap_or("?")).join(" against "));
    let tags = ["Event", "Date"].into_iter().filter_map(|name| Some((name, record.tag(name)?.into())));
    tags.chain(names.map(|names| ("Source", names))).collect()
}

fn record((puzzle, tags): Found, format: Format) -> Record {
    let mut record = puzzle.to_record();
    // OBF holds the position after a record's moves.
    if format == Format::Obf {
        record = Record::new(Game::from_position(puzzle.position()));
        // Its scores are taken for exact.
        if puzzle.is_exact() {
            record.set_tag(
                "Scores",
                format!("{}:{:+};", puzzle.solution()[0].to_string().to_uppercase(), puzzle.margin()),
            );
        }
    }
    tags.into_iter().for_each(|(name, value)| record.set_tag(name, value));
    record
}
