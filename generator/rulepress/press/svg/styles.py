"""Settles an SVG's CSS, so that each element's attributes say all about its look.

resvg knows few selectors, no variables and only the older ways to write a colour.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list
from tinycss2.color4 import parse_color

from rulepress.files.pictures.kinds import PictureError

MOST_STYLE_RULES = 10_000
_LONGEST_VALUE = 10_000
_COLORS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background")
_EFFECTS = ("filter", "clip-path", "mask")
_NOT_PROPERTIES = ("href", "id", "class", "style", "xmlns")
_ALIASES = {
    "background-color": ("background",),
    "marker": ("marker-start", "marker-mid", "marker-end"),
}
_OUR_MEDIA = re.compile(r"((only )?(all|screen|print),? ?)*|\(prefers-color-scheme: ?light\)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_COLOR_FUNCTION = re.compile(r"(?:rgb|hsl)a?\([^()]*\)")
_LIGHT_OR_DARK = re.compile(r"light-dark\(((?:[^(),]|\([^()]*\))*+),")
_FONT = re.compile(
    r"(?P<before>(?:\S+ ){0,4}?)(?P<size>[\d.]+(?:[a-z]+|%)|[x-]*(?:small|large)|medium)"
    r"(?: ?/ ?\S+)? (?P<family>.+)"
)
_DEGREES = {"deg": 1, "turn": 360, "rad": 57.29578, "px": 1}


class _Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool = False


def settle_styles(root: Element, left_out: list[str]) -> None:
    """What cannot be followed is added to `left_out`, in words."""
    matcher = Matcher()
    sheets = "\n".join("".join(sheet.itertext()) for sheet in root.iter("style"))
    for count, rule in enumerate(_rules(tinycss2.parse_stylesheet(sheets), left_out)):
        if count == MOST_STYLE_RULES:
            message = f"is over the limit of {MOST_STYLE_RULES:,} style rules"
            raise PictureError(message, "export it as a PNG", code="over-limit")
        # Browsers too pass over a rule that they cannot read.
        with suppress(SelectorError):
            for selector in compile_selector_list(rule.prelude):
                matcher.add_selector(selector, _declarations(tinycss2.serialize(rule.content)))
    # Selectors can ask for attributes, so none is changed until all are matched.
    top = ElementWrapper.from_xml_root(root)
    matches = {it.etree_element: matcher.match(it) for it in top.iter_subtree() if sheets}

    def settle(element: Element, variables: Mapping[str, str]) -> None:
        rules = (rule for _, _, pseudo, rule in matches.get(element, ()) if not pseudo)
        css = [
            it for rule in (*rules, _declarations(element.attrib.pop("style", ""))) for it in rule
        ]
        css.sort(key=lambda it: it.is_important)
        if own := {name: value for name, value, _ in css if name.startswith("--")}:
            variables = {**variables, **own}
        declared = [*element.attrib.items()]
        for name, value, _ in css:
            # The size that a page gives the drawing says nothing of its shape.
            if name[0] != "-" and not (element is root and name in ("width", "height")):
                declared += _longhands(name, _substituted(value, variables))
        element.attrib.clear()
        for name, value in declared:
            # Of a value that we cannot follow, an earlier one is the author's own fallback.
            unsaid = [] if name in element.attrib else left_out
            if plain := _plain(name, _substituted(value, variables), unsaid):
                element.set(name, plain)
        for child in element:
            settle(child, variables)

    settle(root, {})


def _rules(nodes: Iterable[Any], left_out: list[str]) -> Iterator[Any]:
    for node in nodes:
        if node.type == "qualified-rule":
            if any(token.type == "{} block" for token in node.content):
                left_out.append("style rules within style rules")
            yield node
        elif node.type != "at-rule":
            continue
        elif node.lower_at_keyword == "import":
            left_out.append("a style sheet in another file")
        elif node.lower_at_keyword == "font-face":
            left_out.append("a font of its own")
        elif node.lower_at_keyword == "keyframes":
            left_out.append("animation")
        elif node.lower_at_keyword in ("media", "layer", "supports") and node.content:
            media = " ".join(tinycss2.serialize(node.prelude).lower().split())
            if node.lower_at_keyword != "media" or _OUR_MEDIA.fullmatch(media):
                yield from _rules(tinycss2.parse_rule_list(node.content), left_out)


@lru_cache(maxsize=1024)
def _declarations(css: str) -> tuple[_Declaration, ...]:
    return tuple(
        _Declaration(name, " ".join(tinycss2.serialize(it.value).split()), it.important)
        for it in tinycss2.parse_blocks_contents(css, skip_comments=True)
        if it.type == "declaration"
        if (name := it.name if it.name.startswith("--") else it.lower_name) not in _NOT_PROPERTIES
        if re.fullmatch(r"--.*|[a-z][a-z-]*", name)
    )


def _substituted(value: str, variables: Mapping[str, str]) -> str:
    # A variable may hold another, or itself.
    for _ in range(8):
        if "var(" not in value or len(value) > _LONGEST_VALUE:
            break
        value = _VARIABLE.sub(lambda it: variables.get(it[1], it[2] or "")[:1000], value).strip()
    return value


def _longhands(name: str, value: str) -> Iterator[tuple[str, str]]:
    if name == "font" and (font := _FONT.fullmatch(value[:1000])):
        before = font["before"].split()
        weights = (word for word in before if word.isdigit() or word.startswith(("bold", "light")))
        yield "font-weight", next(weights, "normal")
        yield "font-style", "italic" if {"italic", "oblique"} & set(before) else "normal"
        yield from (("font-size", font["size"]), ("font-family", font["family"]))
    elif name == "transform":
        value = re.sub(r"(\d*\.\d+|\d+)(deg|turn|rad|px)", _without_unit, value[:_LONGEST_VALUE])
        value = re.sub(r"translateX\(([^()]*)\)", r"translate(\1 0)", value)
        value = re.sub(r"scaleX\(([^()]*)\)", r"scale(\1 1)", value)
        yield name, value.replace("translateY(", "translate(0 ").replace("scaleY(", "scale(1 ")
    elif name == "d":
        yield name, value.removeprefix("path(").strip("\"')")
    else:
        yield from ((longhand, value) for longhand in _ALIASES.get(name, (name,)))


def _without_unit(amount: re.Match[str]) -> str:
    return f"{float(amount[1]) * _DEGREES[amount[2]]:f}"


def _plain(name: str, value: str, left_out: list[str]) -> str:
    """The value as both of our renderers read it. Nothing if a browser would ignore it."""
    if "calc(" in value:
        left_out.append(f"{name}: {value[:40]}")
        return ""
    if name in _EFFECTS:
        value = _COLOR_FUNCTION.sub(lambda it: _color(it[0]) or it[0], value)
        return value if value == "none" or "(" in value else ""
    if name not in _COLORS or value.startswith(("url(", "context-")) or value == "inherit":
        return value
    if (color := _color(value.partition("icc-color")[0])) is None:
        left_out.append(f"the colour {value[:40]}")
    return color or ""


@lru_cache(maxsize=1024)
def _color(value: str) -> str | None:
    """'#rrggbbaa', 'none' or 'currentColor'. None if it is a colour that we cannot work out."""
    if value.lower() == "none":
        return "none"
    if light := _LIGHT_OR_DARK.match(value):
        value = light[1]
    if (color := parse_color(value)) is None:
        return None if "(" in value else ""
    if isinstance(color, str):
        return "currentColor"
    if color.space not in ("srgb", "hsl", "hwb"):
        return None
    return "#" + bytes(round(255 * min(1, max(0, part or 0))) for part in color.to("srgb")).hex()
