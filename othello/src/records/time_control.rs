//! PGN's `TimeControl`, such as `300+3`, as GGF and SGF spell it.

use alloc::{format, string::String, vec::Vec};

use super::Record;

pub(super) const TAG: &str = "TimeControl";

/// The seconds of the clock, and those added with each move.
fn split(value: &str) -> Option<[&str; 2]> {
    let (time, increment) = value.split_once('+').unwrap_or((value, "0"));
    let is_seconds =
        |text: &str| text.split('.').all(|part| part.parse::<u32>().is_ok()) && text.parse::<f64>().is_ok();
    (is_seconds(time) && is_seconds(increment)).then_some([time, increment])
}

/// Such as `5:00/0:03`. GGF has only whole seconds, and its own spelling of a bare number of them is the same.
pub(super) fn for_ggf(value: &str) -> Option<String> {
    let face = |seconds: &str| seconds.parse::<u32>().ok().map(|all| format!("{}:{:02}", all / 60, all % 60));
    let [time, increment] = split(value).filter(|_| value.contains('+'))?;
    Some(format!("{}/{}", face(time)?, face(increment)?))
}

/// `TM`, and `OT` for an increment. There are none if the record has its own.
pub(super) fn for_sgf(record: &Record) -> Vec<(&'static str, String)> {
    let has_own = record.tag("TM").or(record.tag("OT")).is_some();
    let Some([time, increment]) = record.tag(TAG).filter(|_| !has_own).and_then(split) else { return Vec::new() };
    let overtime = (increment != "0").then(|| ("OT", format!("{increment} fischer")));
    [("TM", time.into())].into_iter().chain(overtime).collect()
}

/// Whether `kept` has the time control of `given` in one of these spellings.
pub(super) fn is_respelled(given: &Record, kept: &Record) -> bool {
    let in_sgf = for_sgf(given);
    given.tag(TAG).and_then(for_ggf).is_some_and(|value| kept.tag(TAG) == Some(&value))
        || !in_sgf.is_empty() && in_sgf.iter().all(|(name, value)| kept.tag(name) == Some(value))
}
