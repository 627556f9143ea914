"""Has the pet suggest a stretch every so often, with a menu entry to snooze it."""

import itertools
import json
import os
import queue
import sys
import threading
import time

SUGGESTIONS = [
    "Shall we stretch? I'll go first.",
    "Look out of the window with me for a moment.",
    "Stand up and wiggle. It works for me.",
    "Have you had any water? I'm asking as a friend.",
]


def call(method: str, **params: object) -> None:
    request = {"jsonrpc": "2.0", "id": method, "method": method, "params": params}
    print(json.dumps(request), flush=True)


def seconds(setting: str) -> float:
    return max(1.0, 60 * float(os.environ[f"POCKETKIN_SETTING_{setting}"]))


def offer(action: str, label: str) -> None:
    call("menu.set", entries=[{"id": action, "label": label}])


def listen(choices: "queue.Queue[str]") -> None:
    for line in sys.stdin.buffer:
        message = json.loads(line)
        if message.get("method") == "menu":
            choices.put(message["params"]["id"])
    choices.put("end")


def main() -> None:
    choices: queue.Queue[str] = queue.Queue()
    threading.Thread(target=listen, args=(choices,), daemon=True).start()
    call("hello", protocol=1)
    suggestions = itertools.cycle(SUGGESTIONS)
    choice = "resume"
    while choice != "end":
        wait = seconds("SNOOZE_MINUTES" if choice == "snooze" else "MINUTES")
        if choice == "snooze":
            until = time.strftime("%H:%M", time.localtime(time.time() + wait))
            offer("resume", f"Resume breaks (snoozed until {until})")
        else:
            offer("snooze", "Snooze breaks")
        try:
            choice = choices.get(timeout=wait)
        except queue.Empty:
            call("say", text=next(suggestions))
            choice = "resume"


if __name__ == "__main__":
    main()
