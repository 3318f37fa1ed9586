use othello::{
    Color, Game, Limits, Move, Position, Searcher, TierError,
    records::{Format, Mark, Record},
    review::{Grade, Preset, Review, ReviewOptions, hint, hint_unless},
};

use crate::support::*;

/// Both sides hold the draw from move 35 on.
const DRAWN: &str = "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8\
                     g8b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6";

fn reviewed(game: &Game, options: ReviewOptions) -> Review {
    Review::new(&mut Searcher::with_options(options.searcher_options()).unwrap(), game, options)
}

#[test]
#[cfg(feature = "weights")]
fn by_default_no_perfect_move_of_a_drawn_ending_is_blamed() {
    let review = reviewed(&game(DRAWN), ReviewOptions::new().from_empties(26));
    for mv in review.moves() {
        assert!(mv.grade() <= Grade::Good && (mv.loss() == 0.0 || mv.number() < 37), "{mv:?}");
    }
    assert_eq!(Color::ALL.map(|color| review.side(color).turning_point()), [None; 2]);
}

#[test]
fn a_grade_weighs_the_result_as_well_as_the_discs() {
    let mut seen = Vec::new();
    for seed in 0..60 {
        for mv in reviewed(&played_out(Position::START, seed), ReviewOptions::new().from_empties(10)).moves() {
            let (best, played) = (mv.best_score().round(), mv.played_score().round());
            let expected = match (best.signum() - played.signum(), best - played) {
                (2, _) => Grade::Blunder..=Grade::Blunder,
                (1, 2..8) => Grade::Mistake..=Grade::Mistake,
                (1, _) => Grade::Blunder..=Grade::Blunder,
                (_, 0) => Grade::Best..=Grade::Best,
                (_, 2) => Grade::Good..=Grade::Good,
                (_, 4) if best <= 16 && played >= -16 => Grade::Inaccuracy..=Grade::Inaccuracy,
                (_, ..=8) if best <= -16 || played >= 16 => Grade::Good..=Grade::Good,
                _ => Grade::Good..=Grade::Blunder,
            };
            assert!(expected.contains(&mv.grade()), "{best} to {played} is {}", mv.grade());
            seen.push(mv.grade());
        }
    }
    assert!(Grade::ALL.iter().all(|grade| seen.contains(grade)));
}

#[test]
fn accuracy_falls_from_100_with_the_cost_of_the_choices() {
    let accuracy = |mv| {
        let game = Game::from_transcript(ENDING.parse().unwrap(), mv).unwrap();
        reviewed(&game, ReviewOptions::new()).side(Color::Black).accuracy()
    };
    // g2 falls from -10 to -24: six discs in full, and eight at a third.
    assert!((accuracy("g2") - 100.0 / (1.0 + (6.0 + 8.0 / 3.0) / 4.0)).abs() < 1e-3);
    assert!(accuracy("a7") == 100.0 && accuracy("") == 100.0 && (0.0..accuracy("g2")).contains(&accuracy("d1")));
}

#[test]
fn lines_are_legal_and_exact_ones_end_at_their_scores() {
    for seed in 0..10 {
        let options = ReviewOptions::from(Preset::Quick).exact_from(10);
        for mv in reviewed(&played_out(Position::START, seed), options).moves() {
            for (line, first, score) in
                [(mv.line(), mv.best(), mv.best_score()), (mv.played_line(), mv.played(), mv.played_score())]
            {
                let end = line.iter().fold(mv.position(), |position, &mv| position.play(mv).unwrap());
                assert_eq!(line[0], first);
                assert!(!mv.is_exact() || end.outcome().unwrap().margin(mv.color()) == score.round(), "{mv:?}");
            }
            assert_eq!(mv.comment().contains('~'), !mv.is_exact() && mv.grade() != Grade::Best);
        }
    }
}

#[test]
fn dealt_moves_are_charged_to_nobody() {
    let moves = "1. d3 c3 2. e6 e3 3. c4 f6 4. d2 c5 5. f4 e2";
    let review = |tags: &str| {
        let options = ReviewOptions::new().limits(Limits::new().depth(4));
        Review::of_record(&mut searcher(), &format!("{tags} {moves}").parse().unwrap(), options)
    };
    let chosen = review("[Event \"x\"]");
    assert!(chosen.moves()[..8].iter().any(|mv| mv.loss() > 0.0));
    for dealt in [review("[Variant \"XOT\"]"), review("[Dealt \"8\"]")] {
        assert!(dealt.moves()[..8].iter().all(|mv| mv.is_dealt() && mv.loss() == 0.0 && mv.reasons().is_empty()));
        assert_eq!(dealt.moves()[8..], chosen.moves()[8..]);
        assert_eq!(Color::ALL.map(|color| dealt.side(color).move_count()), [1, 1]);
    }
}

#[test]
fn limits_and_exact_from_leave_the_presets_ending_out() {
    let game = played_out(Position::START, 3);
    let solved_from = |options: ReviewOptions| {
        let review = reviewed(&game, options.from_empties(21));
        review.moves().iter().find(|mv| mv.is_exact()).unwrap().position().empty_mask().count()
    };
    assert_eq!(solved_from(ReviewOptions::new().limits(Limits::new().depth(2))), 18);
    assert_eq!(solved_from(ReviewOptions::from(Preset::Quick).exact_from(12)), 12);
}

#[test]
fn a_hint_is_the_verdict_on_the_best_move() {
    let (ending, options) = (ENDING.parse().unwrap(), ReviewOptions::new());
    let found = hint(ending, options).unwrap();
    assert_eq!((found.best().to_string(), found.grade(), found.best_score().round()), ("a7".into(), Grade::Best, -10));
    assert_eq!(hint(game(BLOCKED).position(), Preset::Quick.into()).unwrap().best(), Move::Pass);
    assert_eq!(hint(game(GAMES[2]).position(), options), Err(TierError::GameOver));
    assert_eq!(hint_unless(ending, options, || true), Err(TierError::Stopped));
}

#[test]
fn an_annotated_record_gains_marks_comments_and_lines_and_loses_nothing() {
    let mut record = Record::new(played_out(Position::START, 5));
    record.set_player(Color::Black, "Ada");
    (0..record.game().moves().len()).for_each(|ply| assert!(record.set_comment(ply, "Mine.")));
    let review = reviewed(record.game(), ReviewOptions::new().limits(Limits::new().depth(3)).exact_from(10));
    let annotated = review.annotated(&record).unwrap();
    assert_eq!((annotated.game(), annotated.black()), (record.game(), Some("Ada")));

    let tree = annotated.tree();
    assert!(tree.comment().starts_with("Accuracy: black ~"));
    for (parent, mv) in [&tree].into_iter().chain(tree.main_line()).zip(review.moves()) {
        let (node, is_bad) = (&parent.children()[0], mv.grade() > Grade::Good);
        assert_eq!(parent.children().len(), 1 + usize::from(is_bad));
        assert_eq!(node.marks().any(|mark| *mark == Mark::BLUNDER), mv.grade() == Grade::Blunder);
        if is_bad {
            let better = &parent.children()[1];
            assert!(
                [better].into_iter().chain(better.main_line()).map(|node| node.mv().unwrap()).eq(mv.line().to_vec())
            );
            assert_eq!(node.comment(), format!("Mine. {}", mv.comment()));
        }
    }
    assert_eq!(review.annotated(&annotated).as_ref(), Some(&annotated));
    assert_eq!(review.annotated(&Record::new(game(GAMES[0]))), None);
    for format in [Format::Pgn, Format::Sgf] {
        let (again, omissions) = through(format, std::slice::from_ref(&annotated));
        assert!(omissions.is_empty() && again[0].tree() == tree, "{omissions}");
    }
}
