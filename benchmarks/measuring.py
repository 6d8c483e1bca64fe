"""Times whole processes, in turn."""

import os
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import TypeAlias

import psutil

Command: TypeAlias = Sequence[str | Path]

MEBIBYTE = 1 << 20
SECONDS_BETWEEN_SAMPLES = 0.002
# An installed package has its bytecode cached, and so must a checkout.
ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}


class FailedError(Exception):
    """A program under test did not do its work, so there is nothing to measure."""


@dataclass(frozen=True, slots=True)
class Run:
    seconds: float
    cpu_seconds: float
    """Of all its processes. Windows does not tell, and there it is 0."""
    output: str


@dataclass(frozen=True, slots=True)
class Measured:
    runs: tuple[Run, ...]
    mebibytes: float

    @property
    def seconds(self) -> float:
        return median(run.seconds for run in self.runs)

    @property
    def cores(self) -> float:
        """How many it kept busy, on average."""
        return median(run.cpu_seconds / run.seconds for run in self.runs)

    def __str__(self) -> str:
        times = [run.seconds for run in self.runs]
        spread = f"({min(times):.2f} to {max(times):.2f})"
        return f"{self.seconds:7.2f} s {spread:18} {self.mebibytes:5.0f} MiB"


def in_turn(commands: Mapping[str, Command], rounds: int) -> dict[str, Measured]:
    """Taking turns shares out whatever else the machine is doing.

    A first round is not timed: it writes bytecode, and is watched for its memory.
    """
    peaks = {name: peak_mebibytes(command) for name, command in commands.items()}
    timed = [{name: run(command) for name, command in commands.items()} for _ in range(rounds)]
    return {name: Measured(tuple(each[name] for each in timed), peaks[name]) for name in commands}


def run(command: Command) -> Run:
    before, started = os.times(), time.perf_counter()
    done = subprocess.run(command, capture_output=True, env=ENVIRONMENT, check=False)
    seconds, after = time.perf_counter() - started, os.times()
    if done.returncode:
        said = done.stderr.decode(errors="replace")
        raise FailedError(f"{' '.join(map(str, command))} failed:\n{said}")
    user, system = (after[field] - before[field] for field in (2, 3))
    return Run(seconds, user + system, done.stdout.decode(errors="replace"))


def peak_mebibytes(command: Command) -> float:
    """The most that the process and all its descendants had resident at once."""
    quiet, peak = subprocess.DEVNULL, 0
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, env=ENVIRONMENT) as started:
        process = psutil.Process(started.pid)
        while started.poll() is None:
            with suppress(psutil.NoSuchProcess):
                others = sum(map(_own_bytes, process.children(recursive=True)))
                peak = max(peak, process.memory_info().rss + others)
            time.sleep(SECONDS_BETWEEN_SAMPLES)
    return peak / MEBIBYTE


def _own_bytes(process: psutil.Process) -> int:
    """Without the pages that it shares, which are counted with the first process."""
    try:
        return int(process.memory_full_info().uss)
    except psutil.AccessDenied:
        return int(process.memory_info().rss)
