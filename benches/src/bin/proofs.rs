//! Measures what cutting a proof into jobs costs, and how well its time is foretold.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use othello::{Analysis, Control, Searcher, Workers};
use othello_benches::problems;

/// A forecast is good if it is within this factor of the time that was left.
const FACTOR: f64 = 3.0;
/// The moments at which it is checked, as hundredths of the whole time.
const MOMENTS: std::ops::Range<u32> = 25..100;

/// Proves each position of an OBF file with an analysis, and with one plain search.
#[derive(Parser)]
struct Arguments {
    /// The positions
    file: PathBuf,
    /// Pass over this many positions at the start of the file
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Use only this many positions
    #[arg(long)]
    first: Option<usize>,
    /// Workers with tables of their own, in place of the analysis's searcher
    #[arg(long, default_value_t = 0)]
    workers: usize,
    /// Leave the plain search out
    #[arg(long)]
    forecasts_only: bool,
}

/// The share of the moments at which the last forecast was good. Having none is not.
fn good_share(forecasts: &[(Duration, Option<Duration>)], whole: Duration) -> f64 {
    let is_good = |&moment: &u32| {
        let now = whole * moment / 100;
        let shown = forecasts.iter().rfind(|&&(at, _)| at <= now).and_then(|&(_, left)| left);
        shown.is_some_and(|left| (1.0 / FACTOR..=FACTOR).contains(&left.div_duration_f64(whole - now)))
    };
    MOMENTS.filter(is_good).count() as f64 / MOMENTS.len() as f64
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let problems = problems::from_file(&arguments.file, arguments.first.map(|first| arguments.skip + first))?;
    let problems = problems.get(arguments.skip..).context("the file has too few positions")?;
    let (mut nodes, mut plain_nodes, mut shares) = (0, 0, 0.0);
    println!("empties  seconds        nodes        plain  good forecasts");
    for problem in problems {
        let mut searchers = Vec::from_iter((0..arguments.workers).map(|_| Searcher::new()));
        let workers = (arguments.workers > 0).then_some(&mut searchers as &mut dyn Workers);
        let (position, started, mut forecasts) = (problem.position(), Instant::now(), Vec::new());
        let result = Analysis::new(Searcher::new()).solve(position, workers, &mut Control::new(), |update| {
            forecasts.push((started.elapsed(), update.time_left));
        })?;
        let (whole, share) = (started.elapsed(), good_share(&forecasts, started.elapsed()));
        let plain = (!arguments.forecasts_only).then(|| Searcher::new().solve(position));
        let is_right = plain.as_ref().is_none_or(|plain| plain.score() == result.score());
        ensure!(
            result.is_exact() && is_right && problem.agrees_with(&result) != Some(false),
            "wrong score for {position}"
        );

        let (empties, plain) = (position.empty_mask().count(), plain.map_or(0, |plain| plain.nodes()));
        println!("{empties:7} {:8.1} {:12} {plain:12} {:14.0}%", whole.as_secs_f64(), result.nodes(), 100.0 * share);
        (nodes, plain_nodes, shares) = (nodes + result.nodes(), plain_nodes + plain, shares + share);
    }
    println!("good forecasts: {:.0}%", 100.0 * shares / problems.len() as f64);
    if plain_nodes > 0 {
        println!("nodes: {:.2} times those of the plain search", nodes as f64 / plain_nodes as f64);
    }
    Ok(())
}
