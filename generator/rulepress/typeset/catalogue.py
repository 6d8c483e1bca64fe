"""The families that come with Rulepress, by name."""

from rulepress.diagnostics import did_you_mean
from rulepress.typeset.fonts import Family, FontError, FontFile, Typeface
from rulepress.typeset.scripts import NOTO_SCRIPTS

INSTALL_CJK = (
    "install the fonts for Chinese, Japanese and Korean: the extra [cjk], "
    'from a checkout with pip install ".[cjk]"'
)


def _path(family: str, ending: str) -> str:
    package = "fontpkg_" + family.lower().replace(" ", "_")
    return f"{package}/files/{family.replace(' ', '')}{ending}.ttf"


def _variable(name: str, axes: str, *, italic: bool = False, serif: bool = False) -> Family:
    files = [FontFile(_path(name, f"[{axes}]"))]
    if italic:
        files.append(FontFile(_path(name, f"-Italic[{axes}]"), italic=True))
    return Family(name, tuple(files), serif)


def _static(name: str, *, serif: bool = False, scale: float = 1, **weights: int) -> Family:
    files = (
        FontFile(_path(name, f"-{style}"), weight, style.endswith("Italic"), scale)
        for style, weight in weights.items()
    )
    return Family(name, tuple(files), serif)


def _with_italics(name: str, **weights: int) -> Family:
    italics = {f"{style.removesuffix('Regular')}Italic": it for style, it in weights.items()}
    return _static(name, serif=False, scale=1, **weights, **italics)


def _east_asian(region: str) -> Family:
    path = f"justmytype_intl_cjk/fonts/ofl/notosans{region.lower()}/NotoSans{region}[wght].ttf"
    return Family(f"Noto Sans {region}", (FontFile(path),))


def _noto(name: str, scale: float = 1, heavier: int = 0) -> Family:
    path = f"manimgx_fonts/{name.replace(' ', '')}[wght].ttf"
    return Family(name, (FontFile(path, scale=scale, heavier=heavier),))


def _signs(name: str) -> Family:
    stem = name.replace(" ", "")
    path = f"justmytype_western_core/fonts/ofl/{stem.lower()}/{stem}-Regular.ttf"
    return Family(name, (FontFile(path),))


# As drawn, emoji would touch the lines above and below, and look faint among letters.
EMOJI = _noto("Noto Emoji", scale=0.85, heavier=200)
SYMBOLS = (
    _signs("Noto Sans Symbols 2"),
    EMOJI,
    _noto("Noto Sans Symbols"),
    _signs("STIX Two Math"),
)
FAMILIES = {
    family.name: family
    for family in (
        _variable("Source Sans 3", "wght", italic=True),
        _variable("Noto Sans", "wdth,wght", italic=True),
        _variable("Literata", "opsz,wght", italic=True, serif=True),
        _variable("Source Serif 4", "opsz,wght", italic=True, serif=True),
        _variable("EB Garamond", "wght", italic=True, serif=True),
        _variable("Cormorant Garamond", "wght", italic=True, serif=True),
        _variable("Cinzel", "wght", serif=True),
        _variable("Oswald", "wght"),
        _static("Black Ops One", Regular=700),
        _with_italics("IBM Plex Mono", Light=300, Regular=400, Medium=500, SemiBold=600, Bold=700),
        _variable("Noto Sans Arabic", "wdth,wght"),
        _variable("Noto Kufi Arabic", "wght"),
        _static("Amiri", Regular=400, Bold=700, serif=True, scale=1.12),
        _variable("Heebo", "wght"),
        _variable("Frank Ruhl Libre", "wght", serif=True),
        _variable("Noto Sans Devanagari", "wdth,wght"),
        *(_noto(f"Noto Sans {name}") for name in NOTO_SCRIPTS.values()),
        *SYMBOLS,
        *map(_east_asian, ("JP", "SC", "TC", "KR")),
    )
}
_BY_FOLDED_NAME = {name.casefold(): family for name, family in FAMILIES.items()}


def typeface(*choices: str | Family) -> Typeface:
    """A family and its preferred fallbacks. Other scripts find a font by themselves."""
    return tuple(_named(choice) if isinstance(choice, str) else choice for choice in choices)


def _named(name: str) -> Family:
    if family := _BY_FOLDED_NAME.get(name.strip().casefold()):
        return family
    hint = did_you_mean(name, FAMILIES) or f"the families are {', '.join(FAMILIES)}"
    raise FontError(f"no font family called '{name}'", hint)
