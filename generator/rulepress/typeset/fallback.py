"""Chooses a font for each character: the chosen families first, then one that has the script."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise

import icu

from rulepress.typeset import scripts
from rulepress.typeset.catalogue import EMOJI, FAMILIES, INSTALL_CJK, SYMBOLS
from rulepress.typeset.fonts import Family, Font, FontError, Typeface
from rulepress.typeset.scripts import ARABIC, EAST_ASIAN, Script, script_of, subtags

REGIONS = ("JP", "SC", "TC", "KR")
# Marks that Latin fonts have too, but in the wrong width or at the wrong height.
_EAST_ASIAN_PUNCTUATION = "‘’“”…‥—―·"
# Each region draws these in its own way: a Traditional Chinese comma is centred.
_FULL_WIDTH = re.compile("[\u3001-\u303f\uff01-\uff60]")
# From a Latin font, these look small among ideographs, and slant where those cannot.
_FIGURES = frozenset("0123456789%")
# From a Latin font, these crowd an Arabic word, and slant where it cannot.
_ARABIC_STOPS = (".", ":", "!")
_WIDEST_COVERAGE = ("Source Sans 3", "Noto Sans")
_ROOT = icu.Locale.getRoot()
_INVISIBLE = icu.UProperty.DEFAULT_IGNORABLE_CODE_POINT


def east_asian_region(text: str, language: str) -> str:
    """Whose forms of the shared characters the text takes. Nothing if it has none of them."""
    if max(text, default="") < "\u1100":
        return ""
    if EAST_ASIAN not in map(script_of, text) and not _FULL_WIDTH.search(text):
        return ""
    first, *others = subtags(language)
    if first in ("zh", "yue"):
        traditional = {"hant", "tw", "hk", "mo", "yue"} & {first, *others} and "hans" not in others
        return "TC" if traditional else "SC"
    if first in ("ja", "ko"):
        return "JP" if first == "ja" else "KR"
    if any("\u3041" <= character <= "\u30fa" for character in text):
        return "JP"
    if any("\uac00" <= character <= "\ud7a3" for character in text):
        return "KR"
    ideographs = "".join(c for c in text if script_of(c) is EAST_ASIAN)
    return next((r for r in REGIONS if _covers(FAMILIES[f"Noto Sans {r}"], ideographs)), "SC")


def has_own_figures(region: str, language: str) -> bool:
    """Whether numbers take the East Asian font: not where another language only quotes a word."""
    return bool(region) and subtags(language)[0] in ("ja", "ko", "yue", "zh")


def family_runs(
    text: str, typeface: Typeface, region: str, own_figures: bool = False
) -> Iterator[tuple[str, Family, Script | None]]:
    """Cuts a word wherever its script or its family changes."""
    for script, stretch in _script_runs(text):
        # One family for all of a word's letters looks better than one borrowed letter.
        letters = "".join(filter(script_of, stretch))
        lettering = _first_covering(letters, typeface, script, region) if letters else None
        if lettering and letters == stretch:
            yield stretch, lettering, script
            continue
        chosen: list[tuple[Family, str]] = []
        for cluster in _clusters(stretch):
            needed = "".join(filter(needs_glyph, cluster))
            of_the_word = script_of(cluster[0]) or (script is ARABIC and cluster in _ARABIC_STOPS)
            if lettering and of_the_word and _covers(lettering, needed):
                family = lettering
            elif not needed:
                family = chosen[-1][0] if chosen else lettering or typeface[0]
            elif _is_emoji(needed) and _covers(EMOJI, needed):
                family = next(it for it in (*typeface, EMOJI) if _covers(it, needed))
            else:
                figure = own_figures and needed in _FIGURES and script in (None, EAST_ASIAN)
                punctuation = region and needed in _EAST_ASIAN_PUNCTUATION
                own = EAST_ASIAN if figure or punctuation else None
                own = script_of(cluster[0]) or own
                family = _first_covering(needed, typeface, own, region, script) or typeface[0]
            chosen.append((family, cluster))
        for family, group in groupby(chosen, key=lambda pair: pair[0]):
            yield "".join(cluster for _, cluster in group), family, script


def led_by_lettering(typeface: Typeface, text: str) -> Typeface:
    """Puts first the family that sets the text's letters, if they are all Cyrillic or Greek.

    These alphabets share their digits and punctuation with Latin, and a heading looks patched
    if those come from a first family that has none of its letters.
    """
    if len(typeface) == 1 or text.isascii():
        return typeface
    letters = "".join(filter(script_of, set(text)))
    if set(map(script_of, letters)) not in ({scripts.CYRILLIC}, {scripts.GREEK}):
        return typeface
    lead = next((family for family in typeface if _covers(family, letters)), typeface[0])
    return (lead, *(family for family in typeface if family is not lead))


def font_for_language(language: str, letters: str) -> Font:
    """The plain bundled font that suits a language's letters, as far as one is installed."""
    script = Counter(filter(None, map(script_of, letters))).most_common(1)[0][0]
    families = _fallbacks(script, False, east_asian_region(letters, language))
    return next(filter(None, map(_regular, families)))


def installed(typeface: Typeface) -> Typeface:
    """The typeface without the families that are not installed."""
    present = tuple(family for family in typeface if family.is_installed)
    if present:
        return present
    if not FAMILIES["Source Sans 3"].is_installed:
        raise FontError("the fonts of Rulepress are not installed", "install Rulepress again")
    return (FAMILIES["Source Sans 3"],)


@lru_cache(maxsize=1 << 14)
def needs_glyph(character: str) -> bool:
    """HarfBuzz makes every kind of space from the plain one, and hides what is invisible."""
    ignorable = icu.Char.hasBinaryProperty(ord(character), _INVISIBLE)
    return not ignorable and unicodedata.category(character) != "Zs"


def remedy(character: str) -> str:
    """The way out when no font has a character."""
    category = unicodedata.category(character)
    if category == "Cc":
        return "it is an invisible control character: delete it"
    wide = unicodedata.east_asian_width(character) in "WFH" and category != "So"
    east_asian = script_of(character) is EAST_ASIAN or (wide and category != "Cn")
    if not FAMILIES["Noto Sans JP"].is_installed and (east_asian or character == "〒"):
        return INSTALL_CJK
    if category == "So":
        return "use an icon in its place, or a font file of your own that has it"
    return "use a font file of your own that has it"


def _script_runs(text: str) -> Iterator[tuple[Script | None, str]]:
    """Shared characters go with the script before them, or else with the first."""
    start, current = 0, None
    for index, script in enumerate(map(script_of, text)):
        if script is not None and script is not current:
            if current is not None:
                yield current, text[start:index]
                start = index
            current = script
    yield current, text[start:]


def _clusters(text: str) -> list[str]:
    """What must come from one font: a letter with its accents, or an emoji of several parts."""
    units, breaker = icu.UnicodeString(text), icu.BreakIterator.createCharacterInstance(_ROOT)
    breaker.setText(units)
    return [str(units[start:stop]) for start, stop in pairwise([0, *breaker])]


def _is_emoji(cluster: str) -> bool:
    """Whether it is a picture by nature. A variation selector has no say, as nobody sees it."""
    kind = icu.UProperty.EMOJI if len(cluster) > 1 else icu.UProperty.EMOJI_PRESENTATION
    return bool(icu.Char.hasBinaryProperty(ord(cluster[0]), kind))


def _first_covering(
    characters: str,
    typeface: Typeface,
    script: Script | None,
    region: str,
    beside: Script | None = None,
) -> Family | None:
    shared = characters in _EAST_ASIAN_PUNCTUATION or characters in _FIGURES
    sample = "あ" if script is EAST_ASIAN and shared else script.sample if script else ""
    candidates = (*typeface, *_fallbacks(script or beside, typeface[0].serif, region))
    if any(unicodedata.category(it) == "Co" for it in characters):
        # A private-use character means something else in each font.
        candidates = typeface
    for wanted in (sample, ""):
        for family in candidates:
            if _covers(family, wanted) and _covers(family, characters):
                return family
    return None


@lru_cache(maxsize=256)
def _fallbacks(script: Script | None, serif: bool, region: str) -> Typeface:
    script = script or scripts.LATIN
    regional = (f"Noto Sans {region}",) if region else ()
    own = regional if script is EAST_ASIAN else (script.serif if serif else script.sans,)
    symbols = (family.name for family in SYMBOLS)
    names = dict.fromkeys((*own, *_WIDEST_COVERAGE, *regional, *symbols, *FAMILIES))
    return tuple(FAMILIES[name] for name in names)


@lru_cache(maxsize=256)
def _regular(family: Family) -> Font | None:
    return family.font(400)


def _covers(family: Family, characters: str) -> bool:
    font = _regular(family)
    return font is not None and font.covers(characters)
