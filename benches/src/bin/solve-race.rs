//! Times our solver beside Edax.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use othello::{Kernel, Searcher, SearcherOptions, records::Problem};
use othello_benches::problems;

/// Solves an OBF file with both engines in turn, checks our scores, and prints the ratio of the times.
#[derive(Parser)]
struct Arguments {
    /// The Edax program, with its data folder beside it
    edax: PathBuf,
    file: PathBuf,
    /// Use only this many positions from the start of the file
    #[arg(long)]
    first: Option<usize>,
    /// Positions that one engine solves before the other has its turn, so that both meet the same noise
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    batch: u16,
    /// Threads for each engine
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Our kernel [default: the fastest here]
    #[arg(long)]
    kernel: Option<Kernel>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let problems = problems::from_file(&arguments.file, arguments.first)?;
    let kernel = arguments.kernel.unwrap_or_else(Kernel::active);
    let mut searcher = Searcher::with_options(SearcherOptions::new().threads(arguments.threads).kernel(kernel))?;

    let (mut ours, mut theirs, mut nodes) = (0.0, 0.0, 0);
    for batch in problems.chunks(arguments.batch.into()) {
        let started = Instant::now();
        for problem in batch {
            let result = searcher.solve(problem.position());
            ensure!(
                problem.best_score().is_none_or(|best| best == result.score().round()),
                "wrong score for {}",
                problem.position()
            );
            nodes += result.nodes();
        }
        ours += started.elapsed().as_secs_f64();
        theirs += edax_seconds(&arguments.edax, batch, arguments.threads)?;
    }
    println!("{} positions, threads {}, kernel {kernel}", problems.len(), arguments.threads);
    println!("othello {ours:.2} s and {nodes} nodes; Edax {theirs:.2} s; ratio {:.2}", ours / theirs);
    Ok(())
}

/// The solving time that Edax reports, which leaves out its start-up.
fn edax_seconds(edax: &Path, problems: &[Problem], threads: usize) -> Result<f64> {
    let edax = edax.canonicalize().with_context(|| format!("cannot find {}", edax.display()))?;
    let file = std::env::temp_dir().join(format!("othello-race-{}.obf", std::process::id()));
    fs::write(&file, problems.iter().map(|problem| format!("{};\n", problem.position())).collect::<String>())?;
    let output = Command::new(&edax)
        .args(["-l", "60", "-h", "22", "-n", &threads.to_string(), "-solve"])
        .arg(&file)
        .current_dir(edax.parent().unwrap_or(&edax))
        .output();
    fs::remove_file(&file)?;

    let report = String::from_utf8_lossy(&output.context("cannot run Edax")?.stdout).into_owned();
    let clock = report.split_once(" nodes in ").and_then(|(_, rest)| rest.split_whitespace().next());
    let clock = clock.with_context(|| format!("Edax reported no time:\n{report}"))?;
    clock.split(':').try_fold(0.0, |seconds, part| Ok(60.0 * seconds + part.parse::<f64>()?))
}
