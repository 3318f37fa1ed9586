use std::{fs, io, panic, path::Path, thread};

use othello::{FileClaim, LoadError, Match, Streak, write_atomically};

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

#[test]
fn a_claim_writes_again_and_again_but_not_over_anothers_work() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save");
    let mut claim = FileClaim::new(&path).unwrap();
    for text in ["one", "two"] {
        claim.write(|file| write!(file, "{text}")).unwrap();
        assert_eq!((fs::read_to_string(&path).unwrap().as_str(), FileClaim::new(&path).is_err()), (text, cfg!(unix)));
    }
    fs::write(&path, "edited").unwrap();
    assert_eq!(claim.write(|file| write!(file, "three")).unwrap_err().kind(), io::ErrorKind::ResourceBusy);
    assert_eq!((fs::read_to_string(&path).unwrap().as_str(), entries(folder.path())), ("edited", 1));
}

#[test]
fn a_file_that_is_open_or_has_a_long_path_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("d".repeat(200)).join("n".repeat(200));
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "old").unwrap();
    let _open = fs::File::open(&path).unwrap();
    Streak::new().save(&path).unwrap();
    assert_eq!(Streak::load(&path).unwrap(), Streak::new());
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

#[test]
fn a_file_has_no_name_until_it_is_whole_so_a_killed_process_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("n".repeat(250));
    let halfway = write_atomically(&path, |file| file.write_all(&[b'x'; 100_000]).map(|()| entries(folder.path())));
    // Windows shows the file, and removes it when the process ends.
    assert_eq!(halfway.unwrap(), usize::from(cfg!(windows)));
    assert_eq!((path.metadata().unwrap().len(), entries(folder.path())), (100_000, 1));
}

#[cfg(unix)]
#[test]
fn a_new_file_has_the_usual_mode_and_an_old_one_keeps_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};

    let folder = tempfile::tempdir().unwrap();
    let (plain, path) = (folder.path().join("plain"), folder.path().join("save"));
    let access = |path: &Path| path.metadata().map(|file| (file.uid(), file.gid(), file.mode())).unwrap();
    fs::write(&plain, "").unwrap();
    Streak::new().save(&path).unwrap();
    assert_eq!(access(&path), access(&plain));

    // Only root can do this; for others the owner to keep is their own.
    chown(&path, Some(1234), Some(5678)).ok();
    let before = access(&path);
    Streak::new().save(&path).unwrap();
    assert_eq!(access(&path), before);
}

#[cfg(unix)]
#[test]
fn a_descriptor_or_a_pipe_is_added_to_and_not_replaced() {
    use std::os::{fd::AsRawFd, unix::fs::symlink};

    let folder = tempfile::tempdir().unwrap();
    let [log, link, pipe] = ["log", "link", "pipe"].map(|name| folder.path().join(name));
    fs::write(&log, "earlier ").unwrap();
    let open = fs::File::options().append(true).open(&log).unwrap();
    symlink(format!("/dev/fd/{}", open.as_raw_fd()), &link).unwrap();
    write_atomically(&link, |file| write!(file, "later")).unwrap();
    assert_eq!(fs::read_to_string(&log).unwrap(), "earlier later");

    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    thread::scope(|scope| {
        scope.spawn(|| write_atomically(&pipe, |file| write!(file, "through")).unwrap());
        assert_eq!(fs::read_to_string(&pipe).unwrap(), "through");
    });
    assert!(!pipe.is_file());

    fs::remove_file(&link).unwrap();
    symlink("link", &link).unwrap();
    assert!(Streak::new().save(&link).unwrap_err().to_string().contains("symbolic links"));
}
