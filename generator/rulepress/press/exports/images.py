"""One RGB image a face at 300 dpi: bare, or with a card printer's bleed."""

from collections.abc import Mapping

from rulepress.compose.pieces.faces import Face, Piece
from rulepress.definition.layouts.lengths import MM
from rulepress.definition.layouts.sizes import CARD_SIZES
from rulepress.diagnostics import one_of
from rulepress.press.exports.job import ExportPage, Files, Job, face_page, is_card
from rulepress.press.exports.listing import counts_list, face_names
from rulepress.press.exports.raster import DPI, MOST_PIXELS, PIXEL, png_pages

VENDOR_SIZES = ("poker", "bridge", "tarot")


def png(job: Job) -> Files:
    names = face_names(job.pieces)
    yield from _images(job, names, [face_page(face) for face in names])
    yield counts_list(job.pieces, _files(names))


def the_game_crafter(job: Job) -> Files:
    return _for_vendor(job, margin=37.5 * PIXEL)


def make_playing_cards(job: Job) -> Files:
    return _for_vendor(job, margin=36 * PIXEL)


def _for_vendor(job: Job, margin: float) -> Files:
    """Both vendors want as much safe margin inside the cut as bleed outside, on upright images."""
    cards = job.only(list(filter(is_card, job.pieces)), "this export is for cards")
    for card in {card.size: card for card in cards}.values():
        _mention_unknown_size(job, card)
    names = face_names(cards)
    fronts = {card.front for card in cards}
    pages = []
    for face in names:
        width, height = face.size
        angle = 0 if width <= height else 90 if face in fronts else 270
        pages.append(face_page(face, margin, margin, angle))
    yield from _images(job.for_print_shop(), names, pages)
    yield counts_list(cards, _files(names))


def _mention_unknown_size(job: Job, card: Piece) -> None:
    short, long = (round(side / MM, 2) for side in sorted(card.size))
    if all((short, long) != CARD_SIZES[name] for name in VENDOR_SIZES):
        message = f"the vendor's image size for cards of {short:g} × {long:g} mm is not known"
        hint = f"compare the images with its template, or use {one_of(VENDOR_SIZES)}"
        job.report.warning(card.front.size_at, message, hint, code="unknown-vendor-size")


def _files(names: Mapping[Face, str]) -> dict[Face, str]:
    return {face: f"{name}.png" for face, name in names.items()}


def _images(job: Job, names: Mapping[Face, str], pages: list[ExportPage]) -> Files:
    sizes = [(round(page.width / PIXEL), round(page.height / PIXEL)) for page in pages]
    for face, (width, height) in zip(names, sizes, strict=True):
        if width * height > MOST_PIXELS:
            message = f"at {DPI} dpi this piece is over the limit of {MOST_PIXELS:,} pixels"
            job.report.error(face.size_at, message, "export it to 'pdf'", code="over-limit")
    images = png_pages(job.draw(pages), sizes, job.executor)
    yield from zip(_files(names).values(), images, strict=True)
