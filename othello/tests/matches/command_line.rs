//! `othello play`, with its input piped in.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use othello::{Color, Daily, Date, DealtOpening, Handicap, Level, Match, MatchOptions, Passes, Streak, Tier, Verdict};
use tempfile::TempDir;

use crate::support::*;

struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    /// Everything printed, as an error if the command fails.
    fn run(&self, flags: &str, input: impl AsRef<[u8]>, variables: &[(&str, &str)]) -> Result<String, String> {
        fs::write(self.path().join("input"), input).unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_othello"))
            .args(["play", "--data-dir", "data"])
            .args(flags.split_whitespace())
            .current_dir(self.path())
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE")
            .envs(variables.iter().copied())
            .stdin(fs::File::open(self.path().join("input")).unwrap())
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        if output.status.success() { Ok(text) } else { Err(text) }
    }

    fn play(&self, flags: &str, input: impl AsRef<[u8]>) -> String {
        self.run(flags, input, &[]).unwrap()
    }
}

/// What the people in `game` typed.
fn typed(game: &Match) -> Vec<String> {
    let by_people = game.game().history().filter(|(at, mv)| game.computer(at.turn()).is_none() && !mv.is_pass());
    by_people.map(|(_, mv)| format!("{mv}\n")).collect()
}

#[track_caller]
fn assert_says(output: &str, phrases: &[&str]) {
    let mut rest = output;
    for phrase in phrases {
        rest = rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} in its place in:\n{output}")).1;
    }
}

#[test]
fn a_whole_game_against_a_tier() {
    let game = finish(Match::with_options(MatchOptions::versus(Tier::Casual, Color::White).seed(4)), first_legal);
    let output = Home::new().play("--tier casual --color white --seed 4", typed(&game).concat());
    let (score, result) = (format!("Score {}", game.score()), format!("Game over: {}.", game.outcome().unwrap()));
    assert_says(&output, &["You have white against Casual", "Casual played", &score, &result, &transcript(&game)]);
    assert!(!output.contains("Sorry"));
}

#[test]
fn the_piped_board_is_plain_and_marks_legal_squares_and_the_last_move() {
    let board = "
    a  b  c  d  e  f  g  h
 1  .  .  .  .  .  .  .  .
 2  .  .  .  .  .  .  .  .      X  Black    discs  4  safe  0
 3  .  .  .  .  .  .  .  .   >  O  White    discs  1  safe  0
 4  .  .  .  O  X  +  .  .
 5  .  .  .  X  X (X) .  .      Moves 1
 6  .  .  .  +  .  +  .  .
";
    let flipped = ["h  g  f  e  d  c  b  a\n 8 ", " 5  .  . (X) X  X"];
    assert_says(&Home::new().play("--two-players", "F5\r\nflip\n"), &[board, flipped[0], flipped[1]]);
}

#[test]
fn no_color_wins_over_a_request_for_colour() {
    let is_coloured = |variables| Home::new().run("", "", variables).unwrap().contains('\x1b');
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn mistakes_are_explained_and_play_goes_on() {
    let output = Home::new().play("", b"a1\nd4\npass\nundo\nredo\nz9\n\xff\nsave\nsave no/such\nhint\nmoves\n");
    let reasons =
        ["a1 would flip nothing", "d4 is occupied", "may not pass", "no move to take back", "no move to redo"];
    assert_says(&output, &reasons);
    assert_says(
        &output,
        &["\"z9\" is not a square", "is not a square", "name a file", "cannot write", "Hint: ", "No moves"],
    );
}

#[test]
fn passes_are_explained_or_confirmed() {
    let moves = typed(&after(PASS, two_people())).concat();
    assert_says(&Home::new().play("--two-players", &moves), &["Black had no legal square", "White to move (e3 g5 h6)"]);
    let output = Home::new().play("--two-players --confirm-passes", moves + "e3\npass\n");
    assert_says(&output, &["type pass", "must pass", "White to move (e3 g5 h6)"]);
}

#[test]
fn a_game_is_kept_saved_and_resumed_with_its_undone_moves() {
    let home = Home::new();
    assert_says(&home.run("--resume", "", &[]).unwrap_err(), &["no game to resume"]);
    assert_says(&home.play("--two-players", "f5\nd6\nsave 'my game'\nc3\nundo\nquit\n"), &["Saved", "--resume"]);
    home.play("--color white", "quit\n");
    assert_says(&home.play("--resume", "redo\nmoves\n"), &["Moves: f5d6c3\n"]);
    fs::rename(home.path().join("my game"), home.path().join("game")).unwrap();
    assert_says(&home.play("--resume game", "moves\nc5\nsave\nnew\nmoves\n"), &["Moves: f5d6\n", "No moves yet"]);
    assert_eq!(transcript(&Match::load(home.path().join("game")).unwrap()), "f5d6c5");
}

#[test]
fn other_files_and_damaged_files_are_left_alone() {
    let home = Home::new();
    fs::write(home.path().join("notes"), "mine").unwrap();
    assert_says(&home.play("", "save notes\n"), &["is not a saved game"]);
    assert_says(&home.run("--resume notes", "", &[]).unwrap_err(), &["cannot resume notes", "not a saved match"]);
    assert_eq!(fs::read_to_string(home.path().join("notes")).unwrap(), "mine");

    fs::create_dir(home.path().join("data")).unwrap();
    fs::write(home.path().join("data/streak.txt"), "othello-streak 1\n").unwrap();
    assert_says(&home.run("--daily", "", &[]).unwrap_err(), &["streak.txt", "cut short"]);
}

#[cfg(unix)]
#[test]
fn a_second_sitting_is_refused_until_the_first_has_ended_or_is_killed() {
    use std::io::Write;

    let home = Home::new();
    let mut command = Command::new(env!("CARGO_BIN_EXE_othello"));
    command.args(["play", "--two-players", "--data-dir", "data"]).current_dir(home.path());
    let mut first = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(first.stdin.as_ref().unwrap(), "f5").unwrap();
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("Black played f5")));

    assert_says(&home.run("", "e6\n", &[]).unwrap_err(), &["last-game.txt: another run is writing it", "--data-dir"]);
    assert_says(&home.play("--daily", ""), &["daily game of"]);
    first.kill().and_then(|()| first.wait()).unwrap();
    assert_says(&home.play("--resume", "moves\n"), &["Moves: f5\n"]);
}

#[test]
fn play_goes_on_where_nothing_can_be_kept() {
    let home = Home::new();
    fs::write(home.path().join("data"), "").unwrap();
    let output = home.play("--two-players", "f5\nd6\nmoves\n");
    assert!(output.contains("Moves: f5d6") && !output.contains("The game is kept"));
    assert_eq!(output.matches("not being kept").count(), 1);
}

#[test]
fn a_daily_game_in_two_sittings_extends_the_stored_streak() {
    let (home, today) = (Home::new(), Date::today().unwrap());
    let (streak_file, mut streak) = (home.path().join("data/streak.txt"), Streak::new());
    let start = Daily::new(today).start(Passes::Automatic);
    streak.record_verdict(today.add_days(-1).unwrap(), Verdict::Win);
    fs::create_dir(home.path().join("data")).unwrap();
    streak.save(&streak_file).unwrap();
    // With the game already begun, this test also passes across midnight.
    start.save(home.path().join("data/daily-game.txt")).unwrap();

    let moves = typed(&won(&start));
    assert_says(&home.play("--daily", moves[..3].concat() + "undo\n"), &["Streak: ", "no take-backs in", "--daily"]);
    assert_says(
        &home.play("--daily", moves[3..].concat()),
        &["You win!", "Your streak grows. Streak: 2 days, best 2."],
    );
    assert_eq!(Streak::load(&streak_file).unwrap().last_win(), Some(today));
}

#[test]
fn a_first_daily_game_is_todays_and_another_dates_is_practice() {
    let (home, before) = (Home::new(), Date::today().unwrap());
    let output = home.play("--daily", "");
    assert!([before, Date::today().unwrap()].iter().any(|today| output.contains(&format!("daily game of {today}"))));

    let moves = typed(&won(&Daily::new(date("2027-01-01")).start(Passes::Automatic))).concat();
    assert_says(&home.play("--daily 2027-01-01", moves), &["practice", "You win!"]);
    assert!(!home.path().join("data/streak.txt").exists());
}

#[test]
fn flags_that_contradict_each_other_are_refused() {
    for flags in ["--daily --tier master", "--resume --seed 1", "--resume --daily", "--two-players --color white"] {
        assert_says(&Home::new().run(flags, "", &[]).unwrap_err(), &["cannot be used with"]);
    }
}

#[test]
fn a_timed_handicapped_game_against_a_level() {
    let options = MatchOptions::versus(Level::new(4).unwrap(), Color::White).seed(9);
    let options = options.handicap(Handicap::new(Color::White, 2).unwrap());
    let game = finish(Match::with_options(options), first_legal);
    let output = Home::new()
        .play("--level 4 --color white --seed 9 --handicap 2 --minutes 30 --increment 2", typed(&game).concat());
    let result = format!("Game over: {}.", game.outcome().unwrap());
    let welcome = ["against Level 4", "Each side has 30:00, and gains 2 s a move.", "2 corners for white."];
    assert_says(&output, &[&welcome[..], &["Level 4 played", "30:0", &result, &transcript(&game)]].concat());
    assert!(!output.contains("Sorry") && !output.contains("try --level"));
}

#[test]
fn dealt_moves_stay_and_a_new_game_keeps_them_until_another_deal() {
    let [first, second] = [5, 7].map(|seed| format!("The opening {} was dealt.", DealtOpening::new(seed)));
    let output = Home::new().play("--deal --seed 5", "undo\nnew\ndeal\n");
    assert_says(&output, &[&first, "Moves 8", "no move to take back", &first, &second]);
}

#[test]
fn resigning_ends_the_game_and_a_lower_level_is_suggested() {
    let home = Home::new();
    let ending = ["Game over: black resigned. You lose.", "try --level 5.", "Type review, new or quit"];
    assert_says(&home.play("--level 6", "resign\nf5\n"), &[&ending[..], &["Sorry, the game is over"]].concat());
    assert_says(&home.play("--resume", ""), &ending);
}

#[test]
fn a_timed_game_pauses_on_request_and_between_sittings() {
    let home = Home::new();
    let output = home.play("--two-players --minutes 60 --increment 600", "pause\nf5\n\nf5\nquit\n");
    assert_says(&output, &["Paused", "Sorry, the game is paused", "Black played f5", "The game is kept"]);
    let kept = Match::load(home.path().join("data/last-game.txt")).unwrap();
    assert!(kept.is_paused() && kept.time_left(Color::Black) > Some(seconds(3600)));
    assert_says(&home.play("--resume", "d6\n"), &["Each side has 60:00", "White played d6"]);
    assert_says(&home.play("", "pause\n"), &["Sorry, the game has no clock"]);
}

#[test]
fn a_player_who_types_nothing_loses_on_time() {
    let home = Home::new();
    let mut command = Command::new(env!("CARGO_BIN_EXE_othello"));
    command.args(["play", "--minutes", "0.001", "--data-dir"]).arg(home.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let result = lines.find(|line| line.starts_with("Game over"));
    assert_eq!(result.as_deref(), Some("Game over: black ran out of time. You lose."));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_set_up_out_of_range_is_refused() {
    for (flags, cause) in [
        ("--level 21", "from 1 to 20"),
        ("--level 3 --tier club", "cannot be used with"),
        ("--handicap 5", "1 to 4 corners"),
        ("--minutes 0", "from a millisecond to a year"),
        ("--increment 3", "--minutes"),
        ("--daily --deal", "cannot be used with"),
    ] {
        assert_says(&Home::new().run(flags, "", &[]).unwrap_err(), &[cause]);
    }
}

#[test]
fn a_hint_says_why_and_the_game_just_played_can_be_reviewed() {
    let output = Home::new().play("--two-players", "review\nc4\nc5\ne6\ne3\ne2\nd6\nc6\nb4\nhint\na4\nhint\nreview\n");
    let hints = ["no move to review", "Hint: a4\n", "a4 leads to a wipe-out.", "Game over", "Sorry, the game is over"];
    assert_says(&output, &[&hints[..], &["Review: ", "Blunder: b4", "white has accuracy"]].concat());
}
