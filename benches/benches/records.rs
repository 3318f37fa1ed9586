//! Criterion benchmarks of reading and writing game files, with every move checked.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use othello::{
    Color, Game, Tier,
    records::{Format, Reader, Record, Writer},
};

const GAMES: u64 = 2_000;

/// Whole games, many of them with passes, and the names and tags that a WTHOR game has.
fn records() -> Vec<Record> {
    let record = |seed: u64| {
        let mut game = Game::new();
        while let Ok(mv) = Tier::Casual.choose(game.position(), seed) {
            game.play(mv).expect("a tier's move is legal");
        }
        let mut record = Record::new(game);
        record.set_player(Color::Black, format!("Player {}", seed % 97));
        record.set_player(Color::White, format!("Player {}", seed % 89));
        for (name, value) in
            [("Event", "Benchmark"), ("Date", "2027"), ("TheoreticalScore", "32"), ("TheoreticalEmpties", "24")]
        {
            record.set_tag(name, value);
        }
        record
    };
    (0..GAMES).map(record).collect()
}

fn written(format: Format, records: &[Record]) -> Writer {
    let mut writer = Writer::new(format);
    records.iter().for_each(|record| writer.write(record).expect("every format holds a standard game"));
    writer
}

fn formats(criterion: &mut Criterion) {
    let records = records();
    let mut group = criterion.benchmark_group("records");
    group.sample_size(10).throughput(Throughput::Elements(GAMES));
    for &format in Format::ALL {
        let writer = written(format, &records);
        let (names, file) = (writer.names().clone(), writer.finish());
        group.bench_function(format!("read {format}"), |bencher| {
            let reader = || Reader::new(black_box(&file[..])).with_names(names.clone());
            bencher.iter(|| assert_eq!(reader().flatten().map(black_box).count(), records.len()));
        });
        group.bench_function(format!("write {format}"), |bencher| bencher.iter(|| written(format, &records).finish()));
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    formats(&mut criterion);
    criterion.final_summary();
}
