"""Other people's code against the real daemon: PyPI's MCP client, and a JSON Schema validator.

usage: outside_clients.py FOLDER_OF_THE_PROGRAMS
"""

import asyncio
import json
import socket
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema
import mcp

PROGRAM = str(Path(sys.argv.pop(1)).resolve() / "pocketkin")
SCHEMA = json.loads((Path(__file__).parent.parent / "docs/protocol.schema.json").read_text())


class OutsideClients(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="kin", dir="/tmp")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name, "api")
        self.folder.mkdir()
        clock = self.folder / "clock"
        clock.write_text("2030-01-07T09:00:00Z")
        self.env = {
            "HOME": scratch.name,
            "POCKETKIN_DIR": f"{scratch.name}/kin",
            "POCKETKIN_CLOCK": str(clock),
            "SSH_CONNECTION": "test",
            "TZ": "UTC",
        }
        self.addCleanup(subprocess.run, [PROGRAM, "stop"], env=self.env, capture_output=True)

    def pocketkin(self, *arguments):
        return json.loads(subprocess.check_output([PROGRAM, "--json", *arguments], env=self.env))

    async def talk_as_an_agent(self):
        server = mcp.StdioServerParameters(command=PROGRAM, args=["mcp"], env=self.env, cwd=self.folder)
        async with mcp.Client(mcp.stdio_client(server)) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                self.assertFalse(result.is_error, result)
                answer = json.loads(result.content[0].text)
                self.assertIsInstance(result.structured_content or answer, dict, "Gemini CLI refuses any other")
                return answer

            async def refused(why, tool, **arguments):
                result = await client.call_tool(tool, arguments)
                self.assertTrue(result.is_error, result)
                self.assertIn(why, result.content[0].text)

            names = {tool.name for tool in (await client.list_tools()).tools}
            self.assertEqual(names, {"status", "care", "say", "react", "diary", "forecast"})
            await refused("not running", "status")
            self.pocketkin("new", "Mochi", "--seed", "1")
            self.assertEqual((await call("status"))["pet"]["stats"]["fullness"], 60)
            self.assertIn("hungry", json.dumps(await call("forecast")))
            await call("care", action="feed")
            self.assertEqual(self.pocketkin("status")["pet"]["stats"]["fullness"], 100)
            self.assertIn("mcp", (await call("diary", limit=1))[0]["text"])
            self.assertIs((await call("say", text="Hello"))["shown"], False)
            self.assertEqual(self.pocketkin("status")["pet"]["speech"], "Hello")
            await call("react", state="done", id="lint")
            await call("react", state="waiting")
            self.assertEqual((await call("status"))["work"], ["api waits", "lint is done"])
            self.assertEqual(self.pocketkin("status")["coins"], 20, "a guest is not paid")
            await refused("not one of", "care", action="cheat")
            await refused("280", "say", text="x" * 281)
            await refused("text", "say")
            with self.assertRaises(mcp.MCPError):
                await client.call_tool("cheat.coins", {"coins": 9})

    def test_an_agent_lists_and_calls_every_tool_and_leaves_no_job_waiting(self):
        asyncio.run(asyncio.wait_for(self.talk_as_an_agent(), 120))
        self.assertIsNone(self.pocketkin("status")["activity"])

    async def react_as(self, name):
        server = mcp.StdioServerParameters(command=PROGRAM, args=["mcp"], env=self.env, cwd=self.folder)
        info = mcp.types.Implementation(name=name, version="1")
        async with mcp.Client(mcp.stdio_client(server), client_info=info) as client:
            await client.call_tool("react", {"state": "working"})
            return len(self.pocketkin("jobs"))

    def test_an_agent_whose_hooks_report_its_session_makes_no_second_job(self):
        self.pocketkin("new", "Mochi")
        payload = {"session_id": "1", "hook_event_name": "UserPromptSubmit"}
        subprocess.run([PROGRAM, "hook", "claude"], env=self.env, input=json.dumps(payload).encode(), check=True)
        self.assertEqual(asyncio.run(self.react_as("claude-code")), 1)
        self.assertEqual(asyncio.run(self.react_as("codex-mcp-client")), 2)

    def test_real_answers_fit_the_schema_and_bad_params_do_not(self):
        def check(value, method, part):
            jsonschema.validate(value, {**SCHEMA["methods"][method][part], "$defs": SCHEMA["$defs"]})

        self.pocketkin("new", "Mochi", "--seed", "1")
        reports = """status shop bag why forecast diary history records pets species places postcards
            scrapbook room choices saves.list saves.backups skins plugin.list agents.heard"""
        calls = [
            ("react", {"state": "waiting", "id": "api"}),
            ("act", {"action": "feed"}),
            ("say", {"text": "Hello"}),
            ("play", {"game": "tricks"}),
            ("outing", {"seconds": 60}),
            *((method, {}) for method in reports.split()),
        ]
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(self.pocketkin("paths")["socket"])
            with connection.makefile("rw", encoding="utf-8") as wire:
                for method, params in calls:
                    check(params, method, "params")
                    print(json.dumps({"id": 1, "method": method, "params": params}), file=wire, flush=True)
                    check(json.loads(wire.readline())["result"], method, "result")
        for value, method, part in [
            ({}, "status", "result"),
            ({"level": 11}, "discipline", "params"),
            ({"text": ""}, "say", "params"),
        ]:
            with self.assertRaises(jsonschema.ValidationError):
                check(value, method, part)


if __name__ == "__main__":
    unittest.main()
