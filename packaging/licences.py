"""Prints the licence of everything that Cargo links in for a target, each text once."""

import argparse
import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

Crate = dict[str, Any]

OUR_LICENCE = Path(__file__).resolve().parents[1] / "LICENSE"
LICENCE_FILE = re.compile("licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# SDL's own licence, and those of the code that it took in from elsewhere.
SDL_FILES = ("LICENSE.txt", "src/hidapi/LICENSE-bsd.txt", "src/video/yuv2rgb/LICENSE")
SDL_COMMENTS = ("src/libm/k_sin.c", "src/events/imKStoUCS.c", "src/video/x11/edid-parse.c")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip()


def folder_of(crate: Crate) -> Path:
    return Path(crate["manifest_path"]).parent


def linked_crates(target: str) -> list[Crate]:
    # The metadata alone would add what only the tests and the build use.
    tree = cargo("tree", "--target", target, "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    metadata = json.loads(cargo("metadata", "--format-version=1", "--filter-platform", target))
    return [c for c in metadata["packages"] if (c["name"], "v" + c["version"]) in linked]


def texts_of(crate: Crate) -> list[str]:
    files = [path for path in folder_of(crate).iterdir() if LICENCE_FILE.search(path.name)]
    if files:
        return [read(path) for path in sorted(files)]
    # A few crates name their licence and leave its text out.
    if crate["license"] == "Unlicense":
        return ["It is in the public domain."]
    if "MIT" not in (crate["license"] or ""):
        sys.exit(f"{crate['name']} has no licence file")
    holders = "Copyright (c) " + ", ".join(crate["authors"] or [f"the authors of {crate['name']}"])
    return [re.sub("(?m)^Copyright .*", lambda _: holders, read(OUR_LICENCE))]


def sdl_texts(source: Path) -> Iterator[str]:
    yield from (read(source / name) for name in SDL_FILES)
    for name in SDL_COMMENTS:
        comments = re.findall(r"/\*.*?\*/", read(source / name), re.DOTALL)
        yield next(comment for comment in comments if "Copyright" in comment)


def wayland_texts(source: Path) -> Iterator[str]:
    """The code that speaks each protocol is generated from its description."""
    for protocol in sorted((source / "wayland-protocols").glob("*.xml")):
        notice = ElementTree.parse(protocol).findtext("copyright")
        yield textwrap.dedent(notice or sys.exit(f"{protocol} has no notice")).strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target")
    parser.add_argument("--sdl", action="store_true", help="SDL is linked in")
    parser.add_argument("--wayland", action="store_true", help="with its Wayland driver")
    arguments = parser.parse_args()

    users: defaultdict[str, list[str]] = defaultdict(list)
    for crate in linked_crates(arguments.target):
        for text in texts_of(crate):
            users[text].append(f"{crate['name']} {crate['version']} ({crate['license']})")
        if arguments.sdl and crate["name"] == "sdl2-sys":
            for text in sdl_texts(folder_of(crate) / "SDL"):
                users[text].append("SDL, https://libsdl.org")
        if arguments.wayland and crate["name"] == "sdl2-sys":
            for text in dict.fromkeys(wayland_texts(folder_of(crate) / "SDL")):
                users[text].append("Wayland's protocols, https://wayland.freedesktop.org")

    print("Explo-Ducks contains the libraries below, unchanged.")
    print("The source of each Rust crate is at https://crates.io/crates/ and its name.")
    for text, names in users.items():
        print("", "=" * 80, *names, "-" * 80, text, sep="\n")


if __name__ == "__main__":
    main()
