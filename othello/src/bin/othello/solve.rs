//! `othello solve`

use std::{
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use othello::{
    Accuracy, Analysis, Control, Limits, Move, SearchResult, Update,
    records::{Problem, Record},
};

use crate::{analyse, engine_options::EngineOptions, input::InputOptions, terminal::tell};

/// From here a proof takes minutes, and is cut into parts so that its time can be foretold.
const LONG_PROOF_EMPTIES: u32 = 30;

#[derive(clap::Args)]
pub struct Arguments {
    /// OBF files, folders, - for standard input, or positions: 64 of X, O and -, then the side to move.
    /// Of a game, the position after its last move is solved
    #[arg(required = true, value_name = "FILE|POSITION")]
    inputs: Vec<PathBuf>,
    /// Prove only who wins, which is quicker
    #[arg(long)]
    win_draw_loss: bool,
    /// Keep the work in this book, so that a proof that is stopped carries on
    #[arg(long, value_name = "FILE", conflicts_with = "win_draw_loss")]
    book: Option<PathBuf>,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: InputOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

/// Position text that starts with an empty square looks like a flag, so this puts a space before it.
pub fn shield_position(argument: std::ffi::OsString) -> std::ffi::OsString {
    let is_board = |text: &&str| {
        text.starts_with('-') && text.len() > 8 && text.bytes().take(8).all(|byte| b"-XOxo*".contains(&byte))
    };
    argument.to_str().filter(is_board).map(|text| format!(" {text}").into()).unwrap_or(argument)
}

pub fn run(arguments: Arguments) -> Result<()> {
    // All the input is read first, so that a mistake in it does not wait for hours of solving.
    let records = arguments.inputs.iter().map(|input| arguments.reading.open(input)?.all_records());
    let problems: Vec<Problem> = records.collect::<Result<Vec<_>>>()?.iter().flatten().map(Record::problem).collect();
    let mut analysis = analyse::open(&arguments.engine, arguments.book.as_deref())?;
    let (kernel, threads) = (analysis.searcher().kernel(), analysis.searcher().threads());
    let limits = if arguments.win_draw_loss { Limits::new().win_draw_loss() } else { Limits::new() };

    let bar = ProgressBar::new(problems.len() as u64)
        .with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {msg}")?);
    bar.enable_steady_tick(Duration::from_millis(200));
    let print = |line: &str| bar.suspend(|| writeln!(io::stdout(), "{line}"));
    if !arguments.json {
        print("   #  empties  move  score          nodes   seconds  line")?;
    }

    let (mut nodes, mut seconds, mut disagreements) = (0, 0.0, 0);
    for (number, problem) in (1..).zip(&problems) {
        let started = Instant::now();
        let (position, empties) = (problem.position(), problem.position().empty_mask().count());
        let is_long = (LONG_PROOF_EMPTIES..=Analysis::MAX_PROOF_EMPTIES).contains(&empties) && !arguments.win_draw_loss;
        let result = if is_long || arguments.book.is_some() {
            analysis.solve(position, None, &mut Control::new(), |update| bar.set_message(forecast(update)))?
        } else {
            let report =
                |result: &SearchResult| bar.set_message(format!("depth {}: {}", result.depth(), result.score()));
            analysis.searcher().search_with(position, limits, &mut Control::new().on_progress(report))
        };
        let row = Row { number, problem, result, seconds: started.elapsed().as_secs_f64() };
        print(&if arguments.json { row.json(kernel.name()) } else { row.text() })?;
        nodes += row.result.nodes();
        seconds += row.seconds;
        disagreements += usize::from(row.agrees() == Some(false));
        bar.inc(1);
    }
    bar.finish_and_clear();

    let count = problems.len();
    let summary = format!("{count} solved in {seconds:.3} s and {nodes} nodes; kernel {kernel}, threads {threads}");
    if arguments.json {
        tell(summary)
    } else {
        print(&summary)?
    }
    ensure!(disagreements == 0, "{disagreements} of {count} results differ from the scores in the input");
    Ok(())
}

fn forecast(update: &Update<'_>) -> String {
    let best = update.rows.first().map(|best| format!("{} {:.1}", best.line()[0], best.score())).unwrap_or_default();
    update.time_left.map_or(best.clone(), |left| format!("{best}, about {} to go", HumanDuration(left)))
}

struct Row<'a> {
    number: usize,
    problem: &'a Problem,
    result: SearchResult,
    seconds: f64,
}

impl Row<'_> {
    /// Whether the result fits the scores in the input, if it has any.
    fn agrees(&self) -> Option<bool> {
        self.problem.agrees_with(&self.result)
    }

    fn line(&self) -> Vec<String> {
        self.result.line().iter().map(Move::to_string).collect()
    }

    fn text(&self) -> String {
        let Row { number, problem, result, seconds } = self;
        let empties = problem.position().empty_mask().count();
        let mv = result.best_move().map_or("none".to_owned(), |mv| mv.to_string());
        let score = match (result.accuracy(), result.score().round()) {
            (Accuracy::WinDrawLoss, 1..) => "win".to_owned(),
            (Accuracy::WinDrawLoss, _) => "loss".to_owned(),
            _ => result.score().to_string(),
        };
        let remark = if self.agrees() == Some(false) { "  (the input disagrees)" } else { "" };
        format!(
            "{number:4}  {empties:7}  {mv:4}  {score:>5}  {:13}  {seconds:8.3}  {}{remark}",
            result.nodes(),
            self.line().join(" ")
        )
    }

    fn json(&self, kernel: &str) -> String {
        serde_json::json!({
            "position": self.problem.position().to_string(),
            "move": self.result.best_move().map(|mv| mv.to_string()),
            "score": self.result.score().round(),
            "exact": self.result.is_exact(),
            "line": self.line(),
            "nodes": self.result.nodes(),
            "seconds": self.seconds,
            "kernel": kernel,
            "agrees": self.agrees(),
        })
        .to_string()
    }
}
