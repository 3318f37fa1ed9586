# What the tests of the packages share. Each works in $work, an empty folder outside the checkout.
# shellcheck shell=bash disable=SC2034
set -euo pipefail

ffi=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "$0: $*" >&2
    exit 1
}

# Usage: build FOLDER [CMAKE_FLAG...]. Builds a CMake project into FOLDER/build.
build() {
    cmake -S "$1" -B "$1/build" "${@:2}" >/dev/null
    cmake --build "$1/build" >/dev/null
}

# Plays each example to the end against Casual, under $RUNNER.
play() {
    local program
    for program; do
        ${RUNNER:-} "./$program" casual <"$ffi/tests/typed.txt" >output
        grep -q 'Refused: a1 would flip nothing' output || fail "$program took an illegal move"
        printf '%s: ' "$program"
        grep 'Game over' output
    done
}
