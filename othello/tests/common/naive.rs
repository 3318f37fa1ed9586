//! The rules and a solver, written square by square to check the fast versions against.

pub fn flips(mover: u64, opponent: u64, square: u8) -> u64 {
    let mut flips = 0;
    for (dx, dy) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let (mut x, mut y, mut run) = (i32::from(square % 8) + dx, i32::from(square / 8) + dy, 0);
        while (0..8).contains(&x) && (0..8).contains(&y) {
            let bit = 1u64 << (y * 8 + x);
            if mover & bit != 0 {
                flips |= run;
            }
            if opponent & bit == 0 {
                break;
            }
            run |= bit;
            (x, y) = (x + dx, y + dy);
        }
    }
    flips
}

pub fn moves(mover: u64, opponent: u64) -> u64 {
    (0..64)
        .filter(|&square| (mover | opponent) >> square & 1 == 0 && flips(mover, opponent, square) != 0)
        .fold(0, |moves, square| moves | 1 << square)
}

/// The mover's final margin after perfect play, by minimax without pruning.
pub fn solve(mover: u64, opponent: u64) -> i32 {
    let legal = moves(mover, opponent);
    let after = |square: u8| {
        let flips = flips(mover, opponent, square);
        -solve(opponent ^ flips, mover | flips | 1 << square)
    };
    if let Some(best) = (0..64).filter(|square| legal >> square & 1 == 1).map(after).max() {
        return best;
    }
    if moves(opponent, mover) != 0 {
        return -solve(opponent, mover);
    }
    let (own, other) = (mover.count_ones() as i32, opponent.count_ones() as i32);
    match own.cmp(&other) {
        std::cmp::Ordering::Greater => 64 - 2 * other,
        std::cmp::Ordering::Less => 2 * own - 64,
        std::cmp::Ordering::Equal => 0,
    }
}
