use othello::{
    Daily, Match, Passes, Streak,
    StreakChange::{self, *},
    Verdict,
};

use crate::support::*;

fn win(streak: &mut Streak, day: &str) -> StreakChange {
    streak.record_verdict(date(day), Verdict::Win)
}

fn won_on(days: &[&str]) -> Streak {
    days.iter().fold(Streak::new(), |mut streak, day| {
        win(&mut streak, day);
        streak
    })
}

#[test]
fn each_days_first_win_extends_the_streak() {
    let mut streak = Streak::new();
    assert_eq!((streak.current(date("2026-12-31")), streak.best(), streak.last_win()), (0, 0, None));
    let changes = ["2026-12-31", "2027-01-01", "2027-01-01", "2027-01-02"].map(|day| win(&mut streak, day));
    assert_eq!(changes, [Started, Extended, AlreadyCounted, Extended]);
    assert_eq!((streak.current(date("2027-01-02")), streak.best()), (3, 3));
}

#[test]
fn a_missed_day_ends_the_streak_and_leaves_the_best() {
    let mut streak = won_on(&["2027-01-01", "2027-01-02"]);
    assert_eq!(["2027-01-03", "2027-01-04"].map(|today| streak.current(date(today))), [2, 0]);
    assert_eq!(win(&mut streak, "2027-01-04"), Started);
    assert_eq!((streak.current(date("2027-01-04")), streak.best()), (1, 2));
}

#[test]
fn a_loss_or_a_draw_changes_nothing_and_the_day_can_still_be_won() {
    let mut streak = won_on(&["2027-01-01"]);
    for verdict in [Verdict::Loss, Verdict::Draw] {
        assert_eq!(streak.record_verdict(date("2027-01-02"), verdict), NotAWin);
    }
    assert_eq!(streak, won_on(&["2027-01-01"]));
    assert_eq!(streak.current(date("2027-01-03")), 0);
    assert_eq!(win(&mut streak, "2027-01-02"), Extended);
}

#[test]
fn a_game_that_crosses_midnight_counts_for_the_day_it_began() {
    let mut streak = won_on(&["2027-01-01"]);
    let before_midnight = Daily::new(date("2027-01-02")).start(Passes::Automatic).to_string();
    let after_midnight = won(&before_midnight.parse::<Match>().unwrap());
    assert_eq!(streak.record(after_midnight.daily_result().unwrap()), Extended);
    assert_eq!((streak.last_win(), streak.current(date("2027-01-03"))), (Some(date("2027-01-02")), 2));
    assert_eq!(win(&mut streak, "2027-01-03"), Extended);
}

#[test]
fn a_leap_day_is_a_day() {
    assert_eq!(won_on(&["2028-02-28", "2028-02-29", "2028-03-01"]).best(), 3);
    assert_eq!(won_on(&["2028-02-28", "2028-03-01"]).best(), 1);
    assert_eq!(won_on(&["2027-02-28", "2027-03-01"]).best(), 2);
    assert_eq!(won_on(&["2100-02-28", "2100-03-01"]).best(), 2);
}

#[test]
fn a_clock_set_back_gains_nothing_and_loses_nothing() {
    let mut streak = won_on(&["2027-01-01", "2027-01-03", "2027-01-04"]);
    for day in ["2027-01-02", "2027-01-03", "1970-01-01", "1970-01-01"] {
        assert_eq!(win(&mut streak, day), Backdated);
        assert_eq!(streak.current(date(day)), 2);
    }
    assert_eq!((win(&mut streak, "2027-01-05"), streak.best()), (Extended, 3));
}

#[test]
fn a_win_under_a_clock_far_ahead_does_not_freeze_the_streak() {
    let mut streak = won_on(&["2099-01-01"]);
    assert_eq!(win(&mut streak, "2027-01-01"), Backdated);
    streak = streak.to_string().parse().unwrap();
    assert_eq!(["2027-01-02", "2027-01-03"].map(|day| win(&mut streak, day)), [Started, Extended]);
    assert_eq!(["2027-01-03", "2027-01-05"].map(|today| streak.current(date(today))), [3, 0]);
}
