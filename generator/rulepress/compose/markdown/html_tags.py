"""The HTML that turns up in people's Markdown. None of it ever reaches a page as HTML."""

import html
import re

TAG = (
    r"</?[A-Za-z][A-Za-z0-9-]*+"
    r"""(?:\s+[A-Za-z_:][\w:.-]*+(?:\s*=\s*(?:"[^"]*+"|'[^']*+'|[^\s"'<>]++))?)*+\s*/?>"""
)
STYLES = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    **dict.fromkeys(("code", "kbd", "tt"), "code"),
}
BLOCK_TAGS = (
    "article", "aside", "blockquote", "caption", "center", "dd", "details", "div", "dl", "dt",
    "figcaption", "figure", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "li", "ol", "p", "section",
    "summary", "table", "tbody", "tfoot", "thead", "tr", "ul",
)  # fmt: skip
STAND_INS = {
    **dict.fromkeys(("big", "font", "ins", "mark", "picture", "small", "source", "span", "u"), ""),
    **dict.fromkeys(BLOCK_TAGS, "\n"),
    **dict.fromkeys(("td", "th"), "\N{EM SPACE}"),
    "li": "\n• ",
}
"""Tags that only arrange words, each with what keeps those words apart in its place."""
KNOWN = {"a", *STYLES, *STAND_INS}

PIXELS_IN_TYPE_SIZE = 16
_ATTRIBUTE = re.compile(r"""([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+?)(?=\s|/?>))""")
_SWITCHES = frozenset(("download", "markdown", "noshade", "nowrap", "open", "reversed"))
"""The attributes that people write with no value."""
_PIXELS = re.compile(r"([0-9]{1,5}(?:\.[0-9]+)?)(?:px)?")


def name_of(tag: str) -> str:
    return re.split(r"[\s/>]", tag.lstrip("</"))[0].lower()


def attributes_of(tag: str) -> dict[str, str]:
    return {key.lower(): html.unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(tag)}


def holds_words(tag: str) -> bool:
    """`<a card>` and `<b or c>` are legal HTML, but were meant to be read."""
    _, *bare = re.findall(r"[\w-]+", _ATTRIBUTE.sub("", tag))
    return not _SWITCHES.issuperset(word.lower() for word in bare)


def size_of(attribute: str) -> float:
    """A width or a height in pixels, as a multiple of the type's size; 0 for any other."""
    found = _PIXELS.fullmatch(attribute.strip())
    return float(found[1]) / PIXELS_IN_TYPE_SIZE if found else 0
