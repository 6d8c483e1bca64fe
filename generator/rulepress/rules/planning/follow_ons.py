"""Tells a fault from its echoes: a part that could not be read is not also missing."""

import re
from collections.abc import Iterable

from rulepress.diagnostics import Problem

_UNKNOWN = re.compile(
    r"(?:no [\w ,]+ called|no rule leads to the ending|nothing is called|the placeholder"
    r"|nothing stands for the passage|this rule asks nothing called|a stat cannot hold"
    r"|'[^']*' has no option) '([^']*)'"
)
_NO_END = ("this game has no ending", "the rules can run out before the game ends")


def unknown_in(problem: Problem) -> str:
    """The name that a problem says is missing, if that is what it says."""
    match = _UNKNOWN.match(problem.message)
    return match[1] if match else ""


def without_follow_ons(problems: Iterable[Problem], unread: set[str]) -> list[Problem]:
    """`unread` has the words of every part that was left out for a fault of its own."""
    words = unread | {word.replace("-", "_") for word in unread}
    return [
        problem
        for problem in problems
        if not words.intersection(filter(None, unknown_in(problem).split(".")))
        and not (problem.message in _NO_END and "end" in words)
    ]
