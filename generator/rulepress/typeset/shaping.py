"""Turns a word into glyphs with HarfBuzz, once: a deck says the same words over and over."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

import uharfbuzz as hb

from rulepress.typeset.catalogue import SYMBOLS
from rulepress.typeset.fallback import family_runs, has_own_figures, installed, needs_glyph
from rulepress.typeset.fonts import EM, Family, Font, Typeface
from rulepress.typeset.scripts import ALPHABETS, EAST_ASIAN, LATIN, Script, script_of

MOST_CACHED_WORDS = 20_000
EMPHASIS_WEIGHT = 200
_PRINTABLE_ASCII = bytes(range(32, 127)).decode()

Glyph: TypeAlias = tuple[int, int, int, int, str]
"""Its id in the font, its advance, its x and y offsets, and the text that it stands for."""
Mark: TypeAlias = Literal["", "underline", "low-underline", "dots-above", "dots-below"]
"""What is drawn by a word to stress it, where its font cannot."""


class StandIn(NamedTuple):
    """How words are marked when a user's own family lacks the style that they ask for."""

    family: Family
    lacking: str
    """Such as "bold italic"."""
    instead: str
    """Such as "underlined"."""


@dataclass(slots=True, eq=False)
class Word:
    """Glyphs of one font from left to right, in thousandths of the size. Never changed."""

    font: Font
    glyphs: tuple[Glyph, ...]
    width: int
    tracking: int
    """The part of the width that is only spacing after the last letter."""
    script: Script
    ink: tuple[int, int]
    """The reach above and below the baseline, measured only in scripts that need more room."""
    mark: Mark
    missing: str
    stand_in: StandIn | None

    @property
    def text(self) -> str:
        """From left to right."""
        return "".join([text for _, _, _, _, text in self.glyphs])


class ShapingStyle(NamedTuple):
    """All that decides a word's glyphs."""

    typeface: Typeface
    weight: int
    italic: bool
    tracking: float
    features: tuple[str, ...]
    language: str
    region: str = ""
    run_weight: int | None = None
    emphasis: bool = False
    is_aside: bool = False
    """Whole sentences that are all in italics stress nothing, so no mark stands in for those."""


class Shaper:
    def __init__(self, style: ShapingStyle) -> None:
        self._style = style
        self._typeface = installed(style.typeface)
        self._features = {tag.lstrip("+-"): not tag.startswith("-") for tag in style.features}
        self._tracked_features = {"liga": False, "clig": False} | self._features
        self._tracking = round(style.tracking * EM)
        self._fonts: dict[tuple[Family, bool], tuple[Font, bool]] = {}
        self.words = lru_cache(MOST_CACHED_WORDS)(self.shape)
        """As `shape`, for a caller with no cache of its own."""
        self._spaces: dict[Font, Word] = {}
        self.font = self._font(self._typeface[0], slants=True)[0]
        self._own_figures = has_own_figures(style.region, style.language)
        self._sets_all_ascii = not self._own_figures and self.font.covers(_PRINTABLE_ASCII)

    def shape(
        self, text: str, rtl: bool = False, before: str = "", after: str = ""
    ) -> tuple[Word, ...]:
        """One word for each font needed, in reading order. Letters join to `before` and `after`."""
        if text and text.isascii() and self._sets_all_ascii:
            return (self._word(text, 0, len(text), self._typeface[0], LATIN, rtl, None),)
        text = unicodedata.normalize("NFC", text).replace("\N{SOFT HYPHEN}", "")
        if not self.font.covers("\N{NON-BREAKING HYPHEN}"):
            text = text.replace("\N{NON-BREAKING HYPHEN}", "-")
        if not text:
            return ()
        whole, start, words = before + text + after, len(before), []
        runs = family_runs(text, self._typeface, self._style.region, self._own_figures)
        for part, family, script in runs:
            own = script if script and any(map(script_of, part)) else LATIN
            # Figures and stops go with the script whose font they are in.
            among = own if family is self._typeface[0] else script
            among = EAST_ASIAN if family.name == f"Noto Sans {self._style.region}" else among
            upright = None if among in ALPHABETS or family in SYMBOLS else among
            words.append(self._word(whole, start, start + len(part), family, own, rtl, upright))
            start += len(part)
        return tuple(word for word in words if word.glyphs)

    def space_after(self, word: Word) -> Word | None:
        """The space of a word's own font, which suits its script better than a Latin one."""
        if word.font not in self._spaces:
            for (family, _), (font, _) in self._fonts.items():
                if font is word.font and font.covers(" "):
                    script = word.script
                    self._spaces[font] = self._word(" ", 0, 1, family, script, False, script)
                    break
        return self._spaces.get(word.font)

    def _font(self, family: Family, slants: bool) -> tuple[Font, bool]:
        """The family's font, and whether it needs an underline to stand out as it should."""
        if (family, slants) not in self._fonts:
            style = self._style
            emphasis = style.emphasis and slants
            # A fallback matches the weight that the first family really has.
            first = self._typeface[0].font(style.weight, style.italic)
            plain_weight = first.weight if first else style.weight
            weight = style.run_weight or plain_weight
            plain = family.font(plain_weight, style.italic)
            font = family.font(weight, style.italic != emphasis)
            assert plain is not None and font is not None, "fallback picks installed families"
            if emphasis and font.italic == plain.italic:
                font = family.font(weight + EMPHASIS_WEIGHT, style.italic) or font
            stressed = emphasis or (style.run_weight or 0) >= style.weight + EMPHASIS_WEIGHT
            self._fonts[family, slants] = font, stressed and font is plain and family not in SYMBOLS
        return self._fonts[family, slants]

    def _mark(self, script: Script) -> Mark:
        """Emphasis in a script with no italics. A heavier weight would pass for a heading."""
        if script is EAST_ASIAN:
            return "dots-below" if self._style.region == "SC" else "dots-above"
        return "low-underline" if script.joins else "underline"

    def _stand_in(self, family: Family, slants: bool) -> StandIn | None:
        style, (font, underlined) = self._style, self._font(family, slants)
        is_bold = (style.run_weight or 0) >= style.weight + EMPHASIS_WEIGHT
        is_italic = style.emphasis and not style.italic
        lacks_bold = is_bold and font.weight < style.weight + EMPHASIS_WEIGHT
        lacks_italic = is_italic and slants and not font.italic
        if not (lacks_bold or lacks_italic):
            return None
        lacking = " ".join(["bold"] * is_bold + ["italic"] * is_italic)
        instead = "underlined" if underlined else "in italic" if font.italic else "in bold"
        return StandIn(family, lacking, instead)

    def _word(
        self,
        whole: str,
        start: int,
        stop: int,
        family: Family,
        script: Script,
        rtl: bool,
        upright: Script | None,
    ) -> Word:
        """`upright` is the script with no italics that the word belongs to, if there is one."""
        font, underlined = self._font(family, slants=not upright)
        mark: Mark = "underline" if underlined else ""
        if upright and self._style.emphasis and not self._style.is_aside:
            mark = self._mark(upright)
        tracking = 0 if script.joins else self._tracking
        buffer = hb.Buffer()
        buffer.add_str(whole, start, stop - start)
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = self._style.language
        buffer.guess_segment_properties()
        hb.shape(font.harfbuzz, buffer, self._tracked_features if tracking else self._features)
        infos, places = buffer.glyph_infos, buffer.glyph_positions or ()
        ids, clusters = [it.codepoint for it in infos], [it.cluster for it in infos]
        texts = _glyph_texts(whole, start, stop, clusters, rtl)
        glyphs = [
            (id_, place.x_advance, place.x_offset, place.y_offset, text)
            for id_, place, text in zip(ids, places, texts, strict=True)
        ]
        if tracking:
            glyphs = _tracked(glyphs, clusters, tracking)
        missing = ""
        if not all(ids):
            lacking = (c for c in whole[start:stop] if needs_glyph(c) and not font.covers(c))
            missing = "".join(lacking) or whole[start:stop]
        width = sum([advance for _, advance, _, _, _ in glyphs])
        ink = _ink(font, glyphs) if script.middle else (0, 0)
        stand_in = self._stand_in(family, slants=not upright) if family.named_at else None
        return Word(font, tuple(glyphs), width, tracking, script, ink, mark, missing, stand_in)


shaper = lru_cache(maxsize=128)(Shaper)


def _tracked(glyphs: list[Glyph], clusters: list[int], tracking: int) -> list[Glyph]:
    """Spacing goes after a whole cluster, so that accents stay on their letters."""
    ends = (cluster != following for cluster, following in pairwise([*clusters, -1]))
    return [
        (glyph, advance + tracking * is_end, right, up, text)
        for (glyph, advance, right, up, text), is_end in zip(glyphs, ends, strict=True)
    ]


def _glyph_texts(
    whole: str, start: int, stop: int, clusters: list[int], rtl: bool
) -> Sequence[str]:
    """Deals each cluster's characters out to its glyphs, in order.

    A Devanagari vowel sign is drawn before the consonant that it follows. Dealt this way, the
    glyphs still spell the text when it is searched or copied.
    """
    if clusters == list(range(start, stop)) and not rtl:
        return whole[start:stop]
    in_reading_order = clusters[::-1] if rtl else clusters
    ends = dict(pairwise([*dict.fromkeys(in_reading_order), stop]))
    texts, at = [], start
    for cluster, following in pairwise([*in_reading_order, stop]):
        end = ends[cluster] if following != cluster else min(at + 1, ends[cluster])
        texts.append(whole[at:end])
        at = end
    return texts[::-1] if rtl else texts


def _ink(font: Font, glyphs: Sequence[Glyph]) -> tuple[int, int]:
    above = below = 0
    for glyph, _, _, raised, _ in glyphs:
        top, bottom = font.ink(glyph)
        above, below = max(above, top + raised), max(below, bottom - raised)
    return above, below
