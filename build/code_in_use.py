"""Prints a linker script that keeps together the functions that a run of the game has called.

Takes the linker's map of the program, and Callgrind's record of the instructions that ran.
"""

import re
import sys
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path

# Callgrind takes code outside `.text` for no file's, and gives the addresses at which it ran.
LOADED_AT = 0x108000
# Its address, its size and its name.
SECTION = re.compile(r"^ *(\w+) +\w+ +(\w+) +\d+ +.*:\((\.text\.\S+)\)$", re.MULTILINE)
# What changes with the compiler or the processor: the hashes of crates, references to earlier parts
# of the name, the mark of a function that is shared late, and the kind of vector instructions.
UNSTEADY = re.compile(r"(Cs\w{9,11}?_|B[0-9A-Za-z]{0,2}_|\.llvm\.\d+|\d+(vectorize_)?[Aa]vx2|$)+")


def addresses_run(record: str) -> Iterator[int]:
    start = None
    for line in record.splitlines():
        if line.startswith("ob="):
            start = {"ob=???": LOADED_AT, "ob=explo-ducks": 0}.get(re.sub("/.*/", "", line))
        elif line.startswith("0x") and start is not None:
            yield int(line.split()[0], 16) - start


def sections_run(linker_map: str, addresses: list[int]) -> Iterator[str]:
    for place, size, name in SECTION.findall(linker_map):
        start = int(place, 16)
        if bisect_left(addresses, start) < bisect_left(addresses, start + int(size, 16)):
            yield name


def main() -> None:
    linker_map, record = (Path(name).read_text(encoding="utf-8") for name in sys.argv[1:])
    names = set(sections_run(linker_map, sorted(addresses_run(record))))
    if ".text.main" not in names:
        sys.exit("the record does not fit the map: it has no call of `main`")
    print("/* Written by scripts/find-code-in-use. `layout.ld` says why. */")
    print("SECTIONS { .text.in_use : { *crt*.o(.text .text.*) *(")
    print(*sorted({re.sub(r"\*+", "*", UNSTEADY.sub("*", name)) for name in names}), sep="\n")
    print(") } } INSERT AFTER .text;")


if __name__ == "__main__":
    main()
