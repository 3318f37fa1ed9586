//! Monte Carlo tree search on the caller's model, in many games at once.

mod selection;
mod tree;

use std::vec::Vec;

pub use selection::Method;
use selection::Selector;
pub use tree::Tree;

use super::planes::observation;
use crate::{
    dice::Dice,
    rules::{Move, Position},
};

/// What a model says of `n` positions, given their [`observation`]s as `n` times 128 zeros and ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prediction {
    /// For each position, a logit for each of the 65 actions. Those of illegal actions have no effect.
    pub logits: Vec<f32>,
    /// For each position, the result that its mover can expect, from -1 to 1.
    pub values: Vec<f32>,
}

/// What a tree search concludes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The move to play. In a finished game it is a pass.
    pub mv: Move,
    /// A probability for each action: the target to train the model's policy on.
    pub policy: [f32; 65],
    /// The result that the mover can expect after that move, from -1 to 1.
    pub value: f32,
}

/// Why a tree search failed. Its trees stay usable.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError<E> {
    /// The model's own error, which is also the way to stop a search.
    #[error("the model failed: {0}")]
    Failed(E),
    /// The model did not answer for this many positions.
    #[error("the model must give 65 logits and one value for each of {0} positions")]
    Shape(usize),
    /// A logit for this position is NaN or infinitely high.
    #[error("the model gave a logit of {1} for {0}")]
    Logit(Position, f32),
    /// The value of this position is NaN or out of range.
    #[error("the model gave the value {1} for {0}, but a value is from -1 to 1")]
    Value(Position, f32),
}

/// The settings of a tree search.
///
/// ```
/// use othello::{Position, batch::{Mcts, Prediction, Tree}};
///
/// let model = |planes: &[f32]| {
///     let count = planes.len() / 128;
///     Ok::<_, std::convert::Infallible>(Prediction { logits: vec![0.0; 65 * count], values: vec![0.0; count] })
/// };
/// let mut trees = [Tree::new(Position::reached_by("c4c5e6e3e2d6c6b4")?, 0)];
/// let decisions = Mcts::new(100).search(&mut trees, model)?;
/// assert_eq!((decisions[0].mv.to_string(), decisions[0].value), ("a4".into(), 1.0));
/// # Ok::<(), othello::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Mcts {
    simulations: u32,
    method: Method,
    explores: bool,
}

impl Mcts {
    /// A search that adds this many simulations to a tree, and at least one. Each takes about 250 bytes.
    pub fn new(simulations: u32) -> Mcts {
        Mcts { simulations: simulations.max(1), method: Method::default(), explores: false }
    }

    /// How the simulations are shared among the moves.
    pub const fn method(self, method: Method) -> Mcts {
        Mcts { method, ..self }
    }

    /// Adds noise from each tree's seed, as self-play needs. Without it, the seeds have no effect.
    pub const fn exploring(self) -> Mcts {
        Mcts { explores: true, ..self }
    }

    /// Searches all the trees side by side. Each call of `model` gets one position from each that needs one.
    ///
    /// # Errors
    /// If the model fails, or its answer is not what [`Prediction`] describes.
    pub fn search<'a, E>(
        self,
        trees: impl IntoIterator<Item = &'a mut Tree>,
        mut model: impl FnMut(&[f32]) -> Result<Prediction, E>,
    ) -> Result<Vec<Decision>, ModelError<E>> {
        let mut games = Vec::from_iter(trees.into_iter().map(|tree| (tree, None)));
        let (mut leaves, mut planes) = (Vec::new(), Vec::new());
        loop {
            leaves.clear();
            planes.clear();
            for (game, (tree, selector)) in games.iter_mut().enumerate() {
                let Some(leaf) = self.next_leaf(tree, selector) else { continue };
                leaves.push((game, leaf));
                planes.extend(observation(leaf).as_flattened().as_flattened().iter().map(|&flag| f32::from(flag)));
            }
            if leaves.is_empty() {
                return Ok(games.iter().map(|(tree, selector)| decision(tree, selector.as_ref())).collect());
            }
            let Prediction { logits, values } = model(&planes).map_err(ModelError::Failed)?;
            if (logits.len(), values.len()) != (65 * leaves.len(), leaves.len()) {
                return Err(ModelError::Shape(leaves.len()));
            }
            for ((&(game, leaf), logits), value) in leaves.iter().zip(logits.as_chunks().0).zip(values) {
                check(leaf, logits, value)?;
                games[game].0.expand(leaf, logits, value);
            }
        }
    }

    /// Simulates until the tree needs the model, or has had all its simulations.
    fn next_leaf(self, tree: &mut Tree, selector: &mut Option<Selector>) -> Option<Position> {
        let selector = match (selector, tree.root()) {
            (Some(selector), _) => selector,
            _ if tree.position().is_game_over() => return None,
            (_, None) => return tree.descend(|_, _, _| 0),
            (selector, Some(root)) => {
                let dice = self.explores.then(|| Dice::for_position(tree.position(), tree.seed));
                selector.insert(Selector::new(self.method, self.simulations, root, dice))
            }
        };
        (selector.done..self.simulations)
            .find_map(|_| tree.descend(|node, edges, is_root| selector.choose(node, edges, is_root)))
    }
}

fn check<E>(position: Position, logits: &[f32; 65], value: f32) -> Result<(), ModelError<E>> {
    // Without a branch, the usual case is a few vector instructions.
    if !logits.iter().fold(true, |is_sound, &logit| is_sound & (logit < f32::INFINITY)) {
        return Err(ModelError::Logit(
            position,
            if logits.contains(&f32::INFINITY) { f32::INFINITY } else { f32::NAN },
        ));
    }
    if value.abs() <= 1.0 { Ok(()) } else { Err(ModelError::Value(position, value)) }
}

fn decision(tree: &Tree, selector: Option<&Selector>) -> Decision {
    let Some((selector, (root, edges))) = selector.zip(tree.root()) else {
        return Decision {
            mv: Move::Pass,
            policy: certain(Move::Pass),
            value: tree::result(tree.position()).unwrap_or(0.0),
        };
    };
    let ((chosen, shares), mut policy) = (selector.conclude(root, edges), [0.0; 65]);
    edges.iter().zip(shares).for_each(|(edge, share)| policy[usize::from(edge.mv.index())] = share);
    Decision { mv: edges[chosen].mv, policy, value: edges[chosen].value }
}

/// The policy that has only this move.
pub(super) fn certain(mv: Move) -> [f32; 65] {
    core::array::from_fn(|action| f32::from(action == usize::from(mv.index())))
}
