//! The games of Othello Quest.
#![no_main]

use othello::records::Format;

libfuzzer_sys::fuzz_target!(|data: &[u8]| othello_fuzz::read_and_write(data, Format::Json));
