"""Finds cards by their names, and words wherever they are printed."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from rulepress.compose.spoken import spoken
from rulepress.press.imposition.geometry import Area
from rulepress.project.preview.pages import SOFT_HYPHENS, Page
from rulepress.project.preview.proof import Card, Mark, Part, Proof

_AS_TYPED = str.maketrans("‘’“”„−–‐", '\'\'"""---')


def search(proof: Proof, words: str) -> Iterator[Mark]:
    """Named cards come first. Case, accents and the ends of lines make no difference."""
    if not (wanted := _folded(words).split()):
        return
    pattern = re.compile(r"\s+".join(map(_word_pattern, wanted)))
    named = {
        it.file: {c.id for c in it.cards if pattern.search(_folded(c.name))} for it in proof.parts
    }
    for part in proof.parts:
        yield from part.marks_on(named[part.file])
    for part in proof.parts:
        found = set(named[part.file])
        for mark in _on_pages(pattern, part):
            found.update([mark.card.id] if mark.card else [])
            if not (mark.card and mark.card.id in named[part.file]):
                yield mark
        # pdfium can jumble a line that has vowel signs, but a card's own words are known.
        rest = (it for it in part.cards if it.id not in found)
        yield from part.marks_on({it.id for it in rest if pattern.search(_folded(_words_of(it)))})


def _word_pattern(word: str) -> str:
    """pdfium sees spaces inside Arabic words, and takes any hyphen at a line's end as added."""
    is_arabic = any(unicodedata.bidirectional(it) == "AL" for it in word)
    between = r"\s*" if is_arabic else r"\xad?(?:\r\n)?"
    return between.join(r"[-\xad]" if it == "-" else re.escape(it) for it in word)


def _folded(text: str) -> str:
    return "".join(map(_folded_character, text))


@lru_cache(maxsize=8192)
def _folded_character(character: str) -> str:
    if character in SOFT_HYPHENS:
        return "\xad"
    letters = unicodedata.normalize("NFKD", character).translate(_AS_TYPED).casefold()
    return "".join(it for it in letters if unicodedata.category(it) not in ("Mn", "Cf"))


def _on_pages(pattern: re.Pattern[str], part: Part) -> Iterator[Mark]:
    for number, page in enumerate(part.pages, 1):
        spans = _spans(pattern, page)
        for span, boxes in zip(spans, page.boxes(spans), strict=True):
            card = _card_at(part, number, boxes[0]) if boxes else None
            yield Mark(part.file, number, boxes, page.excerpt(*span), card)


def _spans(pattern: re.Pattern[str], page: Page) -> list[tuple[int, int]]:
    if not (found := list(pattern.finditer(_folded(page.text)))):
        return []
    origins = [index for index, it in enumerate(page.text) for _ in _folded_character(it)]
    return [(origins[it.start()], origins[it.end() - 1] + 1) for it in found]


def _card_at(part: Part, page: int, box: Area) -> Card | None:
    x, y = box.left + box.width / 2, box.top + box.height / 2
    for card, place in part.places.get(page, ()):
        if place.left <= x <= place.right and place.top <= y <= place.bottom:
            return card
    return None


def _words_of(card: Card) -> str:
    face = card.front.face
    values = (it.value for name, it in face.fields.items() if name in face.layout.printed_fields)
    return "\n".join(spoken(it) for it in values if isinstance(it, str | tuple))
