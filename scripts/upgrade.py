"""Upgrades a desktop and a synced laptop under a running game. scripts/upgrade runs it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from keen_owner import Json, owner_of, set_clock
from two_machines import check, wait_until

FIXTURES = Path(__file__).parent.parent / "tests/fixtures"
PROGRAMS = ("pocketkin", "pocketkind", "pocketkin-tray")
DAYS = 40
WHAT_IS_NEW = "has learnt a thing or two"


class Machine:
    def __init__(self, stack: ExitStack, clock: Path, programs: Path, has_a_desktop: bool) -> None:
        self.home = Path(stack.enter_context(TemporaryDirectory(prefix="kin")))
        self.saves = self.home / ".local/share/pocketkin/saves"
        self.program = str(self.home / "bin/pocketkin")
        hidden = ("XDG_CONFIG_HOME",) if has_a_desktop else ("XDG_CONFIG_HOME", "DISPLAY")
        self.env = {name: value for name, value in os.environ.items() if name not in hidden}
        self.env |= {"HOME": str(self.home), "POCKETKIN_CLOCK": str(clock), "TZ": "UTC"}
        self.env["PATH"] = f"{self.home}/bin:{self.env['PATH']}"
        self.install(programs)
        stack.callback(self.run, "stop")

    def install(self, programs: Path) -> None:
        """As a package does, it leaves a program that is running with its old file."""
        folder = self.home / "bin"
        folder.mkdir(exist_ok=True)
        for name in PROGRAMS:
            shutil.copy(programs / name, folder / "new")
            (folder / "new").replace(folder / name)

    def run(self, *arguments: str) -> str:
        return subprocess.check_output([self.program, *arguments], env=self.env, text=True, stdin=subprocess.DEVNULL)

    def ask(self, *arguments: str) -> Any:
        return json.loads(self.run(*arguments, "--json"))

    def hatch(self, species: str, name: str) -> None:
        self.run("cheat", "give", f"{species}-egg")
        self.run("hatch", species)
        self.run("rename", name)
        self.run("pets", "switch", "Mochi")

    def diary(self) -> list[Json]:
        with owner_of(self.program, self.env) as owner:
            return list(owner.ask("diary", limit=2000))

    def holdings(self) -> set[str]:
        """A line for each thing that an upgrade must keep."""
        status = self.ask("status")
        pieces = [piece for area in self.ask("room")["areas"] for piece in area["pieces"]]
        return {
            f"coins {status['coins']}",
            f"volume {status['preferences']['volume']}",
            f"look {status['pet']['look']}",
            *(f"bag {item} {count}" for item, count in status["bag"].items()),
            *(f"habit {habit}" for habit in status["pet"]["habits"]),
            *(f"pet {pet['name']} {pet['species']} {pet['level']}" for pet in self.ask("pets")),
            *(f"postcard {card['words']}" for card in self.ask("postcards")),
            *(f"piece {piece['item']} {piece['at']}" for piece in pieces),
            *(f"diary {line['at']} {line['kind']}" for line in self.diary()),
        }

    def run_the_agents_hook(self) -> None:
        hooks = json.loads((self.home / ".claude/settings.json").read_text())["hooks"]
        hook = hooks["UserPromptSubmit"][0]["hooks"][0]
        command = [hook["command"], *hook["args"]] if "args" in hook else ["sh", "-c", hook["command"]]
        report = {"session_id": "1", "hook_event_name": "UserPromptSubmit", "cwd": "/api"}
        subprocess.run(command, env=self.env, input=json.dumps(report), text=True, check=True)


def sync(source: Machine, target: Machine) -> None:
    """Copies what is new. A save that both have arrives as a conflict copy."""
    for path in source.saves.rglob("*"):
        copy = target.saves / path.relative_to(source.saves)
        if not path.is_file() or path.name.startswith("."):
            continue
        if copy.exists() and path.name == "mochi.json":
            copy = copy.with_name("mochi.sync-conflict-20300301-090000-ABCDEFG.json")
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)


def furnish(desktop: Machine) -> None:
    desktop.run("config", "set", "sound.volume", "35")
    desktop.run("new", "Mochi", "--seed", "1")
    desktop.run("import", str(FIXTURES / "format-2/packs/harbour"))
    desktop.run("import", str(FIXTURES / "format-1-codex/codex-pebble"))
    desktop.run("skin", "pebble")
    desktop.run("plugin", "add", str(FIXTURES / "format-2/plugins/quiet"), "--yes")
    (desktop.home / ".claude").mkdir()
    desktop.run("agents", "connect", "claude", "--yes")
    desktop.hatch("owl", "Hoot")


def play(desktop: Machine, clock: Path, now: datetime) -> None:
    with owner_of(desktop.program, desktop.env) as owner:
        for _ in range(DAYS):
            owner.visit()
            owner.shop()
            owner.go_out(50)
            now += timedelta(days=1)
            set_clock(clock, now)
        owner.visit()


def is_on_the_screen(desktop: Machine) -> bool:
    search = ["xdotool", "search", "--onlyvisible", "--class", "^pocketkin-pet$"]
    return subprocess.run(search, env=desktop.env, stdout=subprocess.DEVNULL, check=False).returncode == 0


def upgrade(desktop: Machine, new: Path) -> None:
    wait_until("the old pet is on the screen", lambda: is_on_the_screen(desktop))
    before = desktop.holdings()
    check(len(before) > 100, "the old game has been played")
    desktop.install(new)
    check(WHAT_IS_NEW not in desktop.run("pets"), "looking is no visit")

    check(json.loads((desktop.saves / "mochi.json").read_text())["format"] == 3, "the daemon has been restarted")
    lost = before - desktop.holdings()
    check(not lost, f"nothing is lost, but {sorted(lost)[:20]}")
    check(desktop.ask("status")["warnings"] == [], "there is no warning")
    wait_until("the plugin runs", lambda: bool(desktop.ask("status").get("menu")))
    wait_until("the new pet is on the screen", lambda: is_on_the_screen(desktop))
    desktop.run_the_agents_hook()
    check([job["state"] for job in desktop.ask("jobs")] == ["working"], "the old hook reaches the new daemon")

    check(WHAT_IS_NEW in desktop.run("cuddle"), "the first visit tells what is new")
    desktop.run("restart")
    check(WHAT_IS_NEW not in desktop.run("play", "rps", "rock"), "the next does not")
    print(f"The desktop has kept all {len(before)} things.")


def main() -> None:
    old, new = map(Path, sys.argv[1:])
    with ExitStack() as stack:
        clock = Path(stack.enter_context(TemporaryDirectory())) / "clock"
        now = datetime(2030, 1, 7, 9)
        set_clock(clock, now)
        desktop, laptop = Machine(stack, clock, old, True), Machine(stack, clock, old, False)
        furnish(desktop)
        play(desktop, clock, now)

        sync(desktop, laptop)
        laptop.run("saves", "open", "mochi")
        laptop.hatch("bunny", "Thump")
        desktop.hatch("wisp", "Glim")

        upgrade(desktop, new)
        laptop.install(new)
        laptop.run("restart")
        sync(laptop, desktop)
        sync(desktop, laptop)
        for machine in (desktop, laptop):
            machine.run("saves")
            names = {pet["name"] for pet in machine.ask("pets")}
            check(names == {"Mochi", "Hoot", "Thump", "Glim"}, f"the copies have merged, but not {names}")
        check(WHAT_IS_NEW not in laptop.run("play", "rps", "rock"), "the laptop does not tell it again")
        told = [line for line in laptop.diary() if WHAT_IS_NEW in line["text"]]
        check(len(told) == 1, "the diary tells it once")
        print("The laptop has merged with it. Nothing is lost.")


if __name__ == "__main__":
    main()
