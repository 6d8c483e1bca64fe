"""Proves that Rulepress builds both kits outside the checkout, from a wheel and from a git URL."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
GAMES = (ROOT / "content/default.txt").read_text(encoding="utf-8").split()


def run(*command: str | Path, cwd: Path) -> None:
    subprocess.run([str(part) for part in command], cwd=cwd, check=True)


def kits_from(source: str | Path, tools: Path, folder: Path) -> dict[str, dict[str, str]]:
    """The hash of every file of each kit."""
    folder.mkdir()
    run(tools / "python", "-m", "pip", "install", "--quiet", "--no-compile", source, cwd=folder)
    run(tools / "rulepress", "build", cwd=folder)
    run(tools / "rulepress", "new", "fresh", cwd=folder)
    run(tools / "python", "-m", "pip", "uninstall", "--quiet", "--yes", "rulepress", cwd=folder)
    manifests = {game: folder / "build" / game / "en/manifest.json" for game in GAMES}
    return {game: json.loads(path.read_bytes())["written"] for game, path in manifests.items()}


def main() -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        venv.create(scratch / "environment", with_pip=True)
        tools = scratch / "environment" / ("Scripts" if os.name == "nt" else "bin")
        run(tools / "python", "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT, cwd=scratch)
        (wheel,) = scratch.glob("rulepress-*.whl")
        from_wheel = kits_from(wheel, tools, scratch / "from-wheel")
        from_git = kits_from(f"git+{ROOT.as_uri()}", tools, scratch / "from-git")
    if from_wheel != from_git:
        sys.exit("The two installs made different kits. Is there a change that is not committed?")
    print(f"A wheel and a git URL both built the same kits: {', '.join(GAMES)}.")


if __name__ == "__main__":
    main()
