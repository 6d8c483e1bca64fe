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

_SCRIPTS = {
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
