"""An SVG file as a tree of elements, each with its line and the style that it declares."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

MOST_ELEMENTS = 100_000
MOST_DEPTH = 100
MOST_STYLE_RULES = 10_000
_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
_SIMPLE_SELECTOR = re.compile(r"\*|[.#]?[\w-]+")
_OUTSIDE = re.compile(r"url\(\s*+['\"]?+(?!#)|@import", re.IGNORECASE)
_STAY_INSIDE = "an SVG may refer only to its own parts"


class SvgError(ValueError):
    def __init__(self, message: str, hint: str = "", line: int = 0) -> None:
        super().__init__(message)
        self.hint = hint
        self.line = line


@dataclass(slots=True, eq=False)
class SvgElement:
    tag: str
    """Empty for what an editor keeps for itself, in a namespace of its own."""
    attributes: dict[str, str]
    """With the declarations of style sheets and of `style` laid over them."""
    line: int
    children: list["SvgElement"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def walk(self) -> Iterator["SvgElement"]:
        yield self
        for child in self.children if self.tag else ():
            yield from child.walk()


def read_tree(data: bytes, faults: list[SvgError]) -> SvgElement:
    """Raises a fault that leaves nothing to go on with, and notes the others."""
    root = _parsed(data)
    if root.tag != "svg":
        raise SvgError("it is XML, but not SVG", line=root.line)
    elements = [element for element in root.walk() if element.tag]
    rules: dict[str, dict[str, tuple[int, str]]] = {}
    for sheet in (element for element in elements if element.tag == "style"):
        try:
            _read_rules("".join(sheet.text), rules)
        except SvgError as fault:
            faults.append(SvgError(str(fault), fault.hint, sheet.line))
    for element in elements:
        _apply_style(element, rules)
        attributes = element.attributes
        target = attributes.get("href", "#") if element.tag != "a" else "#"
        if element.tag == "image" and target.startswith("data:"):
            continue
        if not target.startswith("#") or any(map(_OUTSIDE.search, attributes.values())):
            faults.append(
                SvgError(f"<{element.tag}> refers to another file", _STAY_INSIDE, element.line)
            )
            attributes["display"] = "none"
    return root


def _parsed(data: bytes) -> SvgElement:
    parser = expat.ParserCreate(namespace_separator=" ")
    open_elements = [SvgElement("", {}, 0)]
    count = 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if count > MOST_ELEMENTS or len(open_elements) > MOST_DEPTH:
            raise too_intricate(parser.CurrentLineNumber)
        namespace, _, tag = name.rpartition(" ")
        own = {key.removeprefix(f"{_XLINK} "): value.strip() for key, value in attributes.items()}
        element = SvgElement(tag if namespace in ("", _SVG) else "", own, parser.CurrentLineNumber)
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def refuse_entity(*_: object) -> None:
        raise SvgError("it declares an entity", "save it as plain SVG", parser.CurrentLineNumber)

    def refuse_style_sheet(target: str, _: str) -> None:
        if target == "xml-stylesheet":
            raise SvgError("it refers to another file", _STAY_INSIDE, parser.CurrentLineNumber)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = lambda text: open_elements[-1].text.append(text)
    parser.EntityDeclHandler = refuse_entity
    parser.ProcessingInstructionHandler = refuse_style_sheet
    try:
        parser.Parse(data, True)
    except SvgError:
        raise
    except (expat.ExpatError, LookupError, ValueError):
        reason = expat.ErrorString(parser.ErrorCode)
        raise SvgError(f"it is not sound XML ({reason})", line=parser.ErrorLineNumber) from None
    return open_elements[0].children[0]


def too_intricate(line: int) -> SvgError:
    return SvgError(
        f"it is over the limit of {MOST_ELEMENTS:,} parts or {MOST_DEPTH} levels", line=line
    )


def _read_rules(css: str, rules: dict[str, dict[str, tuple[int, str]]]) -> None:
    """Adds each selector's declarations. Their numbers say which came later."""
    css = re.sub(r"/\*.*?(\*/|\Z)", "", css, flags=re.DOTALL)
    if _OUTSIDE.search(css):
        raise SvgError("its style sheet refers to another file", _STAY_INSIDE)
    order = max((order for rule in rules.values() for order, _ in rule.values()), default=0)
    for block in filter(str.strip, css.split("}")):
        selectors, _, body = block.partition("{")
        declarations = _declarations(body)
        for selector in map(str.strip, selectors.split(",")):
            if not _SIMPLE_SELECTOR.fullmatch(selector):
                raise SvgError(f"the selector '{selector[:40]}' is not supported")
            order += 1
            if order > MOST_STYLE_RULES:
                raise SvgError(f"it is over the limit of {MOST_STYLE_RULES:,} style rules")
            rules.setdefault(selector, {}).update({k: (order, v) for k, v in declarations.items()})


def _declarations(css: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in css.split(";", 200))
    return {
        name.strip().lower(): value.replace("!important", "").strip()
        for name, _, value in pairs
        if value
    }


def _apply_style(element: SvgElement, rules: dict[str, dict[str, tuple[int, str]]]) -> None:
    attributes = element.attributes
    classes = [f".{name}" for name in attributes.get("class", "").split()]
    for selectors in (["*"], [element.tag], classes, [f"#{attributes.get('id', '')}"]):
        declared = [
            (order, name, value)
            for selector in selectors
            for name, (order, value) in rules.get(selector, {}).items()
        ]
        attributes.update((name, value) for _, name, value in sorted(declared))
    attributes.update(_declarations(attributes.pop("style", "")))
