//! Which move a simulation takes, and what a search concludes.

use std::vec::Vec;

use arrayvec::ArrayVec;

use super::tree::{Edge, Node};
use crate::dice::Dice;

/// AlphaZero's weight of exploration, and the visits over which it grows.
const EXPLORATION: f32 = 1.25;
const EXPLORATION_BASE: f32 = 19652.0;
/// The share of a root's priors that is noise. That is a Dirichlet draw with alpha 1, which suits about ten moves.
const NOISE_SHARE: f32 = 0.25;
/// While more squares than these are empty, PUCT explores by drawing its move from the visits.
const DRAWN_ABOVE_EMPTIES: u32 = 40;

/// The moves that sequential halving begins with.
const MOST_CONSIDERED: usize = 16;
/// A move's value counts beside its logit by (`VISIT_SCALE` + the most visits of a move) * `VALUE_SCALE`.
const VISIT_SCALE: f32 = 50.0;
const VALUE_SCALE: f32 = 0.1;
/// Each move gets one in this many of its node's visits. The paper's rule alone can keep to a draw for ever, and
/// never try the move that wins.
const MOST_NEGLECT: u32 = 256;

/// A number for each move of a node.
pub(super) type Scores = ArrayVec<f32, 64>;

/// How a tree search shares its simulations among the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Sequential halving, from "Policy improvement by planning with Gumbel" (Danihelka and others, 2022). Its policy
    /// improves on the model's even with a few simulations.
    #[default]
    Gumbel,
    /// AlphaZero's rule. Its policy is each move's share of the visits.
    Puct,
}

/// One search's choices in one tree.
pub(super) struct Selector {
    method: Method,
    simulations: u32,
    /// The simulations so far, and those of each move of the root. A tree that is reused has had others before.
    pub(super) done: u32,
    visits: Vec<u32>,
    /// For each move of the root: its Gumbel draw, or its prior with any noise.
    bias: Vec<f32>,
    /// From 0 to 1, if the move is to be drawn.
    draw: Option<f32>,
}

impl Selector {
    /// It explores if it has dice.
    pub(super) fn new(
        method: Method,
        simulations: u32,
        (root, edges): (&Node, &[Edge]),
        dice: Option<Dice>,
    ) -> Selector {
        let mut uniform = dice.map(|mut dice| move || (dice.roll(1 << 23) as f32 + 0.5) / (1 << 23) as f32);
        let exponentials = uniform.as_mut().map(|uniform| Vec::from_iter(edges.iter().map(|_| -uniform().ln())));
        let bias = match (method, exponentials) {
            (Method::Gumbel, None) => edges.iter().map(|_| 0.0).collect(),
            (Method::Gumbel, Some(draws)) => draws.iter().map(|draw| -draw.ln()).collect(),
            (Method::Puct, None) => edges.iter().map(|edge| edge.prior).collect(),
            (Method::Puct, Some(draws)) => {
                let share = NOISE_SHARE / draws.iter().sum::<f32>();
                edges.iter().zip(draws).map(|(edge, draw)| (1.0 - NOISE_SHARE) * edge.prior + share * draw).collect()
            }
        };
        let draw = uniform.filter(|_| root.position.empty_mask().count() > DRAWN_ABOVE_EMPTIES).map(|mut draw| draw());
        Selector { method, simulations, done: 0, visits: std::vec![0; edges.len()], bias, draw }
    }

    /// The index of the edge that this simulation follows.
    pub(super) fn choose(&mut self, node: &Node, edges: &[Edge], is_root: bool) -> usize {
        let chosen = match (self.method, is_root) {
            _ if edges.len() == 1 => 0,
            (Method::Puct, true) => puct(node, edges, self.bias.iter().copied()),
            (Method::Puct, false) => puct(node, edges, edges.iter().map(|edge| edge.prior)),
            (Method::Gumbel, true) => {
                self.best_with_visits(node, edges, halving_round(edges.len(), self.simulations, self.done))
            }
            (Method::Gumbel, false) => {
                let lags = improved_policy(node, edges).into_iter().zip(edges);
                let neglected = edges.iter().position(|edge| edge.visits < node.visits / MOST_NEGLECT);
                neglected
                    .unwrap_or_else(|| best(lags.map(|(share, edge)| share - edge.visits as f32 / node.visits as f32)))
            }
        };
        if is_root {
            self.visits[chosen] += 1;
            self.done += 1;
        }
        chosen
    }

    /// The index of the edge to play, and the policy to learn.
    pub(super) fn conclude(&self, root: &Node, edges: &[Edge]) -> (usize, Scores) {
        if self.method == Method::Gumbel {
            let most = self.visits.iter().copied().max().unwrap_or(0);
            return (self.best_with_visits(root, edges, most), improved_policy(root, edges));
        }
        let policy = Scores::from_iter(edges.iter().map(|edge| edge.visits as f32 / (root.visits - 1) as f32));
        let drawn = self.draw.and_then(|mut left| {
            policy.iter().position(|share| {
                left -= share;
                left < 0.0
            })
        });
        // The value only settles a tie.
        (drawn.unwrap_or_else(|| best(edges.iter().map(|edge| edge.visits as f32 + edge.value / 4.0))), policy)
    }

    fn best_with_visits(&self, root: &Node, edges: &[Edge], visits: u32) -> usize {
        let scores = improved_logits(root, edges).into_iter().zip(&self.bias).map(|(logit, gumbel)| logit + gumbel);
        best(scores.zip(&self.visits).map(|(score, &own)| if own == visits { score } else { f32::NEG_INFINITY }))
    }
}

/// The index of the first of the highest.
fn best(scores: impl Iterator<Item = f32>) -> usize {
    scores.enumerate().fold((0, f32::NEG_INFINITY), |best, next| if next.1 > best.1 { next } else { best }).0
}

/// Values count from 0 to 1 here, and a move that has not been tried counts as lost.
fn puct(node: &Node, edges: &[Edge], priors: impl Iterator<Item = f32>) -> usize {
    let visits = node.visits as f32;
    let weight = visits.sqrt() * (EXPLORATION + ((visits + 1.0) / EXPLORATION_BASE).ln_1p());
    best(edges.iter().zip(priors).map(|(edge, prior)| {
        let value = if edge.visits > 0 { (edge.value + 1.0) / 2.0 } else { 0.0 };
        value + weight * prior / (edge.visits + 1) as f32
    }))
}

/// The visits that the move of this simulation must have had. Each phase gives the better half of the last one's
/// moves an equal share of the simulations.
fn halving_round(moves: usize, simulations: u32, mut simulation: u32) -> u32 {
    let mut considered = moves.min(MOST_CONSIDERED) as u32;
    let (phases, mut round) = (considered.next_power_of_two().ilog2(), 0);
    loop {
        let rounds = (simulations / (phases * considered)).max(1);
        if simulation < rounds * considered {
            return round + simulation / considered;
        }
        (simulation, round) = (simulation - rounds * considered, round + rounds);
        considered = (considered / 2).max(2);
    }
}

/// Each logit, raised by its move's value. A move that has not been tried gets a mean of the node's own value and
/// the others'.
fn improved_logits(node: &Node, edges: &[Edge]) -> Scores {
    let (mut weight, mut sum, mut most, mut low, mut high) = (f32::MIN_POSITIVE, 0.0, 0, f32::MAX, f32::MIN);
    for edge in edges.iter().filter(|edge| edge.visits > 0) {
        (weight, sum, most) = (weight + edge.prior, sum + edge.prior * edge.value, edge.visits.max(most));
        (low, high) = (low.min(edge.value), high.max(edge.value));
    }
    let untried = (node.value + (node.visits - 1) as f32 * sum / weight) / node.visits as f32;
    let (low, high) = (low.min(untried), high.max(untried));
    let scale = (VISIT_SCALE + most as f32) * VALUE_SCALE / (high - low).max(1e-8);
    edges.iter().map(|edge| edge.logit + scale * (if edge.visits > 0 { edge.value } else { untried } - low)).collect()
}

fn improved_policy(node: &Node, edges: &[Edge]) -> Scores {
    let mut shares = improved_logits(node, edges);
    let highest = shares.iter().copied().fold(f32::MIN, f32::max);
    shares.iter_mut().for_each(|share| *share = (*share - highest).exp());
    let total: f32 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
    shares
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_phase_halves_the_moves_and_doubles_their_visits() {
        let rounds = Vec::from_iter((0..16).map(|simulation| halving_round(4, 16, simulation)));
        assert_eq!(rounds, [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    }
}
