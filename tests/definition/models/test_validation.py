import pickle
from typing import Annotated, Literal

import pytest

from rulepress.definition.models.field_types import AtMost, OneOrMany, Within, Word
from rulepress.definition.models.model import Model, field
from rulepress.definition.models.validation import validate
from rulepress.diagnostics import ContentError, Report
from rulepress.files.yaml.reader import parse_yaml


class Wheel(Model):
    shorthand = "spokes"

    spokes: Annotated[int, Within(2, 40)]


class Cart(Model):
    name: Word = field(key="called")
    covered: bool = False
    load: int = 0
    length: Annotated[float, Within(0, 6, excludes_least=True)] | None = None
    drawn_by: Literal["horse", "ox"] = "horse"
    box: tuple[int, int] = (1, 1)
    riders: Annotated[OneOrMany[Word], AtMost(2)] = ()
    wheels: dict[str, Wheel] = field({})


def read(text, unread=None):
    report = Report()
    cart = validate(Cart, parse_yaml(text, "cart.yaml", report), report, unread)
    return cart, [(it.at.line, it.message) for it in report.problems]


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        *(("covered", it, True) for it in ("yes", "Yes", "y", "TRUE", "t", "on", "1")),
        *(("covered", it, False) for it in ("no", "NO", "n", "false", "F", "off", "0")),
        *(("load", it, 10) for it in ("10", "010", "+10", "1_0", "10.0", "10.00", "' 10 '")),
        *(("length", it, 0.5) for it in ("0.5", ".5", "5e-1")),
        ("length", "6", 6.0),
        ("drawn_by", "ox", "ox"),
        ("box", "[2, 3]", (2, 3)),
        ("riders", "no", ("no",)),
        ("riders", "[Al, 010]", ("Al", "010")),
    ],
)
def test_a_value_takes_the_type_of_its_field(key, typed, value):
    cart, problems = read(f"called: dray\n{key}: {typed}\n")
    assert (getattr(cart, key), type(getattr(cart, key)), problems) == (value, type(value), [])
    assert cart.typed_fields == {"name", key}


@pytest.mark.parametrize(
    ("key", "typed", "message"),
    [
        ("covered", "maybe", "'covered' takes yes or no, not 'maybe'"),
        ("load", "1.5", "'load' takes a whole number, not '1.5'"),
        ("load", "1e3", "'load' takes a whole number, not '1e3'"),
        ("load", "9" * 5000, f"'load' takes a whole number, not '{'9' * 40}'"),
        ("load", "[1]", "'load' takes a whole number, not a list"),
        ("length", "nan", "'length' takes a number, not 'nan'"),
        ("length", "1e999", "'length' takes a number, not '1e999'"),
        ("length", "0", "'length': it should be greater than 0"),
        ("length", "6.1", "'length': it should be less than or equal to 6"),
        ("drawn_by", "[]", "'drawn_by' cannot be a list"),
        ("box", "2", "'box' takes a list, not '2'"),
        ("box", "[2]", "'box' has too few items"),
        ("box", "[2, 3, 4]", "'box' has too many items"),
        ("box", "[2, x]", "'box' takes a whole number, not 'x'"),
        ("riders", "[a, b, c]", "'riders' has too many items"),
        ("wheels", "4", "'wheels' takes keys with values, not '4'"),
        ("wheels", "{left: 1}", "'spokes': it should be greater than or equal to 2"),
    ],
    ids=lambda it: it[:20],
)
def test_a_faulty_value_is_reported_and_the_default_stands_in(key, typed, message):
    cart, problems = read(f"called: dray\n{key}: {typed}\n")
    assert problems == [(2, message)]
    assert (cart.name, cart.typed_fields) == ("dray", {"name"})


def test_one_run_finds_every_fault_and_keeps_what_is_sound():
    unread = set()
    text = "called: dray\ndrawn_by: oxx\nlode: 3\nwheels:\n  left: 12\n  right: many\n"
    cart, problems = read(text, unread)
    assert [line for line, _ in problems] == [2, 3, 6]
    assert (cart.drawn_by, cart.load) == ("ox", 3)
    assert {name: it.spokes for name, it in cart.wheels.items()} == {"left": 12}
    assert unread == {"oxx", "right", "many"}


def test_nothing_is_left_without_a_required_key():
    with pytest.raises(ContentError, match="'called' is missing"):
        read("load: 1\n")


def test_a_part_is_frozen_and_its_copies_keep_their_place():
    cart, _ = read("load: 1\ncalled: dray\n")
    with pytest.raises(AttributeError):
        cart.load = 2
    copy = pickle.loads(pickle.dumps(cart.replacing(covered=True)))
    assert (copy.name, copy.load, copy.covered, cart.covered) == ("dray", 1, True, False)
    assert (copy.where("called").line, copy.typed_fields) == (2, {"name", "load", "covered"})
