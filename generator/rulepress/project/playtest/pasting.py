"""Where in the rules an example goes, and how far it must be indented there."""

from dataclasses import dataclass
from textwrap import indent

from rulepress.files.yaml.nodes import Mapping, Scalar, Sequence, Source
from rulepress.rules.game import Game


@dataclass(frozen=True, slots=True)
class Paste:
    text: str
    file: str
    below_line: int


def paste_of(game: Game, owner: str, item: str) -> Paste | None:
    """After the rule's other examples. There is no such place within braces or brackets."""
    rule = (game.rules.get(owner) or game.file.keywords[owner.removeprefix("keywords.")]).origin
    if not isinstance(rule, Mapping) or rule.in_braces:
        return None
    key = next((it for it in rule if it == "examples"), [*rule][-1])
    if not (isinstance(key, Scalar) and key.source):
        return None
    margin, examples = " " * (key.at.column - 1), rule.get("examples")
    if examples is None:
        text = indent(f"examples:\n{indent(item, '  ')}", margin)
    elif isinstance(examples, Sequence) and examples.at.source_line.lstrip().startswith("-"):
        text = indent(item, examples.at.source_line.partition("-")[0])
    else:
        return None
    return Paste(text, key.at.file, _last_line(key.source, key.at.line, margin))


def _last_line(source: Source, key_line: int, margin: str) -> int:
    """Of a key's value, which is indented further, or else is a list."""
    last = key_line
    for number, line in enumerate(source.lines[key_line:], key_line + 1):
        if line.strip() and line.startswith((f"{margin} ", f"{margin}-")):
            last = number
        elif line.strip() and not line.lstrip().startswith("#"):
            break
    return last
