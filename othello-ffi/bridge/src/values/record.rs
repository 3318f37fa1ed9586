//! A recorded game as a plain value.

use engine::{
    Color::{Black, White},
    records::{Node, Record},
};
use macros::value;

use super::{Color, Move, Position, list};
use crate::error::{Fault, Result, invalid};
#[cfg(target_family = "wasm")]
pub(crate) use crate::js::Tags;

#[cfg(not(target_family = "wasm"))]
pub(crate) type Tags = Vec<Tag>;

/// A fact about a game, such as its `Event` or `Date`.
#[cfg_attr(not(target_family = "wasm"), derive(uniffi::Record, serde::Serialize, serde::Deserialize))]
pub struct Tag {
    pub name: String,
    pub value: String,
}

/// A game with all that a file can say about it.
#[value(strict)]
pub struct GameRecord {
    /// Null for the standard start.
    pub start: Option<Position>,
    /// The main line. Passes are listed, and may be left out of a record that you make.
    pub moves: Vec<Move>,
    /// The players' names.
    pub black: Option<String>,
    pub white: Option<String>,
    /// The stated result, such as `33-31`. After a resignation it is not the board's.
    pub result: Option<String>,
    /// In the file's order.
    pub tags: Tags,
    pub annotations: Vec<Annotation>,
    /// What a reader worked out from the other fields. Changing it has no effect.
    pub facts: Option<RecordFacts>,
}

/// What is said about one move.
#[value(strict)]
pub struct Annotation {
    /// The move's index in `moves`.
    pub ply: i32,
    pub comment: Option<String>,
    /// Such as `?!`, `$14` or `LB[dc:A]`.
    pub marks: Vec<String>,
    /// Lines that could be played in place of the move.
    pub variations: Vec<Variation>,
}

/// A line beside the main one.
#[value(strict)]
pub struct Variation {
    pub moves: Vec<Move>,
    pub annotations: Vec<Annotation>,
}

/// What follows from a record.
#[value]
pub struct RecordFacts {
    /// By the stated result. Null for a draw, or if there is none.
    pub winner: Option<Color>,
    /// The discs that Black won by, if the result says. Negative for a loss.
    pub black_margin: Option<f64>,
    /// How many of the first moves were dealt, as in XOT.
    pub dealt_moves: i32,
    /// The scores that an OBF file lists for the last position.
    pub scores: Vec<MoveScore>,
    /// A warning to show, as when the board contradicts the stated winner.
    pub note: Option<String>,
}

/// A move's exact score for the side that plays it.
#[value]
pub struct MoveScore {
    pub r#move: Move,
    pub score: i32,
}

impl GameRecord {
    /// For a record that has no annotations. It keeps the code for trees out of a page's first download.
    pub(crate) fn plain(record: &Record) -> GameRecord {
        let start = Some(record.game().start()).filter(|&start| start != engine::Position::START);
        GameRecord {
            start: start.map(Into::into),
            moves: list(record.game().moves()),
            black: record.black().map(Into::into),
            white: record.white().map(Into::into),
            result: record.result().map(|result| result.to_string()),
            tags: record.tags().map(|(name, value)| Tag { name: name.into(), value: value.into() }).collect(),
            annotations: Vec::new(),
            facts: None,
        }
    }

    pub(crate) fn game(&self) -> Result<engine::Game> {
        let (mut game, mut number) =
            (engine::Game::from_position(self.start.map(Position::read).transpose()?.unwrap_or_default()), 1);
        for mv in self.moves.iter().map(|mv| mv.read()) {
            game.play_after_any_pass(mv).map_err(|why| Fault {
                message: format!("move {number}: {why}"),
                move_number: Some(number),
                ..engine::Error::from(why).into()
            })?;
            number += i32::from(!mv.is_pass());
        }
        Ok(game)
    }

    pub(crate) fn read(&self) -> Result<Record> {
        let mut record = Record::new(self.game()?);
        let mut tree = Node::new(record.game().start());
        graft(&mut tree, &self.moves, &self.annotations)?;
        record.set_tree(&tree)?;
        for (color, name) in [(Black, &self.black), (White, &self.white)] {
            record.set_player(color, name.clone().unwrap_or_default());
        }
        record.set_result(self.result.as_deref().map(str::parse).transpose()?);
        self.tags.iter().for_each(|tag| record.set_tag(&tag.name, &tag.value));
        Ok(record)
    }
}

impl From<&Record> for GameRecord {
    fn from(record: &Record) -> GameRecord {
        let score = |&(mv, score): &(engine::Move, i32)| MoveScore { r#move: mv.into(), score };
        let facts = RecordFacts {
            winner: record.result().and_then(|result| result.winner()).map(Into::into),
            black_margin: record.result().and_then(|result| result.margin(Black)).map(|margin| margin + 0.0),
            dealt_moves: record.dealt_moves().min(record.game().moves().len()) as i32,
            scores: record.problem().scores().iter().map(score).collect(),
            note: record.note(),
        };
        let Variation { moves, annotations } = line(record.tree().children());
        GameRecord { moves, annotations, facts: Some(facts), ..GameRecord::plain(record) }
    }
}

/// The line from the first of `choices` on, with the others as its variations.
fn line(mut choices: &[Node]) -> Variation {
    let (mut moves, mut annotations) = (Vec::new(), Vec::new());
    while let [node, others @ ..] = choices {
        if !node.comment().is_empty() || node.marks().len() > 0 || !others.is_empty() {
            annotations.push(Annotation {
                ply: moves.len() as i32,
                comment: Some(node.comment().to_owned()).filter(|comment| !comment.is_empty()),
                marks: node.marks().map(ToString::to_string).collect(),
                variations: others.chunks(1).map(line).collect(),
            });
        }
        moves.extend(node.mv().map(Move::from));
        choices = node.children();
    }
    Variation { moves, annotations }
}

/// Adds a line after the children that `node` has.
fn graft(mut node: &mut Node, moves: &[Move], annotations: &[Annotation]) -> Result<()> {
    let mut by_ply = vec![None; moves.len()];
    for annotation in annotations {
        let ply = annotation.ply;
        let slot = usize::try_from(ply).ok().and_then(|ply| by_ply.get_mut(ply));
        if slot.ok_or_else(|| invalid(format!("no move has the ply {ply}")))?.replace(annotation).is_some() {
            return Err(invalid(format!("the ply {ply} has two annotations")));
        }
    }
    for (mv, annotation) in moves.iter().zip(by_ply) {
        if node.position().must_pass() && !mv.read().is_pass() {
            node = node.add_child(engine::Move::Pass)?;
        }
        let index = node.children().len();
        let child = node.add_child(mv.read())?;
        if let Some(Annotation { comment, marks, variations, .. }) = annotation {
            child.set_comment(comment.clone().unwrap_or_default());
            for mark in marks {
                child.add_mark(mark.parse()?);
            }
            variations.iter().try_for_each(|variation| graft(node, &variation.moves, &variation.annotations))?;
        }
        node = &mut node.children_mut()[index];
    }
    Ok(())
}
