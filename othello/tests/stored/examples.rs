//! The values that are stored, each with the name of its file. They use only the tiers whose moves never change.

use othello::{Color, Daily, Date, Match, MatchOptions, Passes, Streak, Tier, Verdict};

use crate::support::*;

pub fn matches() -> [(&'static str, Match); 7] {
    let options = MatchOptions::versus(Tier::Master, Color::Black).passes(Passes::Confirmed);
    let mut undone = after(&format!("{PASS}e3"), options.seed(u64::MAX));
    undone.undo().unwrap();
    undone.undo().unwrap();

    let computers = MatchOptions::new(Tier::Beginner, Tier::Strong).seed(3).undo_while_thinking(false);
    let mut begun = Daily::new(date("2027-01-01")).start(Passes::Confirmed);
    while begun.move_count() < 6 {
        match begun.computer(begun.position().turn()) {
            None => begun.play(first_legal(begun.position())).unwrap(),
            _ => begun.play_computer().unwrap(),
        };
    }
    let finished = finish(Daily::new(date("2027-01-02")).start(Passes::Automatic), first_legal);
    [
        ("match-new.txt", Match::with_options(two_people())),
        ("match-undone.txt", undone),
        ("match-set-up.txt", set_up(ALL7, computers)),
        ("match-blocked.txt", set_up(END_P, confirming())),
        ("match-finished.txt", after(LONG, two_people())),
        ("daily-begun.txt", begun),
        ("daily-finished.txt", finished),
    ]
}

pub fn streaks() -> [(&'static str, Streak); 2] {
    let mut streak = Streak::new();
    for day in ["2027-03-01", "2027-03-02", "2027-03-03", "2027-03-30", "2027-03-31", "2027-01-15"] {
        streak.record_verdict(date(day), Verdict::Win);
    }
    [("streak-new.txt", Streak::new()), ("streak-with-stray-win.txt", streak)]
}

pub fn for_serde() -> (Vec<Match>, Vec<Streak>, Date) {
    (matches().map(|(_, game)| game).into(), streaks().map(|(_, streak)| streak).into(), date("2028-02-29"))
}

/// Those of the game that is left in the command's data folder.
pub fn last_game_options() -> MatchOptions {
    MatchOptions::versus(Tier::Casual, Color::White).seed(4).passes(Passes::Confirmed)
}
