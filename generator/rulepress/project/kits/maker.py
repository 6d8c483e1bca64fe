"""Makes every file of one kit, in memory."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from rulepress.analysis.examples.playing import PlayedExample
from rulepress.analysis.playthroughs import Playthrough
from rulepress.compose.blocks import Document, Origin, shown_faces
from rulepress.compose.book import Book
from rulepress.compose.documents.kit import Documents, PagesText, Printing
from rulepress.compose.markdown.tokens import escape
from rulepress.compose.markdown.writer import write_markdown
from rulepress.compose.pieces.boards.parts import printed_pieces
from rulepress.compose.pieces.faces import Face, Piece
from rulepress.compose.pieces.maker import KitPiece, PieceMaker, kit_pieces
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.phrasing import plain
from rulepress.compose.prose.rules import RulesInWords
from rulepress.definition.game.printed_parts import PrintedPart
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import Location, Report, tracked
from rulepress.files.yaml.nodes import place_of
from rulepress.press.faces.miniatures import Miniatures
from rulepress.press.flow.document import PrintedDocument, print_document
from rulepress.press.imposition.cover import draw_cover
from rulepress.press.imposition.drawing import PrintedSheets, SheetWords, print_pieces
from rulepress.press.imposition.marks import RULER_MM
from rulepress.press.imposition.options import PAPERS, PrintOptions
from rulepress.press.imposition.plan import SheetPlan
from rulepress.press.pdf.binding import PdfPart, Placement, bind, place
from rulepress.press.pdf.booklet import booklet
from rulepress.press.pdf.images import ImageMaker
from rulepress.press.web.faces import face_pictures
from rulepress.press.web.page import write_html
from rulepress.press.web.piece_words import PieceWords
from rulepress.project.kits.books import Bookbinder, BookOptions
from rulepress.project.kits.editions import face_context_of

_NOWHERE = Origin(Location(""), "")
USUAL_FILES = ("cards", "sheets", "tokens")
PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
DOCUMENT_FILES = ("kit", "rulebook", "reference", "script", "examples", "booklet", "reprint")


@dataclass(frozen=True, slots=True)
class Pdf:
    name: str
    part: PdfPart
    pages: int
    pieces: tuple[KitPiece, ...] = ()
    plan: SheetPlan | None = None
    words: PieceWords | None = None
    book: PrintedDocument | None = None
    """The same on its own pages, where the kit has it on the paper's."""

    @property
    def file(self) -> bytes:
        return self.book.pdf if self.book else self.part.pdf

    @property
    def file_pages(self) -> int:
        return self.book.page_count if self.book else self.pages


@dataclass(frozen=True, slots=True)
class KitFiles:
    files: dict[str, bytes] = field(repr=False)
    manifest: dict[str, object] = field(repr=False)
    pages: int


def _placements(pdfs: Sequence[Pdf]) -> Sequence[Placement]:
    """Where each lies in the kit, after its first page."""
    return place([(1, False), *((it.pages, it.part.duplex) for it in pdfs)])[1:]


def _look(face: Face | None) -> Hashable:
    """Unlike the face itself, this is equal to that of the same face made again."""
    return face and (face.layout.name, face.size, *face.fields.items())


class KitMaker:
    """Faults go to the report, and then the files are not fit to keep."""

    def __init__(
        self,
        edition: Edition,
        examples: Sequence[PlayedExample],
        options: PrintOptions,
        report: Report,
        images: ImageMaker | None = None,
        book: BookOptions | None = None,
    ) -> None:
        self.book_options = book or BookOptions()
        self.binder = Bookbinder(edition, self.book_options, options.bleed, report)
        self.edition, self.options, self.report = edition, options, report
        self.context = replace(face_context_of(edition), images=images)
        self.words, self.paper = edition.words, PAPERS[options.paper]
        self.title = plain(self.words.prose(edition.game.file.title))
        self.pieces = kit_pieces(edition, report)
        self.documents = Documents(edition, RulesInWords(edition, examples), self.pieces, report)

    @cached_property
    def _rulebook(self) -> Document:
        rulebook = self.documents.rulebook()
        return rulebook if self.options.low_ink else self.binder.with_cover(rulebook)

    def html(self, pieces: Sequence[PieceWords] = ()) -> str:
        """The rulebook, for which no page need be set."""
        return write_html(
            self._rulebook, self.edition.theme, self._pictures(self._rulebook), pieces
        )

    def pdfs(self, played: Sequence[Playthrough]) -> list[Pdf]:
        """The parts of `kit.pdf`, from its first page on."""
        documents = self.documents
        others = {
            "reference": documents.reference(),
            "script": documents.script(),
            "examples": documents.examples(played),
        }
        present = [("rulebook", self._rulebook), *((name, it) for name, it in others.items() if it)]
        pdfs = [
            self._document(name, it, self._cover() if name == "rulebook" else None)
            for name, it in tracked(present, "Setting documents")
        ]
        if self.binder.size:
            pdfs[0] = replace(pdfs[0], book=self._as_book(self.binder.size))
        pdfs += map(self._file_of_pieces, dict.fromkeys(it.file for it in self.pieces))
        printing = self._printing(pdfs, _placements(pdfs))
        return [self._document("kit", documents.first_page(printing)), *pdfs]

    def make(self, played: Sequence[Playthrough]) -> KitFiles:
        first, *pdfs = self.pdfs(played)
        language, rulebook, placements = self.edition.language, self._rulebook, _placements(pdfs)
        self.report.raise_if_failed()
        kit = bind(
            [first.part, *(it.part for it in pdfs)],
            f"{self.title} · {plain(self.words.tool('kit'))}",
            language.code,
            right_to_left=language.right_to_left,
            flip=self.options.flip or "long",
        )
        files = {"kit.pdf": kit, **{it.name: it.file for it in pdfs}}
        files["rulebook.md"] = write_markdown(rulebook).encode()
        files["rulebook.html"] = self.html(
            [it.words for it in pdfs if it.words and it.words.pieces]
        ).encode()
        if self.book_options.booklet:
            folded = self._as_book(self.binder.booklet_page(self.options.paper)).pdf
            files["booklet.pdf"] = booklet(folded, self.paper, right_to_left=language.right_to_left)
        return KitFiles(files, self._manifest(files, pdfs, placements), placements[-1].last)

    def print_pieces(self, pieces: Sequence[Piece], title: str) -> PrintedSheets:
        words = self.sheet_words(title)
        return print_pieces(pieces, self.options, self.context, words, self.report, tagged=True)

    def print_file(self, pieces: Sequence[KitPiece], title: str) -> PrintedSheets:
        """All the pieces of one of the kit's files."""
        return self.print_pieces([it.piece for it in pieces], title)

    def sheet_words(self, title: str) -> SheetWords:
        def label(number: int, total: int) -> str:
            names = {"game": escape(self.title), "pieces": escape(title)}
            return plain(self.words.tool("sheet-label", number=number, total=total, **names))

        ruler = plain(self.words.tool("ruler", length=RULER_MM))
        return SheetWords(f"{self.title} · {title}", label, ruler)

    def _document(self, name: str, document: Document, cover: Face | None = None) -> Pdf:
        printed = self._printed(document, cover, self.paper)
        # Pages of prose read right from behind only when they turn on the long edge.
        two_sided = printed.page_count > 1 and self.options.flip != "short"
        part = PdfPart(document.label, printed.pdf, two_sided)
        return Pdf(f"{name}.pdf", part, printed.page_count)

    def _cover(self) -> Face | None:
        declared = self.edition.game.file.cover
        covers = PieceMaker(self.edition, self.report).pieces("cover", declared) if declared else ()
        return next((it.piece.front for it in covers), None)

    def _as_book(self, page: tuple[float, float]) -> PrintedDocument:
        return self._printed(self._rulebook, self._cover(), page, self.binder.book(page))

    def _printed(
        self,
        document: Document,
        cover: Face | None,
        page: tuple[float, float],
        book: Book | None = None,
    ) -> PrintedDocument:
        context, theme, cards = self.context, self.edition.theme, self._miniatures(document)

        def make(report: Report) -> PrintedDocument:
            low_ink, bleed = self.options.low_ink, book.bleed if book else None
            draw = (
                partial(draw_cover, cover, context, report, low_ink=low_ink, bleed=bleed)
                if cover
                else None
            )
            return print_document(document, theme, page, report, draw, context.images, cards, book)

        looks = ((_look(it.face), it.marks) for it in cards.faces.values())
        key = (replace(document, origin=_NOWHERE), page, book, _look(cover), *looks)
        return self.edition.memo.recall_checked(key, make, self.report)

    def _miniatures(self, document: Document) -> Miniatures:
        drawings = self.documents.lookups.drawings
        faces = {it.id: drawings[it.id] for it in shown_faces(document.blocks) if it.id in drawings}
        return Miniatures(faces, self.context, self.options.low_ink)

    def _pictures(self, document: Document) -> dict[str, bytes]:
        return face_pictures(document, replace(self._miniatures(document), low_ink=False))

    def _file_of_pieces(self, name: str) -> Pdf:
        if name.casefold() in DOCUMENT_FILES:
            message = f"'{name}' is a document's file"
            self.report.error(place_of(name), message, "choose another", code="reserved-name")
        file, pieces = self.edition.game.file, tuple(it for it in self.pieces if it.file == name)
        declared: dict[str, PrintedPart] = {**file.decks, **printed_pieces(self.edition)}
        names = [declared[part].name for part in dict.fromkeys(it.part for it in pieces)]
        title = " · ".join(plain(self.words.heading(it)) for it in names)
        if len(names) > 2 and name in USUAL_FILES:
            title = plain(self.words.tool(name))
        printed = self.print_file(pieces, title)
        part = PdfPart(title, printed.pdf, printed.plan.duplex)
        said = PieceWords.of(title, [it.piece for it in pieces], printed.words)
        return Pdf(f"{name}.pdf", part, printed.plan.page_count, pieces, printed.plan, said)

    def _printing(self, pdfs: Sequence[Pdf], placements: Sequence[Placement]) -> Printing:
        marked: dict[str, dict[int, list[int]]] = {}
        for pdf, placement in zip(pdfs, placements, strict=True):
            has_marked = any(it.is_marked for it in pdf.pieces)
            for copy, front, back in pdf.plan.places() if pdf.plan and has_marked else ():
                if (piece := pdf.pieces[copy.piece]).is_marked:
                    pages = marked.setdefault(piece.part, {}).setdefault(max(piece.needed), [])
                    pages += [placement.pages[it.page - 1] for it in (front, back) if it]
        pieces = [it.piece for it in self.pieces]
        backs = {it.back for it in pieces if it.back}
        return Printing(
            contents=tuple(
                PagesText(escape(it.part.title), self._pages(at.pages), it.part.duplex)
                for it, at in zip(pdfs, placements, strict=True)
            ),
            marked_pages={
                part: {count: self._pages(pages) for count, pages in by_count.items()}
                for part, by_count in marked.items()
            },
            paper=PAPER_NAMES[self.options.paper],
            backs=self.options.backs,
            has_backs=bool(backs) and self.options.flip is not None,
            has_secrets=any(len({it.front for it in pieces if it.back == b}) > 1 for b in backs),
            has_folds=any(it.folds for it in pieces) or self.options.backs == "fold",
            has_cuts=any(it.outline != "page" for it in pieces),
            has_tiles=any(it.plan.has_tiles for it in pdfs if it.plan),
            has_pawns=any(it.front.layout.name == "pawn" for it in pieces),
        )

    def _pages(self, pages: Sequence[int]) -> str:
        low, high = min(pages, default=0), max(pages, default=0)
        return str(low) if low == high else self.words.tool("range", low=low, high=high)

    def _manifest(
        self, files: Mapping[str, bytes], pdfs: Sequence[Pdf], placements: Sequence[Placement]
    ) -> dict[str, object]:
        listed: dict[str, dict[str, object]] = {name: {"name": name} for name in files}
        listed["kit.pdf"]["pages"] = placements[-1].last
        pieces: list[dict[str, object]] = []
        for pdf, placement in zip(pdfs, placements, strict=True):
            in_kit = list(placement.pages)
            listed[pdf.name] |= {"pages": pdf.pages, "duplex": pdf.part.duplex, "kit_pages": in_kit}
            if pdf.book and self.binder.size:
                size = [round(side / MM, 2) for side in self.binder.size]
                listed[pdf.name] |= {"pages": pdf.file_pages, "duplex": True, "book_mm": size}
            for it, entry in zip(pdf.pieces, pdf.plan.manifest() if pdf.plan else (), strict=True):
                needed = {str(players): count for players, count in it.needed.items()}
                pieces.append({**entry, "name": it.piece.name, "file": pdf.name, "needed": needed})
        return {
            "game": self.edition.game.id,
            "title": self.title,
            "locale": self.edition.language.code,
            "edition": self.edition.kind,
            "players": list(self.edition.counts),
            "rulings": dict(self.edition.rulings),
            "paper": self.options.paper,
            "files": list(listed.values()),
            "pieces": pieces,
        }
