//! Measures what an embedding app feels: the first Master move, the delay of a cancel, and memory.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use othello::{CancelToken, Control, Game, Limits, Position, Searcher, SearcherOptions, Tier};
use othello_benches::openings::positions;

const CANCELS: usize = 100;

fn main() -> Result<()> {
    let started = Instant::now();
    Tier::Master.choose("f5d6c3d3c4f4".parse::<Game>()?.position(), 0)?;
    println!("first Master move: {:.1?}", started.elapsed());

    let positions: Vec<Position> =
        positions(44, 0).zip(positions(28, 0)).flat_map(<[_; 2]>::from).take(CANCELS).collect();
    for threads in [1, 2] {
        let mut searcher = Searcher::with_options(SearcherOptions::new().threads(threads))?;
        let mut delays: Vec<Duration> =
            (1..).zip(&positions).map(|(wait, &position)| cancel_delay(&mut searcher, position, wait)).collect();
        delays.sort();
        println!(
            "cancel, threads {threads}: median {:.1?}, worst {:.1?} of {CANCELS}",
            delays[CANCELS / 2],
            delays[CANCELS - 1]
        );
        searcher.clear();
    }

    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory with a table of {} kB: {}", Searcher::new().hash_bytes() / 1024, peak.trim());
    }
    Ok(())
}

fn cancel_delay(searcher: &mut Searcher, position: Position, wait_ms: u64) -> Duration {
    let token = CancelToken::new();
    thread::scope(|scope| {
        let search = scope.spawn(|| {
            searcher.search_with(position, Limits::new(), &mut Control::new().cancel_on(&token));
            Instant::now()
        });
        thread::sleep(Duration::from_millis(wait_ms));
        let cancelled = Instant::now();
        token.cancel();
        search.join().expect("a search does not panic").saturating_duration_since(cancelled)
    })
}
