//! The search that labels self-play. It grows a tree best first, and keeps it from move to move.
//!
//! The engine's search takes the best of a node's scores. As a label that is too low where there are many good moves,
//! since one of them is likely to be better than it looks. So a node here is worth a soft maximum of its moves.

use std::ops::Range;

use othello::{Move, Position, Searcher, training::score_moves};

/// The soft maximum's temperature, in discs.
const TEMPERATURE: f32 = 4.0;
/// The share of its excess that counts after one visit, and the power of the visits by which that falls.
/// They fit what the best-looking move loses in solved endings.
const EXCESS_SHARE: f32 = 0.6;
const FALL_WITH_VISITS: f32 = 0.165;
/// With up to this many empty squares, it loses this share more if they are odd, and less if they are even.
const PARITY_EMPTIES: u32 = 26;
const PARITY_SHARE: f32 = 0.045;
/// It loses this share less at the greatest score, and as much more at the least.
const LEAD_SHARE: f32 = 0.19;
/// Scores err less earlier in the game, so the temperature falls by this share with each empty square beyond these.
const COOLING: f32 = 0.02;
const COOLS_FROM: u32 = 20;
/// It also falls to nothing within this many discs of the greatest score.
const FADING_DISCS: f32 = 16.0;
const MAX_DISCS: f32 = 64.0;
/// The discs that a move gains in the choice of what to grow, until it has been visited.
const CURIOSITY: f32 = 5.0;
/// The part of the static score in a node that has been expanded once.
const STATIC_SHARE: f32 = 0.25;

/// Scores are in discs, for the side that moved here.
#[derive(Clone)]
pub struct Node {
    pub position: Position,
    pub static_score: f32,
    pub score: f32,
    pub visits: u32,
    pub children: Range<usize>,
}

impl Node {
    fn leaf(position: Position, score: f32) -> Node {
        Node { position, static_score: score, score, visits: 0, children: 0..0 }
    }
}

/// The root is the first.
#[derive(Default)]
pub struct Tree(pub Vec<Node>);

impl Tree {
    pub fn restart(&mut self, searcher: &Searcher, position: Position) {
        self.0.clear();
        self.0.push(Node::leaf(position, -searcher.evaluate(position).discs()));
    }

    /// Expands the most promising leaf below `index`.
    pub fn grow(&mut self, searcher: &Searcher, index: usize) {
        let promise = |node: &Node| node.score + CURIOSITY * 2.0 / (2 + node.visits) as f32;
        match self.best_child(index, promise) {
            Some(child) => self.grow(searcher, child),
            None => self.expand(searcher, index),
        }
        let (node, children) = (&self.0[index], &self.0[self.0[index].children.clone()]);
        let mut score = if children.is_empty() { node.score } else { -soft_maximum(node, children) };
        if node.visits == 0 && score.abs() < MAX_DISCS {
            score += (node.static_score - score) * STATIC_SHARE;
        }
        let node = &mut self.0[index];
        (node.score, node.visits) = (score, node.visits + 1);
    }

    pub fn best_child(&self, index: usize, mut merit: impl FnMut(&Node) -> f32) -> Option<usize> {
        let merits = self.0[index].children.clone().map(|child| (merit(&self.0[child]), child));
        merits.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, child)| child)
    }

    fn expand(&mut self, searcher: &Searcher, index: usize) {
        let (first, Node { position, static_score, .. }) = (self.0.len(), self.0[index].clone());
        score_moves(searcher, position, |next, score| self.0.push(Node::leaf(next, score)));
        if self.0.len() == first {
            self.0.extend(position.play(Move::Pass).map(|next| Node::leaf(next, -static_score)));
        }
        self.0[index].children = first..self.0.len();
    }
}

fn soft_maximum(parent: &Node, moves: &[Node]) -> f32 {
    let empties = parent.position.empty_mask().count();
    let best = moves.iter().fold(-MAX_DISCS, |best, node| best.max(node.score));
    let warmth = 1.0 - COOLING * empties.saturating_sub(COOLS_FROM) as f32;
    let temperature = TEMPERATURE * warmth * ((MAX_DISCS - best.abs()) / FADING_DISCS).min(1.0);
    if temperature <= 0.0 {
        return best;
    }
    let weight: f32 = moves.iter().map(|node| ((node.score - best) / temperature).exp()).sum();
    let parity = match empties {
        0..=PARITY_EMPTIES if empties % 2 == 1 => 1.0 + PARITY_SHARE,
        0..=PARITY_EMPTIES => 1.0 - PARITY_SHARE,
        _ => 1.0,
    };
    let share = EXCESS_SHARE * parity * (1.0 - LEAD_SHARE * best / MAX_DISCS);
    best + share * ((parent.visits + 1) as f32).powf(-FALL_WITH_VISITS) * temperature * weight.ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_of_good_moves_is_worth_more_than_one_unless_the_result_is_sure() {
        let worth = |scores: &[f32]| {
            let moves = Vec::from_iter(scores.iter().map(|&score| Node::leaf(Position::START, score)));
            soft_maximum(&Node::leaf(Position::START, 0.0), &moves)
        };
        assert_eq!(worth(&[3.0]), 3.0);
        assert!(worth(&[3.0, -30.0]) < 3.01 && worth(&[3.0, 3.0]) > 3.2);
        assert_eq!(worth(&[64.0, 64.0]), 64.0);
    }
}
