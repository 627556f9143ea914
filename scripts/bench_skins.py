"""Measures what a large Shimeji character costs to import and to keep. scripts/bench runs it."""

import argparse
import math
import random
import resource
import struct
import time
import zlib
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import Installation, Row, be_at_the_desk, cpu_seconds, mebibytes, report, row, spare_display, switches

SIDE = 256
PICTURES = 200
FRAMES = 10
CHARACTERS = 25


def chunk(kind: bytes, contents: bytes) -> bytes:
    return struct.pack(">I", len(contents)) + kind + contents + struct.pack(">I", zlib.crc32(kind + contents))


def picture(seed: int) -> bytes:
    """A disc that fills the picture, in patches of colour. It packs to about the size that real art does."""
    dice = random.Random(seed)
    rows = []
    for y in range(SIDE):
        half = int(math.sqrt(max(0, (SIDE // 2) ** 2 - (y - SIDE // 2) ** 2)))
        patches = b"".join((dice.randbytes(3) + b"\xff") * 8 for _ in range(half // 4))
        rows.append(b"\0" + bytes(4 * (SIDE // 2 - half)) + patches.ljust(4 * (SIDE // 2 + half), b"\0"))
    header = struct.pack(">IIBBBBB", SIDE, SIDE, 8, 6, 0, 0, 0)
    body = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"".join(rows))) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + body


def actions() -> str:
    names = ["Stand", "Walk"] + [f"Own{number}" for number in range(2, PICTURES // FRAMES)]
    written = []
    for number, name in enumerate(names):
        kind, speed = ("Move", -2) if name == "Walk" else ("Stay", 0)
        poses = "".join(
            f'<Pose Image="/{number * FRAMES + frame}.png" ImageAnchor="128,256" Velocity="{speed},0" Duration="4"/>'
            for frame in range(FRAMES)
        )
        written.append(f'<Action Name="{name}" Type="{kind}" BorderType="Floor"><Animation>{poses}</Animation></Action>')
    return f"<Mascot><ActionList>{''.join(written)}</ActionList></Mascot>"


def write_a_download(folder: Path) -> None:
    (folder / "conf").mkdir()
    (folder / "conf" / "actions.xml").write_text(actions())
    pictures = [picture(seed) for seed in range(PICTURES + CHARACTERS)]
    for character in range(CHARACTERS):
        own = folder / "img" / f"Kin{character}"
        own.mkdir(parents=True)
        for number in range(PICTURES):
            (own / f"{number}.png").write_bytes(pictures[character + number])


def cpu_of_our_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(stack: ExitStack, target: Path, minutes: float) -> list[Row]:
    download = Path(stack.enter_context(TemporaryDirectory()))
    write_a_download(download)
    it = Installation(stack, target, spare_display(stack))
    be_at_the_desk(stack, it.env["DISPLAY"])

    before = cpu_of_our_children() + sum(map(cpu_seconds, it.pids()))
    it.run("import", str(download))
    importing = cpu_of_our_children() + sum(map(cpu_seconds, it.pids())) - before

    it.run("skin", "Kin0")
    began = time.monotonic()
    wakes, cpu = (sum(map(cost, it.pids())) for cost in (switches, cpu_seconds))
    most = 0.0
    while time.monotonic() < began + 60 * minutes:
        most = max(most, sum(map(mebibytes, it.pids())))
    share = 60 / (time.monotonic() - began)

    who = f"{PICTURES} pictures of {SIDE} pixels"
    spent = f"{(sum(map(cpu_seconds, it.pids())) - cpu) * share * 1000:.0f} ms/min"
    woken = f"{(sum(map(switches, it.pids())) - wakes) * share:.0f}/min"
    return [
        row(f"Importing {CHARACTERS} characters, each with {who}: CPU", importing, 10, " s"),
        row(f"Daemon and tray, with a skin of {who}: private memory", most, 16, " MiB"),
        ("The same: CPU", spent, "", True),
        ("The same: context switches", woken, "", True),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", type=Path, help="the folder of the programs")
    parser.add_argument("--minutes", type=float, default=4)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        report(measure(stack, arguments.target, arguments.minutes))


if __name__ == "__main__":
    main()
