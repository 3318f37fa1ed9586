//! Measures how far estimates lie from true scores, and how often their stated errors hold.

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use othello::{Color, Control, Position, SearchResult, records::Reader};
use othello_benches::contender::Contender;

/// The fewest empty squares of each stage.
const STAGES: [u32; 8] = [0, 13, 18, 22, 26, 33, 42, 50];
const EFFORTS: [&str; 5] = ["depth 1-2", "3-6", "7-12", "deeper", "to the end"];

/// Searches positions whose scores are known, and checks the result of every stage of the search.
///
/// Each cell has the share of true scores that lay within the stated error, and that error's mean. The scores come
/// from each move of an OBF line, or from the theoretical score of a WTHOR game.
#[derive(Parser)]
struct Arguments {
    /// OBF or WTHOR files
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Settings as for a match's `search:` player
    #[arg(long, default_value = "nodes=300000,hash-mb=2")]
    search: String,
    /// Use one record in this many
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    step: u16,
    /// Print each estimate, for fitting: its empty squares, depth, score and the true score
    #[arg(long)]
    rows: bool,
}

fn known_scores(arguments: &Arguments) -> Result<Vec<(Position, i32)>> {
    let mut known = Vec::new();
    for record in Reader::open_all(&arguments.files)?.step_by(arguments.step.into()) {
        let record = record?;
        let problem = record.problem();
        for &(mv, score) in problem.scores() {
            known.push((problem.position().play(mv)?, -score));
        }
        let number = |tag| record.tag(tag)?.parse::<i32>().ok();
        if let (Some(blacks_discs), Some(empties)) = (number("TheoreticalScore"), number("TheoreticalEmpties")) {
            let mut positions = record.game().history().map(|(position, _)| position);
            let solved = positions.find(|position| position.empty_mask().count() as i32 == empties);
            let sign = |position: Position| if position.turn() == Color::Black { 1 } else { -1 };
            known.extend(solved.map(|position| (position, sign(position) * (2 * blacks_discs - 64))));
        }
    }
    Ok(known)
}

fn effort(result: &SearchResult, empties: u32) -> usize {
    if result.depth() + 3 >= empties { 4 } else { [2, 6, 12].iter().filter(|&&most| result.depth() > most).count() }
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut contender: Contender = arguments.search.parse().context("--search")?;
    // The estimates, those that held, and the sum of their errors.
    let mut cells: BTreeMap<u32, [[f32; 3]; EFFORTS.len()]> = BTreeMap::new();
    let known = known_scores(&arguments)?;
    for &(position, truth) in &known {
        let (empties, limits) = (position.empty_mask().count(), contender.limits);
        let row = cells.entry(STAGES.into_iter().rfind(|&least| least <= empties).unwrap_or(0)).or_default();
        let check = |result: &SearchResult| {
            if result.is_exact() {
                return;
            }
            let ([count, held, errors], miss) =
                (&mut row[effort(result, empties)], result.score().discs() - truth as f32);
            (*count, *held, *errors) =
                (*count + 1.0, *held + f32::from(miss.abs() <= result.error()), *errors + result.error());
            if arguments.rows {
                println!("{empties} {} {} {truth}", result.depth(), result.score().discs());
            }
        };
        contender.searcher().clear();
        contender.searcher().search_with(position, limits, &mut Control::new().on_progress(check));
    }
    if !arguments.rows {
        let searcher = contender.searcher();
        let miss =
            |&(position, truth): &(Position, i32)| f64::from(searcher.evaluate(position).discs() - truth as f32).abs();
        let (count, total) = (known.len(), known.iter().map(miss).sum::<f64>());
        println!("The static score is off by a mean of {:.3} discs in {count} positions.", total / count as f64);
        println!("from empties{}", EFFORTS.map(|name| format!("{name:>22}")).concat());
        for (least, row) in cells {
            let cell = |[count, held, errors]: [f32; 3]| match count > 0.0 {
                true => format!("{:7.0}% ±{:4.1} of {count:4}", 100.0 * held / count, errors / count),
                false => " ".repeat(22),
            };
            println!("{least:12}{}", row.map(cell).concat());
        }
    }
    Ok(())
}
