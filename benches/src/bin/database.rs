//! Measures a database of games.

use std::{
    collections::HashMap,
    fs,
    hint::black_box,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use othello::{
    Color, Position,
    records::{Database, Query, Reader},
};

/// How many of the games give the queries their positions and names.
const SAMPLES: usize = 20;

/// Opens files of games, and prints the time, the peak memory and the slowest query of each kind.
#[derive(Parser)]
struct Arguments {
    /// Files or folders of games
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
    /// Read them this many times over
    #[arg(long, default_value_t = 1)]
    copies: usize,
    /// Also compare `explore` with a plain count, in every position of some of the games
    #[arg(long)]
    check: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let started = Instant::now();
    let database = Database::open((0..arguments.copies).flat_map(|_| &arguments.inputs))?;
    let (games, errors, seconds) = (database.len(), database.errors().len(), started.elapsed().as_secs_f64());
    ensure!(games > 0, "there is no game");
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
    println!("{games} games and {errors} errors in {seconds:.2} s; peak memory {peak}");

    let samples = Vec::from_iter((0..SAMPLES).filter_map(|sample| database.get(sample * games / SAMPLES)));
    let positions = Vec::from_iter(samples.iter().flat_map(|record| record.game().history()).map(|(at, _)| at));
    let tiger = "Tiger".parse()?;
    let by_player = |name| Query::new().player(name);
    let players = || samples.iter().filter_map(|record| record.black());
    time("explore", &positions, |&position| database.explore(position));
    time("games by position", &positions, |&position| database.games(&Query::new().position(position)));
    time("games by player", players(), |name| database.games(&by_player(name)));
    time("player, years, opening", players(), |name| database.games(&by_player(name).years(2000..).opening(tiger)));
    time("openings", 0..SAMPLES, |_| database.openings());

    if arguments.check {
        check(&database, &positions, &arguments)?;
    }
    Ok(())
}

/// Each query counts by the best of three runs, which leaves out the machine's pauses.
fn time<T: Copy, R>(name: &str, inputs: impl IntoIterator<Item = T>, query: impl Fn(T) -> R) {
    let once = |input| {
        let started = Instant::now();
        black_box(query(input));
        started.elapsed()
    };
    let mut times: Vec<Duration> =
        inputs.into_iter().filter_map(|input| [input; 3].map(once).into_iter().min()).collect();
    times.sort();
    if let Some(slowest) = times.last() {
        println!("{name}: median {:.2?}, slowest {slowest:.2?}", times[times.len() / 2]);
    }
}

/// The games, Black's wins and White's wins after each move, by the canonical position that it leads to.
type Counts = HashMap<Position, [usize; 3]>;

fn check(database: &Database, positions: &[Position], arguments: &Arguments) -> Result<()> {
    let mut plain: HashMap<Position, Counts> = positions.iter().map(|at| (at.canonical(), Counts::new())).collect();
    for record in Reader::open_all((0..arguments.copies).flat_map(|_| &arguments.inputs))?.flatten() {
        let winner = record.result().or(record.game().position().outcome().map(Into::into)).and_then(|it| it.winner());
        for (position, mv) in record.game().history() {
            if let Some(counts) = plain.get_mut(&position.canonical()) {
                let count = counts.entry(position.play(mv)?.canonical()).or_default();
                count[0] += 1;
                winner.inspect(|&winner| count[1 + winner as usize] += 1);
            }
        }
    }
    for (&position, expected) in &plain {
        let mut found = Counts::new();
        for (mv, results) in database.explore(position) {
            let next = position.play(mv).with_context(|| format!("explore gave {mv} in {position}"))?;
            let row = [results.games(), results.wins(Color::Black), results.wins(Color::White)];
            found.entry(next.canonical()).or_default().iter_mut().zip(row).for_each(|(sum, part)| *sum += part);
        }
        ensure!(found == *expected, "explore and a plain count differ in {position}");
    }
    println!("explore agrees with a plain count in {} positions", plain.len());
    Ok(())
}
