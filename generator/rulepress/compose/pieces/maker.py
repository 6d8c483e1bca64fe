"""A game's decks and pieces, as faces: each a layout and the fields that fill it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from rulepress.compose.pieces.boards.parts import TokenPiece, layouts_of, printed_pieces
from rulepress.compose.pieces.boards.picturing import BoardPicturer
from rulepress.compose.pieces.boards.sizing import BoardSizer
from rulepress.compose.pieces.boards.token_faces import token_pieces
from rulepress.compose.pieces.boards.tokens import token_sets
from rulepress.compose.pieces.die_faces import check_symbols, die_faces
from rulepress.compose.pieces.faces import Face, Field, Grid, Piece, Records
from rulepress.compose.pieces.field_maker import FieldMaker, Fields
from rulepress.compose.pieces.unused_fields import unprinted_fields, warn_of_unused_fields
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.effects import EffectWording
from rulepress.compose.prose.phrasing import Phrasing, plain
from rulepress.compose.prose.tables import Variables, repeats, table_text
from rulepress.definition.formulas import Formula
from rulepress.definition.game import printed_parts
from rulepress.definition.game.ready_made import FilledCopies
from rulepress.definition.game.rule import Rule
from rulepress.definition.layouts.layout import Layout
from rulepress.definition.layouts.sizes import parse_size
from rulepress.definition.messages import Message
from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.yaml.nodes import place_of
from rulepress.rules.expressions.placeholders import Known
from rulepress.rules.expressions.scope import Scope
from rulepress.rules.program.types import NUMBER

MOST_COPIES = 10_000


@dataclass(frozen=True, slots=True)
class KitPiece:
    piece: Piece
    file: str
    part: str
    """The id of the deck or piece that it belongs to."""
    needed: dict[int, int]
    """How many a game needs, for each number of players that it serves."""
    is_marked: bool = False
    """It serves one number of players of several, and is printed once for copying."""


def kit_pieces(edition: Edition, report: Report) -> list[KitPiece]:
    maker, file = PieceMaker(edition, report), edition.game.file
    check_symbols(FieldMaker(edition, report))
    pieces: list[KitPiece] = []
    total = 0
    # Decks are counted before their cards are made, which is slow for a large one.
    for id_, deck in file.decks.items():
        with report.catching():
            total += maker.cards_in(deck)
        _refuse_too_many(total, id_)
    for id_, piece in printed_pieces(edition).items():
        make = maker.tokens if isinstance(piece, TokenPiece) else maker.pieces
        with report.catching():
            for made in make(str(id_), piece):
                pieces.append(made)
                if (total := total + made.piece.count) > MOST_COPIES:
                    break
        _refuse_too_many(total, id_)
    cards: list[KitPiece] = []
    for id_, deck in file.decks.items():
        with report.catching():
            cards += maker.cards(str(id_), deck)
    return [it for it in cards + pieces if it.piece.count > 0]


def _refuse_too_many(total: int, id_: str) -> None:
    if total > MOST_COPIES:
        message = f"with '{id_}', the kit has {total:,} pieces, over the limit of {MOST_COPIES:,}"
        hint = "lower its counts, or print a large table with 'rulepress cards'"
        raise ContentError.at(place_of(id_), message, hint, code="over-limit")


class PieceMaker:
    def __init__(self, edition: Edition, report: Report) -> None:
        self.edition, self.report, self.game = edition, report, edition.game
        self.layouts = layouts_of(edition)
        self._counts: dict[str, dict[int, int]] = {}
        self._fields = FieldMaker(edition, report)

    def cards(self, id_: str, deck: printed_parts.Deck) -> Iterator[KitPiece]:
        words = self.edition.words
        front, back_layout = self._layouts(deck, deck.layout)
        shared = self._shared(deck, words, words.scope, {}, {}, front, back_layout)
        # A back knows nothing of its card, so it cannot give the card away.
        back = back_layout and Face(back_layout, shared, id_, deck.where("size"))
        wording = EffectWording(words)
        unprinted: dict[str, list[tuple[str, Location]]] = {}
        for card_id, card in deck.cards.items():
            fields = {name: it for name, it in shared.items() if name not in ("text", "color")}
            fields |= self._fields.card(card_id, card, wording)
            # A table's own review names the columns that are not printed.
            if card.at.file == deck.at.file:
                for field in unprinted_fields(card, fields, front):
                    unprinted.setdefault(field, []).append((str(card_id), fields[field].at))
            needed = self._copies(card)
            name = plain(words.name(card.name))
            at = deck.size.at if deck.size else card.at
            face = Face(front, _used(fields, front), str(card_id), at)
            piece = Piece(str(card_id), name, max(needed.values()), face, back or None)
            yield KitPiece(piece, deck.file, id_, needed)
        for field, ((first, at), *others) in unprinted.items():
            more = f", nor of {len(others):,} more" if others else ""
            message = f"the layout '{front.name}' never prints the {field} of '{first}'{more}"
            hint = f'give the layout an element with "{{{field}}}"'
            self.report.warning(at, message, hint, code="unused-field")
        self._report_lacking(wording)

    def _report_lacking(self, wording: EffectWording) -> None:
        for phrase, form in wording.lacking.items():
            at, hint = self.edition.language.translated(phrase).at, f"add '| {form}: ...'"
            # "Each rival: draw for each card in your hand" leaves it open whose hand is meant.
            tell = self.report.warning if form == "they" else self.report.note
            effect = "may be misread" if form == "they" else "are worded more stiffly"
            message = f"this phrase has no form '{form}', so some cards {effect}"
            tell(at, message, hint, code="missing-phrase")

    def cards_in(self, deck: printed_parts.Deck) -> int:
        return sum(max(self._copies(card).values()) for card in deck.cards.values())

    def pieces(self, id_: str, piece: printed_parts.DeclaredPiece) -> Iterator[KitPiece]:
        edition = self.edition
        front, back = self._layouts(piece, piece.layout)
        more_room = "give the piece a larger 'width' under 'art'" * ("width" in front.sizing_fields)
        is_marked = piece.for_each_count and len(edition.counts) > 1
        for players in edition.counts if is_marked else edition.counts[-1:]:
            words = edition.for_count(players)
            for number, (scope, variables) in enumerate(repeats(piece, words, words.scope, {}), 1):
                needed = self._needed(piece.count, scope, variables)
                stem = id_ + f"-{number}" * bool(piece.items)
                for suffix, row in self._rows(piece, words, scope, variables).items():
                    fields = self._shared(piece, words, scope, variables, row, front, back)
                    counts = dict.fromkeys(needed, 1) if suffix and not piece.faces_of else needed
                    counts = {players: counts[players]} if is_marked else counts
                    own_id, at = stem + suffix + f"-for-{players}" * is_marked, piece.where("size")
                    made = Piece(
                        own_id,
                        plain(words.heading(piece.name)),
                        min(1, counts[players]) if is_marked else max(counts.values()),
                        Face(front, _used(fields, front), own_id, at, more_room),
                        Face(back, _used(fields, back), own_id, at) if back else None,
                    )
                    yield KitPiece(made, piece.file, id_, counts, is_marked)

    def tokens(self, id_: str, declared: printed_parts.DeclaredPiece) -> Iterator[KitPiece]:
        assert self._board
        layout, tokens = self._front(declared, declared.layout), token_sets(self.edition)[id_]
        for piece, kind in token_pieces(tokens, declared, layout, self._board):
            yield KitPiece(piece, declared.file, id_, kind.needed)

    @cached_property
    def _board(self) -> BoardSizer | None:
        board = self.game.names.board
        return BoardSizer(BoardPicturer(board.graph, self._fields)) if board else None

    def _rows(
        self, piece: printed_parts.DeclaredPiece, words: Phrasing, scope: Scope, names: Variables
    ) -> dict[str, Fields]:
        """The fields of each copy that differs, by what it adds to the piece's id."""
        if piece.faces_of:
            faces = die_faces(piece.faces_of, self._fields)
            return {f"-{number}": face for number, face in enumerate(faces, 1)}
        copies = piece.ready_made.copies if isinstance(piece.ready_made, FilledCopies) else {}
        blank = {str(key): Field("", piece.at) for cells in copies.values() for key in cells}
        rows = {f"-{id_}": self._fields.row(it, words, scope, names) for id_, it in copies.items()}
        return {suffix: blank | row for suffix, row in {"": {}, **rows}.items()}

    def _front(self, printed: printed_parts.PrintedPart, name: str) -> Layout:
        front = self.layouts.get(name, place_of(name))
        if printed.size:
            try:
                front = front.resized(parse_size(printed.size))
            except ValueError as error:
                raise ContentError.at(printed.size.at, str(error), code="bad-value") from None
        return front

    def _layouts(
        self, printed: printed_parts.PrintedPart, name: str
    ) -> tuple[Layout, Layout | None]:
        front = self._front(printed, name)
        back = printed.back and self.layouts.get(printed.back, printed.back.at).behind(front)
        for typed in (typed for it in (front, back) if it for typed in it.typed_words):
            hint = "put them under 'words' in the game's file, and print that field"
            message = "words typed in a layout are never translated"
            self.report.warning(typed.at, message, hint, code="untranslated-layout")
        warn_of_unused_fields(printed, name, [front, back] if back else [front], self.report)
        return front, back or None

    def _copies(self, card: printed_parts.Card) -> dict[int, int]:
        if (typed := card.count.text) not in self._counts:
            self._counts[typed] = self._needed(card.count, self.edition.words.scope, {})
        return self._counts[typed]

    def _needed(self, count: Formula, scope: Scope, variables: Variables) -> dict[int, int]:
        typed = scope.value(count, NUMBER)
        tables = {n: self.edition.for_count(n).table for n in self.edition.counts}
        return {n: max(0, it.evaluate(typed, count.at, (), variables)) for n, it in tables.items()}

    def _shared(
        self,
        printed: printed_parts.PrintedPart,
        words: Phrasing,
        scope: Scope,
        variables: Variables,
        row: Fields,
        *layouts: Layout | None,
    ) -> Fields:
        wanted = {field for layout in layouts if layout for field in layout.fields}
        offered = self._offered(printed, words)
        fields = {name: make() for name, make in offered.items() if name in wanted}
        if self._board and "board" in wanted:
            fields |= self._board.fields()
        fields |= self._with_lists(printed, words, scope, variables, row)
        for name, id_ in printed.tables.items():
            text = table_text(id_, self.edition, words)
            at, lines = place_of(id_), (text.header, *text.rows)
            header, *rows = (tuple(self._fields.rich(cell, at) for cell in line) for line in lines)
            fields[name] = Field(Grid(header, tuple(rows)), at)
        # A blank cell leaves the piece's own field as it is, and a track has taken its cell.
        filled = {name: it for name, it in row.items() if it.value and name not in printed.tracks}
        return row | fields | filled

    def _with_lists(
        self,
        part: printed_parts.Fields,
        words: Phrasing,
        scope: Scope,
        variables: Variables,
        row: Fields,
    ) -> Fields:
        fields = self._fields.declared(part, words, scope, variables, Known.COUNTED, row)
        for name, groups in part.lists.items() if isinstance(part, printed_parts.WithLists) else ():
            records = tuple(
                self._with_lists(group, words, *names, row)
                for group in groups
                for names in repeats(group, words, scope, variables)
            )
            fields[name] = Field(Records(records), place_of(name))
        return fields

    def _offered(
        self, printed: printed_parts.PrintedPart, words: Phrasing
    ) -> dict[str, Callable[[], Field]]:
        """The fields that every layout may use without the game declaring them."""
        file, players, at = self.game.file, words.table.setup.players, printed.at
        byline = file.credits.by if file.credits else None

        def name() -> Field:
            return self._fields.text(words.heading(printed.name), printed.name)

        def prose(message: Message | None) -> Callable[[], Field]:
            return lambda: self._fields.text(words.prose(message), message, at)

        def rules(listed: tuple[Rule, ...]) -> Callable[[], Field]:
            return lambda: Field(Records(tuple(self._fields.summaries(listed, words))), at)

        return {
            "title": name,
            "deck": name,
            "back": name,
            "text": prose(printed.text),
            "game": prose(file.title),
            "tagline": prose(file.tagline),
            "byline": prose(byline),
            "emblem": lambda: Field(self.edition.theme.emblem, at),
            "players": lambda: Field(players, at),
            "card_count": lambda: Field(self._card_count() or "", at),
            "card_width": lambda: Field(self._card_side(min), at),
            "card_height": lambda: Field(self._card_side(max), at),
            "for_players": lambda: self._fields.text(
                words.tool("for-players", count=players), None, at
            ),
            "player_range": lambda: self._fields.text(player_range(self.edition), None, at),
            "setup_rules": rules(file.setup),
            "round_rules": rules(file.each_round),
            "moves": rules(file.move_rules),
            "final_rules": rules(file.finally_),
            "endings": lambda: Field(Records(tuple(self._fields.endings(words))), at),
        }

    def _card_count(self) -> int:
        return sum(map(self.cards_in, self.game.file.decks.values()))

    def _card_side(self, side: Callable[[Iterable[float]], float]) -> str:
        """The greatest in any deck whose size is fixed, as a length."""
        decks = self.game.file.decks.values()
        fronts = [self._front(deck, deck.layout) for deck in decks]
        sides = [side(Face(it, {}, it.name).size) for it in fronts if not it.sizing_fields]
        return f"{max(sides):.3f}pt" if sides else ""


def player_range(edition: Edition) -> str:
    words, counts = edition.words, edition.counts
    if len(counts) == 1:
        return words.tool("for-players", count=counts[0])
    return words.tool("for-player-range", fewest=counts[0], most=counts[-1])


def _used(fields: Fields, layout: Layout) -> Fields:
    return {str(name): field for name, field in fields.items() if name in layout.fields}
