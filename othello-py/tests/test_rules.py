import random
from collections import Counter

import numpy as np
import pytest
from cases import BLOCKED, ENDING, MANY_PASSES, STUCK, WIPE_OUT

from othello import (
    BLACK,
    PASS,
    WHITE,
    Game,
    IllegalMoveError,
    Move,
    ParseError,
    Position,
    Symmetry,
    squares,
)


def test_a_move_is_an_int_with_a_name():
    move = Move("f5")
    assert (move, str(move), f"{move}", f"{move:>4}", f"{move:d}") == (37, "f5", "f5", "  f5", "37")
    assert (PASS, str(PASS)) == (64, "pass")
    assert Move("a1") == 0 and bool(Move("a1"))


@pytest.mark.parametrize("move", ["f5", "F5", 37, Move(37), np.int64(37), np.uint8(37), np.str_("f5")])
def test_a_move_is_taken_in_any_form(move):
    assert Position().play(move) == Game("f5").position


def test_mask_bits_are_move_numbers():
    position = Position()
    assert position.legal_mask == sum(1 << move for move in position.legal_moves)
    assert squares(position.legal_mask) == list(position.legal_moves) == [19, 26, 37, 44]
    assert position.flips("f5") == 1 << Move("e5")
    assert position.discs(BLACK) | position.discs(WHITE) | position.empty_mask == 2**64 - 1
    assert (position.color_at("d4"), position.color_at("a1"), position.empties) == (WHITE, None, 60)


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("", "d4", "occupied"),
        ("", "a1", "flips_nothing"),
        ("", "pass", "may_not_pass"),
        (BLOCKED, "e3", "must_pass"),
        (WIPE_OUT, "pass", "game_over"),
        ("", 65, "no_such_move"),
        ("", -1, "no_such_move"),
        ("", 2**70, "no_such_move"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(moves, move, reason):
    game = Game(moves)
    for target in (game, game.position):
        with pytest.raises(IllegalMoveError) as raised:
            target.play(move)
        assert raised.value.reason == reason
    assert game == Game(moves)


@pytest.mark.parametrize("move", [None, 37.0, True, b"f5", ["f5"]])
def test_other_types_are_no_moves(move):
    with pytest.raises(TypeError, match="expected a move"):
        Position().play(move)


def test_bad_text_names_its_fault():
    with pytest.raises(ParseError, match="'z9'"):
        Position().play("z9")
    with pytest.raises(ParseError, match="only 2 symbols"):
        Position("XO")
    with pytest.raises(ParseError, match="move 2: a1 would flip nothing") as raised:
        Game("f5a1")
    assert isinstance(raised.value, IllegalMoveError)
    assert (raised.value.move_number, raised.value.reason) == (2, "flips_nothing")


def test_a_pass_is_a_real_move_that_transcripts_may_omit():
    game = Game(BLOCKED)
    assert (game.legal_moves, game.position.legal_mask, game.position.must_pass()) == ((PASS,), 0, True)
    game.play("e3", auto_pass=True)
    assert game.moves[-2:] == [PASS, Move("e3")]
    assert game == Game(BLOCKED + "e3") == Game(game.moves)
    assert game.transcript() == BLOCKED + "e3"


def test_undo_and_redo_cross_every_pass():
    game = Game(MANY_PASSES)
    history = game.history()
    assert len(history) == 78
    for position, move in reversed(history):
        assert (game.undo(), game.position) == (move, position)
    assert game.undo() is None
    assert list(iter(game.redo, None)) == [move for _, move in history]


def test_empty_squares_go_to_the_winner():
    outcome = Game(STUCK).outcome()
    assert (outcome.winner, outcome.discs(BLACK), outcome.score(BLACK), outcome.margin(WHITE)) == (BLACK, 17, 62, -60)
    assert Game(BLOCKED).outcome() is None


def test_positions_round_trip():
    assert Position(ENDING.to_text()) == Position(str(ENDING)) == Game(start=ENDING).position == ENDING
    assert Position.from_discs(ENDING.discs(BLACK), ENDING.discs(WHITE), ENDING.turn) == ENDING
    with pytest.raises(ValueError, match="both colours"):
        Position.from_discs(1, 1)


@pytest.mark.parametrize(("number", "symmetry"), list(enumerate(Symmetry)))
def test_symmetries_carry_moves_along(number, symmetry):
    turned = ENDING.transform(symmetry)
    assert turned == ENDING.transform(number)
    assert list(turned.legal_moves) == sorted(move.transform(symmetry) for move in ENDING.legal_moves)
    assert turned.transform(symmetry.inverse) == ENDING
    assert turned.transform(turned.canonical_symmetry()) == ENDING.canonical()


def test_legal_moves_of_every_number_match_the_mask():
    crowded = Position("-X-----O-OXO-O---OXXXOO----OXX-----XOXO-OXX--XX-XOO--OOX-------- X")
    rng, counts = random.Random(0), set()
    for _ in range(100):
        position = crowded
        while (move := position.random_move(rng)) is not None:
            assert list(position.legal_moves) == (squares(position.legal_mask) or [PASS])
            counts.add(len(position.legal_moves))
            position = position.play(move)
        assert position.legal_moves == ()
    assert counts >= {*range(1, 19), 33}


def test_random_moves_are_even_and_follow_the_seed():
    random.seed(3)
    moves, rng = [ENDING.random_move() for _ in range(8000)], random.Random(3)
    assert moves == [ENDING.random_move(rng) for _ in moves]
    assert Counter(moves) == pytest.approx(dict.fromkeys(ENDING.legal_moves, 1000), rel=0.15)
    assert ENDING.random_move(np.random.default_rng(0)) in ENDING.legal_moves


def test_safe_discs_and_perft():
    assert Move("a1") in squares(ENDING.safe_discs(WHITE))
    assert Position().safe_discs(BLACK) == 0
    assert [Position().perft(depth) for depth in (0, 5, 9)] == [1, 1396, 3005288]
