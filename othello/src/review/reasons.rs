//! Why a move is good or bad, as facts of the board and of the expected lines.

use alloc::vec::Vec;
use core::fmt;

use super::{Grade, MoveReview, line::Line};
use crate::{
    board::{
        Bitboard, Color, Square,
        masks::{CORNERS, X_SQUARES, neighbours},
    },
    rules::{Move, Position},
    search::Score,
};

/// A smaller difference in the number of moves explains nothing.
const MOBILITY_GAP: u32 = 2;
/// Players count parity in regions of up to about this many squares.
const LARGEST_REGION: u32 = 8;

/// What a [`Reason`] states. The first five are about the best move, and the rest about a worse one that was
/// played. A move's line is the play that is expected from it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReasonKind {
    /// It is proven to win, and every other move not to.
    OnlyWin,
    /// It is proven to draw, and every other move to lose.
    OnlyDraw,
    /// Its line takes every disc of the opponent.
    WipesOut,
    /// It takes the corner in `squares`.
    TakesCorner,
    /// It leaves the opponent `count` moves, and every other move leaves at least `other_count`, which is more.
    LeavesFewestReplies,
    /// Its line loses every disc, and the best line does not.
    AllowsWipeOut,
    /// It lets the opponent take the corner in `squares` at once, which the best move does not, and in
    /// its line the opponent does take it.
    GivesUpCorner,
    /// It is on the X-square of the empty corner in `squares`. The best move is on no such square,
    /// and the mover does not get that corner in the line of the move played.
    OpensXSquare,
    /// In its line the opponent moves last in the empty region in `squares`; in the best line the mover does.
    LosesLastMove,
    /// After the expected reply the mover has `count` moves, against `other_count` in the best line.
    LeavesFewerMoves,
    /// It gives the opponent `count` moves, against `other_count` after the best move.
    GivesMoreReplies,
}

impl ReasonKind {
    /// A key for translations, such as `gives_up_corner`.
    pub const fn name(self) -> &'static str {
        match self {
            ReasonKind::OnlyWin => "only_win",
            ReasonKind::OnlyDraw => "only_draw",
            ReasonKind::WipesOut => "wipes_out",
            ReasonKind::TakesCorner => "takes_corner",
            ReasonKind::LeavesFewestReplies => "leaves_fewest_replies",
            ReasonKind::AllowsWipeOut => "allows_wipe_out",
            ReasonKind::GivesUpCorner => "gives_up_corner",
            ReasonKind::OpensXSquare => "opens_x_square",
            ReasonKind::LosesLastMove => "loses_last_move",
            ReasonKind::LeavesFewerMoves => "leaves_fewer_moves",
            ReasonKind::GivesMoreReplies => "gives_more_replies",
        }
    }
}

/// A fact about a move. It displays as an English sentence without the full stop; to translate it,
/// use its parts.
///
/// ```
/// use othello::{Limits, Searcher, review::{ReasonKind, Review, ReviewOptions}};
///
/// let options = ReviewOptions::new().limits(Limits::new().depth(4));
/// let review = Review::new(&mut Searcher::new(), &"c4c5e6e3e2d6c6b4a4".parse()?, options);
/// let reason = review.moves()[7].reasons()[0];
/// assert_eq!((reason.kind(), reason.to_string()), (ReasonKind::AllowsWipeOut, "b4 allows a wipe-out".into()));
/// # Ok::<(), othello::TranscriptError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reason {
    kind: ReasonKind,
    subject: Move,
    squares: Bitboard,
    counts: [u32; 2],
}

impl Reason {
    /// What it states.
    pub const fn kind(self) -> ReasonKind {
        self.kind
    }

    /// The move that it is about.
    pub const fn subject(self) -> Move {
        self.subject
    }

    /// The corner or the region that its kind names, or none.
    pub const fn squares(self) -> Bitboard {
        self.squares
    }

    /// The number of moves that its kind names, or 0.
    pub const fn count(self) -> u32 {
        self.counts[0]
    }

    /// The number that [`count`](Self::count) is compared with, or 0.
    pub const fn other_count(self) -> u32 {
        self.counts[1]
    }

    const fn new(kind: ReasonKind, subject: Move) -> Reason {
        Reason { kind, subject, squares: Bitboard::EMPTY, counts: [0; 2] }
    }

    const fn on(self, squares: u64) -> Reason {
        Reason { squares: Bitboard::new(squares), ..self }
    }

    const fn counting(self, count: u32, other_count: u32) -> Reason {
        Reason { counts: [count, other_count], ..self }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [count, other] = self.counts;
        let moves = if count == 1 { "move" } else { "moves" };
        write!(f, "{} ", self.subject)?;
        match self.kind {
            ReasonKind::OnlyWin => f.write_str("is the only move that wins"),
            ReasonKind::OnlyDraw => f.write_str("is the only move that draws"),
            ReasonKind::WipesOut => f.write_str("leads to a wipe-out"),
            ReasonKind::TakesCorner => return f.write_str("takes a corner"),
            ReasonKind::LeavesFewestReplies if count == 0 => f.write_str("leaves the opponent no move"),
            ReasonKind::LeavesFewestReplies => write!(f, "leaves the opponent the fewest moves, {count}"),
            ReasonKind::AllowsWipeOut => f.write_str("allows a wipe-out"),
            ReasonKind::GivesUpCorner => f.write_str("gives up the corner"),
            ReasonKind::OpensXSquare => f.write_str("opens the X-square next to the empty corner"),
            ReasonKind::LosesLastMove => f.write_str("loses the last move in the region"),
            ReasonKind::LeavesFewerMoves => write!(f, "leaves {count} {moves} for the next turn instead of {other}"),
            ReasonKind::GivesMoreReplies => write!(f, "gives the opponent {count} {moves} instead of {other}"),
        }?;
        self.squares.iter().try_for_each(|square| write!(f, " {square}"))
    }
}

pub(super) fn find(review: &MoveReview) -> Vec<Reason> {
    let found = &review.0;
    let choice = |mv, line| Choice { position: found.position, mv, line };
    let (played, best) = (choice(found.played, &found.played_line), choice(found.best, &found.best_line));
    let only = if found.best_score > Score::default() { ReasonKind::OnlyWin } else { ReasonKind::OnlyDraw };
    let only = found.is_only_move.then_some(Reason::new(only, best.mv));
    let mover = review.color();
    let wipes_out = (best.wipes_out(!mover) && (played.mv == best.mv || !played.wipes_out(!mover)))
        .then_some(Reason::new(ReasonKind::WipesOut, best.mv));
    let reasons: &[_] = match review.grade() {
        _ if found.is_dealt || found.position.legal_moves().len() < 2 => &[],
        Grade::Good => &[],
        Grade::Best => &[only, wipes_out, takes_corner(best), leaves_fewest_replies(best)],
        _ => &[
            (played.wipes_out(mover) && !best.wipes_out(mover))
                .then_some(Reason::new(ReasonKind::AllowsWipeOut, played.mv)),
            only,
            wipes_out,
            gives_up_corner(played, best),
            opens_x_square(played, best),
            takes_corner(best).filter(|reason| played.last_mover_in(reason.squares.bits()) != Some(mover)),
            loses_last_move(played, best),
            leaves_fewer_moves(played, best),
            gives_more_replies(played, best),
        ],
    };
    reasons.iter().flatten().copied().collect()
}

/// A move with the play that is expected from it on.
#[derive(Clone, Copy)]
struct Choice<'a> {
    position: Position,
    mv: Move,
    line: &'a Line,
}

impl Choice<'_> {
    fn bit(self) -> u64 {
        self.mv.square().map_or(0, Square::bit)
    }

    fn replies(self) -> Bitboard {
        self.position.play_unchecked(self.mv).legal_mask()
    }

    /// The mover's squares after the expected reply.
    fn next_moves(self) -> Option<u32> {
        let position = self.line.after(self.position, 2).filter(|position| !position.is_game_over())?;
        Some(position.legal_mask().count())
    }

    fn wipes_out(self, loser: Color) -> bool {
        self.line.after(self.position, self.line.len()).is_some_and(|end| end.discs(loser).is_empty())
    }

    /// Who fills the last of these empty squares, if the line fills them all.
    fn last_mover_in(self, mut empty: u64) -> Option<Color> {
        self.line.history(self.position).find_map(|(position, mv)| {
            empty &= !mv.square()?.bit();
            (empty == 0).then_some(position.turn())
        })
    }

    /// The empty corner whose X-square the move is on.
    fn opened_corner(self) -> Option<u64> {
        Some(neighbours(self.bit() & X_SQUARES) & CORNERS & self.position.empty_mask().bits()).filter(|&bit| bit != 0)
    }

    /// The empty squares that are connected with the move's, by sides or corners.
    fn region(self) -> u64 {
        let grow = |region: &u64| {
            Some(region | neighbours(*region) & self.position.empty_mask().bits()).filter(|grown| grown != region)
        };
        core::iter::successors(Some(self.bit()), grow).last().unwrap_or_default()
    }
}

fn takes_corner(best: Choice<'_>) -> Option<Reason> {
    (best.bit() & CORNERS != 0).then(|| Reason::new(ReasonKind::TakesCorner, best.mv).on(best.bit()))
}

fn leaves_fewest_replies(best: Choice<'_>) -> Option<Reason> {
    let others = best.position.legal_moves().filter(|&mv| mv != best.mv);
    let (count, other) = (best.replies().count(), others.map(|mv| Choice { mv, ..best }.replies().count()).min()?);
    (count < other).then(|| Reason::new(ReasonKind::LeavesFewestReplies, best.mv).counting(count, other))
}

fn gives_up_corner(played: Choice<'_>, best: Choice<'_>) -> Option<Reason> {
    let opened = played.replies() & !best.replies() & Bitboard::new(CORNERS);
    let corner = opened.iter().find(|corner| played.last_mover_in(corner.bit()) == Some(!played.position.turn()))?;
    Some(Reason::new(ReasonKind::GivesUpCorner, played.mv).on(corner.bit()))
}

fn opens_x_square(played: Choice<'_>, best: Choice<'_>) -> Option<Reason> {
    let corner = played.opened_corner().filter(|_| best.opened_corner().is_none())?;
    (played.last_mover_in(corner) != Some(played.position.turn()))
        .then(|| Reason::new(ReasonKind::OpensXSquare, played.mv).on(corner))
}

fn loses_last_move(played: Choice<'_>, best: Choice<'_>) -> Option<Reason> {
    let mover = played.position.turn();
    let is_lost = |&region: &u64| {
        (2..=LARGEST_REGION).contains(&region.count_ones())
            && (played.last_mover_in(region), best.last_mover_in(region)) == (Some(!mover), Some(mover))
    };
    let region = [played.region(), best.region()].into_iter().find(is_lost)?;
    Some(Reason::new(ReasonKind::LosesLastMove, played.mv).on(region))
}

fn leaves_fewer_moves(played: Choice<'_>, best: Choice<'_>) -> Option<Reason> {
    let (count, other) = (played.next_moves()?, best.next_moves()?);
    (count + MOBILITY_GAP <= other).then(|| Reason::new(ReasonKind::LeavesFewerMoves, played.mv).counting(count, other))
}

fn gives_more_replies(played: Choice<'_>, best: Choice<'_>) -> Option<Reason> {
    let (count, other) = (played.replies().count(), best.replies().count());
    (count >= other + MOBILITY_GAP).then(|| Reason::new(ReasonKind::GivesMoreReplies, played.mv).counting(count, other))
}
