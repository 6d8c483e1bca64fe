import csv
import io
import random
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.diagnostics import ContentError, Report
from rulepress.files.folder import Folder
from rulepress.files.spreadsheets.counts import parse_count, row_counts
from rulepress.files.spreadsheets.delimited import read_delimited
from rulepress.files.spreadsheets.naming import ColumnNaming
from rulepress.files.spreadsheets.reader import read_table
from tests.files.spreadsheets.workbooks import (
    RELATIONSHIP,
    ods,
    ods_cell,
    ods_parts,
    ods_row,
    xlsx,
    xlsx_parts,
    xlsx_row,
    zipped,
)

PLAIN = 'title,text,count\nÉpée,"Cut, then\nthrust ""hard"".",2\nMaß,It’s 007,\n'
CARDS = [
    {"title": "Épée", "text": 'Cut, then\nthrust "hard".', "count": "2"},
    {"title": "Maß", "text": "It’s 007", "count": ""},
]


@pytest.fixture
def read(tmp_path):
    def read(data, name="deck.csv", sheet="", **options):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return read_table(Folder(tmp_path), name + sheet, **options)

    return read


def cells(table):
    return [dict(row) for row in table.rows]


def saved(separator=",", line_end="\n"):
    text = io.StringIO()
    writer = csv.DictWriter(text, CARDS[0], delimiter=separator, lineterminator="\n")
    writer.writeheader()
    writer.writerows(CARDS)
    return text.getvalue().replace("\n", line_end)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_separator_and_line_end(read, separator, line_end):
    assert cells(read(saved(separator, line_end))) == CARDS


def test_a_guessed_encoding_is_among_the_tables_problems(read):
    table = read(PLAIN.encode("cp1252"))
    assert (cells(table), [it.code for it in table.problems]) == (CARDS, ["guessed-encoding"])


@pytest.mark.parametrize(
    "text",
    [
        "My deck\n" + PLAIN,
        "My deck, draft 2\n\n" + PLAIN,
        "Title:,My deck,\nBy:,me,\n" + PLAIN,
        f"```csv\n{PLAIN}```\n",
        PLAIN + "Total,,2\n",
        "sep=;\n" + saved(";"),
        "\n,,\n" + PLAIN + ",,\n\n\x1a",
        PLAIN + "title,text,count\n",
        PLAIN.replace("title,text,count", " TITLE , Text:, Qty"),
        ',title,,text,count,\n,Épée,, "Cut, then\nthrust ""hard""." ,2,\n,Maß,,It’s 007\n',
    ],
)
def test_what_surrounds_the_table_is_left_out(read, text):
    assert cells(read(text)) == CARDS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nobles\n\nRank,Hit Points\nCount,3\n", [{"rank": "Count", "hit_points": "3"}]),
        ("word\nSalt, pepper\nOil\n", [{"word": "Salt, pepper"}, {"word": "Oil"}]),
        ("Words\ntitle\nOil\n", [{"title": "Oil"}]),
        ("a;b\n1,5;x, y, z\n", [{"a": "1,5", "b": "x, y, z"}]),
        (
            'title,text\n"Halt" he said,a 6" gap\n',
            [{"title": '"Halt" he said', "text": 'a 6" gap'}],
        ),
        ("title,count,quantity\nGold,2,50\n", [{"title": "Gold", "count": "2", "quantity": "50"}]),
    ],
)
def test_awkward_tables_read_as_they_were_meant(read, text, expected):
    assert cells(read(text)) == expected


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.lists(st.lists(st.text('a,;\t|"\né ').map(str.strip), min_size=2, max_size=2).filter(any)),
    st.sampled_from(",;\t"),
)
def test_whatever_the_csv_module_writes_is_read_back(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([["title", "text"], *rows])
    grid = read_delimited(text.getvalue().encode(), "deck.csv", ())
    assert [record.cells for record in grid.records[1:]] == rows


def test_a_cell_knows_its_line_and_column_past_line_breaks(read):
    first, second = read("\n" + PLAIN).rows
    assert [(at.line, at.column, at.length) for at in (first.at("count"), second.at("text"))] == [
        (4, 19, 1),
        (5, 5, 8),
    ]


def test_a_column_with_no_heading_is_mentioned_once(read):
    table = read("title,,text\nA,note,x\nB,note,y\n")
    assert [(p.severity, p.at.line, p.at.column) for p in table.problems] == [("warning", 2, 3)]


FAULTS = {
    "is empty": ("\n,,\n", 1),
    "has 3 cells, but the header has 2": ("title,text\nA,b\nC,one, two\n", 3),
    "does not close": ('title,text\nA,"open\nB,"shut"\n', 2),
    "not a text file": (bytes(range(256)), 1),
    "old Excel file": (b"\xd0\xcf\x11\xe0", 1),
    "damaged": (xlsx(xlsx_row("title"))[:-40], 1),
    "not an XLSX or ODS": (zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), 1),
    "10,000 characters": ("title\n" + "x" * 10_001, 2),
    "256 columns": ("title,text\n" + "x," * 300, 2),
    "200,000 rows": (ods(ods_row("x", repeats=10**9)), 200_001),
    "limit of 256": (ods(ods_row(ods_cell("x", 'table:number-columns-repeated="999999999"'))), 1),
    "limit of 10,000": (ods(ods_row('a<text:s text:c="9999999999"/>')), 1),
    "200 times its size": (xlsx(" " * 3_000_000), 1),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named_at_its_line(read, cause):
    data, line = FAULTS[cause]
    with pytest.raises(ContentError, match=cause) as caught:
        read(data)
    assert caught.value.problems[0].at.line == line


def test_xlsx_cells_read_as_the_sheet_showed_them(read):
    strings = "<si><r><t>Two_x000D_\n</t></r><r><t>lines</t></r><rPh><t>hint</t></rPh></si>"
    rows = xlsx_row("title", "id", "odds", "sum", "rare") + xlsx_row(
        '<c t="s"><v>0</v></c>',
        '<c s="1"><v>7</v></c>',
        '<c s="2"><v>0.25</v></c>',
        "<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>",
        '<c t="b"><v>1</v></c>',
    )
    table = read(xlsx(rows, strings=strings, formats=["000", "0%"]), "deck.xlsx")
    assert list(table.rows[0].values()) == ["Two\nlines", "007", "25%", "0.3", "TRUE"]
    assert not table.problems


def test_a_format_that_is_not_followed_gives_the_plain_value_and_a_warning(read):
    rows = xlsx_row("title") + xlsx_row('<c s="1"><v>12.5</v></c>')
    table = read(xlsx(rows, formats=["[DBNum1]0"]))
    assert table.rows[0]["title"] == "12.5"
    assert [(it.at.line, "[DBNum1]0" in it.message) for it in table.problems] == [(2, True)]


def test_a_format_hides_a_cell_but_never_changes_a_count(read):
    hidden, none, three = (f'<c s="{s}"><v>{v}</v></c>' for s, v in ((1, 5), (1, 0), (2, 3)))
    rows = xlsx_row("title", "text", "qty") + xlsx_row("A", hidden, none) + xlsx_row("B", "", three)
    excel = xlsx(rows, formats=[";;;", '0" copies"'])
    hidden, none, three = (
        ods_cell(text, f'office:value="{v}"') for text, v in (("", 5), ("", 0), ("3 copies", 3))
    )
    libre = ods_row("title", "text", "qty") + ods_row("A", hidden, none) + ods_row("B", "", three)
    for data in (excel, ods(libre)):
        assert [list(row.values()) for row in read(data).rows] == [["A", "", "0"], ["B", "", "3"]]


@pytest.mark.parametrize(
    "cell",
    [
        "<c><is><t>Key</t></is></c>",
        '<c t="inlineStr">\n <is>\n  <r><t>K</t></r>\n  <r><t>ey</t></r>\n </is>\n</c>',
        '<c t="inlineStr"><v>0</v><is><t>Key</t></is></c>',
        '<c t="inlineStr"><v>Key</v></c>',
        '<c t="s"><is><t>Key</t></is></c>',
    ],
)
def test_inline_strings_however_a_program_wrote_them(read, cell):
    assert cells(read(xlsx(xlsx_row("title") + xlsx_row(cell)))) == [{"title": "Key"}]


@pytest.mark.parametrize(
    ("folder", "book", "target"),
    [
        ("xl/", "workbook2.xml", "xl/workbook2.xml"),
        ("", "book.xml", "/book.xml"),
        ("My Data/", "Book.xml", "my%20data/book.xml"),
        ("a\\b\\", "book.xml", "a\\b\\book.xml"),
    ],
)
def test_a_workbook_is_found_where_its_package_says(read, folder, book, target):
    rows = xlsx_row("title") + xlsx_row('<c t="s"><v>0</v></c>')
    usual = xlsx_parts({"Cards": rows}, strings="<si><t>Key</t></si>")
    parts = {n.replace("xl/", folder).replace("workbook.xml", book): it for n, it in usual.items()}
    link = f'<Relationship Id="a" Type="{RELATIONSHIP}/officeDocument" Target="{target}"/>'
    parts["_rels/.rels"] = f"<Relationships>{link}</Relationships>"
    assert cells(read(zipped(parts))) == [{"title": "Key"}]


@pytest.mark.parametrize(
    "heading", ["@count", "# of copies", "No. of cards", "Qty (in deck)", "Card Count", "枚数"]
)
def test_a_heading_that_can_only_mean_the_count_is_the_count(read, heading):
    assert cells(read(f"{heading},name\n4,Oar\n")) == [{"count": "4", "name": "Oar"}]


def test_a_heading_that_a_layout_or_rules_can_read_is_left_to_them(read):
    text = "name,Card count,Coin count,Card No.\nOar,4,2,1\n"
    keys = ("name", "card_count", "coin_count", "card_no")
    assert read(text, expected=["card_count"]).keys == keys
    assert read(text, naming=ColumnNaming(keeps_names=True)).keys == keys


def test_columns_take_the_keys_that_the_user_gives(read):
    naming = ColumnNaming(
        {"title": "titel", "back": "Titel", "text": "Wirkung", "count": "Wie oft"}
    )
    table = read("Karten,Stand\nTitel,Wirkung,Text,Qty,Wie oft\nA,b,c,4,2\n", naming=naming)
    given = {"title": "A", "back": "A", "text": "b", "count": "2"}
    assert cells(table) == [given | {"other_text": "c", "qty": "4"}]
    with pytest.raises(ContentError, match="did you mean 'Wirkung'"):
        read("Titel,Wirkung\nA,b\n", naming=ColumnNaming({"text": "Wirkunk"}))


def test_xlsx_cells_that_may_not_be_what_was_typed_are_mentioned(read):
    doubtful = '<c s="1"><v>45293</v></c>', '<c t="e"><v>#REF!</v></c>', "<c><f>A1</f></c>"
    table = read(xlsx(xlsx_row("a", "b", "c") + xlsx_row(*doubtful), formats=["d-mmm"]))
    assert table.rows[0]["a"] == "2-Jan"
    messages = [problem.message for problem in table.problems]
    assert all(word in m for word, m in zip(["date", "error", "no saved"], messages, strict=True))


def test_a_cell_merged_downwards_fills_its_rows(read):
    rows = xlsx_row("suit", "title") + xlsx_row("Cups", "A") + xlsx_row("", "B") + xlsx_row("", "C")
    excel = xlsx(rows, after_rows='<mergeCell ref="A2:A3"/>')
    spanning = ods_cell("Cups", 'table:number-rows-spanned="2"')
    covered = ods_row("<table:covered-table-cell/>", "B")
    libre = ods(ods_row("suit", "title") + ods_row(spanning, "A") + covered + ods_row("", "C"))
    for data in (excel, libre):
        assert [row["suit"] for row in read(data).rows] == ["Cups", "Cups", ""]


def test_the_sheet_of_cards_is_found_and_another_can_be_chosen(read):
    sheets = {
        "Old": xlsx_row("title", "text") + xlsx_row("hidden"),
        "Notes": xlsx_row("to do") + xlsx_row("balance"),
        "Cards": xlsx_row("title") + xlsx_row("Key"),
    }
    data = zipped(xlsx_parts(sheets, hidden=["Old"]))
    table = read(data, "deck.xlsx")
    assert cells(table) == [{"title": "Key"}]
    assert "not 'Notes'" in table.problems[0].message
    assert cells(read(data, "deck.xlsx", "#notes")) == [{"to_do": "balance"}]
    with pytest.raises(ContentError, match="did you mean 'Cards'"):
        read(data, "deck.xlsx", "#Crads")


def test_ods_repeats_spaces_and_comments(read):
    comment = "<office:annotation><text:p>check</text:p></office:annotation>"
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    text = 'a <text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c'
    key = f"<table:table-cell>{comment}<text:p>Key</text:p></table:table-cell>"
    rows = ods_row("title", "text", padding) + ods_row(padding, repeats=3)
    table = read(ods(rows + ods_row(key, text, repeats=2) + ods_row(padding, repeats=10**6)))
    assert cells(table) == [{"title": "Key", "text": "a   b\nc"}] * 2
    assert [row.line for row in table.rows] == [5, 6]


@pytest.mark.parametrize(
    ("cell", "count"),
    [
        ("", 1),
        ("0", 0),
        ("2.0", 2),
        ("2,00", 2),
        ("x3", 3),
        ("2.00E+01", 20),
        ("٣", 3),
        ("1 000", 1000),
    ],
)
def test_counts_as_people_type_them(cell, count):
    assert parse_count(cell) == count


def test_every_bad_count_is_named_in_one_run(read):
    typed = ["-4", "few", "2.5", "1.000", "20240101", "9" * 5000]
    report = Report()
    row_counts(read("title;count\n" + "".join(f"A;{cell}\n" for cell in typed)), report)
    causes = ["negative", "not a whole", "not a whole", "1 or 1000", "limit", "limit"]
    for line, (problem, cause) in enumerate(zip(report.problems, causes, strict=True), 2):
        assert (problem.at.line, cause in problem.message) == (line, True)


def test_counts_are_limited_in_all(read):
    report = Report()
    row_counts(read("title,count\n" + "A,10000\n" * 30), report)
    assert [problem.at.line for problem in report.problems] == [22]


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        pieces = [b"", b'"', b",", b"\n", b"-", b"9" * 12, b"e999", b"\0", chance.randbytes(2)]
        data[at : at + chance.randint(0, 3)] = chance.choice(pieces)
    return bytes(data)


def test_any_damaged_file_ends_in_a_table_or_a_diagnostic(read):
    chance = random.Random(1)
    numbers = xlsx_row('<c r="A2" s="1"><v>1.5</v></c>', '<c t="s"><v>0</v></c>')
    books = [
        xlsx_parts(
            {"Cards": xlsx_row("title", "count") + numbers},
            strings="<si><t>2</t></si>",
            formats=["0.0;(0)"],
            after_rows='<mergeCell ref="A1:A2"/>',
        ),
        ods_parts(ods_row("title", "count") + ods_row('a<text:s text:c="2"/>', "2")),
    ]
    outcomes = set()
    for _ in range(250):
        parts = chance.choice(books)
        name = chance.choice(list(parts))
        for data in (
            mutated(PLAIN.encode(chance.choice(["utf-8", "cp1252", "utf-16"])), chance),
            mutated(zipped(parts), chance),
            zipped(parts | {name: mutated(parts[name].encode(), chance)}),
        ):
            try:
                table = read(data)
                row_counts(table, Report())
                assert all(row.at(key).file for row in table.rows for key in row)
                outcomes.add("table")
            except ContentError as error:
                outcomes.add("diagnostic" if str(error) else "silence")
    assert outcomes == {"table", "diagnostic"}


HUGE = {
    "empty lines": lambda: b"title\n" + b"\n" * 30_000_000 + b"x" * 10_001,
    "one line of separators": lambda: b"title,text\n" + b"," * 30_000_000 + b"x",
    "quotation marks": lambda: b"title\n" + b'"' * 10_000_001,
    "short rows": lambda: b"title\n" + b"x\n" * 15_000_000,
    "one row of cells": lambda: zipped(
        xlsx_parts({"Cards": f"<row>{'<c/>' * 5_000_000}</row>"}), zipfile.ZIP_STORED
    ),
    "repeated cells": lambda: ods(
        ods_row(ods_cell("x" * 9999, 'table:number-columns-repeated="256"'), repeats=10**9)
    ),
}


@pytest.mark.parametrize("kind", HUGE)
def test_a_huge_table_is_refused_within_a_cap_on_memory_and_work(tmp_path, kind):
    pytest.importorskip("resource", reason="only Unix can cap a process")
    (tmp_path / "deck").write_bytes(HUGE[kind]())
    script = (
        "import pathlib, resource, sys\n"
        "if sys.platform == 'linux': resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))\n"
        "resource.setrlimit(resource.RLIMIT_CPU, (30, 30))\n"
        "from rulepress.files.spreadsheets.reader import Folder, read_table\n"
        "read_table(Folder(pathlib.Path()), 'deck')"
    )
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert b"ContentError: deck:" in result.stderr


@pytest.mark.parametrize(
    ("last", "is_kept"),
    [
        ("Total;3;2,0;", False),
        ("SUM:;;2;", False),
        ("Total;4;2;", True),
        ("Sum;3;2;Add two numbers.", True),
        ("Total;;;", True),
        ("Axe;3;2;", True),
    ],
)
def test_with_no_counts_a_last_row_is_left_out_if_it_is_labelled_and_all_sums(read, last, is_kept):
    table = read(f"name;cost;weight;text\nRope;1;0,5;Climb.\nLamp;2;1,5;\nMap;-;;\n{last}\n")
    assert len(table.rows) == 3 + is_kept
