import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.compose.blocks import (
    Callout,
    Columns,
    Contents,
    Heading,
    ItemList,
    Origin,
    PageBreak,
    Paragraph,
    Picture,
    Quote,
    Table,
)
from rulepress.compose.inline import CardFigure, DieFigure, Icon, Span
from rulepress.compose.markdown.inline_reader import parse_inline
from rulepress.compose.markdown.lines import Passages
from rulepress.compose.markdown.reader import parse_blocks
from rulepress.compose.markdown.tokens import embed, escape
from rulepress.diagnostics import ContentError, Location, Report
from rulepress.files.folder import Folder
from rulepress.files.yaml.nodes import Scalar
from tests.press.flow.documents import read

quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)
FILE = Origin(Location("rules.md"), "the rules")


def said(text):
    return Paragraph((Span(text),))


def problems(markdown, folder=None):
    report = Report()
    read(markdown, report, folder)
    return [(p.severity, p.at.line, p.message, p.hint) for p in report.problems]


@pytest.mark.parametrize(
    "text",
    [
        "<d6>",
        "R&D",
        "<script>alert(1)</script>",
        "at 1:30:00, or a:x:b",
        ":not-an-icon:",
        "2 * 3 * 4 and snake_case_name",
        "#1 rule",
        "[Note]: this is no link",
    ],
)
def test_what_is_not_markdown_stays_text(text):
    assert parse_inline(text) == (Span(text),)
    assert parse_blocks(text) == (said(text),)


def test_html_is_text_on_a_card():
    text = '&amp; <img src="x"> <!-- no comment -->'
    assert parse_inline(text) == (Span(text),)


def test_emphasis_code_links_and_icons():
    assert parse_inline("***a** b* `<c> :x:` [d](https://e.org/?f&g)2:skull::x:") == (
        Span("a", bold=True, italic=True),
        Span(" b", italic=True),
        Span(" "),
        Span("<c> :x:", code=True),
        Span(" "),
        Span("d", link="https://e.org/?f&g"),
        Span("2"),
        Icon("skull"),
        Icon("x"),
    )


def test_emphasis_works_against_japanese_and_its_punctuation():
    assert parse_inline("これは**「罪」**です*ね*。") == (
        Span("これは"),
        Span("「罪」", bold=True),
        Span("です"),
        Span("ね", italic=True),
        Span("。"),
    )


@pytest.mark.parametrize("lines", ["*罪。*\n告白", "罪。\n**告白**", "***罪。***\n告白"])
def test_emphasis_at_a_line_break_brings_no_space_into_japanese(lines):
    assert parse_blocks(lines) == parse_blocks(lines.replace("\n", ""))


def test_wrapped_lines_join_as_their_script_does():
    assert parse_blocks("a\nb  \nc\n\n罪を\n告白\n\n죄를\n고백") == (
        said("a b\nc"),
        said("罪を告白"),
        said("죄를 고백"),
    )


@pytest.mark.parametrize("target", ["javascript:alert(1)", "file:///x", "../x", "data:text/html,x"])
def test_other_links_keep_their_words_and_warn(target):
    assert parse_blocks(f"[here]({target})") == (said("here"),)
    assert "left unlinked" in problems(f"[here]({target})")[0][2]


@quick
@given(st.lists(st.sampled_from([*'\\`*_{}[]()<>#+-.!|:="&~ 1a', ":x:", "::: ", "!!! "])))
def test_an_escaped_value_reads_as_itself_everywhere(parts):
    typed = " ".join("".join(parts).split())
    if not typed:
        return
    value, text = escape(typed), (Span(typed),)
    paragraph, heading, table, callout, items = parse_blocks(
        f"{value}\n\n# {value}\n\n|{value}|b|\n|-|-|\n|c|{value}|\n\n"
        f'!!! note "{value}"\n\n- {value}'
    )
    assert paragraph.text == heading.text == callout.title == items.items[0][0].text == text
    assert table.header[0] == table.rows[0][1] == text


def test_figures_come_through_cells_titles_and_emphasis():
    die, card = DieFigure(7, 8, "#101010", struck=True), CardFigure('*A|"b"*', "key", "#aa0000")
    table, callout = parse_blocks(
        f'|a|b|\n|-|-:|\n|{embed(die)}|**{embed(card)}**|\n\n!!! example "{embed(card)}"\n    x'
    )
    assert table.rows == (((die,), (card,)),)
    assert table.alignments == ("start", "end")
    assert callout == Callout("example", (card,), (said("x"),))


def test_a_token_with_a_bad_colour_is_no_figure():
    assert "cannot be drawn" in problems(embed(DieFigure(1, color='"><b>')))[0][2]


@pytest.mark.parametrize("indent", ["   ", "    ", "\t"])
def test_lists_nest_at_any_usual_indent_and_need_no_blank_line(indent):
    assert parse_blocks(f"Do:\n1. a\n{indent}more\n{indent}- b\n{indent}- c\n2. d") == (
        said("Do:"),
        ItemList(((said("a more"), ItemList(((said("b"),), (said("c"),)))), (said("d"),)), 1),
    )


def test_a_wrapped_line_that_starts_with_a_number_is_no_list():
    assert parse_blocks("Count to\n12. Then stop.") == (said("Count to 12. Then stop."),)


def test_callouts_hold_blocks_and_have_no_title_unless_given_one():
    assert parse_blocks("!!! aloud\n    a\n\n    3. b\n\n    > c\n\nd") == (
        Callout("aloud", (), (said("a"), ItemList(((said("b"),),), 3), Quote((said("c"),)))),
        said("d"),
    )


def test_headings_take_an_icon_a_number_and_an_anchor_that_is_theirs_alone():
    assert parse_blocks("# :key: Way out {number=2.1 anchor=exit}\n## Way out\n## Way out") == (
        Heading(1, (Span("Way out"),), "exit", "2.1", "key"),
        Heading(2, (Span("Way out"),), "way-out"),
        Heading(2, (Span("Way out"),), "way-out-1"),
    )


def test_braces_that_never_close_stay_in_a_heading():
    text = "a {" + "anchor=a" * 60
    assert parse_blocks(f"# {text}")[0].text == (Span(text),)


def test_a_second_list_of_contents_is_refused():
    assert problems("::: contents\n::: contents 1")[0][:2] == ("error", 2)


def test_directives():
    assert parse_blocks(
        "::: contents 1\n::: page-break\n::: columns 2\n::: compact\n| | |\n|-|:-:|\n|a|b|"
    ) == (
        Contents(1),
        PageBreak(),
        Columns(2),
        Table((), (((Span("a"),), (Span("b"),)),), ("start", "center"), compact=True),
    )


def test_a_marked_passage_is_blamed_for_its_blocks_and_no_others():
    at, passages = Location("game.yaml", 7, 3, 4, "  text: x"), Passages()
    text = "- one\n\n|a|b|\n|-|-|\n|c|d|\n\n## Two ##"
    passage = passages.marked(text, Scalar.made(text, at), "the rule 'x'")
    blocks = parse_blocks(f"before\n\n{passage}\n\nafter", FILE, passages=passages)
    assert [type(block) for block in blocks] == [Paragraph, ItemList, Table, Heading, Paragraph]
    assert [block.origin for block in blocks] == [FILE, *[Origin(at, "the rule 'x'")] * 3, FILE]
    assert blocks[3].text == (Span("Two"),)


def test_one_run_reports_every_fault_at_its_line():
    found = problems("::: page-brake\n\n!!! quip\n    a\n\n:skul: [b](#c)\n\n- d\n\n  ::: contents")
    assert [(severity, line) for severity, line, *_ in found] == [
        ("warning", 1),
        ("warning", 3),
        ("warning", 6),
        ("warning", 6),
        ("error", 10),
    ]
    assert found[0][3] == "did you mean 'page-break'?"
    assert found[2][3] == "did you mean 'skull'?"


def test_pictures_come_from_the_folder_only(tmp_path):
    game = tmp_path / "game"
    game.mkdir()
    (game / "map.png").write_bytes(b"inside")
    (tmp_path / "map.png").write_bytes(b"outside")
    assert parse_blocks("![A map](map.png)", folder=Folder(game)) == (
        Picture("map.png", b"inside", "A map"),
    )
    assert "outside the game's folder" in problems("![](../map.png)", Folder(game))[0][2]


@pytest.mark.parametrize(
    "markdown",
    ["> " * 500 + "a", "- " * 500 + "a", "\n".join(" " * 2 * n + "- a" for n in range(99))],
)
def test_endless_nesting_is_refused(markdown):
    with pytest.raises(ContentError, match="deep"):
        parse_blocks(markdown)


@quick
@given(
    st.lists(
        st.sampled_from(
            [
                *'\n\n\n *_`[]()>|-#\\"a\x02\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4',
                *("    ", "- ", "1. ", "!!! note", "::: ", "|-|-|", "![", ":x:", "---", "==="),
            ]
        ),
        max_size=60,
    )
)
def test_any_text_ends_in_blocks_without_a_trace_of_tokens(parts):
    shown = repr(parse_blocks("".join(parts), FILE, Report()))
    assert "\\ufdd" not in shown
    assert "\\x02" not in shown
