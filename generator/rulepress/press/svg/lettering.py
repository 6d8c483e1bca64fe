"""Gives the text of an SVG to the fonts that come with Rulepress, never to a machine's own."""

import re
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from rulepress.files.pictures.kinds import PictureError
from rulepress.typeset.catalogue import FAMILIES
from rulepress.typeset.fallback import east_asian_region, family_runs, installed, needs_glyph
from rulepress.typeset.fonts import Family

# None is wider than Times, Arial or Courier, so words stay inside what was drawn around them.
_SERIF, _SANS, _FIXED = "EB Garamond", "Source Sans 3", "IBM Plex Mono"
_STAND_INS = {
    "mono|courier|consol|menlo": _FIXED,
    "sans|arial|helvetica": _SANS,
    "serif|times|georgia|garamond|palatino|cambria|baskerville|minion|mincho": _SERIF,
}
_BY_FOLDED_NAME = {name.casefold(): name for name in FAMILIES}
_HTML_LINES = ("br", "p", "div", "li", "tr")
_HTML_LOOKS = ("color", "font-family", "font-size", "font-style", "font-weight")
_TEXT_TAGS = ("text", "tspan", "textPath", "a")


def choose_fonts(root: Element) -> set[Family]:
    """Names one of our families for each stretch of text, and gives those that it named."""
    used: set[Family] = set()
    lacking: dict[str, None] = {}

    def spans(text: str, family: Family) -> tuple[str, list[Element]]:
        """What the family itself has of the text's start, and an element for each other run."""
        runs = family_runs(text, (family,), east_asian_region(text, "")) if text.strip() else ()
        start, others = "" if runs else text, list[Element]()
        for its_family, group in groupby(runs, key=lambda run: run[1]):
            words, font = "".join(run[0] for run in group), its_family.font(400)
            letters = filter(needs_glyph, "".join(words.split()))
            lacking.update((it, None) for it in letters if not (font and font.covers(it)))
            used.add(its_family)
            if its_family is not family:
                others.append(Element("tspan", {"font-family": f"'{its_family.name}'"}))
                others[-1].text = words
            elif others:
                others[-1].tail = words
            else:
                start = words
        return start, others

    def visit(element: Element, family: Family, in_text: bool) -> None:
        if element.get("display") == "none":
            return
        if (asked := element.get("font-family", "inherit")) != "inherit" or element is root:
            family = _stand_in("serif" if asked == "inherit" else asked)
            element.set("font-family", f"'{family.name}'")
            used.add(family)
        in_text = element.tag == "text" or (in_text and element.tag in _TEXT_TAGS)
        for child in element:
            visit(child, family, in_text)
        if in_text:
            element.text, children = spans(element.text or "", family)
            for child in element:
                child.tail, after = spans(child.tail or "", family)
                children += [child, *after]
            element[:] = children

    if root.find(".//text") is not None:
        visit(root, FAMILIES[_SERIF], False)
    if lacking:
        listed = ", ".join(f"'{it}' (U+{ord(it):04X})" for it in list(lacking)[:5])
        hint = "convert its text to paths"
        if not FAMILIES["Noto Sans JP"].font(400) and east_asian_region("".join(lacking), ""):
            hint += ", or install the extra [cjk]"
        raise PictureError(f"has text that no font has: {listed}", hint, code="missing-glyph")
    return used


def html_to_text(element: Element) -> None:
    """Makes a `<foreignObject>` the lines of its words, centred, as the labels of diagrams are."""
    for part in element.iter():
        if part.tag.rpartition("}")[2] in _HTML_LINES:
            part.tail = "\0" + (part.tail or "")
    lines = [it for line in "".join(element.itertext()).split("\0") if (it := line.strip())]
    inner = {key: it for part in element.iter() for key, it in part.items() if key in _HTML_LOOKS}
    box = {key: it for key, it in element.items() if key in ("x", "y", "width", "height")}
    look = {"text-anchor": "middle", "fill": "currentColor", "stroke": "none", **inner}
    frame = Element("svg", box, overflow="visible")
    for number, line in enumerate(lines):
        down = f"{0.35 + 1.2 * (number - (len(lines) - 1) / 2)}em"
        SubElement(frame, "text", look, x="50%", y="50%", dy=down).text = line
    element.tag, element.text, element[:] = "g", None, [frame]


def _stand_in(asked: str) -> Family:
    """The first of the families asked for that is ours; else ours of the same sort."""
    names = [name.strip("'\" ") for name in asked.casefold().split(",")]
    ours = [_BY_FOLDED_NAME[name] for name in names if name in _BY_FOLDED_NAME]
    alike = [it for name in names for sort, it in _STAND_INS.items() if re.search(sort, name)]
    return installed(tuple(FAMILIES[name] for name in (*ours, *alike, _SANS)))[0]
