# shellcheck shell=bash
# The steps that each package's `test` is made of. They run in an empty folder.
# shellcheck source=packaging/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cp packaging/round.txt "$work"
cd "$work"

# Run at the end, before what the test has started is stopped.
tidy() { :; }
finish() {
    tidy || true
    # shellcheck disable=SC2046
    kill $(jobs -p) 2>/dev/null || true
    wait
    rm -rf "$work"
}
trap finish EXIT

ok() { echo "ok: $*"; }

# Keeps away from the user's saves, display and speakers.
leave_home() {
    unset DISPLAY WAYLAND_DISPLAY PULSE_SERVER XDG_CONFIG_HOME XDG_DATA_HOME SDL_VIDEODRIVER \
        SDL_AUDIODRIVER DBUS_SESSION_BUS_ADDRESS TMUX
    export HOME=$work/home XDG_RUNTIME_DIR=$work/run
    mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"
}

find_package() {
    package=$(file_of "$1")
    [ -f "$package" ] || fail "there is no $package; scripts/package $1 builds it"
    check_size "$package"
}

# TEXT FILE
expect() {
    grep -qF -- "$1" "$2" || fail "expected \"$1\" in $2, which starts: $(head -n 20 "$2")"
}

# WHAT COMMAND...
wait_for() {
    local deadline=$((SECONDS + 90))
    until "${@:2}" >/dev/null 2>&1; do
        [ $SECONDS -lt $deadline ] || fail "gave up waiting for $1"
        sleep 0.2
    done
}

# FOLDER [TEXT...]
check_licences() {
    expect "The Explo-Ducks developers" "$1/explo-ducks.txt"
    expect "Rust Standard Library" "$1/rust.html"
    local text
    for text in "clap " "sdl2-sys " "Apache License" "${@:2}"; do
        expect "$text" "$1/libraries.txt"
    done
    ok "licences"
}

# An archive's folder.
check_papers() {
    expect "Press Enter" "$1/README.txt"
    check_licences "$1/licences" "Sam Lantinga"
}

# FOLDER
check_linux_archive() {
    check_papers "$1"
    expect "Kristian Høgsberg" "$1/licences/libraries.txt"
    readelf -d "$1/explo-ducks" | grep NEEDED >needed
    if grep -vE '\[(libc|libm|libdl|libpthread|librt|libgcc_s|ld-linux[^.]*)\.so' needed; then
        fail "the program needs more than the C library"
    fi
    local glibc
    glibc=$(readelf -V "$1/explo-ducks" | grep -o 'GLIBC_[0-9A-Z._]*' | sort -V | tail -n 1)
    [[ $glibc = GLIBC_2.* && ! $glibc > GLIBC_2.35 ]] || fail "Ubuntu 22.04 lacks $glibc"
    ok "it needs only the C library, $glibc"
}

round=(ducks --wins 2 --lang en --seed 1 --script round.txt)

# COMMAND...
play_round() {
    "$@" "${round[@]}" >round.log
    expect "Player 1 wins the round!" round.log
    rm round.png
    ok "a scripted round"
}

start_desktop() {
    Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>display 2>/dev/null &
    wait_for Xvfb test -s display
    DISPLAY=:$(cat display)
    export DISPLAY
    openbox >/dev/null 2>&1 &
    wait_for openbox xdotool get_num_desktops
}

has_focus() { [ "$(xdotool getactivewindow getwindowname)" = Explo-Ducks ]; }

# Presses Enter until COMMAND succeeds.
press_on() { "$@" || { xdotool key Return && sleep 0.5 && "$@"; }; }

# COMMAND...: from the title screen to a round, by real key presses. Leaves `game` running.
start_round_in_window() {
    "$@" --narrate >window.log &
    game=$!
    wait_for "the window" has_focus
    wait_for "a round" press_on grep -qF '"ducks/round"' window.log
}

has_ended() { ! kill -0 "$game"; }

stop_game() {
    kill "$game" || fail "the game has ended by itself"
    wait_for "the game to end" has_ended
    wait "$game" || fail "the game ended with status $?"
}
