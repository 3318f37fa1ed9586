//! Plays the games that the network learns from.

use std::ops::RangeInclusive;

use anyhow::Result;
use othello::{
    Move, Position, Searcher, SearcherOptions,
    training::{BORDER, Weights, score_moves, set_weights},
};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    samples::Sample,
    tree::{Node, Tree},
};

/// The chance of a random move after the opening; each game takes one of these. A search meets far
/// more positions after bad moves than good play does.
const SLIP_RATES: [f64; 4] = [0.0, 0.012, 0.024, 0.06];
/// How many discs of noise an opening's moves are chosen under; each opening takes one of these.
const OPENING_NOISES: [f32; 4] = [2.0, 4.0, 6.0, 10.0];
/// The share of games in which one side opens at random, which makes them one-sided.
const ONE_SIDED_SHARE: f64 = 0.025;
/// Level positions decide games, so most openings that score further than this from zero are dropped.
const LEVEL_DISCS: f32 = 6.0;
const UNEVEN_SHARE: f32 = 0.05;
/// The share of its moves that one side plays by habit; each game takes one of these.
const HABIT_RATES: [f64; 4] = [0.0, 0.0, 0.5, 1.0];
/// Positions with this many empty squares are solved.
const EXACT_EMPTIES: u32 = 8;
/// The empty squares at which searches lean on the evaluation. Openings repeat, and endings are solved.
const MAIN_STAGES: RangeInclusive<u32> = EXACT_EMPTIES..=52;
/// The share of games that begin early, and give samples at the other stages too.
const WHOLE_GAME_SHARE: f64 = 1.0 / 16.0;
/// The share of the samples that is kept, up to each count of empty squares. Most games turn on the stages in the middle.
const KEPT_SHARES: [(u32, f64); 4] = [(12, 0.6), (32, 1.0), (40, 0.67), (64, 0.35)];
/// TD(λ): the share of the next label's surprise that a label takes on, after the best move. Another move tells less.
const LAMBDA: f32 = 0.8;
const LAMBDA_AFTER_SEARCHED: f32 = 0.4;
const LAMBDA_AFTER_UNSEARCHED: f32 = 0.2;

pub fn searcher(weights: Option<Weights>) -> Result<Searcher> {
    let mut searcher = Searcher::with_options(SearcherOptions::new().hash_bytes(256 << 10))?;
    set_weights(&mut searcher, weights);
    Ok(searcher)
}

/// Plays `count` games with `visits` to each position, and encodes their samples. The same arguments give the same games.
pub fn play_games(visits: u32, weights: Option<Weights>, count: usize, seed: u64) -> Result<Vec<u8>> {
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut player = Player { visits, searcher: searcher(weights)?, tree: Tree::default(), rng };
    let mut bytes = Vec::new();
    for _ in 0..count {
        let is_whole = player.rng.random_bool(WHOLE_GAME_SHARE);
        let start = player.choose_opening(if is_whole { 0..=8 } else { 8..=23 });
        let plies = player.play_on(start);
        for (position, label) in labels(&plies).chain(plies.iter().filter_map(|ply| ply.favourite)) {
            let empties = position.empty_mask().count();
            let (_, share) = KEPT_SHARES[KEPT_SHARES.partition_point(|&(most, _)| most < empties)];
            let is_kept = (is_whole || MAIN_STAGES.contains(&empties)) && player.rng.random_bool(share);
            if is_kept && !position.legal_mask().is_empty() {
                Sample::new(position, label).write(&mut bytes);
            }
        }
    }
    Ok(bytes)
}

/// A turn of a game. Scores are in discs, for its mover.
struct Ply {
    position: Position,
    score: f32,
    /// The score of the move that was played.
    played: f32,
    lambda: f32,
    /// The position after the move with the best static score, and its label, if another was played. A search's
    /// leaves are mostly such positions, and are worth more to their movers than those of good play.
    favourite: Option<(Position, f32)>,
}

/// From the last position to the first.
fn labels(plies: &[Ply]) -> impl Iterator<Item = (Position, f32)> {
    plies.iter().rev().scan(0.0, |label: &mut f32, ply| {
        *label = ply.score + ply.lambda * (-*label - ply.played);
        Some((ply.position, *label))
    })
}

/// The leanings of a weak player, in discs. They give the lasting leads that games between unequal people have.
struct Habits {
    noise: f32,
    for_a_disc: f32,
    for_an_edge_disc: f32,
    against_a_reply: f32,
}

impl Habits {
    fn draw(rng: &mut Xoshiro256PlusPlus) -> Habits {
        Habits {
            noise: rng.random_range(3.0..15.0),
            for_a_disc: rng.random_range(-0.3..0.9),
            for_an_edge_disc: rng.random_range(-1.25..1.9),
            against_a_reply: rng.random_range(-0.3..1.25),
        }
    }

    fn liking(&self, next: &Node, rng: &mut Xoshiro256PlusPlus) -> f32 {
        let own = next.position.discs(!next.position.turn());
        next.static_score
            + self.noise * rng.random::<f32>()
            + self.for_a_disc * own.count() as f32
            + self.for_an_edge_disc * (own & BORDER).count() as f32
            - self.against_a_reply * next.position.legal_mask().count() as f32
    }
}

struct Player {
    visits: u32,
    searcher: Searcher,
    tree: Tree,
    rng: Xoshiro256PlusPlus,
}

impl Player {
    fn choose_opening(&mut self, lengths: RangeInclusive<usize>) -> Position {
        let (length, is_one_sided) = (self.rng.random_range(lengths), self.rng.random_bool(ONE_SIDED_SHARE));
        loop {
            let position = self.play_opening(length, is_one_sided);
            let lead = self.searcher.evaluate(position).discs() / LEVEL_DISCS;
            if is_one_sided || self.rng.random::<f32>() < (-lead * lead / 2.0).exp().max(UNEVEN_SHARE) {
                return position;
            }
        }
    }

    /// Some random moves, and then the moves with the best static score under noise.
    fn play_opening(&mut self, length: usize, is_one_sided: bool) -> Position {
        let (random_length, random_side) = (self.rng.random_range(2..=11), self.rng.random_range(0..2));
        let noise = OPENING_NOISES.choose(&mut self.rng).copied().unwrap_or_default();
        let mut position = Position::START;
        for ply in 0..length {
            position = position.play(Move::Pass).unwrap_or(position);
            if ply < random_length || (is_one_sided && ply % 2 == random_side) {
                let square = position.legal_mask().iter().choose(&mut self.rng);
                position = square.map_or(position, |square| position.play_unchecked(square));
                continue;
            }
            let mut best = f32::MIN;
            score_moves(&self.searcher, position, |next, score| {
                let score = score + noise * self.rng.random::<f32>();
                if score > best {
                    (position, best) = (next, score);
                }
            });
        }
        position
    }

    fn play_on(&mut self, start: Position) -> Vec<Ply> {
        let Player { visits, searcher, tree, rng } = self;
        let [slip_rate, habit_rate] = [SLIP_RATES, HABIT_RATES].map(|rates| rates.choose(rng).copied().unwrap_or(0.0));
        let (habits, weak_side) = (Habits::draw(rng), rng.random_range(0..2));
        let (mut plies, mut index) = (Vec::new(), 0);
        tree.restart(searcher, start);
        while tree.0[index].position.empty_mask().count() > EXACT_EMPTIES {
            for _ in 0..visits.saturating_sub(tree.0[index].visits).max(1) {
                tree.grow(searcher, index);
            }
            let Some(best) = tree.best_child(index, |child| child.score) else { break };
            let played = if rng.random_bool(slip_rate) {
                rng.random_range(tree.0[index].children.clone())
            } else if plies.len() % 2 == weak_side && rng.random_bool(habit_rate) {
                tree.best_child(index, |child| habits.liking(child, rng)).unwrap_or(best)
            } else {
                best
            };
            let (node, next) = (&tree.0[index], &tree.0[played]);
            let after_another = if next.visits > 0 { LAMBDA_AFTER_SEARCHED } else { LAMBDA_AFTER_UNSEARCHED };
            let lambda = if played == best { LAMBDA } else { after_another };
            let favourite = tree
                .best_child(index, |child| child.static_score)
                .filter(|&child| child != played && tree.0[child].visits > 0);
            let favourite = favourite.map(|child| (tree.0[child].position, -tree.0[child].score));
            plies.push(Ply { position: node.position, score: -node.score, played: next.score, lambda, favourite });
            index = played;
        }

        let mut position = tree.0[index].position;
        let solved = searcher.solve(position);
        let (mut score, mut line) = (solved.score().discs(), solved.line().iter());
        loop {
            plies.push(Ply { position, score, played: score, lambda: 0.0, favourite: None });
            let Some(&mv) = line.next() else { return plies };
            (position, score) = (position.play_unchecked(mv), -score);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::read_samples;

    #[test]
    fn a_label_takes_on_a_share_of_the_next_ones_surprise() {
        let ply = |score, played, lambda| Ply { position: Position::START, score, played, lambda, favourite: None };
        let plies = [ply(1.5, -3.0, 0.25), ply(1.0, 0.0, 0.5), ply(10.0, 10.0, 0.0)];
        assert_eq!(Vec::from_iter(labels(&plies).map(|(_, label)| label)), [10.0, -4.0, 3.25]);
    }

    #[test]
    fn the_last_squares_have_exact_labels_and_few_games_give_them() {
        let (mut samples, mut solver) = (Vec::new(), searcher(None).unwrap());
        read_samples(&play_games(2, None, 100, 1).unwrap(), &mut samples).unwrap();
        samples.retain(|sample| sample.position().empty_mask().count() < EXACT_EMPTIES);
        assert!((1..150).contains(&samples.len()));
        for sample in samples {
            assert_eq!(sample.label(), solver.solve(sample.position()).score().discs());
        }
    }
}
