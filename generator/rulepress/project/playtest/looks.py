"""A game in one language, as the table shows it: its words, faces, fonts and rulebook."""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from math import inf
from secrets import token_hex
from string import printable

from rulepress.analysis.examples.playing import play_example
from rulepress.analysis.playthroughs import Stage
from rulepress.compose.board_picture import Position
from rulepress.compose.markdown.inline_reader import parse_inline
from rulepress.compose.markdown.pictures import OwnPictures
from rulepress.compose.pieces.boards.colors import seat_color
from rulepress.compose.pieces.boards.tokens import token_sets
from rulepress.compose.pieces.drawn import DrawnFace
from rulepress.compose.pieces.faces import Face
from rulepress.compose.prose.narration import EventTeller
from rulepress.compose.prose.phrasing import plain
from rulepress.definition.tool_words import tool_words
from rulepress.diagnostics import Report
from rulepress.engine.state import Event
from rulepress.engine.table import Tabletop
from rulepress.i18n.originals import game_originals, tool_originals
from rulepress.press.exports.raster import png_pages
from rulepress.press.faces.miniatures import Miniatures
from rulepress.press.imposition.options import PrintOptions
from rulepress.press.web.inline import words as as_html
from rulepress.press.web.style import style_sheet
from rulepress.project.kits.editions import edition_of
from rulepress.project.kits.maker import KitMaker

PIXELS_A_POINT = 3
MOST_PIXELS_ACROSS = 2400
MOST_PASSAGES_KEPT = 20_000
_PREFIX = "table-"
_SHARED_WORDS = ("rulebook", "narrator")


class Looks:
    """Faults that leave a kit unfit to print need not stop a game, so they are only reported."""

    def __init__(self, table: Tabletop, locale: str | None) -> None:
        report = Report()
        game, rulings = table.game, dict(table.setup.rulings)
        self.edition = edition_of(game, locale, table.setup.players, rulings, report)
        self.words = self.edition.at_table(table)
        self.address = f"/kit/{token_hex(6)}"
        """Its files lie under it, and never change."""
        examples = [play_example(game, it, rulings) for it in game.examples if it.example.printed]
        self._maker = KitMaker(self.edition, examples, PrintOptions(), report)
        self._pictures = OwnPictures(self.edition.folder, report)
        self._cards = {
            it.piece.id: it.piece for it in self._maker.pieces if it.part in game.file.decks
        }
        faces = (face for it in self._maker.pieces for face in (it.piece.front, it.piece.back))
        self.diagrams, self.tokens = self._maker.documents.diagrams, token_sets(self.edition)
        self.board = self.diagrams.face(Position()) if self.diagrams else None
        self._faces = list(dict.fromkeys(filter(None, (*faces, self.board))))
        self._numbers = {face: number for number, face in enumerate(self._faces)}
        self.errors = [it for it in report.problems if it.severity == "error"]
        self.png, self.back = cache(self._png), cache(self._back)
        self.heading = cache(self._heading)
        self.told = lru_cache(MOST_PASSAGES_KEPT)(self._told)

    def html(self, markdown: str) -> str:
        return as_html(parse_inline(markdown, pictures=self._pictures))

    def say(self, id_: str, /, **arguments: int | str) -> str:
        """One of the table's own words, as plain text."""
        return self.words.plain_tool(_PREFIX + id_, **arguments)

    def seat_color(self, seat: int) -> str:
        return seat_color(seat, self.edition)

    def front(self, card: str) -> Mapping[str, object] | None:
        return self.picture(self._cards[card].front) if card in self._cards else None

    def _back(self, cards: frozenset[str]) -> Mapping[str, object] | None:
        """That of most of these cards. Which it really has might tell which deck a card is of."""
        pieces = [it for id_, it in self._cards.items() if id_ in cards]
        backs = [it.back for it in pieces if it.back]
        if backs:
            return self.picture(max(dict.fromkeys(backs), key=backs.count))
        return {"size": pieces[0].size} if pieces else None

    def picture(self, face: Face) -> Mapping[str, object]:
        source = f"{self.address}/{self._numbers[face]}.png"
        return {"src": source, "size": face.size, "round": face.layout.outline == "ellipse"}

    @cached_property
    def rulebook(self) -> str:
        return self._maker.html()

    @cached_property
    def style_sheet(self) -> str:
        language, originals = self.edition.language, game_originals(self.edition.game)
        texts = (language.translated(it.message).text for it in originals + tool_originals())
        return style_sheet(self.edition.theme, "".join([printable, "×−·", *texts]), language.code)

    @cached_property
    def labels(self) -> dict[str, str]:
        """The table's own words that have no placeholder."""
        plain_words = (id_ for id_, it in tool_words().items() if not it.text.placeholders())
        ids = (it for it in plain_words if it.startswith(_PREFIX) or it in _SHARED_WORDS)
        return {it.removeprefix(_PREFIX): self.words.plain_tool(it) for it in ids}

    @cached_property
    def rule_titles(self) -> dict[str, str]:
        rules = self.words.game.printed_rules
        return {id_: plain(self.words.prose(it.title)) for id_, it in rules.items()}

    @property
    def title(self) -> str:
        return plain(self.words.prose(self.edition.game.file.title))

    def _png(self, number: int) -> bytes | None:
        if number >= len(self._faces):
            return None
        face = self._faces[number]
        # The board is drawn small, and shown large.
        scale = min(
            inf if face is self.board else PIXELS_A_POINT, MOST_PIXELS_ACROSS / max(face.size)
        )
        width, height = (max(1, round(it * scale)) for it in face.size)
        pdf = Miniatures({"": DrawnFace(face)}, self._maker.context).pdf("")
        return next(png_pages(pdf, [(width, height)], None))

    def _heading(self, stage: Stage) -> str:
        return self.html(EventTeller(self.words).title(stage))

    def _told(self, events: tuple[Event, ...], for_one_seat: bool) -> str:
        sentences = EventTeller(self.words, for_one_seat).sentences(events)
        return " ".join(self.html(it.text) for it in sentences)
