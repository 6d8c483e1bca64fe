import pytest

from rulepress.compose.documents.terms import index_entries
from rulepress.compose.index import IndexEntry, TermFinder
from rulepress.diagnostics import Report
from rulepress.project.kits.editions import edition_of
from rulepress.rules.loader import load_game


@pytest.mark.parametrize(
    ("forms", "text", "found"),
    [
        (["key"], "A Key, a monkey, keys, and a k\N{SOFT HYPHEN}ey.", ["key", "key"]),
        (["deck", "market deck"], "The market  deck is a deck.", ["market deck", "deck"]),
        (["山札"], "自分の山札から引く", ["山札"]),
        (["HP"], "あなたのHPは3", ["HP"]),
        (["동전"], "동전을 얻는다", ["동전"]),
        (["بطاقة"], "اسحب البطاقة وبالبطاقةِ لا ببطاقات", ["بطاقة", "بطاقة"]),
        (["קלף"], "והקלף של קלפים", ["קלף"]),
        (["+1 (max)"], "Take +1 (max) now", ["+1 (max)"]),
    ],
)
def test_a_term_is_found_as_a_whole_word_of_its_script(forms, text, found):
    finder = TermFinder([IndexEntry(it, (it,)) for it in forms])
    assert [entry.name for entry, _ in finder.find(text)] == found


@pytest.mark.parametrize(
    ("language", "names", "filed"),
    [
        ("de", ["Zelt", "Öl", "Opal"], "O Öl, O Opal, Z Zelt"),
        ("sv", ["Zelt", "Öl", "Opal"], "O Opal, Z Zelt, Ö Öl"),
        (
            "ja",
            ["山札 | sort: やまふだ", "手札 | sort: てふだ", "カード"],
            "か カード, た 手札, や 山札",
        ),
    ],
)
def test_entries_are_filed_as_the_language_s_dictionaries_do(tmp_path, language, names, filed):
    words = "".join(f"  w{n}: '{name}'\n" for n, name in enumerate(names))
    text = f"format: 1\ntitle: T\nlanguage: {language}\nwords:\n{words}"
    (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
    edition = edition_of(load_game(tmp_path), None, None, {}, Report())
    assert ", ".join(f"{it.letter} {it.name}" for it in index_entries(edition)) == filed
