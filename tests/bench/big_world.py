"""Makes the worlds that the benchmarks run on, the same every time."""

import random
import struct
import textwrap
import zlib
from pathlib import Path

VOCABULARY = (
    "a an the of and by under past old cold steep mossy ruined still stone path river gate tower lantern "
    "shadow wind market cellar bridge leads stands bends rises falls glows north south east west façade née"
).split()
TERRAIN = {
    ". ": (247, 242, 230),
    "{}": (120, 200, 100),
    "~~": (120, 170, 250),
    "[]": (138, 102, 56),
    "/\\": (110, 115, 125),
}


def zone(number: int, count: int, width: int, height: int, paragraphs: list[str], rng: random.Random) -> str:
    last = width * height - 1
    text = [
        f"     Ref: Z{number}\n    Zone: Zone {number}\nDisabled: FALSE\n%%\n  Ref: SLOW\nReset: AFTER→10m JITTER→1m\n%%\n"
    ]
    for room in range(last + 1):
        y, x = divmod(room, width)
        ways = zip("NESW", (y > 0, x < width - 1, y < height - 1, x > 0), (-width, 1, width, -1))
        text.append(f"    Ref: L{room}\n   Name: {' '.join(rng.choices(VOCABULARY, k=3))}\nAliases: PLACE SPOT\n")
        text.append("  Exits: " + " ".join(f"{way}→L{room + step}" for way, is_open, step in ways if is_open) + "\n")
        if room == 0:
            text.append("  Start:\n" + (f"ZoneLinks: N→Z{number - 1}:L{last}\n" if number else ""))
        if room == last and number < count - 1:
            text.append(f"ZoneLinks: S→Z{number + 1}:L0\n")
        has_item = room % 4 == 0
        text.append((f"Inventory: O{room}\n" if has_item else "") + f"\n{rng.choice(paragraphs)}\n%%\n")
        if has_item:
            text.append(
                f"  Ref: O{room}\n Name: a pebble\nAlias: PEBBLE\nReset: @SLOW\n\n{rng.choice(paragraphs)[:70].strip()}\n%%\n"
            )
    return "".join(text)


def write_zones(folder: Path, locations: int, width: int = 40, height: int = 25) -> None:
    rng = random.Random(1)
    paragraphs = [textwrap.fill(" ".join(rng.choices(VOCABULARY, k=48)).capitalize() + ".", 78) for _ in range(5000)]
    count = locations // (width * height)
    folder.mkdir(parents=True)
    for number in range(count):
        (folder / f"z{number:04}.wrj").write_text(zone(number, count, width, height, paragraphs, rng), encoding="utf-8")


def write_map(path: Path, side: int) -> list[list[str]]:
    rng = random.Random(2)
    inner = [["/\\", *rng.choices(list(TERRAIN), weights=(3, 2, 1, 1, 1), k=side - 2), "/\\"] for _ in range(side - 2)]
    rows = [["/\\"] * side, *inner, ["/\\"] * side]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("<z>0</z> <x>0</x> <y>0</y> <n>Big</n>\n" + "".join("".join(row) + "\n" for row in rows))
    return rows


def write_tiled_map(path: Path, rows: list[list[str]]) -> None:
    """The same cells as a CSV layer, with a tile set of plain colours."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    line = b"\0" + b"".join(bytes(colour) * 16 for colour in TERRAIN.values())
    header = struct.pack(">IIBBBBB", 16 * len(TERRAIN), 16, 8, 2, 0, 0, 0)
    path.with_name("tiles.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(line * 16)) + chunk(b"IEND", b"")
    )
    ids = {glyph: str(number) for number, glyph in enumerate(TERRAIN, 1)}
    size = f'width="{len(rows)}" height="{len(rows)}"'
    cells = ",\n".join(",".join(ids[glyph] for glyph in row) for row in rows)
    path.write_text(
        f'<map version="1.8" orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>'
        f'<layer id="1" name="l" {size}><data encoding="csv">\n{cells}\n</data></layer></map>\n'
    )
