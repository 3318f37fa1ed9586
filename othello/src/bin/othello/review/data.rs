//! A review for programs to read.

use othello::{
    Color,
    records::CsvCell,
    review::{MoveReview, Review},
};
use serde_json::{Map, Value, json};

use super::Entry;

pub fn json(Entry { number, record, .. }: &Entry, review: &Review, is_summary: bool) -> String {
    let side = |color| {
        let side = review.side(color);
        json!({
            "name": record.player(color),
            "move_count": side.move_count(),
            "total_loss": side.total_loss(),
            "mean_loss": side.mean_loss(),
            "exact": side.is_exact(),
            "turning_point": side.turning_point().as_ref().map(move_json),
        })
    };
    let mut object = json!({
        "game": number,
        "start": record.game().start().to_string(),
        "transcript": record.game().transcript().to_string(),
        "result": record.result().map(|result| result.to_string()),
        "tags": record.tags().map(|(name, value)| (name.into(), value.into())).collect::<Map<_, _>>(),
        "black": side(Color::Black),
        "white": side(Color::White),
    });
    if !is_summary {
        object["moves"] = review.moves().iter().map(move_json).collect();
    }
    format!("{object}\n")
}

fn move_json(mv: &MoveReview) -> Value {
    json!({
        "ply": mv.ply(),
        "number": mv.number(),
        "color": mv.color().to_string(),
        "played": mv.played().to_string(),
        "best": mv.best().to_string(),
        "played_score": mv.played_score().discs(),
        "best_score": mv.best_score().discs(),
        "black_score": mv.black_score().discs(),
        "loss": mv.loss(),
        "exact": mv.is_exact(),
    })
}

pub fn csv_moves(entry: &Entry, review: &Review, with_heading: bool) -> String {
    const HEADING: &str = "game,color,player,ply,number,played,best,played_score,best_score,black_score,loss,exact\n";
    let row = |mv: &MoveReview| {
        let (side, ply, number, played, best) =
            (side_cells(entry, mv.color()), mv.ply(), mv.number(), mv.played(), mv.best());
        let [played_score, best_score, black_score] =
            [mv.played_score(), mv.best_score(), mv.black_score()].map(|score| score.discs());
        format!(
            "{side},{ply},{number},{played},{best},{played_score},{best_score},{black_score},{},{}\n",
            mv.loss(),
            mv.is_exact()
        )
    };
    with_heading.then(|| HEADING.into()).into_iter().chain(review.moves().iter().map(row)).collect()
}

pub fn csv_sides(entry: &Entry, review: &Review, with_heading: bool) -> String {
    const HEADING: &str = "game,color,player,move_count,total_loss,mean_loss,exact,turning_point\n";
    let row = |color| {
        let side = review.side(color);
        let turning_point = side.turning_point().map_or(String::new(), |mv| mv.number().to_string());
        let (moves, total, mean, is_exact) = (side.move_count(), side.total_loss(), side.mean_loss(), side.is_exact());
        format!("{},{moves},{total},{mean},{is_exact},{turning_point}\n", side_cells(entry, color))
    };
    with_heading.then(|| HEADING.into()).into_iter().chain(Color::ALL.map(row)).collect()
}

fn side_cells(Entry { number, record, .. }: &Entry, color: Color) -> String {
    format!("{number},{color},{}", CsvCell(record.player(color).unwrap_or_default()))
}
