"""One PDF in the making. The only file that touches the private parts of reportlab."""

import hashlib
import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, cast
from urllib.parse import quote

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFString
from reportlab.pdfgen.canvas import Canvas

from rulepress.press.font_embedding import EmbeddedFont, Spellings, compressed_stream
from rulepress.press.operators import moved, number, numbers
from rulepress.typeset.fonts import Font

Box: TypeAlias = tuple[float, float, float, float]
"""Left, bottom, right, top."""
Duplex: TypeAlias = Literal["long", "short", "simplex"]
ResourceKind: TypeAlias = Literal["XObject", "ExtGState", "Shading"]

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", "simplex": "Simplex"}
_RESOURCE_NAME = re.compile(r"/([XES]\d+) ")
_SAFE_ADDRESS = re.compile("(https?://|mailto:)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Form:
    """A drawing that is stored once, however often it is shown."""

    ops: str
    reference: Any

    def at(self, x: float, y: float) -> str:
        return moved(self.ops, x, y)


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        """Every page would otherwise begin by selecting Helvetica, which is not embedded."""
        self._preamble = ""


class Surface:
    def __init__(
        self,
        title: str = "",
        language: str = "en",
        author: str = "",
        duplex: Duplex | None = None,
        rtl: bool = False,
    ) -> None:
        self.canvas = cast(Any, _Canvas("", invariant=1, pdfVersion=(1, 7)))
        self.page_count = 0
        self._document: Any = self.canvas._doc
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._spellings: dict[tuple[Font, float], Spellings] = {}
        self._resources: dict[str, tuple[ResourceKind, Any]] = {}
        self._resource_dictionaries: dict[frozenset[str], Any] = {}
        self._made: dict[Hashable, Any] = {}
        self._anchors: dict[str, PDFArray] = {}
        self._internal_links: list[tuple[PDFDictionary, str]] = []
        self._outline_levels: list[int] = []
        self._bookmark_count = 0
        self._boxes: dict[str, Box | None] = {}
        self.page_height = 0.0

        self.canvas.setTitle(title)
        self.canvas.setAuthor(author)
        self.canvas.setSubject("")
        self.canvas.setCreator("Rulepress")
        self._document.Catalog.Lang = PDFString(language.replace("_", "-"))
        self.canvas.setViewerPreference("PrintScaling", "None")
        if title:
            self.canvas.setViewerPreference("DisplayDocTitle", "true")
        if duplex:
            self.canvas.setViewerPreference("Duplex", _DUPLEX[duplex])
        if rtl:
            self.canvas.setViewerPreference("Direction", "R2L")

    def begin_page(
        self, width: float, height: float, trim: Box | None = None, bleed: Box | None = None
    ) -> None:
        self.canvas.setPageSize((width, height))
        self.page_height = height
        self._boxes = {"MediaBox": (0, 0, width, height), "TrimBox": trim, "BleedBox": bleed}

    def add(self, ops: str) -> None:
        self.canvas._code.append(ops)

    def end_page(self) -> None:
        """Compresses the page at once, so that a long deck takes little memory."""
        self.canvas.showPage()
        page = self._document.Pages.pages[-1]
        page.Contents = compressed_stream(page.stream.encode("latin-1"))
        page.Resources = self._resources_of(page.stream)
        page.stream = page.Trans = page.Rotate = None
        for name, box in self._boxes.items():
            setattr(page, name, box and f"[{numbers(*box, places=4)}]")
        self._document.signature.update(page.Contents.content)
        self.page_count += 1

    def finish(self) -> bytes:
        fonts = self._document.idToObject[BasicFonts]
        for font in self._fonts.values():
            fonts[font.name] = font.dictionary()
        for link, anchor in self._internal_links:
            if anchor in self._anchors:
                link["Dest"] = self._anchors[anchor]
        return bytes(self._document.GetPDFData(self.canvas))

    def spellings(self, font: Font, size: float) -> Spellings:
        if (spellings := self._spellings.get((font, size))) is None:
            if font not in self._fonts:
                self._fonts[font] = EmbeddedFont(font, f"F{len(self._fonts) + 1}")
            spellings = self._spellings[font, size] = Spellings(self._fonts[font], size)
        return spellings

    def once(self, key: Hashable, make: Callable[[], Form]) -> Form:
        """What `make` gave when this key was first seen."""
        if key not in self._made:
            self._made[key] = make()
        form: Form = self._made[key]
        return form

    def form(self, ops: str, box: Box, *, group: bool = False) -> Form:
        """A group is made see-through as a whole, not shape by shape."""
        data = ops.encode("latin-1")

        def make() -> Form:
            entries = {"Group": "<</S/Transparency>>"} if group else {}
            stream = compressed_stream(
                data,
                Type="/XObject",
                Subtype="/Form",
                BBox=f"[{numbers(*box)}]",
                Resources=self._resources_of(ops),
                **entries,
            )
            return self.resource("XObject", stream)

        return self.once((hashlib.sha256(data).digest(), box, group), make)

    def resource(self, kind: ResourceKind, pdf_object: Any) -> Form:
        """Names an object. Any page or form whose operators use the name gets the object."""
        name, reference = f"{kind[0]}{len(self._resources) + 1}", self.reference(pdf_object)
        self._resources[name] = kind, reference
        operator = {"XObject": "Do", "ExtGState": "gs", "Shading": "sh"}[kind]
        return Form(f"/{name} {operator}\n", reference)

    def opacity(self, alpha: float, stroke: float | None = None) -> str:
        """Makes all that follows see-through, until the next `Q`."""
        state = {"ca": number(alpha), "CA": number(alpha if stroke is None else stroke)}
        key = tuple(state.items())
        return self.once(key, lambda: self.resource("ExtGState", PDFDictionary(state))).ops

    def _resources_of(self, ops: str) -> Any:
        names = frozenset(_RESOURCE_NAME.findall(ops)).intersection(self._resources)
        if names not in self._resource_dictionaries:
            kinds: dict[str, Any] = {"Font": self.reference(self._document.idToObject[BasicFonts])}
            for name in sorted(names):
                kind, reference = self._resources[name]
                kinds.setdefault(kind, PDFDictionary())[name] = reference
            self._resource_dictionaries[names] = self.reference(PDFDictionary(kinds))
        return self._resource_dictionaries[names]

    def anchor(self, name: str, top: float | None = None) -> None:
        """A place on this page for links to '#name', from before or after."""
        place = [self._document.thisPageRef(), "/XYZ", "null", self._top(top), "null"]
        self._anchors.setdefault(name, PDFArray(place))

    def bookmark(self, title: str, level: int = 0, top: float | None = None) -> None:
        # An outline cannot skip a level, though headings can.
        self._outline_levels = [*(n for n in self._outline_levels if n < level), level]
        self._bookmark_count += 1
        key = f"bookmark{self._bookmark_count}"
        self.canvas.bookmarkPage(key, fit="XYZ", top=self._top(top))
        self.canvas.addOutlineEntry(title, key, len(self._outline_levels) - 1)

    def _top(self, top: float | None) -> float:
        return self.page_height if top is None else top

    def link(self, rect: Box, target: str) -> None:
        """To '#anchor', the web or mail. Any other target could open a file, and stays text."""
        link = PDFDictionary(
            {"Type": "/Annot", "Subtype": "/Link", "Border": "[0 0 0]", "Rect": PDFArray(rect)}
        )
        if target.startswith("#"):
            self._internal_links.append((link, target[1:]))
        elif _SAFE_ADDRESS.match(target):
            address = PDFString(quote(target, safe="%/:?#[]@!$&'()*+,;=", errors="replace"))
            link["A"] = PDFDictionary({"S": "/URI", "URI": address})
        else:
            return
        self.annotate(link)

    def annotate(self, annotation: Any) -> Any:
        reference = self.reference(annotation)
        self.canvas._annotationrefs.append(reference)
        return reference

    def reference(self, pdf_object: Any) -> Any:
        return self._document.Reference(pdf_object)

    def set_catalog(self, key: str, pdf_object: Any) -> None:
        setattr(self._document.Catalog, key, pdf_object)
