//! `othello puzzles`

use std::{
    io::{self, IsTerminal, Write},
    ops::RangeInclusive,
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, ensure};
use othello::{
    Color, Date, Game,
    records::{Format, Record, WriteError, Writer},
    review::{Puzzle, PuzzleFinder},
};

use crate::{
    convert::refuse_input_as_output,
    input::{Input, InputOptions, count, locate_error, range},
    terminal::{printable_lines, tell},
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
    /// Their empty squares, as a number or a range, from 2 to 20 [default: 8-14]
    #[arg(long, value_name = "N[-N]", value_parser = empties)]
    empties: Option<RangeInclusive<u32>>,
    /// The file to write, or - for standard output [default: standard output]
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// The output's format: pgn, sgf, ggf, csv, obf or transcript [default: by its extension, or pgn]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    #[command(flatten)]
    reading: InputOptions,
}

fn empties(text: &str) -> Result<RangeInclusive<u32>> {
    range(text).ok_or_else(|| anyhow!("expected a number, or a range such as 8-14"))
}

/// A puzzle, with the tags that say where it is from.
type Found = (Puzzle, Vec<(&'static str, String)>);
type Add<'a> = &'a mut dyn FnMut(&Record) -> io::Result<Result<(), WriteError>>;

pub fn run(arguments: Arguments) -> Result<()> {
    let output = arguments.output.as_deref().filter(|output| *output != "-");
    let format = match (arguments.to, output) {
        (Some(format), _) => format,
        (None, None) => Format::Pgn,
        (None, Some(output)) => Format::from_path(output)
            .with_context(|| format!("the extension of {} names no format: give one with --to", output.display()))?,
    };
    ensure!(format != Format::Json, WriteError::ReadOnly(format));
    ensure!(format != Format::Wthor, WriteError::StartPosition(format));
    let mut input =
        (!arguments.inputs.is_empty()).then(|| arguments.reading.open_all(&arguments.inputs)).transpose()?;
    input.iter().try_for_each(|input| refuse_input_as_output(input, &arguments.inputs, output))?;

    let (mut written, mut errors) = (0, 0);
    let mut fill = |add: Add<'_>| {
        for found in find(&arguments, input.as_mut(), &mut errors)? {
            add(&record(found, format))??;
            written += 1;
        }
        ensure!(written > 0, "no position of the games is a puzzle");
        Ok(())
    };
    if let Some(output) = output {
        Writer::save(output, format, fill).with_context(|| format!("{} was not written", output.display()))?;
        tell(format_args!("{} written to {}", count(written, "puzzle"), output.display()));
    } else {
        let mut writer = Writer::new(format);
        fill(&mut |record| {
            let added = writer.write(record);
            let text = String::from_utf8_lossy(&writer.take_output()).into_owned();
            let text = if io::stdout().is_terminal() { printable_lines(&text) } else { text };
            io::stdout().write_all(text.as_bytes()).map(|()| added)
        })?;
    }
    ensure!(errors == 0, "{} in the input", count(errors, "error"));
    Ok(())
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
        record.set_tag("Scores", format!("{}:{:+};", puzzle.solution()[0].to_string().to_uppercase(), puzzle.margin()));
    }
    tags.into_iter().for_each(|(name, value)| record.set_tag(name, value));
    record
}
