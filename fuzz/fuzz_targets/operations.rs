//! Sequences of moves, undos, take backs, saves and reviews, from any board.
#![no_main]

use othello::{
    Bitboard, Color, Game, Limits, Match, MatchOptions, Move, Passes, Player, Position, Searcher, SearcherOptions,
    Tier,
    review::{Review, ReviewOptions},
};

fn pick(position: Position, byte: u8) -> Move {
    let mut legal = position.legal_moves();
    let any = Move::from_index(byte % 65).unwrap_or(Move::Pass);
    legal.nth(usize::from(byte) % legal.len().max(1)).filter(|_| byte < 190).unwrap_or(any)
}

/// A game against a list of its positions.
fn check_game(start: Position, steps: &[[u8; 2]]) -> Game {
    let (mut game, mut line, mut played) = (Game::from_position(start), vec![start], 0);
    for &[operation, byte] in steps {
        match operation % 8 {
            0 => assert_eq!(game.undo().is_some(), played > 0),
            1 => assert_eq!(game.redo().is_some(), played + 1 < line.len()),
            _ => {
                let mv = pick(line[played], byte);
                assert_eq!(game.play(mv).err(), line[played].play(mv).err());
                if let Ok(next) = line[played].play(mv) {
                    line.splice(played + 1.., [next]);
                }
            }
        }
        played = game.moves().len();
        assert_eq!((game.position(), played + game.undone_moves().len() + 1), (line[played], line.len()));
    }
    game
}

/// A refusal changes nothing, and every state survives a save.
fn check_match(mut current: Match, steps: &[[u8; 2]]) {
    for &[operation, byte] in steps {
        let before = current.clone();
        let is_done = match operation % 8 {
            0 => current.undo().is_ok(),
            1 => current.redo().is_ok(),
            2 => current.take_back().is_ok(),
            3 | 4 => current.play_computer().is_ok(),
            _ => current.play(pick(current.position(), byte)).is_ok(),
        };
        let offered = [before.can_undo(), before.can_redo(), before.can_take_back()];
        assert!(offered.get(usize::from(operation % 8)).is_none_or(|&offered| offered == is_done));
        assert_eq!(is_done, current != before);
    }
    assert_eq!(current.to_string().parse(), Ok(current));
}

/// Exact losses add up to the change in the perfect result.
fn check_review(game: &Game) {
    let mut searcher = Searcher::with_options(SearcherOptions::new().hash_bytes(0)).expect("the smallest table fits");
    let review = Review::new(
        &mut searcher,
        game,
        ReviewOptions::new().limits(Limits::new().depth(1)).exact_from(6).from_empties(8),
    );
    assert!(review.moves().iter().all(|mv| mv.loss() >= 0.0 && mv.position().is_legal(mv.best())));
    for pair in review.moves().windows(2).filter(|pair| pair[0].is_exact() && pair[1].is_exact()) {
        assert_eq!(pair[0].played_score(), -pair[1].best_score());
    }
}

libfuzzer_sys::fuzz_target!(|input: (u8, u64, u64, &[u8])| {
    let (flags, black, white, steps) = input;
    let (flag, steps) = (|bit: u8| flags >> bit & 1 == 1, steps.as_chunks().0);
    let turn = Color::ALL[usize::from(flag(0))];
    let set_up = Position::from_discs(Bitboard::new(black), Bitboard::new(white & !black), turn);
    let start = set_up.ok().filter(|_| flag(1)).unwrap_or_default();
    let game = check_game(start, steps);
    check_review(&game);

    let player = |bit, tier| if flag(bit) { Player::from(tier) } else { Player::Person };
    let options = MatchOptions::new(player(2, Tier::Beginner), player(3, Tier::Casual)).seed(black);
    let options =
        options.passes(if flag(4) { Passes::Automatic } else { Passes::Confirmed }).undo_while_thinking(flag(5));
    let game = if flag(6) { game } else { Game::from_position(start) };
    check_match(Match::from_game(game, options).expect("there is no handicap or deal to fit"), steps);
});
