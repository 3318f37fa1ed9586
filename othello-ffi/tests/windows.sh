#!/usr/bin/env bash
# Usage: windows.sh PREFIX GOLDEN C_TESTS... Builds the tests and examples with MinGW against what is installed in
# PREFIX, and runs them and the command under Wine. C_TESTS are the compiler's arguments for the C tests.
source "$(dirname "$0")/outside.sh"
prefix=$1 golden=$2
cp -R "$ffi/examples/c" "$ffi/examples/cpp" "$work"
cd "$work"

export CC=x86_64-w64-mingw32-gcc CXX=x86_64-w64-mingw32-g++ PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
export WINEPREFIX=$work/wine WINEPATH="$prefix/bin;$work" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
trap 'wineserver --wait; rm -rf "$work"' EXIT
RUNNER=wine

# Rust takes its random numbers from a DLL that Wine 8 lacks.
$CC -shared -x c - -ladvapi32 -o bcryptprimitives.dll <<'END'
int SystemFunction036(void *bytes, unsigned long size);
int ProcessPrng(void *bytes, unsigned long long size) { return SystemFunction036(bytes, size) & 0xff; }
END

flags=(-Wall -Wextra -Werror -pedantic -pthread)
# MinGW's own libraries go in statically, so that only othello.dll is needed.
with_dll=(-static -I"$prefix/include" "$prefix/lib/libothello.dll.a")
read -ra without_dll <<<"-static $(pkg-config --static --cflags --libs othello)"
$CC -std=c99 "${flags[@]}" "${@:3}" "${with_dll[@]}" -o tests.exe
$CXX -std=c++17 "${flags[@]}" "$ffi/tests/wrapper.cpp" "${with_dll[@]}" -o wrapper.exe
$CC -std=c99 "${flags[@]}" "$ffi/tests/golden.c" "${without_dll[@]}" -o golden.exe
for language in c cpp; do
    build $language -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_EXE_LINKER_FLAGS=-static
done

wine tests.exe
wine wrapper.exe
wine golden.exe "$golden"
play c/build/play.exe cpp/build/play.exe
# The command fails if its score is not the file's.
echo 'OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X; A7:-10;' >ending.obf
wine "$prefix/bin/othello.exe" solve ending.obf
wine "$prefix/bin/othello.exe" convert f5d6c3 game.pgn
grep -iq 'f5' game.pgn || fail "the command wrote no game"
