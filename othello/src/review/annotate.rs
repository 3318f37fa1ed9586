//! A review as marks, comments and variations.

use alloc::{format, string::String};

use super::{Grade, MoveReview, Review, earlier_notes::KEPT_MARK};
use crate::{
    board::Color,
    openings::Opening,
    records::{Mark, Node, Record},
};

impl Review {
    /// A copy of the record that was reviewed, with a mark, a comment and the better line at each
    /// move that is worse than good, and a `!` at each only move that was found. They replace
    /// those of an earlier review, and all else is kept. `None` if its game is not the one reviewed.
    ///
    /// ```
    /// # use othello::{Searcher, records::{Format, Record}, review::{Preset, Review}};
    /// let record: Record = "c4c5e6e3e2d6c6b4a4".parse()?;
    /// let review = Review::of_record(&mut Searcher::new(), &record, Preset::Quick.into());
    /// let pgn = review.annotated(&record).expect("it is the same game").to_text(Format::Pgn)?;
    /// assert!(pgn.contains("b4??") && pgn.contains("b4 allows a wipe-out."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn annotated(&self, record: &Record) -> Option<Record> {
        let [black, white] = self.stated_accuracies();
        let opening = Opening::of(record.game()).map_or(String::new(), |opening| format!(" Opening: {opening}."));
        let heading = format!("Accuracy: black {black}, white {white}. ~ marks an estimate.{opening}");
        self.with_notes(record, &heading, |review, marking| match marking {
            Marking::WasThere => format!("{} {KEPT_MARK}", review.comment()),
            Marking::Added(_) | Marking::Withheld => review.comment(),
        })
    }

    pub(super) fn stated_accuracies(&self) -> [String; 2] {
        let sides = Color::ALL.map(|color| self.side(color));
        sides.map(|side| format!("{}{:.0}", if side.is_exact() { "" } else { "~" }, side.accuracy()))
    }

    pub(super) fn with_notes(
        &self,
        record: &Record,
        heading: &str,
        note: impl Fn(&MoveReview, Marking) -> String,
    ) -> Option<Record> {
        let mut annotated = record.without_annotations().unwrap_or_else(|| record.clone());
        let mut tree = annotated.tree();
        add_comment(&mut tree, heading);
        for review in self.moves() {
            let parent = (0..review.ply()).try_fold(&mut tree, |node, _| node.children_mut().first_mut())?;
            annotate(parent, review, &note)?;
        }
        annotated.set_tree(&tree).ok()?;
        Some(annotated)
    }
}

/// What became of a verdict's mark.
pub(super) enum Marking {
    Added(#[cfg_attr(not(feature = "translation"), expect(dead_code))] Mark),
    WasThere,
    /// The move has another judgement.
    Withheld,
}

fn annotate(parent: &mut Node, review: &MoveReview, note: impl Fn(&MoveReview, Marking) -> String) -> Option<()> {
    let is_same_position = parent.position() == review.position();
    let node =
        parent.children_mut().first_mut().filter(|node| is_same_position && node.mv() == Some(review.played()))?;
    let mark = match review.grade() {
        Grade::Best if review.0.is_only_move => Mark::GOOD,
        Grade::Best | Grade::Good => return Some(()),
        Grade::Inaccuracy => Mark::DUBIOUS,
        Grade::Mistake => Mark::MISTAKE,
        Grade::Blunder => Mark::BLUNDER,
    };
    let marking = if node.marks().any(|known| *known == mark) {
        Marking::WasThere
    } else if node.marks().any(Mark::is_judgement) {
        Marking::Withheld
    } else {
        node.add_mark(mark.clone());
        Marking::Added(mark)
    };
    add_comment(node, &note(review, marking));
    if review.best() != review.played() {
        // A line of its own, even beside one with the same move, so that it can be taken out again.
        review.line().iter().try_fold(parent, |node, &mv| node.add_child(mv)).ok()?;
    }
    Some(())
}

fn add_comment(node: &mut Node, comment: &str) {
    if !node.comment().contains(comment) {
        node.set_comment(format!("{} {comment}", node.comment()).trim_start());
    }
}
