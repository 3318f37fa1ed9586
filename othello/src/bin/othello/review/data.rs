//! A review for programs to read.

use othello::{
    Color,
    records::CsvCell,
    review::{Grade, MoveReview, Review},
};
use serde_json::{Map, json};

use super::Entry;
use crate::terminal::joined;

pub fn json(Entry { number, record, .. }: &Entry, review: &Review, is_summary: bool) -> String {
    let side = |color| {
        let mut side = json!(review.side(color));
        side["name"] = record.player(color).into();
        side
    };
    let mut object = json!({
        "game": number,
        "start": record.game().start().to_string(),
        "transcript": record.game().transcript().to_string(),
        "result": record.result().map(|result| result.to_string()),
        "opening": review.opening(),
        "complete": review.is_complete(),
        "tags": record.tags().map(|(name, value)| (name.into(), value.into())).collect::<Map<_, _>>(),
        "black": side(Color::Black),
        "white": side(Color::White),
    });
    if !is_summary {
        object["moves"] = json!(review.moves());
        object["black_scores"] = json!(review.black_scores().collect::<Vec<_>>());
    }
    format!("{object}\n")
}

pub fn csv_moves(entry: &Entry, review: &Review, with_heading: bool) -> String {
    let heading = "game,color,player,ply,number,played,best,played_score,best_score,black_score,loss,exact,\
                   grade,dealt,line,reasons,book";
    let row = |mv: &MoveReview| {
        let (side, ply, number, played, best) =
            (side_cells(entry, mv.color()), mv.ply(), mv.number(), mv.played(), mv.best());
        let [played_score, best_score, black_score] =
            [mv.played_score(), mv.best_score(), mv.black_score()].map(|score| score.discs());
        let (loss, is_exact) = (mv.loss(), mv.is_exact());
        let reasons = joined(mv.reasons().iter().map(|reason| reason.kind().name()), " ");
        [
            format!(
                "{side},{ply},{number},{played},{best},{played_score},{best_score},{black_score},{loss},{is_exact}"
            ),
            format!("{},{},{},{reasons},{}", mv.grade(), mv.is_dealt(), joined(mv.line(), " "), mv.is_book()),
        ]
        .join(",")
    };
    csv(with_heading.then(|| heading.into()), review.moves().iter().map(row))
}

pub fn csv_sides(entry: &Entry, review: &Review, with_heading: bool) -> String {
    let heading = format!(
        "game,color,player,move_count,total_loss,mean_loss,exact,turning_point,accuracy,{}",
        joined(Grade::ALL, ",")
    );
    let row = |color| {
        let side = review.side(color);
        let turning_point = side.turning_point().map_or(String::new(), |mv| mv.number().to_string());
        let (moves, total, mean, is_exact) = (side.move_count(), side.total_loss(), side.mean_loss(), side.is_exact());
        [
            format!("{},{moves},{total},{mean},{is_exact},{turning_point}", side_cells(entry, color)),
            format!("{:.1},{}", side.accuracy(), joined(Grade::ALL.map(|grade| side.count(grade)), ",")),
        ]
        .join(",")
    };
    csv(with_heading.then_some(heading), Color::ALL.map(row))
}

fn csv(heading: Option<String>, rows: impl IntoIterator<Item = String>) -> String {
    heading.into_iter().chain(rows).map(|row| row + "\n").collect()
}

fn side_cells(Entry { number, record, .. }: &Entry, color: Color) -> String {
    format!("{number},{color},{}", CsvCell(record.player(color).unwrap_or_default()))
}
