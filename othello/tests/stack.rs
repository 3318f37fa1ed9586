//! `make test` also runs this unoptimised, as a user's `cargo run` builds the crate.
#![cfg(all(feature = "std", feature = "weights"))]

use othello::{Kernel, Limits, Position, Searcher, SearcherOptions};

/// What Windows gives a program's main thread.
const STACK_BYTES: usize = 1 << 20;
const ENDING: &str = "--OOOO----OXO---XOXOOO--OXOOXOO-XOOXXOOOXXOXXOOO--XOXX----XXXX-- X";

#[test]
fn searches_fit_in_a_small_stack_on_every_kernel() {
    for kernel in Kernel::supported() {
        let work = move || {
            let mut searcher = Searcher::with_options(SearcherOptions::new().kernel(kernel).hash_mb(1)).unwrap();
            let moves = ["h3", "g8", "h8", "h4", "h7", "g7"];
            let ending = moves.iter().fold(ENDING.parse::<Position>().unwrap(), |position, name| {
                position.play(name.parse::<othello::Move>().unwrap()).unwrap()
            });
            (searcher.solve(ending).score().round(), searcher.search(Position::START, Limits::new().depth(10)).depth())
        };
        assert_eq!(std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work).unwrap().join().unwrap(), (10, 10));
    }
}
