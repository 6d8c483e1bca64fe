"""Reads an SVG as a browser would, into a tree that refers to nothing outside itself.

resvg opens any file that a drawing names. So it is never given the user's own text, only this
tree written out again, in which every link is to a part of the tree or to data made here.
"""

import re
from base64 import b64decode
from dataclasses import dataclass
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element

from rulepress.files.pictures.bitmaps import as_png_or_jpeg
from rulepress.files.pictures.kinds import SVG, PictureError, kind_of
from rulepress.files.pictures.reading import MOST_NESTING, data_address
from rulepress.files.pictures.svg import PICTURE_TAGS, svg_text, svg_tree
from rulepress.press.svg import values
from rulepress.press.svg.lettering import choose_fonts, html_to_text
from rulepress.press.svg.paths import SHAPES
from rulepress.press.svg.styles import settle_styles
from rulepress.typeset.fonts import Family

_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_UNSEEN = re.compile(
    r"\{.*|style|script|title|desc|metadata|view|set|animate.*|foreignObject|flowRoot"
)
_WORDED = ("text", "foreignObject", "flowRoot")
_REFERENCES = ("filter", "clip-path", "mask", "fill", "stroke")
_BEYOND_RESVG = {
    "vector-effect": "non-scaling-stroke",
    "transform-box": "(fill|stroke|content|border)-box",
    "clip-path": r"(?!url)[a-z]+\(.*",
    "transform": r".*(%|3d|Z\(|rotate[XY]|skew\().*",
    "text-transform": "uppercase|lowercase|capitalize",
    "text-shadow": r".*\d.*",
}
_ONLY_AS_STYLE = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")
_MOST_OCTAVES = 9
"""Of noise. Browsers stop there too, since more would only take time."""


@dataclass(frozen=True, slots=True)
class SvgDocument:
    root: Element
    size: values.Size | None
    """None if it states none."""
    families: frozenset[Family]
    left_out: tuple[str, ...]
    """What a browser would show and we do not, in words."""


def read_svg(data: bytes, depth: int = 0) -> SvgDocument:
    root, left_out = svg_tree(data), list[str]()
    try:
        settle_styles(root, left_out)
    except RecursionError:
        raise PictureError("has styles that are nested too deeply", "simplify them") from None
    _prune(root, left_out)
    families = choose_fonts(root)
    parts = {f"#{element.get('id')}" for element in root.iter() if element.get("id")}

    lost: list[str] = []

    def settle(element: Element, is_shown: bool) -> None:
        is_shown = is_shown and element.get("display") != "none"
        _settle_properties(element, parts, left_out if is_shown else [])
        link = element.attrib.pop("href", "")
        if element.tag not in PICTURE_TAGS and link.startswith("#"):
            element.set("href", link)
        elif element.tag == "feImage" and link in parts and re.fullmatch(r"#[\w.-]+", link):
            # Where resvg finds no such part, it looks for a file of that name.
            element.set("href", link)
        elif element.tag in PICTURE_TAGS and link.startswith("data:") and is_shown:
            element.set("href", _embedded(link, depth, families, left_out))
        elif element.tag == "use" and link and is_shown:
            left_out.append(f"a part of another file, '{link[:200]}'")
        elif element.tag in PICTURE_TAGS and link and is_shown:
            lost.append(link[:200])
        for child in element:
            settle(child, is_shown)

    settle(root, True)
    left_out += (f"'{link}', which is not a picture in the game's folder" for link in lost)
    if lost and not any(map(_is_a_mark, root.iter())):
        message = f"only links to '{lost[0]}', which is not a picture in the game's folder"
        raise PictureError(message, "embed the picture, or give its path from the drawing's folder")
    size = values.stated_size(root.attrib)
    if size:
        root.attrib.update(x="0", y="0", width=str(size[0]), height=str(size[1]))
    if (background := root.attrib.pop("background", "")).startswith("#"):
        whole = {"x": "-1e4%", "y": "-1e4%", "width": "2e4%", "height": "2e4%"}
        root.insert(0, Element("rect", whole, fill=background, stroke="none"))
    return SvgDocument(root, size, frozenset(families), tuple(dict.fromkeys(left_out)))


def _prune(parent: Element, left_out: list[str]) -> None:
    """Takes out what never shows, such as an editor's notes, and makes each switch's choice."""
    kept: list[Element] = []
    for child in parent:
        has_words = child.tag in _WORDED and "".join(child.itertext()).strip()
        is_wanted = _is_for_us(child) and not (parent.tag == "switch" and kept)
        has_fallback = parent.tag == "switch" and child is not parent[-1]
        if is_wanted and has_words and child.tag == "foreignObject" and not has_fallback:
            left_out.append("the layout of its HTML")
            html_to_text(child)
        elif is_wanted and has_words and child.tag == "flowRoot":
            left_out.append("flowed text")
        elif child.tag.startswith("animate"):
            left_out.append("animation")
        if is_wanted and not _UNSEEN.fullmatch(child.tag) and (has_words or child.tag != "text"):
            _prune(child, [] if child.get("display") == "none" else left_out)
            kept.append(child)
        elif kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            parent.text = (parent.text or "") + (child.tail or "")
    parent[:] = kept
    if parent.tag == "switch":
        parent.tag = "g"


def _is_for_us(element: Element) -> bool:
    """Whether a browser in English would draw it."""
    element.attrib.pop("requiredFeatures", None)
    languages = element.attrib.pop("systemLanguage", "en").split(",")
    is_english = any(it.strip().partition("-")[0] == "en" for it in languages)
    return is_english and "requiredExtensions" not in element.attrib


def _settle_properties(element: Element, parts: set[str], left_out: list[str]) -> None:
    own = element.attrib
    for name, value in list(own.items()):
        if name[0] == "{" and name != _XML_SPACE:
            del own[name]
        elif name in _BEYOND_RESVG and re.fullmatch(_BEYOND_RESVG[name], value):
            left_out.append(f"{name}: {value[:40]}")
        elif name in _REFERENCES and value.startswith("url("):
            part, otherwise = values.reference(value)
            if not part.startswith("#"):
                left_out.append(f"a {name} in another file")
            if part not in parts:
                own[name] = otherwise or "none"
    if "pathLength" in own and own.get("stroke-dasharray", "none") != "none":
        left_out.append("dashes that go by pathLength")
    if style := ";".join(f"{name}:{own[name]}" for name in _ONLY_AS_STYLE if name in own):
        own["style"] = style
    if element.tag == "feTurbulence" and not re.fullmatch(r"\d", own.get("numOctaves", "1")):
        own["numOctaves"] = str(_MOST_OCTAVES)


def _embedded(address: str, depth: int, families: set[Family], left_out: list[str]) -> str:
    """Proved sound: resvg would pass over a damaged picture, and trust a nested drawing."""
    if depth == MOST_NESTING:
        message = f"is over the limit of {MOST_NESTING} drawings within one another"
        raise PictureError(message, "export it as a PNG", code="over-limit")
    header, _, text = address.partition(",")
    data = unquote_to_bytes(text)
    try:
        data = b64decode(data + b"==") if header.endswith("base64") else data
        if kind_of(data) != SVG:
            return data_address(as_png_or_jpeg(data))
        inner = read_svg(data, depth + 1)
    except PictureError as fault:
        message = f"holds a picture that {fault.message}"
        raise PictureError(message, fault.hint, fault.code) from None
    except ValueError:
        raise PictureError("holds a picture that is cut short", "embed it again") from None
    families.update(inner.families)
    left_out += inner.left_out
    return data_address(svg_text(inner.root).encode())


def _is_a_mark(element: Element) -> bool:
    return element.tag in (*SHAPES, "text") or (element.tag == "image" and "href" in element.attrib)
