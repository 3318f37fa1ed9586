//! A review for people to read.

use othello::{
    Color, Language, Score, Text,
    records::Record,
    review::{Grade, MoveReview, Review},
};

use crate::{
    input::count,
    terminal::{joined, printable},
};

/// The characters on each side of the graph's axis.
const REACH: usize = 16;
/// How many moves of a better line are shown.
const LINE_MOVES: usize = 10;

pub fn text(label: &str, record: &Record, review: &Review, is_summary: bool, language: &Language) -> String {
    let mut lines = vec![title(label, record)];
    lines
        .extend(review.opening().filter(|_| !is_summary).map(|opening| format!("Opening: {}", opening.text(language))));
    if !is_summary && !review.moves().is_empty() {
        // A close game gets a finer scale.
        let widest = review.black_scores().map(|score| score.discs().abs()).fold(0.0, f32::max);
        let scale = [8.0, 16.0, 32.0].into_iter().find(|&scale| widest <= scale).unwrap_or(64.0);
        let (left, right) = (format!("white +{scale}"), format!("black +{scale}"));
        lines.extend(["".into(), format!("  #  side   move  best    loss   score  {left:REACH$}0{right:>REACH$}")]);

        let turning_points = Color::ALL.map(|color| review.side(color).turning_point());
        let row = |mv: &MoveReview| row(mv, scale, turning_points.contains(&Some(*mv)));
        lines.extend(review.moves().iter().map(row));
        lines.push(
            "\nThe score is Black's margin after the move. ~ marks an estimate, * a turning point and b a book move."
                .into(),
        );
        lines.extend(review.moves().iter().filter(|mv| mv.grade() > Grade::Good).map(|mv| explanation(mv, language)));
        lines.push("".into());
    }
    lines.extend(Color::ALL.map(|color| totals(review, color)));
    lines.extend(Color::ALL.map(|color| grades(review, color, language)));
    lines.join("\n") + "\n"
}

fn title(label: &str, record: &Record) -> String {
    let player = |color| record.player(color).map_or(color.to_string(), |name| format!("{name} ({color})"));
    let mut parts = vec![format!("{label}: {} against {}", player(Color::Black), player(Color::White))];
    parts.extend(
        ["Event", "Date"].into_iter().filter_map(|tag| record.tag(tag)).filter(|text| *text != "?").map(String::from),
    );
    parts.push(match (record.game().position().outcome(), record.result()) {
        (Some(outcome), _) => outcome.to_string(),
        (None, Some(result)) => format!("unfinished, recorded as {result}"),
        (None, None) => "unfinished".into(),
    });
    printable(&parts.join(", "))
}

fn row(mv: &MoveReview, scale: f32, is_turning_point: bool) -> String {
    let number = if mv.played().is_pass() { String::new() } else { mv.number().to_string() };
    let (best, loss) = match mv.best() == mv.played() {
        true => (String::new(), if mv.is_dealt() { "dealt" } else { "" }.into()),
        false => (mv.best().to_string(), discs(mv.loss(), mv.is_exact())),
    };
    let score = if mv.is_exact() { mv.black_score().to_string() } else { format!("~{:.1}", mv.black_score()) };
    let mark = match (is_turning_point, mv.is_book()) {
        (true, _) => '*',
        (false, true) => 'b',
        (false, false) => ' ',
    };
    let graph = bar(mv.black_score(), scale);
    format!("{number:>3}{mark} {:5}  {:4}  {best:4}  {loss:>6}  {score:>6}  {graph}", mv.color(), mv.played())
}

fn explanation(mv: &MoveReview, language: &Language) -> String {
    let (line, more) =
        (joined(mv.line().iter().take(LINE_MOVES), " "), if mv.line().len() > LINE_MOVES { " ..." } else { "" });
    let sentences = mv.text(language).replace(". ", ".\n            ");
    format!("\n{:>3}  {:5}  {sentences}\n            Better: {line}{more}", mv.number(), mv.color())
}

fn bar(score: Score, scale: f32) -> String {
    let length = (score.discs().abs() / scale * REACH as f32).round() as usize;
    let (white, black) = if score.discs() < 0.0 { (length, 0) } else { (0, length) };
    format!("{:>REACH$}│{}", "░".repeat(white), "█".repeat(black))
}

fn discs(discs: f32, is_exact: bool) -> String {
    if is_exact { format!("{discs}") } else { format!("~{discs:.1}") }
}

fn totals(review: &Review, color: Color) -> String {
    let side = review.side(color);
    let (total, moves) = (discs(side.total_loss(), side.is_exact()), count(side.move_count() as u64, "move"));
    let turning_point = side.turning_point().map_or(String::new(), |mv| {
        let loss = discs(mv.loss(), mv.is_exact());
        format!("; turning point {}. {} (best {}, loss {loss})", mv.number(), mv.played(), mv.best())
    });
    let about = if side.is_exact() { "" } else { "~" };
    format!("{color} lost {total} discs in {moves}, {about}{:.2} a move{turning_point}", side.mean_loss())
}

fn grades(review: &Review, color: Color, language: &Language) -> String {
    let side = review.side(color);
    let counts = joined(Grade::ALL.map(|grade| format!("{} {}", grade.text(language), side.count(grade))), ", ");
    format!("{color} has accuracy {}{:.0}: {counts}", if side.is_exact() { "" } else { "~" }, side.accuracy())
}
