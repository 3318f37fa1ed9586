//! What a review says to a player: grades, lines, reasons, accuracy and annotated games.

use std::{array, ffi::c_char, mem::MaybeUninit};

use engine::review::{Grade, MoveReview, Reason, ReasonKind};

use crate::{
    codes::{OTHELLO_ERROR_OTHER_GAME, othello_error},
    error::{Failure, Result},
    game::{OTHELLO_MAX_PLIES, line_numbers},
    moves::{COLORS, Numbering, move_number, othello_color, othello_move},
    pointers::{produce, produce_text, required},
    record::othello_record,
    review::othello_review,
};

/// How good a move was: one of the `OTHELLO_GRADE_` numbers. Higher is worse.
pub type othello_grade = i32;
/// No move is better. Forced and dealt moves have this grade too.
pub const OTHELLO_GRADE_BEST: othello_grade = 0;
/// It costs little.
pub const OTHELLO_GRADE_GOOD: othello_grade = 1;
/// It costs as much as three discs.
pub const OTHELLO_GRADE_INACCURACY: othello_grade = 2;
/// It costs as much as six discs, as does throwing away a win or a draw.
pub const OTHELLO_GRADE_MISTAKE: othello_grade = 3;
/// It costs as much as twelve discs, as does turning a win into a loss.
pub const OTHELLO_GRADE_BLUNDER: othello_grade = 4;

const GRADES: Numbering<Grade> = Numbering {
    what: "grade",
    pairs: &[
        (Grade::Best, OTHELLO_GRADE_BEST),
        (Grade::Good, OTHELLO_GRADE_GOOD),
        (Grade::Inaccuracy, OTHELLO_GRADE_INACCURACY),
        (Grade::Mistake, OTHELLO_GRADE_MISTAKE),
        (Grade::Blunder, OTHELLO_GRADE_BLUNDER),
    ],
};

/// What a reason states: one of the `OTHELLO_REASON_` numbers. Later releases may add numbers.
pub type othello_reason_kind = i32;
/// The best move is the only one that wins.
pub const OTHELLO_REASON_ONLY_WIN: othello_reason_kind = 1;
/// The best move is the only one that draws.
pub const OTHELLO_REASON_ONLY_DRAW: othello_reason_kind = 2;
/// The best move leads to a wipe-out.
pub const OTHELLO_REASON_WIPES_OUT: othello_reason_kind = 3;
/// The best move takes the corner in `squares`.
pub const OTHELLO_REASON_TAKES_CORNER: othello_reason_kind = 4;
/// The best move leaves the opponent `count` moves, and every other at least `other_count`.
pub const OTHELLO_REASON_LEAVES_FEWEST_REPLIES: othello_reason_kind = 5;
/// The move played allows a wipe-out.
pub const OTHELLO_REASON_ALLOWS_WIPE_OUT: othello_reason_kind = 6;
/// The move played gives up the corner in `squares`.
pub const OTHELLO_REASON_GIVES_UP_CORNER: othello_reason_kind = 7;
/// The move played is on the X-square of the empty corner in `squares`.
pub const OTHELLO_REASON_OPENS_X_SQUARE: othello_reason_kind = 8;
/// The move played loses the last move in the region in `squares`.
pub const OTHELLO_REASON_LOSES_LAST_MOVE: othello_reason_kind = 9;
/// The move played leaves `count` moves for the next turn, against `other_count` in the best line.
pub const OTHELLO_REASON_LEAVES_FEWER_MOVES: othello_reason_kind = 10;
/// The move played gives the opponent `count` moves, against `other_count` after the best move.
pub const OTHELLO_REASON_GIVES_MORE_REPLIES: othello_reason_kind = 11;

const REASON_KINDS: Numbering<ReasonKind> = Numbering {
    what: "kind of reason",
    pairs: &[
        (ReasonKind::OnlyWin, OTHELLO_REASON_ONLY_WIN),
        (ReasonKind::OnlyDraw, OTHELLO_REASON_ONLY_DRAW),
        (ReasonKind::WipesOut, OTHELLO_REASON_WIPES_OUT),
        (ReasonKind::TakesCorner, OTHELLO_REASON_TAKES_CORNER),
        (ReasonKind::LeavesFewestReplies, OTHELLO_REASON_LEAVES_FEWEST_REPLIES),
        (ReasonKind::AllowsWipeOut, OTHELLO_REASON_ALLOWS_WIPE_OUT),
        (ReasonKind::GivesUpCorner, OTHELLO_REASON_GIVES_UP_CORNER),
        (ReasonKind::OpensXSquare, OTHELLO_REASON_OPENS_X_SQUARE),
        (ReasonKind::LosesLastMove, OTHELLO_REASON_LOSES_LAST_MOVE),
        (ReasonKind::LeavesFewerMoves, OTHELLO_REASON_LEAVES_FEWER_MOVES),
        (ReasonKind::GivesMoreReplies, OTHELLO_REASON_GIVES_MORE_REPLIES),
    ],
};

/// The most reasons that a move gets.
pub const OTHELLO_MAX_REASONS: usize = 12;
/// Room for the English of any reason, with its NUL.
pub const OTHELLO_REASON_TEXT_SIZE: usize = 104;

/// A fact about a move, checked on the board or the expected lines.
#[repr(C)]
pub struct othello_reason {
    /// The mask of the corner or the region that its kind names, or 0.
    pub squares: u64,
    /// What it states.
    pub kind: othello_reason_kind,
    /// The move that it is about.
    pub subject: othello_move,
    /// The number of moves that its kind names, or 0.
    pub count: u32,
    /// The number that `count` is compared with, or 0.
    pub other_count: u32,
    /// The fact in English, such as "g2 gives up the corner h1".
    pub text: [c_char; OTHELLO_REASON_TEXT_SIZE],
}

impl From<Option<Reason>> for othello_reason {
    fn from(reason: Option<Reason>) -> Self {
        let text = reason.map(|reason| reason.to_string()).unwrap_or_default();
        let mut bytes = text.bytes().take(OTHELLO_REASON_TEXT_SIZE - 1);
        Self {
            squares: reason.map_or(0, |reason| reason.squares().bits()),
            kind: REASON_KINDS.number(reason.map(Reason::kind)),
            subject: move_number(reason.map(Reason::subject)),
            count: reason.map_or(0, Reason::count),
            other_count: reason.map_or(0, Reason::other_count),
            text: array::from_fn(|_| bytes.next().unwrap_or(0) as c_char),
        }
    }
}

/// What goes with an `othello_move_review`: the move's grade, the two lines and the reasons.
#[repr(C)]
pub struct othello_advice {
    /// What speaks for a best move, or against one that is worse than good, weightiest first.
    pub reasons: [othello_reason; OTHELLO_MAX_REASONS],
    /// How many of `reasons` are in use. There may be none.
    pub reason_count: u32,
    /// How good the move was, by the discs that it lost and by what it did to the result.
    pub grade: othello_grade,
    /// How many moves of `line` are in use.
    pub line_length: u32,
    /// The expected play from the best move on, passes included.
    pub line: [othello_move; OTHELLO_MAX_PLIES],
    /// How many moves of `played_line` are in use.
    pub played_line_length: u32,
    /// The same from the move played on.
    pub played_line: [othello_move; OTHELLO_MAX_PLIES],
    /// Whether the move was dealt, and so is charged to nobody.
    pub is_dealt: bool,
    /// Whether the move leads from one position of the embedded book to another.
    pub is_book: bool,
}

fn verdict(review: Option<&othello_review>, index: usize) -> Result<&MoveReview> {
    required(review)?.0.moves().get(index).ok_or_else(|| Failure::out_of_range("index of a reviewed move", index))
}

/// The grade, lines and reasons of the move at this index of `othello_review_get_moves`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_review_get_advice(
    review: Option<&othello_review>,
    index: usize,
    out: Option<&mut MaybeUninit<othello_advice>>,
) -> othello_error {
    produce(out, || {
        let verdict = verdict(review, index)?;
        let reasons = verdict.reasons();
        Ok(othello_advice {
            reasons: array::from_fn(|index| reasons.get(index).copied().into()),
            reason_count: reasons.len().min(OTHELLO_MAX_REASONS) as u32,
            grade: GRADES.number(verdict.grade()),
            line_length: verdict.line().len() as u32,
            line: line_numbers(verdict.line()),
            played_line_length: verdict.played_line().len() as u32,
            played_line: line_numbers(verdict.played_line()),
            is_dealt: verdict.is_dealt(),
            is_book: verdict.is_book(),
        })
    })
}

/// The verdict on the move at this index and its reasons in English, with ~ before an estimate.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_review_get_comment(
    review: Option<&othello_review>,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || Ok(verdict(review, index)?.comment())) }
}

/// One side's accuracy, from 0 to 100. It is an estimate unless its `othello_side_review` is exact.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_review_get_accuracy(
    review: Option<&othello_review>,
    color: othello_color,
    out: Option<&mut MaybeUninit<f32>>,
) -> othello_error {
    produce(out, || Ok(required(review)?.0.side(COLORS.read(color)?).accuracy()))
}

/// A copy of the record that was reviewed, with marks, comments and the better lines, to write as
/// PGN or SGF. A record of another game gets `OTHELLO_ERROR_OTHER_GAME`.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_review_annotate(
    review: Option<&othello_review>,
    record: Option<&othello_record>,
    out: Option<&mut MaybeUninit<Box<othello_record>>>,
) -> othello_error {
    produce(out, || {
        let annotated = required(review)?.0.annotated(&required(record)?.0);
        Ok(Box::new(othello_record(annotated.ok_or_else(|| Failure::plain(OTHELLO_ERROR_OTHER_GAME))?)))
    })
}
