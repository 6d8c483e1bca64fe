"""The syntax of a message: one whole passage, with placeholders.

    {prize}   {Coin:plural}   {dealer.score}
    {prize, plural, one {# point} other {# points}}
    {ruling.ties, select, shared {shares} other {replays}}
    {dealer, gender, feminine {her} other {his}}
    {rolled, struck, lost}

It follows ICU MessageFormat, except that an apostrophe is only ever an apostrophe. A backslash
makes the next brace, `#` or `|` plain. A heading's `{#anchor}` is plain too.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, TypeAlias

from rulepress.definition.models.field_types import ParsedBy, as_prose
from rulepress.diagnostics import ContentError, Location, did_you_mean
from rulepress.files.yaml.nodes import Scalar

MOST_DEPTH = 8
PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")

_HEAD = re.compile(r"\{\s*([^\W\d][\w.-]*)(?::([\w-]+))?\s*(?:,\s*(\w+)\s*,\s*)?")
_SPACED = re.compile(r"\{\s*(\w+(?: +\w+)+)\s*\}")
_CASE = re.compile(r"\s*(=?[\w-]+)\s*\{")
_OTHER_PATH = re.compile(r"([^\W\d][\w.]*)")
_ANCHOR = re.compile(r"\{ *#[\w-][^{}\n]*\}")
_CLOSE = re.compile(r"\s*\}")
_PLAIN = re.compile(r"[^{}#\\]+")
_SYNTAX = re.compile("[{}|]")
_FORMATS = ("plural", "select", "gender", "struck")


class MessageError(ValueError):
    def __init__(self, offset: int, message: str, hint: str) -> None:
        super().__init__(message)
        self.offset, self.message, self.hint = offset, message, hint


@dataclass(frozen=True, slots=True)
class Count:
    """The `#` in a plural's case."""


@dataclass(frozen=True, slots=True)
class Placeholder:
    path: str
    offset: int
    capital: bool = False
    """Typed with a capital, as at the start of a sentence."""
    form: str = ""
    format: str = ""
    cases: "tuple[tuple[str, Parts], ...]" = ()
    struck: "Placeholder | None" = None


Parts: TypeAlias = tuple[str | Count | Placeholder, ...]


@lru_cache(maxsize=8192)
def parse_message(text: str) -> Parts:
    parts, end = _parts(text, 0, depth=0, counting=False)
    if end < len(text):
        raise MessageError(end, "this '}' closes nothing", "for a plain brace, type '\\}'")
    return parts


def with_plain_braces(text: str) -> str:
    """As a message in which none of them is a placeholder's."""
    return re.sub("[{}]", r"\\\g<0>", text)


def placeholders(parts: Parts) -> Iterator[Placeholder]:
    for part in parts:
        if isinstance(part, Placeholder):
            yield part
            if part.struck:
                yield part.struck
            for _, inner in part.cases:
                yield from placeholders(inner)


def _parts(text: str, index: int, *, depth: int, counting: bool) -> tuple[Parts, int]:
    parts: list[str | Count | Placeholder] = []
    plain = ""
    while index < len(text) and text[index] != "}":
        part: Count | Placeholder
        if stretch := _PLAIN.match(text, index) or _ANCHOR.match(text, index):
            plain, index = plain + stretch[0], stretch.end()
            continue
        if text[index] == "{":
            part, index = _placeholder(text, index, depth, counting)
        elif text[index] == "#" and counting:
            part, index = Count(), index + 1
        else:
            # Markdown needs the backslash before a `#` too, so that one is kept.
            index += text[index : index + 2] in ("\\{", "\\}")
            stop = index + (2 if text.startswith("\\#", index) else 1)
            plain, index = plain + text[index:stop], stop
            continue
        parts += [plain, part] if plain else [part]
        plain = ""
    return (*parts, plain) if plain else tuple(parts), index


def _placeholder(text: str, start: int, depth: int, counting: bool) -> tuple[Placeholder, int]:
    head = _HEAD.match(text, start)
    if not head or depth > MOST_DEPTH:
        hint = "a placeholder is a name in braces; for a plain brace, type '\\{'"
        raise MessageError(start, "this '{' starts no placeholder", hint)
    name, form, kind = head.groups("")
    if not (form or kind) and (spaced := _SPACED.match(text, start)):
        hint = f"write '{{{'_'.join(spaced[1].split())}}}'"
        raise MessageError(start, "a placeholder's name has no spaces", hint)
    index, cases, struck = head.end(), {}, None
    if kind and kind not in _FORMATS:
        raise MessageError(
            head.start(3), f"no format called '{kind}'", did_you_mean(kind, _FORMATS)
        )
    if kind == "struck":
        if not (other := _OTHER_PATH.match(text, index)):
            raise MessageError(index, "name what is struck out", "as in {rolled, struck, lost}")
        struck, index = Placeholder(other[0], index), other.end()
    while kind and not struck and (case := _CASE.match(text, index)):
        if kind == "plural" and not re.fullmatch(
            r"=\d{1,9}|" + "|".join(PLURAL_CATEGORIES), case[1]
        ):
            hint = did_you_mean(case[1], PLURAL_CATEGORIES)
            raise MessageError(case.start(1), f"no plural form called '{case[1]}'", hint)
        inner = counting or kind == "plural"
        cases[case[1]], index = _parts(text, case.end(), depth=depth + 1, counting=inner)
        index += 1
    if not (close := _CLOSE.match(text, index)):
        hint = "end it with '}'; with cases, it reads {n, plural, one {# die} other {# dice}}"
        raise MessageError(start, f"the placeholder '{name}' is not closed", hint)
    if kind in ("plural", "gender") and "other" not in cases:
        raise MessageError(start, f"'{name}' has no case 'other'", "add: other {...}")
    path = name[0].lower() + name[1:]
    found = Placeholder(path, head.start(1), path != name, form, kind, tuple(cases.items()), struck)
    return found, close.end()


def split_forms(text: str) -> tuple[str, dict[str, str]]:
    """A name and its other forms, from `Coin | plural: Coins | gender: feminine`."""
    if "|" not in text:
        return text.strip(), {}
    base, *others = (part.strip() for part in re.split(r"(?<!\\)\|", text))
    forms = {}
    for other in others:
        if not (form := re.fullmatch(r"([\w-]+)\s*:\s*(.+)", other, re.DOTALL)):
            hint = "write it as: Coin | plural: Coins"
            raise MessageError(text.find(other), f"'{other}' is not a form of a name", hint)
        forms[form[1]] = form[2]
    return base, forms


@dataclass(frozen=True, eq=False)
class Message:
    """A passage of a game. Two with the same words are still two, and may translate apart."""

    source: Scalar
    is_name: bool = False
    keeps_indent: bool = False
    """In a file of Markdown, that of the first line means something too."""

    @property
    def at(self) -> Location:
        return self.source.at

    @property
    def text(self) -> str:
        return self.source.rstrip() if self.keeps_indent else self.source.strip()

    @property
    def forms(self) -> dict[str, str]:
        """Each form of a name. The plain one is ''."""
        base, forms = split_forms(self.text) if self.is_name else (self.text, {})
        return {"": base, **forms}

    def placeholders(self) -> list[Placeholder]:
        """Raises at the place of a fault in the syntax."""
        if not _SYNTAX.search(self.source):
            return []
        try:
            texts = self.forms.values()
            return [found for text in texts for found in placeholders(parse_message(text))]
        except MessageError as error:
            at = self.source.locate(error.offset)
            raise ContentError.at(at, error.message, error.hint, code="bad-placeholder") from None

    def locate(self, placeholder: Placeholder) -> Location:
        return self.source.locate(placeholder.offset, len(placeholder.path))


def _as_passage(value: object) -> Message:
    return value if isinstance(value, Message) else Message(as_prose(value))


def as_name(value: object) -> Message:
    if isinstance(value, Message):
        return value
    return Message(as_prose(value), is_name=True)


Passage = Annotated[Message, ParsedBy(_as_passage)]
Name = Annotated[Message, ParsedBy(as_name)]
