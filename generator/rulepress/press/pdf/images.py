"""A PDF's images. Pages only name them: each is made when its turn comes to be written."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any, Protocol

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFObject, PDFStream

from rulepress.diagnostics import ContentError, Report, tracked

PIXELS_WORTH_SHARING = 10_000_000
"""About what one core prepares while a worker is starting."""


@dataclass(frozen=True, slots=True)
class PdfImage:
    size: tuple[int, int]
    entries: dict[str, str]
    """How to read the data: its colour space, its depth and its filter."""
    data: bytes = field(repr=False)
    alpha: "PdfImage | None" = None
    is_clear: bool = False
    """Whether it has a see-through background."""

    def stream(self, **entries: Any) -> PDFStream:
        width, height = self.size
        own = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height}
        return PDFStream(PDFDictionary({**own, **self.entries, **entries}), self.data)


_BLANK = PdfImage((1, 1), {"ColorSpace": "/DeviceGray", "BitsPerComponent": "8"}, b"\xff")


class ImageOrder(Protocol):
    """An image to make, in terms that a worker can be sent."""

    @property
    def label(self) -> Hashable:
        """Stays the same when the picture is edited."""

    @property
    def pixels_to_prepare(self) -> int:
        """0 if a PDF takes the picture as it is."""

    def digest(self) -> Hashable:
        """Equal for orders that give the same image."""

    def make(self) -> PdfImage: ...


class ImageMaker:
    """Makes the images for a job's PDFs.

    One that `keeps` them prepares each only once, for a job that shows it in several PDFs. A
    `blank` one reads no picture, for PDFs that are made only to find their faults.
    """

    def __init__(
        self, executor: Executor | None = None, *, keeps: bool = False, blank: bool = False
    ) -> None:
        self._executor, self._keeps, self._is_blank = executor, keeps, blank
        self._kept: dict[Hashable, tuple[Hashable, PdfImage]] = {}

    def identity(self, order: ImageOrder) -> Hashable:
        return None if self._is_blank else order.digest()

    def images(self, orders: Sequence[ImageOrder], report: Report) -> Iterator[PdfImage]:
        """Each in turn. One that cannot be made is reported, and is blank."""
        ready = [_BLANK if self._is_blank else self._recalled(order) for order in orders]
        slow = [
            it
            for it, image in zip(orders, ready, strict=True)
            if it.pixels_to_prepare and not image
        ]
        is_much = len(slow) > 1 and sum(it.pixels_to_prepare for it in slow) >= PIXELS_WORTH_SHARING
        prepared = (self._executor.map if self._executor and is_much else map)(_made, slow)
        for order, image in zip(tracked(orders, "Embedding pictures"), ready, strict=True):
            made = image or (next(prepared) if order.pixels_to_prepare else _made(order))
            if isinstance(made, ContentError):
                report.extend(made.problems)
                made = _BLANK
            elif self._keeps and order.pixels_to_prepare:
                self._kept[order.label] = order.digest(), made
            yield made

    def _recalled(self, order: ImageOrder) -> PdfImage | None:
        digest, image = self._kept.get(order.label, (None, None))
        return image if digest == order.digest() else None


def _made(order: ImageOrder) -> PdfImage | ContentError:
    try:
        return order.make()
    except ContentError as error:
        return error


class Awaited(PDFObject):
    """An object that is made only as it is written, which is in the order of first reference."""

    __RefOnly__ = 1

    def __init__(self, make: Callable[[], PDFStream | None]) -> None:
        self._make = make

    def format(self, document: Any) -> bytes:
        stream: Any = self._make()
        return b"null" if stream is None else bytes(stream.format(document))


class ImageQueue:
    """The images of one PDF. Only the one that is being written is held."""

    def __init__(self, maker: ImageMaker) -> None:
        self.maker, self.faults = maker, Report()
        self.clear: set[Hashable] = set()
        """The identities of those written so far that have a see-through background."""
        self._orders: list[ImageOrder] = []
        self._images = maker.images(self._orders, self.faults)
        self._alpha: PdfImage | None = None

    def add(self, order: ImageOrder) -> tuple[Awaited, Awaited]:
        """The image and its mask, to be referred to in that order."""
        identity = self.maker.identity(order)

        def colors() -> PDFStream:
            image = next(self._images)
            self._alpha = image.alpha
            if image.is_clear:
                self.clear.add(identity)
            return image.stream(SMask=mask) if image.alpha else image.stream()

        mask = Awaited(lambda: self._alpha.stream() if self._alpha else None)
        self._orders.append(order)
        return Awaited(colors), mask

    def close(self) -> None:
        """Raises the faults of all the pictures together."""
        next(self._images, None)
        self.faults.raise_if_failed()
