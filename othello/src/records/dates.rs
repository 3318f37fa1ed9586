//! The `Date` tag, which each format writes in its own way.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use time::{Date, Time, UtcDateTime};

use super::typed::to_plain;

/// How each month's name starts in English and French.
const MONTHS: [&str; 12] = [
    "jan",
    "feb fév fev",
    "mar",
    "apr avr",
    "may mai",
    "jun juin",
    "jul juil",
    "aug aoû aou",
    "sep",
    "oct",
    "nov",
    "dec déc",
];
/// The eras of Japan, each with the year before its first.
const ERAS: [(&str, i32); 3] = [("令和 r", 2018), ("平成 h", 1988), ("昭和 s", 1925)];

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

/// The year of a date in any spelling, unless it has none or could have two.
pub(super) fn year(text: &str) -> Option<u16> {
    shown_year(text).or_else(|| {
        let moments = moments(&to_plain(text));
        let year = moments.first()?.year();
        moments.iter().all(|moment| moment.year() == year).then_some(year as u16)
    })
}

/// A date that does not show its year, such as a spreadsheet's `45356`, as `2024-03-05` if it can be only that day.
pub(super) fn spelled_out(text: &str) -> Option<String> {
    let text = shown_year(text).is_none().then(|| to_plain(text))?;
    let (date, clock) = split_clock(&text);
    match moments(date)[..] {
        [moment] if moment.time() == Time::MIDNIGHT => Some(format!("{}{clock}", moment.date())),
        [moment] => {
            Some(format!("{} {:02}:{:02}:{:02}", moment.date(), moment.hour(), moment.minute(), moment.second()))
        }
        _ => shown_year(&text).map(|_| text.clone()),
    }
}

/// Whether two spellings say the same.
pub(super) fn are_equal(first: &str, second: &str) -> bool {
    let known = parts(first);
    known.1 && known == parts(second) || spelled_out(first).is_some_and(|first| first == second)
}

fn shown_year(text: &str) -> Option<u16> {
    let is_count = text.parse::<f64>().is_ok_and(|count| count >= 10_000.0);
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|number| number.len() == 4 && !is_count);
    numbers.flat_map(str::parse).find(|year| (1000..3000).contains(year))
}

fn split_clock(text: &str) -> (&str, &str) {
    let clock = text.find(':').and_then(|colon| text[..colon].rfind([' ', '_', 'T']));
    text.split_at(clock.unwrap_or(text.len()))
}

/// Every moment that the text could name: in seconds since 1970 as on GGS, in a spreadsheet's days, or by the calendar.
fn moments(text: &str) -> Vec<UtcDateTime> {
    const SPREADSHEET_DAYS_TO_1970: f64 = 25_569.0;
    let text = split_clock(text).0.to_lowercase();
    let seconds = match text.replace(',', ".").parse::<f64>() {
        Ok(days @ 2e4..8e4) => (days - SPREADSHEET_DAYS_TO_1970) * 86_400.0,
        Ok(seconds @ 1e8..5e9) => seconds,
        Ok(milliseconds @ 3e11..5e12) => milliseconds / 1000.0,
        _ => return days(&text).into_iter().map(|day| UtcDateTime::new(day, Time::MIDNIGHT)).collect(),
    };
    UtcDateTime::from_unix_timestamp((seconds + 0.5) as i64).into_iter().collect()
}

/// The days that three numbers, or two and a month's name, give in any usual order.
fn days(text: &str) -> Vec<Date> {
    let numbers: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).collect();
    let month = (1..).zip(MONTHS).find(|(_, names)| names.split(' ').any(|name| text.contains(name)));
    let month = month.map(|(number, _): (u8, _)| format!("{number}"));
    let era = ERAS.iter().find(|(names, _)| names.split(' ').any(|name| text.starts_with(name)));
    let orders: &[[&str; 3]] = match (&numbers[..], month.as_deref()) {
        (&[day, year], Some(month)) => &[[year, month, day]],
        (&[year, month, day], None) if era.is_some() || text.contains('年') => &[[year, month, day]],
        (&[a, b, c], None) => &[[a, b, c], [c, b, a], [c, a, b]],
        (&[all, ..], None) if matches!(all.len(), 6 | 8 | 12 | 14) => {
            let (year, end) = if all.len() == 6 { (2, 6) } else { (4, 8) };
            let (a, b, c) = (&all[..2], &all[2..4], &all[4..end]);
            &[[&all[..year], &all[year..end - 2], &all[end - 2..end]], [c, b, a], [c, a, b]]
        }
        _ => &[],
    };
    let day = |[year, month, day]: &[&str; 3]| {
        let year = match (year.parse::<i32>().ok()?, year.len(), era.filter(|_| numbers.len() == 3)) {
            (year, ..=2, Some((_, before))) => before + year,
            (year @ 70.., 2, _) => 1900 + year,
            (year, 2, _) => 2000 + year,
            (year, ..) => Some(year).filter(|year| (1900..2100).contains(year))?,
        };
        Date::from_calendar_date(year, month.parse::<u8>().ok()?.try_into().ok()?, day.parse().ok()?).ok()
    };
    orders.iter().filter_map(day).collect::<BTreeSet<Date>>().into_iter().collect()
}
