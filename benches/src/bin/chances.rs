//! Fits and checks the curve from a score to a chance of winning.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use othello::{Limits, Searcher, SearcherOptions, records::Reader, review::win_chance};

const BINS: usize = 10;

/// Scores every eighth position of finished games at depth 8, and compares the scores with the results.
#[derive(Parser)]
struct Arguments {
    /// Files of games
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Use one game in this many
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    step: u16,
}

struct Sample {
    empties: u32,
    score: f32,
    /// 1 for a win and a half for a draw.
    points: f32,
}

fn samples(arguments: &Arguments) -> Result<Vec<Sample>> {
    let (mut searcher, mut samples) = (Searcher::with_options(SearcherOptions::new().hash_mb(2))?, Vec::new());
    for record in Reader::open_all(&arguments.files)?.step_by(arguments.step.into()) {
        let record = record?;
        let Some(outcome) = record.game().position().outcome() else { continue };
        for (position, _) in record.game().history().filter(|(position, _)| position.empty_mask().count() % 8 == 4) {
            let empties = position.empty_mask().count();
            let limits = if empties <= 12 { Limits::new() } else { Limits::new().depth(8) };
            let points = (outcome.margin(position.turn()).signum() + 1) as f32 / 2.0;
            samples.push(Sample { empties, score: searcher.search(position, limits).score().discs(), points });
        }
    }
    Ok(samples)
}

fn main() -> Result<()> {
    let samples = samples(&Arguments::parse())?;
    println!("empties  the best scale  and power");
    for empties in (4..60).step_by(8) {
        let stage = Vec::from_iter(samples.iter().filter(|sample| sample.empties == empties));
        let surprise = |&(scale, power): &(f32, f32)| {
            let each = stage.iter().map(|sample| {
                let odds = f64::from((sample.score.abs() / scale).powf(power).copysign(sample.score));
                odds.exp().ln_1p() - f64::from(sample.points) * odds
            });
            each.sum::<f64>()
        };
        let tenths = |range: std::ops::Range<u8>| range.map(|tenths| f32::from(tenths) / 10.0);
        let curves = tenths(1..100).flat_map(|scale| tenths(2..13).map(move |power| (scale, power)));
        let best = curves.map(|curve| (surprise(&curve), curve)).min_by(|a, b| a.0.total_cmp(&b.0));
        let (_, (scale, power)) = best.unwrap_or_default();
        println!("{empties:7} {scale:15.1} {power:10.1}");
    }
    println!("positions  chance stated  points taken");
    let mut bins = [(0.0, 0.0, 0.0); BINS];
    for Sample { empties, score, points } in samples {
        let chance = win_chance(score, empties);
        let bin = &mut bins[((chance * BINS as f32) as usize).min(BINS - 1)];
        *bin = (bin.0 + 1.0, bin.1 + chance, bin.2 + points);
    }
    for (count, chance, points) in bins {
        println!("{count:9} {:13.1}% {:12.1}%", 100.0 * chance / count, 100.0 * points / count);
    }
    Ok(())
}
