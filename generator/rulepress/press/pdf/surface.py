"""One PDF in the making. Only this and its assembly touch the private parts of reportlab."""

import hashlib
import re
import zlib
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, Literal, TypeAlias, cast
from urllib.parse import quote

from reportlab.pdfbase.pdfdoc import (
    BasicFonts,
    PDFArray,
    PDFDictionary,
    PDFObject,
    PDFStream,
    PDFString,
)
from reportlab.pdfgen.canvas import Canvas

from rulepress.press.pdf.assembly import assembled
from rulepress.press.pdf.font_embedding import EmbeddedFont, Spellings, compressed_stream
from rulepress.press.pdf.images import Awaited, ImageMaker, ImageOrder, ImageQueue
from rulepress.press.pdf.metadata import ACCESSIBLE, xmp_packet
from rulepress.press.pdf.operators import moved, number, numbers, text_string
from rulepress.press.pdf.structure_tree import PlacedStructure
from rulepress.press.pdf.tags import HeadingDepths, Tagger
from rulepress.typeset.fonts import Font

Box: TypeAlias = tuple[float, float, float, float]
"""Left, bottom, right, top."""
Duplex: TypeAlias = Literal["long", "short", "simplex"]
ResourceKind: TypeAlias = Literal["XObject", "ExtGState"]

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", "simplex": "Simplex"}
# Twice as fast as the usual level, for pages an eighth larger.
_PAGE_COMPRESSION = 2
_RESOURCE_NAME = re.compile(r"/([XE]\d+) ")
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
        """The canvas would otherwise select Helvetica, which is not embedded."""


class _PageObject(PDFObject):
    """Writes itself in a fifth of the time that reportlab's general page takes."""

    __RefOnly__ = 1

    def __init__(self, boxes: str, references: dict[str, Any], annotations: list[Any]) -> None:
        self._boxes, self._references, self._annotations = boxes, references, annotations

    def format(self, document: Any) -> bytes:
        entries = [
            f"/{key} ".encode() + it.format(document) for key, it in self._references.items()
        ]
        if self._annotations:
            entries.append(b"/Annots " + PDFArray(self._annotations).format(document))
        return b"<</Type/Page%b%b>>" % (self._boxes.encode(), b"".join(entries))


class _Written(PDFObject):
    def __init__(self, data: bytes) -> None:
        self._data = data

    def format(self, document: Any) -> bytes:
        return self._data


class _PageStream(_Written):
    def format(self, document: Any) -> bytes:
        head = b"<</Filter/FlateDecode/Length %d>>" % len(self._data)
        return b"%b\nstream\n%b\nendstream" % (head, self._data)


@lru_cache(maxsize=64)
def _box_entries(**boxes: Box | None) -> str:
    return "".join(f"/{name}[{numbers(*box, places=4)}]" for name, box in boxes.items() if box)


class Surface:
    def __init__(
        self,
        title: str = "",
        language: str = "en",
        author: str = "",
        duplex: Duplex | None = None,
        rtl: bool = False,
        images: ImageMaker | None = None,
        *,
        tagged: bool = False,
    ) -> None:
        """A `tagged` PDF keeps PDF/UA-1, and needs a title for that."""
        self.tagger = Tagger()
        self.is_tagged = tagged
        self._page_numbers: list[int] = []
        self._annotation_numbers: dict[int, int] = {}
        self._canvas = cast(Any, _Canvas("", invariant=1, pdfVersion=(1, 7)))
        self.page_count = 0
        self._document: Any = self._canvas._doc
        self._document.format = partial(assembled, self._document)
        self._images = ImageQueue(images or ImageMaker())
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._spellings: dict[tuple[Font, float], Spellings] = {}
        self._resources: dict[str, tuple[ResourceKind, Any]] = {}
        self._resource_dictionaries: dict[frozenset[str], Any] = {}
        self._made: dict[Hashable, Any] = {}
        self._anchors: dict[str, PDFArray] = {}
        self._internal_links: list[tuple[PDFDictionary, str]] = []
        self._outline = HeadingDepths()
        self._bookmark_count = 0
        self._boxes = ""
        self._ops: list[str] = []
        self._annotations: list[Any] = []
        self.page_height = 0.0

        self._canvas.setTitle(title)
        self._canvas.setAuthor(author)
        self._canvas.setSubject("")
        self._canvas.setCreator("Rulepress")
        self._document.Catalog.Lang = PDFString(language.replace("_", "-"))
        self._canvas.setViewerPreference("PrintScaling", "None")
        if title:
            self._canvas.setViewerPreference("DisplayDocTitle", "true")
        if duplex:
            self._canvas.setViewerPreference("Duplex", _DUPLEX[duplex])
        if rtl:
            self._canvas.setViewerPreference("Direction", "R2L")
        if tagged:
            self.set_catalog("MarkInfo", PDFDictionary({"Marked": "true"}))
            kind = PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"})
            self.set_catalog("Metadata", PDFStream(kind, xmp_packet(title, ACCESSIBLE), filters=[]))

    def begin_page(
        self, width: float, height: float, trim: Box | None = None, bleed: Box | None = None
    ) -> None:
        self.page_height = height
        self._boxes = _box_entries(MediaBox=(0, 0, width, height), TrimBox=trim, BleedBox=bleed)
        if self.is_tagged:
            self._boxes += f"/Tabs/S/StructParents {self.tagger.begin_page()}"

    def add(self, ops: str) -> None:
        """A drawing. It is an artifact unless it is part of a figure."""
        self._ops.append(self.tagger.mark(is_words=False) + ops if self.is_tagged and ops else ops)

    def add_words(self, ops: str) -> None:
        """They are read as part of the current element, if there is one."""
        self._ops.append(self.tagger.mark(is_words=True) + ops if self.is_tagged and ops else ops)

    @contextmanager
    def saved(self, change: str) -> Iterator[None]:
        """A change of the graphics state, such as a turn, for what is added meanwhile."""
        self._ops.append(f"{self.tagger.close()}q {change}")
        yield
        self._ops.append(f"{self.tagger.close()}Q")

    def end_page(self) -> None:
        """Compresses the page at once, so that a long deck takes little memory."""
        ops, self._ops = "\n".join([*self._ops, self.tagger.close()]), []
        data = zlib.compress(ops.encode("latin-1"), _PAGE_COMPRESSION)
        references = {
            "Parent": self.reference(self._document.Pages),
            "Contents": self.reference(_PageStream(data)),
            "Resources": self._resources_named(self._names_in(ops)),
        }
        self._document.addPage(_PageObject(self._boxes, references, self._annotations))
        self._page_numbers.append(self._document.objectcounter)
        self._document.signature.update(data)
        self._annotations = []
        self.page_count += 1

    def finish(self) -> bytes:
        """Raises the faults that only making the images shows."""
        fonts = self._document.idToObject[BasicFonts]
        for font in self._fonts.values():
            fonts[font.name] = font.dictionary(exact_widths=self.is_tagged)
        for link, anchor in self._internal_links:
            if anchor in self._anchors:
                link["Dest"] = self._anchors[anchor]
        if self.is_tagged:
            self._add_structure()
        pdf: bytes = self._document.GetPDFData(self._canvas)
        self._images.close()
        return pdf

    def _add_structure(self) -> None:
        structure, first = self.tagger.structure, self._document.objectcounter + 1
        placed = PlacedStructure(structure, first, self._page_numbers, self._annotation_numbers)
        root, *_ = [self.reference(_Written(it)) for it in placed.objects()]
        self.set_catalog("StructTreeRoot", root)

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
        key = (hashlib.sha256(ops.encode("latin-1")).digest(), box, group)
        return self.once(key, lambda: self.resource("XObject", self._form_stream(ops, box, group)))

    def _form_stream(self, ops: str, box: Box, group: bool = False) -> Any:
        return compressed_stream(
            ops.encode("latin-1"),
            Type="/XObject",
            Subtype="/Form",
            BBox=f"[{numbers(*box)}]",
            Resources=self._resources_named(self._names_in(ops)),
            **({"Group": "<</S/Transparency>>"} if group else {}),
        )

    def image(self, order: ImageOrder) -> Form:
        """It covers the unit square."""

        def make() -> Form:
            colors, mask = self._images.add(order)
            form = self.resource("XObject", colors)
            self.reference(mask)
            return form

        return self.once(("image", self._images.maker.identity(order)), make)

    def if_clear(self, shown: ImageOrder, ops: str, otherwise: str, box: Box) -> Form:
        """`ops` if the image that they show turns out to have a see-through background."""
        identity, clear = self._images.maker.identity(shown), self._images.clear
        chosen = Awaited(lambda: self._form_stream(ops if identity in clear else otherwise, box))
        return self.once((ops, otherwise, box), lambda: self.resource("XObject", chosen))

    def resource(self, kind: ResourceKind, pdf_object: Any) -> Form:
        """Names an object. Any page or form whose operators use the name gets the object."""
        name, reference = f"{kind[0]}{len(self._resources) + 1}", self.reference(pdf_object)
        self._resources[name] = kind, reference
        operator = {"XObject": "Do", "ExtGState": "gs"}[kind]
        return Form(f"/{name} {operator}\n", reference)

    def opacity(self, alpha: float, stroke: float | None = None) -> str:
        """Makes all that follows see-through, until the next `Q`."""
        state = {"ca": number(alpha), "CA": number(alpha if stroke is None else stroke)}
        key = tuple(state.items())
        return self.once(key, lambda: self.resource("ExtGState", PDFDictionary(state))).ops

    def _names_in(self, ops: str) -> frozenset[str]:
        return frozenset(self._resources.keys() & _RESOURCE_NAME.findall(ops))

    def _resources_named(self, names: frozenset[str]) -> Any:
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
        self._bookmark_count += 1
        key = f"bookmark{self._bookmark_count}"
        self._canvas.bookmarkPage(key, fit="XYZ", top=self._top(top))
        self._canvas.addOutlineEntry(title, key, self._outline.depth(level) - 1)

    def _top(self, top: float | None) -> float:
        return self.page_height if top is None else top

    def link(self, rect: Box, target: str, description: str = "") -> None:
        """To '#anchor', the web or mail. Any other target could open a file, and stays text."""
        link = PDFDictionary(
            {"Type": "/Annot", "Subtype": "/Link", "Border": "[0 0 0]", "Rect": PDFArray(rect)}
        )
        link["Contents"] = text_string(description or target)
        if target.startswith("#"):
            self._internal_links.append((link, target[1:]))
        elif _SAFE_ADDRESS.match(target):
            address = PDFString(quote(target, safe="%/:?#[]@!$&'()*+,;=", errors="replace"))
            link["A"] = PDFDictionary({"S": "/URI", "URI": address})
        else:
            return
        self.annotate(link, "Link")

    def annotate(self, annotation: PDFDictionary, kind: Literal["Link", "Form"]) -> Any:
        reference = self.reference(annotation)
        if self.is_tagged:
            key = annotation["StructParent"] = self.tagger.annotate(kind)
            self._annotation_numbers[key] = self._document.objectcounter
        self._annotations.append(reference)
        return reference

    def reference(self, pdf_object: Any) -> Any:
        return self._document.Reference(pdf_object)

    def set_catalog(self, key: str, pdf_object: Any) -> None:
        setattr(self._document.Catalog, key, pdf_object)
