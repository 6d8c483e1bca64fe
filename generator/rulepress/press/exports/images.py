"""One RGB image a face at 300 dpi: bare, or with a card printer's bleed."""

from collections.abc import Mapping

from rulepress.compose.pieces.faces import Face
from rulepress.press.exports.job import ExportPage, Files, Job, face_page, upright_page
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
    cards = job.cards(VENDOR_SIZES)
    names, fronts = face_names(cards), {card.front for card in cards}
    pages = [upright_page(face, margin, is_front=face in fronts) for face in names]
    yield from _images(job.for_print_shop(), names, pages)
    yield counts_list(cards, _files(names))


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
