"""A PDF's pages as PNG images of exact sizes."""

import io
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain
from threading import Lock
from typing import Any, TypeAlias

import pypdfium2
import pypdfium2.raw
from PIL import Image

from rulepress.diagnostics import tracked

DPI = 300
PIXEL = 72 / DPI
MOST_PIXELS = 100_000_000
PIXELS_A_BATCH = 10_000_000
"""About what one core renders while a worker is starting."""
BATCHES_WORTH_SHARING = 4

Pixels: TypeAlias = tuple[int, int]

_one_thread_in_pdfium = Lock()


@contextmanager
def opened(pdf: bytes) -> Iterator[Any]:
    """pdfium's document. No other thread uses pdfium meanwhile."""
    with _one_thread_in_pdfium, pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        if document.formenv:
            pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
        yield document


def png_pages(pdf: bytes, sizes: Sequence[Pixels], executor: Executor | None) -> Iterator[bytes]:
    """Each page in turn, stretched to its size."""
    # Each batch opens the whole PDF, so a large one needs larger batches to pay for that.
    most = max(PIXELS_A_BATCH, 2 * len(pdf))
    step = max(1, most * len(sizes) // sum(width * height for width, height in sizes))
    pages = list(enumerate(sizes))
    batches = [pages[start : start + step] for start in range(0, len(pages), step)]
    each = executor.map if executor and len(batches) >= BATCHES_WORTH_SHARING else map
    images = chain.from_iterable(each(partial(_pngs, pdf), batches))
    return tracked(images, "Making images", len(sizes))


def page_images(pdf: bytes, size: Pixels) -> list[Image.Image]:
    """Every page in RGBA, clear where nothing is drawn."""
    with opened(pdf) as document:
        return [page_image(document, index, size, on_paper=False) for index in range(len(document))]


def _pngs(pdf: bytes, pages: Sequence[tuple[int, Pixels]]) -> list[bytes]:
    with opened(pdf) as document:
        return [_png(page_image(document, index, size, on_paper=True)) for index, size in pages]


def _png(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "PNG", dpi=(DPI, DPI), compress_level=3)
    return file.getvalue()


def page_image(document: Any, index: int, size: Pixels, *, on_paper: bool) -> Image.Image:
    raw = pypdfium2.raw
    layout = raw.FPDFBitmap_BGR if on_paper else raw.FPDFBitmap_BGRA
    bitmap = pypdfium2.PdfBitmap.new_native(*size, layout, rev_byteorder=True)
    with closing(bitmap), closing(document[index]) as page:
        bitmap.fill_rect((255, 255, 255, 255 * on_paper), 0, 0, *size)
        # `page.render` takes a scale and rounds up, which can add a pixel.
        flags = raw.FPDF_ANNOT | raw.FPDF_REVERSE_BYTE_ORDER
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, flags)
        if document.formenv:
            # What fills a field to type in, such as a ready-made character's name, is drawn apart.
            raw.FPDF_FFLDraw(document.formenv, bitmap, page, 0, 0, *size, 0, flags)
        image: Image.Image = bitmap.to_pil()
    return image
