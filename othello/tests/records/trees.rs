use othello::{
    IllegalMove, Move, Position, Square,
    records::{Format, Mark, Node, Record},
};
use proptest::prelude::*;

use crate::{strategies::*, support::*};

/// Each node's move, marks and comment, with its variations in brackets after it.
fn shown(nodes: &[Node]) -> String {
    let Some((main, others)) = nodes.split_first() else { return String::new() };
    let marks: String = main.marks().map(Mark::to_string).collect();
    let comment = if main.comment().is_empty() { String::new() } else { format!("{{{}}}", main.comment()) };
    let others: String = others.iter().map(|other| format!("({})", shown(std::slice::from_ref(other)))).collect();
    format!("{}{marks}{comment}{others}{}", main.mv().unwrap(), shown(main.children()))
}

fn tree_of(text: &str) -> String {
    shown(read(text)[0].tree().children())
}

/// A walk that adds a node, a comment or a mark at each step, and now and then goes back.
fn grown(start: Position, steps: &[(u8, u8, String)], marks: &[&str]) -> Node {
    let (mut root, mut path) = (Node::new(start), Vec::<Move>::new());
    for (action, choice, comment) in steps {
        let (node, choice) = (root.add_line(path.clone()).unwrap(), usize::from(*choice));
        let moves: Vec<_> = node.position().legal_moves().collect();
        match action {
            0 => path.truncate(choice % (path.len() + 1)),
            1 => node.set_comment(comment.trim()),
            2 => _ = node.add_mark(marks[choice % marks.len()].parse().unwrap()),
            _ => path.extend(moves.get(choice % moves.len().max(1))),
        }
    }
    root.add_line(path).unwrap();
    root
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn trees_survive_writing_and_reading(
        start in prop::sample::select(vec![Position::START, ENDING.parse().unwrap(), game(BLOCKED).position()]),
        steps in prop::collection::vec((0..8u8, any::<u8>(), "[a-h1-8 ()\\];{$!\\\\\"é山\n]{0,12}"), 0..120),
    ) {
        let shared = ["!", "?", "!!", "??", "!?", "?!"];
        for (format, own) in [(Format::Pgn, ["$0", "$14"]), (Format::Sgf, ["LB[dc:A]", "BL[3]]"])] {
            let (mut record, mut tree) = (Record::default(), grown(start, &steps, &[&shared[..], &own].concat()));
            tree.set_comment(tree.comment().replace('\n', " "));
            record.set_tree(&tree).unwrap();
            prop_assert_eq!(&record.tree(), &tree);
            prop_assert!(tree.main_line().map(|node| node.mv().unwrap()).eq(record.game().moves().to_vec()));
            let (again, omissions) = through(format, &[record]);
            prop_assert!(omissions.is_empty(), "{}", omissions);
            prop_assert_eq!(again[0].tree(), tree);
        }
    }
}

#[test]
fn pgn_and_sgf_give_the_same_tree() {
    let expected = "f5d6!{main}(f6{diagonal}e6(c4)f4)(f4??)c3";
    assert_eq!(tree_of("1. f5 d6! {main} ({diagonal} 1... f6 2. e6 (2. c4) f4) (1... f4 $4) 2. c3 *"), expected);
    let sgf = "(;GM[2];B[fe](;W[df]TE[1]C[main];B[cc])(;W[ff]C[diagonal](;B[ef];W[fd])(;B[cd]))(;W[fd]BM[2]))";
    assert_eq!(tree_of(sgf), expected);
}

#[test]
fn a_variation_is_recognised_without_tags() {
    assert_eq!(tree_of("1. f5 d6 (1... f6) 2. c3 *"), "f5d6(f6)c3");
    assert_eq!(tree_of("1.f5 d6 2.c3 (2.c5)"), "f5d6c3(c5)");
    assert_eq!(tree_of("1. f5 (2. d6) (3. c3)"), "f5d6c3");
}

#[test]
fn variations_share_a_pass_that_the_file_leaves_out() {
    let nodes: String = game(BLOCKED)
        .history()
        .map(|(at, mv)| format!(";{}[{mv}]", &at.turn().to_string().to_uppercase()[..1]))
        .collect();
    for text in [format!("(;GM[2]{nodes}(;W[e3])(;W[g5]))"), format!("[Event \"x\"] {BLOCKED} e3 (g5) *")] {
        assert_eq!(tree_of(&text), format!("{BLOCKED}passe3(g5)"));
    }
}

#[test]
fn a_variation_that_is_not_legal_is_cut_and_reported() {
    let record = read("[Event \"x\"] 1. f5 d6 (1... f6 2. a1 f4 (2... d6)) (1... f4) 2. c3 *").remove(0);
    assert_eq!(shown(record.tree().children()), "f5d6(f6)(f4)c3");
    assert!(record.note().unwrap().contains("variation"));
    assert_eq!(through(Format::Pgn, &[record]).1.to_string(), "the variations (1 record)");
}

#[test]
fn a_format_without_variations_lists_them_as_omitted() {
    let records = read("(;GM[2];B[fe](;W[df])(;W[ff]))");
    assert!(records[0].to_text(Format::EdaxSgf).unwrap().ends_with(";B[f5];W[d6])\n"));
    for format in [Format::Transcript, Format::Csv, Format::Ggf] {
        let (again, omissions) = through(format, &records);
        assert_eq!((again[0].game(), omissions.to_string()), (&game("f5d6"), "the variations (1 record)".into()));
    }
}

#[test]
fn a_tree_is_edited_by_legal_moves_only() {
    let mut record = read("[Black \"Ada\"] 1. f5 d6 (1... f6) (1... f4) 2. c3 *").remove(0);
    let mut tree = record.tree();
    assert_eq!(tree.add_line([Square::C4, Square::A1]).err(), Some(IllegalMove::FlipsNothing(Square::A1)));
    assert!(!tree.add_mark(Mark::GOOD) && tree == record.tree());

    let replies = &mut tree.children_mut()[0];
    replies.children_mut().swap(0, 1);
    assert!(replies.remove_child(2).is_some() && replies.remove_child(2).is_none());
    record.set_tree(&tree).unwrap();
    assert_eq!((record.game(), record.black()), (&game("f5f6"), Some("Ada")));
    assert_eq!(shown(record.tree().children()), "f5f6(d6c3)");

    tree.children_mut()[0] = tree.children()[0].children()[0].clone();
    assert!(record.set_tree(&tree).is_err() && record.game() == &game("f5f6"));
    assert!(["", "!!!", "$256", "B[f5]", "lb[a]", "LB"].iter().all(|text| text.parse::<Mark>().is_err()));
}

#[test]
fn the_properties_of_a_node_come_in_any_order() {
    assert_eq!(tree_of("(;GM[2];C[one]TE[1]B[fe](;C[two]W[df])(;BM[1]C[three]W[ff]))"), "f5!{one}d6{two}(f6?{three})");
    let record = &read("(;W[df]GN[Set up]AW[dd]AB[ed][de][ee][fe]GM[2])")[0];
    assert_eq!((record.game().moves(), record.tag("GN")), (&[Square::D6.into()][..], Some("Set up")));
}
