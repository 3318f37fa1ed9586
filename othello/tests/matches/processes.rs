//! The command among pipes, terminals and signals.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
    process::{Command, Stdio},
};

use rustix::{
    process::{Pid, Signal, kill_process},
    pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt},
};

fn othello(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_othello"));
    command.args(arguments.split(' ')).current_dir(folder).stdin(Stdio::null()).stderr(Stdio::null());
    command
}

#[test]
fn a_closed_pipe_panics_no_subcommand() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games"), "f5f5\nf5d6\n").unwrap();
    fs::write(folder.path().join("typed"), "ping 1\nf5\n").unwrap();
    let commands = ["--help", "perft 1", "play --data-dir games", "review games --depth 1", "review missing"];
    for arguments in commands.into_iter().chain(["gtp", "nboard"]) {
        for closes_output in [false, true] {
            let closed = || Stdio::from(io::pipe().unwrap().1);
            let mut command = othello(folder.path(), arguments);
            command.stdin(File::open(folder.path().join("typed")).unwrap()).stderr(closed());
            let status = command.stdout(if closes_output { closed() } else { Stdio::null() }).status().unwrap();
            assert!(matches!(status.code(), Some(0 | 1)), "{arguments}: {status}");
        }
    }
}

#[test]
fn dev_stdout_shares_its_place_in_a_file_with_other_writers() {
    let folder = tempfile::tempdir().unwrap();
    let mut log = File::create(folder.path().join("log")).unwrap();
    writeln!(log, "earlier").unwrap();
    let mut command = othello(folder.path(), "convert f5d6 /dev/stdout --to transcript");
    assert!(command.stdout(log.try_clone().unwrap()).status().unwrap().success());
    writeln!(log, "later").unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap(), "earlier\nf5d6\nlater\n");
}

#[test]
fn a_signal_in_the_middle_of_a_write_leaves_only_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.txt"), "e6\n").unwrap();
    // Ctrl-C ends it in the same way, but a shell that runs tests in the background has that ignored.
    for signal in [Signal::TERM, Signal::KILL] {
        let mut child = othello(folder.path(), "convert - old.txt").stdin(Stdio::piped()).spawn().unwrap();
        // This is more than a pipe holds, so the command is at work once it has been taken.
        child.stdin.as_mut().unwrap().write_all("f5d6c3d3c4\n".repeat(30_000).as_bytes()).unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), None);
        let files = fs::read_dir(folder.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
        assert_eq!(files.collect::<Vec<_>>(), [b"e6\n"]);
    }
}

#[test]
fn escape_codes_in_a_name_do_not_reach_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.pgn"), "[Black \"Ada\x1b[2J\u{9b}2J\"]\n1. f5 d6 *\n").unwrap();
    for form in ["--csv", "--csv --summary", "--json", "--summary"] {
        let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        unlockpt(&screen).unwrap();
        let terminal = ioctl_tiocgptpeer(&screen, OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC);
        let arguments = format!("review game.pgn --depth 1 {form}");
        assert!(othello(folder.path(), &arguments).stdout(terminal.unwrap()).status().unwrap().success());
        let mut shown = String::new();
        // A terminal ends in an error, after all that was written to it.
        File::from(screen).read_to_string(&mut shown).ok();
        assert!(shown.contains("Ada") && !shown.contains(['\x1b', '\u{9b}']), "{form}: {shown:?}");
    }
}

#[test]
fn games_are_kept_in_the_usual_data_folder() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("typed"), "f5\n").unwrap();
    let chosen = home.path().join("chosen");
    for (variable, folder) in [(Path::new("relative"), ".local/share"), (&chosen, "chosen")] {
        let mut command = othello(home.path(), "play");
        command.env("HOME", home.path()).env("XDG_DATA_HOME", variable);
        assert!(command.stdin(File::open(home.path().join("typed")).unwrap()).output().unwrap().status.success());
        assert!(home.path().join(folder).join("othello/last-game.txt").is_file(), "{folder}");
    }
}
