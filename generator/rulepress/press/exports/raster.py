"""A PDF's pages as PNG images of exact sizes, on every core."""

import io
import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from typing import Any, TypeAlias

import pypdfium2
import pypdfium2.raw

DPI = 300
PIXEL = 72 / DPI
MOST_PIXELS = 100_000_000
# About what one core renders while another process is starting.
PIXELS_A_WORKER = 15_000_000

Pixels: TypeAlias = tuple[int, int]

_workers_document: Any = None


def png_pages(pdf: bytes, sizes: Sequence[Pixels]) -> Iterator[bytes]:
    """Each page in turn, stretched to its size."""
    pixels = sum(width * height for width, height in sizes)
    workers = min(os.cpu_count() or 1, len(sizes), pixels // PIXELS_A_WORKER, 32)
    if workers < 2:
        with closing(_opened(pdf)) as document:
            yield from (_png(document, index, size) for index, size in enumerate(sizes))
        return
    # PDFium allows one thread only. Spawning is the one way to start that every system has.
    spawning = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, spawning, initializer=_start_worker, initargs=(pdf,))
    try:
        yield from pool.map(_workers_png, range(len(sizes)), sizes)
    finally:
        pool.shutdown(cancel_futures=True)


def _opened(pdf: bytes) -> Any:
    return pypdfium2.PdfDocument(pdf)


def _start_worker(pdf: bytes) -> None:
    global _workers_document
    # The parent hears Ctrl-C, and ends the pool quietly.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _workers_document = _opened(pdf)


def _workers_png(index: int, size: Pixels) -> bytes:
    return _png(_workers_document, index, size)


def _png(document: Any, index: int, size: Pixels) -> bytes:
    raw = pypdfium2.raw
    bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR, rev_byteorder=True)
    with closing(bitmap), closing(document[index]) as page:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        # `page.render` takes a scale and rounds up, which can add a pixel.
        flags = raw.FPDF_ANNOT | raw.FPDF_REVERSE_BYTE_ORDER
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, flags)
        file = io.BytesIO()
        bitmap.to_pil().save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
    return file.getvalue()
