use std::{sync::mpsc, thread, time::Duration};

use othello::{Accuracy, CancelToken, Control, Limits, Position, Searcher, SearcherOptions};

use crate::{
    cases::*,
    search::{check_line, searcher},
};

#[test]
fn the_first_limit_met_ends_the_search() {
    let generous = Limits::new().depth(60).nodes(u64::MAX).time(Duration::MAX);
    assert_eq!(searcher().search(Position::START, generous.depth(5)).depth(), 5);
    assert!((50_000..60_000).contains(&searcher().search(Position::START, generous.nodes(50_000)).nodes()));
    assert_eq!(searcher().search(Position::START, generous.time(Duration::ZERO)).depth(), 1);
    assert_eq!(searcher().search(Position::START, generous.soft_time(Duration::ZERO)).depth(), 1);
    assert_eq!(searcher().analyse(Position::START, generous.soft_time(Duration::ZERO)).len(), 4);
    assert!(!searcher().search(Position::START, generous.time(Duration::from_millis(20))).is_exact());
}

#[test]
fn a_depth_that_covers_the_empty_squares_is_exact() {
    let empties = position(END_A).empty_mask().count();
    assert!(!searcher().search(position(END_A), Limits::new().depth(empties - 1)).is_exact());
    assert!(searcher().search(position(END_A), Limits::new().depth(empties)).is_exact());
}

#[test]
fn a_search_stopped_at_any_point_claims_no_more_than_it_knows() {
    let position = with_empties(17).next().unwrap();
    let whole = searcher().search(position, Limits::new().nodes(u64::MAX));
    for step in 0..=24 {
        let result = searcher().search(position, Limits::new().nodes(whole.nodes() * step / 20));
        check_line(position, &result);
        assert!(!result.is_exact() || result.score() == whole.score());
        assert!(result.is_exact() || step <= 20);
    }
}

#[test]
fn a_solve_stopped_while_it_proves_its_line_keeps_the_proven_score() {
    let position = with_empties(17).next().unwrap();
    let mut polls = 0;
    let mut count = Control::new().stop_when(|| {
        polls += 1;
        false
    });
    let whole = searcher().search_with(position, Limits::new(), &mut count);
    drop(count);

    let mut allowed = 1..polls;
    let stopped =
        searcher().search_with(position, Limits::new(), &mut Control::new().stop_when(|| allowed.next().is_none()));
    assert_eq!((stopped.score(), stopped.accuracy()), (whole.score(), Accuracy::WinDrawLoss));
    check_line(position, &stopped);
}

#[test]
fn a_search_cancelled_from_another_thread_gives_its_best_so_far() {
    let mut searcher = Searcher::with_options(SearcherOptions::new().hash_mb(1).threads(2)).unwrap();
    for depth_reached in (1..=10).cycle().take(100) {
        let token = CancelToken::new();
        let (sender, depths) = mpsc::channel();
        let result = thread::scope(|scope| {
            let canceller = token.clone();
            scope.spawn(move || {
                depths.iter().find(|&depth| depth >= depth_reached);
                canceller.cancel();
            });
            let mut control = Control::new().cancel_on(&token).on_progress(|result| _ = sender.send(result.depth()));
            searcher.search_with(Position::START, Limits::new(), &mut control)
        });
        assert!(result.depth() >= depth_reached && !result.is_exact());
        check_line(Position::START, &result);
    }
}

#[test]
fn a_callback_that_panics_leaves_the_searcher_usable() {
    let mut searcher = Searcher::with_options(SearcherOptions::new().hash_mb(1).threads(2)).unwrap();
    let mut polls = 0..200;
    let mut control = Control::new().stop_when(|| polls.next().is_none() && panic!("the app's own fault"));
    let search = std::panic::AssertUnwindSafe(|| searcher.search_with(Position::START, Limits::new(), &mut control));
    assert!(std::panic::catch_unwind(search).is_err());
    assert_eq!(searcher.solve(position(END_B)).score().round(), -10);
}
