//! Criterion benchmarks of the rules, the searcher and the tiers.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput};
use magpie::othello::{Board, Stone};
use othello::{Color, Kernel, Limits, Position, Searcher, SearcherOptions, Tier};
use othello_benches::openings::positions;

const PERFT_DEPTH: u32 = 11;

/// The same bulk count through magpie's moves.
fn magpie_perft(board: &Board, mover: Stone, depth: u32) -> u64 {
    let moves = board.moves_for(mover);
    if depth == 1 {
        return u64::from(moves.count_set().max(1));
    }
    if moves.is_empty() {
        return if board.moves_for(mover.flip()).is_empty() { 1 } else { magpie_perft(board, mover.flip(), depth - 1) };
    }
    let below = |square| {
        let mut next = board.clone();
        next.play(mover, square);
        magpie_perft(&next, mover.flip(), depth - 1)
    };
    moves.hot_bits().map(below).sum()
}

fn perft(criterion: &mut Criterion) {
    let leaves = Position::START.perft(PERFT_DEPTH);
    let mut group = criterion.benchmark_group("perft");
    group.sample_size(10).throughput(Throughput::Elements(leaves));
    for kernel in Kernel::supported() {
        group.bench_function(kernel.name(), |bencher| {
            bencher.iter(|| assert_eq!(black_box(Position::START).perft_on(kernel, PERFT_DEPTH), Ok(leaves)));
        });
    }
    group.bench_function("magpie", |bencher| {
        bencher.iter(|| assert_eq!(magpie_perft(black_box(&Board::standard()), Stone::Black, PERFT_DEPTH), leaves));
    });
    group.finish();
}

fn rules(criterion: &mut Criterion) {
    let positions: Vec<Position> = positions(30, 1).take(100).collect();
    let mut group = criterion.benchmark_group("rules");
    group.throughput(Throughput::Elements(positions.len() as u64));
    let mut each = |name: &str, work: fn(Position) -> u64| {
        group.bench_function(name, |bencher| {
            bencher.iter(|| positions.iter().fold(0, |sum, &position| sum ^ work(position)))
        });
    };
    each("legal_mask", |position| position.legal_mask().bits());
    each("play_every_move", |position| {
        position.legal_moves().filter_map(|mv| black_box(position.play(mv)).ok()).count() as u64
    });
    each("safe_discs", |position| position.safe_discs(Color::Black).bits());
    group.finish();
}

fn search(criterion: &mut Criterion) {
    for (name, empties, limits) in
        [("solve_18_empties", 18, Limits::new()), ("search_depth_12", 40, Limits::new().depth(12))]
    {
        let positions: Vec<Position> = positions(empties, 2).take(10).collect();
        let mut group = criterion.benchmark_group(name);
        group.sample_size(10);
        for kernel in Kernel::supported() {
            let fresh =
                || Searcher::with_options(SearcherOptions::new().hash_mb(4).kernel(kernel)).expect("a small table");
            let run = |mut searcher: Searcher| {
                positions.iter().map(|&position| searcher.search(position, limits).nodes()).sum::<u64>()
            };
            group.bench_function(kernel.name(), |bencher| bencher.iter_batched(fresh, run, BatchSize::PerIteration));
        }
        group.finish();
    }
}

fn tiers(criterion: &mut Criterion) {
    let position = positions(36, 3).next().expect("the positions never end");
    let mut group = criterion.benchmark_group("tier");
    for tier in Tier::ALL {
        group.bench_function(tier.name(), |bencher| bencher.iter(|| tier.choose(black_box(position), 0)));
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for benchmarks in [perft, rules, search, tiers] {
        benchmarks(&mut criterion);
    }
    criterion.final_summary();
}
