use std::{fs, io::ErrorKind};

use othello::records::{Format, Reader};

use crate::support::*;

#[test]
fn a_folder_is_read_in_the_order_of_its_names_each_file_in_its_own_format() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("2024")).unwrap();
    for (from, to) in [("games.wtb", "2024/a.WTB"), ("games.wtb", "2024/b.wtb"), ("WTHOR.JOU", "2024/WTHOR.JOU")] {
        fs::copy(fixture(from), path(to)).unwrap();
    }
    for (name, text) in [("bad.txt", "Hello"), ("last.sgf", "(;GM[2];B[fe])"), (".hidden.txt", "e6"), ("read.md", "e6")]
    {
        fs::write(path(name), text).unwrap();
    }
    let mut reader = Reader::open_all([folder.path()]).unwrap();
    assert_eq!((reader.paths().len(), reader.format()), (4, Some(Format::Wthor)));
    let records: Vec<_> = reader.by_ref().take(6).map(Result::unwrap).collect();
    assert_eq!((records[3].black(), reader.path()), (Some("Café bot"), Some(&*path("2024/b.wtb"))));
    let error = reader.next().unwrap().unwrap_err();
    assert!(error.file().is_some_and(|file| file.ends_with("bad.txt") && error.to_string().starts_with(file)));
    assert_eq!((reader.next().unwrap().unwrap().game(), reader.record_number()), (&game("f5"), 7));
    assert!(reader.next().is_none() && reader.bytes_read() == 2 * 220 + 5 + 14);
}

#[test]
fn options_hold_for_every_file_and_a_lost_file_costs_only_its_own_games() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["a", "b", "c"].map(|name| folder.path().join(name));
    paths.iter().for_each(|path| fs::write(path, "one,two\nf5d6,e6f4").unwrap());
    let reader = Reader::open_all(&paths).unwrap().with_column("two");
    fs::remove_file(&paths[1]).unwrap();
    let games: Vec<_> = reader.map(|item| item.ok().map(|record| record.into_game())).collect();
    assert_eq!(games, [Some(game("e6f4")), None, Some(game("e6f4"))]);
    assert_eq!(Reader::open_all(&paths).unwrap_err().kind(), ErrorKind::NotFound);
    assert!(Reader::open_all([folder.path()]).unwrap_err().to_string().contains("holds no file"));
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_reported_by_name() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("gone.txt", folder.path().join("a.txt")).unwrap();
    fs::write(folder.path().join("b.txt"), "f5d6").unwrap();
    let items = Vec::from_iter(Reader::open_all([folder.path()]).unwrap());
    assert!(matches!(&items[..], [Err(error), Ok(_)] if error.file().unwrap().ends_with("a.txt")));
}
