# What the set-up scripts share. They run from the repository's root.
# shellcheck shell=bash disable=SC2034

# The Makefile looks in the same places.
tools="${XDG_CACHE_HOME:-$HOME/.cache}/othello"
rust_version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
oldest_rust="$tools/rust-$rust_version"
PATH="$PATH:$tools/bin"

has() { command -v "$1" >/dev/null; }

fail() {
    echo "$0: $*" >&2
    exit 1
}

apt_install() {
    has apt-get || fail "there is no apt-get; install what Debian calls: $*"
    if [[ -z ${apt_is_current:-} ]]; then apt-get update && apt_is_current=1; fi
    apt-get install -y --no-remove --no-install-recommends "$@"
}

# Each argument is COMMAND, or COMMAND:PACKAGE where Debian's package has another name.
need() {
    local item missing=()
    for item; do
        has "${item%%:*}" || missing+=("${item#*:}")
    done
    ((${#missing[@]} == 0)) || apt_install "${missing[@]}" || fail "cannot install ${missing[*]}"
}
