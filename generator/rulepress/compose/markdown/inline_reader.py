"""Emphasis, code, links, icons and pictures within a line of Markdown, read from left to right.

The package's inline processors each take a whole pass and lose the place of what they find, and
its emphasis is not CommonMark's.
"""

import html
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import ClassVar, TypeAlias

from rulepress.compose.inline import DieFigure, Icon, Inline, InlinePicture, RichText, Span
from rulepress.compose.markdown.emphasis import StyleMark, delimiter, pair, styled
from rulepress.compose.markdown.pictures import OwnPictures
from rulepress.compose.markdown.tokens import (
    FIGURE,
    ORIGIN,
    RESERVED,
    read_figure,
    unescaped,
    with_quoted_joined,
)
from rulepress.definition.icons import icon_names
from rulepress.diagnostics import Location, did_you_mean
from rulepress.files.yaml.nodes import Scalar

Warn: TypeAlias = Callable[[Location, str, str], None]
"""Takes a place, a message and a hint."""
Find: TypeAlias = Callable[[str, int], Location]
"""Where some characters were typed, after so many others like them."""

# The search for a closing mark is quadratic.
MOST_MARKS = 2000

TARGET = r"<[^<>\n]*>|(?!<)(?:\\.|[^\s()]|\((?:[^\s()]|\([^\s()]*+\))*+\))*+"
TITLE = r"""(?:"(?:\\.|[^"])*+"|'(?:\\.|[^'])*+'|\((?:\\.|[^()])*+\))"""
ENTITY = r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});"

_ESCAPE = r"\\[!-/:-@\[-`{-~]"
_BREAK_TAG = r"(?i:</?br */?>)"
_SPECIAL = re.compile(rf"[\\`*_\[]|~~|<https?:|{_BREAK_TAG}|:\w[\w-]*:|{RESERVED.pattern}")
# One class of characters is searched several times faster than alternatives are.
_STARTS_SPECIAL = re.compile(r"[\\`*_~\[<:" + RESERVED.pattern[1:])
_AFTER_LINK = re.compile(rf"\(\s*+({TARGET})(?:\s+{TITLE})?\s*\)")
_FILE_WITH_SPACES = re.compile(r"\(([^()<>\n]{1,300}\.\w{3,4})\)")
_LABEL = re.compile(r"\[([^\[\]]*)\]")
_LINK = re.compile(r"(?:https?://|mailto:|#)[^\s\x00-\x1f]+", re.IGNORECASE)
_ON_THE_WEB = re.compile(r"(?i)(?:https?:)?//|data:")
_NOWHERE = Scalar.made("", Location("<markdown>"))


def parse_inline(
    markdown: str,
    warn: Warn | None = None,
    pictures: OwnPictures | None = None,
    source: Scalar = _NOWHERE,
) -> RichText:
    """A card's text, or a name: it has no blocks, a newline is a line break, and HTML is text.

    Without `pictures`, each gives way to its description. `source` is the text as it was typed.
    """
    if not markdown.isascii():
        markdown = with_quoted_joined(ORIGIN.sub("", markdown))
    if is_plain(markdown):
        return (Span(markdown),) if markdown else ()
    return InlineReader(markdown, pictures, partial(_find, source), warn).read()


def is_plain(markdown: str) -> bool:
    """A quick test that is true only of text with nothing in it for `parse_inline`."""
    return not (_STARTS_SPECIAL.search(markdown) and _SPECIAL.search(markdown))


def is_allowed_link(target: str) -> bool:
    return _LINK.fullmatch(target) is not None


def label_key(label: str) -> str:
    return " ".join(label.casefold().split())


def syntax(**patterns: str) -> re.Pattern[str]:
    """Each is read by the method of its name. Where two start at one place, the first is."""
    return re.compile("|".join(f"(?P<{name}>{it})" for name, it in patterns.items()))


@dataclass(slots=True)
class _Bracket:
    found: re.Match[str]
    index: int
    """Of its mark among the parts."""
    has_link: bool = False


class InlineReader:
    PATTERNS: ClassVar[dict[str, str]] = {
        "escaped": _ESCAPE,
        "typed_break": rf"(?:\\r)?\\n|{_BREAK_TAG}",
        "code": "`+",
        "emphasis": r"\*+|_+|~+",
        "opening": r"!?\[",
        "closing": r"\]",
        "address": r"<(?i:https?://|mailto:)[^\s<>]+>",
        "figure": FIGURE.pattern,
        "icon": r":[^\W_][\w-]*:",
    }
    SYNTAX = syntax(**PATTERNS)
    HOW_TO_BREAK = "to break a line, type a new line in the text: Alt+Enter or Ctrl+Enter in a cell"

    def __init__(
        self, text: str, pictures: OwnPictures | None, find: Find, warn: Warn | None
    ) -> None:
        self.text, self.pictures, self._find, self._warn = text, pictures, find, warn
        self.references: Mapping[str, str] = {}
        self.beside = self.before = ""
        self.parts: list[Inline | StyleMark] = []
        self.position = 0
        self._brackets: list[_Bracket] = []

    def read(self) -> RichText:
        for number, found in enumerate(self._marks()):
            if number == MOST_MARKS:
                message = f"after {MOST_MARKS} Markdown marks, a paragraph is printed as typed"
                self.warn(found, message, "divide it into paragraphs")
                break
            self.say(self.text[self.position : found.start()])
            self.position = found.end()
            getattr(self, str(found.lastgroup))(found)
        self.say(self.text[self.position :])
        return styled(self.parts)

    def _marks(self) -> Iterator[re.Match[str]]:
        while found := self.SYNTAX.search(self.text, self.position):
            yield found

    def say(self, words: str, *, code: bool = False) -> None:
        if words:
            self.parts.append(Span(unescaped(words), code=code))

    def locate(self, found: re.Match[str]) -> Location:
        typed = found[0].partition("\n")[0]
        return self._find(typed, (self.before + self.text[: found.start()]).count(typed))

    def warn(self, found: re.Match[str], message: str, hint: str) -> None:
        if self._warn:
            self._warn(self.locate(found), message, hint)

    def as_typed(self, found: re.Match[str], hint: str) -> None:
        self.say(found[0].replace("\n", " "))
        self.warn(found, f"'{' '.join(found[0].split())[:40]}' is printed as typed", hint)

    def typed_break(self, found: re.Match[str]) -> None:
        self.as_typed(found, self.HOW_TO_BREAK)

    def escaped(self, found: re.Match[str]) -> None:
        self.say(found[0][1])

    def code(self, found: re.Match[str]) -> None:
        end = re.compile(f"(?<!`){found[0]}(?!`)").search(self.text, self.position)
        if end is None:
            self.say(found[0])
            return
        words = self.text[self.position : end.start()].replace("\n", " ")
        is_padded = words[0] == words[-1] == " " and words.strip(" ")
        self.say(words[1:-1] if is_padded else words, code=True)
        self.position = end.end()

    def emphasis(self, found: re.Match[str]) -> None:
        start, stop = found.span()
        before, after = self.text[start - 1 : start], self.text[stop : stop + 1]
        self.parts.append(delimiter(before or " ", found[0], after or " "))

    def opening(self, found: re.Match[str]) -> None:
        self._brackets.append(_Bracket(found, len(self.parts)))
        self.parts.append(StyleMark(found[0]))

    def closing(self, found: re.Match[str]) -> None:
        bracket = self._brackets.pop() if self._brackets else None
        if bracket is None or (target := self._target(bracket, found)) is None:
            self.say("]")
            return
        inside = self.parts[bracket.index + 1 :]
        if bracket.found[0] == "![":
            del self.parts[bracket.index :]
            words = "".join(part.text for part in styled(inside) if isinstance(part, Span))
            self.picture(bracket.found, target, words)
        else:
            pair(inside)
            self.parts[bracket.index] = StyleMark(link=self.link(bracket.found, target))
            self.parts.append(StyleMark(link=""))
            for outer in self._brackets:
                outer.has_link = outer.found[0] == "["

    def address(self, found: re.Match[str]) -> None:
        target = unescaped(found[0][1:-1])
        link = target if is_allowed_link(target) else f"mailto:{target}"
        self.parts += [StyleMark(link=link), Span(target), StyleMark(link="")]

    def figure(self, found: re.Match[str]) -> None:
        figure, own = read_figure(found[0][1:-1]), self.pictures
        if isinstance(figure, DieFigure) and own and (name := own.icons.get(figure.icon)):
            data = own.read(name, at := self.locate(found))
            figure = replace(figure, picture=InlinePicture(name, data, at) if data else None)
        if figure:
            self.parts.append(figure)
        else:
            self.warn(found, "a figure cannot be drawn", "check its icon's name and its colour")

    def icon(self, found: re.Match[str]) -> None:
        name, own = found[0][1:-1], self.pictures.icons if self.pictures else {}
        # As in `a:x:b`. Only a name that the game itself has chosen is sure to be meant there.
        is_in_word = re.search("[A-Za-z]", self.text[found.start() - 1 : found.start()])
        if name.lower() in own:
            self._own_picture(found, own[name.lower()], name, 0, 0, is_icon=True)
        elif name in icon_names() and not is_in_word:
            self.parts.append(Icon(name))
        else:
            if not is_in_word and (hint := self.unknown_icon(found, _near_icon(name, tuple(own)))):
                self.warn(found, f"no icon called '{name}', so it is printed as text", hint)
            self.say(":")
            self.position = found.start() + 1

    def unknown_icon(self, found: re.Match[str], near_miss: str) -> str:
        """The hint, if it is worth a warning. Colons have other uses."""
        return near_miss

    def link(self, found: re.Match[str], target: str) -> str:
        if is_allowed_link(target):
            return target
        hint = "a link starts with 'https://', 'http://', 'mailto:' or '#'"
        self.warn(found, f"'{target[:80]}' is left unlinked", hint)
        return ""

    def picture(
        self, found: re.Match[str], target: str, words: str, width: float = 0, height: float = 0
    ) -> None:
        if self.pictures and target and not _ON_THE_WEB.match(target):
            name = self.pictures.file_for(target, self.beside)
            self._own_picture(found, name, words, width, height)
            return
        message = f"the picture '{target[:80]}' is not a file of the game, so it is not printed"
        self.warn(found, message, "save it in the game's folder, and give its path from there")
        self.say(words)

    def _own_picture(
        self,
        found: re.Match[str],
        name: str,
        words: str,
        width: float,
        height: float,
        is_icon: bool = False,
    ) -> None:
        at = self.locate(found)
        if self.pictures and (data := self.pictures.read(name, at)) is not None:
            self.parts.append(InlinePicture(name, data, at, words, width, height, is_icon))

    def _target(self, bracket: _Bracket, closing: re.Match[str]) -> str | None:
        """What follows `]` or is defined elsewhere. Reading goes on after it."""
        if bracket.has_link:
            return None
        after = _AFTER_LINK.match(self.text, self.position)
        if not after and bracket.found[0] == "![":
            after = _FILE_WITH_SPACES.match(self.text, self.position)
        if after:
            target: str | None = after[1]
        else:
            after = _LABEL.match(self.text, self.position)
            label = (after and after[1]) or self.text[bracket.found.end() : closing.start()]
            target = self.references.get(label_key(label))
        if target is None:
            return None
        self.position = after.end() if after else self.position
        target = target[1:-1] if target.startswith("<") else target
        return unescaped(re.sub(f"{_ESCAPE}|{ENTITY}", _character, target))


def _find(source: Scalar, typed: str, skipping: int) -> Location:
    *before, after = source.split(typed, skipping + 1)
    is_there = len(before) > skipping
    return source.locate(len(source) - len(typed + after), len(typed)) if is_there else source.at


def _character(found: re.Match[str]) -> str:
    return found[0][1] if found[0][0] == "\\" else html.unescape(found[0])


@lru_cache(maxsize=256)
def _near_icon(name: str, own: tuple[str, ...]) -> str:
    alike = sorted(known for known in (*own, *icon_names()) if known[:2] == name[:2])
    hint = did_you_mean(name, alike) if len(name) > 3 else ""
    return hint if hint.startswith("did you mean") else ""
