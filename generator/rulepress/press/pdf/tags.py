"""What each part of a page is, for those who hear it read: the structure of a tagged PDF."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal[
    "Document", "Sect", "Div", "BlockQuote", "Caption", "Index", "TOC", "TOCI",
    "H", "P", "L", "LI", "Lbl", "LBody", "Table", "TR", "TH", "TD",
    "Span", "Code", "Link", "Figure", "Form",
]  # fmt: skip
"""The standard types of ISO 32000-1, 14.8.4."""

_HOLD_ONLY_BLOCKS = frozenset({"Sect", "Div", "BlockQuote", "Index"})
_DEEPEST_HEADING = 6


@dataclass(frozen=True, slots=True, eq=False)
class Tag:
    """Names one element. All that is drawn within the same tag, on any page, belongs to it."""

    kind: Kind
    alt: str = ""
    """What it shows, in words."""
    actual_text: str = ""
    """What its glyphs spell, if their order on the page does not tell."""
    language: str = ""
    """If it is not the document's."""
    level: int = 1
    """Of a heading."""
    is_numbered: bool = False
    """Of a list."""


class MarkedContent(NamedTuple):
    page: int
    id: int


class Annotation(NamedTuple):
    page: int
    key: int


@dataclass(slots=True, eq=False)
class Element:
    tag: Tag
    role: str
    index: int
    """Among its document's elements."""
    parent: int | None
    children: "list[Element | MarkedContent | Annotation]" = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Structure:
    """A document's elements, in the order that they were drawn. Pages count from 0."""

    elements: list[Element]
    """The first holds all the others."""
    owners: list[list[Element] | Element] = field(default_factory=list)
    """By key: the elements of a page's marked content, or the element of an annotation."""


class HeadingDepths:
    """An author may skip a level of heading. An outline, and a page that is read out, may not."""

    def __init__(self) -> None:
        self._open: list[int] = []

    def depth(self, level: int) -> int:
        """Of the next heading, from 1."""
        self._open = [*(it for it in self._open if it < level), level]
        return len(self._open)


class Tagger:
    """Marks all that is drawn, as part of an element or else as an artifact, which is not read."""

    def __init__(self) -> None:
        self.structure = Structure([Element(Tag("Document"), "Document", 0, None)])
        self._path: tuple[Tag, ...] = ()
        self._is_artifact = False
        self._elements: dict[Tag, Element] = {}
        self._headings = HeadingDepths()
        self._page = -1
        self._marked: list[Element] = []
        self._open: Element | Literal["artifact"] | None = None

    @property
    def kind(self) -> Kind | None:
        """Of the element that is being drawn."""
        return self._path[-1].kind if self._path else None

    @property
    def reads_words(self) -> bool:
        """A figure is read by its description, and not word by word."""
        return self.kind not in (None, "Figure")

    @contextmanager
    def within(self, *tags: Tag, parent: Tag | None = None) -> Iterator[None]:
        """Outermost first. They go in the current element, or in a `parent` that is around it."""
        outer = self._path
        if parent in outer:
            self._path = (*outer[: outer.index(parent) + 1], *tags)
        elif self.kind != "Figure" and not self._is_artifact:
            self._path = (*outer, *tags)
        # An element is made with its first content, but a table needs its empty cells too.
        if self.kind in ("TH", "TD"):
            self._element()
        try:
            yield
        finally:
            self._path = outer

    @contextmanager
    def artifact(self) -> Iterator[None]:
        """No tag counts meanwhile."""
        outer = self._path, self._is_artifact
        self._path, self._is_artifact = (), True
        try:
            yield
        finally:
            self._path, self._is_artifact = outer

    def words(self) -> AbstractContextManager[None]:
        """Words get a paragraph if their element cannot hold them, and are artifacts with none."""
        if self.kind is None:
            return self.artifact()
        return self.within(Tag("P")) if self.kind in _HOLD_ONLY_BLOCKS else self.within()

    def begin_page(self) -> int:
        """Gives the page's key."""
        self._marked = []
        self._page += 1
        self.structure.owners.append(self._marked)
        return len(self.structure.owners) - 1

    def mark(self, *, is_words: bool) -> str:
        """The operators to put before a drawing."""
        is_content = self.kind == "Figure" or (is_words and self.reads_words)
        element = self._element() if is_content else None
        if (element or "artifact") == self._open:
            return ""
        ops, self._open = self.close(), element or "artifact"
        if element is None:
            return f"{ops}/Artifact BMC\n"
        element.children.append(MarkedContent(self._page, len(self._marked)))
        self._marked.append(element)
        return f"{ops}/{element.role}<</MCID {len(self._marked) - 1}>>BDC\n"

    def close(self) -> str:
        """The operator that ends what `mark` began."""
        was_open, self._open = self._open, None
        return "EMC\n" if was_open else ""

    def annotate(self, kind: Literal["Link", "Form"]) -> int:
        """Gives the annotation's key. It needs an element of its kind, even within a figure."""
        outer, key = self._path, len(self.structure.owners)
        self._path = outer if self.kind == kind else (*outer, Tag(kind))
        element, self._path = self._element(), outer
        element.children.append(Annotation(self._page, key))
        self.structure.owners.append(element)
        return key

    def _element(self) -> Element:
        elements = self.structure.elements
        element = elements[0]
        for tag in self._path:
            if tag not in self._elements:
                self._elements[tag] = Element(tag, self._role(tag), len(elements), element.index)
                elements.append(self._elements[tag])
                element.children.append(self._elements[tag])
            element = self._elements[tag]
        return element

    def _role(self, tag: Tag) -> str:
        if tag.kind != "H":
            return tag.kind
        return f"H{min(self._headings.depth(tag.level), _DEEPEST_HEADING)}"
