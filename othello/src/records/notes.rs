//! The doubts that a reader has about a record.

use alloc::{string::String, vec::Vec};
use core::hash::{Hash, Hasher};

/// Each note, with its topic if it is to be said only once in a file.
///
/// Notes speak of how a record was read and are no part of it, so they never make two records differ.
#[derive(Clone, Debug, Default, Eq)]
pub(super) struct Notes(pub(super) Vec<(Option<&'static str>, String)>);

impl Notes {
    /// Drops the notes on topics that are among those `said`, and adds the other topics there.
    pub(super) fn drop_repeats(&mut self, said: &mut Vec<&'static str>) {
        self.0.retain(|(topic, _)| {
            let is_new = topic.is_none_or(|topic| !said.contains(&topic));
            said.extend(topic.filter(|_| is_new));
            is_new
        });
    }
}

impl PartialEq for Notes {
    fn eq(&self, _: &Notes) -> bool {
        true
    }
}

impl Hash for Notes {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
