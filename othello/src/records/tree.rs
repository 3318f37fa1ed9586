//! A record's moves as a tree, with their comments and marks.

use alloc::vec::Vec;

use super::{Node, Record};
use crate::rules::{Game, IllegalMove, Move};

/// The tag that holds the comment on the whole game.
const COMMENT: &str = "Comment";

impl Record {
    /// A copy of the moves as a tree. Its main line is [`game`](Self::game), and the root's comment is the tag `Comment`.
    pub fn tree(&self) -> Node {
        let comment = self.tag(COMMENT).unwrap_or_default().into();
        Node { comment, children: self.clone().into_nodes(0), ..Node::new(self.game.start()) }
    }

    /// The main line and then each variation, as whole games from the start.
    pub fn lines(&self) -> Vec<Game> {
        if self.variations.is_empty() {
            return Vec::from([self.game.clone()]);
        }
        let (mut lines, tree) = (Vec::new(), self.tree());
        let mut waiting = Vec::from([(&tree, Game::from_position(self.game.start()))]);
        while let Some((node, mut game)) = waiting.pop() {
            node.mv().map(|mv| game.play(mv));
            waiting.extend(node.children().iter().rev().map(|child| (child, game.clone())));
            lines.extend(node.children().is_empty().then_some(game));
        }
        lines
    }

    /// Replaces the moves, comments, marks and variations by those after `root`. The players, the
    /// result and the other tags stay.
    ///
    /// # Errors
    /// If a node was moved to where its move is not legal. The record is then unchanged.
    pub fn set_tree(&mut self, root: &Node) -> Result<(), IllegalMove> {
        let mut nodes: Vec<_> =
            root.children.iter().map(|child| child.replayed(root.position)).collect::<Result<_, _>>()?;
        self.game = Game::from_position(root.position);
        (self.comments, self.marks, self.variations) = Default::default();
        self.set_tag(COMMENT, root.comment());
        while !nodes.is_empty() {
            let (main, ply) = (nodes.remove(0), self.game.moves().len());
            self.game.play(main.mv.unwrap_or(Move::Pass))?;
            self.set_comment(ply, main.comment);
            self.marks.extend(main.marks.into_iter().map(|mark| (ply, mark)));
            self.add_variations(ply, core::mem::replace(&mut nodes, main.children));
        }
        Ok(())
    }

    /// Adds moves that could be played instead of the one at this index.
    pub(super) fn add_variations(&mut self, ply: usize, nodes: Vec<Node>) {
        if !nodes.is_empty() {
            self.variations.entry(ply).or_default().extend(nodes);
        }
    }

    /// The move at this index and its variations, each with all that follows it.
    pub(super) fn into_nodes(mut self, first_ply: usize) -> Vec<Node> {
        let mut nodes = self.variations.remove(&self.game.moves().len()).unwrap_or_default();
        for ply in (first_ply..self.game.moves().len()).rev() {
            let (position, marks) = (self.game.position(), self.marks_at(ply).cloned().collect());
            let comment = self.comments.remove(&ply).unwrap_or_default();
            nodes = Vec::from([Node { mv: self.game.undo(), position, comment, marks, children: nodes }]);
            nodes.extend(self.variations.remove(&ply).unwrap_or_default());
        }
        nodes
    }
}
