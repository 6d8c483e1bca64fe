"""Which stars, underscores and tildes are emphasis, and of what. The rules are CommonMark's."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

from rulepress.compose.inline import Inline, RichText, Span

_Style: TypeAlias = tuple[bool, bool, bool, str, bool]
"""The fields of a span after its text."""


@dataclass(slots=True, eq=False)
class StyleMark:
    """Where a style may start or end. What is left of its `text` is printed."""

    text: str = ""
    can_open: bool = False
    can_close: bool = False
    size: int = 0
    """How long it was as typed."""
    opens: list[str] = field(default_factory=list)
    closes: list[str] = field(default_factory=list)
    link: str | None = None
    """Where the words after it lead, if that changes here."""


def delimiter(before: str, run: str, after: str) -> StyleMark:
    """A run of one sign, between two characters."""
    is_times_sign = run == "*" and _is_latin(before) and _is_latin(after)
    if is_times_sign or (run[0] == "~" and len(run) != 2):
        return StyleMark(run)
    opens, closes = _faces(before, after), _faces(after, before)
    if run[0] == "_":
        opens, closes = opens and not _is_of_word(before), closes and not _is_of_word(after)
    return StyleMark(run, opens, closes, len(run))


def pair(parts: Sequence[Inline | StyleMark]) -> None:
    """Each mark that can close takes the nearest that fits. None is of use afterwards."""
    marks = [part for part in parts if isinstance(part, StyleMark) and part.size]
    openers: list[StyleMark] = []
    for mark in marks:
        while opener := next((it for it in reversed(openers) if _fit(it, mark)), None):
            used = min(2, len(opener.text), len(mark.text))
            style = "struck" if mark.text[0] == "~" else "bold" if used == 2 else "italic"
            opener.opens.append(style)
            mark.closes.append(style)
            opener.text, mark.text = opener.text[used:], mark.text[used:]
            del openers[openers.index(opener) + bool(opener.text) :]
        if mark.can_open and mark.text:
            openers.append(mark)
    for mark in marks:
        mark.size = 0


def styled(parts: Sequence[Inline | StyleMark]) -> RichText:
    """The marks paired and carried out, with neighbours of one style made one span."""
    pair(parts)
    text: list[Inline] = []
    for style, group in groupby(_with_styles(parts), key=itemgetter(0)):
        alike = [part for _, part in group]
        if style:
            text.append(Span("".join(it for it in alike if isinstance(it, str)), *style))
        else:
            text += (it for it in alike if not isinstance(it, str))
    return tuple(text)


def _with_styles(
    parts: Iterable[Inline | StyleMark],
) -> Iterator[tuple[_Style | None, str | Inline]]:
    """A figure has no style."""
    depth, link = dict.fromkeys(("bold", "italic", "code", "struck"), 0), ""
    for part in parts:
        if not isinstance(part, Span | StyleMark):
            yield None, part
            continue
        for name in part.closes if isinstance(part, StyleMark) else ():
            depth[name] = max(0, depth[name] - 1)
        if part.text:
            code = depth["code"] > 0 or (isinstance(part, Span) and part.code)
            yield (
                (depth["bold"] > 0, depth["italic"] > 0, code, link, depth["struck"] > 0),
                part.text,
            )
        if isinstance(part, StyleMark):
            for name in part.opens:
                depth[name] += 1
            link = link if part.link is None else part.link


def _fit(opener: StyleMark, closer: StyleMark) -> bool:
    if not closer.can_close or opener.text[0] != closer.text[:1]:
        return False
    # The rule of three, by which the inner marks of `*a**b**c*` pair with each other.
    is_two_way = opener.can_close or closer.can_open
    return not (is_two_way and (opener.size + closer.size) % 3 == 0 and closer.size % 3)


def _faces(outside: str, inside: str) -> bool:
    """CommonMark sees no emphasis between a letter outside and punctuation inside.

    That holds here only for digits and alphabets with capitals: other scripts set no space there.
    """
    is_letter = outside.isdigit() or outside.lower() != outside.upper()
    is_punctuation = unicodedata.category(inside)[0] in "PS"
    is_wide = unicodedata.east_asian_width(inside) in "WF"
    return not inside.isspace() and not (is_letter and is_punctuation and not is_wide)


def _is_of_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN"


def _is_latin(character: str) -> bool:
    return character.isalnum() and unicodedata.name(character, "").startswith(("LATIN", "DIGIT"))
