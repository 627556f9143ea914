"""Builds window/font/pocketkin.ttf from the pictures in window/font/glyphs.txt.

Run `pip install fonttools`, then `python3 scripts/font.py`. The same pictures give the same bytes.
"""

import unicodedata
from pathlib import Path
from typing import Any

from fontTools import fontBuilder  # type: ignore[import-not-found,import-untyped,unused-ignore]
from fontTools.pens import ttGlyphPen  # type: ignore[import-not-found,import-untyped,unused-ignore]

FOLDER = Path(__file__).resolve().parent.parent / "window" / "font"
PIXEL = 100
CAP_HEIGHT, X_HEIGHT, ASCENT, DESCENT = 7, 5, 9, 2
TIMESTAMP = 3_850_070_400  # The start of 2026, in seconds since 1904.
BLANKS = {" ": 3, "\u00a0": 3, "\u2068": 0, "\u2069": 0}
ACUTE, CEDILLA = "\u0301", "\u0327"

Point = tuple[int, int]
Picture = list[str]


def read() -> dict[str, Picture]:
    pictures = {}
    for block in (FOLDER / "glyphs.txt").read_text(encoding="utf-8").split("\n\n")[1:]:
        for name, *rows in zip(*(line.split() for line in block.splitlines())):
            pictures[chr(int(name, 0)) if name.startswith("0x") else name] = rows
    return pictures


def ink(picture: Picture, left: int = 0, top: int = CAP_HEIGHT) -> set[Point]:
    """The bottom left corner of each inked pixel, with y rising from the baseline."""
    return {
        (left + x, top - 1 - y)
        for y, row in enumerate(picture)
        for x, cell in enumerate(row)
        if cell == "#"
    }


def accented(letter: Picture, accent: str, mark: Picture) -> set[Point]:
    mark = [row for row in mark if "#" in row]
    spare = len(letter[0]) - len(mark[0])
    if spare % 2 and len(mark[0]) == 3:  # Doubling the middle centres it on an even letter.
        mark, spare = [row[:2] + row[1:] for row in mark], spare - 1
    left = max(0, (spare + (accent == ACUTE)) // 2)
    if accent == CEDILLA:
        return ink(letter) | ink(mark, left, 0)
    if "#" not in letter[0]:
        return ink(letter) | ink(mark, left, X_HEIGHT + 1 + len(mark))
    if len(mark) == 1:
        return ink(letter) | ink(mark, left, ASCENT)
    # A capital gives up a repeated row, so that a tall accent fits beneath the ascent.
    cut = next(y for y in range(1, CAP_HEIGHT) if letter[y] == letter[y - 1])
    return ink(letter[:cut] + letter[cut + 1 :], 0, CAP_HEIGHT - 1) | ink(mark, left, ASCENT)


def outline(pixels: set[Point]) -> Any:
    """Traces clockwise around the ink, so that no edge lies between two inked pixels."""
    edges: set[tuple[Point, Point]] = set()
    for x, y in pixels:
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        edges.update(zip(corners, corners[1:] + corners[:1]))
    edges = {(start, end) for start, end in edges if (end, start) not in edges}
    pen = ttGlyphPen.TTGlyphPen(None)
    while edges:
        start, at = min(edges)
        edges.remove((start, at))
        pen.moveTo((start[0] * PIXEL, start[1] * PIXEL))
        dx, dy = at[0] - start[0], at[1] - start[1]
        while at != start:
            x, y = at
            turns = [(dy, -dx), (dx, dy), (-dy, dx)]
            turn = next(it for it in turns if (at, (x + it[0], y + it[1])) in edges)
            if turn != (dx, dy):
                pen.lineTo((x * PIXEL, y * PIXEL))
            dx, dy = turn
            at = (x + dx, y + dy)
            edges.remove(((x, y), at))
        pen.closePath()
    return pen.glyph()


def characters() -> dict[str, tuple[set[Point], int]]:
    """Each character's ink and advance."""
    pictures = read()
    found: dict[str, tuple[set[Point], int]] = {it: (set(), BLANKS[it]) for it in BLANKS}
    for char, picture in pictures.items():
        if not unicodedata.combining(char):
            found[char] = ink(picture), len(picture[0]) + 1
    for char in map(chr, range(0xC0, 0x100)):
        if char not in found:
            base, accent = list(unicodedata.normalize("NFD", char))
            letter = pictures["\u0131" if base == "i" else base]
            found[char] = accented(letter, accent, pictures[accent]), len(letter[0]) + 1
    return dict(sorted(found.items()))


def main() -> None:
    found = characters()
    names = {char: f"uni{ord(char):04X}" for char in found}
    glyphs = {".notdef": (ink(["#####", *["#...#"] * 5, "#####"]), 6)}
    glyphs.update((names[char], glyph) for char, glyph in found.items())

    font = fontBuilder.FontBuilder(10 * PIXEL, isTTF=True)
    font.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(char): name for char, name in names.items()})
    font.setupGlyf({name: outline(pixels) for name, (pixels, _) in glyphs.items()})
    font.setupHorizontalMetrics(
        {
            name: (advance * PIXEL, min((x for x, _ in pixels), default=0) * PIXEL)
            for name, (pixels, advance) in glyphs.items()
        }
    )
    font.setupHorizontalHeader(ascent=ASCENT * PIXEL, descent=-DESCENT * PIXEL, lineGap=0)
    font.setupNameTable(
        {
            "familyName": "Pocketkin",
            "styleName": "Regular",
            "fullName": "Pocketkin",
            "psName": "Pocketkin-Regular",
        }
    )
    font.setupOS2(
        sTypoAscender=ASCENT * PIXEL,
        sTypoDescender=-DESCENT * PIXEL,
        sTypoLineGap=0,
        usWinAscent=ASCENT * PIXEL,
        usWinDescent=DESCENT * PIXEL,
        sCapHeight=CAP_HEIGHT * PIXEL,
        sxHeight=X_HEIGHT * PIXEL,
        fsSelection=0x40,  # Regular.
        fsType=0,  # Free to embed.
    )
    font.setupPost(keepGlyphNames=False)
    font.save(FOLDER / "pocketkin.ttf")


if __name__ == "__main__":
    main()
