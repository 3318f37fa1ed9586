#!/usr/bin/env bash
# Usage: installed.sh BUILT. Installs the libraries in BUILT, builds the examples against that copy
# outside the checkout, with pkg-config and with CMake, and plays each to the end under $RUNNER.
source "$(dirname "$0")/outside.sh"

prefix=$work/prefix
# The copy ends up elsewhere than it was meant for, as a release's archive does.
DESTDIR=$work/staged "$ffi/packaging/install.sh" "$1" "$work/meant"
mv "$work/staged$work/meant" "$prefix"
cp -R "$ffi/examples/c" "$ffi/examples/cpp" "$work"
cd "$work"

export PKG_CONFIG_PATH="$prefix/lib/pkgconfig" CMAKE_PREFIX_PATH="$prefix"
read -ra shared <<<"$(pkg-config --cflags --libs othello) -Wl,-rpath,$prefix/lib"
${CC:-cc} -std=c99 c/play.c "${shared[@]}" -o c/with-pkg-config
${CXX:-c++} -std=c++17 cpp/play.cpp "${shared[@]}" -o cpp/with-pkg-config
build c
# The target itself must raise the standard.
build cpp -DCMAKE_CXX_STANDARD=14
play c/with-pkg-config cpp/with-pkg-config c/build/play cpp/build/play

needs() { objdump -p "$1" | awk '$1 == "NEEDED" && /othello/ { print $2 }'; }
[[ $(needs c/with-pkg-config) == libothello.so.1 ]] || fail "the soname is not libothello.so.1"

finds() {
    rm -rf request && mkdir request
    printf 'cmake_minimum_required(VERSION 3.19)\nproject(app NONE)\nfind_package(othello %s REQUIRED)\n' "$1" \
        >request/CMakeLists.txt
    cmake -S request -B request/build &>/dev/null
}
version=$(pkg-config --modversion othello)
for request in "" 0.0.1 "$version EXACT" "0.0.1...$version" "$version...<99"; do
    finds "$request" || fail "find_package refuses $version for '$request'"
done
for request in 99 "0.0.1 EXACT" 0.0.1...0.0.5 "0.0.1...<$version" 98...99; do
    ! finds "$request" || fail "find_package accepts $version for '$request'"
done

# With the shared library gone, the same flags must link the static one.
find "$prefix/lib" -name 'libothello.*' ! -name '*.a' -delete
read -ra static <<<"$(pkg-config --static --cflags --libs othello)"
${CC:-cc} -std=c99 c/play.c "${static[@]}" -o c/static
play c/static
