//! How much like people the levels and the tiers play.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use othello::{Level, Limits, Move, Opponent, Position, Searcher, Tier, records::Reader};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

const JUDGE_DEPTH: u32 = 6;
const BLUNDER_DISCS: f32 = 16.0;

/// Samples moves of real games, and prints for each level and tier how often it chooses the same
/// move, and how often its choice is a blunder: 16 discs or more worse than the best, at depth 6.
#[derive(Parser)]
struct Arguments {
    /// Game files in any format
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// How many moves to sample. Forced moves and each game's first are left out
    #[arg(long, default_value_t = 4000)]
    moves: usize,
    /// The highest level. Level 20 stands for Master
    #[arg(long, default_value = "17")]
    to: Level,
}

struct Sample {
    position: Position,
    played: Move,
    blunders: Vec<Move>,
}

fn samples(arguments: &Arguments) -> Result<Vec<Sample>> {
    let mut moves = Vec::new();
    for path in &arguments.files {
        for record in Reader::open(path).with_context(|| format!("cannot read {}", path.display()))? {
            let game = record.with_context(|| path.display().to_string())?.into_game();
            moves.extend(game.history().skip(1).filter(|(position, _)| position.legal_moves().len() > 1));
        }
    }
    moves.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(0));
    let mut searcher = Searcher::new();
    let judge = |(position, played)| {
        let results = searcher.analyse(position, Limits::new().depth(JUDGE_DEPTH));
        let blunders = results.iter().filter(|it| results[0].score().discs() - it.score().discs() >= BLUNDER_DISCS);
        Sample { position, played, blunders: blunders.filter_map(|result| result.best_move()).collect() }
    };
    Ok(moves.into_iter().take(arguments.moves).map(judge).collect())
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let samples = samples(&arguments)?;
    ensure!(!samples.is_empty(), "there are no moves to sample");
    let mut out = io::stdout();
    // Each of `chances` is that of the same move and that of a blunder, in one sample.
    let mut report = |name: &str, chances: Vec<[f64; 2]>| {
        let [same, blunders] =
            [0, 1].map(|part| 100.0 * chances.iter().map(|it| it[part]).sum::<f64>() / chances.len() as f64);
        writeln!(out, "{name:16} same move {same:5.1}%  blunders {blunders:4.1}%")
    };
    let of_choice = |sample: &Sample, mv| [mv == sample.played, sample.blunders.contains(&mv)].map(f64::from);
    let of_any = |sample: &Sample| {
        [1, sample.blunders.len()].map(|count| count as f64 / sample.position.legal_moves().len() as f64)
    };
    report("the players", samples.iter().map(|sample| of_choice(sample, sample.played)).collect())?;
    report("any legal move", samples.iter().map(of_any).collect())?;

    let levels = Level::all().filter(|&level| level <= arguments.to).map(Opponent::Level);
    let tiers = Tier::ALL.iter().filter(|&&tier| tier != Tier::Master);
    let mut opponents: Vec<Opponent> = levels.chain(tiers.map(|&tier| tier.into())).collect();
    opponents.sort_by_key(|opponent| opponent.rating());
    for opponent in opponents {
        let chances =
            (0..).zip(&samples).map(|(seed, sample)| Ok(of_choice(sample, opponent.choose(sample.position, seed)?)));
        report(&format!("{opponent} ({})", opponent.rating()), chances.collect::<Result<_>>()?)?;
    }
    Ok(())
}
