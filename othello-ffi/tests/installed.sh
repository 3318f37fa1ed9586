#!/bin/sh
# Usage: installed.sh BUILT. Installs the libraries in BUILT, builds the examples against that copy
# outside the checkout, with pkg-config and with CMake, and plays each to the end under $RUNNER.
set -eu

ffi=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix=$work/prefix
DESTDIR=$work/staged "$ffi/packaging/install.sh" "$1" "$prefix"
mv "$work/staged$prefix" "$prefix"
cp -R "$ffi/examples/c" "$ffi/examples/cpp" "$work"
cd "$work"

export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
shared="$(pkg-config --cflags --libs othello) -Wl,-rpath,$prefix/lib"
${CC:-cc} -std=c99 c/play.c $shared -o c/with-pkg-config
${CXX:-c++} -std=c++17 cpp/play.cpp $shared -o cpp/with-pkg-config
for language in c cpp; do
    cmake -S $language -B $language/build -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
    cmake --build $language/build >/dev/null
done

play() {
    ${RUNNER:-} "./$1" casual <"$ffi/tests/typed.txt" >output
    grep -q 'Refused: a1 would flip nothing' output
    printf '%s: ' "$1"
    grep 'Game over' output
}
for program in c/with-pkg-config cpp/with-pkg-config c/build/play cpp/build/play; do
    play $program
done

# With the shared library gone, the same flags must link the static one.
find "$prefix/lib" -name 'libothello.*' ! -name '*.a' -delete
${CC:-cc} -std=c99 c/play.c $(pkg-config --static --cflags --libs othello) -o c/static
play c/static
