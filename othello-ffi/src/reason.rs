//! The facts that a review gives for a verdict.

use std::ffi::c_char;

use engine::review::{Reason, ReasonKind};

use crate::{
    language::Words,
    moves::{move_number, othello_move},
    numbering::Numbering,
    pointers::text_field,
};

/// What a reason states of its subject: one of the `OTHELLO_REASON_` numbers. Later releases may add numbers.
pub type othello_reason_kind = i32;
/// It is proven to win, and every other move not to.
pub const OTHELLO_REASON_ONLY_WIN: othello_reason_kind = 1;
/// It is proven to draw, and every other move to lose.
pub const OTHELLO_REASON_ONLY_DRAW: othello_reason_kind = 2;
/// Its line takes every disc of the opponent.
pub const OTHELLO_REASON_WIPES_OUT: othello_reason_kind = 3;
/// It takes the corner in `squares`.
pub const OTHELLO_REASON_TAKES_CORNER: othello_reason_kind = 4;
/// It leaves the opponent `count` moves, and every other move at least `other_count`, which is more.
pub const OTHELLO_REASON_LEAVES_FEWEST_REPLIES: othello_reason_kind = 5;
/// Its line loses every disc, and the best line does not.
pub const OTHELLO_REASON_ALLOWS_WIPE_OUT: othello_reason_kind = 6;
/// The opponent takes the corner in `squares` `count` turns after the reply, and not in the best line.
pub const OTHELLO_REASON_GIVES_UP_CORNER: othello_reason_kind = 7;
/// It is on the X-square of the empty corner in `squares`, which the best line keeps off.
pub const OTHELLO_REASON_OPENS_X_SQUARE: othello_reason_kind = 8;
/// In its line the opponent moves last in the region in `squares`, and in the best line the mover does.
pub const OTHELLO_REASON_LOSES_LAST_MOVE: othello_reason_kind = 9;
/// After the expected reply the mover has `count` moves, against `other_count` in the best line.
pub const OTHELLO_REASON_LEAVES_FEWER_MOVES: othello_reason_kind = 10;
/// It gives the opponent `count` moves, against `other_count` after the best move.
pub const OTHELLO_REASON_GIVES_MORE_REPLIES: othello_reason_kind = 11;
/// It is on a C-square of the empty corner in `squares`, which the best line keeps off.
pub const OTHELLO_REASON_OPENS_C_SQUARE: othello_reason_kind = 12;
/// It makes an unbalanced edge or a gap of one square. `squares` has the hole.
pub const OTHELLO_REASON_WEAKENS_EDGE: othello_reason_kind = 13;
/// In its line the opponent wedges in at `squares`, and in the best line nowhere.
pub const OTHELLO_REASON_ALLOWS_WEDGE: othello_reason_kind = 14;
/// Its line ends with `count` discs on the edge in `squares`, and the best line with `other_count`.
pub const OTHELLO_REASON_LOSES_EDGE: othello_reason_kind = 15;
/// The expected reply is the square of the best move, in `squares`.
pub const OTHELLO_REASON_MISSES_KEY_SQUARE: othello_reason_kind = 16;
/// The expected reply, in `squares`, is not legal after the best move.
pub const OTHELLO_REASON_GIVES_ACCESS: othello_reason_kind = 17;
/// It is a free move, and would still be one after the best move and its reply.
pub const OTHELLO_REASON_SPENDS_FREE_MOVE: othello_reason_kind = 18;
/// The expected reply, in `squares`, would flip more frontier discs after the best move.
pub const OTHELLO_REASON_MISSES_POISON: othello_reason_kind = 19;
/// After the expected reply the best move, in `squares`, flips at least two more frontier discs.
pub const OTHELLO_REASON_POISONS_OWN_MOVE: othello_reason_kind = 20;
/// The best move leaves the opponent the wall in `squares`, and this one a wall three or more discs shorter.
pub const OTHELLO_REASON_BREAKS_WALL: othello_reason_kind = 21;
/// At once or four plies on, the mover has the wall in `squares`, of `count` discs against `other_count`.
pub const OTHELLO_REASON_BUILDS_WALL: othello_reason_kind = 22;
/// It flips the `count` frontier discs in `squares`, and the best move `other_count`.
pub const OTHELLO_REASON_IS_LOUD: othello_reason_kind = 23;
/// The opponent then has the `count` quiet moves in `squares`, against `other_count` after the best move.
pub const OTHELLO_REASON_GIVES_QUIET_MOVES: othello_reason_kind = 24;
/// At one of its next three turns the mover has `count` harmless moves, and in the best line `other_count`.
pub const OTHELLO_REASON_LOSES_TEMPO: othello_reason_kind = 25;
/// Within three more turns of its line the mover opens the X-square in `squares`, and in the best line none.
pub const OTHELLO_REASON_FORCED_TO_X_SQUARE: othello_reason_kind = 26;
/// It is harmless, and of the discs in `squares` that it flips, only `count` are on the frontier.
pub const OTHELLO_REASON_IS_QUIET: othello_reason_kind = 27;
/// The opponent's quiet move in `squares` is no longer legal.
pub const OTHELLO_REASON_DENIES_ACCESS: othello_reason_kind = 28;
/// The opponent had a quiet move on the same square.
pub const OTHELLO_REASON_TAKES_KEY_SQUARE: othello_reason_kind = 29;
/// It goes between the opponent's two edge discs in `squares`.
pub const OTHELLO_REASON_WEDGES: othello_reason_kind = 30;
/// The mover then controls the diagonal in `squares`, and did not before.
pub const OTHELLO_REASON_TAKES_DIAGONAL: othello_reason_kind = 31;
/// It makes the free move in `squares`.
pub const OTHELLO_REASON_GAINS_FREE_MOVE: othello_reason_kind = 32;
/// The opponent's quiet move in `squares` is still legal, but no longer quiet.
pub const OTHELLO_REASON_POISONS_REPLY: othello_reason_kind = 33;
/// The opponent is left with the wall of `count` discs in `squares`.
pub const OTHELLO_REASON_KEEPS_WALL: othello_reason_kind = 34;
/// It plays into the odd region in `squares`, and in its line the mover moves last there.
pub const OTHELLO_REASON_TAKES_LAST_MOVE: othello_reason_kind = 35;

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
        (ReasonKind::OpensCSquare, OTHELLO_REASON_OPENS_C_SQUARE),
        (ReasonKind::WeakensEdge, OTHELLO_REASON_WEAKENS_EDGE),
        (ReasonKind::AllowsWedge, OTHELLO_REASON_ALLOWS_WEDGE),
        (ReasonKind::LosesEdge, OTHELLO_REASON_LOSES_EDGE),
        (ReasonKind::MissesKeySquare, OTHELLO_REASON_MISSES_KEY_SQUARE),
        (ReasonKind::GivesAccess, OTHELLO_REASON_GIVES_ACCESS),
        (ReasonKind::SpendsFreeMove, OTHELLO_REASON_SPENDS_FREE_MOVE),
        (ReasonKind::MissesPoison, OTHELLO_REASON_MISSES_POISON),
        (ReasonKind::PoisonsOwnMove, OTHELLO_REASON_POISONS_OWN_MOVE),
        (ReasonKind::BreaksWall, OTHELLO_REASON_BREAKS_WALL),
        (ReasonKind::BuildsWall, OTHELLO_REASON_BUILDS_WALL),
        (ReasonKind::IsLoud, OTHELLO_REASON_IS_LOUD),
        (ReasonKind::GivesQuietMoves, OTHELLO_REASON_GIVES_QUIET_MOVES),
        (ReasonKind::LosesTempo, OTHELLO_REASON_LOSES_TEMPO),
        (ReasonKind::ForcedToXSquare, OTHELLO_REASON_FORCED_TO_X_SQUARE),
        (ReasonKind::IsQuiet, OTHELLO_REASON_IS_QUIET),
        (ReasonKind::DeniesAccess, OTHELLO_REASON_DENIES_ACCESS),
        (ReasonKind::TakesKeySquare, OTHELLO_REASON_TAKES_KEY_SQUARE),
        (ReasonKind::Wedges, OTHELLO_REASON_WEDGES),
        (ReasonKind::TakesDiagonal, OTHELLO_REASON_TAKES_DIAGONAL),
        (ReasonKind::GainsFreeMove, OTHELLO_REASON_GAINS_FREE_MOVE),
        (ReasonKind::PoisonsReply, OTHELLO_REASON_POISONS_REPLY),
        (ReasonKind::KeepsWall, OTHELLO_REASON_KEEPS_WALL),
        (ReasonKind::TakesLastMove, OTHELLO_REASON_TAKES_LAST_MOVE),
    ],
};

/// The most reasons that a move gets.
pub const OTHELLO_MAX_REASONS: usize = 4;
/// Room for the text of any reason, with its NUL.
pub const OTHELLO_REASON_TEXT_SIZE: usize = 256;

/// A fact about a move, checked on the board or the expected lines.
#[repr(C)]
pub struct othello_reason {
    /// The mask of the squares that show it on the board, or 0.
    pub squares: u64,
    /// What it states.
    pub kind: othello_reason_kind,
    /// The move that it is about.
    pub subject: othello_move,
    /// The number of moves or discs that its kind names, or 0.
    pub count: u32,
    /// The number that `count` is compared with, or 0.
    pub other_count: u32,
    /// The fact in the language of the review, such as "g2 gives up the corner h1".
    pub text: [c_char; OTHELLO_REASON_TEXT_SIZE],
}

impl othello_reason {
    pub(crate) fn new(reason: Option<Reason>, words: &Words) -> Self {
        let text = reason.map(|reason| words.reason(reason)).unwrap_or_default();
        Self {
            squares: reason.map_or(0, |reason| reason.squares().bits()),
            kind: REASON_KINDS.number(reason.map(Reason::kind)),
            subject: move_number(reason.map(Reason::subject)),
            count: reason.map_or(0, Reason::count),
            other_count: reason.map_or(0, Reason::other_count),
            text: text_field(&text[..text.floor_char_boundary(OTHELLO_REASON_TEXT_SIZE - 1)]),
        }
    }
}
