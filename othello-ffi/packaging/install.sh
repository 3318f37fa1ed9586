#!/bin/sh
# Usage: install.sh BUILT PREFIX. BUILT is the folder of the libraries; DESTDIR stages the copy.
set -eu

built=$1
case $2 in
    /*) prefix=$2 ;;
    '~'/*) prefix=$HOME/${2#??} ;;
    *) prefix=$PWD/$2 ;;
esac
here=$(dirname "$0")
root=${DESTDIR:-}$prefix
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$here/../../Cargo.toml")

case $(uname) in
    Darwin) shared=libothello.dylib system_libraries= ;;
    Linux) shared=libothello.so system_libraries='-lpthread -ldl -lm' ;;
    *) shared=libothello.so system_libraries='-lpthread -lexecinfo -lm' ;;
esac

fill() {
    sed -e "s/@VERSION@/$version/" -e "s/@SHARED@/$shared/" -e "s/@SYSTEM_LIBRARIES@/$system_libraries/" "$here/$1.in"
}

umask 022
install -d "$root/include" "$root/lib/pkgconfig" "$root/lib/cmake/othello"
install -m 644 "$here/../../include/othello.h" "$here/../../include/othello.hpp" "$root/include"
install -m 644 "$built/libothello.a" "$root/lib"
install -m 755 "$built/$shared" "$root/lib"
{
    printf 'prefix=%s\n' "$prefix" | sed 's/ /\\ /g'
    fill othello.pc
} >"$root/lib/pkgconfig/othello.pc"
for file in othello-config.cmake othello-config-version.cmake; do
    fill $file >"$root/lib/cmake/othello/$file"
done
echo "Installed othello $version in $root"
