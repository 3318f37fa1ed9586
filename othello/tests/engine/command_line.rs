use std::process::Command;

use othello::Kernel;

use crate::cases::*;

/// Whether it succeeded, and what it wrote to standard output and standard error.
fn othello(arguments: &[&str]) -> (bool, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_othello")).args(arguments).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn solve_file(text: &str, flags: &[&str]) -> (bool, String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    othello(&[&["solve", file.path().to_str().unwrap()], flags].concat())
}

#[test]
fn perft_ends_with_the_count() {
    assert_eq!(othello(&["perft", "7"]).1, "55092\n");
    assert_eq!(othello(&["perft", "1", "--position", MOB34, "--kernel", "portable"]).1, "34\n");
}

#[test]
fn solve_prints_one_object_for_each_position() {
    let (succeeded, out, _) =
        solve_file(&format!("% endings\n{END_A}; E2:-8; D7:-16;\n\n{END_P};\n"), &["--json", "--threads", "2"]);
    let objects: Vec<serde_json::Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let found: Vec<_> = objects.iter().map(|object| (object["move"].as_str(), object["score"].as_i64())).collect();
    assert_eq!((succeeded, found), (true, vec![(Some("e2"), Some(-8)), (Some("pass"), Some(-28))]));
    assert!(objects.iter().all(|object| object["nodes"].is_u64() && object["seconds"].is_f64()));
}

#[test]
fn solve_takes_a_position_that_looks_like_a_flag_and_names_the_kernel() {
    let (succeeded, out, _) = othello(&["solve", END_P]);
    assert!(succeeded && out.contains("-28") && out.contains(Kernel::active().name()), "{out}");
}

#[test]
fn bad_input_names_the_cause_and_the_line() {
    for ((succeeded, _, message), expected) in [
        (solve_file(&format!("{END_A}\n{}\n", END_B.replacen('X', "?", 1)), &[]), ["line 2", "'?' on b1"]),
        (solve_file(&format!("{END_A}; E2:+8;\n"), &[]), ["1 of 1", "differ"]),
        (othello(&["solve", "missing.obf"]), ["missing.obf", "error"]),
        (othello(&["solve", END_A, "--threads", "0"]), ["0 threads", "1 to 64"]),
        (othello(&["perft", "3", "--kernel", "sse"]), ["sse", "avx2"]),
    ] {
        assert!(!succeeded && expected.iter().all(|part| message.contains(part)), "{message}");
    }
}
