//! Plays the games that the network learns from.

use anyhow::Result;
use othello::{
    Limits, Move, Position, SearchResult, Searcher, SearcherOptions, Square,
    training::{Weights, set_weights},
};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    games::{self, Game, Ply},
    schedule::Round,
};

/// The chance of a random move after the opening; each game takes one of these. A search meets far
/// more positions after bad moves than good play does.
const SLIP_RATES: [f64; 4] = [0.0, 0.03, 0.06, 0.15];
/// How many discs of noise an opening's moves are chosen under; each opening takes one of these.
const OPENING_NOISES: [f32; 4] = [2.0, 4.0, 8.0, 14.0];
/// The share of games in which one side opens at random, which makes them one-sided.
const ONE_SIDED_SHARE: f64 = 0.06;
/// Level positions decide games, so most openings that score further than this from zero are dropped.
const LEVEL_DISCS: f32 = 9.0;
const UNEVEN_SHARE: f32 = 0.1;

pub fn searcher(weights: Option<Weights>) -> Result<Searcher> {
    let mut searcher = Searcher::with_options(SearcherOptions::new().hash_bytes(256 << 10))?;
    set_weights(&mut searcher, weights);
    Ok(searcher)
}

/// Plays and encodes `count` games. The same arguments give the same games.
pub fn play_games(round: &Round, weights: Option<Weights>, count: usize, seed: u64) -> Result<Vec<u8>> {
    let mut player = Player { round, searcher: searcher(weights)?, rng: Xoshiro256PlusPlus::seed_from_u64(seed) };
    let mut bytes = Vec::new();
    for _ in 0..count {
        games::encode(&player.play_game(), &mut bytes);
    }
    Ok(bytes)
}

struct Player<'a> {
    round: &'a Round,
    searcher: Searcher,
    rng: Xoshiro256PlusPlus,
}

impl Player<'_> {
    fn play_game(&mut self) -> Game {
        let (length, is_one_sided) = (self.rng.random_range(4..=38), self.rng.random_bool(ONE_SIDED_SHARE));
        loop {
            let (opening, position) = self.play_opening(length, is_one_sided);
            let lead = self.searcher.evaluate(position).discs() / LEVEL_DISCS;
            if is_one_sided || self.rng.random::<f32>() < (-lead * lead / 2.0).exp().max(UNEVEN_SHARE) {
                return Game { opening, plies: self.play_on(position) };
            }
        }
    }

    /// Some random moves, and then the moves with the best static score under noise.
    fn play_opening(&mut self, length: usize, is_one_sided: bool) -> (Vec<Square>, Position) {
        let random_length = self.rng.random_range(4..=10);
        let noise = OPENING_NOISES.choose(&mut self.rng).copied().unwrap_or_default();
        let random_side = othello::Color::ALL.choose(&mut self.rng).copied().filter(|_| is_one_sided);
        let (mut opening, mut position) = (Vec::new(), Position::START);
        while opening.len() < length {
            position = position.play(Move::Pass).unwrap_or(position);
            let is_random = opening.len() < random_length || random_side == Some(position.turn());
            let rank = |square| {
                let reply =
                    if is_random { 0.0 } else { self.searcher.evaluate(position.play_unchecked(square)).discs() };
                (reply + noise * self.rng.random::<f32>(), square)
            };
            let Some((_, square)) = position.legal_mask().iter().map(rank).min_by(|a, b| a.0.total_cmp(&b.0)) else {
                break;
            };
            opening.push(square);
            position = position.play_unchecked(square);
        }
        (opening, position)
    }

    fn play_on(&mut self, mut position: Position) -> Vec<Ply> {
        let slip_rate = SLIP_RATES.choose(&mut self.rng).copied().unwrap_or_default();
        let mut plies = Vec::new();
        while !position.is_game_over() {
            let solves = position.empty_mask().count() <= self.round.exact_empties;
            let limits = if solves { Limits::new() } else { Limits::new().depth(self.round.depth) };
            let result = self.searcher.search(position, limits);
            position = self.follow(position, &result, slip_rate, &mut plies);
        }
        plies
    }

    /// Plays the result's move, or the whole of a proven line, up to the first slip.
    fn follow(
        &mut self,
        mut position: Position,
        result: &SearchResult,
        slip_rate: f64,
        plies: &mut Vec<Ply>,
    ) -> Position {
        let (mut score, is_exact) = (result.score().discs(), result.is_exact());
        for &mv in result.line() {
            if let Move::Place(best) = mv {
                let slips = self.rng.random_bool(slip_rate);
                let square = position.legal_mask().iter().choose(&mut self.rng).filter(|_| slips).unwrap_or(best);
                plies.push(Ply { square, score, is_exact, is_random: square != best });
                if square != best || !is_exact {
                    return position.play_unchecked(square);
                }
            }
            (position, score) = (position.play_unchecked(mv), -score);
        }
        position
    }
}
