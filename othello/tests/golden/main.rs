//! The golden files, moves.txt and forms.json, which every binding checks too. `make golden` writes them again.

#[cfg(all(feature = "serde", feature = "weights", feature = "book"))]
mod forms;
mod generate;

use std::{env, fs};

use othello::{Daily, Opponent, Position};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/moves.txt");

fn cases(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Whether the line must hold in every release.
fn is_frozen(line: &str) -> bool {
    !["tier Strong", "tier Master", "level"].iter().any(|start| line.starts_with(start))
}

fn check(line: &str) {
    match line.split(' ').collect::<Vec<_>>()[..] {
        ["tier" | "level", name, seed, board, side, expected] => {
            let opponent: Opponent = name.parse().unwrap();
            let position: Position = format!("{board} {side}").parse().unwrap();
            if opponent.is_available() {
                assert_eq!(opponent.choose(position, seed.parse().unwrap()).unwrap().to_string(), expected, "{line}");
            }
        }
        ["daily", date, color, transcript] => {
            let result = Daily::new(date.parse().unwrap()).verify(transcript);
            assert_eq!(result.map(|result| result.color().to_string()).as_deref(), Ok(color), "{line}");
        }
        _ => panic!("not a golden line: {line}"),
    }
}

#[test]
fn tiers_levels_and_daily_games_give_the_golden_moves() {
    let mut text = fs::read_to_string(PATH).unwrap();
    if env::var_os("OTHELLO_WRITE_GOLDEN").is_some() {
        let new = generate::golden_file();
        for old in cases(&text).filter(|line| is_frozen(line)) {
            assert!(cases(&new).any(|line| line == old), "this line may never change: {old}");
        }
        fs::write(PATH, &new).unwrap();
        text = new;
    }
    assert!(cases(&text).count() > 100);
    cases(&text).for_each(check);
}
