//! The NBoard protocol.
#![no_main]

const REPLIES: [&str; 8] = ["set", "status", "search", "nodestats", "===", "pong", "learned", "analysis"];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let output = othello_fuzz::converse(data, |engine, input, output| engine.run_nboard(input, output));
    for line in output.lines() {
        assert!(line.split(' ').next().is_some_and(|word| REPLIES.contains(&word)), "{line:?}");
    }
});
