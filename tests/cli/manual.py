"""Runs a page of the manual: saves its named files, and types its commands."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from rulepress.cli.main import rulepress

DOCS = Path(__file__).parents[2] / "docs"


def run(*arguments, typed=None):
    return CliRunner().invoke(rulepress, [str(a) for a in arguments], typed, catch_exceptions=False)


def _patch(path, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(it[1:] for it in lines if it[0] != other) for other in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, old
    path.write_text(text.replace(old, new), encoding="utf-8")


def follow(page):
    """Yields what each command printed and what the page says, in the current folder."""
    text = (DOCS / page).read_text(encoding="utf-8")
    for kind, name, body in re.findall(r'(?ms)^```(\w+)(?: title="([^"]+)")?\n(.*?)^```', text):
        if kind == "diff":
            _patch(Path(name), body)
            continue
        if name:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(body, encoding="utf-8")
            continue
        assert kind == "console", "a sample that nothing runs"
        for command, shown in re.findall(r"(?m)^\$ rulepress (.*)\n((?:[^$].*\n)*)", body):
            yield run(*shlex.split(command)).output.replace("\\", "/"), shown


def follow_with_gaps(page):
    """In these pages, '...' stands for anything."""
    steps = list(follow(page))
    assert steps
    for printed, shown in steps:
        pattern = ".*".join(map(re.escape, shown.strip().split("...")))
        assert re.fullmatch(
            pattern.replace("\\\n.*", ".*").replace(".*\\\n", ".*"), printed.strip(), re.DOTALL
        ), printed
