# shellcheck shell=bash
# The steps that each package's `build` is made of.
# shellcheck source=packaging/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# CMake 4 refuses this SDL's old minimum version.
export CMAKE_POLICY_VERSION_MINIMUM=3.5

need build-essential python3
python3 packaging/icon.py "$work/icons"

add_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1"
}

# PROGRAM DESCRIPTION...: SDL leaves out a driver whose headers it cannot find, and says nothing.
check_drivers() {
    local driver
    for driver in "${@:2}"; do
        LC_ALL=C grep -qaF "$driver" "$1" || fail "SDL was built without \"$driver\"." \
            "Install its headers, delete $CARGO_TARGET_DIR, and run this again."
    done
}

# FOLDER TARGET [--sdl] [--wayland]
add_licences() {
    mkdir -p "$1"
    cp LICENSE "$1/explo-ducks.txt"
    PYTHONUTF8=1 python3 packaging/licences.py "${@:2}" >"$1/libraries.txt"
    cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$1/rust.html"
}

# The read-me for players: how to start on this system, and then what is the same on all.
read_me() {
    printf 'Explo-Ducks %s\n\n' "$version"
    cat "packaging/$1/starting.txt" packaging/playing.txt
}

# KIND FILE: only what passes gets into dist/.
publish() {
    local file
    file=$(file_of "$1")
    mv "$2" "$work/${file##*/}"
    check_size "$work/${file##*/}"
    mkdir -p "$dist"
    mv "$work/${file##*/}" "$file"
}
