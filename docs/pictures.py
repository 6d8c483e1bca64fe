"""Makes the manual's pictures from the real kits. Run it after a change of looks."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageFilter

import rulepress
from rulepress.project.playtest.playtest import Playtest
from rulepress.project.playtest.site import TableSite
from rulepress.project.playtest.sitting import Sitter
from tests.project.browsing import browser, serving

PICTURES = Path(__file__).parent / "pictures"
LOCALES = ("en", "de", "es", "fr", "pl", "ru", "ar", "ja")
ROW_LOCALES = ("en", "ar", "ja")
JPEG = {"quality": 88, "subsampling": 0}
TABLE = "#d9d4cb"
ANSWERS_BEFORE_THE_PICTURE = 19
MM = 72 / 25.4


def page(kit: Path, file: str, number: int, height: int) -> Image.Image:
    with pypdfium2.PdfDocument(kit / file) as document:
        document.init_forms()
        sheet = document[number - 1]
        return sheet.render(scale=height / sheet.get_height()).to_pil().convert("RGBA")


def card(kit: Path, id_: str, height: int, *, back: bool = False) -> Image.Image:
    """Cut out of its page, where the manifest says that it is."""
    pieces = json.loads((kit / "manifest.json").read_bytes())["pieces"]
    piece = next(piece for piece in pieces if piece["id"] == id_)
    place = piece["places"][0]["back"] if back else piece["places"][0]
    scale = height / place["height"]
    with pypdfium2.PdfDocument(kit / piece["file"]) as document:
        sheet = document[place["page"] - 1].render(scale=scale / MM).to_pil()
    left, top = place["x"] * scale, place["y"] * scale
    return sheet.crop((left + 2, top + 2, left + place["width"] * scale - 1, top + height - 1))


def on_a_table(
    size: tuple[int, int], laid: list[tuple[Image.Image, int, int, float]]
) -> Image.Image:
    """Each picture by its centre and its angle, later ones on top."""
    table = Image.new("RGB", size, TABLE)
    for picture, x, y, angle in laid:
        padded = Image.new("RGBA", (picture.width + 60, picture.height + 60), "#ffffff00")
        padded.paste(picture, (30, 30))
        turned = padded.rotate(angle, Image.Resampling.BICUBIC, expand=True)
        left, top = x - turned.width // 2, y - turned.height // 2
        shadow = (
            turned.getchannel("A").point(lambda it: it // 3).filter(ImageFilter.GaussianBlur(7))
        )
        table.paste("black", (left + 2, top + 5), shadow)
        table.paste(turned, (left, top), turned)
    return table


def both_kits(door: Path, prison: Path) -> Image.Image:
    pages = [
        (page(door, "rulebook.pdf", 1, 560), 230, 330, 3),
        (page(door, "sheets.pdf", 3, 560), 620, 320, -2),
        (page(prison, "examples.pdf", 1, 560), 1370, 330, -3),
        (page(prison, "rulebook.pdf", 1, 560), 1020, 320, 2),
    ]
    pieces = json.loads((door / "manifest.json").read_bytes())["pieces"]
    lot, *_, absolve, condemn = (it["id"] for it in pieces if it["file"] == "cards.pdf")
    cards = [card(door, lot, 260, back=True), card(door, absolve, 260), card(door, condemn, 260)]
    cards += [card(prison, id_, 260) for id_ in ("blue", "red", "contraband", "locked_up")]
    cards += [card(prison, "treatment", 260, back=True)]
    angles = (4, -2, 3, -3, 2, -2, 3, -4)
    row = [(it, 130 + 192 * n, 730, angles[n]) for n, it in enumerate(cards)]
    return on_a_table((1600, 890), pages + row)


def one_card(kits: list[Path]) -> Image.Image:
    places = [(180 + 320 * (n % 4), 235 + 440 * (n // 4)) for n in range(len(kits))]
    cards = [card(kit, "blue", 410) for kit in kits]
    return on_a_table((1320, 910), [(it, *at, 0) for it, at in zip(cards, places, strict=True)])


def one_row(kits: list[Path]) -> Image.Image:
    cards = [card(kit, "watchdog", 480) for kit in kits]
    return on_a_table((1160, 540), [(it, 200 + 380 * n, 270, 0) for n, it in enumerate(cards)])


def make_pictures(built: Path, folder: Path) -> None:
    """From the kits that `rulepress build --locale all` wrote."""
    prisons = [built / "lockd-up" / locale for locale in LOCALES]
    folder.mkdir(exist_ok=True)
    both_kits(built / "closed-door/en", prisons[0]).save(folder / "kits.jpg", **JPEG)
    one_card(prisons).save(folder / "eight-languages.jpg", **JPEG)
    markets = [built / "market-day" / locale for locale in ROW_LOCALES]
    one_row(markets).save(folder / "one-row.jpg", **JPEG)


def table_in_a_browser(file: Path) -> None:
    """It needs Chromium, as the tests do."""
    playtest = Playtest("market-day", players=3, seed=3)
    for seat in (1, 2):
        playtest.sitting.seat(seat, Sitter.RANDOM)
    for _ in range(ANSWERS_BEFORE_THE_PICTURE):
        playtest.sitting.answer(playtest.sitting.match.question.pool[0])
    with serving("playtest", TableSite(playtest)) as server, browser() as chromium:
        shown = chromium.new_page(viewport={"width": 1440, "height": 900})
        shown.goto(server.address, wait_until="networkidle")
        shown.screenshot(path=file, quality=JPEG["quality"])


if __name__ == "__main__":
    table_in_a_browser(PICTURES / "table.jpg")
    with TemporaryDirectory() as out:
        rulepress.build("closed-door", out)
        rulepress.build("lockd-up", out, locales=LOCALES)
        rulepress.build("market-day", out, locales=ROW_LOCALES)
        make_pictures(Path(out), PICTURES)
