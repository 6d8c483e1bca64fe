from urllib.parse import urlencode

import pytest

from tests.project.preview.previewed import Previewed

TABLE = """\
title,text,text (ar),text (ja)
Café,Don’t draw. Keep the lamp burning through all of the long and dark night (twice).,\
اسحب بطاقة من الكومة ثم ضعها أمامك على الطاولة.,\
山札からカードを一枚引いて、自分の前に表向きで置きます。
Lamp,Light it.,لا تُشعِل المصباح.,ランプをつける。
Rope,Climb.,تسلق.,登る。
"""


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    (deck := tmp_path_factory.mktemp("deck") / "deck.csv").write_text(TABLE, encoding="utf-8")
    return Previewed.table(deck)


@pytest.mark.parametrize(
    ("locale", "words", "cards"),
    [
        ("", "LAMP", ["Lamp", "Café"]),
        ("", "cafe", ["Café"]),
        ("", "don't", ["Café"]),
        ("", "the lamp  burning through all of the long and dark night", ["Café"]),
        ("", "(twice", ["Café"]),
        ("", "l.mp", []),
        ("", " \u0301", []),
        ("ar", "بطاقة", ["Café"]),
        ("ar", "اسحب بطاقة من الكومة ثم ضعها أمامك على الطاولة", ["Café"]),
        ("ar", "لا تشعل", ["Lamp"]),
        ("ja", "カードを一枚引いて、自分の前に表向きで置きます", ["Café"]),
    ],
)
def test_it_finds_names_first_then_words_however_they_are_set(preview, locale, words, cards):
    found = preview.marks(f"/search?{urlencode({'words': words, 'locale': locale})}")
    assert [it.strip("\u2066\u200e\u2069") for it in found] == cards


def test_a_found_word_is_boxed_where_its_ink_is(preview):
    page = preview.current().proof.parts[0].pages[0]
    ((left, top, width, height),) = preview.ask("/search?words=climb")["marks"][0]["boxes"]
    picture = page.picture(round(page.size[0] * 2)).convert("L")
    inside = picture.crop([2 * it for it in (left, top, left + width, top + height)])
    before = picture.crop([2 * it for it in (left - 5, top, left - 1, top + height)])
    assert inside.getextrema()[0] < 100 < 200 < before.getextrema()[0]


def test_a_found_word_is_given_among_whole_words(preview):
    preview.current()
    (mark,) = preview.ask("/search?words=through")["marks"]
    assert " ".join("|".join(mark["words"]).split()) == (
        "… draw. Keep the lamp burning |through| all of the long and dark …"
    )
