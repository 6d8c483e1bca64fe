"""`rulepress cards` against other ways to print the same deck."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from PIL import Image
from pypdf import PdfReader

from benchmarks.decks import WRITINGS, write_deck, write_deck_with_art, write_fonts
from benchmarks.measuring import MEBIBYTE, Command, FailedError, Measured, in_turn, run
from benchmarks.targets import Target
from benchmarks.workbench import RULEPRESS, Workbench

CARDS_A_PAGE = 9
PICTURES = 60
MOST_CARDS = {"reportlab": 10_000, "typst": 10_000, "protograf": 1000, "weasyprint": 1000}
"""Beyond these, a peer takes minutes or gigabytes."""


def decks(bench: Workbench) -> Iterator[Target]:
    """Distinct cards, in every size of deck that was asked for."""
    regular, bold = write_fonts(bench.work)
    ours: dict[int, Measured] = {}
    for size in sorted(bench.sizes):
        print(f"{size:,} cards")
        table = write_deck(bench.work / "deck.csv", size)
        peers = [name for name in bench.card_peers if size <= MOST_CARDS[name]]
        pdfs = {name: bench.work / f"{name}.pdf" for name in ("rulepress", *peers)}
        commands = {
            "rulepress": _ours(table, pdfs["rulepress"], "--font", regular, "--bold-font", bold)
        }
        for name in peers:
            commands[name] = bench.peer(name, f"{name}_cards.py", table, pdfs[name], regular, bold)
        measured = _compared(commands, pdfs, size, bench.rounds)
        ours[size] = measured["rulepress"]
        yield from deck_targets(size, measured, {k: v.stat().st_size for k, v in pdfs.items()})
    if {10_000, 100_000} <= set(ours):
        growth = ours[100_000].seconds / ours[10_000].seconds
        yield Target("100,000 cards, time against 10,000", growth, "at most", 11)


def deck_targets(
    size: int, measured: Mapping[str, Measured], pdf_bytes: Mapping[str, int]
) -> Iterator[Target]:
    """Those that the programs measured can decide."""
    memory, cards = measured["rulepress"].mebibytes, f"{size:,} cards"
    lead = {name: it.seconds / measured["rulepress"].seconds for name, it in measured.items()}
    if size == 1000 and "protograf" in lead:
        yield Target(f"{cards}, speed against protograf", lead["protograf"], "at least", 20)
    if size == 10_000:
        if {"reportlab", "typst"} <= set(lead):
            least = min(lead["reportlab"], lead["typst"])
            yield Target(f"{cards}, speed against the faster peer", least, "at least", 1.8)
        if "reportlab" in lead:
            share = pdf_bytes["rulepress"] / pdf_bytes["reportlab"]
            yield Target(f"{cards}, PDF size against the script", share, "at most", 1)
        yield Target(f"{cards}, memory", memory, "under", 200, " MiB")
    if size == 100_000:
        yield Target(f"{cards}, memory", memory, "under", 1024, " MiB")


def writings(bench: Workbench) -> Iterator[Target]:
    """1,000 cards in Arabic and in Japanese, against Latin."""
    print("1,000 cards in three scripts")
    pdfs = {name: bench.work / f"{name}.pdf" for name in WRITINGS}
    commands = {
        name: _ours(write_deck(bench.work / f"{name}.csv", 1000, writing), pdfs[name])
        for name, writing in WRITINGS.items()
    }
    measured = _compared(commands, pdfs, 1000, bench.rounds)
    latin = measured.pop("Latin").seconds
    for name, it in measured.items():
        yield Target(f"1,000 cards in {name}, time against Latin", it.seconds / latin, "at most", 3)


def art(bench: Workbench) -> Iterator[Target]:
    """60 cards, each with a PNG of 1500 × 2100: with no alpha, and with it."""
    fonts = write_fonts(bench.work)
    for mode in ("RGB", "RGBA"):
        print(f"{PICTURES} {mode} PNGs")
        table = write_deck_with_art(bench.work / "art.csv", PICTURES, mode)
        pdfs = {name: bench.work / f"{name}.pdf" for name in ("rulepress", "typst")}
        options = ("--font", fonts[0], "--bold-font", fonts[1])
        commands = {"rulepress": _ours(table, pdfs["rulepress"], *options)}
        if "typst" in bench.card_peers:
            commands["typst"] = bench.peer("typst", "typst_cards.py", table, pdfs["typst"], *fonts)
        measured = _compared(commands, pdfs, PICTURES, bench.rounds)
        ours, what = measured["rulepress"], f"{PICTURES} {mode} PNGs"
        if "typst" in measured:
            lead = measured["typst"].seconds / ours.seconds
            yield Target(f"{what}, speed against Typst", lead, "at least", 1)
        beyond = ours.mebibytes - pdfs["rulepress"].stat().st_size / MEBIBYTE
        yield Target(f"{what}, memory beyond the PDF's size", beyond, "at most", 300, " MiB")


def storage(bench: Workbench) -> Iterator[Target]:
    """Art and repeated faces and backs are stored once."""
    Image.linear_gradient("L").resize((600, 600)).save(bench.work / "art.png")
    table, pdf = bench.work / "copies.csv", bench.work / "copies.pdf"
    rows = "".join(f"Card {number},art.png,Back,18\n" for number in range(10))
    table.write_text(f"title,image,back,count\n{rows}", encoding="utf-8")
    run(_ours(table, pdf))
    yield Target(
        "copies of one picture on 180 cards", pdf.read_bytes().count(b"/Image"), "at most", 1, ""
    )
    # A front page has one line of its own, which names the sheet.
    pages = [page.get_contents() for page in PdfReader(pdf).pages]
    texts = sum(page.get_data().count(b"BT ") for page in pages if page is not None)
    yield Target("texts of repeated faces stored again", texts - len(pages) // 2, "at most", 0, "")


def _ours(table: Path, pdf: Path, *options: str | Path) -> Command:
    return [RULEPRESS, "cards", table, "--out", pdf, *options]


def _compared(
    commands: Mapping[str, Command], pdfs: Mapping[str, Path], cards: int, rounds: int
) -> dict[str, Measured]:
    measured = in_turn(commands, rounds)
    first = next(iter(measured.values())).seconds
    for name, it in measured.items():
        if (pages := len(PdfReader(pdfs[name]).pages)) != -(-cards // CARDS_A_PAGE):
            raise FailedError(f"{name} put {cards:,} cards on {pages:,} pages")
        size = pdfs[name].stat().st_size / 1000
        print(f"  {name:14}{it} {size:8,.0f} kB {it.seconds / first:7.2f}× the first's time")
    return measured
