"""Prints the calls for bad_arguments.c: each function of the header, with each bad value of each argument."""

import re
from collections.abc import Iterator

from header import Function, Parameter, functions

# A C expression, and the error that it must get.
Bad = tuple[str, str]

NULL: Bad = ("NULL", "NULL")
NOT_UTF8: Bad = (r'"f5\xff\xfe"', "UTF8")
BAD_BOARDS = [
    ("{3, 2, OTHELLO_BLACK}", "INVALID_ARGUMENT"),
    ("{1, 2, 2}", "INVALID_ARGUMENT"),
    ("{1, 2, -1}", "INVALID_ARGUMENT"),
]

# The first and last value of each kind of number.
RANGES = {
    "othello_move": (0, 64),
    "othello_color": (0, 1),
    "othello_symmetry": (0, 7),
    "othello_tier": (1, 5),
    "othello_passes": (0, 1),
    "othello_verdict": (0, 2),
    "othello_file_format": (1, 7),
}

BAD_STRUCTS = {
    "position": BAD_BOARDS,
    "date": [
        (date, "INVALID_ARGUMENT")
        for date in ["{0, 0, 0}", "{2027, 13, 1}", "{2027, 2, 29}", "{INT32_MAX, 1, UINT32_MAX}"]
    ],
    "request": [(f"{{{board}, 0, 1}}", error) for board, error in BAD_BOARDS]
    + [("{{1, 2, 0}, 0, 0}", "INVALID_ARGUMENT")],
}

BAD_FIELDS = {
    "match_options": {
        "INVALID_ARGUMENT": [
            ".black = 6",
            ".black = OTHELLO_LEVEL(21)",
            ".white = -1",
            ".passes = 2",
            ".no_undo_while_thinking = 2",
            ".handicap = 5",
            ".black_handicap = 1, .white_handicap = 1",
            ".deal = 2",
            ".milliseconds = UINT64_MAX",
            ".increment_milliseconds = 1",
        ],
        "OPTIONS": [".reserved = 1"],
    },
    "searcher_options": {
        "INVALID_ARGUMENT": [".threads = 65", ".threads = UINT32_MAX"],
        "OUT_OF_MEMORY": [".hash_bytes = SIZE_MAX"],
        "PARSE": ['.kernel = "mmx"'],
        "UTF8": [f".kernel = {NOT_UTF8[0]}"],
    },
    "search_options": {"INVALID_ARGUMENT": [".win_draw_loss = 2", ".has_clock = 2"]},
    "review_options": {
        "INVALID_ARGUMENT": [
            ".exact_from = -2",
            ".exact_from = 65",
            ".from_empties = 65",
            ".preset = 3",
            ".dealt_moves = 65",
            '.language = "klingon"',
            ".preset = OTHELLO_PRESET_QUICK, .depth = 1",
        ],
        "OPTIONS": [".reserved = 1"],
    },
    "reader_options": {
        "INVALID_ARGUMENT": [".format = 8", ".format = -1", ".start = &(othello_position){1, 1, 0}"],
        "UTF8": [f".column = {NOT_UTF8[0]}", f".encoding = {NOT_UTF8[0]}"],
        "NULL": [".players_size = 1", ".tournaments_size = 1"],
        "PARSE": ['.players = "?", .players_size = 1', '.encoding = "klingon"'],
    },
}

NOT_PARSED = {
    "othello_match_parse": "SAVE_DAMAGED",
    "othello_streak_parse": "SAVE_DAMAGED",
    "othello_date_parse": "INVALID_ARGUMENT",
}

# Arguments that have no bad value, or only one that depends on another argument.
GOOD_ONLY = {"seed": "0", "seconds": "0", "days": "0", "milliseconds": "0", "size": "2", "path_count": "1"}
GOOD_ONLY |= {"should_stop": "NULL", "context": "NULL", "needed": "&size_output", "now": "0", "length": "1"}
GOOD_ONLY |= {"last_played": "NULL"}
# The good game has no puzzle, and nothing is known of the good position, so any buffer is long enough.
FIND_NOTHING = ("othello_puzzle_find", "othello_book_get_moves", "othello_analysis_get_known")


def bad_options(noun: str) -> list[Bad]:
    struct = f"othello_{noun}"
    sizes = ["0", f"sizeof({struct}) - 1", "UINT32_MAX"]
    bad = [(f"&({struct}){{.size = {size}}}", "OPTIONS") for size in sizes]
    bad.append(("(const void *)later_options", "OPTIONS"))
    for error, fields in BAD_FIELDS[noun].items():
        bad += [(f"&({struct}){{.size = sizeof({struct}), {field}}}", error) for field in fields]
    return bad


def text_values(function: Function, name: str) -> tuple[str, list[Bad]]:
    if name == "path":
        return '"good.pgn"', [NULL, NOT_UTF8, ('"no-such-folder/file"', "FILE_NOT_FOUND")]
    if name == "language":
        return '"ja"', [
            NULL,
            NOT_UTF8,
            ('"klingon"', "INVALID_ARGUMENT"),
            ('"no-such-folder/fr.ftl"', "FILE_NOT_FOUND"),
        ]
    if name == "term":
        return '"Tiger"', [NULL, NOT_UTF8, ('"what"', "PARSE")]
    if name in ("text", "transcript", "result"):
        return '""', [NULL, NOT_UTF8, ('"what"', NOT_PARSED.get(function.name, "PARSE"))]
    return '"Event"', [NULL, NOT_UTF8]


def values(function: Function, parameter: Parameter) -> tuple[str, list[Bad]]:
    """A good value of an argument, and its bad ones."""
    kind, name = parameter
    noun = re.sub(r"^(const )?othello_| \*$", "", kind)
    # The header's word decides whether null is bad.
    null = [] if re.search(rf"`{name}`(, which)? may be null|`{name}`, or .* if that is null", function.doc) else [NULL]
    if name in GOOD_ONLY:
        return GOOD_ONLY[name], []
    if kind in RANGES:
        first, last = RANGES[kind]
        return str(first), [(str(bad), "INVALID_ARGUMENT") for bad in (first - 1, last + 1, first + 256, "INT32_MIN")]
    if name == "past_games":
        bad_games = [
            (f"&(othello_past_game){{{fields}}}", "INVALID_ARGUMENT") for fields in ("OTHELLO_LEVEL(0), 0", "1, 3")
        ]
        return "&(othello_past_game){1, 0}", [NULL, *bad_games]
    if name in ("index", "ply"):
        return "0", [("1", "INVALID_ARGUMENT"), ("SIZE_MAX", "INVALID_ARGUMENT")]
    if name == "capacity":
        return "32", [] if function.name in FIND_NOTHING else [("0", "SHORT_BUFFER")]
    if name.endswith("_empties"):
        return "8", [("1", "INVALID_ARGUMENT"), ("51", "INVALID_ARGUMENT")]
    if name in ("score", "empties"):
        return "8", [("65", "INVALID_ARGUMENT")]
    if name == "count":
        return "&size_output", [NULL]
    if name == "paths":
        good, bad = text_values(function, "path")
        return f"(const char *[]){{{good}}}", [NULL, *((f"(const char *[]){{{path}}}", error) for path, error in bad)]
    if kind == "const char *":
        return text_values(function, name)
    if kind == "const void *":
        return '"f5"', [NULL]
    if name == "options":
        return "NULL", bad_options(noun)
    if name != "out" and noun in BAD_STRUCTS:
        return f"&good.{noun}", null + [(f"&(othello_{noun}){value}", error) for value, error in BAD_STRUCTS[noun]]
    if name == noun != "events":
        return f"good.{noun}", null
    assert kind.endswith("*") and not kind.startswith("const"), f"{function.name}: no values for {name}"
    return "(void *)output", null


def calls(function: Function) -> Iterator[str]:
    arguments = [values(function, parameter) for parameter in function.parameters]
    assert any(bad for _, bad in arguments), f"{function.name} gets no bad argument"
    for index, (_, bad_values) in enumerate(arguments):
        for bad, error in bad_values:
            chosen = [bad if other == index else good for other, (good, _) in enumerate(arguments)]
            yield f"REFUSED({error}, {function.name}({', '.join(chosen)}));"


def main() -> None:
    for function in functions():
        if function.name.endswith("_free"):
            print(f"{function.name}(NULL);")
        elif function.returns == "othello_error":
            print(*calls(function), sep="\n")


if __name__ == "__main__":
    main()
