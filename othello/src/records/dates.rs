//! The `Date` tag, which each format writes in its own way.

use alloc::{format, string::String, vec::Vec};

/// The year, month and day that a date starts with, as far as they are known, and whether it says no more.
fn parts(text: &str) -> (Vec<u16>, bool) {
    let (date, time) = text.split_once([' ', '_', 'T']).unwrap_or((text, ""));
    let pieces = || date.split(['.', '-', '/']);
    let number = |(piece, most): (&str, u16)| piece.parse().ok().filter(|number| (1..=most).contains(number));
    let known: Vec<u16> = pieces().zip([9999, 12, 31]).map_while(number).collect();
    let is_date = pieces().next().is_some_and(|year| year.len() == 4 && !year.starts_with(['0', '+']))
        && pieces().skip(known.len()).all(|piece| piece.bytes().all(|byte| byte == b'?'));
    if is_date { (known, time.is_empty()) } else { (Vec::new(), false) }
}

/// `2023-05-01`, `2023-05` or `2023`. Text that is no such date stays as it is.
pub(super) fn for_sgf(text: &str) -> String {
    match parts(text) {
        (known, false) if known.is_empty() => text.into(),
        (known, _) => known.iter().map(|part| format!("{part:02}")).collect::<Vec<_>>().join("-"),
    }
}

/// `2023.05.01` or `2023.05.??`. A bare year, and a date with a time, stay as they are.
pub(super) fn for_pgn(text: &str) -> String {
    match parts(text) {
        (known, true) if known.len() > 1 => {
            format!("{}.{:02}.{}", known[0], known[1], known.get(2).map_or("??".into(), |day| format!("{day:02}")))
        }
        _ => text.into(),
    }
}

/// The first number of four digits, wherever it stands.
pub(super) fn year(text: &str) -> Option<u16> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| number.len() == 4).find_map(|year| year.parse().ok())
}

/// Whether two spellings say the same.
pub(super) fn are_equal(first: &str, second: &str) -> bool {
    let first = parts(first);
    first.1 && first == parts(second)
}
