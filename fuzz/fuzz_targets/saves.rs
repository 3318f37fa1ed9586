//! Saved matches and streaks.
#![no_main]

use othello::{Date, Match, Streak, Verdict};

/// The text with the checksum that lets it reach the fields.
fn with_checksum(text: &str) -> String {
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let body: String = lines.take_while(|line| !line.starts_with("check")).flat_map(|line| [line, "\n"]).collect();
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
    let crc = !body.bytes().fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(byte), shift));
    format!("{body}check {crc:08x}\n")
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for text in [text, &with_checksum(text)] {
        if let Ok(mut saved) = text.parse::<Match>() {
            assert_eq!(saved.to_string().parse().as_ref(), Ok(&saved));
            while saved.redo().is_ok() {}
            while saved.undo().is_ok() {}
            assert_eq!(saved.to_string().parse(), Ok(saved));
        }
        if let Ok(mut streak) = text.parse::<Streak>() {
            assert_eq!(streak.to_string().parse().as_ref(), Ok(&streak));
            let next_day = streak.last_win().and_then(|day| day.add_days(1).ok());
            for day in next_day.into_iter().chain(Date::new(2027, 1, 1)) {
                streak.record_verdict(day, Verdict::Win);
                assert_eq!(streak.to_string().parse().as_ref(), Ok(&streak));
            }
        }
    }
});
