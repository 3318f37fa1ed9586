//! The verdict on one move.

use alloc::{format, string::String, vec::Vec};

use super::{Grade, Reason, findings::Findings, line::Line, reasons};
use crate::{
    board::Color,
    openings::Book,
    rules::{Move, Position},
    search::Score,
};

/// The least that a proven score moves by. An estimate that moves less is within its error.
pub(super) const LEAST_LOSS: f32 = 2.0;

/// Beyond this lead the game is decided.
pub(super) const DECIDED_LEAD: f32 = 16.0;
pub(super) const DECIDED: &str = "The game was already decided.";

/// What the first sentence of a comment says.
#[derive(Clone, Copy)]
pub(super) enum Summary {
    Dealt,
    Forced,
    Best,
    LooksBest,
    SeemsToLose,
    LosesDiscs,
    LosesWin,
    LosesDraw,
}

impl Findings {
    /// The review of the move, if findings that came from outside are legal play. Reviews that release 0.1.0
    /// pickled have no lines.
    pub fn checked(self) -> Result<MoveReview, &'static str> {
        let is_legal = |(first, line): (Move, Line)| {
            self.position.play(first).is_ok()
                && line.first().is_none_or(|&mv| mv == first)
                && line.iter().try_fold(self.position, |position, &mv| position.play(mv)).is_ok()
        };
        let is_sound = [(self.played, self.played_line), (self.best, self.best_line)].into_iter().all(is_legal);
        is_sound
            .then_some(MoveReview(self))
            .ok_or("a reviewed move's lines must be legal play that starts with its moves")
    }
}

/// The verdict on one move. Scores are final margins for the side that played it.
///
/// ```
/// use othello::{Game, Searcher, review::{Grade, Review, ReviewOptions}};
///
/// let ending = "OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X".parse()?;
/// let review = Review::new(&mut Searcher::new(), &Game::from_transcript(ending, "g2")?, ReviewOptions::new());
/// let verdict = review.moves()[0];
/// assert_eq!((verdict.grade(), verdict.line()[0]), (Grade::Mistake, verdict.best()));
/// assert!(verdict.comment().starts_with("Mistake: g2 loses 14 discs; a7 was best."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveReview(#[doc(hidden)] pub Findings);

impl MoveReview {
    /// The move's index in [`Game::moves`](crate::Game::moves), where passes count.
    pub const fn ply(&self) -> usize {
        self.0.ply
    }

    /// The move's number as players count: from 1, without passes. A pass has the next move's.
    pub const fn number(&self) -> usize {
        self.0.number
    }

    /// The position before the move.
    pub const fn position(&self) -> Position {
        self.0.position
    }

    /// Who played it.
    pub const fn color(&self) -> Color {
        self.0.position.turn()
    }

    /// The move played.
    pub const fn played(&self) -> Move {
        self.0.played
    }

    /// The best move, which is the one played unless another scores at least 0.05 discs more.
    pub const fn best(&self) -> Move {
        self.0.best
    }

    /// The score after the move played.
    pub const fn played_score(&self) -> Score {
        self.0.played_score
    }

    /// The score after the best move.
    pub const fn best_score(&self) -> Score {
        self.0.best_score
    }

    /// The score after the move played, for Black whoever played it.
    pub fn black_score(&self) -> Score {
        self.for_black(self.played_score())
    }

    /// The discs of final margin that the move gave away, from 0 to 128.
    pub const fn loss(&self) -> f32 {
        self.best_score().discs() - self.played_score().discs()
    }

    /// Whether both scores, and so the loss, are proven.
    pub const fn is_exact(&self) -> bool {
        self.0.is_exact
    }

    /// Whether it is proven that no move but the best keeps the result.
    pub const fn is_only_move(&self) -> bool {
        self.0.is_only_move
    }

    /// Whether the move was dealt, as in XOT, and so is charged to nobody.
    pub const fn is_dealt(&self) -> bool {
        self.0.is_dealt
    }

    /// Whether the move leads from one position of the embedded book to another. That says that it is
    /// known, and the grade whether it is good. A build without the book has no such moves.
    pub fn is_book(&self) -> bool {
        Book::of_this_build().is_some_and(|book| book.has_move(self.position(), self.played()))
    }

    /// How good the move was, by the discs that it lost and by what it did to the result.
    pub fn grade(&self) -> Grade {
        Grade::of(self)
    }

    /// The expected play from the best move on, passes included. An exact verdict's runs to the end of the game.
    pub fn line(&self) -> &[Move] {
        &self.0.best_line
    }

    /// The same from the move played on.
    pub fn played_line(&self) -> &[Move] {
        &self.0.played_line
    }

    /// The one or two things that most speak for a best move, or against one that is worse than good. Each is
    /// checked on the board or the two lines, so there may be none.
    pub fn reasons(&self) -> Vec<Reason> {
        let has_reasons = !self.is_dealt() && self.position().legal_moves().len() > 1 && self.grade() != Grade::Good;
        if has_reasons { reasons::weightiest(self.0.all_reasons()) } else { Vec::new() }
    }

    /// The verdict and its reasons in English, with `~` before an estimate.
    pub fn comment(&self) -> String {
        let (played, best) = (self.played(), self.best());
        let (initial, rest) = self.grade().name().split_at(1);
        let loses = format!("{}{rest}: {played} loses {} discs", initial.to_uppercase(), self.stated_loss());
        let verdict = match self.summary() {
            Summary::Dealt => format!("Dealt: {played}."),
            Summary::Forced => format!("Forced: {played}."),
            Summary::Best => format!("Best: {played}."),
            Summary::LooksBest => format!("Best, by estimate: {played}."),
            Summary::SeemsToLose => format!("{loses}; {best} looks best."),
            Summary::LosesDiscs => format!("{loses}; {best} was best."),
            Summary::LosesWin => format!("{loses} and the win; {best} was best."),
            Summary::LosesDraw => format!("{loses} and the draw; {best} was best."),
        };
        let text = self.reasons().iter().fold(verdict, |text, reason| format!("{text} {reason}."));
        if self.is_idle_slip() { format!("{text} {DECIDED}") } else { text }
    }

    pub(super) fn summary(&self) -> Summary {
        match (self.best() == self.played(), self.is_exact()) {
            _ if self.is_dealt() => Summary::Dealt,
            _ if self.position().legal_moves().len() == 1 => Summary::Forced,
            (true, true) => Summary::Best,
            (true, false) => Summary::LooksBest,
            (false, false) => Summary::SeemsToLose,
            (false, true) if !self.changes_result() => Summary::LosesDiscs,
            (false, true) if self.best_score() > Score::default() => Summary::LosesWin,
            (false, true) => Summary::LosesDraw,
        }
    }

    pub(super) fn stated_loss(&self) -> String {
        if self.is_exact() { format!("{}", self.loss()) } else { format!("~{:.1}", self.loss()) }
    }

    /// Whether it lost discs in a game that was decided, and stayed so.
    pub(super) fn is_idle_slip(&self) -> bool {
        self.grade() > Grade::Good && self.is_decided()
    }

    pub(super) fn is_decided(&self) -> bool {
        self.played_score().discs() >= DECIDED_LEAD || self.best_score().discs() <= -DECIDED_LEAD
    }

    /// Whether it threw away a win or a draw. An estimate within two discs of zero counts as a draw.
    pub(super) fn changes_result(&self) -> bool {
        let result = |score: Score| (score.discs() as i32 / 2).signum();
        self.loss() >= LEAST_LOSS && result(self.played_score()) < result(self.best_score())
    }

    pub(super) fn for_black(&self, score: Score) -> Score {
        if self.color() == Color::Black { score } else { -score }
    }

    pub(super) const fn dealt(self) -> MoveReview {
        let Findings { played: best, played_score: best_score, played_line: best_line, .. } = self.0;
        MoveReview(Findings { best, best_score, best_line, is_only_move: false, is_dealt: true, ..self.0 })
    }
}
