use othello::{
    Accuracy, Control, Kernel, Limits, Move, Position, Score, SearchResult, Searcher, SearcherError, SearcherOptions,
};
use proptest::prelude::*;

use crate::{cases::*, naive, strategies::*};

const SMALL: SearcherOptions = SearcherOptions::new().hash_mb(1);

pub fn searcher() -> Searcher {
    Searcher::with_options(SMALL).unwrap()
}

fn on_every_kernel() -> impl Iterator<Item = Searcher> {
    Kernel::supported().map(|kernel| Searcher::with_options(SMALL.kernel(kernel)).unwrap())
}

/// The line is legal, and an exact one ends the game at its score.
pub fn check_line(start: Position, result: &SearchResult) {
    let end = result.line().iter().fold(start, |position, &mv| position.play(mv).unwrap());
    assert_eq!(result.line().is_empty(), start.is_game_over());
    if result.is_exact() {
        assert_eq!(Score::from_discs(end.outcome().unwrap().margin(start.turn())), result.score());
    }
}

fn check_solved_cases(searcher: &mut Searcher) {
    for (case, expected) in SOLVED {
        let position = position(case);
        let describe = |result: &SearchResult| {
            assert!(result.is_exact());
            check_line(position, result);
            format!("{} {}", result.best_move().unwrap(), result.score())
        };
        assert_eq!(Some(describe(&searcher.solve(position)).as_str()), expected.split(", ").next());
        assert_eq!(
            searcher.analyse(position, Limits::new()).iter().map(describe).collect::<Vec<_>>().join(", "),
            expected
        );
    }
}

#[test]
fn known_scores_hold_cold_and_warm_on_every_kernel() {
    for mut searcher in on_every_kernel() {
        check_solved_cases(&mut searcher);
        check_solved_cases(&mut searcher);
    }
}

#[test]
fn known_scores_hold_after_selective_stopped_and_child_searches() {
    let earlier_searches: [fn(&mut Searcher, Position) -> SearchResult; 4] = [
        |searcher, position| searcher.search(position, Limits::new().depth(7)),
        |searcher, position| searcher.search(position, Limits::new().nodes(1500)),
        |searcher, position| searcher.solve_win_draw_loss(position),
        |searcher, position| {
            position.legal_moves().map(|mv| searcher.solve(position.play(mv).unwrap())).last().unwrap()
        },
    ];
    for earlier in earlier_searches {
        let mut searcher = searcher();
        for (case, _) in SOLVED {
            check_line(position(case), &searcher.search(position(case), Limits::new().depth(1)));
            earlier(&mut searcher, position(case));
        }
        check_solved_cases(&mut searcher);
    }
}

/// Large enough for ProbCut, the shared table and several threads to take part.
#[test]
fn larger_endings_agree_however_they_are_reached() {
    for position in with_empties(18).take(6) {
        let cold = searcher().solve(position);
        check_line(position, &cold);

        let mut warm = searcher();
        warm.search(position, Limits::new().depth(10));
        warm.search(position, Limits::new().nodes(cold.nodes() / 2));
        assert_eq!(warm.solve(position).score(), cold.score());
        let after_best = searcher().solve(position.play(cold.best_move().unwrap()).unwrap());
        assert_eq!(-after_best.score(), cold.score());

        for threads in [2, 5].into_iter().filter(|&threads| threads <= SearcherOptions::MAX_THREADS) {
            let mut team = Searcher::with_options(SMALL.threads(threads)).unwrap();
            let result = team.solve(position);
            assert_eq!((result.score(), result.is_exact()), (cold.score(), true));
            check_line(position, &result);
            check_solved_cases(&mut team);
        }
    }
}

/// `OTHELLO_STRESS_ROUNDS` makes it as long as you like.
#[cfg(feature = "std")]
#[test]
fn any_number_of_threads_stopped_anywhere_leaves_scores_exact() {
    let rounds = std::env::var("OTHELLO_STRESS_ROUNDS").map_or(12, |rounds| rounds.parse().unwrap());
    let counts = [2, 3, 4, 8, 17, SearcherOptions::MAX_THREADS].into_iter().cycle();
    for (round, (threads, (ending, midgame))) in
        counts.zip(with_empties(19).zip(with_empties(42))).take(rounds).enumerate()
    {
        let mut team = Searcher::with_options(SMALL.threads(threads)).unwrap();
        for position in [midgame, ending] {
            let mut polls = 0..20 + round % 53;
            let mut control = Control::new().stop_when(|| polls.next().is_none());
            check_line(position, &team.search_with(position, Limits::new(), &mut control));
            check_line(position, &team.search(position, Limits::new().nodes(20_000 + 1000 * (round as u64 % 97))));
        }
        let result = team.solve(ending);
        assert_eq!((result.score(), result.is_exact()), (searcher().solve(ending).score(), true), "{threads} threads");
        check_line(ending, &result);
    }
}

#[test]
fn every_kernel_visits_the_same_nodes() {
    let run = |mut searcher: Searcher| {
        let midgame = searcher.search(with_empties(40).next().unwrap(), Limits::new().depth(9));
        (midgame, searcher.solve(with_empties(17).next().unwrap()))
    };
    let results: Vec<_> = on_every_kernel().map(run).collect();
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
}

#[test]
fn a_cleared_searcher_repeats_itself() {
    let (mut searcher, position) = (searcher(), with_empties(16).next().unwrap());
    let first = searcher.solve(position);
    assert!(searcher.solve(position).nodes() < first.nodes());
    searcher.clear();
    assert_eq!(searcher.solve(position), first);
}

#[test]
fn a_blocked_side_is_told_to_pass() {
    for limits in [Limits::new().depth(1), Limits::new().depth(6), Limits::new().nodes(0)] {
        for case in [PASS, END_P] {
            assert_eq!(searcher().search(position(case), limits).best_move(), Some(Move::Pass));
            let results = searcher().analyse(position(case), limits);
            assert_eq!(results.iter().map(SearchResult::best_move).collect::<Vec<_>>(), [Some(Move::Pass)]);
        }
    }
}

#[test]
fn a_finished_game_has_its_exact_score_and_no_move() {
    let empty_board = format!("{} X", "-".repeat(64));
    for (case, score) in [(STUCK, -60), (WIPE, -64), (WRAP, 0), (&empty_board, 0)] {
        let result = searcher().search(position(case), Limits::new().depth(3));
        assert_eq!((result.best_move(), result.score().round(), result.is_exact()), (None, score, true));
        assert_eq!(searcher().analyse(position(case), Limits::new()), []);
    }
}

#[test]
fn moves_that_are_mirror_images_score_the_same() {
    let results = searcher().analyse(Position::START, Limits::new().depth(10));
    assert_eq!(results.len(), 4);
    for result in &results {
        assert_eq!(result.score(), results[0].score());
        check_line(Position::START, result);
    }
}

#[test]
fn the_most_mobile_positions_are_searched() {
    for (case, moves) in [(MOB33, 33), (MOB34, 34)] {
        check_line(position(case), &searcher().search(position(case), Limits::new().depth(5)));
        assert_eq!(searcher().analyse(position(case), Limits::new().depth(3)).len(), moves);
    }
}

#[test]
fn odd_table_sizes_work_or_give_an_error() {
    for bytes in [0, 1, 63, 4097, 1_000_003] {
        let mut searcher = Searcher::with_options(SMALL.hash_bytes(bytes)).unwrap();
        check_solved_cases(&mut searcher);
        let position = with_empties(15).next().unwrap();
        assert_eq!(searcher.solve(position).score(), self::searcher().solve(position).score());
    }
    for bytes in [usize::MAX, usize::MAX / 2, usize::MAX / 4 * 3] {
        assert_eq!(Searcher::with_options(SMALL.hash_bytes(bytes)).unwrap_err(), SearcherError::OutOfMemory(bytes));
    }
    assert!(Searcher::with_options(SMALL.hash_mb(usize::MAX)).is_err());
}

#[test]
fn a_thread_count_out_of_range_is_refused() {
    for threads in [0, SearcherOptions::MAX_THREADS + 1] {
        assert_eq!(Searcher::with_options(SMALL.threads(threads)).unwrap_err(), SearcherError::Threads(threads));
    }
}

#[test]
fn progress_ends_with_the_result() {
    let mut reports = Vec::new();
    let position = with_empties(18).next().unwrap();
    let result = searcher().search_with(
        position,
        Limits::new(),
        &mut Control::new().on_progress(|result| reports.push(result.clone())),
    );
    assert_eq!(reports.pop(), Some(result));
    assert!(reports.is_sorted_by_key(SearchResult::depth) && reports.iter().all(|report| !report.is_exact()));
}

#[test]
fn scores_display_with_a_sign_and_only_the_decimals_that_they_need() {
    assert_eq!([38, 0, -200].map(|discs| Score::from_discs(discs).to_string()), ["+38", "+0", "-64"]);
    assert_eq!(format!("{:6.1}", Score::from_discs(2)), "  +2.0");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_solver_agrees_with_minimax((mover, opponent) in nearly_full_masks(8)) {
        let (position, expected) = (from_masks((mover, opponent)), naive::solve(mover, opponent));
        for mut searcher in on_every_kernel() {
            let outcome = searcher.solve_win_draw_loss(position);
            let bound = outcome.score().round();
            assert!(outcome.accuracy() >= Accuracy::WinDrawLoss && bound.signum() == expected.signum() && bound.abs() <= expected.abs());
            let result = searcher.solve(position);
            assert_eq!((result.score().round(), result.is_exact()), (expected, true));
            check_line(position, &result);
        }
    }

    /// Each move is solved with one empty square fewer, so this checks every stage of the solver against the one below.
    #[test]
    fn a_score_is_the_best_of_its_moves(masks in nearly_full_masks(15)) {
        let position = from_masks(masks);
        let after = |mv| -searcher().solve(position.play(mv).unwrap()).score();
        if let Some(best) = position.legal_moves().map(after).max() {
            assert_eq!(searcher().solve(position).score(), best);
            let keeps = after(searcher().solve_win_draw_loss(position).best_move().unwrap());
            assert_eq!(keeps.round().signum(), best.round().signum());
        }
    }

    #[test]
    fn any_board_gets_a_legal_line(masks in any_masks(), depth in 0..6u32) {
        let position = from_masks(masks);
        check_line(position, &searcher().search(position, Limits::new().depth(depth)));
        for result in searcher().analyse(position, Limits::new().nodes(3000)) {
            check_line(position, &result);
        }
    }
}

/// Changes whenever the search or the weights do, and so whenever Strong and Master need a new version.
#[cfg(feature = "weights")]
#[test]
fn search_signature() {
    let midgame = searcher().search(with_empties(44).next().unwrap(), Limits::new().depth(12));
    let ending = searcher().solve(with_empties(19).next().unwrap());
    assert_eq!([midgame.nodes(), ending.nodes()], [13752, 5556245]);
}
