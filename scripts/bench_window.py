"""Measures the window, on a display of its own. scripts/bench runs it."""

import json
import socket
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from bench import Installation, Row, cpu_seconds, mebibytes, report, row, spare_display

PETS, SKINS, DIARY_LINES = 500, 1000, 10 * 365 * 24
# Each page, and the place of each tab that is measured too.
VIEWS: list[tuple[str, str, tuple[int, int] | None]] = [
    *((page, page, None) for page in ("welcome", "home", "room", "games", "shop", "bag", "outings", "scrapbook")),
    ("pets", "pets", None),
    ("skins", "pets", (440, 68)),
    ("album", "pets", (520, 68)),
    ("diary", "diary", None),
    ("settings", "settings", None),
    ("saves", "settings", (325, 68)),
]


def add_skins(it: Installation, count: int) -> None:
    for number in range(count):
        folder = it.root / f"packs/skin-{number}"
        (folder / "looks").mkdir(parents=True)
        (folder / "looks/skin.toml").write_text(f'body = "bodies/cat"\nface = [8, 12]\nhue = {number % 180}\n')
        head = f'format = 1\nid = "skin-{number}"\nversion = "1"\nauthor = "-"\nlicence = "-"\n'
        (folder / "pack.toml").write_text(f'{head}[skins]\nskin = "Skin {number}"\n')
    it.run("restart")


def crowd(it: Installation) -> None:
    it.run("cheat", "give", "cat-egg", str(PETS - 1))
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(it.daemon()["socket"])
        answers = connection.makefile("rb")
        for _ in range(PETS - 1):
            connection.sendall(b'{"id": 1, "method": "hatch"}\n')
            if "result" not in json.loads(answers.readline()):
                raise SystemExit("An egg did not hatch.")
    # A diary in the layout of format 2 is taken in.
    began = int(time.time()) - DIARY_LINES * 3600
    lines = ({"at": began + hour * 3600, "kind": "action", "text": f"Hour {hour}."} for hour in range(DIARY_LINES))
    (it.root / "saves/mochi.diary.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))


class Window:
    def __init__(self, stack: ExitStack, target: Path, is_crowded: bool) -> None:
        self.it = it = Installation(stack, target, spare_display(stack), pet="off")
        it.run("config", "set", "tray.fidget", "off")
        if is_crowded:
            crowd(it)
        add_skins(it, SKINS if is_crowded else 1)
        self.trace = it.root / "trace"
        self.trace.touch()
        env = it.env | {"POCKETKIN_WINDOW_TRACE": str(self.trace), "HOME": str(it.root)}
        self.child = subprocess.Popen([target / "pocketkin-window"], env=env)
        stack.callback(self.child.wait)
        stack.callback(it.run, "stop")
        self.whole_frame("home", 0)
        time.sleep(0.1)
        self.first_frame = cpu_seconds(self.child.pid)

    def frames(self) -> list[list[str]]:
        return [line.split() for line in self.trace.read_text().split("\n")[:-1]]

    def whole_frame(self, page: str, since: float) -> float:
        """Waits for the first frame that has the whole page, and gives its time."""
        deadline = time.time() + 30
        while time.time() < deadline:
            for at, shown, is_whole in self.frames():
                if int(at) / 1e6 > since and shown == page and is_whole == "true":
                    return int(at) / 1e6
            time.sleep(0.05)
        raise SystemExit(f"The page `{page}` did not open.")

    def xdotool(self, *words: str | int) -> None:
        search = ["xdotool", "search", "--class", "^pocketkin$"]
        subprocess.run([*search, *map(str, words)], env=self.it.env, check=True, stdout=subprocess.DEVNULL)

    def turn_to(self, page: str) -> float:
        began = time.time()
        self.it.run("window", page)
        took = self.whole_frame(page, began) - began
        time.sleep(0.15)
        return took

    def time_to_open(self, page: str, tab: tuple[int, int] | None) -> float:
        self.turn_to("games" if page != "games" else "home")
        self.turn_to(page)
        if tab:
            self.xdotool("mousemove", "--window", "%1", *tab, "sleep", "0.2", "click", 1, "sleep", "1")
        times = []
        for _ in range(9):
            self.turn_to("games" if page != "games" else "home")
            times.append(self.turn_to(page))
        return statistics.median(times)

    def frames_in(self, seconds: int) -> int:
        time.sleep(3)
        before = len(self.frames())
        time.sleep(seconds)
        return len(self.frames()) - before


def measure(stack: ExitStack, target: Path) -> list[Row]:
    bare = Window(stack, target, is_crowded=False)
    rows = [row("Window: CPU until its first whole frame", bare.first_frame, 0.5, " s")]
    rows.append(row("Window, with nothing moving: frames in 30 seconds", bare.frames_in(30), 0, ""))
    private, rss = (mebibytes(bare.child.pid, kind) for kind in ("RssAnon", "VmRSS"))
    rows.append(("Window: private memory", f"{private:.0f} MiB (RSS {rss:.0f})", "", True))
    full = Window(stack, target, is_crowded=True)
    times = [(full.time_to_open(at, tab), bare.time_to_open(at, tab), name) for name, at, tab in VIEWS]
    for slow, quick, name in times:
        print(f"{name}: {slow * 1000:.0f} ms against {quick * 1000:.0f}", file=sys.stderr)
    slow, quick, name = max(times, key=lambda it: it[0] / it[1])
    what = "Window: the worst page with 500 pets, 1,000 skins and ten years' diary, against one pet"
    rows.append(row(what, slow / quick, 3, " ×", f" ({name}, {slow * 1000:.0f} ms)"))
    bare.turn_to("home")
    bare.it.run("config", "set", "tray.fidget", "lively")
    if not bare.frames_in(10):
        raise SystemExit("A lively pet drew no frame.")
    bare.xdotool("windowminimize", "%1")
    rows.append(row("Window, minimised with a lively pet: frames in 30 seconds", bare.frames_in(30), 0, ""))
    return rows


if __name__ == "__main__":
    with ExitStack() as outer:
        report(measure(outer, Path(sys.argv[1]).resolve()))
