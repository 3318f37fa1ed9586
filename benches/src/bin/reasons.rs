//! Measures how often mistakes and hints get an idea, and whether each kind of reason tells mistakes from good moves.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use othello::{
    Searcher,
    records::Reader,
    review::{Grade, MoveReview, Preset, Reason, ReasonKind, ReviewOptions, review_many},
};

/// Before the ending, a position has more empty squares than this.
const ENDING: u32 = 24;

/// Reviews real games. A kind counts wherever it holds, whether or not the review gives it.
#[derive(Parser)]
struct Arguments {
    /// Files of games
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Use one game in this many
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    step: u16,
    #[arg(long, default_value_t)]
    preset: Preset,
}

fn percent(moves: &[&MoveReview], holds: impl Fn(&MoveReview) -> bool) -> f64 {
    100.0 * moves.iter().filter(|mv| holds(mv)).count() as f64 / moves.len() as f64
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let records = Reader::open_all(&arguments.files)?.step_by(arguments.step.into()).collect::<Result<Vec<_>, _>>()?;
    let (options, mut moves) = (ReviewOptions::from(arguments.preset), Vec::new());
    let searchers =
        (0..std::thread::available_parallelism()?.get()).map(|_| Searcher::with_options(options.searcher_options()));
    let searchers = &mut searchers.collect::<Result<Vec<_>, _>>()?;
    review_many(
        searchers,
        &records,
        |record| record.game(),
        options,
        |_, review| moves.extend(review.moves()),
        || false,
    );
    moves.retain(|mv: &MoveReview| mv.position().legal_moves().len() > 1);

    let graded = |grades: &[Grade]| Vec::from_iter(moves.iter().filter(|mv| grades.contains(&mv.grade())));
    let [bad, good, best] = [&[Grade::Mistake, Grade::Blunder][..], &[Grade::Good], &[Grade::Best]].map(graded);
    println!(
        "{} games: {} mistakes and blunders, {} good moves, {} best",
        records.len(),
        bad.len(),
        good.len(),
        best.len()
    );
    println!("{:24} mistakes  good moves  ratio  best moves", "");
    for &kind in ReasonKind::ALL {
        let holds = |mv: &MoveReview| mv.0.all_reasons().iter().any(|reason| reason.kind() == kind);
        let [bad, good, best] = [&bad, &good, &best].map(|moves| percent(moves, holds));
        println!("{:24} {bad:7.1}% {good:10.1}% {:6.1} {best:10.1}%", kind.name(), bad / good);
    }
    let has_idea = |mv: &MoveReview| mv.reasons().into_iter().map(Reason::kind).any(|kind| kind.idea().is_some());
    for (name, moves) in [("mistakes and blunders", bad), ("best moves, as hints", best)] {
        let early = Vec::from_iter(moves.iter().copied().filter(|mv| mv.position().empty_mask().count() > ENDING));
        let (all, before) = (percent(&moves, has_idea), percent(&early, has_idea));
        println!("{name} with an idea: {all:.1}%, and {before:.1}% of the {} before the ending", early.len());
    }
    Ok(())
}
