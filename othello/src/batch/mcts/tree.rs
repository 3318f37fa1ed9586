//! The tree of one game: what the model said of each position, and what the simulations found.

use core::ops::Range;
use std::vec::Vec;

use crate::rules::{Move, Position};

/// No move leads to the root, so its index can stand for a move that has not been tried.
const UNTRIED: u32 = 0;

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) position: Position,
    /// The model's value for the mover, or the result of a finished game.
    pub(super) value: f32,
    /// Its own evaluation counts as one.
    pub(super) visits: u32,
    edges: Range<u32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) mv: Move,
    /// Less that of the node's likeliest move.
    pub(super) logit: f32,
    pub(super) prior: f32,
    /// The mean of its simulations, for the side that plays it.
    pub(super) value: f32,
    pub(super) visits: u32,
    child: u32,
}

/// One game's search. It keeps what it has learned for the moves that follow.
#[derive(Clone, Debug)]
pub struct Tree {
    position: Position,
    pub(super) seed: u64,
    /// The root is first, once the model has seen it.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The nodes and edges of the simulation that waits for the model.
    path: Vec<(u32, u32)>,
}

/// 1, 0 or -1 for the side to move, if the game is over.
pub(super) fn result(position: Position) -> Option<f32> {
    position.outcome().map(|outcome| outcome.margin(position.turn()).signum() as f32)
}

impl Tree {
    /// A tree that knows nothing yet. One seed serves for a whole game.
    pub const fn new(position: Position, seed: u64) -> Tree {
        Tree { position, seed, nodes: Vec::new(), edges: Vec::new(), path: Vec::new() }
    }

    /// The position at the root.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// How many simulations have passed through the root, in this search and earlier ones.
    pub fn simulations(&self) -> u32 {
        self.nodes.first().map_or(0, |root| root.visits - 1)
    }

    /// Makes `position` the root. What the tree knows from there on is kept, and all else is dropped.
    pub fn move_to(&mut self, position: Position) {
        let root = self.nodes.iter().filter(|node| node.position == position).max_by_key(|node| node.visits);
        let (mut nodes, mut edges, mut next) = (Vec::from_iter(root.cloned()), Vec::new(), 0);
        while let Some(node) = nodes.get(next) {
            let first = edges.len() as u32;
            for &edge in self.edges_of(node) {
                let child = if edge.child == UNTRIED { UNTRIED } else { nodes.len() as u32 };
                nodes.extend((child != UNTRIED).then(|| self.nodes[edge.child as usize].clone()));
                edges.push(Edge { child, ..edge });
            }
            nodes[next].edges = first..edges.len() as u32;
            next += 1;
        }
        (self.position, self.nodes, self.edges) = (position, nodes, edges);
    }

    pub(super) fn root(&self) -> Option<(&Node, &[Edge])> {
        self.nodes.first().map(|root| (root, self.edges_of(root)))
    }

    fn edges_of(&self, node: &Node) -> &[Edge] {
        &self.edges[node.edges.start as usize..node.edges.end as usize]
    }

    /// Begins a simulation, and gives the position that needs the model. It is complete if it has reached the game's end.
    /// `choose` gets each node with its edges, and whether that is the root.
    pub(super) fn descend(&mut self, mut choose: impl FnMut(&Node, &[Edge], bool) -> usize) -> Option<Position> {
        self.path.clear();
        let mut index = 0;
        loop {
            let Some(node) = self.nodes.get(index as usize) else { return Some(self.position) };
            if node.edges.is_empty() {
                self.back_up(node.value);
                return None;
            }
            let chosen = node.edges.start + choose(node, self.edges_of(node), index == 0) as u32;
            self.path.push((index, chosen));
            let edge = self.edges[chosen as usize];
            if edge.child == UNTRIED {
                let leaf = node.position.play_unchecked(edge.mv);
                let Some(result) = result(leaf) else { return Some(leaf) };
                self.expand(leaf, &[0.0; 65], result);
                return None;
            }
            index = edge.child;
        }
    }

    /// Completes the simulation with the model's word on its leaf.
    pub(super) fn expand(&mut self, position: Position, logits: &[f32; 65], value: f32) {
        if let Some(&(_, edge)) = self.path.last() {
            self.edges[edge as usize].child = self.nodes.len() as u32;
        }
        let first = self.edges.len();
        let edge = |mv: Move| Edge {
            mv,
            logit: logits[usize::from(mv.index())],
            prior: 0.0,
            value: 0.0,
            visits: 0,
            child: UNTRIED,
        };
        self.edges.extend(position.legal_moves().map(edge));
        let edges = &mut self.edges[first..];
        // A model may give the logit minus infinity, even to every move.
        let highest = edges.iter().fold(f32::MIN, |highest, edge| highest.max(edge.logit));
        let mut total = 0.0;
        for edge in edges.iter_mut() {
            edge.logit = (edge.logit.max(f32::MIN) - highest).max(-1e9);
            edge.prior = edge.logit.exp();
            total += edge.prior;
        }
        edges.iter_mut().for_each(|edge| edge.prior /= total);
        self.nodes.push(Node { position, value, visits: 1, edges: first as u32..self.edges.len() as u32 });
        self.back_up(value);
    }

    /// `value` is for the mover at the end of the path. A pass is a move, so the sides take turns.
    fn back_up(&mut self, mut value: f32) {
        for &(node, edge) in self.path.iter().rev() {
            let edge = &mut self.edges[edge as usize];
            value = -value;
            edge.visits += 1;
            edge.value += (value - edge.value) / edge.visits as f32;
            self.nodes[node as usize].visits += 1;
        }
    }
}
