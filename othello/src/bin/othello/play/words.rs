//! What the game says.

use std::time::Duration;

use othello::{Color, Date, Ending, Event, Events, Match, Outcome, Status, Streak, StreakChange, Verdict};

/// `You`, the tier or level, or the colour where those would not tell the sides apart.
pub fn name(game: &Match, color: Color) -> String {
    match (game.is_scored(), game.computer(color), color) {
        (true, None, _) => "You".to_owned(),
        (true, Some(opponent), _) => opponent.to_string(),
        (false, _, Color::Black) => "Black".to_owned(),
        (false, _, Color::White) => "White".to_owned(),
    }
}

/// Rounded up, so that 0:00 means that the time is over.
pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn welcome(game: &Match) -> String {
    let clock = game.time_control().map(|control| match control.increment() {
        Duration::ZERO => format!("Each side has {}.", clock_face(control.time())),
        more => format!("Each side has {}, and gains {} s a move.", clock_face(control.time()), more.as_secs_f64()),
    });
    let handicap = game.handicap().map(|handicap| {
        format!("The handicap is {} for {}.", counted(handicap.corners() as usize, "corner"), handicap.color())
    });
    let dealt = game.dealt_opening().map(|opening| format!("The opening {opening} was dealt."));
    [Some(players(game)), clock, handicap, dealt].into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn players(game: &Match) -> String {
    let Some(color) = game.person() else { return "Black against White.".to_owned() };
    let sides = format!("You have {color} against {}", name(game, !color));
    match game.daily() {
        Some(daily) => format!("The daily game of {}. {sides}, with no take-backs.", daily.date()),
        None => format!("{sides} (seed {}).", game.seed()),
    }
}

/// One line for the disc and one for a pass. The end is told under the board.
pub fn events(game: &Match, events: &Events) -> impl Iterator<Item = String> {
    let flips = events.iter().filter(|event| matches!(event, Event::Flipped { .. })).count();
    let line = move |event: &Event| match *event {
        Event::Placed { color, square } => {
            Some(format!("{} played {square} and flipped {}.", name(game, color), counted(flips, "disc")))
        }
        Event::Passed(color) => Some(format!("{} had no legal square and passed.", name(game, color))),
        _ => None,
    };
    events.iter().filter_map(line)
}

pub fn result(game: &Match, outcome: Outcome) -> String {
    let remark = match game.verdict() {
        Some(Verdict::Win) => " You win!",
        Some(Verdict::Loss) => " You lose.",
        Some(Verdict::Draw) | None => "",
    };
    match game.ending().filter(|&ending| ending != Ending::PlayedOut) {
        Some(ending) => format!("Game over: {ending}.{remark}\n{}", moves(game)),
        None => format!("Game over: {outcome}.{remark}\n{}", moves(game)),
    }
}

pub fn moves(game: &Match) -> String {
    if game.move_count() == 0 { "No moves yet.".to_owned() } else { format!("Moves: {}", game.game().transcript()) }
}

pub fn prompt(game: &Match) -> String {
    match game.status() {
        _ if game.is_paused() => "Paused; press Enter to carry on".to_owned(),
        Status::PersonToPass(color) => format!("No square is legal for {color}; type pass"),
        Status::PersonToMove(color) | Status::ComputerToMove(color) => {
            let squares: Vec<String> = game.playable_mask().iter().map(|square| square.to_string()).collect();
            let mover =
                if game.is_scored() { "Your move".to_owned() } else { format!("{} to move", name(game, color)) };
            format!("{mover} ({})", squares.join(" "))
        }
        Status::Over(_) if game.can_take_back() => "Type new, undo or quit".to_owned(),
        Status::Over(_) => "Type review, new or quit".to_owned(),
    }
}

pub fn streak(streak: &Streak, today: Date) -> String {
    let won = if streak.last_win() == Some(today) { " Today is won." } else { "" };
    format!("Streak: {}, best {}.{won}", counted(streak.current(today) as usize, "day"), streak.best())
}

pub fn streak_change(change: StreakChange) -> &'static str {
    match change {
        StreakChange::Started => "A new streak begins.",
        StreakChange::Extended => "Your streak grows.",
        StreakChange::AlreadyCounted => "That day has counted already.",
        StreakChange::Backdated => "A later day has counted already, so this one does not. Is the clock right?",
        _ => "Only a win counts for the streak, and you may try again.",
    }
}
