"""The work: a table of distinct cards, and the fonts that every program embeds."""

import csv
import random
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from io import BytesIO
from itertools import accumulate
from pathlib import Path

import uharfbuzz as hb
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops

VOCABULARY = 2000
WORDS_A_CARD = (20, 40)
COLORS = ("#8a1c1c", "#175a7a", "#2f6b34", "#6b3d8a", "#9a5a12", "#3c4650")
ART_PIXELS = (1500, 2100)
KANJI = [bytes((0xB0 + n // 94, 0xA1 + n % 94)).decode("euc-jp") for n in range(1000)]
"""The first thousand of the common kanji of JIS X 0208."""


@dataclass(frozen=True, slots=True)
class Writing:
    word: Callable[[random.Random], str]
    space: str = " "
    full_stop: str = "."


def _latin(rng: random.Random) -> str:
    letters = "eeeeeetttttaaaaooooiiiinnnnsssshhhrrrddlllccuumwfgypbvk"
    return "".join(rng.choices(letters, k=rng.randint(2, 9)))


def _arabic(rng: random.Random) -> str:
    return "".join(rng.choices("ااااللللييييمممووونننررتتبعدسفهكقحجشطصخ", k=rng.randint(2, 7)))


def _japanese(rng: random.Random) -> str:
    """A stem of kanji and an ending of kana."""
    stem = rng.choices(KANJI, k=rng.randint(1, 2))
    return "".join(stem + rng.choices("のはをにがでとるたてしいな", k=rng.randint(0, 2)))


WRITINGS = {
    "Latin": Writing(_latin),
    "Arabic": Writing(_arabic),
    "Japanese": Writing(_japanese, space="", full_stop="。"),
}


def write_deck(path: Path, cards: int, writing: Writing = WRITINGS["Latin"]) -> Path:
    """The word of rank r is drawn with a chance in proportion to 1/r, as Zipf's law has it."""
    rng = random.Random(0)
    distinct: dict[str, None] = {}
    while len(distinct) < VOCABULARY:
        distinct[writing.word(rng)] = None
    words = list(distinct)
    weights = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(("title", "text", "cost", "color"))
        for number in range(1, cards + 1):
            drawn = rng.choices(words, cum_weights=weights, k=rng.randint(*WORDS_A_CARD))
            text = writing.space.join(drawn).capitalize() + writing.full_stop
            title = f"{rng.choice(words).capitalize()} {number}"
            table.writerow((title, text, rng.randint(0, 9), rng.choice(COLORS)))
    return path


def write_deck_with_art(path: Path, cards: int, mode: str) -> Path:
    """Each card has a PNG of its own, beside the table."""
    rng = random.Random(0)
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(("title", "text", "cost", "color", "image"))
        for number in range(1, cards + 1):
            name = f"{number}.png"
            _painting(rng).convert(mode).save(path.with_name(name), compress_level=3)
            table.writerow((f"Card {number}", "Draw a card.", number % 10, COLORS[0], name))
    return path


def _painting(rng: random.Random) -> Image.Image:
    """Broad washes of colour with a fine grain, which compress about as painted art does."""
    washes = Image.frombytes("RGB", (15, 21), rng.randbytes(15 * 21 * 3))
    grain = Image.frombytes("L", ART_PIXELS, rng.randbytes(ART_PIXELS[0] * ART_PIXELS[1]))
    faint = grain.point(lambda level: level // 32).convert("RGB")
    return ImageChops.add(washes.resize(ART_PIXELS, Image.Resampling.BICUBIC), faint)


def write_fonts(folder: Path) -> tuple[Path, Path]:
    """Source Sans 3, regular and bold, as static files: not every peer reads a variable font."""
    variable = files("fontpkg_source_sans_3") / "files" / "SourceSans3[wght].ttf"
    face = hb.Face(hb.Blob(variable.read_bytes()))
    regular, bold = folder / "Regular.ttf", folder / "Bold.ttf"
    for path, weight in ((regular, 400), (bold, 700)):
        request = hb.SubsetInput()
        request.keep_everything()
        request.pin_axis_location(face, "wght", weight)
        path.write_bytes(_renamed(hb.subset(face, request).blob.data, path.stem))
    return regular, bold


def _renamed(font: bytes, style: str) -> bytes:
    """Both instances inherit one name, and a peer would take them for one font."""
    opened, saved = TTFont(BytesIO(font), recalcTimestamp=False), BytesIO()
    names = opened["name"]
    names.names = []
    for name_id, name in ((1, "Bench"), (2, style), (4, f"Bench {style}"), (6, f"Bench-{style}")):
        names.setName(name, name_id, 3, 1, 0x409)
    opened.save(saved)
    return saved.getvalue()
