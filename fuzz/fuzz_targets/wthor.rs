//! WTHOR's games and its lists of names.
#![no_main]

use othello::records::{Format, WthorNames};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    othello_fuzz::read_and_write(data, Format::Wthor);
    if let Ok(names) = WthorNames::new().with_players(data) {
        assert_eq!(WthorNames::new().with_players(&names.players_file()), Ok(names));
    }
    if let Ok(names) = WthorNames::new().with_tournaments(data) {
        assert_eq!(WthorNames::new().with_tournaments(&names.tournaments_file()), Ok(names));
    }
});
