"""What prose has beyond CommonMark, and where it differs on purpose."""

import pytest

from rulepress.compose.blocks import Callout, CodeBlock, ItemList, Paragraph, plain_text
from rulepress.compose.inline import Span
from rulepress.compose.markdown.inline_reader import parse_inline
from rulepress.diagnostics import Report
from tests.press.flow.documents import read


def said(text):
    return Paragraph((Span(text),))


def warned(markdown):
    report = Report()
    blocks = read(markdown, report)
    assert not report.failed
    return blocks, [(it.at.line, it.at.column) for it in report.problems]


@pytest.mark.parametrize("text", ["2*3*4", "ships*2 or crew*3", "é*2*ü", "Score 2*level + 3*gold."])
def test_a_single_star_between_latin_letters_or_digits_is_a_times_sign(text):
    assert parse_inline(text) == (Span(text),)
    assert warned(text) == ((said(text),), [])


def test_a_times_sign_can_be_emphasized():
    assert parse_inline("*2*3* a**b**c") == (
        Span("2*3", italic=True),
        Span(" a"),
        Span("b", bold=True),
        Span("c"),
    )


@pytest.mark.parametrize("typed", ["\\n", "\\r\\n", "<br>", "<BR />", "</br>"])
def test_a_break_typed_as_code_on_a_card_is_printed_with_the_way_to_make_one(typed):
    hints = []
    assert parse_inline(f"a{typed}b", lambda *it: hints.append(it[2])) == (Span(f"a{typed}b"),)
    assert len(hints) == 1
    assert "Alt+Enter" in hints[0]


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("a<br>b<BR/>\nc", "a\nb\nc"),
        ("a <!-- b\nc --> d", "a d"),
        ("<!--\n# a\n\nb\n-->\nc", "c"),
        ("a&nbsp;&times;&#x32;", "a\u00a0×2"),
        ("\\<d6> a\\\\n", "<d6> a\\n"),
        ("[Action]: Draw.", "[Action]: Draw."),
        *((f"[Cost]: {it}",) * 2 for it in ("3.5", "+1/+1", "2:1", "coins/cards", "#1")),
        ("[//]: # (hidden)\n[//]: <> (too)\n[m]: <my map.png>\n[n]: ../notes\n\na", "a"),
        ("~~~ Part one ~~~", "~~~ Part one ~~~"),
        ("Pay $2 or $3, a < b > c, ~5", "Pay $2 or $3, a < b > c, ~5"),
    ],
)
def test_what_is_understood_gives_no_warning(markdown, text):
    assert warned(markdown) == ((said(text),), [])


@pytest.mark.parametrize(
    "typed", ["<d6>", "[^1]", "[[Setup]]", "&nosuch;", "{% raw %}", ":no_such_icon:", "\\n", "$$"]
)
def test_unknown_markup_is_printed_and_reported_each_time(typed):
    (paragraph,), places = warned(f"a {typed} b {typed}\nc {typed}")
    assert paragraph == said(f"a {typed} b {typed} c {typed}")
    assert places == [(1, 3), (1, 6 + len(typed)), (2, 3)]


@pytest.mark.parametrize("typed", ["<a card>", "<b or c>", "<table number>"])
def test_words_between_angle_brackets_are_no_tag(typed):
    assert warned(f"Name {typed}.") == ((said(f"Name {typed}."),), [(1, 6)])


def test_tags_that_arrange_words_leave_them_apart():
    blocks, places = warned("<ul><li>oar</li><li>net</li></ul>")
    assert [plain_text(it.text).split() for it in blocks] == [["•", "oar", "•", "net"]]
    assert len(places) == 3


def test_a_list_can_go_on_after_a_line_of_html():
    blocks, _ = warned("<div>\na\n</div>\n3. b")
    assert blocks == (said("a"), ItemList(((said("b"),),), 3))


def test_a_definition_can_have_its_address_on_the_next_line():
    assert read("[a]\n\n[a]:\n  https://e.org") == (Paragraph((Span("a", link="https://e.org"),)),)


@pytest.mark.parametrize("second", ["| 1 | 2 |", "|—|—|", "|---|"])
def test_rows_that_make_no_table_are_reported(second):
    assert warned(f"| a | b |\n{second}") == ((said(f"| a | b | {second}"),), [(1, 1), (2, 1)])


def test_a_paragraph_of_endless_marks_keeps_its_words():
    (paragraph,), places = warned("&amp;" * 2003)
    assert paragraph == said("&" * 2000 + "&amp;" * 3)
    assert places == [(1, 10_001)]


def test_a_cell_too_many_is_kept_and_reported():
    (table,), places = warned("| a | b |\n|---|---|\n| 1 | 2 | or 3 |")
    assert [plain_text(cell) for cell in table.rows[0]] == ["1", "2 | or 3"]
    assert places == [(3, 11)]


def test_a_comment_or_a_fence_that_never_closes_hides_nothing():
    assert warned("<!-- a\n\nb") == ((said("<!-- a b"),), [(1, 1)])
    assert warned("```\n a\n\nb") == ((CodeBlock(" a\n\nb"),), [(1, 1)])


def test_task_lists_and_alerts():
    assert read("- [ ] a\n- b\n- [x] c\n\n> [!CAUTION]\n> d") == (
        ItemList(((said("a"),), (said("b"),), (said("c"),)), ticks={0: False, 2: True}),
        Callout("warning", (), (said("d"),)),
    )


@pytest.mark.parametrize(
    ("heading", "anchor"),
    [
        ("# Goal {#aim}", "aim"),
        ("# 2. Set-up & *play*!", "2-set-up--play"),
        ("# Größe", "gr%C3%B6%C3%9Fe"),
        ('<a name="old"></a>\n# Goal', "old"),
        ("Goal\n====", "goal"),
    ],
)
def test_a_link_finds_its_heading_by_the_anchor_that_github_gives(heading, anchor):
    (link, _, target), places = warned(f"[see](#{anchor})\n\n# Other\n\n{heading}")
    assert (link.text[0].link, places) == (f"#{target.anchor}", [])
