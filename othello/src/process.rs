//! Tells a forked child from its parent, whose threads it does not have.

/// Only Unix forks, and some other systems have no number to give.
pub(crate) fn this_process() -> u32 {
    if cfg!(unix) { std::process::id() } else { 0 }
}
