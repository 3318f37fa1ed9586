//! A move in a tree, with its comment, its marks and what follows it.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use super::Mark;
use crate::rules::{Game, IllegalMove, Move, Position};

/// A move with its comment, its marks and the moves that may follow. The first child carries the
/// line on, and the others are variations. The root has no move, and a pass is a node like any other.
///
/// ```
/// use othello::{Square, records::{Format, Mark, Record}};
///
/// let mut record: Record = "1. f5 d6 (1... f6 {the diagonal}) 2. c3 *".parse()?;
/// let mut tree = record.tree();
/// assert_eq!(tree.children()[0].children()[1].comment(), "the diagonal");
///
/// tree.add_line([Square::F5, Square::F4])?.add_mark(Mark::DUBIOUS);
/// record.set_tree(&tree)?;
/// assert!(record.to_text(Format::Pgn)?.contains("1. f5 d6 (1... f6 {the diagonal}) (1... f4?!) 2. c3"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub(super) mv: Option<Move>,
    pub(super) position: Position,
    pub(super) comment: String,
    pub(super) marks: BTreeSet<Mark>,
    pub(super) children: Vec<Node>,
}

impl Node {
    /// A root without moves.
    pub const fn new(start: Position) -> Node {
        Node { mv: None, position: start, comment: String::new(), marks: BTreeSet::new(), children: Vec::new() }
    }

    /// A move outside any tree, with the position after it, to build a tree from its leaves.
    pub fn after(mv: Move, position: Position) -> Node {
        Node { mv: Some(mv), ..Node::new(position) }
    }

    /// The move that leads here. `None` at the root.
    pub const fn mv(&self) -> Option<Move> {
        self.mv
    }

    /// The position after the move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The comment on the move, or at the root on the game. Empty if there is none.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// Replaces the comment.
    pub fn set_comment(&mut self, comment: impl Into<String>) {
        self.comment = comment.into();
    }

    /// The marks on the move: glyphs by their number, then properties by their name.
    pub fn marks(&self) -> impl ExactSizeIterator<Item = &Mark> + Clone {
        self.marks.iter()
    }

    /// Marks the move. Returns false, and does nothing, at the root.
    pub fn add_mark(&mut self, mark: Mark) -> bool {
        self.marks.extend(self.mv.map(|_| mark));
        self.mv.is_some()
    }

    /// Removes a mark, and says whether it was there.
    pub fn remove_mark(&mut self, mark: &Mark) -> bool {
        self.marks.remove(mark)
    }

    /// The moves that follow.
    pub fn children(&self) -> &[Node] {
        &self.children
    }

    /// The same, to edit or to reorder. To promote a variation, put it first.
    pub fn children_mut(&mut self) -> &mut [Node] {
        &mut self.children
    }

    /// Replaces the children by copies of these nodes, played from here.
    ///
    /// # Errors
    /// If a move is not legal where it would stand. The tree is then unchanged.
    pub fn set_children(&mut self, children: &[Node]) -> Result<(), IllegalMove> {
        self.children = children.iter().map(|child| child.replayed(self.position)).collect::<Result<_, _>>()?;
        Ok(())
    }

    /// The nodes after this one, by the first child of each.
    pub fn main_line(&self) -> impl Iterator<Item = &Node> {
        core::iter::successors(self.children.first(), |node| node.children.first())
    }

    /// Adds a last child, even if another has the same move, and returns it.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn add_child(&mut self, mv: impl Into<Move>) -> Result<&mut Node, IllegalMove> {
        let (mv, index) = (mv.into(), self.children.len());
        self.children.push(Node::after(mv, self.position.play(mv)?));
        Ok(&mut self.children[index])
    }

    /// Follows these moves, adding those that the tree lacks, and returns the last one's node. Passes may be left out.
    ///
    /// # Errors
    /// If a move is not legal. The tree is then unchanged.
    pub fn add_line(&mut self, moves: impl IntoIterator<Item: Into<Move>>) -> Result<&mut Node, IllegalMove> {
        let mut line = Game::from_position(self.position);
        moves.into_iter().try_for_each(|mv| line.play_after_any_pass(mv).map(drop))?;
        line.moves().iter().try_fold(self, |node, &mv| {
            match node.children.iter().position(|child| child.mv == Some(mv)) {
                Some(index) => Ok(&mut node.children[index]),
                None => node.add_child(mv),
            }
        })
    }

    /// Takes out the child at this index, with all that follows it.
    pub fn remove_child(&mut self, index: usize) -> Option<Node> {
        (index < self.children.len()).then(|| self.children.remove(index))
    }

    /// A copy played from `position`. Through a `&mut`, a node may have been put where it does not belong.
    pub(super) fn replayed(&self, position: Position) -> Result<Node, IllegalMove> {
        let mv = self.mv.unwrap_or(Move::Pass);
        let position = position.play(mv)?;
        let children = self.children.iter().map(|child| child.replayed(position)).collect::<Result<_, _>>()?;
        Ok(Node { mv: Some(mv), position, comment: self.comment.clone(), marks: self.marks.clone(), children })
    }
}
