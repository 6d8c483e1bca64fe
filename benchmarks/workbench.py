"""Where a benchmark works, and the peers, each installed in an environment of its own."""

import os
import shutil
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from benchmarks.measuring import Command, run

HERE = Path(__file__).resolve().parent
RULEPRESS = Path(sysconfig.get_path("scripts"), "rulepress")
BASELINE = "b9f1592"
"""A commit whose kits have no hyphens, figures, index or tags, to tell what those cost."""
PEERS = {
    "reportlab": ("reportlab==5.2.0", "rl_accel==0.9.3"),
    "typst": ("typst==0.15.2",),
    "weasyprint": ("weasyprint~=70.0",),
    "protograf": ("protograf==0.6.0",),
    "openspiel": ("open-spiel==2.0.2",),
    "baseline": (f"git+{HERE.parent.as_uri()}@{BASELINE}",),
}
PROTOGRAF_BEFORE_3_13 = ("protograf==0.5.2",)


@dataclass(frozen=True, slots=True)
class Workbench:
    work: Path
    """An empty folder, for inputs and outputs."""
    environments: Path
    rounds: int
    sizes: tuple[int, ...]
    card_peers: tuple[str, ...]
    newer_python: str | None = None
    """Python 3.13 or later, for protograf."""

    def peer(self, name: str, script: str, *arguments: str | Path) -> Command:
        return [self._installed(name), HERE / "peers" / script, *arguments]

    def baseline(self) -> Command:
        return [self._installed("baseline"), "-m", "rulepress"]

    def _installed(self, name: str) -> Path:
        base, wanted = sys.executable, PEERS[name]
        if name == "protograf" and self.newer_python:
            base = self.newer_python
        elif name == "protograf":
            wanted = PROTOGRAF_BEFORE_3_13
            print(f"  No Python 3.13 was found, so this is {wanted[0]}; see --newer-python.")
        home = self.environments / name
        python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        stamp, contents = home / "installed", "\n".join((base, *wanted))
        if not stamp.exists() or stamp.read_text(encoding="utf-8") != contents:
            print(f"  Installing {' '.join(wanted)} ...", flush=True)
            run([base, "-m", "venv", "--clear", home])
            run([python, "-m", "pip", "install", "--quiet", *wanted])
            stamp.write_text(contents, encoding="utf-8")
        return python


def find_newer_python() -> str | None:
    """On the PATH or among pyenv's versions. A shim that will not run is passed over."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    on_path = filter(None, map(shutil.which, ("python3.13", "python3.14")))
    for python in (sys.executable, *on_path, *map(str, sorted(pyenv.glob("3.1[34]*/bin/python")))):
        is_newer = [python, "-c", "import sys; sys.exit(sys.version_info < (3, 13))"]
        if subprocess.run(is_newer, capture_output=True, check=False).returncode == 0:
            return python
    return None
