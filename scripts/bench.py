"""Measures what Pocketkin costs to keep. scripts/bench builds what it needs, and runs it."""

import argparse
import itertools
import json
import os
import random
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from keen_owner import set_clock

Row = tuple[str, str, str, bool]
KINDS = ("RssAnon", "VmRSS")


class Installation:
    """With a display, it has a tray there. With `hatched`, its time is in the file `clock`."""

    def __init__(
        self,
        stack: ExitStack,
        target: Path,
        display: str = "",
        pet: str = "roam",
        hatched: datetime | None = None,
        idle_seconds: int | None = None,
    ) -> None:
        self.root = Path(stack.enter_context(TemporaryDirectory(prefix="kin")))
        self.program = str(target / "pocketkin")
        self.env = {k: v for k, v in os.environ.items() if not k.endswith("DISPLAY")}
        self.env |= {"POCKETKIN_DIR": str(self.root)} | ({"DISPLAY": display} if display else {})
        if idle_seconds:
            self.env["POCKETKIN_TEST_IDLE_SECONDS"] = str(idle_seconds)
        if hatched:
            self.env["POCKETKIN_CLOCK"] = str(self.root / "clock")
            set_clock(self.root / "clock", hatched)
        stack.callback(self.run, "stop")
        # So that the pet is awake at whatever hour this runs.
        self.run("config", "set", "bedtime", "off")
        self.run("config", "set", "desktop.pet", pet)
        self.run("new", "Mochi", "--seed", "1")

    def run(self, *arguments: str) -> float:
        return timed([self.program, *arguments], self.env)

    def hatch(self, count: int) -> None:
        """Mochi stays the active one."""
        for species in itertools.islice(itertools.cycle(["cat", "owl", "bunny", "axolotl"]), count):
            self.run("cheat", "give", f"{species}-egg")
            self.run("hatch", species)
        self.run("pets", "switch", "Mochi")

    def daemon(self) -> Any:
        """Its note of its `pid` and its `socket`."""
        return json.loads(next(self.root.glob("state/*/.daemon.json")).read_text())

    def pids(self) -> list[int]:
        trays = [int(path.read_text()) for path in self.root.glob("state/*/trays/*.pid")]
        if not trays:
            raise SystemExit("No tray started: run this on a desktop.")
        return [self.daemon()["pid"], trays[0]]


def keep_running(stack: ExitStack, command: list[str], display: str = "") -> subprocess.Popen[bytes]:
    env = {**os.environ, "DISPLAY": display, "HOME": stack.enter_context(TemporaryDirectory())}
    child = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    stack.enter_context(child)
    stack.callback(child.terminate)
    return child


def spare_display(stack: ExitStack) -> str:
    """A pet hears of every window that moves, and so each one needs a display of its own."""
    server = keep_running(stack, ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"])
    assert server.stdout
    display = f":{int(server.stdout.readline())}"
    keep_running(stack, ["openbox", "--sm-disable"], display)
    return display


def timed(command: list[str], env: dict[str, str], reads: str = os.devnull) -> float:
    quiet = [
        (os.POSIX_SPAWN_OPEN, 0, reads, os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
    ]
    began = time.perf_counter()
    _, status = os.waitpid(os.posix_spawn(command[0], command, env, file_actions=quiet), 0)
    if status != 0:
        raise SystemExit(f"{command} failed")
    return time.perf_counter() - began


def medians(rounds: int, *trials: Callable[[], float]) -> list[float]:
    """Interleaved, so that a busy moment costs each of them alike."""
    results = [[trial() for trial in trials] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*results)]


def field(status: Path, ending: str) -> int:
    lines = (line.partition(":") for line in status.read_text().splitlines())
    return sum(int(value.split()[0]) for name, _, value in lines if name.endswith(ending))


def mebibytes(pid: int, kind: str = "RssAnon") -> float:
    """The median over two seconds, since the tray holds a few MiB more while it changes."""
    readings = []
    for _ in range(20):
        time.sleep(0.1)
        readings.append(field(Path(f"/proc/{pid}/status"), kind) / 1024)
    return statistics.median(readings)


def switches(pid: int, thread: str = "") -> int:
    """Of all its threads, or of the one with this name."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    named = [it for it in tasks if thread in ("", (it / "comm").read_text().strip())]
    if not named:
        raise SystemExit(f"Process {pid} has no thread `{thread}`.")
    return sum(field(it / "status", "ctxt_switches") for it in named)


def cpu_seconds(pid: int) -> float:
    """With that of its children, such as the one that draws a bubble's words."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def written(folder: Path) -> set[tuple[Path, int]]:
    return {(path, path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


def row(what: str, value: float, most: float, unit: str, note: str = "") -> Row:
    return what, f"{value:.2f}{unit}{note}", f"{most:g}{unit}", value <= most


def speeds(stack: ExitStack, target: Path, rival: Callable[[], float], pets: str) -> list[Row]:
    empty, full = Installation(stack, target), Installation(stack, target)
    prompt = ("status", "--format", "prompt")
    true, ours = medians(500, lambda: timed(["/bin/true"], empty.env), lambda: empty.run(*prompt))
    note = f" ({ours * 1000:.2f} ms; tamaterm {medians(15, rival)[0] / true:.0f} ×)"
    rows = [row("`status --format prompt`, against `/bin/true`", ours / true, 4, " ×", note)]

    now = datetime(2030, 1, 7, 9)
    absent = Installation(stack, target, hatched=now)

    def start_after(away: timedelta) -> float:
        nonlocal now
        absent.run("stop")
        now += away
        set_clock(absent.root / "clock", now)
        return absent.run("start")

    short, long = medians(
        21, lambda: start_after(timedelta(minutes=1)), lambda: start_after(timedelta(days=3653))
    )
    rows.append(row("Start after ten years away, against one minute", long / short, 2, " ×"))
    simulate = ("simulate", "--care", "workday", "--for")
    short, long = medians(
        7, lambda: full.run(*simulate, "100d"), lambda: full.run(*simulate, "1000d")
    )
    rows.append(row("`simulate` for ten times the span", long / short, 12, " ×"))
    rows += hooks(stack, target)
    crowded = Installation(stack, target)
    crowded.hatch(49)
    one, fifty = medians(101, lambda: empty.run("cuddle"), lambda: crowded.run("cuddle"))
    rows.append(row("`cuddle` with 50 pets, against one", fifty / one, 2, " ×", f" ({fifty * 1000:.1f} ms)"))
    if pets:
        full.run("import", pets)
        bare, laden = medians(500, lambda: empty.run("status"), lambda: full.run("status"))
        rows.append(row("`status` with that database", laden / bare, 1.1, " ×"))
    return rows


def hooks(stack: ExitStack, target: Path) -> list[Row]:
    it, folder = Installation(stack, target), Path(stack.enter_context(TemporaryDirectory()))
    events = ["UserPromptSubmit", "PreToolUse", "PermissionRequest", "PostToolUse"]
    for event in events:
        payload = {"session_id": "1", "hook_event_name": event, "cwd": "/api", "prompt": "word " * 400}
        tool = {"tool_name": "Bash", "tool_input": {"command": "cargo test"}}
        (folder / event).write_text(json.dumps(payload | tool))
    payloads = itertools.cycle(str(folder / event) for event in events)

    def against_true(who: str) -> Row:
        hook = [it.program, "hook", "claude"]
        true, ours = medians(
            1000, lambda: timed(["/bin/true"], it.env), lambda: timed(hook, it.env, next(payloads))
        )
        return row(f"`hook` {who}, against `/bin/true`", ours / true, 4, " ×")

    # A new game's first request writes the hour's sample of its stats, whatever it asks.
    it.run("status")
    before = written(it.root)
    rows = [against_true("with a daemon"), row("Files that 1,000 hooks write", len(written(it.root) - before), 0, "")]
    shown = json.loads(subprocess.check_output([it.program, "status", "--json"], env=it.env))
    if [job["state"] for job in shown["work"]] != ["working"]:
        raise SystemExit("The hooks did not reach the daemon.")
    it.run("stop")
    stack.callback(it.run, "start")
    return [*rows, against_true("without one")]


def growth(stack: ExitStack, target: Path) -> list[Row]:
    busy = Installation(stack, target, spare_display(stack))
    busy.run("config", "set", "sound.enabled", "off")
    connection = stack.enter_context(socket.socket(socket.AF_UNIX))
    connection.connect(busy.daemon()["socket"])
    answers = connection.makefile("rb")
    early: list[float] = []
    for count in range(1, 100_001):
        request: dict[str, object] = {"id": count, "method": "status"}
        if count % 100 == 0:
            mood = {"stat": "fullness", "value": 10 if count % 200 else 60}
            request = {"id": count, "method": "cheat.set", "params": mood}
        connection.sendall(json.dumps(request).encode() + b"\n")
        answers.readline()
        if count % 100 == 0:
            # Time for the tray to draw each change.
            time.sleep(0.5 if count <= 1000 else 0.03)
        if count == 1000:
            early = [mebibytes(pid) for pid in busy.pids()]
    what = "growth over 100,000 requests and 1,000 icon changes"
    grown = [mebibytes(pid) - before for pid, before in zip(busy.pids(), early)]
    return [row(f"{who}, {what}", it, 1, " MiB") for who, it in zip(("Daemon", "Tray"), grown)]


def after_a_bubble(it: Installation) -> list[float]:
    """What a heap keeps is partly chance, so one such reading is too few."""
    it.run("cuddle")
    time.sleep(1)
    return [sum(mebibytes(pid, kind) for pid in it.pids()) for kind in KINDS]


def be_at_the_desk(stack: ExitStack, display: str) -> None:
    """Moves the pointer every two seconds, anywhere but along the floor, so that the pet stays awake."""
    size = subprocess.check_output(["xdotool", "getdisplaygeometry"], env={**os.environ, "DISPLAY": display})
    width, height = map(int, size.split())
    dice = random.Random(1)
    moves = [f"mousemove {dice.randrange(width)} {dice.randrange(height - 200)} sleep 2" for _ in range(3600)]
    script = Path(stack.enter_context(TemporaryDirectory())) / "moves"
    script.write_text("\n".join(moves))
    keep_running(stack, ["xdotool", str(script)], display)


def server_of(display: str) -> int:
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(f"/tmp/.X11-unix/X{display.lstrip(':').partition('.')[0]}")
        return int.from_bytes(connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)[:4], sys.byteorder)


def pets_at_rest(stack: ExitStack, target: Path) -> dict[str, Installation]:
    """Nobody touches their displays, so all but one are told that their owner takes hours to count as away."""
    pets = {
        state: Installation(stack, target, spare_display(stack), idle_seconds=5 if "away" in state else 60_000)
        for state in ("asleep", "hidden", "still", "with its owner away")
    }
    pets["asleep"].run("cheat", "set", "energy", "30")
    pets["asleep"].run("sleep")
    pets["hidden"].run("boss", "1d")
    pets["still"].run("config", "set", "desktop.liveliness", "still")
    return pets


def watch_the_desktop(stack: ExitStack, target: Path) -> Callable[[], list[Row]]:
    """Lets pets and oneko out. What it gives says what they have cost since they settled."""
    be_at_the_desk(stack, os.environ["DISPLAY"])
    three = Installation(stack, target, spare_display(stack))
    three.hatch(2)
    be_at_the_desk(stack, three.env["DISPLAY"])
    roaming = Installation(stack, target, os.environ["DISPLAY"])
    resting = pets_at_rest(stack, target)
    its_display = spare_display(stack)
    oneko = keep_running(stack, ["oneko"], its_display).pid
    servers = [server_of(os.environ["DISPLAY"]), server_of(its_display)]
    time.sleep(60)

    def totals() -> list[float]:
        ours = [sum(map(cost, it.pids())) for it in (roaming, three) for cost in (switches, cpu_seconds)]
        still = [switches(it.pids()[1], "desktop") for it in resting.values()]
        return [time.monotonic(), *ours, switches(oneko), cpu_seconds(oneko), *map(cpu_seconds, servers), *still]

    before = totals()

    def rows() -> list[Row]:
        seconds, *spent = (now - then for now, then in zip(totals(), before))
        wakes, cpu, wakes_of_three, cpu_of_three, *others = (60 * it / seconds for it in spent)
        its_wakes, its_cpu, server, its_server, *still = others
        private_of_three = max(after_a_bubble(three)[0] for _ in range(5))
        private, rss = map(max, zip(*(after_a_bubble(roaming) for _ in range(5))))
        who = "Daemon and tray, with the pet roaming"
        return [
            row(f"{who}: context switches", wakes, its_wakes // 2, "/min", f" (oneko {its_wakes:.0f})"),
            row(f"{who}: CPU", cpu * 1000, its_cpu * 1000 // 1, " ms/min", f" (oneko {its_cpu * 1000:.0f})"),
            row(f"{who}: private memory", private, 6, " MiB", f" (RSS {rss:.1f})"),
            ("The display server meanwhile: CPU", f"{server * 1000:.0f} ms/min (oneko's {its_server * 1000:.0f})", "", True),
            row("With three pets out: context switches", wakes_of_three, its_wakes // 1, "/min"),
            row("With three pets out: CPU", cpu_of_three * 1000, its_cpu * 2000 // 1, " ms/min"),
            row("With three pets out: private memory", private_of_three, 8, " MiB"),
            *(row(f"The pet's thread, {state}: context switches", it, 0, "/min") for state, it in zip(resting, still)),
        ]

    return rows


def drawing(stack: ExitStack, target: Path) -> Row:
    """The time includes starting the command, and writing each frame as a PNG to a folder in memory."""
    it = Installation(stack, target)
    slowest = (0.0, "")
    for look in ("cat", "dog", "bunny", "owl", "axolotl", "emberling", "mossling", "wisp", "sunhound", "hearthdrake"):
        folder = Path(stack.enter_context(TemporaryDirectory(dir="/dev/shm")))
        seconds = min(it.run("pack", "film", look, "--frames", str(folder)) for _ in range(3))
        slowest = max(slowest, (seconds / len(list(folder.iterdir())), look))
    return row("Drawing a frame that is not cached", slowest[0] * 1000, 1, " ms", f" ({slowest[1]})")


def watch_the_jobs(stack: ExitStack, target: Path) -> Callable[[], list[Row]]:
    """Gives two daemons three sessions of Codex each, which have ended in one and go on in the other."""
    ended, going = Installation(stack, target), Installation(stack, target)
    transcript = Path(stack.enter_context(TemporaryDirectory())) / "transcript"
    transcript.write_text("{}\n" * 100_000)
    origin = {"process": os.getpid(), "transcript": str(transcript)}
    for it, states in ((ended, ["done", "done", "failed"]), (going, ["working", "working", "waiting"])):
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(it.daemon()["socket"])
            answers = connection.makefile("rb")
            for number, state in enumerate(states):
                params = {"id": str(number), "agent": "codex", "origin": origin, "tool": {"kind": "command", "hash": "1"}}
                for step in ("working", state):
                    request = {"id": 1, "method": "react", "params": params | {"state": step}}
                    connection.sendall(json.dumps(request).encode() + b"\n")
                    if "error" in json.loads(answers.readline()):
                        raise SystemExit("The daemon refused a job.")

    def totals() -> list[float]:
        quiet, busy = ended.daemon()["pid"], going.daemon()["pid"]
        return [time.monotonic(), switches(quiet), switches(busy), cpu_seconds(busy)]

    before = totals()

    def rows() -> list[Row]:
        seconds, *spent = (now - then for now, then in zip(totals(), before))
        quiet, busy, cpu = (60 * it / seconds for it in spent)
        return [
            row("Daemon, with three jobs that have ended: context switches", quiet, 3, "/min"),
            row("Daemon, with three jobs under way: context switches", busy, 25, "/min"),
            row("Daemon, with three jobs under way: CPU", cpu * 1000, 20, " ms/min"),
        ]

    return rows


def measure(stack: ExitStack, target: Path, minutes: float, pets: str) -> list[Row]:
    home = stack.enter_context(TemporaryDirectory())
    tamaterm, env = str(target.parent / "tamaterm/bin/tamaterm"), {**os.environ, "HOME": home}
    subprocess.run([tamaterm, "init", "Mochi"], env=env, stdout=subprocess.DEVNULL, check=True)
    stack.callback(timed, [tamaterm, "stop"], env)
    idle = Installation(stack, target, os.environ["DISPLAY"], pet="off")
    desktop_rows = watch_the_desktop(stack, target)
    job_rows = watch_the_jobs(stack, target)
    pids = [*idle.pids(), int(Path(home, ".tamaterm/daemon.pid").read_text())]
    began, before = time.monotonic(), [switches(pid) for pid in pids]
    synced = written(idle.root / "saves")
    with ExitStack() as inner:
        rows = speeds(inner, target, lambda: timed([tamaterm, "status"], env), pets)
        rows += [drawing(inner, target), *growth(inner, target)]
    time.sleep(max(0, began + 60 * minutes - time.monotonic()))
    minutes = (time.monotonic() - began) / 60
    rates = [(switches(pid) - count) / minutes for pid, count in zip(pids, before)]
    writes = len(written(idle.root / "saves") - synced)
    memory = [mebibytes(pid) for pid in pids]
    whole = [f"RSS {mebibytes(pid, 'VmRSS'):.1f}" for pid in pids]
    beside = f" ({whole[0]}; tamaterm {memory[2]:.0f}, {whole[2]})"
    return [
        *rows,
        row("Daemon, idle: private memory", memory[0], 2, " MiB", beside),
        row("Daemon, idle: context switches", rates[0], 3, "/min", f" (tamaterm {rates[2]:.0f})"),
        row("Tray, with the pet put away: private memory", memory[1], 3, " MiB", f" ({whole[1]})"),
        row("Tray, with the pet put away: context switches", rates[1], 15, "/min"),
        row("Files in `saves` that are written while idle", writes, 0, ""),
        *job_rows(),
        *desktop_rows(),
    ]


def report(rows: list[Row]) -> None:
    print("| | Measured | At most | Holds |\n|---|---|---|---|")
    for what, value, most, holds in rows:
        print(f"| {what} | {value} | {most} | {'yes' if holds else '**no**'} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", type=Path, help="the folder that holds the programs")
    parser.add_argument("--minutes", type=float, default=10, help="how long to watch it idle")
    parser.add_argument("--hercules", default="", help="a pet_db.conf, for one more row")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        report(measure(stack, arguments.target, arguments.minutes, arguments.hercules))


if __name__ == "__main__":
    main()
