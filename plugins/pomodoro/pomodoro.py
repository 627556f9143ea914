"""Sends the pet on one outing after another, with a rest between, and counts them in the bars."""

import json
import os
import queue
import sys
import threading
import time
from typing import Any

FOCUS = 60 * float(os.environ["POCKETKIN_SETTING_MINUTES"])
REST = 60 * float(os.environ["POCKETKIN_SETTING_REST_MINUTES"])
ROUNDS = int(os.environ["POCKETKIN_SETTING_ROUNDS"])

Message = dict[str, Any]
messages: "queue.Queue[Message | None]" = queue.Queue()


def call(method: str, **params: object) -> None:
    request = {"jsonrpc": "2.0", "id": method, "method": method, "params": params}
    print(json.dumps(request), flush=True)


def listen() -> None:
    for line in sys.stdin.buffer:
        messages.put(json.loads(line))
    messages.put(None)


def hear(seconds: "float | None" = None) -> Message:
    """The next message, which is empty if none came in time."""
    try:
        message = messages.get(timeout=seconds)
    except queue.Empty:
        return {}
    if message is None:
        sys.exit()
    return message


def focus() -> bool:
    """Says whether the round ran its course."""
    call("outing", seconds=FOCUS)
    is_out = False
    while True:
        message = hear()
        if message.get("id") == "outing":
            if "error" in message:
                call("say", text=f"No pomodoro: {message['error']['message']}"[:280])
                return False
            is_out = True
        elif message.get("method") == "menu":
            call("outing.end")
            return False
        elif is_out and message.get("method") == "event":
            event = message["params"]
            if not (event["status"]["pet"] or {}).get("back_at"):
                return bool(event["kind"] == "returned")


def rest() -> bool:
    """Says whether the owner let it run out."""
    ends = time.monotonic() + REST
    while (left := ends - time.monotonic()) > 0:
        if hear(left).get("method") == "menu":
            return False
    return True


def work() -> None:
    call("menu.set", entries=[{"id": "stop", "label": "Stop the pomodoro"}])
    for number in range(1, ROUNDS + 1):
        call("line.set", text=f"focus {number}/{ROUNDS}")
        if not focus() or number == ROUNDS:
            return
        call("line.set", text=f"rest {number}/{ROUNDS}")
        if not rest():
            return


def main() -> None:
    threading.Thread(target=listen, daemon=True).start()
    call("hello", protocol=1)
    call("subscribe")
    while True:
        call("line.set", text="")
        call("menu.set", entries=[{"id": "start", "label": "Start a pomodoro"}])
        while hear().get("method") != "menu":
            pass
        work()


if __name__ == "__main__":
    main()
