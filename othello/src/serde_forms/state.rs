//! The state of a match. Times are whole milliseconds.

use core::time::Duration;

use arrayvec::{ArrayString, ArrayVec};
use serde::{Deserialize, Serialize};

use super::requests::{Moves, Seed, replay};
use crate::{
    Color, Daily, DailyResult, DailyStanding, Date, Ending, Handicap, MatchState, Opening, Opponent, Outcome, Passes,
    Position, SideState, Square, Status, StreakChange, TimeControl, Verdict,
};

serde_as_name!(Passes: Automatic, Confirmed);
serde_as_name!(StreakChange: Started, Extended, AlreadyCounted, Backdated, NotAWin);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Status", rename_all = "snake_case")]
enum StatusName {
    PersonToMove,
    PersonToPass,
    ComputerToMove,
    Over,
}

impl StatusName {
    const fn of(status: Status) -> StatusName {
        match status {
            Status::PersonToMove(_) => StatusName::PersonToMove,
            Status::PersonToPass(_) => StatusName::PersonToPass,
            Status::ComputerToMove(_) => StatusName::ComputerToMove,
            Status::Over(_) => StatusName::Over,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Ending", rename_all = "snake_case")]
enum EndingName {
    PlayedOut,
    Resigned,
    OutOfTime,
}

impl EndingName {
    const fn of(ending: Ending) -> EndingName {
        match ending {
            Ending::PlayedOut => EndingName::PlayedOut,
            Ending::Resigned(_) => EndingName::Resigned,
            Ending::OutOfTime(_) => EndingName::OutOfTime,
        }
    }
}

serde_as!(Status, |status| StatusName::of(*status));
serde_as!(Ending, |ending| EndingName::of(*ending));

#[derive(Serialize, Deserialize)]
#[serde(rename = "TimeControl", deny_unknown_fields)]
struct TimeControlForm {
    time: u64,
    #[serde(default)]
    increment: u64,
}

serde_as!(
    TimeControl: TimeControlForm,
    |clock| TimeControlForm { time: clock.time().as_millis() as u64, increment: clock.increment().as_millis() as u64 },
    |form| TimeControl::new(Duration::from_millis(form.time), Duration::from_millis(form.increment))
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Handicap", deny_unknown_fields)]
struct HandicapForm {
    color: Color,
    corners: u32,
}

serde_as!(
    Handicap: HandicapForm,
    |handicap| HandicapForm { color: handicap.color(), corners: handicap.corners() },
    |form| Handicap::new(form.color, form.corners)
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "SideState")]
struct SideForm {
    computer: Option<Opponent>,
    discs: u32,
    safe_discs: u32,
    time_left: Option<u64>,
}

serde_as!(
    SideState: SideForm,
    |side| SideForm {
        computer: side.computer,
        discs: side.discs,
        safe_discs: side.safe_discs,
        time_left: side.time_left.map(|time| time.as_millis() as u64),
    },
    |SideForm { computer, discs, safe_discs, time_left }| {
        Ok::<_, &str>(SideState { computer, discs, safe_discs, time_left: time_left.map(Duration::from_millis) })
    }
);

#[derive(Serialize)]
#[serde(rename = "DailyResult")]
struct DailyResultForm {
    date: Date,
    color: Color,
    verdict: Verdict,
    outcome: Outcome,
}

// It is never read, since it stands for a game whose replies were checked.
serde_as!(DailyResult, |result| DailyResultForm {
    date: result.date(),
    color: result.color(),
    verdict: result.verdict(),
    outcome: result.outcome(),
});

#[derive(Serialize, Deserialize)]
#[serde(rename = "DailyStanding")]
struct DailyStandingForm {
    stays: bool,
    streak: u32,
    if_won: Option<StreakChange>,
}

serde_as!(
    DailyStanding: DailyStandingForm,
    |standing| DailyStandingForm { stays: standing.stays, streak: standing.streak, if_won: standing.if_won },
    |DailyStandingForm { stays, streak, if_won }| Ok::<_, &str>(DailyStanding { stays, streak, if_won })
);

/// Lists the keys that are the state's own fields once, for the form and for both conversions.
macro_rules! state_form {
    ($($field:ident: $kind:ty,)+) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename = "MatchState")]
        struct StateForm {
            status: StatusName,
            turn: Color,
            board: ArrayVec<Option<Color>, 64>,
            playable: ArrayVec<Square, 64>,
            position: Position,
            start: Position,
            moves: Moves,
            transcript: ArrayString<128>,
            ending: Option<EndingName>,
            seed: Seed,
            $($field: $kind,)+
            #[serde(skip_deserializing)]
            daily_result: Option<DailyResult>,
        }

        impl StateForm {
            fn of(state: &MatchState) -> StateForm {
                let (game, position, mut transcript) = (&state.game, state.game.position(), ArrayString::new());
                core::fmt::write(&mut transcript, format_args!("{}", game.transcript())).expect("64 squares fit");
                StateForm {
                    status: StatusName::of(state.status),
                    turn: position.turn(),
                    board: Square::ALL.map(|square| position.color_at(square)).into(),
                    playable: state.playable.iter().collect(),
                    position,
                    start: game.start(),
                    moves: game.moves().iter().copied().collect(),
                    transcript,
                    ending: state.ending.map(EndingName::of),
                    seed: Seed(state.seed),
                    $($field: state.$field,)+
                    daily_result: state.daily.zip(state.outcome).map(|(date, it)| DailyResult::new(Daily::new(date), it)),
                }
            }

            fn state(self) -> Option<MatchState> {
                let game = replay(self.start, &self.moves).ok();
                let game = game.filter(|game| (game.position(), game.position().turn()) == (self.position, self.turn))?;
                let loser = self.outcome.and_then(Outcome::winner).map(Color::opponent);
                Some(MatchState {
                    status: match self.status {
                        StatusName::PersonToMove => Status::PersonToMove(self.turn),
                        StatusName::PersonToPass => Status::PersonToPass(self.turn),
                        StatusName::ComputerToMove => Status::ComputerToMove(self.turn),
                        StatusName::Over => Status::Over(self.outcome?),
                    },
                    game,
                    playable: self.playable.into_iter().collect(),
                    ending: match self.ending {
                        None => None,
                        Some(EndingName::PlayedOut) => Some(Ending::PlayedOut),
                        Some(EndingName::Resigned) => Some(Ending::Resigned(loser?)),
                        Some(EndingName::OutOfTime) => Some(Ending::OutOfTime(loser?)),
                    },
                    seed: self.seed.0,
                    $($field: self.$field,)+
                })
            }
        }
    };
}

state_form! {
    black: SideState,
    white: SideState,
    opening: Option<Opening>,
    move_count: u32,
    last_square: Option<Square>,
    outcome: Option<Outcome>,
    person: Option<Color>,
    verdict: Option<Verdict>,
    score: u32,
    can_undo: bool,
    can_redo: bool,
    can_take_back: bool,
    paused: bool,
    passes: Passes,
    undo_while_thinking: bool,
    clock: Option<TimeControl>,
    handicap: Option<Handicap>,
    dealt_moves: usize,
    daily: Option<Date>,
}

serde_as!(
    MatchState: StateForm,
    |state| StateForm::of(state),
    |form| form.state().ok_or("the state's moves, position and outcome do not fit each other")
);
