//! `othello repertoire`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use othello::{
    Book, Color, Game, Repertoire,
    records::{Query, Record},
};

use crate::{
    explore,
    input::{InputOptions, count, load_book},
    terminal::tell,
};

const MOST_GAPS: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// Your lines, such as a PGN file with variations
    #[arg(value_name = "FILE")]
    lines: PathBuf,
    /// The side that you play them with
    #[arg(long, alias = "colour")]
    color: Color,
    /// Files or folders of games, in which to find the replies that you lack
    #[arg(long, value_name = "FILE", num_args = 1..)]
    games: Vec<PathBuf>,
    /// Only the games in which this player has the other side
    #[arg(long, value_name = "NAME", requires = "games")]
    against: Option<String>,
    /// The book that judges your moves, ours or Edax's [default: the embedded one]
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    #[command(flatten)]
    reading: InputOptions,
}

pub fn read(reading: &InputOptions, path: &Path, color: Color) -> Result<Repertoire> {
    Ok(Repertoire::new(reading.open(path)?.all_records()?.iter().flat_map(Record::lines), color))
}

fn after(line: &Game) -> String {
    if line.moves().is_empty() { "at the start".into() } else { format!("after {}", line.transcript()) }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let repertoire = read(&arguments.reading, &arguments.lines, arguments.color)?;
    let book = arguments.book.as_deref().map_or(Ok(Book::embedded()), load_book)?;
    let games = (!arguments.games.is_empty())
        .then(|| explore::load(arguments.reading.open_all(&arguments.games)?))
        .transpose()?;

    let (mut out, doubts) = (io::stdout().lock(), repertoire.doubts(&book));
    writeln!(
        out,
        "{} in {}",
        count(doubts.len() as u64, "doubtful move"),
        count(repertoire.lines().len() as u64, "line")
    )?;
    for doubt in &doubts {
        let (played, best) = (doubt.played, doubt.best);
        let scores = format!(
            "{:.1} ±{:.1}, and {} {:.1} ±{:.1}",
            played.score(),
            played.error(),
            best.mv(),
            best.score(),
            best.error()
        );
        writeln!(out, "  {} {} scores {scores}", played.mv(), after(&doubt.line))?;
    }
    if let unscored @ 1.. = repertoire.unscored(&book) {
        let moves = count(unscored as u64, "move");
        tell(format_args!(
            "note: the book lacks {moves} of yours; `othello book` builds one from your lines, for --book"
        ));
    }

    let Some(all) = games else { return Ok(()) };
    let games =
        all.games(&arguments.against.iter().fold(Query::new(), |query, name| query.player_as(!arguments.color, name)));
    games.notes().iter().for_each(|note| tell(format_args!("note: {note}")));
    let gaps = games.gaps(&repertoire);
    writeln!(out, "\n{} in {}", count(gaps.len() as u64, "gap"), count(games.len() as u64, "game"))?;
    for gap in gaps.iter().take(MOST_GAPS) {
        writeln!(out, "  {} {}, in {}", gap.mv, after(&gap.line), count(gap.games as u64, "game"))?;
    }
    if gaps.len() > MOST_GAPS {
        writeln!(out, "  and {} more", gaps.len() - MOST_GAPS)?;
    }
    ensure!(all.errors().is_empty(), "{} in the games", count(all.errors().len() as u64, "error"));
    Ok(())
}
