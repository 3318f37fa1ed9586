//! Where a game was won and lost.

use std::{
    ffi::c_void,
    mem::{MaybeUninit, offset_of},
};

use engine::{
    Limits, Score,
    review::{MoveReview, Preset, Review, ReviewOptions, hint_unless},
};

use crate::{
    codes::{OTHELLO_ERROR_CANCELLED, OTHELLO_ERROR_GAME_OVER, OTHELLO_ERROR_OPTIONS, othello_error},
    error::{Failure, Result},
    game::othello_game,
    moves::{COLORS, Numbering, OTHELLO_NONE, move_number, othello_color, othello_move},
    pointers::{Options, check_reserved, produce, produce_list, read_options, required},
    position::{othello_position, read_position},
    search_options::{othello_canceller, read_limits},
    searcher::othello_searcher,
    tier::othello_stop_callback,
};

/// The verdicts on the moves of one game.
pub struct othello_review(pub(crate) Review);

/// The verdict on one move. Scores are final margins in discs for the side that played it.
#[repr(C)]
pub struct othello_move_review {
    /// The position before the move.
    pub position: othello_position,
    /// The move's index in `othello_game_get_moves`, where passes count.
    pub ply: u32,
    /// Its number as players count: from 1, without passes.
    pub number: u32,
    /// The move played.
    pub played: othello_move,
    /// The best move, which is the one played unless another scores at least 0.05 discs more.
    pub best: othello_move,
    /// The score after the move played.
    pub played_score: f32,
    /// The score after the best move.
    pub best_score: f32,
    /// The discs that the move gave away.
    pub loss: f32,
    /// Whether both scores are proven.
    pub is_exact: bool,
}

impl From<&MoveReview> for othello_move_review {
    fn from(review: &MoveReview) -> Self {
        Self {
            position: review.position().into(),
            ply: review.ply() as u32,
            number: review.number() as u32,
            played: move_number(review.played()),
            best: move_number(review.best()),
            played_score: review.played_score().discs(),
            best_score: review.best_score().discs(),
            loss: review.loss(),
            is_exact: review.is_exact(),
        }
    }
}

/// How one side played.
#[repr(C)]
pub struct othello_side_review {
    /// How many of its moves were reviewed, without its passes and dealt moves.
    pub move_count: u32,
    /// The sum of its losses, in discs.
    pub total_loss: f32,
    /// Its loss for each move.
    pub mean_loss: f32,
    /// The index in `othello_review_get_moves` of its last move that threw away a win or a draw, or
    /// else of its costliest. `OTHELLO_NONE` if no move lost two discs.
    pub turning_point: i32,
    /// Whether all its losses are proven.
    pub is_exact: bool,
}

/// Gets each verdict, last move first, and how many are still to come, on the thread that made the
/// call. `review` lasts until it returns. It must not use the searcher, throw or `longjmp`.
pub type othello_review_callback =
    Option<unsafe extern "C" fn(context: *mut c_void, review: *const othello_move_review, remaining: u32)>;

/// A ready choice between time and certainty: one of the `OTHELLO_PRESET_` numbers.
pub type othello_preset = i32;
/// About a second a game.
pub const OTHELLO_PRESET_DEFAULT: othello_preset = 0;
/// A fraction of a second a game.
pub const OTHELLO_PRESET_QUICK: othello_preset = 1;
/// Several seconds a game, and exact from 24 empty squares.
pub const OTHELLO_PRESET_THOROUGH: othello_preset = 2;

const PRESETS: Numbering<Preset> = Numbering {
    what: "preset",
    pairs: &[
        (Preset::Default, OTHELLO_PRESET_DEFAULT),
        (Preset::Quick, OTHELLO_PRESET_QUICK),
        (Preset::Thorough, OTHELLO_PRESET_THOROUGH),
    ],
};

/// How hard a review looks: by a preset, or by limits for each search.
#[repr(C)]
pub struct othello_review_options {
    /// `sizeof(othello_review_options)`.
    pub size: u32,
    /// The most discs to look ahead.
    pub depth: u32,
    /// The most positions to visit.
    pub nodes: u64,
    /// The most time to take. WebAssembly has no clock, and refuses it.
    pub milliseconds: u32,
    /// Solves each position with at most this many empty squares, whatever the limits. The default
    /// is the preset's own number, or 18 beside limits, and `OTHELLO_NONE` leaves them all to the limits.
    pub exact_from: i32,
    /// Reviews only the moves played with at most this many empty squares. The default is all.
    pub from_empties: u32,
    /// Must be 0.
    pub reserved: u32,
    /// May be null. It must outlast the call.
    pub canceller: *const othello_canceller,
    /// May be null.
    pub on_move: othello_review_callback,
    /// May be null. It must not use the searcher.
    pub should_stop: othello_stop_callback,
    /// Passed to both callbacks.
    pub context: *mut c_void,
    /// Must be 0 if there is a limit.
    pub preset: othello_preset,
    /// How many of the game's first moves are charged to nobody, as the 8 of XOT.
    pub dealt_moves: u32,
}

// SAFETY: it holds only integers and pointers that may be null.
unsafe impl Options for othello_review_options {
    const FIRST_SIZE: usize = offset_of!(Self, preset);
}

impl othello_review_options {
    fn read(&self) -> Result<ReviewOptions> {
        check_reserved(self.reserved)?;
        let limits = read_limits(self.depth, self.nodes, self.milliseconds)?;
        let options = match PRESETS.read(self.preset)? {
            _ if self.dealt_moves > 64 => return Err(Failure::out_of_range("dealt_moves", self.dealt_moves)),
            preset if limits == Limits::new() => preset.into(),
            Preset::Default => ReviewOptions::new().limits(limits),
            _ => return Err(Failure::new(OTHELLO_ERROR_OPTIONS, "give a preset or limits, not both")),
        };
        let options = match self.exact_from {
            0 => options,
            OTHELLO_NONE => options.exact_from(0),
            empties @ 1..=64 => options.exact_from(empties as u32),
            other => return Err(Failure::out_of_range("exact_from", other)),
        };
        match self.from_empties {
            0 => Ok(options),
            empties @ 1..=64 => Ok(options.from_empties(empties)),
            other => Err(Failure::out_of_range("from_empties", other)),
        }
    }

    /// The caller must have vouched for the canceller, and given the callback for this context.
    unsafe fn should_stop(&self) -> bool {
        // SAFETY: this function's contract.
        unsafe {
            self.canceller.as_ref().is_some_and(|canceller| canceller.0.is_cancelled())
                || self.should_stop.is_some_and(|callback| callback(self.context))
        }
    }
}

/// Reviews a game on this thread. `options` may be null. A review that is stopped or cancelled
/// succeeds, with the game's last moves only.
///
/// Ownership: the caller frees `*out`. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_review_new(
    searcher: Option<&mut othello_searcher>,
    game: Option<&othello_game>,
    options: *const othello_review_options,
    out: Option<&mut MaybeUninit<Box<othello_review>>>,
) -> othello_error {
    produce(out, || {
        let (searcher, game) = (&mut required(searcher)?.0, &required(game)?.0);
        // SAFETY: the caller vouches for the pointers, and gave these callbacks for this context.
        let review = unsafe {
            let options = read_options(options)?;
            let excuse_dealt = |review: Review| review.with_dealt_moves(options.dealt_moves as usize);
            let on_move = |&review: &MoveReview, remaining: usize| {
                let review = othello_move_review::from(&excuse_dealt(Review::from_iter([review])).moves()[0]);
                options.on_move.inspect(|callback| callback(options.context, &review, remaining as u32));
            };
            excuse_dealt(Review::with_callbacks(searcher, game, options.read()?, on_move, || options.should_stop()))
        };
        Ok(Box::new(othello_review(review)))
    })
}

/// A hint with its line and reasons, as a review of one move: the best in `position`. `options` may
/// be null. A finished game gets `OTHELLO_ERROR_GAME_OVER`, and a stop `OTHELLO_ERROR_CANCELLED`.
///
/// Ownership: the caller frees `*out`. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_review_new_hint(
    searcher: Option<&mut othello_searcher>,
    position: Option<&othello_position>,
    options: *const othello_review_options,
    out: Option<&mut MaybeUninit<Box<othello_review>>>,
) -> othello_error {
    produce(out, || {
        let (searcher, position) = (&mut required(searcher)?.0, read_position(position)?);
        // SAFETY: the caller vouches for the pointers, and gave this callback for this context.
        let hint = unsafe {
            let options = read_options(options)?;
            hint_unless(searcher, position, options.read()?, || options.should_stop())
        };
        let error = if position.is_game_over() { OTHELLO_ERROR_GAME_OVER } else { OTHELLO_ERROR_CANCELLED };
        Ok(Box::new(othello_review(Review::from_iter([hint.ok_or_else(|| Failure::plain(error))?]))))
    })
}

/// Frees a review. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_review_free(review: Option<Box<othello_review>>) {
    drop(review);
}

/// False if the review was stopped.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_review_is_complete(
    review: Option<&othello_review>,
    out: Option<&mut MaybeUninit<bool>>,
) -> othello_error {
    produce(out, || Ok(required(review)?.0.is_complete()))
}

/// The moves reviewed, passes included, in the order of play.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_review_get_moves(
    review: Option<&othello_review>,
    moves: *mut othello_move_review,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let list = || Ok(required(review)?.0.moves().iter().map(Into::into));
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_list(moves, capacity, count, list) }
}

/// The points of a graph: Black's score before the first move reviewed, and after each.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_review_get_black_scores(
    review: Option<&othello_review>,
    scores: *mut f32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let list = || Ok(required(review)?.0.black_scores().map(Score::discs).collect::<Vec<_>>().into_iter());
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_list(scores, capacity, count, list) }
}

/// How one side played.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_review_get_side(
    review: Option<&othello_review>,
    color: othello_color,
    out: Option<&mut MaybeUninit<othello_side_review>>,
) -> othello_error {
    produce(out, || {
        let review = &required(review)?.0;
        let side = review.side(COLORS.read(color)?);
        let turning_point = review.moves().iter().position(|&mv| Some(mv) == side.turning_point());
        Ok(othello_side_review {
            move_count: side.move_count() as u32,
            total_loss: side.total_loss(),
            mean_loss: side.mean_loss(),
            turning_point: turning_point.map_or(OTHELLO_NONE, |index| index as i32),
            is_exact: side.is_exact(),
        })
    })
}
