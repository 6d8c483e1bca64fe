import pytest

from rulepress.compose.markdown.inline_reader import parse_inline
from rulepress.compose.quotation import with_own_quotes


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("de", 'Sag "**Halt**", dann "Los!"', "Sag „Halt“, dann „Los!“"),
        ("fr", 'Dites "stop".', "Dites «\xa0stop\xa0»."),
        ("ru", '("Стоп")', "(«Стоп»)"),
        ("ja", 'カード"剣"を引く', "カード「剣」を引く"),
        ("pl", 'Rusz o 3" lub 5" i `"tak"`', 'Rusz o 3" lub 5" i "tak"'),
        ("he", 'צה"ל ו "דו"ח"', 'צה"ל ו ”דו"ח”'),
        ("de", 'Ein "offenes Zitat', 'Ein "offenes Zitat'),
    ],
)
def test_pairs_of_straight_marks_become_the_languages_own(language, typed, printed):
    text = with_own_quotes(parse_inline(typed), language)
    assert "".join(it.text for it in text) == printed
