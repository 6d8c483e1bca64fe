"""Small documents, and what a PDF reader finds in them."""

from contextlib import closing
from io import BytesIO

import pypdfium2
from pypdf import PdfReader

from rulepress.compose.blocks import Document, Origin
from rulepress.compose.markdown.lines import Passages
from rulepress.compose.markdown.reader import parse_blocks
from rulepress.compose.theme import load_theme
from rulepress.diagnostics import Location
from rulepress.files.yaml.nodes import Scalar, Source
from rulepress.press.flow.document import print_document
from tests.press.rendering import rejoined

A4, LETTER = (595.276, 841.89), (612, 792)
THEMES = ("default", "tome", "dossier")
ORIGIN = Origin(Location("rules.md"), "the rulebook")

EVERYTHING = """\
::: contents

# :key: Doors {number=1}

Every door has two sides, and a player who stands on one of them cannot see the other, \
however long they look, and however much they [wish](#keys) that they could.

## Keys

- brass
  - bent
- iron

> Knock first.

| Door | Keys |
|-|-:|
| Red | 2 |

---

!!! ruling "Stuck doors"
    1. Push.
    2. Pull.

!!! aloud
    Who is there?
"""


def read(markdown, report=None, folder=None):
    """As if it were all of a file."""
    source, passages = Scalar.made(markdown, ORIGIN.at), Passages()
    source.source = Source(ORIGIN.at.file, tuple(markdown.split("\n")))
    marked = passages.marked(markdown, source, ORIGIN.name)
    return parse_blocks(marked, ORIGIN, report, folder, passages)


def document(markdown, **fields):
    blocks = read(markdown)
    return Document(**{"title": "Hallway", "blocks": blocks, "origin": ORIGIN, **fields})


def printed(markdown, theme="default", paper=A4, report=None, **fields):
    return print_document(document(markdown, **fields), load_theme(None, theme), paper, report)


def numbered_words(count, start=0):
    return " ".join(f"w{number}" for number in range(start, start + count))


def reader(pdf):
    return PdfReader(BytesIO(pdf))


def page_texts(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as opened:
        return [rejoined(page.get_textpage().get_text_range()) for page in opened]


def box_of(pdf, words, page=0):
    """Left, bottom, right and top of the first letter of some words."""
    with closing(pypdfium2.PdfDocument(pdf)) as opened:
        text = opened[page].get_textpage()
        return text.get_charbox(text.search(words, match_case=True).get_next()[0])


def outline(pdf):
    """Each bookmark's depth, title and page, counting pages from 1."""
    with closing(pypdfium2.PdfDocument(pdf)) as opened:
        return [(m.level, m.get_title(), m.get_dest().get_index() + 1) for m in opened.get_toc()]


def link_targets(pdf, page):
    """The page, from 1, or the address that each link on a page leads to."""
    opened = reader(pdf)
    numbers = {p.indirect_reference.idnum: n for n, p in enumerate(opened.pages, start=1)}
    links = [link.get_object() for link in opened.pages[page].get("/Annots", [])]
    return [numbers[x["/Dest"][0].idnum] if "/Dest" in x else x["/A"]["/URI"] for x in links]
