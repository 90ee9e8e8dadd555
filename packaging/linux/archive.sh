# shellcheck shell=bash
# An archive with SDL linked in. SDL loads whichever of its drivers the player's system has.
# shellcheck source=packaging/building.sh
. "$(dirname "${BASH_SOURCE[0]}")/../building.sh"

# shellcheck disable=SC2034
sdl_headers=(libx11-dev libxext-dev libxcursor-dev libxfixes-dev libxi-dev libxrandr-dev libxss-dev
    libwayland-dev libxkbcommon-dev libdecor-0-dev libegl-dev libgl-dev libdrm-dev libgbm-dev
    libasound2-dev libpulse-dev libsamplerate0-dev libudev-dev libdbus-1-dev)

need cmake pkgconf advancecomp

# KIND TARGET PROGRAM
archive() {
    check_drivers "$3" "SDL X11 video driver" "SDL Wayland video driver" "KMS/DRM Video Driver" \
        "ALSA PCM audio" PulseAudio
    local folder=$work/explo-ducks-$version
    add_licences "$folder/licences" "$2" --sdl --wayland
    read_me linux >"$folder/README.txt"
    cp "$3" "$folder"
    cp "$work/icons/256.png" "$folder/explo-ducks.png"
    tar -C "$work" --owner=0 --group=0 --numeric-owner --sort=name -c "${folder##*/}" |
        gzip -n >"$work/archive.gz"
    # A twentieth smaller than gzip's best.
    advdef -qz3 "$work/archive.gz"
    publish "$1" "$work/archive.gz"
}
