"""What a save changed: which cards, and in documents which words or drawings."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from PIL import ImageChops

from rulepress.press.imposition.geometry import Area
from rulepress.project.preview.pages import SOFT_HYPHENS, Page
from rulepress.project.preview.proof import Mark, Part, Proof

PIXELS_TO_COMPARE = 300

# East Asian text has no spaces, so there each character counts as a word.
_WORD = re.compile(rf"(?:[^\s{SOFT_HYPHENS}\u2e80-\u9fff]|[{SOFT_HYPHENS}]\s*)+|\S")
_HYPHEN = re.compile(rf"[-{SOFT_HYPHENS}]\s*(?=\S)")


class _Word(NamedTuple):
    text: str
    page: int
    start: int
    end: int


def changes(earlier: Proof, proof: Proof) -> Iterator[Mark]:
    """A card that has only moved to another place has not changed."""
    looks = {it.look for it in earlier.cards()}
    before = {it.file: it.pages for it in earlier.parts}
    for part in proof.parts:
        if part.cards:
            yield from part.marks_on({it.id for it in part.cards if it.look not in looks})
        elif part.pages[0].id not in earlier.pages:
            pages = before.get(part.file, ())
            marks = [*_new_words(pages, part), *_new_drawings(pages, part)]
            yield from sorted(marks, key=lambda it: it.page)


def removed(earlier: Proof, proof: Proof) -> list[str]:
    """The names of the cards and documents that are gone. One that was renamed is not."""
    looks, files = {it.look for it in earlier.cards()}, {it.file for it in proof.parts}
    names = {it.name for it in proof.cards() if it.count}
    changed = {it.id for it in proof.cards() if it.count and it.look not in looks}
    cards = [it for it in earlier.cards() if it.count and it.name not in names]
    documents = [it.title for it in earlier.parts if it.file not in files and not it.cards]
    return list(dict.fromkeys([*documents, *(it.name for it in cards if it.id not in changed)]))


def _new_words(earlier: Sequence[Page], part: Part) -> Iterator[Mark]:
    old, new = [it.text for it in _words(earlier)], _words(part.pages)
    texts = [it.text for it in new]
    edits = [it for it in SequenceMatcher(None, old, texts).get_opcodes() if it[0] != "equal"]
    # When lines flow to another page, its head and its number seem to move among them.
    moved = {tuple(old[start:end]) for kind, start, end, _, _ in edits if kind == "delete"}
    moved &= {tuple(texts[start:end]) for kind, _, _, start, end in edits if kind == "insert"}
    for _, old_start, old_end, start, end in edits:
        went, came = tuple(old[old_start:old_end]), tuple(texts[start:end])
        if went == came or (came or went) in moved:
            continue
        # Words that are gone are shown by the two that have closed up.
        marked = new[start:end] or new[max(0, start - 1) : start + 1]
        for number, on_page in groupby(marked, key=lambda it: it.page):
            words, page = list(on_page), part.pages[number - 1]
            span = words[0].start, words[-1].end
            yield Mark(part.file, number, page.boxes([span])[0], page.excerpt(*span))


def _words(pages: Sequence[Page]) -> list[_Word]:
    return [
        _Word(_HYPHEN.sub("", it[0]), number, *it.span())
        for number, page in enumerate(pages, 1)
        for it in _WORD.finditer(page.text)
    ]


def _new_drawings(earlier: Sequence[Page], part: Part) -> Iterator[Mark]:
    """On pages whose words are as they were."""
    for number, (old, new) in enumerate(zip(earlier, part.pages, strict=False), 1):
        if old.text.split() != new.text.split():
            continue
        pictures = old.picture(PIXELS_TO_COMPARE), new.picture(PIXELS_TO_COMPARE)
        if edges := ImageChops.difference(*pictures).getbbox():
            left, top, right, bottom = (it * new.size[0] / PIXELS_TO_COMPARE for it in edges)
            yield Mark(part.file, number, [Area(left, top, right - left, bottom - top)])
