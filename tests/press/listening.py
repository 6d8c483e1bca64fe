"""A tagged PDF as a screen reader meets it, read with pypdf alone."""

import re
from collections import defaultdict
from io import BytesIO

from pypdf import PdfReader
from pypdf.generic import ContentStream

PAINTS = {b"TJ", b"Do", b"f", b"f*", b"S", b"B"}


class Heard:
    """`tree` is nested tuples of a role and its children, with text as strings."""

    def __init__(self, pdf):
        self.pdf = PdfReader(BytesIO(pdf))
        self.root = self.pdf.root_object["/StructTreeRoot"]
        numbers = self.root["/ParentTree"]["/Nums"]
        self.owners = dict(zip(numbers[::2], numbers[1::2], strict=True))
        self.artifacts, self.annotations, self.marked = "", [], {}
        for page in self.pdf.pages:
            self._read_page(page)
        self.tree = [self._element(it, self.root) for it in self.root["/K"]]
        assert not self.marked, "marked content that no element holds"
        assert len(self.annotations) == sum(len(it.get("/Annots", ())) for it in self.pdf.pages)

    def all(self, *roles):
        def walk(element):
            if not isinstance(element, str):
                yield from [element] * (element[0] in roles)
                for child in element[1:]:
                    yield from walk(child)

        return list(walk(("", *self.tree)))

    def texts(self, *roles):
        return [text_of(it).strip() for it in self.all(*roles)]

    def _read_page(self, page):
        if "/Contents" not in page:
            return
        texts, open_marks = defaultdict(str), []
        for operands, operator in ContentStream(page["/Contents"], self.pdf, "bytes").operations:
            if operator in (b"BMC", b"BDC"):
                open_marks.append(operands[1]["/MCID"] if operands[1:] else None)
                texts[open_marks[-1]] += ""
            elif operator == b"EMC":
                open_marks.pop()
            elif operator == b"Tf":
                unicode_map = page["/Resources"]["/Font"][operands[0]]["/ToUnicode"].get_data()
                letters = dict(re.findall(r"<(\w{4})><(\w+)>", unicode_map.decode()))
            elif operator in PAINTS:
                assert len(open_marks) == 1, "neither tagged nor an artifact"
            if operator == b"TJ":
                codes = "".join(it.hex() for it in operands[0] if isinstance(it, bytes))
                spelled = "".join(letters[code] for code in re.findall("....", codes))
                texts[open_marks[-1]] += bytes.fromhex(spelled).decode("utf-16-be")
        self.artifacts += texts.pop(None, "")
        self.marked |= {(page.indirect_reference.idnum, id_): it for id_, it in texts.items()}

    def _element(self, reference, parent):
        element = reference.get_object()
        assert element.raw_get("/P") == parent.indirect_reference
        children = [self._child(it, element) for it in element["/K"]]
        if "/Alt" in element:
            children = [f"[{element['/Alt']}]"]
        if "/ActualText" in element:
            children = [element["/ActualText"]]
        return (element["/S"][1:], *filter(None, children))

    def _child(self, child, element):
        entries = {"/MCID": child} if isinstance(child, int) else child.get_object()
        if "/S" in entries:
            return self._element(child, element)
        if "/Obj" in entries:
            annotation = entries["/Obj"]
            assert entries.raw_get("/Obj") in entries["/Pg"]["/Annots"]
            assert self.owners[annotation["/StructParent"]] == element.indirect_reference
            self.annotations.append((element["/S"], annotation))
            return ""
        page, id_ = entries.get("/Pg", element["/Pg"]).get_object(), entries["/MCID"]
        assert self.owners[page["/StructParents"]].get_object()[id_] == element.indirect_reference
        return self.marked.pop((page.indirect_reference.idnum, id_))


def text_of(element):
    return element if isinstance(element, str) else "".join(map(text_of, element[1:]))


def roles_of(element):
    """Such as 'L(LI(LBody(P)))'."""
    inner = " ".join(roles_of(it) for it in element[1:] if not isinstance(it, str))
    return f"{element[0]}({inner})" if inner else element[0]
