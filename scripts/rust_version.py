"""Fails if the locked crates need a newer Rust than the minimum that we state."""

import json
import re
import subprocess
from pathlib import Path

STATED_IN = ("README.md", "docs/installing.md", "scripts/needs.sh")
WORKFLOW = ".github/workflows/ci.yml"


def minor(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".")[:2])


def main() -> None:
    command = ["cargo", "metadata", "--format-version=1", "--locked"]
    packages = json.loads(subprocess.check_output(command))["packages"]
    stated = next(it["rust_version"] for it in packages if it["name"] == "pocketkin")
    theirs = [it for it in packages if it["source"] and it["rust_version"]]
    newest = max(theirs, key=lambda it: minor(it["rust_version"]))
    if minor(newest["rust_version"]) > minor(stated):
        raise SystemExit(
            f"Cargo.toml states Rust {stated}, but {newest['name']} needs {newest['rust_version']}"
        )
    for name in STATED_IN:
        if set(re.findall(r"(1\.\d+) or later", Path(name).read_text())) != {stated}:
            raise SystemExit(f"{name} must say Rust {stated} or later, as Cargo.toml does")
    if f"RUSTUP_TOOLCHAIN: {stated}." not in Path(WORKFLOW).read_text():
        raise SystemExit(f"{WORKFLOW} must pin Rust {stated}, as Cargo.toml states")


if __name__ == "__main__":
    main()
