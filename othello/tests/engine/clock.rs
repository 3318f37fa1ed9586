//! Searches on a game clock, timed by a source that moves a step at each look.

use std::{cell::Cell, time::Duration};

use othello::{Control, Limits, Position, SearchResult, Searcher};

use crate::{
    cases::*,
    search::{check_line, searcher},
};

const STEP: Duration = Duration::from_micros(100);

fn timed(searcher: &mut Searcher, position: Position, limits: Limits) -> (SearchResult, Duration) {
    let now = Cell::new(Duration::ZERO);
    let result =
        searcher.search_with(position, limits, &mut Control::new().time_source(|| now.replace(now.get() + STEP)));
    (result, now.get())
}

fn on_clock(position: Position, remaining_ms: u64, increment_ms: u64) -> Duration {
    let limits = Limits::new().clock(Duration::from_millis(remaining_ms), Duration::from_millis(increment_ms));
    let (result, spent) = timed(&mut searcher(), position, limits);
    check_line(position, &result);
    spent
}

#[test]
fn a_game_uses_much_of_its_clock_and_never_all() {
    for (start_ms, increment_ms) in [(60, 0), (300, 0), (20, 4)] {
        let (start, increment) = (Duration::from_millis(start_ms), Duration::from_millis(increment_ms));
        let (mut searcher, mut position) = (searcher(), position("f5d6c3d3c4f4"));
        let (mut clocks, mut total) = ([start; 2], Duration::ZERO);
        while !position.is_game_over() {
            let clock = &mut clocks[position.turn() as usize];
            let (result, spent) = timed(&mut searcher, position, Limits::new().clock(*clock, increment));
            assert!(spent < *clock, "{spent:?} of {clock:?} in {position}");
            (*clock, total) = (*clock - spent + increment, total + spent);
            position = position.play(result.best_move().unwrap()).unwrap();
        }
        assert!(total > start / 2, "{total:?} of twice {start:?}");
    }
}

#[test]
fn more_time_or_an_increment_buys_a_longer_search() {
    let position = position("f5d6c3d3c4f4");
    assert!(on_clock(position, 100, 0) < on_clock(position, 1000, 0));
    assert!(on_clock(position, 100, 0) < on_clock(position, 100, 20));
    assert!(on_clock(position, 20, 60_000) < Duration::from_millis(20));
}

#[test]
fn a_forced_move_is_quick_and_an_empty_or_endless_clock_gives_a_move() {
    assert!(10 * on_clock(position(PASS), 1000, 0) < on_clock(Position::START, 1000, 0));
    on_clock(Position::START, 0, 0);
    let endless = Limits::new().clock(Duration::MAX, Duration::MAX).depth(4);
    assert_eq!(searcher().search(Position::START, endless).depth(), 4);
}

#[cfg(feature = "weights")]
#[test]
fn an_obvious_move_takes_less_time_than_a_close_choice() {
    let (mut obvious, mut close) = (Vec::new(), Vec::new());
    for position in with_empties(40).take(120).filter(|position| position.legal_moves().len() > 1) {
        let rows = searcher().analyse(position, Limits::new().depth(6));
        let (best, second) = (rows[0].score().discs(), rows[1].score().discs());
        let times = if best - second > 5.0 { &mut obvious } else { &mut close };
        if best.abs() < 10.0 && !(1.0..=5.0).contains(&(best - second)) {
            times.push(on_clock(position, 80, 0));
        }
    }
    let mean = |times: &[Duration]| times.iter().sum::<Duration>() / times.len() as u32;
    assert!(3 * mean(&obvious) < 2 * mean(&close), "{obvious:?} and {close:?}");
}
