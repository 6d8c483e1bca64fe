import operator
from fractions import Fraction
from itertools import product

import pytest

from rulepress.analysis.odds import chain
from rulepress.analysis.odds.ranges import ORDERING, Range, UndecidedError
from rulepress.diagnostics import UsageError
from rulepress.project.statistics.odds import odds
from tests.analysis.dice_games import well


def exploding(stat):
    return f"""
- until: no
  do:
    - {{roll: die, as: face}}
    - {{change: {stat}, by: face}}
    - stop: face < 6
"""


ONE = exploding("depth") + "- end: out"
TWO = exploding("depth") + exploding("first(everyone).score") + "- end: out"


@pytest.mark.parametrize(
    ("steps", "that", "expected"),
    [
        (ONE, "depth >= 8", Fraction(5, 36)),
        (ONE, "depth == 20", Fraction(1, 6) ** 4),
        (ONE, "100 - 2 * depth < 0", Fraction(1, 6) ** 8 * Fraction(4, 6)),
        (ONE, "depth // 6 > 2", Fraction(1, 6) ** 3),
        (TWO, "highest(depth, Ann.score) >= 8", 1 - Fraction(31, 36) ** 2),
        (TWO, "last(high_to_low([depth, Ann.score])) > 12", Fraction(1, 36) ** 2),
    ],
)
def test_a_die_that_explodes_has_exact_chances(tmp_path, steps, that, expected):
    assert odds(well(tmp_path, steps), rule="begin", that=that).chances[that] == expected


def test_a_question_keeps_the_answers_that_its_number_gave(tmp_path):
    steps = """
    - {roll: wheel, into: depth}
    - {pick: drawn, from: "between(1, depth)"}
    - {if: drawn == 1 and depth > 0, then: [{end: out}], else: [{end: wet}]}
    """
    harmonic = sum(Fraction(1, size) for size in range(1, 101))
    assert odds(well(tmp_path, steps)).chances["out"] == harmonic / 100


@pytest.mark.parametrize("that", ["depth > Ann.score", "depth % 2 == 0"])
def test_what_no_range_can_tell_is_refused(tmp_path, monkeypatch, that):
    monkeypatch.setattr(chain, "MOST_STATES", 300)
    with pytest.raises(UsageError, match="only against fixed ones"):
        odds(well(tmp_path, TWO), rule="begin", that=that)


@pytest.mark.parametrize(
    "operation",
    [
        *(
            getattr(operator, it)
            for it in ("add", "sub", "mul", "lt", "le", "eq", "ne", "gt", "ge")
        ),
        ORDERING["min"],
        ORDERING["max"],
    ],
)
def test_ranges_give_what_every_number_in_them_gives(operation):
    spans = [(low, high) for low in range(-2, 3) for high in range(low, 3)]
    for pair in product(spans, repeat=2):
        results = {operation(*it) for it in product(*(range(a, b + 1) for a, b in pair))}
        try:
            found = operation(*(Range(a, b) if a < b else a for a, b in pair))
        except UndecidedError:
            assert results == {True, False}
        else:
            ends = (found.low, found.high) if isinstance(found, Range) else (found, found)
            assert ends == (min(results), max(results))
