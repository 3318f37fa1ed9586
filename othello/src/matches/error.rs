use crate::{board::Color, opponents::TierError, rules::IllegalMove};

/// Why a [`Match`](super::Match) refused something. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// The move breaks the rules, or the game is over.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The computer is to move, so the person must wait.
    #[error("it is the computer's turn")]
    ComputersTurn,
    /// A person is to move, so the computer must wait.
    #[error("it is not the computer's turn")]
    PersonsTurn,
    /// This colour tried to move, and it is the other side's turn.
    #[error("it is not {0}'s turn")]
    OutOfTurn(Color),
    /// The answer is not for the request that the match has open now.
    #[error("the answer is for a position that has since changed")]
    StaleAnswer,
    /// In a daily game, the answer holds a move other than the day's reply.
    #[error("the answer is not the daily game's reply")]
    WrongReply,
    /// No move can be undone, or no person has placed a disc. Dealt moves do not count.
    #[error("there is no move to take back")]
    NothingToUndo,
    /// No move has been undone since the last one was played.
    #[error("there is no move to redo")]
    NothingToRedo,
    /// The daily game allows no undo, redo or take back.
    #[error("there are no take-backs in the daily game")]
    NoTakeBacks,
    /// The clocks are paused.
    #[error("the game is paused")]
    Paused,
    /// Only a match with clocks can be paused.
    #[error("the game has no clock")]
    NoClock,
    /// A timed match has had no [tick](super::Match::tick) since its turn last changed, or since it was made or loaded.
    #[error("a timed match needs a tick just before each move, undo or redo")]
    NeedsTick,
    /// [`play_computer`](super::Match::play_computer) cannot tell a timed match how long it thought.
    #[error("the computer's thinking must go on its clock: answer its request, then tick, then accept the answer")]
    UntimedThinking,
    /// The time given is before the last tick.
    #[error("the time is earlier than the last one given: a clock cannot run backwards")]
    ClockRanBackwards,
    /// The tier or level gave no move.
    #[error(transparent)]
    Tier(#[from] TierError),
}
