//! Measures how well a search judges positions whose answers are known.

use std::{path::PathBuf, time::Instant};

use anyhow::{Context, Result};
use clap::Parser;
use othello::records::Problem;
use othello_benches::{contender::Contender, problems};

/// Searches each position of an OBF file with a cleared table, and compares the result with the file's scores.
///
/// "Best" is the share of moves with the top score, "loss" the mean discs that a move gives up, "error" the mean
/// distance of the score from the true one, and "bias" its mean excess.
#[derive(Parser)]
struct Arguments {
    /// Positions with a score for each move
    file: PathBuf,
    /// Settings as for a match's `search:` player, such as nodes=590000; one row for each
    #[arg(required = true)]
    searches: Vec<String>,
    /// Use only this many positions from the start of the file
    #[arg(long)]
    first: Option<usize>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let problems = problems::from_file(&arguments.file, arguments.first)?;
    println!(" best    loss   error    bias      nodes        ms");
    for search in &arguments.searches {
        let mut contender: Contender = search.parse().with_context(|| format!("search {search:?}"))?;
        let mut totals = [0.0; 6];
        for problem in &problems {
            let figures = judge(&mut contender, problem).with_context(|| problem.position().to_string())?;
            totals = std::array::from_fn(|place| totals[place] + figures[place]);
        }
        let [best, loss, error, bias, nodes, ms] = totals.map(|total| total / problems.len() as f64);
        println!("{:4.1}% {loss:7.3} {error:7.3} {bias:+7.2} {nodes:10.0} {ms:9.2}  {search}", 100.0 * best);
    }
    Ok(())
}

/// One position's part in each column.
fn judge(contender: &mut Contender, problem: &Problem) -> Result<[f64; 6]> {
    contender.searcher().clear();
    let started = Instant::now();
    let result = contender.search(problem.position(), contender.limits);
    let ms = 1000.0 * started.elapsed().as_secs_f64();

    let best = problem.best_score().context("the position has no scores")?;
    let chosen = problem.scores().iter().find(|(mv, _)| Some(*mv) == result.best_move());
    let loss = best - chosen.context("the chosen move has no score")?.1;
    let excess = f64::from(result.score().discs()) - f64::from(best);
    Ok([f64::from(loss == 0), loss.into(), excess.abs(), excess, result.nodes() as f64, ms])
}
