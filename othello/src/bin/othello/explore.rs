//! `othello explore`

use std::{
    io::{self, Write},
    ops::RangeInclusive,
    path::PathBuf,
};

use anyhow::{Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use othello::{
    Book, Color, Game, Move, Opening,
    records::{Database, Query, Record, Results},
};

use crate::{
    input::{Input, InputOptions, count, game, locate_error, range},
    terminal::printable,
    terminal::tell,
};

/// The characters of a bar of results.
const BAR: usize = 20;
const COLUMNS: &str = "  games  black  draws  white  margin  results";

#[derive(clap::Args)]
#[command(after_help = "Names match in any case and order, and without accents. The margin is Black's mean.")]
pub struct Arguments {
    /// Files or folders of games, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    inputs: Vec<PathBuf>,
    /// The position to explore, as the moves to it or as a board [default: that of --opening, or the start]
    #[arg(long, value_name = "TRANSCRIPT|POSITION", allow_hyphen_values = true, value_parser = game)]
    at: Option<Game>,
    /// Only the games of this player; give it twice for the games between two
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// The colour that the first --player has
    #[arg(long, requires = "player")]
    color: Option<Color>,
    /// Only the games of this event
    #[arg(long, value_name = "NAME")]
    event: Option<String>,
    /// Only the games of this year, or range of years
    #[arg(long, value_name = "YYYY[-YYYY]", value_parser = years)]
    years: Option<RangeInclusive<u16>>,
    /// Only the games that reach this named opening
    #[arg(long, value_name = "NAME")]
    opening: Option<Opening>,
    /// What to list for the games that reach the position
    #[arg(long, value_name = "WHAT", default_value = "moves")]
    list: Listing,
    #[command(flatten)]
    reading: InputOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Listing {
    Moves,
    Openings,
    Players,
    Games,
}

fn years(text: &str) -> Result<RangeInclusive<u16>> {
    let years = range(text).filter(|years| *years.start() >= 1000 && !years.is_empty());
    years.ok_or_else(|| anyhow!("expected a year, or a range such as 2020-2025"))
}

impl Arguments {
    fn query(&self) -> Query {
        let with_player = |query: Query, (index, name)| match self.color.filter(|_| index == 0) {
            Some(color) => query.player_as(color, name),
            None => query.player(name),
        };
        let query = self.player.iter().enumerate().fold(Query::new(), with_player);
        let query = self.event.iter().fold(query, Query::event);
        let query = self.years.clone().into_iter().fold(query, Query::years);
        let query = self.at.iter().map(Game::position).fold(query, Query::position);
        self.opening.into_iter().fold(query, Query::opening)
    }
}

pub fn load(Input { name, mut reader, bytes }: Input) -> Result<Database> {
    let bar = bytes.map_or_else(ProgressBar::hidden, ProgressBar::new);
    bar.set_style(ProgressStyle::with_template("{bar:30} {percent}% read")?);
    let items = std::iter::from_fn(|| {
        let item = reader.next()?;
        bar.set_position(reader.bytes_read());
        Some(item.inspect_err(|error| bar.suspend(|| tell(locate_error(&name, error)))))
    });
    let database: Database = items.collect();
    bar.finish_and_clear();
    ensure!(!database.is_empty(), "{name} holds no game");
    Ok(database)
}

pub fn run(arguments: Arguments) -> Result<()> {
    let database = load(arguments.reading.open_all(&arguments.inputs)?)?;
    let games = database.games(&arguments.query());
    games.notes().iter().for_each(|note| tell(format_args!("note: {note}")));
    let line = arguments.opening.map_or("", Opening::transcript).parse()?;
    let at = arguments.at.as_ref().unwrap_or(&line);

    let mut out = io::BufWriter::new(io::stdout().lock());
    let place = [at.transcript().to_string(), Opening::of(at).map(|name| name.to_string()).unwrap_or_default()];
    let place: String = place.iter().filter(|part| !part.is_empty()).map(|part| format!(", {part}")).collect();
    writeln!(out, "{} of {}{place}", games.len(), count(database.len() as u64, "game"))?;
    match arguments.list {
        _ if games.is_empty() => {}
        Listing::Moves => write_moves(&mut out, &games, at)?,
        Listing::Openings => {
            writeln!(out, "\n{COLUMNS:width$}  opening", width = COLUMNS.len() + BAR - "results".len())?;
            games
                .openings()
                .iter()
                .try_for_each(|(opening, results)| writeln!(out, "{}  {opening}", cells(*results)))?;
        }
        Listing::Players => {
            games.players().iter().try_for_each(|(name, games)| writeln!(out, "{games:7}  {}", printable(name)))?;
        }
        Listing::Games => games.iter().try_for_each(|record| writeln!(out, "{}", describe(&record)))?,
    }
    out.flush()?;
    ensure!(database.errors().is_empty(), "{} in the input", count(database.errors().len() as u64, "error"));
    Ok(())
}

fn write_moves(out: &mut impl Write, games: &Database, at: &Game) -> io::Result<()> {
    let (position, book) = (at.position(), Book::embedded());
    let book_moves = book.moves(position);
    let book_score = |mv: Move| book_moves.iter().find(|found| found.mv() == mv).map(|found| found.score());
    writeln!(out, "{} to move; the book's score is for that side", position.turn())?;
    writeln!(out, "\nmove{COLUMNS:width$}   book  opening", width = COLUMNS.len() + BAR - "results".len())?;
    for (mv, results) in games.explore(position) {
        let score = book_score(mv).map_or(String::new(), |score| format!("{score:.1}"));
        let name = Opening::of(&Game::from_position(position.play_unchecked(mv))).map_or("", Opening::name);
        writeln!(out, "{}", format!("{mv:4}{}  {score:>5}  {name}", cells(results)).trim_end())?;
    }
    Ok(())
}

fn cells(results: Results) -> String {
    let [black, draws, white] = [results.wins(Color::Black), results.draws(), results.wins(Color::White)];
    let margin = results.mean_margin().map_or(String::new(), |margin| format!("{margin:+.1}"));
    let decided = black + draws + white;
    let length = |games: usize| (BAR * games + decided / 2).checked_div(decided).unwrap_or(0);
    let [dark, drawn, all] = [black, black + draws, decided].map(length);
    let bar = ["█".repeat(dark), "▒".repeat(drawn - dark), "░".repeat(all - drawn)].concat();
    format!("{:7}{black:7}{draws:7}{white:7}{margin:>8}  {bar:BAR$}", results.games())
}

fn describe(record: &Record) -> String {
    let [black, white] = Color::ALL.map(|color| record.player(color).unwrap_or("?"));
    let mut parts = vec![format!("{black} against {white}")];
    parts.extend(record.result().map(|result| result.to_string()));
    parts.extend(["Event", "Date"].into_iter().filter_map(|tag| record.tag(tag)).map(String::from));
    printable(&format!("{}: {}", parts.join(", "), record.game().transcript()))
}
