"""The size of a piece: by name, or as a width and a height."""

import re
from dataclasses import dataclass
from typing import Annotated

from rulepress.definition.layouts.lengths import Length, parse_length
from rulepress.definition.layouts.placeholders import FieldPlaceholder
from rulepress.definition.models.field_types import ParsedBy, as_scalar
from rulepress.definition.models.value_faults import BadValueError
from rulepress.diagnostics import did_you_mean
from rulepress.files.yaml.nodes import Scalar

CARD_SIZES = {
    "poker": (63.5, 88.9),
    "metric-poker": (63, 88),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini-american": (41, 63),
    "mini-european": (44, 68),
    "square": (70, 70),
}
# A4 is the narrower paper and Letter the shorter; each loses 6.35 mm at every edge.
PAGE_SIZES = {"page": (197, 266), "half-page": (133, 197)}

_BY = re.compile(r"(?:\{[^{}]*\}|[^x×{}])+")
_UNIT = re.compile(r"(mm|cm|in|pt)$")


@dataclass(frozen=True, slots=True)
class Size:
    width: Length
    height: Length
    is_page: bool = False

    @property
    def placeholders(self) -> tuple[FieldPlaceholder, ...]:
        return self.width.placeholders + self.height.placeholders


def parse_size(value: object) -> Size:
    """`tarot`, `poker landscape`, `50mm x 3in` or `2.5 x 3.5in`. Raises a ValueError."""
    text = as_scalar(value)
    named = CARD_SIZES | PAGE_SIZES
    words = text.lower().replace("-", " ").split()
    name = "-".join(word for word in words if word not in ("landscape", "portrait"))
    if name in named:
        sides = [f"{side}mm" for side in sorted(named[name], reverse="landscape" in words)]
    else:
        sides = [side.strip() for side in _BY.findall(text)]
    if len(sides) != 2:
        hint = f"{did_you_mean(name, named).rstrip('?')}, or a size like 50mm x 70mm"
        hint += "?" * hint.startswith("did")
        message = f"no size called '{text[:40]}'"
        raise BadValueError(message, hint, code="unknown-name", subject=text)
    if sides[0].replace(".", "").isdigit() and (unit := _UNIT.search(sides[1])):
        sides[0] += unit[0]
    width, height = (parse_length(Scalar.made(side, text.at)) for side in sides)
    return Size(width, height, is_page=name == "page")


PieceSize = Annotated[Size, ParsedBy(parse_size, ("string", "number"))]
