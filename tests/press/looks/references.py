"""Pages as they are printed now, and the reference images that they are held to.

`python make.py looks` runs this file, which renews the images.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops

import rulepress
from tests.press.rendering import render

GAME = Path(__file__).parent / "lanterns"
IMAGES = Path(__file__).parent / "images"
LOCALES = ("en", "ar", "ja")
# Each is a page of a kit's file, and the dots an inch at which it is looked at.
PAGES = {
    "card": ("cards.pdf", 0, 72),
    "sheet": ("sheets.pdf", 0, 60),
    "rules": ("rulebook.pdf", 1, 72),
}
FINER = 3
"""Drawn so much finer and then averaged, so that it matters little how a renderer smooths edges."""
TOLERANCES = {1: 16, 8: 3}
"""By how much of 255 red, green or blue may differ, over a square of so many pixels a side.

The first sees an edge that has moved, and the second a pale tint that has changed. PDFium 143
and 161 differ by at most 2 and 1.
"""


def printed(game, locales, out):
    """Each page of the game's kits, by the name of its reference image."""
    pages = {}
    for folder in rulepress.build(game, out, locales=locales).folders:
        for name, (file, page, dpi) in PAGES.items():
            image = render((folder / file).read_bytes(), page, dpi * FINER).reduce(FINER)
            pages[f"{name}-{folder.name}"] = image
    return pages


def reference(name):
    with Image.open(IMAGES / f"{name}.png") as image:
        return image.convert("RGB")


def changed_pixels(before, after):
    """A mask of those that differ by more than the tolerance."""
    changed = Image.new("L", before.size)
    for side, tolerance in TOLERANCES.items():
        for band in ImageChops.difference(before.reduce(side), after.reduce(side)).split():
            beyond = band.point([255 * (level > tolerance) for level in range(256)])
            changed.paste(255, mask=beyond.resize(before.size, Image.Resampling.NEAREST))
    return changed


def assert_looks_as_before(name, image, scratch):
    """A failure leaves a picture: the reference, the page now, and what differs in red."""
    before = reference(name)
    assert image.size == before.size, f"{name} is on paper of another size"
    changed = changed_pixels(before, image)
    if count := changed.histogram()[255]:
        marked = Image.blend(before, Image.new("RGB", before.size, "white"), 0.8)
        marked.paste("red", mask=changed)
        picture = Image.new("RGB", (3 * before.width, before.height))
        for index, part in enumerate((before, image, marked)):
            picture.paste(part, (index * before.width, 0))
        picture.save(path := scratch / f"{name}-difference.png")
        advice = "if that is meant, run 'python make.py looks'"
        raise AssertionError(f"{count} pixels of {name} have changed: see {path}; {advice}")


def renew():
    """An image that still holds is left alone, so that a commit shows only what has changed."""
    with TemporaryDirectory() as scratch:
        for name, image in printed(GAME, LOCALES, scratch).items():
            try:
                assert_looks_as_before(name, image, Path(scratch))
            except (AssertionError, FileNotFoundError):
                image.save(IMAGES / f"{name}.png", optimize=True)
                print(f"Renewed {IMAGES / name}.png")


if __name__ == "__main__":
    renew()
