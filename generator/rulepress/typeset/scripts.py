"""What each writing system needs: its fonts, its room between lines, its direction."""

import re
from dataclasses import dataclass
from functools import lru_cache

import icu


@dataclass(frozen=True, slots=True)
class Script:
    sans: str = "Source Sans 3"
    serif: str = "Literata"
    sample: str = ""
    """Letters that a font should have, so that one with only π is not taken for Greek."""
    joins: bool = False
    """Its letters must not be spaced apart."""
    leading: float = 1.0
    """How much further apart its lines stand than Latin ones."""
    middle: int = 0
    """The height that is centred in a line, if not half that of a capital."""


LATIN = Script()
GREEK = Script(sample="ΓΛΞ")
CYRILLIC = Script(sample="БДЛ")
ARABIC = Script("Noto Sans Arabic", "Amiri", "ابع", joins=True, leading=1.2, middle=250)
EAST_ASIAN = Script("", "", leading=1.15, middle=380)
OTHER = Script("Noto Sans", "Noto Sans")
ALPHABETS = (LATIN, GREEK, CYRILLIC)
"""The scripts that have italics and hyphens."""

NOTO_SCRIPTS = {
    "Armn": "Armenian", "Beng": "Bengali", "Ethi": "Ethiopic", "Geor": "Georgian",
    "Gujr": "Gujarati", "Guru": "Gurmukhi", "Khmr": "Khmer", "Knda": "Kannada", "Laoo": "Lao",
    "Mlym": "Malayalam", "Mymr": "Myanmar", "Orya": "Oriya", "Sinh": "Sinhala", "Taml": "Tamil",
    "Telu": "Telugu", "Thai": "Thai",
}  # fmt: skip
"""The scripts that have one family, called Noto Sans and their name."""


def _with_one_family(code: str) -> Script:
    family = f"Noto Sans {NOTO_SCRIPTS[code]}"
    if code in ("Armn", "Ethi", "Geor"):
        return Script(family, family)
    # The others stack vowels and tones above and below their letters.
    return Script(family, family, joins=True, leading=1.15, middle=320)


_SCRIPTS = {
    **{code: _with_one_family(code) for code in NOTO_SCRIPTS},
    "Latn": LATIN,
    "Grek": GREEK,
    "Cyrl": CYRILLIC,
    "Arab": ARABIC,
    "Hebr": Script("Heebo", "Frank Ruhl Libre", "אבש", leading=1.04, middle=300),
    "Deva": Script(
        "Noto Sans Devanagari", "Noto Sans Devanagari", "कखि", joins=True, leading=1.15, middle=340
    ),
    **dict.fromkeys(("Hani", "Hira", "Kana", "Hang", "Bopo"), EAST_ASIAN),
}
_RIGHT_TO_LEFT_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")


@lru_cache(maxsize=1 << 14)
def script_of(character: str) -> Script | None:
    """None for what scripts share: digits, punctuation, symbols and accents."""
    code = icu.Script.getScript(ord(character)).getShortName()
    return None if code in ("Zyyy", "Zinh", "Zzzz") else _SCRIPTS.get(code, OTHER)


def subtags(language: str) -> list[str]:
    return re.split("[-_]", language.lower())


def expects_right_to_left(direction: str, language: str) -> bool:
    """What a style says of its direction, before any letter is seen."""
    by_language = direction == "auto" and subtags(language)[0] in _RIGHT_TO_LEFT_LANGUAGES
    return direction == "rtl" or by_language
