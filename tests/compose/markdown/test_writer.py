"""What is written is read back by markdown-it, a CommonMark parser that the writer never uses."""

import re
from html import escape as as_html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rulepress.compose.blocks import Heading, ItemList, Paragraph, Table
from rulepress.compose.inline import CardFigure, DieFigure, Span
from rulepress.compose.markdown.tokens import embed
from rulepress.compose.markdown.writer import write_markdown
from tests.press.flow.documents import EVERYTHING, document

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def read_back(markdown="", **fields):
    html = READER.render(write_markdown(document(markdown, **fields)))
    return html.removeprefix("<h1>Hallway</h1>\n").replace("\n", "")


def test_a_document_comes_out_as_ordinary_markdown():
    written = write_markdown(document(EVERYTHING, subtitle="Knock"))
    assert written.startswith(
        "# Hallway\n\n*Knock*\n\n- [1 Doors](#1-doors)\n    - [Keys](#keys)\n\n## 1 Doors\n"
    )
    assert not re.search(r"!!!|:::|:key:|\{", written)
    assert read_back(EVERYTHING).endswith(
        "<hr /><blockquote><p><strong>Stuck doors</strong></p><ol><li>Push.</li><li>Pull.</li></ol>"
        "</blockquote><blockquote><p>Who is there?</p></blockquote>"
    )
    assert "<li>brass<ul><li>bent</li></ul></li>" in read_back(EVERYTHING)


def test_headings_of_one_name_get_links_of_their_own():
    written = write_markdown(document("::: contents\n# Hallway\n# Hallway"))
    assert re.findall(r"\(#(.*)\)", written) == ["hallway-1", "hallway-2"]


def test_figures_become_words():
    dice = embed(DieFigure(6, color="#111111", struck=True)) + embed(DieFigure(2))
    assert read_back(f"{dice} {embed(CardFigure('<Key>'))}") == "<p><s>■6</s> □2 [&lt;Key&gt;]</p>"


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("は**「罪」**です", "は<strong>「罪」</strong>です"),
        ("**a *b***`|`", "<strong>a</strong> <em><strong>b</strong></em><code>|</code>"),
        ("a\\![b](https://c.org/d_(e))", 'a!<a href="https://c.org/d_%28e%29">b</a>'),
    ],
)
def test_marks_survive_a_stricter_reader(typed, html):
    assert read_back(typed) == f"<p>{html}</p>"


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"\\`*_{}[]()<>#+-.!|:=~ 1a", "&amp;", "<b>", "1. "]), min_size=1))
def test_text_stays_text_everywhere(parts):
    typed = " ".join("".join(parts).split()) or "a"
    text, html = (Span(typed),), as_html(typed)
    blocks = (
        Heading(1, text),
        Paragraph(text),
        ItemList(((Paragraph(text),),)),
        Table((text,), (), ("start",)),
    )
    assert re.findall(r">([^<]+)<", read_back(blocks=blocks)) == [html] * 4
