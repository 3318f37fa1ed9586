//! Generates positions to tune and to measure on.

use std::io::{self, Write};

use anyhow::Result;
use clap::Parser;
use othello_benches::{contender::Contender, openings};

/// Prints positions from quick games as OBF lines, with a score for each move if asked.
#[derive(Parser)]
struct Arguments {
    /// The positions take these numbers of empty squares in turn
    #[arg(required = true, value_parser = clap::value_parser!(u32).range(1..=52))]
    empties: Vec<u32>,
    /// How many to print
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// Take games in which one side moves at random, where its opponent has a lead of this many discs or more
    #[arg(long)]
    lead: Option<f32>,
    /// Score every move by this search, such as nodes=1000000; an empty text solves them
    #[arg(long)]
    score: Option<String>,
    /// Picks the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut scorer: Option<Contender> = arguments.score.as_deref().map(str::parse).transpose()?;
    let source = |(seed, &empties): (u64, &u32)| -> Box<dyn Iterator<Item = _>> {
        let seed = arguments.seed << 8 | seed;
        match arguments.lead {
            Some(lead) => Box::new(openings::one_sided(empties, lead, seed)),
            None => Box::new(openings::positions(empties, seed)),
        }
    };
    let mut sources: Vec<_> = (0..).zip(&arguments.empties).map(source).collect();
    let mut out = io::stdout();
    for place in (0..sources.len()).cycle().take(arguments.count) {
        let Some(position) = sources[place].find(|position| position.legal_moves().len() > 1) else { break };
        write!(out, "{position};")?;
        if let Some(scorer) = &mut scorer {
            let limits = scorer.limits;
            for result in scorer.searcher().analyse(position, limits) {
                write!(out, " {}:{:+};", result.line()[0], result.score().round())?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
