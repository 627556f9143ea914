"""A Pocketkin plugin: JSON-RPC on stdin and stdout, and its log on stderr."""

import json
import os
import sys


def call(method: str, **params: object) -> None:
    request = {"jsonrpc": "2.0", "id": method, "method": method, "params": params}
    print(json.dumps(request), flush=True)


call("hello", protocol=1)
call("menu.set", entries=[{"id": "speak", "label": "Say a word"}])

# The input ends when the daemon does.
for line in sys.stdin.buffer:
    message = json.loads(line)
    if "error" in message:
        print(message["error"]["message"], file=sys.stderr, flush=True)
    elif message.get("method") == "menu":
        call("say", text=os.environ["POCKETKIN_SETTING_WORDS"])
