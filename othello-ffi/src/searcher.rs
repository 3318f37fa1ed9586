//! Best moves and scores.

use std::{ffi::c_char, mem::MaybeUninit};

use engine::{Searcher, SearcherOptions};

use crate::{
    codes::othello_error,
    failure::{Result, guard},
    library::{kernel_name, require_system},
    options::{Options, read_options},
    pointers::{Buffer, produce, read_text, required},
    position::{othello_position, read_position},
    search_options::othello_search_options,
    search_result::othello_search_result,
};

/// Finds best moves and scores. Its hash table lasts from one call to the next, and can change
/// estimates but never a proven score.
pub struct othello_searcher(pub(crate) Searcher);

/// How to build a searcher.
#[repr(C)]
pub struct othello_searcher_options {
    /// `sizeof(othello_searcher_options)`.
    pub size: u32,
    /// Up to 64 threads, the caller's included. The default is 1, and WebAssembly takes no more.
    pub threads: u32,
    /// The size of the hash table. The default is 64 MiB, and the least is 4 KiB.
    pub hash_bytes: usize,
    /// Forces a kernel, named as by `othello_library_get_kernel`.
    pub kernel: *const c_char,
}

// SAFETY: it holds only integers and a pointer that may be null.
unsafe impl Options for othello_searcher_options {}

impl othello_searcher_options {
    /// `kernel` must be null or end in a NUL.
    pub(crate) unsafe fn read(&self) -> Result<SearcherOptions> {
        if self.threads > 1 {
            require_system("threads")?;
        }
        let mut options = SearcherOptions::new().threads(self.threads.max(1) as usize);
        if self.hash_bytes > 0 {
            options = options.hash_bytes(self.hash_bytes);
        }
        if !self.kernel.is_null() {
            // SAFETY: this function's contract.
            options = options.kernel(unsafe { read_text(self.kernel) }?.parse()?);
        }
        Ok(options)
    }
}

/// What a searcher was built with.
#[repr(C)]
pub struct othello_searcher_info {
    /// The kernel's name, which is static.
    pub kernel: *const c_char,
    /// The size of the hash table.
    pub hash_bytes: usize,
    /// How many threads it uses.
    pub threads: u32,
}

/// A searcher. `options` may be null.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_searcher_new(
    options: *const othello_searcher_options,
    out: Option<&mut MaybeUninit<Box<othello_searcher>>>,
) -> othello_error {
    produce(out, || {
        // SAFETY: the header has the caller vouch for these pointers.
        let options = unsafe { read_options(options)?.read() }?;
        Ok(Box::new(othello_searcher(Searcher::with_options(options)?)))
    })
}

/// Frees a searcher. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_searcher_free(searcher: Option<Box<othello_searcher>>) {
    drop(searcher);
}

/// What it was built with.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_searcher_get_info(
    searcher: Option<&othello_searcher>,
    out: Option<&mut MaybeUninit<othello_searcher_info>>,
) -> othello_error {
    produce(out, || {
        let searcher = &required(searcher)?.0;
        let kernel = kernel_name(searcher.kernel()).as_ptr();
        Ok(othello_searcher_info { kernel, hash_bytes: searcher.hash_bytes(), threads: searcher.threads() as u32 })
    })
}

/// Forgets all earlier searches.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_searcher_clear(searcher: Option<&mut othello_searcher>) -> othello_error {
    guard(|| required(searcher).map(|searcher| searcher.0.clear()))
}

/// The best move within the limits of `options`. If that is null, the position is solved exactly.
/// A search that is stopped succeeds, with its best result so far.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_searcher_search(
    searcher: Option<&mut othello_searcher>,
    position: Option<&othello_position>,
    options: *const othello_search_options,
    out: Option<&mut MaybeUninit<othello_search_result>>,
) -> othello_error {
    produce(out, || {
        let (searcher, position) = (&mut required(searcher)?.0, read_position(position)?);
        // SAFETY: the header has the caller vouch for these pointers.
        let result = unsafe {
            let options = read_options(options)?;
            searcher.search_with(position, options.limits()?, &mut options.control())
        };
        Ok((&result).into())
    })
}

/// One result for each legal move, best first; none if the game is over. The limits are for the
/// whole call, and `options` may be null. A short array is refused before any search.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_searcher_analyse(
    searcher: Option<&mut othello_searcher>,
    position: Option<&othello_position>,
    options: *const othello_search_options,
    results: *mut othello_search_result,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    guard(|| {
        let (searcher, position) = (&mut required(searcher)?.0, read_position(position)?);
        // SAFETY: the header has the caller vouch for these pointers.
        unsafe {
            let (options, mut buffer) =
                (read_options(options)?, Buffer::new(results, capacity, Some(required(count)?))?);
            let limits = options.limits()?;
            buffer.reserve(position.legal_moves().len())?;
            buffer.fill(searcher.analyse_with(position, limits, &mut options.control()).iter().map(Into::into))
        }
    })
}

/// The static score: the margin in discs that the evaluation expects for the side to move, without
/// looking ahead. A blocked side passes first, and a finished game has its true margin.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_searcher_evaluate(
    searcher: Option<&othello_searcher>,
    position: Option<&othello_position>,
    out: Option<&mut MaybeUninit<f32>>,
) -> othello_error {
    produce(out, || Ok(required(searcher)?.0.evaluate(read_position(position)?).discs()))
}
