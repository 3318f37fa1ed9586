//! Clocks, handicaps and dealt openings: asking for them, and what a match then shows.

use std::{mem::MaybeUninit, time::Duration};

use engine::{Color, DealtOpening, Ending, Handicap, Match, MatchOptions, TimeControl};

use crate::{
    codes::{OTHELLO_ERROR_UNFINISHED, othello_error},
    error::{Failure, Result},
    game::othello_game,
    levels::opponent_number,
    matches::{OTHELLO_PERSON, othello_match, othello_match_options, othello_player, produce_match},
    moves::{COLORS, OTHELLO_NONE, othello_color},
    pointers::{Options, produce, read_options, read_switch, required},
    position::othello_outcome,
    record::othello_record,
};

/// A match's clocks and start. The defaults are no clocks and the standard start.
#[repr(C)]
pub struct othello_set_up {
    /// `sizeof(othello_set_up)`.
    pub size: u32,
    /// From 1 to 4 corners for one side: a1, then h8, h1 and a8.
    pub handicap: u32,
    /// The side that gets them.
    pub handicap_for: othello_color,
    /// 1 deals eight random moves that leave the game about level. They cannot be taken back.
    pub deal: u32,
    /// The same seed deals the same moves, in every release.
    pub deal_seed: u64,
    /// Each side's time for the game, up to a year. 0 is no clocks.
    pub milliseconds: u64,
    /// What a side gains with each disc that it places. It needs `milliseconds`.
    pub increment_milliseconds: u64,
}

// SAFETY: it holds only integers.
unsafe impl Options for othello_set_up {}

impl othello_set_up {
    fn add_to(&self, mut options: MatchOptions) -> Result<MatchOptions> {
        let handicap_for = COLORS.read(self.handicap_for)?;
        if self.handicap > 0 {
            options = options.handicap(Handicap::new(handicap_for, self.handicap)?);
        }
        if read_switch("deal", self.deal)? {
            options = options.dealt_opening(DealtOpening::new(self.deal_seed));
        }
        if self.milliseconds > 0 || self.increment_milliseconds > 0 {
            let [time, increment] = [self.milliseconds, self.increment_milliseconds].map(Duration::from_millis);
            options = options.clock(TimeControl::new(time, increment)?);
        }
        Ok(options)
    }
}

/// How a match ended: one of the `OTHELLO_ENDING_` numbers. Later releases may add numbers.
pub type othello_ending = i32;
/// Neither side can move.
pub const OTHELLO_ENDING_PLAYED_OUT: othello_ending = 0;
/// The loser resigned.
pub const OTHELLO_ENDING_RESIGNED: othello_ending = 1;
/// The loser's clock ran out.
pub const OTHELLO_ENDING_OUT_OF_TIME: othello_ending = 2;

/// What `othello_match_state` has no place for.
#[repr(C)]
pub struct othello_match_details {
    /// Each side's time for the game, or 0 without clocks.
    pub milliseconds: u64,
    /// What a side gains with each disc that it places.
    pub increment_milliseconds: u64,
    /// What each colour's clock showed at the last tick.
    pub milliseconds_left: [u64; 2],
    /// Who plays each colour, levels included.
    pub players: [othello_player; 2],
    /// How the game ended, or `OTHELLO_NONE`.
    pub ending: othello_ending,
    /// How many corners one side was given.
    pub handicap: u32,
    /// That side, or `OTHELLO_NONE`.
    pub handicap_for: othello_color,
    /// How many of the first moves were dealt.
    pub dealt_moves: u32,
    /// Whether the clocks are paused.
    pub is_paused: bool,
}

impl From<&Match> for othello_match_details {
    fn from(game: &Match) -> Self {
        let milliseconds = |time: Option<Duration>| time.unwrap_or_default().as_millis() as u64;
        Self {
            milliseconds: milliseconds(game.time_control().map(TimeControl::time)),
            increment_milliseconds: milliseconds(game.time_control().map(TimeControl::increment)),
            milliseconds_left: Color::ALL.map(|color| milliseconds(game.time_left(color))),
            players: Color::ALL.map(|color| game.computer(color).map_or(OTHELLO_PERSON, opponent_number)),
            ending: match game.ending() {
                None => OTHELLO_NONE,
                Some(Ending::Resigned(_)) => OTHELLO_ENDING_RESIGNED,
                Some(Ending::OutOfTime(_)) => OTHELLO_ENDING_OUT_OF_TIME,
                Some(_) => OTHELLO_ENDING_PLAYED_OUT,
            },
            handicap: game.handicap().map_or(0, Handicap::corners),
            handicap_for: COLORS.number(game.handicap().map(Handicap::color)),
            dealt_moves: game.dealt_opening().map_or(0, |opening| opening.moves().len() as u32),
            is_paused: game.is_paused(),
        }
    }
}

/// A match with clocks, a handicap or a dealt opening. `options` may be null, and `set_up` may be null.
/// `game` may be null; otherwise the match carries on from a copy of it, and it must be new or
/// begin with the handicap and the dealt opening.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_new_set_up(
    game: Option<&othello_game>,
    options: *const othello_match_options,
    set_up: *const othello_set_up,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    produce_match(out, || {
        // SAFETY: the header has the caller vouch for these pointers.
        let (options, set_up) = unsafe { (read_options(options)?, read_options(set_up)?) };
        let (options, game) = (set_up.add_to(options.read()?)?, game.map(|game| game.0.clone()).unwrap_or_default());
        options.check_start(&game)?;
        Ok(Match::from_game(game, options))
    })
}

/// The clocks, the set-up, the levels that play, and how the game ended.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_get_details(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<othello_match_details>>,
) -> othello_error {
    produce(out, || Ok((&required(r#match)?.0).into()))
}

/// The result, or `OTHELLO_ERROR_UNFINISHED`. A resignation or a loss on time is scored 64-0.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_get_outcome(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<othello_outcome>>,
) -> othello_error {
    produce(out, || {
        required(r#match)?.0.outcome().map(Into::into).ok_or_else(|| Failure::plain(OTHELLO_ERROR_UNFINISHED))
    })
}

/// The match so far as a record, with the computer's name, the result, and the tags `Termination`,
/// `TimeControl`, `Handicap` and `Dealt` where they apply.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_copy_record(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<Box<othello_record>>>,
) -> othello_error {
    produce(out, || Ok(Box::new(othello_record(required(r#match)?.0.record()))))
}
