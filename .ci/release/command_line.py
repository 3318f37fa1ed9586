"""Usage: command_line.py RELEASED_SOURCE RELEASED_COMMAND COMMAND. Fails if a flag has changed or gone."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from verdict import conclude

OPTION = re.compile(r"^ +(?:(-\w), )?(--[\w-]+)(?: (\[?<)\S+)?(.*(?:\n {10,}\S.*)*)", re.MULTILINE)
FORMS = {"": ["alone"], "<": ["with a value"], "[<": ["alone", "with a value"]}


def knows(command: list[str], flag: str) -> bool:
    """Whether the command takes a flag, even one that its help leaves out."""
    said = subprocess.run([*command, flag, "--help"], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    return "unexpected argument" not in said.stderr


def argument_counts(usage: str) -> tuple[int, int]:
    """The fewest and the most arguments, with a list counted as nine."""
    arguments = [word for word in usage.split() if word[0] in "<[" and word != "[OPTIONS]"]
    fewest = sum(word[0] == "<" for word in arguments)
    return fewest, 9 if any(word.endswith("...") for word in arguments) else len(arguments)


def offers(program: str, aliases: list[str], *words: str) -> Iterator[str]:
    """Each way to call a command and those under it."""
    command, name = [program, *words], " ".join(["othello", *words])
    text = subprocess.check_output([*command, "-h"], text=True)
    fewest, most = argument_counts(re.findall(r"^Usage: (.*)", text, re.MULTILINE)[0])
    yield from (f"{name} with {count} arguments" for count in range(fewest, most + 1))
    yield from (f"{name} {alias}" for alias in aliases if knows(command, alias))
    for short, long, value, description in OPTION.findall(text):
        yield from (f"{name} {flag} {form}" for flag in (short, long) if flag for form in FORMS[value])
        # Only a literal default; the rest are prose, which may be reworded.
        yield from (f"{name} {long} is {it} by default" for it in re.findall(r"\[default: (\w+)\]", description))
    for section in re.findall(r"^Commands:\n((?: .*\n)+)", text, re.MULTILINE):
        for word in re.findall(r"^  (?!help )(\S+)", section, re.MULTILINE):
            yield from offers(program, aliases, *words, word)


def main(released_source: str, released_command: str, command: str) -> None:
    """Compares the two."""
    source = "".join(path.read_text("utf-8") for path in Path(released_source).rglob("*.rs"))
    aliases = [f"--{alias}" for alias in re.findall(r'\balias = "(.+?)"', source)]
    old, new = list(offers(released_command, aliases)), set(offers(command, aliases))
    conclude(
        "command line", sum(" --" in offer for offer in old), (f"changed or gone: {it}" for it in old if it not in new)
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
