//! Measures what more threads gain, on real cores or on simulated ones.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use othello_benches::{contender::Contender, problems};

/// Searches each position of an OBF file with each of the settings in turn, from a cleared table.
///
/// "Gain" is the first row's time over the row's own, for the whole file, and "typical" the geometric mean of that
/// ratio over the positions. "Nodes" are a multiple of the first row's. Exact scores are checked against the file's.
#[derive(Parser)]
struct Arguments {
    /// The positions
    file: PathBuf,
    /// Settings as for a match's `search:` player, such as depth=24,threads=8; one row for each
    #[arg(required = true)]
    searches: Vec<String>,
    /// Pass over this many positions at the start of the file
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Use only this many positions
    #[arg(long)]
    first: Option<usize>,
    /// Simulate the cores on this one; needs `--features tuning`
    #[arg(long)]
    simulate: bool,
}

/// Gives the time since its last call.
type Stopwatch = Box<dyn FnMut() -> Duration>;

fn stopwatch(is_simulated: bool) -> Result<Stopwatch> {
    #[cfg(feature = "tuning")]
    if is_simulated {
        let simulation = othello_benches::simulation::Simulation::install();
        return Ok(Box::new(|| simulation.lap()));
    }
    ensure!(!is_simulated, "--simulate needs `--features tuning`");
    let mut last = Instant::now();
    Ok(Box::new(move || std::mem::replace(&mut last, Instant::now()).elapsed()))
}

#[derive(Clone, Copy, Default)]
struct Totals {
    seconds: f64,
    log_seconds: f64,
    nodes: f64,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let problems = problems::from_file(&arguments.file, arguments.first.map(|first| arguments.skip + first))?;
    let problems = problems.get(arguments.skip..).context("the file has too few positions")?;
    let read = |search: &String| search.parse::<Contender>().with_context(|| format!("search {search:?}"));
    let mut contenders = arguments.searches.iter().map(read).collect::<Result<Vec<_>>>()?;
    let (mut lap, mut totals) = (stopwatch(arguments.simulate)?, vec![Totals::default(); contenders.len()]);
    for problem in problems {
        for (contender, total) in contenders.iter_mut().zip(&mut totals) {
            contender.searcher().clear();
            lap();
            let result = contender.search(problem.position(), contender.limits);
            let seconds = lap().as_secs_f64();
            let is_wrong = result.is_exact() && problem.best_score().is_some_and(|best| best != result.score().round());
            ensure!(!is_wrong, "{} is not the score of {}", result.score(), problem.position());
            total.seconds += seconds;
            total.log_seconds += seconds.ln();
            total.nodes += result.nodes() as f64;
        }
    }
    println!("{} cores\n seconds    gain typical   nodes", if arguments.simulate { "Simulated" } else { "Real" });
    for (search, total) in arguments.searches.iter().zip(&totals) {
        let (gain, nodes) = (totals[0].seconds / total.seconds, total.nodes / totals[0].nodes);
        let typical = ((totals[0].log_seconds - total.log_seconds) / problems.len() as f64).exp();
        println!("{:8.2} {gain:7.2} {typical:7.2} {nodes:7.2}  {search}", total.seconds);
    }
    Ok(())
}
