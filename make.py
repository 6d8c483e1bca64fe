"""Set up a private environment in `.venv`, then run one job in it. Needs only Python.

python make.py kits [OPTIONS]    build both games' kits into build/
python make.py test [OPTIONS]    run the tests
python make.py looks             renew the reference images, after a change of looks
python make.py bench [OPTIONS]   measure speed and memory beside other tools
python make.py installs          build both kits from a wheel, and from a git URL
python make.py lint              check style, types and the order of imports
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
TOOLS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")

# Each job: the extra that it needs, and its commands.
JOBS = {
    "kits": ("", [["rulepress", "build"]]),
    "test": ("[test]", [["pytest", "--numprocesses=auto", "--dist=loadfile"]]),
    "looks": ("[test]", [["python", "-m", "tests.press.looks.references"]]),
    "bench": ("[bench]", [["python", "-m", "benchmarks"]]),
    "installs": ("", [["python", ".ci/installs.py"]]),
    "lint": (
        "[lint]",
        [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports", "--no-logo"]],
    ),
}


def install(extra: str) -> None:
    """Install the project, unless this very pyproject.toml is installed already."""
    stamp = ENVIRONMENT / f"installed{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print("Installing into .venv ...", flush=True)
    if not (ENVIRONMENT / "pyvenv.cfg").exists():
        venv.create(ENVIRONMENT, with_pip=True)
    run(["python", "-m", "pip", "install", "--quiet", "--editable", f".{extra}"])
    stamp.write_text(wanted, encoding="ascii")


def run(command: list[str]) -> None:
    status = subprocess.call([str(TOOLS / command[0]), *command[1:]], cwd=ROOT)
    if status:
        sys.exit(status)


def main(arguments: list[str]) -> None:
    if not arguments or arguments[0] not in JOBS:
        sys.exit(__doc__)
    extra, commands = JOBS[arguments[0]]
    install(extra)
    for command in commands:
        run([*command, *arguments[1:]])


if __name__ == "__main__":
    main(sys.argv[1:])
