"""Examples from the story, as a person corrects them."""

from collections.abc import Mapping, Sequence
from textwrap import dedent

from rulepress.analysis.examples.from_play import RecordedExample
from rulepress.analysis.examples.pasting import faults_of, read_example
from rulepress.diagnostics import ContentError, Problem
from rulepress.rules.game import Game

_CORRECTABLE = ("then", "seen_by", "ending", "winners", "asked", "legal")


def proofs(
    game: Game, examples: Sequence[RecordedExample], corrections: Sequence[Mapping[str, str]]
) -> list[dict[str, object]]:
    """Each example has its own corrections, by the names of its outcomes."""
    described: list[dict[str, object]] = []
    for number, example in enumerate(examples):
        truths = {("ending", ""): "", ("winners", ""): ""} | example.truths
        outcomes = {_named(*key): key for key in truths if key[0] in _CORRECTABLE}
        typed = corrections[number] if number < len(corrections) else {}
        own = {
            key: " ".join(typed[name].split()) for name, key in outcomes.items() if name in typed
        }
        text = example.written(own)
        faults = _faults(game, example.rule, text)
        described.append(
            {
                "text": text,
                "outcomes": [
                    {"name": name, "value": truths[key], "expected": key in example.expected}
                    for name, key in outcomes.items()
                ],
                "verdict": _verdict(faults),
                "faults": [f"{it.message}; {it.hint}" if it.hint else it.message for it in faults],
            }
        )
    return described


def _named(key: str, name: str) -> str:
    return name if key == "then" else f"{key} {name}".strip()


def _faults(game: Game, rule: str, text: str) -> tuple[Problem, ...]:
    """The text is read back and played, just as it would be once pasted in."""
    item = text.partition("\n")[2].replace("-", " ", 1)
    try:
        return faults_of(game, rule, read_example(dedent(item)))
    except ContentError as error:
        return error.problems


def _verdict(faults: Sequence[Problem]) -> str:
    if not faults:
        return "passes"
    return "fails" if all(it.code == "example-failed" for it in faults) else "unreadable"
