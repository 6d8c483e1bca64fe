"""The structures of one or more documents, as the objects of one PDF.

They are written as bytes, for reportlab and pypdf alike: either takes far longer to build them.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from rulepress.press.pdf.operators import text_string
from rulepress.press.pdf.tags import Annotation, Element, Structure


@dataclass(frozen=True, slots=True)
class PlacedStructure:
    """A structure, and the numbers of the objects that its pages and annotations became."""

    structure: Structure
    pages: Sequence[int]
    annotations: Mapping[int, int]
    """By key."""


def structure_objects(parts: Sequence[PlacedStructure], first: int) -> list[bytes]:
    """To be numbered from `first`, which is the root. Each part's keys follow the last one's."""
    elements = (element for part in parts for element, _ in _walk(part.structure.root, None))
    numbers: dict[Element | None, int] = {None: first}
    numbers.update(zip(elements, count(first + 1)))

    def references(owner: Sequence[Element] | Element) -> str:
        if isinstance(owner, Element):
            return f"{numbers[owner]} 0 R"
        return f"[{' '.join(map(references, owner))}]"

    owners = [owner for part in parts for owner in part.structure.owners]
    by_key = "\n".join(f"{key} {references(owner)}" for key, owner in enumerate(owners))
    objects = [
        f"<</Type/StructTreeRoot/K{references([part.structure.root for part in parts])}"
        f"/ParentTree<</Nums[{by_key}]>>/ParentTreeNextKey {len(owners)}>>"
    ]
    objects += (
        f"<</S/{element.role}/P {numbers[parent]} 0 R"
        f"{_children(element, part, numbers)}{_properties(element)}>>"
        for part in parts
        for element, parent in _walk(part.structure.root, None)
    )
    return [it.encode("ascii") for it in objects]


def _walk(element: Element, parent: Element | None) -> Iterator[tuple[Element, Element | None]]:
    yield element, parent
    for child in element.children:
        if isinstance(child, Element):
            yield from _walk(child, element)


def _children(
    element: Element, part: PlacedStructure, numbers: Mapping[Element | None, int]
) -> str:
    page = next((it.page for it in element.children if not isinstance(it, Element)), None)
    children = []
    for child in element.children:
        if isinstance(child, Element):
            children.append(f"{numbers[child]} 0 R")
        elif isinstance(child, Annotation):
            annotation = part.annotations[child.key]
            children.append(f"<</Type/OBJR/Pg {part.pages[child.page]} 0 R/Obj {annotation} 0 R>>")
        elif child.page == page:
            children.append(str(child.id))
        else:
            children.append(f"<</Type/MCR/Pg {part.pages[child.page]} 0 R/MCID {child.id}>>")
    return f"/K[{' '.join(children)}]" + ("" if page is None else f"/Pg {part.pages[page]} 0 R")


def _properties(element: Element) -> str:
    tag, entries = element.tag, ""
    if tag.alt:
        entries += f"/Alt{text_string(tag.alt)}"
    if tag.actual_text:
        entries += f"/ActualText{text_string(tag.actual_text)}"
    if tag.language:
        entries += f"/Lang{text_string(tag.language)}"
    if tag.kind == "TH":
        entries += "/A<</O/Table/Scope/Column>>"
    if tag.kind == "L":
        entries += f"/A<</O/List/ListNumbering/{'Decimal' if tag.is_numbered else 'Disc'}>>"
    return entries
