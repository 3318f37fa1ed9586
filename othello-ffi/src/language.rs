//! Texts in other languages.

use std::{ffi::c_char, mem::MaybeUninit};

use engine::{
    records::Record,
    review::{MoveReview, Reason, Review},
};

use crate::{
    codes::othello_error,
    failure::Result,
    pointers::{produce_text, read_text},
};

/// A language, or the crate's own English.
#[derive(Default)]
pub(crate) struct Words(#[cfg(feature = "languages")] Option<engine::Language>);

impl Words {
    /// `language` must be null or end in a NUL.
    pub(crate) unsafe fn read(language: *const c_char) -> Result<Words> {
        // SAFETY: this function's contract.
        if language.is_null() { Ok(Words::default()) } else { Words::open(unsafe { read_text(language) }?) }
    }
}

#[cfg(feature = "languages")]
impl Words {
    fn open(name: &str) -> Result<Words> {
        Ok(Words(Some(engine::Language::open(name)?)))
    }

    fn name(&self, name: &str) -> Result<String> {
        Ok(self.0.clone().unwrap_or_default().name(name)?)
    }

    pub(crate) fn reason(&self, reason: Reason) -> String {
        self.0.as_ref().map_or_else(|| reason.to_string(), |language| engine::Text::text(&reason, language))
    }

    pub(crate) fn comment(&self, review: &MoveReview) -> String {
        self.0.as_ref().map_or_else(|| review.comment(), |language| engine::Text::text(review, language))
    }

    pub(crate) fn annotated(&self, review: &Review, record: &Record) -> Option<Record> {
        self.0.as_ref().map_or_else(|| review.annotated(record), |language| review.annotated_in(record, language))
    }
}

#[cfg(not(feature = "languages"))]
impl Words {
    fn open(_: &str) -> Result<Words> {
        Err(crate::failure::Failure::new(engine::ErrorCode::Unsupported, "this build lacks the feature `languages`"))
    }

    fn name(&self, name: &str) -> Result<String> {
        Ok(name.into())
    }

    pub(crate) fn reason(&self, reason: Reason) -> String {
        reason.to_string()
    }

    pub(crate) fn comment(&self, review: &MoveReview) -> String {
        review.comment()
    }

    pub(crate) fn annotated(&self, review: &Review, record: &Record) -> Option<Record> {
        review.annotated(record)
    }
}

/// Writes a colour, grade, idea, tier, level, opening or error in a language: `en`, `ja`, `zh`, or the path of a
/// file such as `fr.ftl`. `term` is its English name, such as `blunder`, `level 7`, `Tiger` or `flips_nothing`.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_language_get_text(
    language: *const c_char,
    term: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || Words::open(read_text(language)?)?.name(read_text(term)?)) }
}
