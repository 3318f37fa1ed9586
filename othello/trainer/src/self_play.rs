//! Plays the games that the network learns from.

use anyhow::Result;
use othello::{
    Limits, Move, Position, Searcher, SearcherOptions,
    training::{Weights, set_weights},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::{
    games::{self, Ply},
    schedule::Round,
};

/// The chance of a random move after the opening; each game takes one of these. A search meets far
/// more positions after bad moves than good play does.
const SLIP_RATES: [f64; 4] = [0.01, 0.04, 0.1, 0.25];

pub fn searcher(weights: Option<Weights>) -> Result<Searcher> {
    let mut searcher = Searcher::with_options(SearcherOptions::new().hash_mb(2))?;
    set_weights(&mut searcher, weights);
    Ok(searcher)
}

/// Plays and encodes `count` games. The same arguments give the same games.
pub fn play_games(round: &Round, weights: Option<Weights>, count: usize, seed: u64) -> Result<Vec<u8>> {
    let mut searcher = searcher(weights)?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut bytes = Vec::new();
    for _ in 0..count {
        games::encode(&play_game(round, &mut searcher, &mut rng), &mut bytes);
    }
    Ok(bytes)
}

fn play_game(round: &Round, searcher: &mut Searcher, rng: &mut Xoshiro256PlusPlus) -> Vec<Ply> {
    let random_opening = rng.random_range(4..=12);
    let slip_rate = SLIP_RATES[rng.random_range(0..SLIP_RATES.len())];
    let mut position = Position::START;
    let mut game = Vec::new();
    loop {
        position = position.play(Move::Pass).unwrap_or(position);
        let solves = position.empty_mask().count() <= round.exact_empties;
        let result = searcher.search(position, if solves { Limits::new() } else { Limits::new().depth(round.depth) });
        let Some(Move::Place(best)) = result.best_move() else { return game };

        let slips = game.len() < random_opening || rng.random_bool(slip_rate);
        let square = position.legal_mask().iter().choose(rng).filter(|_| slips).unwrap_or(best);
        game.push(Ply {
            square,
            score: result.score().discs(),
            is_exact: result.is_exact(),
            is_random: square != best,
        });
        position = position.play_unchecked(square);
    }
}
