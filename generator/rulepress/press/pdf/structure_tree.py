"""A document's structure as PDF objects. They are written as bytes: reportlab is far slower."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulepress.press.pdf.operators import array, text_string
from rulepress.press.pdf.tags import Annotation, Element, Structure


def tree_root(documents: Sequence[str], owners: Sequence[str]) -> bytes:
    """From references: to each document's element, and to what each key of the parent tree has."""
    by_key = "\n".join(f"{key} {owner}" for key, owner in enumerate(owners))
    return (
        f"<</Type/StructTreeRoot/K{array(documents)}"
        f"/ParentTree<</Nums[{by_key}]>>/ParentTreeNextKey {len(owners)}>>"
    ).encode("ascii")


@dataclass(frozen=True, slots=True)
class PlacedStructure:
    """A structure, and the numbers of the objects that it, its pages and annotations become."""

    structure: Structure
    root: int
    pages: Sequence[int]
    annotations: Mapping[int, int]
    """By key."""

    def objects(self) -> list[bytes]:
        """The root, each element, then each page's list of its elements."""
        objects, owners = list(map(self._element, self.structure.elements)), []
        for owner in self.structure.owners:
            if isinstance(owner, Element):
                owners.append(self._reference(owner.index))
            else:
                # On its own, so that binding need not read it.
                owners.append(self._reference(len(objects)))
                objects.append(array(self._reference(it.index) for it in owner))
        return [tree_root([self._reference(0)], owners), *(it.encode("ascii") for it in objects)]

    def _reference(self, index: int | None) -> str:
        return f"{self.root if index is None else self.root + 1 + index} 0 R"

    def _element(self, element: Element) -> str:
        children, page = [], None
        for child in element.children:
            if isinstance(child, Element):
                children.append(self._reference(child.index))
            elif isinstance(child, Annotation):
                on, annotation = self.pages[child.page], self.annotations[child.key]
                children.append(f"<</Type/OBJR/Pg {on} 0 R/Obj {annotation} 0 R>>")
            elif page in (None, child.page):
                page = child.page
                children.append(str(child.id))
            else:
                children.append(f"<</Type/MCR/Pg {self.pages[child.page]} 0 R/MCID {child.id}>>")
        entries = f"/S/{element.role}/P {self._reference(element.parent)}/K{array(children)}"
        if page is not None:
            entries += f"/Pg {self.pages[page]} 0 R"
        return f"<<{entries}{_properties(element)}>>"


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
