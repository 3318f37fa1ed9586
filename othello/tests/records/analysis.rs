use std::cell::Cell;

use othello::{
    Analysis, Book, Control, Job, Limits, Listener, Position, SearchResult, Searcher, Symmetry, Tier, Workers,
};

use crate::support::*;

fn run(analysis: &mut Analysis, position: Position, limits: Limits) -> Vec<SearchResult> {
    analysis.run(position, limits, &mut Control::new(), |_| {}).unwrap()
}

fn scores(rows: &[SearchResult]) -> Vec<(f32, u32)> {
    rows.iter().map(|row| (row.score().discs(), row.depth())).collect()
}

/// A position of a game of Club against itself, whose moves never change.
fn ending(empties: u32, seed: u64) -> Position {
    let mut position = Position::START;
    while position.empty_mask().count() > empties {
        position = position.play(Tier::Club.choose(position, seed).unwrap()).unwrap();
    }
    position
}

fn assert_perfect(position: Position, result: &SearchResult) {
    let end = result.line().iter().fold(position, |position, &mv| position.play(mv).unwrap());
    assert!(result.is_exact() && result.error() == 0.0, "{result:?}");
    assert_eq!(end.outcome().unwrap().margin(position.turn()), result.score().round());
}

#[test]
fn every_move_is_scored_and_the_close_ones_most_deeply() {
    let (mut analysis, position, mut updates) = (Analysis::new(searcher()), game("f5d6").position(), Vec::new());
    assert!(analysis.known(position).is_empty());
    let limits = Limits::new().nodes(300_000);
    let rows = analysis.run(position, limits, &mut Control::new(), |update| updates.push(update.rows.clone())).unwrap();
    assert!(updates.iter().all(|rows| rows.len() == 5) && updates.last() == Some(&rows));
    assert!(rows.is_sorted_by_key(|row| -row.score()) && rows[0].depth() >= rows[4].depth() + 4, "{rows:?}");
    assert!(rows[0].error() <= rows[4].error() && rows[0].line().len() > 4);
    assert_eq!(scores(&analysis.known(position.transform(Symmetry::Rotate90))), scores(&rows));
}

#[test]
fn a_later_run_starts_from_the_file_and_never_falls_back() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Analysis::new(searcher()).saved_in(folder.path().join("mine.book")).unwrap();
    let (mut first, position) = (open(), game("f5d6c3").position());
    let rows = run(&mut first, position, Limits::new().depth(10));
    let again = run(&mut open(), position, Limits::new().depth(10));
    assert!(scores(&again) == scores(&rows) && again[0].nodes() < 100, "{again:?}");
    assert_eq!(scores(&run(&mut open(), position, Limits::new().nodes(500))), scores(&rows));

    run(&mut open(), Position::START, Limits::new().depth(2));
    run(&mut first, game("f5f4").position(), Limits::new().depth(2));
    assert_eq!(open().book().len(), 3);
}

#[test]
fn short_runs_add_up() {
    let (mut analysis, position) = (Analysis::new(searcher()), game("f5d6c3").position());
    let depths = Vec::from_iter((0..20).map(|_| run(&mut analysis, position, Limits::new().nodes(5000))[0].depth()));
    assert!(depths[19] >= depths[0] + 4, "{depths:?}");
}

#[test]
fn what_is_learned_flows_back_unless_it_is_shallower() {
    let (mut analysis, line) = (Analysis::new(searcher()), Vec::from_iter(["f5", "f5f4", "f5f4e3"].map(game)));
    let score_of = |analysis: &Analysis, ply: usize| {
        let rows = analysis.known(line[ply].position());
        rows.iter().find(|row| row.best_move() == line[ply + 1].moves().last().copied()).unwrap().score()
    };
    let first = run(&mut analysis, line[0].position(), Limits::new().depth(4)).pop().unwrap().score();
    run(&mut analysis, line[1].position(), Limits::new().depth(1));
    assert_eq!(score_of(&analysis, 0), first);

    run(&mut analysis, line[1].position(), Limits::new().depth(4));
    let last = run(&mut analysis, line[2].position(), Limits::new().depth(12));
    assert_eq!(score_of(&analysis, 1), -last[0].score());
    assert_eq!(score_of(&analysis, 0), -analysis.known(line[1].position())[0].score());
    assert_ne!(score_of(&analysis, 0), first);
}

#[test]
fn without_limits_every_move_is_solved_and_its_line_is_kept() {
    for seed in 0..6 {
        let mut analysis = Analysis::new(searcher());
        for (position, _) in played_out(Position::START, seed).history().skip(50) {
            let rows = run(&mut Analysis::new(searcher()), position, Limits::new());
            let expected = Vec::from_iter(searcher().analyse(position, Limits::new()).iter().map(|row| row.score()));
            assert_eq!(Vec::from_iter(rows.iter().map(|row| row.score())), expected);
            assert_perfect(position, &analysis.solve(position, None, &mut Control::new(), |_| {}).unwrap());

            run(&mut analysis, position, Limits::new());
            let mut reopened = Analysis::new(searcher());
            reopened.merge(&Book::from_bytes(analysis.book().as_bytes()).unwrap()).unwrap();
            reopened.known(position).iter().for_each(|row| assert_perfect(position, row));
        }
    }
}

/// Does each job as another machine would, and dies after some.
struct Remote<'a> {
    jobs_left: &'a Cell<usize>,
}

impl Workers for Remote<'_> {
    fn run(&mut self, jobs: &[Job], hear: Listener<'_>) {
        for (index, job) in jobs.iter().enumerate().take(self.jobs_left.get()) {
            self.jobs_left.update(|left| left - 1);
            let result = Job::from_bytes(&job.to_bytes()).unwrap().run(&mut searcher(), || false).unwrap();
            if !hear(Some((index, result))) {
                return;
            }
        }
    }
}

#[test]
fn a_proof_that_is_cut_off_again_and_again_carries_on_from_its_file() {
    let (folder, position) = (tempfile::tempdir().unwrap(), ending(22, 1));
    let attempt = || {
        let mut analysis = Analysis::new(searcher()).saved_in(folder.path().join("proof.book")).unwrap();
        analysis.solve(position, Some(&mut Remote { jobs_left: &Cell::new(15) }), &mut Control::new(), |_| {}).unwrap()
    };
    // It is not exact while only the best move is proven, so the attempt after that needs no job.
    let (attempts, result) = (1..100).map(|count| (count, attempt())).find(|(_, result)| result.is_exact()).unwrap();
    // The last attempt may have been cut off before its line.
    assert_perfect(position, &attempt());
    assert!(attempts > 3 && result.score() == Searcher::new().solve(position).score());
    assert!(attempt().nodes() < 100);
}

#[test]
fn proofs_agree_with_the_plain_search_on_any_workers() {
    for seed in 2..8 {
        let (position, mut searchers) = (ending(20, seed), [searcher(), searcher()]);
        let workers = (seed % 2 == 0).then_some(&mut searchers as &mut dyn Workers);
        let (mut analysis, mut times_left) = (Analysis::new(searcher()), Vec::new());
        let result = analysis.solve(position, workers, &mut Control::new(), |update| times_left.push(update.time_left));
        assert_perfect(position, result.as_ref().unwrap());
        assert_eq!(result.unwrap().score(), Searcher::new().solve(position).score());
        assert!(analysis.known(position)[0].is_exact() && times_left.pop().flatten().unwrap().is_zero());
    }
}

#[test]
fn a_stopped_proof_claims_nothing_and_a_hopeless_one_is_refused() {
    let mut analysis = Analysis::new(searcher());
    let stopped = analysis.solve(ending(30, 1), None, &mut Control::new().stop_when(|| true), |_| {}).unwrap();
    assert!(!stopped.is_exact() && stopped.error() > 0.0);
    let refusal = analysis.solve(Position::START, None, &mut Control::new(), |_| {}).unwrap_err();
    assert!(refusal.to_string().contains("at most 40 empty squares"));
}

#[test]
fn only_a_proof_is_as_deep_as_the_board_is_empty() {
    let (position, mut stages) = (ending(20, 3), Vec::new());
    searcher().search_with(
        position,
        Limits::new(),
        &mut Control::new().on_progress(|result| stages.push(result.clone())),
    );
    assert!(stages.is_sorted_by(|earlier, later| earlier.depth() < later.depth()) && stages.len() > 4);
    for stage in stages {
        assert_eq!([stage.depth() == 20, stage.error() == 0.0], [stage.is_exact(); 2]);
    }
    for depth in 15..20 {
        assert_eq!(searcher().search(position, Limits::new().depth(depth)).depth(), depth);
    }
}

#[cfg(feature = "cli")]
#[test]
fn the_commands_analyse_and_solve_keep_their_work() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| crate::command_line::othello_in(folder.path(), arguments, b"");
    let table = run(&["analyse", "f5d6", "--depth", "8", "--book", "mine.book"]).1;
    assert!(table.starts_with("Perpendicular: black to move") && table.matches('±').count() == 5, "{table}");
    assert_eq!(run(&["analyse", "f5d6", "--depth", "1", "--book", "mine.book"]).1.matches("  8").count(), 5);
    assert!(run(&["solve", ENDING, "--book", "mine.book"]).1.contains("a7      -10"));
    assert!(run(&["analyse", ENDING, "--depth", "1", "--book", "mine.book"]).1.contains("a7       -10   exact"));
}
