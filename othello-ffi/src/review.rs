//! Where a game was won and lost.

use std::{
    ffi::c_char,
    mem::{MaybeUninit, offset_of},
};

use engine::{
    ErrorCode, Score,
    review::{MoveReview, Review, hint_unless, win_chance},
};

use crate::{
    codes::{OTHELLO_NONE, othello_error},
    failure::Failure,
    game::othello_game,
    language::Words,
    move_review::othello_move_review,
    moves::{COLORS, othello_color},
    options::read_options,
    pointers::{produce, produce_list, produce_text, required},
    position::{othello_position, read_position},
    record::othello_record,
    review_options::othello_review_options,
    searcher::othello_searcher,
    stop::stop_condition,
};

/// The verdicts on the moves of one game.
pub struct othello_review(Review, Words);

/// How one side played.
#[repr(C)]
pub struct othello_side_review {
    /// How many of the struct's first bytes this library filled in.
    pub size: u32,
    /// How many of its moves were reviewed, without its passes and dealt moves.
    pub move_count: u32,
    /// The sum of its losses, in discs.
    pub total_loss: f32,
    /// Its loss for each move.
    pub mean_loss: f32,
    /// From 0 to 100. It is an estimate unless `is_exact`.
    pub accuracy: f32,
    /// The index in `othello_review_get_moves` of its last move that threw away a win or a draw, or
    /// else of its costliest. `OTHELLO_NONE` if none was worse than good before the game was decided.
    pub turning_point: i32,
    /// Whether all its losses are proven.
    pub is_exact: bool,
    /// Room for later fields. It is zero.
    pub reserved: [u32; 8],
}

/// Reviews a game on this thread. `options` may be null. A review that is stopped succeeds,
/// with the game's last moves only.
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
        let (searcher, game) = (&mut required(searcher)?.0, required(game)?);
        // SAFETY: the caller vouches for the pointers, and gave these callbacks for this context.
        let review = unsafe {
            let options = read_options(options)?;
            let words = Words::read(options.language)?;
            let excuse_dealt = |review: Review| review.with_dealt_moves(options.dealt_moves(game.dealt_moves()));
            let on_move = |&review: &MoveReview, remaining: usize| {
                if let Some(callback) = options.on_move {
                    let review = excuse_dealt(Review::from_iter([review])).moves()[0];
                    callback(options.context, &othello_move_review::new(&review, &words), remaining as u32);
                }
            };
            let should_stop = stop_condition(options.should_stop, options.context);
            let review = Review::with_callbacks(searcher, &game.game, options.read()?, on_move, should_stop);
            othello_review(excuse_dealt(review), words)
        };
        Ok(Box::new(review))
    })
}

/// A hint with its line and reasons, as a review of one move: the best in `position`. Without a limit of time, the
/// same position and options always give the same hint. `options` may be null. A finished game gets
/// `OTHELLO_ERROR_GAME_OVER`, and a stop `OTHELLO_ERROR_CANCELLED`.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_review_new_hint(
    position: Option<&othello_position>,
    options: *const othello_review_options,
    out: Option<&mut MaybeUninit<Box<othello_review>>>,
) -> othello_error {
    produce(out, || {
        // SAFETY: the caller vouches for the pointers, and gave this callback for this context.
        let (hint, words) = unsafe {
            let options = read_options(options)?;
            let (words, should_stop) =
                (Words::read(options.language)?, stop_condition(options.should_stop, options.context));
            (hint_unless(read_position(position)?, options.read()?, should_stop)?, words)
        };
        Ok(Box::new(othello_review(Review::from_iter([hint]), words)))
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
    let list = || {
        let othello_review(review, words) = required(review)?;
        Ok(review.moves().iter().map(|verdict| othello_move_review::new(verdict, words)))
    };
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
            size: offset_of!(othello_side_review, reserved) as u32,
            reserved: [0; _],
            accuracy: side.accuracy(),
            move_count: side.move_count() as u32,
            total_loss: side.total_loss(),
            mean_loss: side.mean_loss(),
            turning_point: turning_point.map_or(OTHELLO_NONE, |index| index as i32),
            is_exact: side.is_exact(),
        })
    })
}

/// The verdict on the move at this index of `othello_review_get_moves` and its reasons in its language,
/// with ~ before an estimate.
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
    let comment = || {
        let othello_review(review, words) = required(review)?;
        review
            .moves()
            .get(index)
            .map(|verdict| words.comment(verdict))
            .ok_or_else(|| Failure::out_of_range("index of a reviewed move", index))
    };
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, comment) }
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
        let othello_review(review, words) = required(review)?;
        let annotated = words.annotated(review, &required(record)?.0);
        Ok(Box::new(othello_record(annotated.ok_or(ErrorCode::OtherGame)?)))
    })
}

/// The share of the points, from 0 to 1, that tournament players take with this score and this many squares empty.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_score_get_win_chance(
    score: f32,
    empties: u32,
    out: Option<&mut MaybeUninit<f32>>,
) -> othello_error {
    produce(out, || match empties {
        65.. => Err(Failure::out_of_range("empties", empties)),
        _ if !(-64.0..=64.0).contains(&score) => {
            Err(Failure::new(ErrorCode::InvalidArgument, "a score is from -64 to 64"))
        }
        _ => Ok(win_chance(score, empties)),
    })
}
