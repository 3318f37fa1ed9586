use othello::{Date, DateError};

use crate::support::date;

#[test]
fn four_centuries_of_days_follow_one_another() {
    let first = date("1900-01-01");
    let days =
        (1900..2300).flat_map(|year| (1..=12).flat_map(move |month| (1..=31).map(move |day| (year, month, day))));
    let days: Vec<Date> = days.filter_map(|(year, month, day)| Date::new(year, month, day).ok()).collect();
    assert_eq!(days.len(), 146_097);
    for (count, &day) in (0..).zip(&days) {
        assert_eq!((first.add_days(count), day.days_since(first)), (Ok(day), count));
    }
    assert!(days.is_sorted());
}

#[test]
fn unix_time_changes_day_at_midnight_utc() {
    let cases = [(0, "1970-01-01"), (-1, "1969-12-31"), (951_782_399, "2000-02-28"), (951_782_400, "2000-02-29")];
    for (seconds, expected) in cases {
        assert_eq!(Date::from_unix_time(seconds).unwrap().to_string(), expected);
    }
}

#[test]
fn the_range_has_ends_and_nothing_overflows() {
    let (first, last) = (date("0001-01-01"), date("9999-12-31"));
    assert_eq!((first.add_days(3_652_058), last.add_days(-3_652_058)), (Ok(last), Ok(first)));
    let beyond = [first.add_days(-1), last.add_days(1), last.add_days(i32::MAX), Date::new(i32::MAX, 1, 1)];
    for result in beyond.into_iter().chain([i64::MIN, i64::MAX].map(Date::from_unix_time)) {
        assert_eq!(result, Err(DateError::OutOfRange));
    }
}

#[test]
fn bad_dates_are_refused_with_the_cause() {
    for text in ["2027-02-29", "2100-02-29", "2027-04-31", "2027-13-01", "2027-00-10", "2027-01-00"] {
        assert_eq!(text.parse::<Date>(), Err(DateError::NoSuchDay), "{text}");
    }
    for text in ["", "01/02/2027", "27-01-02", "2027-01", "2027-01-02-03", "2027-+1-02", "2027-01-02T00:00"] {
        assert_eq!(text.parse::<Date>(), Err(DateError::Malformed), "{text}");
    }
}
