"""Cuts shaped words into syllables, by the patterns of their language."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate, pairwise

import pyphen

from rulepress.typeset.chunks import Chunk, Item, width_of
from rulepress.typeset.scripts import ALPHABETS, subtags
from rulepress.typeset.shaping import MOST_CACHED_WORDS, Glyph, Word
from rulepress.typeset.text import SOFT_HYPHEN

SHORTEST_WORD = 5
LONG_WORD = 10
"""Only such a word is cut if it ends a paragraph, or has a hyphen already."""
LEAST_LETTERS = 2
"""On either side of a hyphen."""
_CARRY_THREE = ("en", "fr")

_LETTERS = re.compile(r"[^\W\d_]+")
_NOT_A_WORD = re.compile(r"[\d_@/\\]|\w\.\w")
# Left to itself, pyphen takes the first region in the alphabet.
_USUAL_PATTERNS = {"en": "en_US", "de": "de_DE", "no": "nb"}


def syllables(chunks: Sequence[Chunk], language: str) -> list[Chunk]:
    """The chunks of one paragraph, cut wherever a hyphen may end a line."""
    found: list[Chunk] = []
    for index, chunk in enumerate(chunks):
        neighbours = chunks[max(0, index - 1) : index + 1]
        # An author who types a soft hyphen has said where the word breaks.
        if len(chunk.text) < SHORTEST_WORD or chunk.is_code or any(it.hyphen for it in neighbours):
            found.append(chunk)
        else:
            shortest = SHORTEST_WORD if all(it.spaces for it in neighbours) else LONG_WORD
            found += _cut_chunk(chunk, language, shortest)
    return found


def _cut_chunk(chunk: Chunk, language: str, shortest: int) -> Iterator[Chunk]:
    items: list[Item] = []
    taken = 0.0
    for item in chunk.items:
        if isinstance(item.shape, Word) and len(parts := _cut(item.shape, language, shortest)) > 1:
            for part in parts[:-1]:
                items.append(item._replace(shape=part, width=part.width))
                dash = _hyphen(parts[0])
                text = "".join(it.text for it in items)
                width, hyphen = width_of(items), [item._replace(shape=dash, width=dash.width)]
                final_width = width + dash.width - dash.tracking
                yield Chunk(text, items, width, [], 0, hyphen, final_width, ends_line=False)
                items, taken = [], taken + width
            item = item._replace(shape=parts[-1], width=parts[-1].width)
        items.append(item)
    if taken:
        text, width = "".join(it.text for it in items), chunk.width - taken
        chunk = chunk._replace(
            text=text, items=items, width=width, final_width=chunk.final_width - taken
        )
    yield chunk


@lru_cache(MOST_CACHED_WORDS)
def _cut(word: Word, language: str, shortest: int) -> tuple[Word, ...]:
    """Between its glyphs, so that it looks the same unbroken. Ligatures stay whole."""
    if word.script not in ALPHABETS or not word.font.covers("-"):
        return (word,)
    glyph_at = {end: count for count, end in enumerate(_text_ends(word.glyphs), start=1)}
    cuts = [glyph_at[at] for at in hyphen_offsets(word.text, language, shortest) if at in glyph_at]
    parts = (word.glyphs[start:stop] for start, stop in pairwise([0, *cuts, len(word.glyphs)]))
    return tuple(replace(word, glyphs=it, width=sum(glyph[1] for glyph in it)) for it in parts)


def _text_ends(glyphs: Sequence[Glyph]) -> Iterator[int]:
    return accumulate(len(text) for *_, text in glyphs)


def hyphen_offsets(text: str, language: str, shortest: int = SHORTEST_WORD) -> Iterator[int]:
    """Where a word may break. Abbreviations, addresses and names of files have no such place."""
    if _NOT_A_WORD.search(text):
        return
    for found in _LETTERS.finditer(text):
        word = found[0]
        if len(word) >= shortest and word[1:].islower() and (patterns := _patterns(language)):
            # A position with data would change the spelling.
            yield from (found.start() + at for at in patterns.positions(word) if not at.data)


@cache
def _patterns(language: str) -> pyphen.Pyphen | None:
    name = pyphen.language_fallback(language) or subtags(language)[0]
    name = _USUAL_PATTERNS.get(name, name)
    if name not in pyphen.LANGUAGES:
        return None
    after = 3 if subtags(language)[0] in _CARRY_THREE else LEAST_LETTERS
    return pyphen.Pyphen(lang=name, left=LEAST_LETTERS, right=after)


@lru_cache(MOST_CACHED_WORDS)
def _hyphen(like: Word) -> Word:
    glyph = like.font.harfbuzz.get_nominal_glyph(ord("-"))
    width = like.font.advance(glyph) + like.tracking
    return replace(like, glyphs=((glyph, width, 0, 0, SOFT_HYPHEN),), width=width)
