"""Long rulebooks: how the time grows with their length, and Typst setting the same text."""

import json
import random
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import TypeAlias

from pypdf import PdfReader

from benchmarks.decks import VOCABULARY, WRITINGS, write_fonts
from benchmarks.measuring import Command, in_turn
from benchmarks.targets import Target
from benchmarks.workbench import RULEPRESS, Workbench

SECTIONS = {20: 50, 200: 547}
"""How many make about so many pages."""
SECTIONS_A_CHAPTER = 8
TERMS = 100
GAME = """\
format: 1
title: Cellar
players: {from: 2, to: 4}
chapters: {rules: rules.md}
words:
"""

Block: TypeAlias = tuple[str, list[str]]
"""A kind, and its texts."""


def long_books(bench: Workbench) -> Iterator[Target]:
    """Rulebooks of 20 and 200 pages, and Typst on the longer."""
    print("A long rulebook")
    commands: dict[str, Command] = {}
    written: dict[str, Path] = {}
    for pages, sections in SECTIONS.items():
        name, game = f"{pages} pages", write_book(bench.work / f"book-{pages}", sections)
        commands[name] = [RULEPRESS, "build", game, "--out", bench.work]
        written[name] = game / "en" / "rulebook.pdf"
    if "typst" in bench.card_peers:
        written["Typst"] = out = bench.work / "typst.pdf"
        fonts = write_fonts(bench.work)
        commands["Typst"] = bench.peer("typst", "typst_book.py", game / "rules.json", out, *fonts)
    measured = in_turn(commands, bench.rounds)
    for name, it in measured.items():
        pages, kilobytes = len(PdfReader(written[name]).pages), written[name].stat().st_size / 1000
        print(f"  {name:14}{it} {pages:5} pages {kilobytes:7,.0f} kB")
    short, long = (measured[f"{pages} pages"].seconds for pages in SECTIONS)
    yield Target("200 pages, time against 20", long / short, "at most", 12)


def write_book(folder: Path, sections: int) -> Path:
    """A game whose one chapter is `rules.md`. `rules.json` has the same blocks, for a peer."""
    rng = random.Random(0)
    distinct: dict[str, None] = {}
    while len(distinct) < VOCABULARY:
        distinct[WRITINGS["Latin"].word(rng)] = None
    words = list(distinct)
    blocks = list(_blocks(rng, words, sections))
    terms = "".join(f"  term_{n}: '{word}'\n" for n, word in enumerate(words[-TERMS:]))
    folder.mkdir()
    (folder / "game.yaml").write_text(GAME + terms, encoding="utf-8")
    (folder / "rules.md").write_text("\n\n".join(map(_markdown, blocks)), encoding="utf-8")
    (folder / "rules.json").write_text(json.dumps(blocks), encoding="utf-8")
    return folder


def _blocks(rng: random.Random, words: list[str], sections: int) -> Iterator[Block]:
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))

    def phrase(fewest: int, most: int) -> str:
        drawn = rng.choices(words, cum_weights=weights, k=rng.randint(fewest, most))
        return " ".join(drawn).capitalize()

    def prose(sentences: int) -> str:
        return " ".join(f"{phrase(6, 20)}." for _ in range(sentences))

    for number in range(sections):
        if number % SECTIONS_A_CHAPTER == 0:
            yield "chapter", [f"{phrase(1, 2)} {number // SECTIONS_A_CHAPTER + 1}"]
        yield "section", [phrase(1, 3), f"s{number}"]
        for _ in range(2):
            yield "paragraph", [prose(rng.randint(2, 7))]
        if number % 2:
            yield "list", [prose(1) for _ in range(4)]
        elif number % 4:
            yield "table", [phrase(1, 2) for _ in range(3 * 6)]
        else:
            yield "example", [prose(3)]
        yield "reference", [prose(3), phrase(1, 2), f"s{rng.randrange(sections)}"]


def _markdown(block: Block) -> str:
    kind, texts = block
    if kind == "list":
        return "\n".join(f"- {it}" for it in texts)
    if kind == "table":
        header, *rows = ("|".join(texts[at : at + 3]) for at in range(0, len(texts), 3))
        return "\n".join(f"|{it}|" for it in (header, "-|-|-", *rows))
    forms = {
        "chapter": "# {}",
        "section": "## {} {{#{}}}",
        "paragraph": "{}",
        "example": "!!! example\n    {}",
        "reference": '{} [{}](#{} "page").',
    }
    return forms[kind].format(*texts)
