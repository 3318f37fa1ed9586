//! The Go Text Protocol.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // That command would open whatever files the fuzzer names; the parsers have their own targets.
    let letters: Vec<u8> = data.iter().filter(|byte| byte.is_ascii_alphabetic()).map(u8::to_ascii_lowercase).collect();
    if letters.windows(7).any(|word| word == b"loadsgf") {
        return;
    }
    let output = othello_fuzz::converse(data, |engine, input, output| engine.run_gtp(input, output));
    assert!(output.is_empty() || output.ends_with("\n\n"));
    assert!(output.split_terminator("\n\n").all(|reply| reply.starts_with(['=', '?'])), "{output:?}");
});
