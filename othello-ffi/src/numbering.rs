//! The crate's enums as C numbers.

use crate::{
    codes::OTHELLO_NONE,
    failure::{Failure, Result},
};

/// Each Rust value with its C number.
pub(crate) struct Numbering<T: 'static> {
    pub(crate) what: &'static str,
    pub(crate) pairs: &'static [(T, i32)],
}

impl<T: Copy + PartialEq> Numbering<T> {
    pub(crate) fn read(&self, number: i32) -> Result<T> {
        let pair = self.pairs.iter().find(|pair| pair.1 == number);
        pair.map(|pair| pair.0).ok_or_else(|| Failure::out_of_range(self.what, number))
    }

    pub(crate) fn number(&self, value: impl Into<Option<T>>) -> i32 {
        let value = value.into();
        self.pairs.iter().find(|pair| Some(pair.0) == value).map_or(OTHELLO_NONE, |pair| pair.1)
    }
}
