"""Gives a treat for new commits. It reads each repository's reflog, and never runs git."""

import json
import os
import sys
import threading
from pathlib import Path

SEEN = Path(os.environ["POCKETKIN_DATA"], "seen.json")


def call(method: str, **params: object) -> None:
    request = {"jsonrpc": "2.0", "id": method, "method": method, "params": params}
    print(json.dumps(request), flush=True)


def setting(name: str) -> str:
    return os.environ[f"POCKETKIN_SETTING_{name}"]


def listen(ended: threading.Event) -> None:
    for line in sys.stdin.buffer:
        if error := json.loads(line).get("error"):
            print(error["message"], file=sys.stderr, flush=True)
    ended.set()


def reflog(repository: Path) -> Path:
    git = repository / ".git"
    if git.is_file():  # A worktree or a submodule names its real folder.
        git = repository / git.read_text().partition(":")[2].strip()
    return git / "logs" / "HEAD"


def repositories(folders: list[Path]) -> list[Path]:
    patterns = (".git", "*/.git")
    return [git.parent for folder in folders for it in patterns for git in folder.glob(it)]


def has_new_commit(repository: Path, seen: dict[str, int]) -> bool:
    """History from before a repository was first seen earns nothing."""
    log = reflog(repository)
    size = log.stat().st_size if log.exists() else 0
    before = seen.get(str(repository), size)
    seen[str(repository)] = size
    if size <= before:
        return False
    with log.open("rb") as file:
        file.seek(before)
        return any(line.partition(b"\t")[2].startswith(b"commit") for line in file)


def main() -> None:
    ended = threading.Event()
    threading.Thread(target=listen, args=(ended,), daemon=True).start()
    call("hello", protocol=1)
    folders = [Path(folder).expanduser() for folder in setting("FOLDERS").splitlines()]
    for folder in folders:
        if not (folder.is_absolute() and folder.is_dir()):
            print(f"{folder} is not the full path of a folder", file=sys.stderr, flush=True)
    try:
        seen: dict[str, int] = json.loads(SEEN.read_text())
    except (OSError, ValueError):
        seen = {}
    while not ended.is_set():
        before = dict(seen)
        for repository in repositories(folders):
            try:
                if has_new_commit(repository, seen):
                    call("reward", item=setting("TREAT"), reason=f"a commit in {repository.name}")
            except OSError as error:
                print(error, file=sys.stderr, flush=True)
        if seen != before:
            SEEN.write_text(json.dumps(seen))
        ended.wait(max(1.0, float(setting("SECONDS"))) if folders else None)


if __name__ == "__main__":
    main()
