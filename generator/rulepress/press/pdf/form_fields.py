"""Text fields and check boxes. Each brings its own picture, so it shows in any viewer unclicked."""

from collections import Counter
from dataclasses import dataclass
from math import atan2, degrees
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary

from rulepress.press.pdf.geometry import UNMOVED, Box, Matrix
from rulepress.press.pdf.operators import fill_color, number, numbers, text_string
from rulepress.press.pdf.surface import Surface
from rulepress.press.pdf.typing_font import typing_font
from rulepress.typeset.text import TextStyle

_PRINTS = 4
_MULTILINE = 1 << 12


@dataclass(frozen=True, slots=True)
class Widget:
    name: str
    box: Box
    appearance: str = ""
    """The prefilled words, or the tick, as drawn on the face."""
    value: str = ""
    style: TextStyle | None = None
    """Of a text field. A check box has none."""
    multiline: bool = False
    checked: bool = False
    matrix: Matrix = UNMOVED
    label: str = ""
    """What a screen reader calls it."""
    area: Box | None = None
    """On the face: all that a label beside it would be about, such as its whole track."""


class FormFields:
    """The form of one PDF."""

    def __init__(self, surface: Surface, language: str = "en") -> None:
        self._language = language
        self._surface = surface
        self._fields = PDFArray([])
        self._form = PDFDictionary({"Fields": self._fields})
        self._names: set[str] = set()
        self._uses: Counter[str] = Counter()

    def add(self, widget: Widget, placed: Matrix, prefix: str) -> None:
        """Adds a widget to the current page. `placed` takes the face's points to the page's."""
        if not self._names:
            self._surface.set_catalog("AcroForm", self._form)
        if widget.style and "DR" not in self._form:
            fonts = PDFDictionary({"Typing": typing_font(self._language)})
            self._form["DR"] = PDFDictionary({"Font": fonts})
            self._form["DA"] = "(/Typing 0 Tf 0 g)"
        matrix = widget.matrix.then(placed)
        rect = matrix.around(widget.box)
        to_corner = matrix._replace(e=matrix.e - rect.x, f=matrix.f - rect.y)

        def picture(ops: str) -> Any:
            size = (0, 0, round(rect.width, 3), round(rect.height, 3))
            return self._surface.form(ops and to_corner.applied(ops), size).reference

        entries: dict[str, Any] = {
            "Type": "/Annot",
            "Subtype": "/Widget",
            "T": text_string(self._distinct(f"{prefix}-{widget.name}" if prefix else widget.name)),
            "TU": text_string(widget.label or widget.name),
            "Rect": f"[{numbers(*rect.edges)}]",
            "F": _PRINTS,
        }
        if angle := round(degrees(atan2(matrix.b, matrix.a)) / 90) % 4 * 90:
            entries["MK"] = f"<</R {angle}>>"
        if style := widget.style:
            entries |= {
                "FT": "/Tx",
                "V": text_string(widget.value),
                "DA": f"(/Typing {number(style.size)} Tf {fill_color(style.color)})",
                "Q": 1 if style.align == "center" else 2 * (style.direction == "rtl"),
                "Ff": _MULTILINE * widget.multiline,
                "AP": PDFDictionary({"N": picture(f"/Tx BMC {widget.appearance}EMC ")}),
            }
        else:
            state = "/Yes" if widget.checked else "/Off"
            pictures = PDFDictionary({"Yes": picture(widget.appearance), "Off": picture("")})
            entries |= {"FT": "/Btn", "V": state, "AS": state, "AP": PDFDictionary({"N": pictures})}
        self._fields.sequence.append(self._surface.annotate(PDFDictionary(entries), "Form"))

    def _distinct(self, name: str) -> str:
        """Fields of one name would share one value, and a full stop would make a family."""
        stem = name = name.replace(".", "-")
        while name in self._names:
            self._uses[stem] += 1
            name = f"{stem}-{self._uses[stem] + 1}"
        self._names.add(name)
        return name
