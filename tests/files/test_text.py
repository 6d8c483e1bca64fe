import pytest

from rulepress.diagnostics import ContentError, Report
from rulepress.files.text import decode

TABLE = "title,text\nÉpée,It’s 007\nMaß,Cut\n"
LONG = "Key,Draw two cards.\n" * 50_000


def decoded(data):
    report = Report()
    return decode(data, "deck.csv", report), report.problems


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r\r\n", "\r"])
def test_unicode_is_read_in_silence(encoding, line_end):
    assert decoded(TABLE.replace("\n", line_end).encode(encoding)) == (TABLE, ())


@pytest.mark.parametrize("before", ["", "title\n", LONG], ids=["alone", "short", "long"])
@pytest.mark.parametrize(
    "text",
    ["é", "×", "Łąka", "Я", "剣", "Ã©", "+AGE- ~{<:~}", "é\x0b", '<meta charset="cp1251">é', ""],
)
def test_utf8_is_never_taken_for_anything_else(before, text):
    assert decoded((before + text).encode()) == (before + text, ())


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "Weź żółtą kartę i połóż ją na stół"),
        ("cp1250", "Přesuň věž o tři pole"),
        ("cp1251", "Возьмите две карты и положите одну из них на стол"),
        ("cp1252", "Ziehe zwei Karten für die Tür"),
        ("cp1253", "Τραβήξτε δύο κάρτες και αφήστε τη μία στο τραπέζι"),
        ("cp1254", "Bir kart çek ve kapıyı aç; ışığı söndür"),
        ("cp1257", "Žaidėjas išmeta kortelę ir paima dėžę"),
        ("cp932", "カードを二枚引いて、そのうち一枚を場に出します"),
        ("mac-roman", "Épée élevée à l’été"),
    ],
)
def test_a_code_page_is_read_and_named(encoding, text):
    read, (problem,) = decoded(f"title,text\r\nKey,{text}\r\n\x1a".encode(encoding))
    assert read == f"title,text\nKey,{text}\n"
    assert (problem.at.line, encoding in problem.message) == (2, True)
    assert problem.severity == ("note" if encoding == "cp1252" else "warning")


@pytest.mark.parametrize("data", [bytes(range(256)), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"a\0\0\0b"])
def test_what_is_no_text_is_refused(data):
    with pytest.raises(ContentError, match="not a text file"):
        decoded(data)
