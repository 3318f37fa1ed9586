use std::{fs, io, panic, path::Path, thread};

use othello::{LoadError, Match, Streak, write_atomically};

use crate::support::*;

fn entries(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn files_load_as_they_were_saved_and_damage_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save");
    assert_eq!(Match::load(&path).unwrap_err().kind(), io::ErrorKind::NotFound);
    Streak::new().save(&path).unwrap();
    assert_eq!(Streak::load(&path).unwrap(), Streak::new());
    after(LONG, two_people()).save(&path).unwrap();
    assert_eq!(Match::load(&path).unwrap(), after(LONG, two_people()));

    fs::write(&path, [0xff; 100_000]).unwrap();
    assert_eq!(Match::load(&path).unwrap_err().downcast().ok(), Some(LoadError::WrongKind { expected: "match" }));
}

#[test]
fn a_write_that_fails_or_panics_halfway_leaves_the_good_file_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save");
    fs::write(&path, "good").unwrap();
    let half = vec![b'x'; 100_000];

    let failed = write_atomically(&path, |file| file.write_all(&half).and(Err::<(), _>(io::Error::other("disk full"))));
    assert_eq!(failed.unwrap_err().to_string(), "disk full");
    let crash = || write_atomically(&path, |file| file.write_all(&half).map(|()| panic!("on purpose")));
    assert!(panic::catch_unwind(crash).is_err());
    assert_eq!((fs::read_to_string(&path).unwrap().as_str(), entries(folder.path())), ("good", 1));

    assert!(Streak::new().save(folder.path()).is_err());
    assert!(Streak::new().save(folder.path().join("missing/save")).is_err());
    assert_eq!(entries(folder.path()), 1);
}

#[test]
fn a_reader_never_sees_half_a_file_while_two_writers_race() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("save");
    let games = [after(LONG, two_people()), after(PASS, two_people())];
    games[0].save(path).unwrap();
    thread::scope(|scope| {
        let writers = games.each_ref().map(|game| scope.spawn(move || (0..20).for_each(|_| game.save(path).unwrap())));
        while !writers.iter().all(|writer| writer.is_finished()) {
            assert!(games.contains(&Match::load(path).unwrap()));
        }
    });
    assert_eq!(entries(folder.path()), 1);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_are_respected() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (link, target) = (folder.path().join("link"), folder.path().join("target"));
    symlink("target", &link).unwrap();
    Streak::new().save(&link).unwrap();
    fs::set_permissions(&target, PermissionsExt::from_mode(0o600)).unwrap();
    write_atomically(&link, |file| write!(file, "new")).unwrap();
    assert!(link.is_symlink());
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    fs::set_permissions(&target, PermissionsExt::from_mode(0o400)).unwrap();
    assert_eq!(Streak::new().save(&link).unwrap_err().kind(), io::ErrorKind::PermissionDenied);
    assert_eq!(fs::read_to_string(&target).unwrap(), "new");
}
