//! Measures how often a review is wrong: in the ending against exact solves, and before it against
//! far longer searches of a sample of the moves.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::Write,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::Parser;
use othello::{
    Limits, Move, Position, Searcher,
    records::Reader,
    review::{MoveReview, Preset, Review, ReviewOptions},
};

const SOLVED_FROM: u32 = 24;
const STAGES: [RangeInclusive<u32>; 4] = [41..=60, 25..=40, 19..=24, 1..=18];
const MIDGAME_NODES: u64 = 5_000_000;
/// One midgame move in this many is compared, in the games that are sampled.
const MIDGAME_MOVE_STEP: usize = 5;
/// A move is perfect if it loses less than the first, and blamed if it is charged the second.
const PERFECT: f32 = 0.5;
const BLAMED: f32 = 2.0;
/// An error loses at least this, and is missed if it is charged nothing.
const ERROR: f32 = 4.0;

#[derive(Parser)]
struct Arguments {
    /// A file of games
    file: PathBuf,
    /// A file that keeps the true losses from run to run
    cache: PathBuf,
    #[arg(long, default_value_t = Preset::Default)]
    preset: Preset,
    /// Review one game in this many
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    step: u32,
    /// Compare midgame moves in one game of the file in this many [default: in none]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    midgame_step: Option<u32>,
}

#[derive(Default)]
struct Tally {
    moves: u32,
    proven: u32,
    perfect: u32,
    blamed: u32,
    errors: u32,
    missed: u32,
    distance: f32,
}

impl Tally {
    fn add(&mut self, verdict: &MoveReview, true_loss: f32) {
        self.moves += 1;
        self.proven += u32::from(verdict.is_exact());
        self.perfect += u32::from(true_loss < PERFECT);
        self.blamed += u32::from(true_loss < PERFECT && verdict.loss() >= BLAMED);
        self.errors += u32::from(true_loss >= ERROR);
        self.missed += u32::from(true_loss >= ERROR && verdict.loss() == 0.0);
        self.distance += (verdict.loss() - true_loss).abs();
    }
}

fn main() -> Result<()> {
    let Arguments { file, cache, preset, step, midgame_step } = Arguments::parse();
    let reader = Reader::open(&file).with_context(|| format!("cannot read {}", file.display()))?;
    let (mut reference, options) = (Reference::open(&cache)?, ReviewOptions::from(preset));
    let mut searcher = Searcher::with_options(options.searcher_options())?;
    let (mut tallies, mut games) = (STAGES.map(|empties| (empties, Tally::default())), 0);
    for (index, record) in (0..).zip(reader).step_by(step as usize) {
        searcher.clear();
        let review = Review::of_record(&mut searcher, &record?, options);
        let sample = midgame_step.filter(|step| index % step == 0).map(|step| (index / step) as usize);
        for verdict in review.moves().iter().rev().filter(|verdict| verdict.position().legal_moves().len() > 1) {
            let empties = verdict.position().empty_mask().count();
            let is_sampled = sample.is_some_and(|sample| (sample + verdict.ply()).is_multiple_of(MIDGAME_MOVE_STEP));
            if let Some((_, tally)) = tallies.iter_mut().find(|(stage, _)| stage.contains(&empties))
                && (empties <= SOLVED_FROM || is_sampled)
            {
                tally.add(verdict, reference.loss(verdict.position(), verdict.played())?);
            }
        }
        games += 1;
    }
    println!("{games} games, {preset}");
    for (empties, Tally { moves, proven, perfect, blamed, errors, missed, distance }) in tallies {
        let (distance, stage) = (distance / moves.max(1) as f32, format!("{}-{}", empties.end(), empties.start()));
        println!(
            "{stage:5} empty: {proven} of {moves} proven, {blamed} of {perfect} perfect moves blamed, \
             {missed} of {errors} errors missed, loss off by {distance:.3}"
        );
    }
    Ok(())
}

struct Reference {
    searcher: Searcher,
    known: HashMap<String, f32>,
    file: File,
}

impl Reference {
    fn open(path: &Path) -> Result<Reference> {
        let file = File::options().create(true).append(true).open(path)?;
        let entry = |line: &str| line.rsplit_once(';').and_then(|(key, loss)| Some((key.into(), loss.parse().ok()?)));
        let known = fs::read_to_string(path)?.lines().filter_map(entry).collect();
        Ok(Reference { searcher: Searcher::new(), known, file })
    }

    fn loss(&mut self, position: Position, played: Move) -> Result<f32> {
        let key = format!("{position};{played}");
        if let Some(&loss) = self.known.get(&key) {
            return Ok(loss);
        }
        let is_solved = position.empty_mask().count() <= SOLVED_FROM;
        let limits = if is_solved { Limits::new() } else { Limits::new().nodes(MIDGAME_NODES) };
        let best = self.searcher.search(position, limits);
        let loss = match best.best_move() == Some(played) {
            true => 0.0,
            false => {
                (best.score().discs() + self.searcher.search(position.play(played)?, limits).score().discs()).max(0.0)
            }
        };
        self.file.write_all(format!("{key};{loss}\n").as_bytes())?;
        self.known.insert(key, loss);
        Ok(loss)
    }
}
