//! Analysis that lasts.

use std::{ffi::c_char, mem::MaybeUninit};

use engine::{Analysis, ErrorCode, Limits, Searcher};

use crate::{
    codes::othello_error,
    failure::{Failure, Result, guard},
    options::read_options,
    pointers::{Buffer, produce, produce_list, read_path, required},
    position::{othello_position, read_position},
    search_options::othello_search_options,
    search_result::othello_search_result,
    searcher::othello_searcher_options,
};

/// Scores all the moves of positions, and never loses or repeats what it has finished. What is learned in
/// a position flows back to those before it.
pub struct othello_analysis(Analysis);

/// `options` must be null or valid.
unsafe fn new(options: *const othello_searcher_options) -> Result<Analysis> {
    // SAFETY: this function's contract.
    Ok(Analysis::new(Searcher::with_options(unsafe { read_options(options)?.read() }?)?))
}

/// An analysis that lives in memory. `options` may be null.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_analysis_new(
    options: *const othello_searcher_options,
    out: Option<&mut MaybeUninit<Box<othello_analysis>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(Box::new(othello_analysis(unsafe { new(options) }?))))
}

/// An analysis that starts from the book at `path`, if there is one, and saves to it every ten seconds and at the
/// end of each call. `options` may be null.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_analysis_open(
    path: *const c_char,
    options: *const othello_searcher_options,
    out: Option<&mut MaybeUninit<Box<othello_analysis>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(Box::new(othello_analysis(unsafe { new(options)?.saved_in(read_path(path)?) }?))))
}

/// Frees an analysis. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_analysis_free(analysis: Option<Box<othello_analysis>>) {
    drop(analysis);
}

/// Deepens all the moves together, the close ones most, and gives a row for each, best first. It carries on from what
/// is known. The limits are for the whole call, and `options` may be null. A short array is refused before any search.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_analysis_run(
    analysis: Option<&mut othello_analysis>,
    position: Option<&othello_position>,
    options: *const othello_search_options,
    rows: *mut othello_search_result,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    guard(|| {
        let (analysis, position) = (&mut required(analysis)?.0, read_position(position)?);
        // SAFETY: the header has the caller vouch for these pointers.
        unsafe {
            let (options, mut buffer) = (read_options(options)?, Buffer::new(rows, capacity, Some(required(count)?))?);
            let limits = options.limits()?;
            buffer.reserve(position.legal_moves().len())?;
            let found = analysis.run(position, limits, &mut options.control(), |update| options.report(update))?;
            buffer.fill(found.iter().map(Into::into))
        }
    })
}

/// Proves the exact score of a position with up to 40 empty squares, in parts that are kept, so that a later call carries
/// on. If it is stopped it gives the best row so far. `options` may be null, and may have callbacks but no limits.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_analysis_solve(
    analysis: Option<&mut othello_analysis>,
    position: Option<&othello_position>,
    options: *const othello_search_options,
    out: Option<&mut MaybeUninit<othello_search_result>>,
) -> othello_error {
    produce(out, || {
        let (analysis, position) = (&mut required(analysis)?.0, read_position(position)?);
        // SAFETY: the header has the caller vouch for these pointers.
        unsafe {
            let options = read_options(options)?;
            if options.limits()? != Limits::new() {
                return Err(Failure::new(
                    ErrorCode::InvalidArgument,
                    "a proof takes no limits; stop it with should_stop",
                ));
            }
            Ok((&analysis.solve(position, None, &mut options.control(), |update| options.report(update))?).into())
        }
    })
}

/// The rows that are known of a position, best first, without a search.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_analysis_get_known(
    analysis: Option<&othello_analysis>,
    position: Option<&othello_position>,
    rows: *mut othello_search_result,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let list = || Ok(required(analysis)?.0.known(read_position(position)?).into_iter().map(|row| (&row).into()));
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_list(rows, capacity, count, list) }
}
