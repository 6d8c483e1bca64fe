"""Draws faces into real PDFs, and reads them back in millimetres from the top left."""

from contextlib import closing
from dataclasses import dataclass
from functools import cache, cached_property
from io import BytesIO

import pypdfium2
from pypdf import PdfReader

from rulepress.compose.pieces.faces import Face, Field
from rulepress.compose.theme import load_theme
from rulepress.definition.layouts.library import LayoutLibrary
from rulepress.diagnostics import Location, Report
from rulepress.files.folder import Folder
from rulepress.press.faces.context import FaceContext
from rulepress.press.faces.painter import FacePainter
from rulepress.press.pdf.surface import Surface
from tests.press.rendering import copied_text, ink_box, render

MM = 72 / 25.4
MARGIN = 5
PIXELS_A_MM = 10
WHITE, BLACK, RED = (255, 255, 255), (0, 0, 0), (255, 0, 0)

theme = cache(lambda: load_theme(None))


def fields(line=2, **values):
    """Each field is in a column of its own, on one line of a table."""
    return {
        name: Field(value, Location("deck.csv", line, column))
        for column, (name, value) in enumerate(values.items(), start=1)
    }


def layout_of(folder, text, name="test"):
    (folder / "layouts").mkdir(exist_ok=True)
    (folder / "layouts" / f"{name}.yaml").write_text(text, encoding="utf-8")
    return LayoutLibrary(Folder(folder)).get(name)


@dataclass
class Proof:
    pdf: bytes
    problems: tuple

    @cached_property
    def image(self):
        return render(self.pdf, dpi=PIXELS_A_MM * 25.4)

    @property
    def messages(self):
        return [problem.message for problem in self.problems]

    def text(self, page=0):
        return " ".join(copied_text(self.pdf, page).split())

    def color(self, x, y):
        return self.image.getpixel([round((each + MARGIN) * PIXELS_A_MM) for each in (x, y)])

    def ink(self):
        """Left, top, right and bottom of all that is dark."""
        box = ink_box(self.image)
        return box and tuple(edge / PIXELS_A_MM - MARGIN for edge in box)

    def place_of(self, words):
        """The centre of the first letter of these words."""
        with closing(pypdfium2.PdfDocument(self.pdf)) as document:
            page = document[0]
            text = page.get_textpage()
            left, bottom, right, top = text.get_charbox(text.search(words).get_next()[0])
            down = page.get_height() - (top + bottom) / 2
            return (left + right) / 2 / MM - MARGIN, down / MM - MARGIN

    def form(self):
        return PdfReader(BytesIO(self.pdf)).get_fields() or {}


def print_faces(faces, folder=None, rtl=False, low_ink=False, language="en", **placing):
    """One page for each face."""
    surface, report = Surface(), Report()
    context = FaceContext(theme(), folder and Folder(folder), language, rtl)
    painter = FacePainter(surface, context, report, low_ink=low_ink)
    for number, face in enumerate(faces, start=1):
        size = face.size[:: -1 if placing.get("angle", 0) % 180 else 1]
        surface.begin_page(*(side + 2 * MARGIN * MM for side in size))
        painter.draw(face, MARGIN * MM, MARGIN * MM, form_prefix=f"copy{number}", **placing)
        surface.end_page()
    return Proof(surface.finish(), report.problems)


def proof(folder, *elements, values=None, head="size: 60mm x 40mm", **options):
    listed = "".join(f"  - {element}\n" for element in elements)
    layout = layout_of(folder, f"format: 1\n{head}\nelements:\n{listed}")
    return print_faces([Face(layout, fields(**values or {}), "Key")], folder, **options)
