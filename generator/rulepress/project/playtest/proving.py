"""Examples from the story, as a person corrects them."""

from collections.abc import Mapping, Sequence
from textwrap import dedent

from rulepress.analysis.examples.from_play import RecordedExample
from rulepress.analysis.examples.pasting import faults_of, read_example
from rulepress.diagnostics import ContentError, Problem
from rulepress.project.playtest.looks import Looks
from rulepress.project.playtest.pasting import paste_of
from rulepress.rules.game import Game

_CORRECTABLE = ("then", "seen_by", "ending", "winners", "asked", "legal")


def proofs(
    looks: Looks, examples: Sequence[RecordedExample], corrections: Sequence[Mapping[str, str]]
) -> list[dict[str, object]]:
    """Each example has its own corrections, by the names of its outcomes."""
    game = looks.words.game
    described: list[dict[str, object]] = []
    for number, example in enumerate(examples):
        truths = {("ending", ""): "", ("winners", ""): ""} | example.truths
        outcomes = {_named(*key): key for key in truths if key[0] in _CORRECTABLE}
        typed = corrections[number] if number < len(corrections) else {}
        own = {
            key: " ".join(typed[name].split()) for name, key in outcomes.items() if name in typed
        }
        text = example.written(own)
        item = text.partition("\n")[2]
        faults, paste = _faults(game, example.rule, item), paste_of(game, example.rule, item)
        where = paste and looks.say("paste", file=paste.file, line=str(paste.below_line))
        described.append(
            {
                "text": paste.text if paste else text,
                "where": where or "",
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


def _faults(game: Game, rule: str, item: str) -> tuple[Problem, ...]:
    """The text is read back and played, just as it would be once pasted in."""
    try:
        return faults_of(game, rule, read_example(dedent(item.replace("-", " ", 1))))
    except ContentError as error:
        return error.problems


def _verdict(faults: Sequence[Problem]) -> str:
    if not faults:
        return "passes"
    return "fails" if all(it.code == "example-failed" for it in faults) else "unreadable"
