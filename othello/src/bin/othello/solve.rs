//! `othello solve`

use std::{
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use othello::{Accuracy, Control, Limits, Move, SearchResult, records::Problem};

use crate::{
    engine_options::EngineOptions,
    input::{Input, InputOptions, locate_error},
    terminal::tell,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// OBF files, folders, - for standard input, or positions: 64 of X, O and -, then the side to move.
    /// Of a game, the position after its last move is solved
    #[arg(required = true, value_name = "FILE|POSITION")]
    inputs: Vec<PathBuf>,
    /// Prove only who wins, which is quicker
    #[arg(long)]
    win_draw_loss: bool,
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
    let problems = arguments.inputs.iter().map(|input| read_problems(arguments.reading.open(input)?));
    let problems = problems.collect::<Result<Vec<_>>>()?.concat();
    let mut searcher = arguments.engine.searcher()?;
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
        let mut control = Control::new()
            .on_progress(|result| bar.set_message(format!("depth {}: {}", result.depth(), result.score())));
        let result = searcher.search_with(problem.position(), limits, &mut control);
        let row = Row { number, problem, result, seconds: started.elapsed().as_secs_f64() };
        print(&if arguments.json { row.json(searcher.kernel().name()) } else { row.text() })?;
        nodes += row.result.nodes();
        seconds += row.seconds;
        disagreements += usize::from(row.agrees() == Some(false));
        bar.inc(1);
    }
    bar.finish_and_clear();

    let (count, kernel, threads) = (problems.len(), searcher.kernel(), searcher.threads());
    let summary = format!("{count} solved in {seconds:.3} s and {nodes} nodes; kernel {kernel}, threads {threads}");
    if arguments.json {
        tell(summary)
    } else {
        print(&summary)?
    }
    ensure!(disagreements == 0, "{disagreements} of {count} results differ from the scores in the input");
    Ok(())
}

fn read_problems(Input { name, reader, .. }: Input) -> Result<Vec<Problem>> {
    let problems = reader.map(|record| Ok(record.map_err(|error| anyhow!(locate_error(&name, &error)))?.problem()));
    let problems: Vec<Problem> = problems.collect::<Result<_>>()?;
    ensure!(!problems.is_empty(), "{name} holds no position");
    Ok(problems)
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
