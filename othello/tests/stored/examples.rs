//! The values that are stored, each with the name of its file. They use only the tiers whose moves never change.

use othello::{
    Answer, Book, Color, Daily, Date, DealtOpening, Game, Handicap, Level, Match, MatchOptions, Move, Opening,
    Opponent, Passes, Position, Request, Square, Streak, Tier, Verdict,
};

use crate::support::*;

pub fn matches() -> [(&'static str, Match); 7] {
    let options = MatchOptions::versus(Tier::Master, Color::Black).passes(Passes::Confirmed);
    let mut undone = after(&format!("{PASS}e3"), options.seed(u64::MAX));
    undone.undo().unwrap();
    undone.undo().unwrap();

    let computers = MatchOptions::new(Tier::Beginner, Tier::Strong).seed(3).undo_while_thinking(false);
    let mut begun = Daily::new(date("2027-01-01")).start(Passes::Confirmed);
    while begun.move_count() < 6 {
        match begun.computer(begun.position().turn()) {
            None => begun.play(first_legal(begun.position())).unwrap(),
            _ => begun.play_computer().unwrap(),
        };
    }
    let finished = finish(Daily::new(date("2027-01-02")).start(Passes::Automatic), first_legal);
    [
        ("match-new.txt", Match::with_options(two_people())),
        ("match-undone.txt", undone),
        ("match-set-up.txt", set_up(ALL7, computers)),
        ("match-blocked.txt", set_up(END_P, confirming())),
        ("match-finished.txt", after(LONG, two_people())),
        ("daily-begun.txt", begun),
        ("daily-finished.txt", finished),
    ]
}

/// Those with a level, clocks, a handicap, a dealt opening or a forfeit.
pub fn matches_of_version_2() -> [(&'static str, Match); 8] {
    let waiting = Match::with_options(two_people().clock(clock(300, 3)));
    let mut running = waiting.clone();
    running.tick(seconds(1000)).unwrap();
    for (now, square) in [(1004, Square::F5), (1011, Square::D6), (1020, Square::C3)] {
        running.tick(seconds(now)).unwrap();
        running.play(square).unwrap();
    }
    running.tick(seconds(1020)).unwrap();
    running.undo().unwrap();
    let (mut paused, mut out_of_time) = (running.clone(), running.clone());
    paused.pause(seconds(1025)).unwrap();
    out_of_time.tick(seconds(2000)).unwrap();

    let mut resigned = after("f5d6", MatchOptions::versus(Tier::Club, Color::Black));
    resigned.resign(Color::Black).unwrap();
    let mut handicap = Match::with_options(two_people().handicap(Handicap::new(Color::White, 3).unwrap()));
    handicap.play(Square::F5).unwrap();
    let mut dealt = Match::with_options(two_people().dealt_opening(DealtOpening::new(5)));
    dealt.play(first_legal(dealt.position())).unwrap();
    [
        ("match-level.txt", after("f5d6c3", MatchOptions::versus(Level::MAX, Color::White).seed(9))),
        ("match-clocks-waiting.txt", waiting),
        ("match-clocks-running.txt", running),
        ("match-clocks-paused.txt", paused),
        ("match-out-of-time.txt", out_of_time),
        ("match-resigned.txt", resigned),
        ("match-handicap.txt", handicap),
        ("match-dealt.txt", dealt),
    ]
}

pub fn streaks() -> [(&'static str, Streak); 2] {
    let mut streak = Streak::new();
    for day in ["2027-03-01", "2027-03-02", "2027-03-03", "2027-03-30", "2027-03-31", "2027-01-15"] {
        streak.record_verdict(date(day), Verdict::Win);
    }
    [("streak-new.txt", Streak::new()), ("streak-with-stray-win.txt", streak)]
}

pub fn for_serde() -> (Vec<Match>, Vec<Streak>, Date) {
    (matches().map(|(_, game)| game).into(), streaks().map(|(_, streak)| streak).into(), date("2028-02-29"))
}

pub type Rules = (Position, [Move; 2], Square, Color, [Game; 2], Opening, Verdict);
pub type Opponents = (Tier, Level, [Opponent; 2], [Request; 2], Answer);

/// The other values that serde both writes and reads.
pub fn more_for_serde() -> (Rules, Opponents, Vec<Match>) {
    let ending: Position = ALL7.parse().unwrap();
    let games = [LONG.parse().unwrap(), Game::from_transcript(ending, &first_legal(ending).to_string()).unwrap()];
    let moves = [Square::F5.into(), Move::Pass];
    let rules = (ending, moves, Square::H8, Color::White, games, "Tiger".parse().unwrap(), Verdict::Draw);

    let level = Level::new(7).unwrap();
    let requests =
        [Request::with_opponent(ending, Tier::Club, 42), Request::with_opponent(Position::START, level, u64::MAX)];
    let answer = Answer::new(requests[1], Square::F5.into());
    let opponents = (Tier::Master, level, [Tier::Casual.into(), level.into()], requests, answer);
    (rules, opponents, matches_of_version_2().map(|(_, game)| game).into())
}

/// What a book holds from `game` on.
pub fn listing(book: &Book, game: &Game) -> String {
    let moves = book.moves(game.position());
    let scores = Vec::from_iter(moves.iter().map(|found| format!("{} {}", found.mv(), found.score())));
    let mut text = format!("{}: {}\n", game.transcript(), scores.join(", "));
    for found in moves.iter().filter(|found| found.stays_in_book()) {
        let mut next = game.clone();
        next.play(found.mv()).unwrap();
        text += &listing(book, &next);
    }
    text
}

/// The players of the game that is stored in each format, whose moves are `LONG`.
pub const PLAYERS: [&str; 2] = ["Zoë", "棋士"];
pub const NAMED_GAMES: [&str; 5] = ["game.pgn", "game.sgf", "game.ggf", "game.csv", "annotated.pgn"];
pub const BARE_GAMES: [&str; 2] = ["game.txt", "game.wtb"];

/// Those of the game that `save` copied out of `othello play`.
pub fn copied_game_options() -> MatchOptions {
    let options = MatchOptions::versus(Level::new(7).unwrap(), Color::Black).seed(4).clock(clock(300, 3));
    options.handicap(Handicap::new(Color::Black, 2).unwrap()).dealt_opening(DealtOpening::new(4))
}

/// Those of the game that is left in the command's data folder.
pub fn last_game_options() -> MatchOptions {
    MatchOptions::versus(Tier::Casual, Color::White).seed(4).passes(Passes::Confirmed)
}
