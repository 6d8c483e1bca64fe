"""`::: figure`, `::: gallery` and `::: sidebar`: their first line, and what is indented below."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, TypeAlias, get_args

from rulepress.compose.blocks import Block, Figure, Origin, Picture, Sidebar, plain_text
from rulepress.compose.figures import Gallery, Pile, Place, Placing, ShownFace
from rulepress.compose.index import IndexEntry
from rulepress.compose.inline import RichText, Span
from rulepress.compose.markdown.block_parser import BlockElement
from rulepress.compose.markdown.lines import WrittenLine, joined, origin_of
from rulepress.compose.markdown.pictures import OwnPictures
from rulepress.compose.markdown.tokens import unescaped
from rulepress.definition.layouts.lengths import POINTS
from rulepress.diagnostics import ContentError, Location, did_you_mean, one_of
from rulepress.files.pictures.kinds import IMAGE_SUFFIXES

SETTINGS = ("width", "place", "alt")

Words: TypeAlias = Callable[[str, Sequence[WrittenLine]], RichText]

_QUOTES = '"“”„«»「」'
_SETTING = re.compile(r" (\w+) ?= ?(\S+(?: (?:mm|cm|in|pt|%)(?!\S))?)")
_ALT = re.compile(rf"(?i) alt ?= ?[{_QUOTES}]([^{_QUOTES}]*)[{_QUOTES}]")
_CAPTION = re.compile(rf"[{_QUOTES}](.*)[{_QUOTES}]")
_WIDTH = re.compile(rf"(\d{{1,4}}(?:[.,]\d{{1,4}})?) ?(%|{'|'.join(POINTS)})")
_NAMED_ITEM = re.compile(r"(?s)`?([^\s:：`]+)`? *(?:[:：]\s*(.*))?")


class GameLookups(Protocol):
    """What a document can take from its game. Each raises at `at` for a name that it lacks."""

    @property
    def galleries(self) -> dict[str, Gallery]: ...

    @property
    def piles(self) -> dict[str, Pile]: ...

    @property
    def index(self) -> tuple[IndexEntry, ...]: ...

    def face(self, id_: str, at: Location) -> ShownFace: ...

    def marked(self, face: ShownFace, fields: Sequence[tuple[str, Location]]) -> ShownFace: ...


@dataclass(frozen=True, slots=True)
class _Opening:
    """The line that opens one, taken apart."""

    kind: str
    names: str
    caption: str
    settings: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, line: str) -> "_Opening":
        settings = {"alt": alt[1]} if (alt := _ALT.search(line)) else {}
        line = _ALT.sub("", line)
        caption, rest = _CAPTION.search(line), _CAPTION.sub(" ", line)
        settings |= {key.lower(): value for key, value in _SETTING.findall(rest)}
        kind, _, names = _SETTING.sub("", rest).partition(" ")
        return cls(
            kind.lower(), unescaped(names.strip()), caption[1].strip() if caption else "", settings
        )


@dataclass(frozen=True, slots=True)
class FigureReader:
    game: GameLookups | None
    pictures: OwnPictures | None
    words: Words
    blocks: Callable[[BlockElement], tuple[Block, ...]]

    def read(self, element: BlockElement) -> Figure | Sidebar:
        opening, origin = _Opening.of(element.mark), origin_of(element.lines)
        placing, caption = _placing(opening, origin), self.words(opening.caption, element.lines)
        if element.depth > 1 and (placing.has_own_page or placing.place == "wide"):
            message = f"place={placing.place} cannot be inside a list, a quote or a callout"
            raise _fault(origin.find("place"), message, "start it at the margin")
        if opening.kind == "sidebar":
            if not element.children:
                raise _fault(origin.at, "this sidebar is empty", "indent its text by four spaces")
            title = caption or self.words(opening.names, element.lines)
            figure: Figure | Sidebar = Sidebar(title, self.blocks(element), placing, origin=origin)
        else:
            content, notes = self._content(opening, element)
            description = plain_text(self.words(opening.settings.get("alt", ""), element.lines))
            figure = Figure(content, caption, description, notes, placing, origin=origin)
        is_picture = isinstance(figure, Figure) and isinstance(figure.content, Picture)
        if placing.place == "bleed" and not is_picture:
            raise _fault(origin.find("bleed"), "only a picture can bleed", "use place=page")
        return figure

    def _content(
        self, opening: _Opening, element: BlockElement
    ) -> tuple[Picture | Gallery, tuple[RichText, ...]]:
        origin, items = origin_of(element.lines), list(self._items(element))
        names, game = opening.names, self.game
        if not names and not (items and opening.kind == "gallery"):
            hint = f'name a card, a piece or a picture: ::: {opening.kind} lamp "A caption"'
            raise _fault(origin.at, f"this {opening.kind} shows nothing", hint)
        is_file = names.lower().strip("<>").endswith(IMAGE_SUFFIXES)
        is_made = game is not None and names in game.galleries
        if items and opening.kind == "figure" and (is_file or is_made or " " in names):
            hint = "name one card or piece, or take the indent away"
            raise _fault(items[0][1], "call-outs lead to the fields of a single face", hint)
        if is_file and self.pictures:
            at = origin.find(names)
            name = self.pictures.file_for(names.strip("<>"), element.lines[0].writing.beside)
            data, place = self.pictures.read(name, at), Origin(at, origin.name)
            return Gallery(()) if data is None else Picture(name, data, origin=place), ()
        if game is None:
            raise _fault(origin.at, "there are no pieces to show here", "delete this")
        if is_made:
            return game.galleries[names], ()
        faces = [game.face(it, origin.find(it)) for it in names.replace(",", " ").split()]
        if opening.kind == "gallery":
            named = (Pile((it,), (Span(it.name),)) for it in faces)
            return Gallery.of(*named, *(_labelled(game, *it) for it in items)), ()
        if items:
            faces = [game.marked(faces[0], [(name, at) for name, at, _ in items])]
        return Gallery.of(*(Pile((it,)) for it in faces)), tuple(words for *_, words in items)

    def _items(self, element: BlockElement) -> Iterator[tuple[str, Location, RichText]]:
        """Each `- name: words`."""
        for item in (it for it in element.children if it.tag != "comment"):
            origin, inside = origin_of(item.lines), item.children
            is_simple = item.tag == "item" and [it.tag for it in inside] == ["paragraph"]
            if not (found := is_simple and _NAMED_ITEM.fullmatch(joined(inside[0].lines))):
                hint = "write it like '- cost: What you pay.', or take the indent away"
                raise _fault(origin.at, "this line has no name and words for the figure", hint)
            name = unescaped(found[1])
            yield name, origin.find(name), self.words(found[2] or "", inside[0].lines)


def _labelled(game: GameLookups, name: str, at: Location, label: RichText) -> Pile:
    if name in game.piles:
        return replace(game.piles[name], label=label)
    face = game.face(name, at)
    return Pile((face,), label or (Span(face.name),))


def _placing(opening: _Opening, origin: Origin) -> Placing:
    for key in sorted(opening.settings.keys() - set(SETTINGS)):
        message = f"a {opening.kind} has no setting '{key}'"
        raise _fault(origin.find(key), message, did_you_mean(key, SETTINGS))
    typed = opening.settings.get("place", "here")
    places: tuple[Place, ...] = get_args(Place)
    if not (place := next((it for it in places if it == typed.lower()), None)):
        raise _fault(origin.find(typed), f"no place called '{typed}'", f"use {one_of(places)}")
    if (width := opening.settings.get("width")) is None:
        return Placing(place)
    found = _WIDTH.fullmatch(width.lower())
    if not found or not (amount := float(found[1].replace(",", "."))):
        raise _fault(origin.find(width), f"'{width}' is not a width", "write it like 40% or 50mm")
    if found[2] == "%":
        if amount > 100:
            hint = "give 100% or less; for more room, use place=wide or place=page"
            raise _fault(origin.find(width), f"{width} is wider than the column", hint)
        return Placing(place, share=amount / 100)
    return Placing(place, points=amount * POINTS[found[2]])


def _fault(at: Location, message: str, hint: str) -> ContentError:
    return ContentError.at(at, message, hint, code="bad-markdown")
