import io

import pytest
from babel.messages.pofile import read_po
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulepress.diagnostics import ContentError, Location
from rulepress.files.folder import Folder
from rulepress.files.yaml.nodes import Scalar
from rulepress.i18n.catalog import Catalog, CatalogEntry, write_catalog
from rulepress.i18n.catalog_reader import MOST_CATALOG_BYTES, read_catalog

CATALOG = """\
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"

# Asked a friend.
#, fuzzy
#| msgid "Old"
msgctxt "title"
msgid "Door"
msgstr ""
"Die \\"grüne\\" "
"Tür {x}"

#~| msgid "Older"
#~ msgid "Gone"
#~ msgstr "Fort"
"""
seeded = settings(
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


def read(folder, data):
    (folder / "de.po").write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_catalog(Folder(folder), "de.po")


@pytest.mark.parametrize(
    "data",
    [
        CATALOG.encode(),
        CATALOG.encode("utf-8-sig"),
        CATALOG.encode("utf-16"),
        CATALOG.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        CATALOG.replace("UTF-8", "CHARSET").encode(),
        CATALOG.replace("UTF-8", "ISO-8859-1").encode(),
        CATALOG.encode("cp1252"),
        CATALOG.replace("\n", "\r\n").encode(),
        CATALOG.replace("\n", "\r").encode(),
        CATALOG.replace("\n", " \t\n  ").encode(),
        CATALOG.replace("\n\n", "\n").rstrip().encode(),
    ],
    ids=range(11),
)
def test_a_catalog_reads_the_same_however_it_was_saved(tmp_path, data):
    door, gone = read(tmp_path, data).entries
    assert (door.context, door.source, door.translation) == ("title", "Door", 'Die "grüne" Tür {x}')
    assert (door.fuzzy, door.previous, door.comments) == (True, "Old", ("Asked a friend.",))
    assert (gone.obsolete, gone.translation, gone.previous) == (True, "Fort", "Older")


@pytest.mark.parametrize(
    "typed",
    [
        r'msgid "a"' "\n" r'msgstr "T\303\274r\x21\12{x}"',
        r'msgid "\141"' "\n" r'msgstr "T\xC3" "\xbcr!""\n"  "{x}"',
        'msgid "a" msgstr "Tür!\\n{x}"',
        'msgid\n"a"\nmsgstr\n"Tür!\\n"\n"{x}"',
        'msgid "a"\nmsgstr "Tür!\\n{x}" # or "Tor"?',
        'msgid "a"# short\nmsgstr "Tür!\\n" # first line\n"{x}"',
    ],
)
def test_escapes_several_strings_and_comments_on_a_line(tmp_path, typed):
    entry, after = read(tmp_path, f'{typed}\n\nmsgid "b"\nmsgstr ""\n').entries
    assert (entry.source, entry.translation, after.comments) == ("a", "Tür!\n{x}", ())
    assert len(entry.comments) == typed.count("#")
    at = entry.translation.locate(entry.translation.index("{"))
    assert at.source_line[at.column - 1 :].startswith("{x}")


def test_escaped_bytes_are_in_the_catalogs_own_encoding(tmp_path):
    text = CATALOG.replace("UTF-8", "ISO-8859-2").replace("ü", "\\263")
    assert read(tmp_path, text).entries[0].translation == 'Die "grłne" Tłr {x}'


def test_each_letter_of_a_translation_knows_its_line_and_column(tmp_path):
    text = read(tmp_path, CATALOG).entries[0].translation
    for letter, line in (("g", 11), ("x", 12)):
        at = text.locate(text.index(letter))
        assert (at.line, at.source_line[at.column - 1]) == (line, letter)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('{x}"', "{x}", 12, "not in double quotes"),
        ('\\"grüne\\"', '"grüne"', 11, "stray quote"),
        ("Tür", "T\\374r", 10, "no letters in utf-8"),
        ("Tür {x}", 'Tür "#1"', 12, "stray quote"),
        ('msgid "Door"', "msgid", 9, "has no text"),
        ('msgid "Door"\n', "", 9, "no msgid"),
        ('msgid "Door"', 'msgid "Door"\nmsgid_plural "Doors"', 10, "no place"),
        ("# Asked", "<<<<<<< HEAD\n# Asked", 5, "merge"),
        ("#~| ", 'msgctxt "title"\nmsgid "Door"\nmsgstr "Tor"\n#~| ', 16, "twice"),
        ('#~ msgstr "Fort"', "", 15, "no msgstr"),
        ('"Content', '"X-Rulepress-Format: 2\\n"\n"Content', 3, "unknown format"),
    ],
)
def test_a_broken_catalog_is_refused_at_its_line(tmp_path, old, new, line, cause):
    with pytest.raises(ContentError) as refusal:
        read(tmp_path, CATALOG.replace(old, new))
    assert [(it.at.line, cause in it.message) for it in refusal.value.problems] == [(line, True)]


def test_a_declared_code_page_is_trusted_and_any_other_is_mentioned(tmp_path):
    declared = read(tmp_path, CATALOG.replace("UTF-8", "KOI8-R").replace("ü", "ю").encode("koi8-r"))
    assert (declared.entries[0].translation, declared.problems) == ('Die "grюne" Tюr {x}', ())
    guessed = read(tmp_path, CATALOG.encode("cp1252"))
    assert [(it.code, it.at.line) for it in guessed.problems] == [("guessed-encoding", 11)]
    with pytest.raises(ContentError, match="character set"):
        read(tmp_path, CATALOG.replace("UTF-8", "Klingon"))


def test_a_huge_catalog_is_refused(tmp_path):
    with pytest.raises(ContentError, match="limit of 16 MiB"):
        read(tmp_path, b"#" * (MOST_CATALOG_BYTES + 1))


@seeded
@given(st.text(st.sampled_from('ab -ż語"\\\n\t#|{\xa0\u2028'), min_size=1, max_size=200))
def test_what_is_written_reads_back_here_and_in_babel(tmp_path, text):
    at = Location("de.po")
    entry = CatalogEntry("title", text, Scalar.made(text, at), fuzzy=True, previous=text)
    data = write_catalog(Catalog(at, (entry,)))
    (ours,) = read(tmp_path, data).entries
    assert (ours.source, ours.translation, ours.previous) == (text, text, text)
    assert read_po(io.BytesIO(data)).get(text, "title").string == text


@seeded
@given(st.integers(0, len(CATALOG)), st.integers(0, 30), st.binary(max_size=8))
def test_damaged_bytes_give_a_catalog_or_a_diagnostic(tmp_path, start, cut, put):
    data = CATALOG.encode()
    try:
        assert len(read(tmp_path, data[:start] + put + data[start + cut :]).entries) <= 3
    except ContentError as error:
        assert all(problem.at.file.endswith("de.po") for problem in error.problems)
