"""A rulebook as a book, as a game or a theme declares it."""

import re
from typing import Annotated, ClassVar, TypeAlias

from rulepress.definition.layouts.lengths import MM, POINTS
from rulepress.definition.models.field_types import ParsedBy, Word, as_scalar
from rulepress.definition.models.model import Model
from rulepress.definition.models.value_faults import BadValueError
from rulepress.diagnostics import did_you_mean, one_of

BOOK_SIZES = {
    "a4": "210 x 297mm",
    "a5": "148 x 210mm",
    "a6": "105 x 148mm",
    "b5": "176 x 250mm",
    "letter": "8.5 x 11in",
    "half-letter": "5.5 x 8.5in",
}
SIDES = (80, 500)
MOST_MARGIN, MOST_BLEED = 80, 10
"""These limits are in millimetres."""

_LENGTH = rf"(\d{{1,5}}(?:[.,]\d{{1,6}})?) *({'|'.join(POINTS)}|\"|)"


def parse_book_size(value: object) -> tuple[float, float]:
    """`a5`, `a5 landscape`, `6in x 9in` or `170 x 240`, in points. Raises a ValueError."""
    typed = str(as_scalar(value))
    words = typed.lower().replace("-", " ").replace("_", " ").split()
    name = "-".join(word for word in words if word not in ("landscape", "portrait"))
    found = re.fullmatch(
        f"{_LENGTH} *[x×*] *{_LENGTH}", BOOK_SIZES.get(name, typed.lower().strip())
    )
    if not found:
        near = did_you_mean(name, BOOK_SIZES)
        usual = f"use {one_of(BOOK_SIZES)}, or a size like 6in x 9in"
        hint = near if near.startswith("did you mean") else usual
        raise BadValueError(f"no book size called '{typed[:40]}'", hint, code="unknown-name")
    width, height = _points(found[1], found[2] or found[4]), _points(found[3], found[4] or found[2])
    if not all(SIDES[0] <= round(side / MM, 2) <= SIDES[1] for side in (width, height)):
        message = f"a book of {width / MM:.4g} × {height / MM:.4g} mm cannot be set"
        hint = "each side must be from {} to {} mm; give the unit, as in 6in x 9in".format(*SIDES)
        raise BadValueError(message, hint, code="bad-value")
    return (height, width) if "landscape" in words else (width, height)


def _points(amount: str, unit: str) -> float:
    return float(amount.replace(",", ".")) * POINTS["in" if unit == '"' else unit or "mm"]


def _length(most: float) -> ParsedBy:
    def parse(value: object) -> float:
        typed = str(as_scalar(value))
        found = re.fullmatch(_LENGTH, typed.lower().strip())
        if not found or (points := _points(*found.groups())) > most * MM:
            message = f"'{typed[:40]}' is not a length from 0 to {most:g} mm"
            raise BadValueError(message, "write it like 3mm or 0.125in", code="bad-value")
        return points

    return ParsedBy(parse, ("string", "number"))


BookSize: TypeAlias = Annotated[tuple[float, float], ParsedBy(parse_book_size)]
Margin: TypeAlias = Annotated[float, _length(MOST_MARGIN)]
Bleed: TypeAlias = Annotated[float, _length(MOST_BLEED)]


class Margins(Model):
    """From the trim to the text. Those left out suit the size of the page."""

    inner: Margin | None = None
    """At the spine."""
    outer: Margin | None = None
    """Opposite the spine."""
    top: Margin | None = None
    """It holds the running head."""
    bottom: Margin | None = None
    """It holds the page's number."""


class DeclaredBook(Model):
    """The rulebook's page and cover."""

    shorthand: ClassVar[str] = "size"

    size: BookSize | None = None
    """`a5`, `half-letter`, or a size such as `6in x 9in`. `--book` replaces it."""
    bleed: Bleed | None = None
    """How far art runs past the trim, for a printer. `--bleed` replaces it."""
    margins: Margins | None = None
    """For a binding that needs others."""
    cover: Word | None = None
    """A picture that fills the cover."""
    cover_has_title: bool | None = None
    """With `yes`, no words are printed over that picture."""
