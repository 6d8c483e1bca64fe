"""Lists that are typed inside one field, an item to a line."""

import re
from dataclasses import replace

from rulepress.compose.inline import RichText, Span, lines_of
from rulepress.compose.pieces.fields import Words

BULLET = "• "

_DASH = re.compile(r"(?<=\n)[-*] +")
_MARKER = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) +")


def with_bullets(words: Words) -> Words:
    """In place of the dashes that start its lines. One dash alone may be a minus, and stays."""
    parts = _rich(words)
    # Only the first part starts a line without a newline.
    texts = {
        index: ("\0" if index else "\n") + part.text
        for index, part in enumerate(parts)
        if isinstance(part, Span) and not part.code
    }
    if sum(len(_DASH.findall(text)) for text in texts.values()) < 2:
        return words
    return tuple(
        replace(part, text=_DASH.sub(BULLET, texts[index])[1:])
        if index in texts and isinstance(part, Span)
        else part
        for index, part in enumerate(parts)
    )


def items_of(words: Words) -> list[RichText]:
    """Its lines, without their bullets or numbers."""
    return [
        (replace(first, text=_MARKER.sub("", first.text)), *rest)
        if isinstance(first, Span)
        else (first, *rest)
        for first, *rest in lines_of(_rich(words))
    ]


def _rich(words: Words) -> RichText:
    return (Span(words),) if isinstance(words, str) else words
