"""Every input ends in a game or a diagnostic. For a longer run, set RULEPRESS_FUZZ to a factor."""

import os
import re
from contextlib import suppress
from random import Random

import pytest

from rulepress.definition.formulas import as_formula
from rulepress.definition.messages import MessageError, parse_message, split_forms
from rulepress.diagnostics import ContentError, Report
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.files.bundled import CONTENT
from rulepress.files.text import decode
from rulepress.files.yaml.reader import parse_yaml
from rulepress.rules.expressions.functions import FUNCTIONS
from tests.rules.games import HEAD, THINGS, loaded, problems_of, saved, with_steps

FACTOR = int(os.environ.get("RULEPRESS_FUZZ", "1"))
GAMES = {it.parent.name: it.read_text("utf-8") for it in sorted(CONTENT.glob("*/game.yaml"))}
MARKS = [
    *"{}[](),:#&*!|>'\"%@?-\t\n\\=.",
    ": ",
    "- ",
    " #",
    "\n  ",
    "&a ",
    "*a",
    "<<",
    "---\n",
    "梨",
]
NUMBERS = ["0", "1", "3", "-1", "total_picked", "players", "99999999999999"]
LISTS = ["[]", "die", "everyone", "fruit", "everyone.hand", "everyone.score", "[plum, pear]"]
ATOMS = [*NUMBERS, *LISTS, "leader", "first(everyone)", "fig", "plum", "nobody", "yes", "'a'", "it"]
FORMS = [
    *(f"({{}} {it} {{}})" for it in ("+", "-", "*", "//", "%", "==", "<", "in", "and", "or")),
    *(f"{it.name}({', '.join(['{}'] * len(it.takes))})" for it in FUNCTIONS),
    *("[{}]", "[{}, {}]", "(not {})", "({}).score", "({}).hand", "({} if {} else {})"),
    *("[{} for it in {}]", "[it for it in {} if {}]"),
]
PLACES = ["total_picked", "leader", "leader.score", "everyone.score"]
ZONES = ["fruit", "everyone.hand", "leader.hand", "first(everyone).hand"]
STEPS = [
    *("let: N, be: E", "set: P, to: E", "change: P, by: E", "transfer: E, from: P, to: P"),
    *("deal: Z, to: Z, count: E", "move: Z, to: Z", "move: E, from: Z, to: Z", "show: E, to: E"),
    *("pick: N, from: E", "choose: N, from: E, by: E", "choose: N, from: E, by: E, may_pass: E"),
    *("choose: {N: E, N: E}, by: everyone", "together: N, in: E, choose: N, from: E, do: [S]"),
    *("roll: die, as: N", "roll: die, count: E, into: P", "if: E, then: [S], else: [S]"),
    *("for_each: N, in: E, do: [S, S]", "repeat: E, do: [S]", "end: done"),
]


def scrambled(text, random):
    for _ in range(random.randint(1, 4)):
        start = random.randrange(len(text) + 1)
        text = text[:start] + random.choice(MARKS) + text[start + random.choice([0, 0, 1, 9]) :]
    return text


def edited(text, random):
    """A slip that is still likely to be YAML: a line lost or doubled, or a word for another."""
    lines = text.split("\n")
    row = random.randrange(len(lines))
    if not (words := list(re.finditer(r"[\w.]+", lines[row]))) or random.random() < 0.25:
        lines[row : row + 1] = [lines[row]] * random.choice([0, 2])
    else:
        word, near = random.choice(words), "\n".join(lines[max(0, row - 15) : row + 15])
        other = random.choice([*re.findall(r"[\w.]+", near), *ATOMS, "", "{}", "[[]]"])
        lines[row] = lines[row][: word.start()] + other + lines[row][word.end() :]
    return "\n".join(lines)


def expression(random, depth):
    if depth == 0 or random.random() < 0.25:
        return random.choice(ATOMS)
    form = random.choice(FORMS)
    return form.format(*(expression(random, depth - 1) for _ in range(form.count("{}"))))


def step(random):
    parts = {
        "N": lambda: random.choice(["it", "one", "other", "leader", "score", "total_picked"]),
        "E": lambda: f'"{expression(random, random.choice([0, 0, 0, 1]))}"',
        "P": lambda: random.choice(PLACES),
        "Z": lambda: random.choice(ZONES),
        "S": lambda: step(random),
    }
    return "{" + re.sub("[NEPZS]", lambda it: parts[it[0]](), random.choice(STEPS)) + "}"


def assert_placed(problems):
    assert all(it.at.file.endswith("game.yaml") and it.at.line > 0 and str(it) for it in problems)


def test_any_bytes_are_yaml_or_a_diagnostic():
    random, read = Random(1), 0
    lines = [line for text in GAMES.values() for line in text.split("\n")]
    for _ in range(1500 * FACTOR):
        start = random.randrange(len(lines))
        data = scrambled("\n".join(lines[start : start + 5]).lstrip(), random).encode()
        try:
            parse_yaml(
                decode(data[: random.choice([None, 60])], "game.yaml", Report()),
                "game.yaml",
                Report(),
            )
            read += 1
        except ContentError as error:
            assert error.problems
            assert_placed(error.problems)
    assert read > 100


def test_any_message_is_read_or_has_a_fault_within_it():
    random = Random(2)
    for _ in range(1500 * FACTOR):
        text = scrambled("{a, plural, =0 {no} other {# {B:c} {d, struck, e}}} | f: g", random)
        try:
            parse_message(split_forms(text)[0])
        except MessageError as error:
            assert 0 <= error.offset <= len(text)


def test_any_expression_has_a_value_or_a_diagnostic(tmp_path):
    game, random, values = loaded(tmp_path, HEAD + THINGS), Random(3), 0
    table = Tabletop(game, game.setup(3))
    for _ in range(2500 * FACTOR):
        text = expression(random, random.randint(1, 3))
        text = scrambled(text, random) if random.random() < 0.2 else text
        try:
            hash(table.evaluate(game.scope().value(as_formula(text)), game.file.at, table.start))
            values += 1
        except ContentError as error:
            assert error.problems, text
    assert values > 100


def test_any_steps_are_played_or_refused(tmp_path):
    random, played = Random(4), 0
    for seed in range(150 * FACTOR):
        steps = "\n".join(f"- {step(random)}" for _ in range(random.randint(1, 2)))
        with suppress(ContentError):
            game = loaded(tmp_path, with_steps(steps))
            hash(Match.at(Tabletop(game, game.setup(3))).play_out(seed).state)
            played += 1
    assert played > 5


@pytest.mark.parametrize("name", GAMES)
def test_any_slip_in_a_game_leaves_a_game_or_a_diagnostic(tmp_path, name):
    random = Random(name)
    for table in CONTENT.glob(f"{name}/*.csv"):
        (tmp_path / table.name).write_bytes(table.read_bytes())
    for _ in range(2 * FACTOR):
        text = GAMES[name]
        for _ in range(random.choice([1, 1, 3])):
            text = edited(text, random)
        assert_placed(problems_of(saved(tmp_path, text.encode())))
