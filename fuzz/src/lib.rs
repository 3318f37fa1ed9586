//! The checks that several targets share.

use std::io::Cursor;

use othello::{
    Color, Searcher, SearcherOptions,
    protocol::Engine,
    records::{Format, Omission, Reader, Record, WriteError, Writer},
};

/// Reads `data` as `format`, and as whatever it looks like, and writes what it holds in some format.
pub fn read_and_write(data: &[u8], format: Format) {
    let mut records: Vec<Record> = Reader::from_bytes(data).with_format(format).flatten().take(4).collect();
    for error in Reader::from_bytes(data).filter_map(Result::err) {
        assert!(!error.to_string().contains('\n'), "a message is one line: {error}");
    }
    // Whatever the input holds also has to survive as a name, a tag and a comment.
    if let (Some(record), Ok(text)) = (records.first_mut(), str::from_utf8(&data[data.len().saturating_sub(24)..])) {
        record.set_player(Color::Black, text);
        record.set_tag(text, text);
        record.set_comment(0, text);
    }
    round_trip(&records, Format::ALL[data.len() % Format::ALL.len()]);
}

/// A written file is recognised, has all its records, and lacks only what the writer reported.
fn round_trip(records: &[Record], format: Format) {
    let mut writer = Writer::new(format);
    let mut written = Vec::new();
    for record in records {
        match writer.write(record) {
            Ok(()) => written.push(record),
            Err(WriteError::StartPosition(_)) => {}
            Err(_) if record.tags().len() > 200 => {}
            Err(error) => panic!("{format}: {error}: {record:?}"),
        }
    }
    let (omissions, names) = (writer.omissions().clone(), writer.names().clone());
    let file = writer.finish();
    let context = || format!("{format}: {:?}", String::from_utf8_lossy(&file));
    let read: Result<Vec<Record>, _> = Reader::from_bytes(&file).with_names(names).collect();
    let read = read.unwrap_or_else(|error| panic!("{error} in {}", context()));
    assert_eq!(read.len(), written.len(), "{}", context());

    let reported = |wanted: Omission| omissions.iter().any(|(omission, _)| *omission == wanted);
    assert!(format == Format::Obf || !reported(Omission::Moves), "{}", context());
    for (given, kept) in written.into_iter().zip(&read) {
        let keeps_player = |color| given.player(color).is_none_or(|name| kept.player(color) == Some(name));
        assert!(
            given.game() == kept.game() || reported(Omission::Moves) || reported(Omission::FinalPass),
            "{}",
            context()
        );
        assert!(Color::ALL.into_iter().all(keeps_player) || reported(Omission::Players), "{}", context());
        for (name, value) in given.tags() {
            // Each format spells a date in its own way.
            let is_respelled = name.eq_ignore_ascii_case("Date") && kept.tag(name).is_some();
            assert!(
                kept.tag(name) == Some(value) || is_respelled || reported(Omission::Tag(name.into())),
                "{}",
                context()
            );
        }
    }
}

type Protocol = fn(&mut Engine, Cursor<Vec<u8>>, &mut Vec<u8>) -> std::io::Result<()>;

/// A quick engine's replies to `data`.
pub fn converse(data: &[u8], run: Protocol) -> String {
    let searcher = Searcher::with_options(SearcherOptions::new().hash_bytes(0)).expect("the smallest table fits");
    let mut output = Vec::new();
    run(&mut Engine::new(searcher).with_depth(2), Cursor::new(data.to_vec()), &mut output).expect("memory never fails");
    String::from_utf8(output).expect("replies are text")
}
