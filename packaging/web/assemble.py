"""Lays out the browser build: `assemble.py BUILD_LOG ICONS FOLDER`, once web/wasm is there.

All but the page, the manifest and the service worker lie in a folder that is named after its
content. So no cache can ever mix the files of two versions.
"""

import hashlib
import json
import lzma
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parents[2] / "web"
AT_THE_TOP = ("index.html", "manifest.webmanifest", "offline.js")
PROGRAM = "wasm/program.bin"
ART = "wasm/art.bin"
NETWORK = "wasm/network.bin"
UNPACKED = ("arcade.js", "network.js", "unpack.js", "unpack_bg.wasm")
MOST_BEFORE_THE_TITLE = 2_500_000


def packed(path: Path) -> bytes:
    # Neither code nor pixels are aligned to anything, which the default would count on.
    method = {"id": lzma.FILTER_LZMA1, "preset": 9, "dict_size": 1 << 23, "pb": 0, "lc": 4}
    return lzma.compress(path.read_bytes(), lzma.FORMAT_ALONE, filters=[method])


def tileset(build_log: Path) -> Path:
    """Where the game's build script has left it."""
    messages = map(json.loads, build_log.read_text(encoding="utf-8").splitlines())
    paths = (Path(one["out_dir"], "tileset.bin") for one in messages if "out_dir" in one)
    return next(path for path in paths if path.exists())


def versioned_files(build_log: Path, icons: Path) -> dict[str, bytes]:
    sources = [path for part in ("page", "thumbs") for path in sorted((WEB / part).iterdir())]
    sources += [WEB / "wasm" / name for name in UNPACKED]
    files = {
        path.relative_to(WEB).as_posix(): path.read_bytes()
        for path in sources
        if path.suffix in (".js", ".css", ".wasm") and path.name not in AT_THE_TOP
    }
    files |= {f"icons/{size}.png": (icons / f"{size}.png").read_bytes() for size in (32, 192, 512)}
    return files | {
        PROGRAM: packed(WEB / "wasm/arcade_bg.wasm"),
        ART: packed(tileset(build_log)),
        NETWORK: packed(WEB / "wasm/network_bg.wasm"),
    }


def site(files: dict[str, bytes]) -> dict[str, bytes]:
    templates = {name: (WEB / "page" / name).read_text(encoding="utf-8") for name in AT_THE_TOP}
    content = b"".join(files.values()) + "".join(templates.values()).encode()
    folder = f"game-{hashlib.sha256(content).hexdigest()[:12]}"
    laid_out = {f"{folder}/{name}": data for name, data in files.items()}
    blanks = {
        "{{folder}}": folder,
        "{{program}}": str(len(files[PROGRAM])),
        "{{art}}": str(len(files[ART])),
        "{{files}}": " ".join([*laid_out, "manifest.webmanifest"]),
    }
    for name, text in templates.items():
        for blank, value in blanks.items():
            text = text.replace(blank, value)
        laid_out[name] = text.encode()
    return laid_out


def main(build_log: Path, icons: Path, folder: Path) -> None:
    versioned = versioned_files(build_log, icons)
    files, later = site(versioned), len(versioned[ART])
    online = sum(len(versioned[name]) for name in (NETWORK, "wasm/network.js", "page/node.js"))
    first = sum(map(len, files.values())) - later - online
    if first > MOST_BEFORE_THE_TITLE:
        sys.exit(f"{first} bytes come before the title, which is over {MOST_BEFORE_THE_TITLE}")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    print(f"web: {first} bytes before the title, {later} after it, and {online} for online play")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
