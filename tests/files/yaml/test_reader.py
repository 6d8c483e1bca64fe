import pytest

from rulepress.diagnostics import ContentError, Report
from rulepress.engine.table import Tabletop
from rulepress.files.yaml.reader import parse_yaml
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


@pytest.mark.parametrize(
    "items",
    [
        ["sad :(", "happy :)", "x"],
        ["sad:-(", "wink ;)"],
        ["so :( sad", "so happy :)"],
        ["(", ")"],
        ["between(1, 6)", "ok :)", "Draw (or, if you like, pass) :("],
    ],
)
def test_only_brackets_that_belong_together_hold_a_comma(items):
    assert parse_yaml(f"faces: [{', '.join(items)}]", "a.yaml", Report())["faces"] == items


BETWEEN = "".join(f"key{number}: value\n" for number in range(20))


def first_fault(text):
    with pytest.raises(ContentError) as raised:
        parse_yaml(text, "a.yaml", Report())
    (problem,) = raised.value.problems
    return problem.at.line, problem.at.column, problem.message


@pytest.mark.parametrize(
    ("line", "later"),
    [
        ('name: "Key', ""),
        ('name: "Key', 'text: "Open: {door}."'),
        ('name: "Key', 'color: "#aa0000"'),
        ('name: "Key', "path: art\\key.png"),
        ('name: "Key', 'text: |\n  Say "halt".'),
        ("name: 'Tis late", "text: The players' turn"),
        ('key: {name: "Key, cost: 2}', 'door: {name: "Door"}'),
    ],
)
def test_an_unclosed_quotation_mark_is_shown_where_it_opens(line, later):
    row, column, message = first_fault(f"format: 1\n{line}\n{BETWEEN}{later}\n")
    assert (row, line[column - 1] in "\"'", "not closed" in message) == (2, True, True)


def test_a_quotation_that_closes_by_chance_is_mentioned():
    report = Report()
    parse_yaml('a: "One\n  two: three"\nname: "Key\nwidth: 6"\n', "a.yaml", report)
    assert [(it.severity, it.at.line) for it in report.problems] == [("warning", 3)]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("format: 1\ntitle Attic\nplayers: *two\n", (2, 6)),
        ("format 1\ntitle: Attic\n", (1, 7)),
        ("format: 1\ntitle Attic", (2, 6)),
        ("format: 1\ndecks\n\n  # Mine\n  junk: {}\n", (2, 6)),
        ("decks:\n  junk\n    name: Junk\n", (2, 7)),
        ("junk:\n  name Junk\n  layout: card\n", (2, 7)),
        ("junk: &old\n  name Junk\n  layout: card\n", (2, 7)),
        ("do:\n  - {by: Ann}\nthen {coins: 2}\n", (3, 5)),
        ("do:\n  - roll: die\n  - deal deck\n    to: hand\n", (3, 9)),
    ],
)
def test_a_missing_colon_is_shown_on_its_own_line(text, place):
    assert first_fault(text) == (*place, "this key has no colon after it")


def test_a_colon_in_the_rest_of_a_text_is_no_missing_colon():
    assert first_fault("text: Roll, and\n  then take\n  one of these = a: b\n")[0] == 3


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


def test_a_tab_of_any_width_is_the_only_fault_reported():
    with pytest.raises(ContentError) as raised:
        parse_yaml("change:\n  title:\n\tcase: upper\n    size: 12\n", "a.yaml", Report())
    assert [(it.at.line, "a tab" in it.message) for it in raised.value.problems] == [(3, True)]
