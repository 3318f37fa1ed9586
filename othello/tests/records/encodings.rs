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
fn each_format_is_read_in_utf16_and_in_latin1() {
    for name in TEXT_FIXTURES {
        let (text, marked) = (fixture_text(name), format!("\u{feff}{}", fixture_text(name)));
        let latin1 = text.chars().map(|c| c as u8).collect();
        for bytes in [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), latin1] {
            assert_eq!(read(bytes), open(name), "{name}");
        }
    }
}

#[test]
fn unicode_without_a_usable_mark_is_refused_with_the_way_out() {
    for name in TEXT_FIXTURES {
        let unmarked = utf16(&fixture_text(name), u16::to_le_bytes);
        let utf32 =
            format!("\u{feff}{}", fixture_text(name)).chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        for bytes in [&unmarked, &utf32] {
            assert!(
                matches!(&outline(bytes)[..], [error] if error.contains("save it as UTF-8")),
                "{:?}",
                outline(bytes)
            );
        }
        let named = Reader::from_bytes(unmarked).with_encoding("utf-16le".parse().unwrap());
        assert_eq!(Vec::from_iter(named.map(Result::unwrap)), open(name));
    }
}

#[test]
fn a_guess_is_named_once_and_so_are_bytes_that_are_no_text() {
    let table = b"black,moves\nFran\xe7ois,f5d6\nH\xe9l\xe8ne,e6f4\n";
    let records = read(table);
    assert_eq!([records[0].black(), records[1].black()], [Some("François"), Some("Hélène")]);
    assert!(records[0].note().unwrap().contains("windows-1252") && records[1].note().is_none());
    let first = Reader::from_bytes(table).with_encoding("utf-8".parse().unwrap()).next().unwrap().unwrap();
    assert!(first.note().unwrap().contains("name the encoding"));
    assert_eq!(read(utf16("\u{feff}Black: Zoë\nf5", u16::to_le_bytes))[0].note(), None);
}
