"""Writes the lobby's duck into a folder as N.png, explo-ducks.ico and explo-ducks.icns."""

import struct
import sys
import zlib
from pathlib import Path

RES = Path(__file__).resolve().parent.parent / "res"
SIZES = (16, 24, 32, 48, 64, 128, 256)
WEB_SIZES = (192, 512)
ICNS_TYPES = {32: b"ic11", 64: b"ic12", 128: b"ic07", 256: b"ic08"}
# Player 1's feathers.
TINT = {"W": "orange", "X": "gold", "Y": "yellow", "Z": "cream"}


def lines_of(name: str) -> list[str]:
    lines = (RES / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def palette() -> dict[str, bytes]:
    """RGBA by symbol."""
    colours = {".": bytes(4)}
    for symbol, rgb, name, *_shades in map(str.split, lines_of("palette.txt")):
        colours[symbol] = colours[name] = bytes.fromhex(rgb[1:] + "ff")
    return colours | {symbol: colours[name] for symbol, name in TINT.items()}


def portrait() -> list[list[bytes]]:
    """The first frame, made square by leaving out the room for a hat."""
    sheet = "\n".join(lines_of("sprites/ducks/portraits.sprites"))
    block = sheet.split("sprite duck_big\n")[1].split("\nsprite ")[0]
    rows, colours = [row.split()[0] for row in block.splitlines()], palette()
    return [[colours[symbol] for symbol in row] for row in rows[-len(rows[0]) :]]


def png(picture: list[list[bytes]], size: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = struct.pack(">I", zlib.crc32(kind + data))
        return struct.pack(">I", len(data)) + kind + data + checksum

    nearest = [int((place + 0.5) * len(picture) / size) for place in range(size)]
    rows = b"".join(b"\0" + b"".join(picture[y][x] for x in nearest) for y in nearest)
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def ico(images: dict[int, bytes]) -> bytes:
    index, offset = struct.pack("<HHH", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in images.items():
        index += struct.pack("<BBxxHHII", size % 256, size % 256, 1, 32, len(image), offset)
        offset += len(image)
    return index + b"".join(images.values())


def icns(images: dict[int, bytes]) -> bytes:
    def entry(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return entry(b"icns", b"".join(entry(kind, images[size]) for size, kind in ICNS_TYPES.items()))


def main(folder: Path) -> None:
    duck = portrait()
    images = {size: png(duck, size) for size in SIZES}
    folder.mkdir(parents=True, exist_ok=True)
    for size, image in images.items():
        (folder / f"{size}.png").write_bytes(image)
    for size in WEB_SIZES:
        (folder / f"{size}.png").write_bytes(png(duck, size))
    (folder / "explo-ducks.ico").write_bytes(ico(images))
    (folder / "explo-ducks.icns").write_bytes(icns(images))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
