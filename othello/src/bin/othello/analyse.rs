//! `othello analyse`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use othello::{Analysis, Control, Limits, Opening, SearchResult};

use crate::{engine_options::EngineOptions, input::InputOptions, limit_options::LimitOptions, terminal::joined};

const USUAL_TIME: Duration = Duration::from_secs(10);
const LINE_MOVES: usize = 12;

#[derive(clap::Args)]
#[command(after_help = "Without a limit it takes ten seconds. The true score lies within the error nine times in ten.")]
pub struct Arguments {
    /// A transcript, a position, or a file with one game, whose last position is analysed [default: the start]
    #[arg(value_name = "FILE|TRANSCRIPT|POSITION")]
    input: Option<PathBuf>,
    /// Keep the work in this book, and start from what it has
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitOptions,
    /// Print the rows as one JSON array
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: InputOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn open(engine: &EngineOptions, book: Option<&Path>) -> Result<Analysis> {
    let analysis = Analysis::new(engine.searcher()?);
    let Some(path) = book else { return Ok(analysis) };
    analysis.saved_in(path).with_context(|| format!("cannot keep the work in {}", path.display()))
}

pub fn run(arguments: Arguments) -> Result<()> {
    let records = arguments.input.as_ref().map(|input| arguments.reading.open(input)?.all_records()).transpose()?;
    let mut records = records.unwrap_or_default();
    ensure!(records.len() < 2, "the input holds {} games or positions: give one", records.len());
    let game = records.pop().unwrap_or_default().into_game();
    let position = game.position();
    ensure!(!position.is_game_over(), "the game is over");
    let mut analysis = open(&arguments.engine, arguments.book.as_deref())?;

    let opening = Opening::of(&game).map(|opening| format!("{opening}: ")).unwrap_or_default();
    let heading = format!("{opening}{} to move, {} empty squares", position.turn(), position.empty_mask().count());
    let live = ProgressBar::no_length().with_style(ProgressStyle::with_template("{msg}\n{spinner} {elapsed}")?);
    live.enable_steady_tick(Duration::from_millis(200));
    let limits = arguments.limits.limits().unwrap_or(Limits::new().time(USUAL_TIME));
    let rows =
        analysis.run(position, limits, &mut Control::new(), |update| live.set_message(table(&heading, &update.rows)));
    live.finish_and_clear();
    let rows = rows.context("cannot save the work")?;
    Ok(writeln!(
        io::stdout(),
        "{}",
        if arguments.json { serde_json::to_string(&rows)? } else { table(&heading, &rows) }
    )?)
}

fn table(heading: &str, rows: &[SearchResult]) -> String {
    let row = |row: &SearchResult| {
        let (score, error) = match row.is_exact() {
            true => (row.score().to_string(), "exact".to_owned()),
            false => (format!("{:.1}", row.score()), format!("±{:.1}", row.error())),
        };
        let replies = joined(row.line()[1..].iter().take(LINE_MOVES), " ");
        format!("{:4}  {score:>6}  {error:>6}  {:5}  {replies}", row.line()[0], row.depth()).trim_end().to_owned()
    };
    format!("{heading}\nmove   score   error  depth  line\n{}", joined(rows.iter().map(row), "\n"))
}
