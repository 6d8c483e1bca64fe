"""Writes a parsed message as text again, with any change made to its words."""

import re
from collections.abc import Callable

from rulepress.definition.messages import (
    Count,
    Message,
    Parts,
    Placeholder,
    parse_message,
    with_plain_braces,
)

LONG = 80

_LINE = re.compile(
    r"(\s*+(?:(?:[-*+>]|#{1,6}|\d+[.)]|\[[ xX]\])\s+)*+)"
    r"(?!$|\||:::|!!!|```|~~~|!\[|\[[!^]|\[.*\]:|<|[-=*_ ]{3,}$|>$)"
    r"(.*?)( \\?\{#[^{}]*\}| *|\\)"
)
"""Its block's marks, its prose, and an anchor or a hard break."""
_FIGURE = re.compile(r" *::: *(?:figure|gallery)\b")
FIGURE_ITEM = r" {2,}[-*+] +[a-z_][a-z0-9_.-]*(?:: +|$)"
"""Below a figure, it names a field or a piece, and is no prose."""


def respelled(
    message: Message,
    words: Callable[[str], str] = str,
    line: Callable[[str], str] = str,
    *,
    spread: bool = False,
) -> str:
    """`words` changes each stretch of plain text, and `line` each line after its Markdown mark.

    With `spread`, each case of a long placeholder has a line of its own.
    """
    forms = []
    for name, text in message.forms.items():
        if name != "gender":
            spelled = _spelled(parse_message(text), words, spread=spread)
            text = by_line(spelled, line)
        forms.append(f"{name}: {text}" if name else text)
    return " | ".join(forms)


def by_line(markdown: str, change: Callable[[str], str]) -> str:
    """Changes each line of prose, and keeps what makes it a heading or an item of a list."""
    lines, is_in_figure = markdown.split("\n"), False
    for index, line in enumerate(lines):
        is_in_figure = bool(_FIGURE.match(line)) or (is_in_figure and not line[:2].strip())
        name = is_in_figure and re.match(FIGURE_ITEM, line)
        kept = name[0] if name else ""
        if found := _LINE.fullmatch(line, len(kept)):
            lines[index] = kept + found[1] + change(found[2]) + found[3]
    return "\n".join(lines)


def _spelled(parts: Parts, words: Callable[[str], str], *, spread: bool) -> str:
    texts = []
    for part in parts:
        if isinstance(part, str):
            texts.append(with_plain_braces(words(part)))
        elif isinstance(part, Count):
            texts.append("#")
        else:
            texts.append(_placeholder(part, words, spread))
    return "".join(texts)


def _placeholder(found: Placeholder, words: Callable[[str], str], spread: bool) -> str:
    head = found.path[0].upper() + found.path[1:] if found.capital else found.path
    head += f":{found.form}" if found.form else ""
    if found.struck:
        return f"{{{head}, struck, {found.struck.path}}}"
    if not found.format:
        return f"{{{head}}}"
    cases = [f"{case} {{{_spelled(inner, words, spread=False)}}}" for case, inner in found.cases]
    between = "\n  " if spread and sum(map(len, cases)) > LONG else " "
    return f"{{{head}, {found.format},{between}{between.join(cases)}}}"
