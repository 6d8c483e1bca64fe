"""A page of one of our PDFs as a list of paintings, each of which stands alone.

It knows only the operators that Rulepress writes.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.generic import ContentStream, PdfObject

from rulepress.press.exports.inks import Rgb
from rulepress.press.pdf.operators import numbers, rectangle

_PATH = frozenset(("m", "l", "c", "v", "y", "h", "re"))
_PAINT = frozenset(("f", "f*", "S", "s", "B", "B*", "b", "b*"))
_FILL, _STROKE = ("g", "rg"), ("G", "RG")
_MARKS = frozenset(("BMC", "BDC", "EMC"))


@dataclass(frozen=True, slots=True)
class Painting:
    """A path, a text or an image, with all of the graphics state that it depends on."""

    state: str = ""
    """The turns, clips and kinds of line that are in force."""
    fill: Rgb = (0, 0, 0)
    stroke: Rgb = (0, 0, 0)
    steps: tuple[str | Rgb, ...] = ()
    """Its operators. A text may change its colour among them."""
    is_text: bool = False
    needs_pixels: bool = False
    """It is an image, or it is see-through."""


class DisplayLists:
    def __init__(self, pdf: PdfReader) -> None:
        self._pdf = pdf
        self._parsed: dict[bytes, list[tuple[list[Any], str, str]]] = {}
        self.resources: dict[str, dict[str, Any]] = {"/Font": {}, "/XObject": {}, "/ExtGState": {}}
        """All that the paintings name. A name means the same on every page."""

    def of(self, page: PageObject) -> list[Painting]:
        """What is filled into its form's fields is painted too."""
        paintings = list(self._paintings(page["/Contents"], page["/Resources"], Painting()))
        for field in (it.get_object() for it in page.get("/Annots", ())):
            shown = field["/AP"]["/N"][field["/AS"]] if "/AS" in field else field["/AP"]["/N"]
            corner = f"1 0 0 1 {numbers(*field['/Rect'][:2])} cm "
            paintings += self._form(shown, Painting(corner))
        return paintings

    def _form(self, form: Any, now: Painting) -> Iterator[Painting]:
        left, bottom, right, top = form["/BBox"]
        clip = f"{rectangle(left, bottom, right - left, top - bottom)}W n "
        return self._paintings(form, form["/Resources"], replace(now, state=now.state + clip))

    def _paintings(self, stream: Any, resources: Any, now: Painting) -> Iterator[Painting]:
        for kind, named in resources.items():
            self.resources[kind].update(named.get_object())
        saved, path = [], ""
        operations = iter(self._operations(stream))
        for operands, operator, source in operations:
            if operator == "q":
                saved.append(now)
            elif operator == "Q":
                now = saved.pop()
            elif operator in _FILL:
                now = replace(now, fill=_rgb(operands))
            elif operator in _STROKE:
                now = replace(now, stroke=_rgb(operands))
            elif operator in _PATH or operator in ("W", "W*"):
                path += source
            elif operator in _PAINT:
                yield replace(now, steps=(path + source,))
                path = ""
            elif operator == "BT":
                yield replace(now, steps=(source, *_text(operations)), is_text=True)
            elif operator == "Do":
                shown = resources["/XObject"][operands[0]]
                if shown["/Subtype"] == "/Image" or "/Group" in shown:
                    yield replace(now, steps=(source,), needs_pixels=True)
                else:
                    yield from self._form(shown, now)
            else:
                needs_pixels = now.needs_pixels or operator == "gs"
                now = replace(now, state=now.state + path + source, needs_pixels=needs_pixels)
                path = ""

    def _operations(self, stream: Any) -> list[tuple[list[Any], str, str]]:
        """Each one's operands, its operator, and both as they are written."""
        if (data := stream.get_data()) not in self._parsed:
            self._parsed[data] = [
                (operands, name, " ".join([*map(_source, operands), name, ""]))
                for operands, operator in ContentStream(stream, self._pdf, "bytes").operations
                if (name := operator.decode()) not in _MARKS
            ]
        return self._parsed[data]


def _text(operations: Iterator[tuple[list[Any], str, str]]) -> Iterator[str | Rgb]:
    for operands, operator, source in operations:
        yield _rgb(operands) if operator in _FILL else source
        if operator == "ET":
            return


def _rgb(operands: list[Any]) -> Rgb:
    """From a grey's one number too."""
    red, green, blue = map(float, (operands * 3)[:3])
    return red, green, blue


def _source(operand: PdfObject) -> str:
    operand.write_to_stream(text := BytesIO())
    return text.getvalue().decode("latin-1")
