//! What an app draws of a match.

use macros::value;

use super::{
    daily::DailyResult,
    levels::Verdict,
    match_options::{Handicap, Passes, TimeControl},
    position::board,
};
use crate::values::{Color, Day, Move, Opponent, Outcome, Position, Seed, TimeSpan, list, squares};

/// A match at one moment.
#[value]
pub struct MatchState {
    pub status: Status,
    pub turn: Color,
    /// The 64 squares row by row, from a1 to h8. An empty one is null.
    pub board: Vec<Option<Color>>,
    /// The squares that `play` would take now: none on the computer's turn or in a pause.
    pub playable: Vec<Move>,
    pub black: Side,
    pub white: Side,
    pub position: Position,
    /// The position before the first move.
    pub start: Position,
    /// The moves so far, passes included.
    pub moves: Vec<Move>,
    /// The moves so far as one text, without passes.
    pub transcript: String,
    /// The name of the last named opening that the game has reached, such as `Tiger`.
    pub opening: Option<String>,
    /// How many discs have been placed.
    pub move_count: i32,
    /// Where the last one was placed.
    pub last_square: Option<Move>,
    /// The result. A resignation or a loss on time is scored 64-0.
    pub outcome: Option<Outcome>,
    pub ending: Option<Ending>,
    /// The person's colour in a game against the computer. Null for two people or two computers.
    pub person: Option<Color>,
    /// That person's result.
    pub verdict: Option<Verdict>,
    /// That person's points.
    pub score: i32,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_take_back: bool,
    /// Whether the clocks are paused.
    pub paused: bool,
    pub seed: Seed,
    pub passes: Passes,
    pub undo_while_thinking: bool,
    pub clock: Option<TimeControl>,
    pub handicap: Option<Handicap>,
    /// How many of the first moves were dealt.
    pub dealt_moves: i32,
    /// The date of a daily game.
    pub daily: Option<Day>,
    /// The result for a `Streak`, once a daily game is over.
    pub daily_result: Option<DailyResult>,
}

/// One colour in a match.
#[value]
pub struct Side {
    /// Null for a person.
    pub computer: Option<Opponent>,
    pub discs: i32,
    /// How many of them can never be flipped again.
    pub safe_discs: i32,
    /// What its clock showed at the last tick.
    pub time_left: Option<TimeSpan>,
}

/// What a match is waiting for.
#[value]
pub enum Status {
    PersonToMove,
    /// A person is blocked, and is to confirm the pass.
    PersonToPass,
    ComputerToMove,
    Over,
}

/// How a match ended.
#[value]
pub enum Ending {
    /// Neither side can move.
    PlayedOut,
    /// The loser resigned.
    Resigned,
    /// The loser's clock ran out.
    OutOfTime,
}

/// One step of what a move did, in the order to show them.
#[value]
pub enum Event {
    Placed {
        color: Color,
        square: Move,
    },
    Flipped {
        /// The disc's new colour.
        color: Color,
        square: Move,
        /// Which of the move's straight runs it is in.
        run: i32,
        /// How far it is from the disc placed.
        distance: i32,
    },
    Passed {
        color: Color,
    },
    Ended {
        outcome: Outcome,
    },
}

impl Event {
    pub(crate) fn list(events: engine::Events) -> Vec<Event> {
        let convert = |event: &engine::Event| match *event {
            engine::Event::Placed { color, square } => Event::Placed { color: color.into(), square: square.into() },
            engine::Event::Flipped { color, square, run, distance } => Event::Flipped {
                color: color.into(),
                square: square.into(),
                run: run.into(),
                distance: distance.into(),
            },
            engine::Event::Passed(color) => Event::Passed { color: color.into() },
            engine::Event::Ended(outcome) => Event::Ended { outcome: outcome.into() },
            _ => unreachable!("the bridge lacks an event"),
        };
        events.iter().map(convert).collect()
    }
}

impl From<engine::SideState> for Side {
    fn from(side: engine::SideState) -> Side {
        Side {
            computer: side.computer.map(Into::into),
            discs: side.discs as i32,
            safe_discs: side.safe_discs as i32,
            time_left: side.time_left.map(Into::into),
        }
    }
}

impl From<&engine::Match> for MatchState {
    fn from(of: &engine::Match) -> MatchState {
        let (state, game) = (of.state(), of.game());
        MatchState {
            status: match state.status {
                engine::Status::PersonToMove(_) => Status::PersonToMove,
                engine::Status::PersonToPass(_) => Status::PersonToPass,
                engine::Status::ComputerToMove(_) => Status::ComputerToMove,
                engine::Status::Over(_) => Status::Over,
            },
            turn: game.position().turn().into(),
            board: board(game.position()),
            playable: squares(state.playable),
            black: state.black.into(),
            white: state.white.into(),
            position: game.position().into(),
            start: game.start().into(),
            moves: list(game.moves()),
            transcript: game.transcript().to_string(),
            opening: state.opening.map(|opening| opening.name().into()),
            move_count: state.move_count as i32,
            last_square: state.last_square.map(Into::into),
            outcome: state.outcome.map(Into::into),
            ending: state.ending.map(|ending| match ending {
                engine::Ending::PlayedOut => Ending::PlayedOut,
                engine::Ending::Resigned(_) => Ending::Resigned,
                engine::Ending::OutOfTime(_) => Ending::OutOfTime,
                _ => unreachable!("the bridge lacks an ending"),
            }),
            person: state.person.map(Into::into),
            verdict: state.verdict.map(Into::into),
            score: state.score as i32,
            can_undo: state.can_undo,
            can_redo: state.can_redo,
            can_take_back: state.can_take_back,
            paused: state.paused,
            seed: state.seed.into(),
            passes: state.passes.into(),
            undo_while_thinking: state.undo_while_thinking,
            clock: state.clock.map(|it| TimeControl { time: it.time().into(), increment: Some(it.increment().into()) }),
            handicap: state
                .handicap
                .map(|it| Handicap { color: Some(it.color().into()), corners: it.corners() as i32 }),
            dealt_moves: state.dealt_moves as i32,
            daily: state.daily.map(Into::into),
            daily_result: of.daily_result().map(Into::into),
        }
    }
}
