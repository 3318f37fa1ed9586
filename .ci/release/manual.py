"""Runs a manual's examples, unchanged, against the code in hand.

The manual is README.md and every page under docs/, in the checkout or in a commit. The rules:

- A block of Rust, C, C++, Swift, Kotlin or JavaScript is a whole program. A page's Python blocks are one program.
- Of a page's shell lines, those run that call `othello` or the C compiler. The others install, build or measure.
  `othello play` is typed each square once, and the rest get no input.
- Of the CMake blocks, those run that find the installed package.
- Each program starts in a new folder with `FOLDERS` and `ARCHIVE`, and its page's first C block as first.c.
  The library is installed in $HOME/.local.
- A block whose fence also says `fragment` does not run.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
BUILT = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug"
FENCE = re.compile(r"^ *(`{3,}|~{3,}) *([\w+]*)([^\n]*)\n(.*?)^ *\1", re.DOTALL | re.MULTILINE)
SPELLINGS = {"rs": "rust", "py": "python", "c++": "cpp", "kt": "kotlin", "javascript": "js", "bash": "sh"}
SHELL_LINE = re.compile(r"^(?:(?:.*\| )?othello|cc|c\+\+|export|\./\w+)(?: (?:.*\\\n)*.*)?$", re.MULTILINE)
# Release 07c1209 shows a second JavaScript binding, which was withdrawn.
WITHDRAWN = "./js/engine/library.js"
FOLDERS = ["benches", "othello-py/examples", "othello-ffi/examples"]
# It stands in for a year of the WTHOR archive, and has a game with a puzzle.
ARCHIVE = ".ci/release/games.wtb"
# An example that holds a key must print its pattern, since it ends well even if it goes wrong.
PRINTS = {
    "# prints c4": r"(?m)^c4$",
    "puts(transcript)": r"(?m)^f5[a-h][1-8]$",
    "console.log": r"\S",
    "// occupied": r"^occupied",
    "Opponent.STRONG, seed = 7": r"LOSS after ",
}


class Example(NamedTuple):
    """A program of the manual."""

    place: str
    code: str
    first_c: str


# Builds the examples in a folder, and gives the shell command that runs each.
Builder = Callable[[list[Example], Path], list[str]]


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    """What a command that must succeed prints."""
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def pages(commit: str) -> dict[str, str]:
    """The manual of a commit, or for "." of the checkout."""
    if commit == ".":
        paths = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
        return {str(path.relative_to(ROOT)): path.read_text("utf-8") for path in paths}
    names = run("git", "ls-tree", "-r", "--name-only", commit, "README.md", "docs").splitlines()
    return {f"{commit}:{name}": run("git", "show", f"{commit}:{name}") for name in names if name.endswith(".md")}


def blocks(page: str, language: str) -> Iterator[tuple[int, str]]:
    """Each block's line and code, with any usual fence, so that none can drop out by its spelling."""
    for found in FENCE.finditer(page):
        spelt, code = found[2].lower(), textwrap.dedent(found[4])
        if SPELLINGS.get(spelt, spelt) == language and "fragment" not in found[3] and WITHDRAWN not in code:
            yield page.count("\n", 0, found.start()) + 1, code


def examples(name: str, page: str, language: str) -> list[Example]:
    """A page's programs in one language."""
    found = {f"{name}:{line}": code for line, code in blocks(page, language)}
    if language == "python":
        found = {name: "".join(found.values())}
    elif language == "sh":
        found = {name: "\n".join(SHELL_LINE.findall("".join(found.values())))}
    elif language == "cmake":
        found = {place: code for place, code in found.items() if "find_package" in code}
    first_c = next((code for _, code in blocks(page, "c")), "")
    return [Example(place, code, first_c) for place, code in found.items() if code]


def sources(found: list[Example], folder: Path, suffix: str, before: str = "", after: str = "") -> list[Path]:
    """Writes each example to a file, between two texts in which NAME is the file's stem."""
    paths = [folder / f"example{index}.{suffix}" for index in range(len(found))]
    for path, example in zip(paths, found, strict=True):
        path.write_text(f"{before.replace('NAME', path.stem)}{example.code}\n{after}", "utf-8")
    return paths


def rust(found: list[Example], folder: Path) -> list[str]:
    """One program holds them all, and takes the libraries that `make build` listed."""
    call = "pub fn run() -> std::process::ExitCode { std::process::Termination::report(main()) }"
    names = [path.stem for path in sources(found, folder, "rs", after=call)]
    arms = "".join(f'"{name}" => {name}::run(),' for name in names)
    main = (
        f"fn main() -> std::process::ExitCode {{ match &*std::env::args().nth(1).unwrap() {{ {arms} _ => panic!() }} }}"
    )
    (folder / "main.rs").write_text("".join(f"mod {name};\n" for name in names) + main)
    messages = map(json.loads, (BUILT / "artifacts.json").read_text().splitlines())
    files = [Path(file) for message in messages for file in message.get("filenames", []) if file.endswith(".rlib")]
    libraries = {file.stem.removeprefix("lib").split("-")[0]: file for file in files}
    externs = [f"--extern={name}={libraries[name]}" for name in ["othello", "serde_json"]]
    run("rustc", "--edition=2024", f"-Ldependency={BUILT}/deps", *externs, "main.rs", cwd=folder)
    return [f"'{folder}/main' {name}" for name in names]


def kotlin(found: list[Example], folder: Path) -> list[str]:
    """The compiler is slow to start, so it takes them all at once."""
    paths, classpath = sources(found, folder, "kt", before="package NAME\n"), os.environ["CLASSPATH"]
    run(os.environ["KOTLINC"], "-Werror", "-cp", classpath, "-d", "classes", *paths, cwd=folder)
    return [f"java -cp '{folder}/classes:{classpath}' {path.stem}.{path.stem.capitalize()}Kt" for path in paths]


def javascript(found: list[Example], folder: Path) -> list[str]:
    """They import the package as npm installs it."""
    (folder / "package.json").write_text("{}")
    run("npm", "install", "--offline", "--no-audit", "--no-fund", *ROOT.glob("target/js/*.tgz"), cwd=folder)
    return [f"node '{path}'" for path in sources(found, folder, "mjs")]


def swift(found: list[Example], folder: Path) -> list[str]:
    """One package has a program for each."""
    names = [path.stem for path in sources(found, folder, "swift")]
    for name in names:
        (folder / "Sources" / name).mkdir(parents=True)
        (folder / f"{name}.swift").rename(folder / "Sources" / name / "main.swift")
    targets = ",".join(f'.executableTarget(name: "{name}", dependencies: ["Othello"])' for name in names)
    (folder / "Package.swift").write_text(
        '// swift-tools-version:5.9\nimport PackageDescription\nlet package = Package(name: "manual", '
        f'platforms: [.macOS(.v12)], dependencies: [.package(name: "Othello", path: "{ROOT}")], targets: [{targets}])'
    )
    return [f"${{SWIFT:-swift}} run --package-path '{folder}' {name}" for name in names]


def each(suffix: str, command: str, before: str = "") -> Builder:
    """For a language in which one command builds and runs a FILE."""
    return lambda found, folder: [
        command.replace("FILE", f"'{path}'") for path in sources(found, folder, suffix, before)
    ]


LINK = '-I"$HOME/.local/include" -L"$HOME/.local/lib" -lothello -o app && ./app'
STRICT_PYTHON = "__import__('warnings').simplefilter('error', __import__('othello').OmissionWarning)\n"
CMAKE_APP = "cmake_minimum_required(VERSION 3.18)\nproject(app C)\nadd_executable(app first.c)\n"
TYPIST = f"""othello() (
    if [[ $1 == play ]]; then printf '%s\\n' {{a..h}}{{1..8}} >typed; exec <typed; fi
    '{BUILT}/othello' "$@"
)
"""
BUILDERS: dict[str, Builder] = {
    "rust": rust,
    "python": each("py", f"'{sys.executable}' FILE", STRICT_PYTHON),
    "c": each("c", f"${{CC:-cc}} -std=c99 FILE {LINK}"),
    "cpp": each("cpp", f"${{CXX:-c++}} -std=c++17 FILE -pthread {LINK}"),
    "cmake": each("cmake", "cp FILE CMakeLists.txt && cmake . && cmake --build . && ./app", CMAKE_APP),
    # `set -e` alone would miss a failure before `&&`.
    "sh": each("sh", "sed 's/ && /; /g' FILE >lines && bash -eo pipefail lines", TYPIST),
    "js": javascript,
    "kotlin": kotlin,
    "swift": swift,
}


def passes(example: Example, command: str, home: Path) -> bool:
    """Runs an example in a new folder, and reports on it."""
    folder = Path(tempfile.mkdtemp(dir=home))
    (folder / "first.c").write_text(example.first_c, "utf-8")
    shutil.copy(ROOT / ARCHIVE, folder / "WTH_2024.wtb")
    for name in FOLDERS:
        shutil.copytree(ROOT / name, folder / name)
    prefix = home / ".local"
    places = {"HOME": home, "XDG_DATA_HOME": folder, "CMAKE_PREFIX_PATH": prefix}
    places |= {"PKG_CONFIG_PATH": prefix / "lib/pkgconfig", "LD_LIBRARY_PATH": prefix / "lib"}
    environment = os.environ | {name: str(path) for name, path in places.items()}
    done = subprocess.run(command, shell=True, cwd=folder, env=environment, input=b"", capture_output=True)
    printed = done.stdout.decode(errors="replace")
    missing = [pattern for key, pattern in PRINTS.items() if key in example.code and not re.search(pattern, printed)]
    if done.returncode == 0 and not missing:
        print("ok", example.place, flush=True)
        return True
    print(f"FAILED {example.place}, status {done.returncode}, not printed: {missing}", example.code, sep="\n")
    print(printed[-2000:], done.stderr.decode(errors="replace"), sep="\n", flush=True)
    return False


def main() -> None:
    """Exits with an error if any example fails."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("languages", nargs="+", choices=BUILDERS)
    parser.add_argument("--of", nargs="+", default=["."], metavar="COMMIT", help='whose manuals; "." is the checkout')
    options = parser.parse_args()
    manual = {name: page for commit in options.of for name, page in pages(commit).items()}
    failures = 0
    with tempfile.TemporaryDirectory() as work:
        home = Path(work)
        if {"c", "cpp", "cmake", "sh", "swift"} & set(options.languages):
            run("othello-ffi/packaging/install.sh", BUILT, home / ".local")
        for language in options.languages:
            # An example that two manuals share runs once.
            found = [*{item.code: item for page in manual.items() for item in examples(*page, language)}.values()]
            if not found:
                sys.exit(f"The manual has no example in {language}.")
            print(f"{language}:", flush=True)
            (home / language).mkdir()
            commands = BUILDERS[language](found, home / language)
            failures += sum(not passes(*pair, home) for pair in zip(found, commands, strict=True))
    sys.exit(f"{failures} of the manual's examples failed." if failures else 0)


if __name__ == "__main__":
    main()
