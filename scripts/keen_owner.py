"""A keen owner, who plays through the daemon's socket under a clock that the script turns."""

import json
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def set_clock(clock: Path, now: datetime) -> None:
    """Writes the file that POCKETKIN_CLOCK names."""
    aside = clock.with_suffix(".new")
    aside.write_text(now.strftime("%Y-%m-%dT%H:%M:%SZ"))
    aside.replace(clock)


class Owner:
    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self.answers = connection.makefile("rb")
        # Every deed that the daemon has acknowledged, with its method and its params.
        self.deeds: list[tuple[str, Json, Json]] = []

    def ask(self, method: str, **params: object) -> Any:
        """Gives None if the call is refused."""
        request = {"id": 1, "method": method, "params": params}
        self.connection.sendall(json.dumps(request).encode() + b"\n")
        return json.loads(self.answers.readline()).get("result")

    def do(self, method: str, **params: object) -> bool:
        reply = self.ask(method, **params)
        if reply is not None:
            self.deeds.append((method, params, reply))
        return reply is not None

    def visit(self) -> None:
        for care in ("feed", "wash", "play", "cuddle"):
            self.do("act", action=care)
        self.do("greet")
        self.do("play", game="rps", move="rock")
        self.do("react", state="done")

    def go_out(self, minutes: int) -> bool:
        return self.do("outing", seconds=60 * minutes)

    def shop(self) -> None:
        """Buys the cheapest furniture or clothing that it has not got, and puts it to use."""
        coins = self.ask("status")["coins"]
        for_sale = [it for it in self.ask("shop") if it["kind"] in ("furniture", "clothing")]
        within_reach = [it for it in for_sale if it.get("price") and it["price"] + 45 <= coins]
        if within_reach:
            item = min(within_reach, key=lambda it: it["price"])["id"]
            self.do("buy", item=item)
            self.do("use", item=item)

    def tame(self) -> None:
        """Tames a creature of a new kind and hatches it. The first pet stays the active one."""
        status = self.ask("status")
        wild, first = status.get("wild"), status["pet"]["id"]
        if not wild or any(pet["species"] == wild["species"] for pet in self.ask("pets")):
            return
        if self.do("buy", item=wild["lure"]) and self.do("tame") and self.do("hatch", egg=wild["species"]):
            self.do("pets.switch", name=first)


@contextmanager
def owner_of(program: str, env: dict[str, str]) -> Iterator[Owner]:
    """For the daemon that is running."""
    paths = json.loads(subprocess.check_output([program, "paths", "--json"], env=env))
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(paths["socket"])
        yield Owner(connection)
