"""Measures a game of ten keen years against a new one. scripts/bench runs it."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from datetime import datetime, timedelta
from pathlib import Path

from bench import Installation, Row, medians, report, row
from keen_owner import owner_of, set_clock

HATCHED = datetime(2030, 1, 7, 9)
DAYS = 3653
# The hour of each visit, and the minutes of the outing that follows it.
VISITS = [(9, 25), (13, 50), (19, 0)]


def lived(stack: ExitStack, target: Path, days: int) -> Installation:
    """Played deed by deed, so that its save has the whole record that a real one has."""
    it = Installation(stack, target, hatched=HATCHED)
    with owner_of(it.program, it.env) as owner:
        for day in range(days):
            for hour, minutes in VISITS:
                set_clock(it.root / "clock", HATCHED.replace(hour=hour) + timedelta(days=day))
                owner.visit()
                owner.tame()
                owner.shop()
                if minutes:
                    owner.go_out(minutes)
            owner.deeds.clear()
    return it


def feed(it: Installation) -> float:
    it.run("cheat", "set", "fullness", "40")
    return it.run("feed")


def start(it: Installation) -> float:
    it.run("stop")
    return it.run("start")


def measure(stack: ExitStack, target: Path) -> list[Row]:
    new, old = lived(stack, target, 0), lived(stack, target, DAYS)
    months = list(old.root.glob("saves/games/*/diary/*/*"))
    lines = sum(path.read_text().count("\n") for path in months)
    size = (old.root / "saves/mochi.json").stat().st_size
    print(f"Ten keen years: {lines} lines of diary, and a save of {size / 1024:.0f} KiB", file=sys.stderr)

    def against_new(what: str, rounds: int, trial: Callable[[Installation], float]) -> Row:
        quick, slow = medians(rounds, lambda: trial(new), lambda: trial(old))
        what = f"{what} after ten keen years, against a new game"
        return row(what, slow / quick, 2, " ×", f" ({slow * 1000:.1f} ms)")

    # The pages are read first, while the new game's diary has one line.
    rows = [
        against_new("`diary`", 301, lambda it: it.run("diary")),
        against_new("`diary` from its first day", 301, lambda it: it.run("diary", "--from", "2030", "-n", "30")),
    ]
    search = medians(5, lambda: old.run("diary", "--search", "hatched"))[0]
    rows.append(("`diary --search` through ten keen years", f"{search * 1000:.0f} ms ({lines:,} lines)", "", True))
    return [*rows, against_new("`feed`", 101, feed), against_new("`start`", 41, start)]


if __name__ == "__main__":
    with ExitStack() as outer:
        report(measure(outer, Path(sys.argv[1]).resolve()))
