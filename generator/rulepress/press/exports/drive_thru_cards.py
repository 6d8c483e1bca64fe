"""A deck as DriveThruCards asks for it: one PDF/X-1a:2003 file, back then front for every card."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, NameObject, NumberObject, TextStringObject

from rulepress.compose.pieces.faces import Face, Piece
from rulepress.definition.layouts.lengths import MM
from rulepress.diagnostics import tracked
from rulepress.press.exports.inks import Inks
from rulepress.press.exports.job import EIGHTH_INCH, Files, Job, upright_page
from rulepress.press.exports.listing import safe_name
from rulepress.press.exports.separation import Separator
from rulepress.press.pdf.rewriting import add_stream, named, set_info, with_id, written

INK_LIMIT = 2.4
STANDARD = "PDF/X-1a:2003"
NO_PROFILE = (
    "drivethrucards prints in CMYK, so it needs --profile FILE.icc. Its own instructions choose "
    "'U.S. Web Coated (SWOP) v2': get USWebCoatedSWOP.icc from Adobe's free download 'ICC "
    "profiles' at adobe.com, or ask the printer for the profile that it wants"
)
_BOXES = ("/MediaBox", "/BleedBox", "/TrimBox")


def deck(job: Job) -> Files:
    """A deck has one size of card, so each size gets a file."""
    assert job.profile
    inks = Inks(*job.profile, INK_LIMIT)
    by_size: dict[str, list[Piece]] = {}
    for card in job.cards(["poker"]):
        size = "x".join(f"{side / MM:.0f}" for side in sorted(card.size))
        by_size.setdefault(size, []).append(card)
    for size, cards in by_size.items():
        _mention_blank_backs(job, cards)
        name = safe_name(job.title) + f"-{size}mm" * (len(by_size) > 1)
        yield f"{name}.pdf", _pdf(job.for_print_shop(), cards, inks)


def _mention_blank_backs(job: Job, cards: Sequence[Piece]) -> None:
    if bare := [card for card in cards if not card.back]:
        others = f" and {len(bare) - 1} more have" if bare[1:] else " has"
        message = f"'{bare[0].name}'{others} no back, so a blank one is printed"
        hint = "give the deck a 'back', or the table a 'back' column"
        job.report.warning(bare[0].front.size_at, message, hint, code="blank-back")


def _pdf(job: Job, cards: Sequence[Piece], inks: Inks) -> bytes:
    sides = [
        (face, face is card.front) for card in cards for face in (card.back, card.front) if face
    ]
    sides = list(dict.fromkeys(sides))
    drawn = job.draw(
        [upright_page(face, EIGHTH_INCH, is_front=is_front) for face, is_front in sides]
    )
    source, writer = PdfReader(BytesIO(drawn)), PdfWriter()
    separator = Separator(source, writer, inks)
    contents: dict[tuple[Face | None, bool], dict[str, Any]] = {(None, False): {}}
    for side, page in zip(tracked(sides, "Separating colours"), source.pages, strict=True):
        contents[side] = separator.separated(page)
    boxes = {name: source.pages[0][name] for name in _BOXES}
    for card in cards:
        for entries in [contents[card.back, False], contents[card.front, True]] * card.count:
            writer.add_blank_page(1, 1).update(named(boxes | entries))
    _declare_standard(writer, source, inks)
    return with_id(written(writer))


def _declare_standard(writer: PdfWriter, source: PdfReader, inks: Inks) -> None:
    intent = {
        "/Type": NameObject("/OutputIntent"),
        "/S": NameObject("/GTS_PDFX"),
        "/OutputConditionIdentifier": TextStringObject("Custom"),
        "/Info": TextStringObject(inks.name),
        "/DestOutputProfile": add_stream(writer, inks.profile, {"/N": NumberObject(4)}),
    }
    writer.root_object[NameObject("/OutputIntents")] = ArrayObject([named(intent)])
    writer.pdf_header = "%PDF-1.4"
    own = {"/GTS_PDFXVersion": TextStringObject(STANDARD), "/Trapped": NameObject("/False")}
    about: Any = source.metadata
    kept = {key: about[key] for key in ("/Title", "/Creator", "/CreationDate", "/ModDate")}
    set_info(writer, kept | own)
