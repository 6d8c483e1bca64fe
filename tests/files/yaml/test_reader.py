import pytest

from rulepress.engine.table import Tabletop
from tests.rules.games import HEAD, loaded, shown


def number(tmp_path, text):
    game = loaded(tmp_path, HEAD + text)
    return Tabletop(game, game.setup()).number("goal")


@pytest.mark.parametrize(
    "typed", ["no", "on", "null", "~", "1:30", "010", "1.10", "1e3", "2012-02-04"]
)
def test_text_stays_as_typed(tmp_path, typed):
    assert loaded(tmp_path, f"{HEAD}tagline: {typed}").file.tagline.text == typed


def test_keys_stay_as_typed(tmp_path):
    assert list(loaded(tmp_path, HEAD + "words: {on: On, off: Off}").file.words) == ["on", "off"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("numbers: {goal: 010}", 10),
        ("numbers: {goal: count(die)}\ndice: {die: {name: die, sides: 010}}", 10),
        ("numbers: {goal: count(between(1, 6)), other: 2}", 6),
        ("numbers: {goal: other + highest(1, lowest(5, 4)), other: 2}", 6),
        ("numbers:\n  goal: 7  # a real comment", 7),
        ("numbers: {goal: total(prizes)}\nterms:\n  prizes: [\n    1, # least\n    2]", 3),
        ("numbers: {goal: total(prizes)}\nterms:\n  prizes:\n  - 1\n  - 2 + 2", 5),
        ("numbers: {other: &shared 3 + 4, goal: *shared}", 7),
    ],
)
def test_a_number_reads_as_its_author_meant(tmp_path, text, value):
    assert number(tmp_path, text) == value


def test_a_game_in_a_code_page_is_read(tmp_path):
    text = HEAD + "tagline: Возьмите две карты и положите одну на стол"
    assert loaded(tmp_path, text.encode("cp1251")).file.tagline.text.startswith("Возьмите")


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "no last line end": lambda text: text.rstrip().encode(),
    "document marks": lambda text: f"{text}...\n".encode(),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_a_fault_keeps_its_place_however_the_file_was_saved(tmp_path, save):
    text = HEAD + "numbers: {goal: 3}\ntagline: >\n  🍐 Été, 梨\n  à {gaol}\n"
    assert shown(tmp_path, save(text)).startswith("game.yaml:7:6: error: the placeholder 'gaol'")
