//! Finding what a review wrote into a record, so that the next one can replace it.
//!
//! The sentences are those of every release, since files keep them. A pattern has the signs of a reason's sentence.
//! In any language but English a note is in brackets, and says what it added before its text.

use alloc::{format, string::String, vec::Vec};

use super::{
    move_review::DECIDED,
    reasons::{ReasonKind, WITHOUT_COUNT},
};
use crate::{
    openings::Opening,
    records::{Mark, Node, Record},
    rules::Move,
};

/// Follows a verdict on a move that had its mark already.
pub(super) const KEPT_MARK: &str = "The mark was there before.";

const ACCURACY: &str = "Accuracy: black #, white #. ~ marks an estimate.";
const GRADES: [(&str, Mark); 3] =
    [("Inaccuracy: ", Mark::DUBIOUS), ("Mistake: ", Mark::MISTAKE), ("Blunder: ", Mark::BLUNDER)];
const LOSSES: [&str; 4] = [
    "@ loses # discs; @ was best.",
    "@ loses # discs; @ looks best.",
    "@ loses # discs and the win; @ was best.",
    "@ loses # discs and the draw; @ was best.",
];
const ONLY_MOVE: &str = "Best: @.";
/// What starts a note in another language. A colon ends its head, and a bracket its text.
pub(super) const TRANSLATED: &str = "[othello";

impl Record {
    /// A copy without the marks, comments and lines that [`annotated`](super::Review::annotated) added,
    /// or `None` if it has none. A line that someone has added to since is theirs, and stays.
    pub fn without_annotations(&self) -> Option<Record> {
        let (mut tree, mut record) = (self.tree(), self.clone());
        let mut has_notes = !take_out(&mut tree, heading).is_empty();
        let mut parent = &mut tree;
        while let Some(node) = parent.children_mut().first_mut() {
            let played = node.mv()?;
            let verdicts = take_out(node, |text| verdict(text, played).or_else(|| translated_verdict(text, played)));
            has_notes |= !verdicts.is_empty();
            // Of several verdicts, only the first found the move without a mark.
            if let Some(mark) = verdicts.first().and_then(|verdict| verdict.mark.as_ref()) {
                node.remove_mark(mark);
            }
            for best in verdicts.iter().filter_map(|verdict| verdict.best) {
                let lines = parent.children();
                if let Some(index) = (1..lines.len()).rfind(|&at| lines[at].mv() == Some(best) && is_bare(&lines[at])) {
                    parent.remove_child(index);
                }
            }
            parent = &mut parent.children_mut()[0];
        }
        has_notes.then(|| record.set_tree(&tree).ok().map(|()| record))?
    }
}

/// What came with a verdict.
struct Verdict {
    mark: Option<Mark>,
    /// The first move of the better line.
    best: Option<Move>,
}

fn is_bare(line: &Node) -> bool {
    let mut nodes = [line].into_iter().chain(line.main_line());
    nodes.all(|node| node.comment().is_empty() && node.marks().len() == 0 && node.children().len() <= 1)
}

/// Removes each note from the node's comment. `note` reads one from the start of a text, and gives the rest.
fn take_out<T>(node: &mut Node, note: impl Fn(&str) -> Option<(T, &str)>) -> Vec<T> {
    let (mut notes, mut kept, mut rest) = (Vec::new(), String::new(), node.comment());
    while let Some(next) = rest.chars().next() {
        if let Some((found, after)) = note(rest) {
            notes.push(found);
            // The space before a note came with it.
            kept.truncate(kept.strip_suffix(' ').unwrap_or(&kept).len());
            rest = if kept.is_empty() { after.trim_start() } else { after };
        } else {
            kept.push(next);
            rest = &rest[next.len_utf8()..];
        }
    }
    node.set_comment(kept);
    notes
}

/// The words of a translated note's head, and what follows the note.
fn translated(text: &str) -> Option<(Vec<&str>, &str)> {
    let (head, rest) = text.strip_prefix(TRANSLATED)?.split_once(':')?;
    Some((head.split_whitespace().collect(), rest.split_once(']')?.1))
}

/// The head is the move with any mark that was added, and then any better move.
fn translated_verdict(text: &str, played: Move) -> Option<(Verdict, &str)> {
    let (head, rest) = translated(text)?;
    let (mv, mark) = head.first()?.split_at_checked(2)?;
    let verdict = Verdict { mark: mark.parse().ok(), best: head.get(1).and_then(|best| best.parse().ok()) };
    (mv.parse() == Ok(played)).then_some((verdict, rest))
}

fn after_reason(text: &str) -> Option<&str> {
    let sentences =
        ReasonKind::ALL.iter().map(|kind| kind.sentence()).chain(WITHOUT_COUNT.map(|(_, sentence)| sentence));
    sentences
        .filter_map(|sentence| read(sentence, text)?.1.strip_prefix('.'))
        .chain(read(DECIDED, text).map(|(_, rest)| rest))
        .next()
}

fn heading(text: &str) -> Option<((), &str)> {
    if let Some((head, rest)) = translated(text) {
        return head.is_empty().then_some(((), rest));
    }
    let (_, rest) = read(ACCURACY, text)?;
    let opening = Opening::all().into_iter().find_map(|opening| read(&format!(" Opening: {opening}."), rest));
    Some(((), opening.map_or(rest, |(_, rest)| rest)))
}

fn verdict(text: &str, played: Move) -> Option<(Verdict, &str)> {
    let graded = GRADES.into_iter().find_map(|(grade, mark)| Some((mark, read_any(&LOSSES, read(grade, text)?.1)?)));
    let (mark, (moves, sentence_end)) = graded.or_else(|| Some((Mark::GOOD, read(ONLY_MOVE, text)?)))?;
    let mut rest = sentence_end;
    while let Some(after) = after_reason(rest.trim_start()) {
        rest = after;
    }
    // A person might write "Best: f5." too, but a review always says why.
    if moves[0] != played || mark == Mark::GOOD && rest.len() == sentence_end.len() {
        return None;
    }
    let (mark, rest) = read(KEPT_MARK, rest.trim_start()).map_or((Some(mark), rest), |(_, rest)| (None, rest));
    Some((Verdict { mark, best: moves.get(1).copied() }, rest))
}

fn read_any<'a>(patterns: &[&str], text: &'a str) -> Option<(Vec<Move>, &'a str)> {
    patterns.iter().find_map(|pattern| read(pattern, text))
}

/// The pattern's moves and the rest of the text, if that starts with it. Another program may have wrapped the lines.
fn read<'a>(pattern: &str, mut text: &'a str) -> Option<(Vec<Move>, &'a str)> {
    let mut moves = Vec::new();
    for wanted in pattern.chars() {
        text = match wanted {
            ' ' => text.strip_prefix(char::is_whitespace)?.trim_start(),
            '@' => read_move(text).map(|(mv, rest)| (moves.push(mv), rest))?.1,
            // The heading has the sign itself.
            '~' => text.strip_prefix(['s', '~']).unwrap_or(text),
            '^' => read(" @-@", text)?.1,
            '#' | '%' => {
                let whole = after_digits(text.strip_prefix('~').unwrap_or(text))?;
                whole.strip_prefix('.').and_then(after_digits).unwrap_or(whole)
            }
            '*' => core::iter::successors(Some(text), |text| Some(read_move(text.trim_start())?.1)).last()?,
            _ => text.strip_prefix(wanted)?,
        };
    }
    Some((moves, text))
}

fn read_move(text: &str) -> Option<(Move, &str)> {
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    Some((word.parse().ok()?, rest))
}

fn after_digits(text: &str) -> Option<&str> {
    Some(text.strip_prefix(|c: char| c.is_ascii_digit())?.trim_start_matches(|c: char| c.is_ascii_digit()))
}
