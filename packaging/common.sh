# shellcheck shell=bash disable=SC2034
# What building and testing a package share. It runs in the checkout, on macOS's Bash 3 too.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
umask 022

checkout=$PWD
dist=$checkout/dist
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)
host=$(rustc -vV | sed -n 's/^host: //p')
# Apart from the everyday build, which links to the system's SDL.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$checkout/target}/dist
[[ $CARGO_TARGET_DIR = /* ]] || CARGO_TARGET_DIR=$checkout/$CARGO_TARGET_DIR

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "$0: $*" >&2
    exit 1
}

architecture_of() {
    if [[ $1 = *:* ]]; then echo "${1#*:}"; else dpkg --print-architecture; fi
}

# Debian packages. Elsewhere, the step that misses one says so.
need() {
    command -v dpkg-query >/dev/null || return 0
    local package missing=()
    for package in "$@"; do
        dpkg-query -Wf '${db:Status-Status} ${Architecture}\n' "$package" 2>/dev/null |
            grep -qE "^installed (all|$(architecture_of "$package"))$" ||
            missing+=("$package")
    done
    [ ${#missing[@]} -eq 0 ] || "$checkout/scripts/install-missing" "${missing[@]}"
}

file_of() {
    case $1 in
        linux) echo "$dist/explo-ducks-$version-linux-${host%%-*}.tar.gz" ;;
        arm64) echo "$dist/explo-ducks-$version-linux-aarch64.tar.gz" ;;
        deb) echo "$dist/explo-ducks_${version}_$(dpkg --print-architecture).deb" ;;
        windows) echo "$dist/explo-ducks-$version-windows-x86_64.zip" ;;
        macos) echo "$dist/explo-ducks-$version-macos-${host%%-*}.zip" ;;
        web) echo "$dist/explo-ducks-$version-web.zip" ;;
    esac
}

check_size() {
    local bytes
    bytes=$(($(wc -c <"$1")))
    [ "$bytes" -le 12000000 ] || fail "${1##*/} has $bytes bytes, which is over 12 MB"
    echo "${1##*/}: $bytes bytes"
}
