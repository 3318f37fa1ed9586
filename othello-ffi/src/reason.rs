//! The facts that a review gives for a verdict.

use std::ffi::c_char;

use engine::review::{Reason, ReasonKind};

use crate::{
    moves::{move_number, othello_move},
    numbering::Numbering,
    pointers::text_field,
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
        Self {
            squares: reason.map_or(0, |reason| reason.squares().bits()),
            kind: REASON_KINDS.number(reason.map(Reason::kind)),
            subject: move_number(reason.map(Reason::subject)),
            count: reason.map_or(0, Reason::count),
            other_count: reason.map_or(0, Reason::other_count),
            text: text_field(&text),
        }
    }
}
