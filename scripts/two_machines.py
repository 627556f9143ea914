"""Hands one pet to and fro between two machines under Syncthing. scripts/syncthing runs it."""

import argparse
import json
import os
import random
import re
import subprocess
import time
import urllib.request
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from keen_owner import Json, owner_of, set_clock

# What is synced, under a machine's home folder. With `everything`, that is its POCKETKIN_DIR.
FOLDERS = {"saves": ".local/share/pocketkin/saves", "data": ".local/share/pocketkin", "everything": "kin"}
# Each machine may tell of these in its own words, and they count once.
ONCE = ("returned", "visitor", "festival")
# Both machines may come to these, and the earlier line stands.
MILESTONES = ("level", "grew", "novelty", "birthday", "opened")
# These are what time did to an idle machine, which yields to care on the other.
NEGLECT = ("absence", "warning", "ill", "cured", "sitter")
# Nothing but a purchase adds to these, and nothing uses them up.
STOCKED = "vitamins"
# The coins of one little event.
MOST_BY_CHANCE = 3

CONFIG = """<configuration version="36">
  <folder id="kin" path="{folder}" rescanIntervalS="3600" fsWatcherEnabled="true" fsWatcherDelayS="1">
    <device id="{own}"/><device id="{other}"/><maxConflicts>10</maxConflicts>
  </folder>
  <device id="{own}"/>
  <device id="{other}"><address>tcp://127.0.0.1:{other_port}</address></device>
  <gui enabled="true" tls="false"><address>127.0.0.1:{gui}</address><apikey>kin</apikey></gui>
  <options>
    <listenAddress>tcp://127.0.0.1:{port}</listenAddress>
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <localAnnounceEnabled>false</localAnnounceEnabled>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <urAccepted>-1</urAccepted>
    <crashReportingEnabled>false</crashReportingEnabled>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <startBrowser>false</startBrowser>
    <reconnectionIntervalS>5</reconnectionIntervalS>
  </options>
</configuration>"""


def identity(line: Json) -> tuple[int, str]:
    return (0 if line["kind"] in MILESTONES else line["at"], line["text"])


def check(holds: bool, what: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {what}")


def wait_until(what: str, holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 180
    while not holds():
        check(time.monotonic() < deadline, f"waited in vain until {what}")
        time.sleep(0.2)


class Machine:
    def __init__(self, stack: ExitStack, target: Path, home: Path, number: int, synced: str) -> None:
        self.name = home.name
        self.program = str(target / "pocketkin")
        self.folder = home / FOLDERS[synced]
        self.folder.mkdir(parents=True)
        self.env = {"HOME": str(home), "PATH": os.environ["PATH"], "TZ": "UTC", "LC_ALL": "C.UTF-8"}
        self.env |= {"POCKETKIN_CLOCK": str(home.parent / "clock"), "STNOUPGRADE": "1"}
        if synced == "everything":
            self.env["POCKETKIN_DIR"] = str(self.folder)

        self.port, self.gui = 22000 + number, 8384 + number
        self.config = home / "syncthing"
        self.syncthing: subprocess.Popen[bytes] | None = None
        self.is_playing = False
        generate = ["syncthing", "generate", "--no-default-folder", "--skip-port-probing", "--home", str(self.config)]
        said = subprocess.check_output(generate, env=self.env, text=True, stderr=subprocess.STDOUT)
        self.device = re.findall(r"Device ID: (\S+)", said)[0]
        stack.callback(self.switch_off)

    def introduce(self, other: "Machine") -> None:
        ports = {"port": self.port, "other_port": other.port, "gui": self.gui}
        config = CONFIG.format(folder=self.folder, own=self.device, other=other.device, **ports)
        (self.config / "config.xml").write_text(config)

    def run(self, *words: str) -> Any:
        done = subprocess.run([self.program, "--json", *words], env=self.env, capture_output=True, text=True)
        check(done.returncode == 0 and not done.stderr, f"{self.name}: {words}: {done.stdout}{done.stderr}")
        return json.loads(done.stdout)

    def start_the_pet(self) -> None:
        self.is_playing = True
        self.run("start")

    def start_syncthing(self) -> None:
        if not self.syncthing:
            serve = ["syncthing", "serve", "--no-browser", "--no-restart", "--home", str(self.config)]
            self.syncthing = subprocess.Popen(serve, env=self.env, stdout=subprocess.DEVNULL)

    def switch_off(self) -> None:
        if self.syncthing:
            self.syncthing.terminate()
            self.syncthing.wait()
            self.syncthing = None
        if self.is_playing:
            self.is_playing = False
            self.run("stop")

    def rescan(self) -> None:
        url = f"http://127.0.0.1:{self.gui}/rest/db/scan?folder=kin"
        request = urllib.request.Request(url, method="POST", headers={"X-API-Key": "kin"})
        try:
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).close()
        except OSError:
            # It is still starting.
            pass

    def files(self) -> dict[Path, bytes]:
        try:
            paths = (it for it in self.folder.rglob("*") if it.is_file())
            return {path.relative_to(self.folder): path.read_bytes() for path in paths}
        except FileNotFoundError:
            return {Path(self.name): b"being replaced"}

    def diary(self) -> list[Json]:
        entries: list[Json] = self.run("diary", "--from", "2030")
        return entries


def wait_for_the_sync(machines: list[Machine]) -> None:
    def are_alike() -> bool:
        for machine in machines:
            if machine.is_playing:
                # Asking makes the daemon look at its files, as it does each minute anyway.
                machine.run("status")
            machine.rescan()
        return machines[0].files() == machines[1].files()

    for machine in machines:
        machine.start_syncthing()
    # Twice, since a daemon may answer what has arrived.
    for _ in range(2):
        wait_until("both folders are alike", are_alike)


class Trial:
    """Keeps its own account of all that the owner has been told."""

    def __init__(self, stack: ExitStack, target: Path, synced: str, seed: int) -> None:
        scratch = Path(stack.enter_context(TemporaryDirectory(prefix="kin")))
        self.clock, self.now = scratch / "clock", datetime(2030, 1, 7, 8)
        set_clock(self.clock, self.now)
        self.machines = [Machine(stack, target, scratch / it, n, synced) for n, it in enumerate(["desk", "laptop"])]
        desk, laptop = self.machines
        desk.introduce(laptop)
        laptop.introduce(desk)

        self.luck = random.Random(seed)
        self.lines: Counter[tuple[int, str]] = Counter()
        self.purchases: dict[str, int] = {}
        self.coins_of_deeds = 0
        self.stock = 0
        self.outings = 0
        self.postcards = 0
        self.early_deeds = 0

    def wait(self, **span: float) -> None:
        self.now += timedelta(**span)
        set_clock(self.clock, self.now)

    def live_side_by_side(self, minutes: int) -> None:
        """In steps that are too short to be absences, so that both may come upon chance finds."""
        with ExitStack() as stack:
            owners = [stack.enter_context(owner_of(it.program, it.env)) for it in self.machines]
            for _ in range(minutes * 12):
                self.wait(seconds=5)
                for owner in owners:
                    owner.ask("hello", protocol=1)

    def play(self, machine: Machine, leaves_it_out: bool = False) -> None:
        with owner_of(machine.program, machine.env) as owner:
            owner.visit()
            owner.shop()
            owner.do("buy", item=STOCKED)
            self.outings += owner.go_out(25)
            if not leaves_it_out:
                self.wait(minutes=30)
                owner.visit()
            self.postcards = max(self.postcards, len(owner.ask("postcards")))

        for method, params, reply in owner.deeds:
            if method == "buy" and params["item"] != STOCKED:
                # Two machines that each buy the one bow tie pay for it once.
                self.purchases[params["item"]] = reply["coins"]
            else:
                self.coins_of_deeds += reply.get("coins", 0)
                self.stock += method == "buy"
        self.lines |= Counter(identity(it) for it in machine.diary() if it["kind"] not in ONCE + NEGLECT)

    def sitting(self, here: Machine, there: Machine) -> None:
        """The daemon always starts first, as it does at a login."""
        here.start_the_pet()
        way = self.luck.choice(["waits", "waits", "does not wait", "other is off", "both are on"])
        if way == "both are on":
            there.start_the_pet()
            with owner_of(there.program, there.env) as job:
                self.coins_of_deeds += job.ask("react", state="done").get("coins", 0)
            self.live_side_by_side(minutes=40)
        if way in ("does not wait", "other is off"):
            self.early_deeds += 1
            self.play(here, leaves_it_out=self.luck.random() < 0.3)
        if way == "other is off":
            here.start_syncthing()
        else:
            wait_for_the_sync(self.machines)
            self.play(here, leaves_it_out=self.luck.random() < 0.3)
        for machine in self.machines:
            machine.switch_off()

    def live(self, days: int) -> None:
        desk, laptop = self.machines
        desk.start_the_pet()
        desk.run("new", "Mochi", "--seed", "1")
        laptop.start_the_pet()
        wait_for_the_sync(self.machines)

        for day in range(days):
            for hour, here, there in [(9, desk, laptop), (19, laptop, desk)]:
                self.now = datetime(2030, 1, 7, hour) + timedelta(days=day)
                self.wait()
                self.sitting(here, there)
        # What time has brought a machine is shared with its next deed.
        for machine in self.machines:
            self.wait(hours=1)
            machine.start_the_pet()
            self.play(machine)
        wait_for_the_sync(self.machines)

    def judge(self) -> str:
        desk, laptop = self.machines
        for report in ("pets", "bag", "room", "postcards", "places", "scrapbook"):
            check(desk.run(report) == laptop.run(report), f"both machines show the same {report}")
        diary, status = desk.diary(), desk.run("status")
        check(diary == laptop.diary(), "both machines have the same diary")

        lost = self.lines - Counter(identity(it) for it in diary)
        check(not lost, f"no line of the diary is lost: {lost}")
        homecomings = sum(it["kind"] == "returned" for it in diary)
        check(homecomings == self.outings, f"{self.outings} outings came home {homecomings} times")
        check(len(desk.run("postcards")) >= self.postcards, "no postcard is lost")
        check(status["bag"][STOCKED] == self.stock, f"the bag has all {self.stock} {STOCKED}, and no more")
        owned = {it["id"] for it in desk.run("shop", "--all") if it["owned"]}
        check(owned >= self.purchases.keys(), "no purchase is lost")
        self.judge_the_purse(diary, status["coins"] - status["owed"])

        for machine in self.machines:
            check([it["name"] for it in machine.run("saves")] == ["mochi"], f"{machine.name} has one save")
            # The pet's own needs, such as its weight, are no fault of the sync.
            warnings = [it for it in machine.run("status")["warnings"] if it["kind"] != "need"]
            check(not warnings, f"{machine.name} has no warning: {warnings}")
            machine.run("doctor")
            copies = [it for it in machine.files() if "conflict" in it.name]
            check(not copies, f"no conflict copy is left: {copies}")
        return (
            f"{len(diary)} diary lines, {self.outings} outings, {len(self.purchases)} purchases and "
            f"{status['coins']} coins, with play before the sync at {self.early_deeds} handovers"
        )

    def judge_the_purse(self, diary: list[Json], coins: int) -> None:
        """A chapter or a visitor's call that each machine had on its own day is told twice, and pays once."""
        told = [it for it in diary if it["kind"] in ONCE]
        paid = [[int(count) for count in re.findall(r"(\d+) coins?\b", it["text"])] for it in told]
        sure = sum(counts[0] for it, counts in zip(told, paid) if counts and it["kind"] != "visitor")
        rest = 20 + self.coins_of_deeds + sum(self.purchases.values())
        by_chance = sum(MOST_BY_CHANCE for it in diary if it["kind"] == "chance" and "coin" in it["text"])
        least, most = rest + sure, rest + sum(map(sum, paid)) + by_chance
        check(least <= coins <= most, f"the purse has {coins} coins, and should have {least} to {most}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", type=Path, help="the folder that holds the programs")
    parser.add_argument("synced", nargs="*", help=f"some of {', '.join(FOLDERS)}; by default each in turn")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--days", type=int, default=21)
    arguments = parser.parse_intermixed_args()
    for synced in arguments.synced or FOLDERS:
        with ExitStack() as stack:
            trial = Trial(stack, arguments.target, synced, arguments.seed)
            trial.live(arguments.days)
            print(f"ok: {synced}: {trial.judge()}", flush=True)


if __name__ == "__main__":
    main()
