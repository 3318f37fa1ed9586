"""The golden JSON that every language shares."""

import json

import pytest
from cases import ROOT

import othello
from othello import BLACK, Level, Match, OthelloError, from_json, to_json

GOLDEN = json.loads((ROOT / "othello/tests/golden/forms.json").read_text("utf-8"))
KINDS = {"MatchState": dict, "Events": list} | vars(othello)


@pytest.mark.parametrize("value", GOLDEN["values"], ids=lambda value: value["type"])
def test_a_value_is_read_and_written_alike(value):
    read = from_json(KINDS[value["type"]], json.dumps(value["json"]))
    assert isinstance(read, KINDS[value["type"]])
    assert json.loads(to_json(read)) == value["json"]


@pytest.mark.parametrize("case", GOLDEN["errors"], ids=lambda case: case["error"]["message"])
def test_an_error_has_its_code_and_fields(case):
    parse = {"Game": othello.Game, "Record": othello.Record.from_text, "Match": Match.from_text}[case["parse"]]
    with pytest.raises(OthelloError) as raised:
        parse(case["text"])
    error, expected = raised.value, case["error"]
    assert (error.code, error.move_number) == (expected["code"], expected["move_number"])
    assert error.square == (expected["square"] and othello.Move(expected["square"]))
    assert json.loads(to_json(error)) == expected
    assert type(from_json(OthelloError, to_json(error))) is type(error)


def test_bad_json_is_refused():
    for kind, text in [(othello.Game, '{"moves": ["a1"]}'), (othello.Request, "{}"), (othello.Position, "nonsense")]:
        with pytest.raises(othello.ParseError):
            from_json(kind, text)
    with pytest.raises(TypeError):
        to_json(othello.Searcher())


def call(match, step):
    now = step.get("now", 0) / 1000
    arguments = {
        "play": lambda: [step["move"]],
        "play_as": lambda: [step["color"], step["move"], now],
        "accept": lambda: [match.request().answer()],
    }.get(step["call"], lambda: [now] if "now" in step else [])
    return getattr(match, step["call"])(*arguments()) or []


def test_a_timed_match_has_the_golden_state_after_every_call():
    match = Match.against(Level(7), BLACK, seed=5, time=300, increment=3, handicap=1, deal=True)
    for step in GOLDEN["timed_match"]["steps"]:
        try:
            outcome = json.loads(to_json(call(match, step)))
        except OthelloError as error:
            outcome = error.code
        assert (outcome, match.state()) == (step.get("error", step.get("events")), step["state"])
