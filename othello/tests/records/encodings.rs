use othello::records::{Encoding, Reader};

use crate::support::*;

/// Its second byte is that of a backslash in Shift-JIS.
const TABLE: &[u8] = b"\x95\x5c";

fn sgf(header: &str, name: &[u8]) -> Vec<u8> {
    [b"(;GM[2]", header.as_bytes(), b"PB[", name, b"];B[fe];W[df]C[", name, b"];B[cc])"].concat()
}

#[test]
fn ca_names_the_encoding_unless_the_file_was_saved_again_as_utf8() {
    for (label, bytes, name) in [
        ("Shift_JIS", TABLE, "表"),
        ("cp932", TABLE, "表"),
        ("Big5", b"\xb3\x5c", "許"),
        ("GB2312", b"\xcd\xf5", "王"),
        ("ISO-8859-2", b"\xa3uk", "Łuk"),
        ("Shift_JIS", "表".as_bytes(), "表"),
    ] {
        let records = read(sgf(&format!("CA[{label}]"), bytes));
        assert_eq!((records[0].black(), records[0].game()), (Some(name), &game("f5d6c3")), "{label}");
    }
}

#[test]
fn the_callers_encoding_outranks_all_but_a_byte_order_mark() {
    let black = |bytes: &[u8], label: &str| {
        let record = Reader::from_bytes(bytes).with_encoding(label.parse().unwrap()).next().unwrap();
        record.map(|record| record.black().unwrap().to_owned()).map_err(|error| error.to_string())
    };
    assert_eq!(black(&sgf("CA[Big5]", TABLE), "shift-jis").unwrap(), "表");
    assert_eq!(black(&["\u{feff}".as_bytes(), &sgf("", "é".as_bytes())].concat(), "gbk").unwrap(), "é");
    assert!(black(&sgf("", TABLE), "latin-1").unwrap_err().contains("encoding is wrong"));
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn an_encoding_is_recognised_however_late_it_shows() {
    let name = b"\x93\x8c\x82\xcc\x83\x60\x81\x5b\x83\x80";
    let rows = [&name[..], b",f5d6\r\n"].concat().repeat(20_000);
    let records = read([b"black,moves\r\n", "Ada,f5d6\r\n".repeat(20_000).as_bytes(), &rows].concat());
    assert!(records.len() == 40_000 && records[20_000..].iter().all(|record| record.black() == Some("東のチーム")));
}

#[test]
fn western_names_stay_western() {
    for name in ["Müller", "Søren Ågård", "François", "Peña", "João", "Hélène", "Þór", "Niccolò", "Loïc", "Åsa"]
    {
        let bytes: Vec<u8> = format!("black,moves\n{name},f5d6\n").chars().map(|c| c as u8).collect();
        assert_eq!(read(bytes)[0].black(), Some(name));
    }
}
