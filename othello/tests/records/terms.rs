//! The glossary's terms, worked out square by square, to check the crate's own.

use othello::{Color, Move, Position, Square};

pub type Squares = Vec<Square>;

pub const CORNERS: [Square; 4] = [Square::A1, Square::H1, Square::A8, Square::H8];

pub fn all(holds: impl Fn(Square) -> bool) -> Squares {
    Square::ALL.into_iter().filter(|&square| holds(square)).collect()
}

/// The columns and the rows between two squares.
pub fn apart(a: Square, b: Square) -> [u8; 2] {
    [a.column().abs_diff(b.column()), a.row().abs_diff(b.row())]
}

pub fn touch(a: Square, b: Square) -> bool {
    apart(a, b).into_iter().max() == Some(1)
}

pub fn with_turn(position: Position, turn: Color) -> Position {
    Position::from_discs(position.discs(Color::Black), position.discs(Color::White), turn).unwrap()
}

pub fn is_empty(position: Position, square: Square) -> bool {
    position.color_at(square).is_none()
}

pub fn edges() -> [Squares; 4] {
    [all(|s| s.row() == 0), all(|s| s.row() == 7), all(|s| s.column() == 0), all(|s| s.column() == 7)]
}

pub fn edge_of(square: Square) -> Option<Squares> {
    edges().into_iter().find(|edge| edge.contains(&square))
}

pub fn is_frontier(position: Position, square: Square) -> bool {
    !is_empty(position, square) && !all(|other| touch(square, other) && is_empty(position, other)).is_empty()
}

pub fn is_open_x_square(position: Position, square: Square) -> bool {
    CORNERS.into_iter().any(|corner| apart(corner, square) == [1, 1] && is_empty(position, corner))
}

/// The frontier discs that a move flips.
pub fn noise(position: Position, square: Square) -> Squares {
    let after = position.play(square).unwrap();
    all(|disc| position.flips(square).contains(disc) && is_frontier(after, disc))
}

pub fn harmless(position: Position) -> Squares {
    let opens = |square, corner| {
        position.play(square).unwrap().is_legal(corner) && !with_turn(position, !position.turn()).is_legal(corner)
    };
    all(|s| {
        position.is_legal(s) && !is_open_x_square(position, s) && !CORNERS.into_iter().any(|corner| opens(s, corner))
    })
}

pub fn quiet(position: Position) -> Squares {
    harmless(position).into_iter().filter(|&square| noise(position, square).len() <= 1).collect()
}

pub fn is_free(position: Position, square: Square) -> bool {
    let is_own = !with_turn(position, !position.turn()).is_legal(square);
    is_own && edge_of(square).is_some() && !CORNERS.contains(&square) && harmless(position).contains(&square)
}

fn group(seed: Square, area: &[Square], are_joined: impl Fn(Square, Square) -> bool) -> Squares {
    let mut group = vec![seed];
    while let Some(&next) = area.iter().find(|&&s| !group.contains(&s) && group.iter().any(|&it| are_joined(it, s))) {
        group.push(next);
    }
    group.sort();
    group
}

pub fn region(position: Position, square: Square) -> Squares {
    group(square, &all(|s| is_empty(position, s)), touch)
}

/// The longest first. There is always an empty one.
pub fn walls(position: Position, color: Color) -> Vec<Squares> {
    let area = all(|s| position.color_at(s) == Some(color) && is_frontier(position, s) && edge_of(s).is_none());
    let are_side_by_side = |a, b| apart(a, b).iter().sum::<u8>() == 1;
    let mut walls: Vec<_> = area.iter().map(|&seed| group(seed, &area, are_side_by_side)).chain([vec![]]).collect();
    walls.sort_by_key(|wall| std::cmp::Reverse(wall.len()));
    walls
}

pub fn controls(position: Position, color: Color, diagonal: &[Square]) -> bool {
    let count = |color| diagonal.iter().filter(|&&square| position.color_at(square) == Some(color)).count();
    let is_long = diagonal.len() == 8 && apart(diagonal[0], diagonal[7]) == [7, 7];
    is_long
        && is_empty(position, diagonal[0])
        && is_empty(position, diagonal[7])
        && count(color) >= 4
        && count(!color) == 0
}

/// Whether an edge square has a disc of this colour on each side.
pub fn is_between(position: Position, color: Color, square: Square) -> bool {
    let beside = edge_of(square).into_iter().flatten().filter(|&other| touch(square, other));
    beside.filter(|&other| position.color_at(other) == Some(color)).count() == 2
}

pub fn is_hole(position: Position, color: Color, square: Square) -> bool {
    let edge = edge_of(square).unwrap();
    let is_c_square = square == edge[1] || square == edge[6];
    let is_unbalanced =
        edge.iter().all(|&s| position.color_at(s) == (s != square && !CORNERS.contains(&s)).then_some(color));
    is_empty(position, square) && if is_c_square { is_unbalanced } else { is_between(position, color, square) }
}

pub fn is_wedge(position: Position, mv: Move) -> bool {
    mv.square().is_some_and(|square| is_between(position.play(mv).unwrap(), !position.turn(), square))
}
