#!/bin/sh
# Usage: install.sh BUILT PREFIX [TRIPLE]. BUILT is the folder of the libraries, and TRIPLE the Rust target that they
# are for, if that is not this machine. DESTDIR stages the copy. MOVABLE=1 is for a copy that is unpacked elsewhere.
set -eu

built=$1
case $2 in
    /* | [A-Za-z]:/*) prefix=$2 ;;
    \~/*) prefix=$HOME/${2#??} ;;
    *) prefix=$PWD/$2 ;;
esac
triple=${3:-$(rustc --print host-tuple)}
here=$(dirname "$0")
root=${DESTDIR:-}$prefix
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$here/../../Cargo.toml")

read -r _ static shared soname import_library system_libraries <<ROW
$(awk -v triple="$triple" '!/^#/ && index(triple, $1) { print; exit }' "$here/platforms.txt")
ROW

umask 022
install -d "$root/include/othello" "$root/lib/pkgconfig" "$root/lib/cmake/othello"
install -m 644 "$here/../../include/othello.h" "$here/../../include/othello.hpp" "$root/include"
install -m 644 "$here/../../include/othello/"*.hpp "$root/include/othello"
install -m 644 "$built/$static" "$root/lib"
if [ "$import_library" != - ]; then
    # Windows looks for a DLL beside the program and on PATH.
    installed=bin/$shared linked=lib/$import_library
    install -d "$root/bin"
    install -m 644 "$built/$import_library" "$root/lib"
elif [ "$soname" != - ]; then
    # The linker looks for the plain name.
    installed=lib/$soname linked=$installed
    ln -sf "$soname" "$root/lib/$shared"
else
    installed=lib/$shared linked=$installed
fi
install -m 755 "$built/$shared" "$root/$installed"

# On macOS a program finds the library by the name that is written in it, or else by an rpath of its own.
rpath=
case $triple:${MOVABLE:-} in
    *apple*:) install_name_tool -id "$prefix/$installed" "$root/$installed" ;;
    *apple*) rpath=" -Wl,-rpath,\${libdir}" ;;
esac

fill() {
    sed -e "s|@VERSION@|$version|" -e "s|@STATIC@|lib/$static|" -e "s|@SHARED@|$installed|" -e "s|@LINKED@|$linked|" \
        -e "s|@RPATH@|$rpath|" -e "s|@SYSTEM_LIBRARIES@|$system_libraries|" \
        -e '/^Libs.private:/s/ \([a-z]\)/ -l\1/g' "$here/$1.in"
}
fill othello.pc >"$root/lib/pkgconfig/othello.pc"
for file in othello-config.cmake othello-config-version.cmake; do
    fill $file >"$root/lib/cmake/othello/$file"
done
install -m 644 "$here/othello-import.cmake" "$root/lib/cmake/othello"
echo "Installed othello $version in $root"
