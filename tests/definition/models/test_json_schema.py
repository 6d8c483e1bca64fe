import json

import pytest
import yaml
from jsonschema import Draft7Validator

from rulepress.definition.game.step import Step
from rulepress.files.bundled import CONTENT, TEMPLATES
from rulepress.rules.schemas import game_schema, layout_schema, theme_schema

GAME = Draft7Validator(game_schema())
LAYOUT = Draft7Validator(layout_schema())
THEME = Draft7Validator(theme_schema())
FILES = [
    *((GAME, path) for path in CONTENT.glob("*/game.yaml")),
    *((LAYOUT, path) for path in [*TEMPLATES.glob("layouts/*.yaml"), *CONTENT.glob("*/layouts/*")]),
    *((THEME, path) for path in TEMPLATES.glob("themes/*.yaml")),
]
RULE = "each_round: [{rule: a, title: A, text: A, do: [%s]}]"


def is_valid(text):
    return GAME.is_valid({"format": 1, "title": "A game", **yaml.safe_load(text)})


@pytest.mark.parametrize("validator", [GAME, LAYOUT, THEME], ids=["game", "layout", "theme"])
def test_a_schema_is_plain_json_in_its_own_dialect(validator):
    Draft7Validator.check_schema(json.loads(json.dumps(validator.schema)))


@pytest.mark.parametrize(
    ("validator", "path"),
    sorted(FILES, key=lambda it: it[1]),
    ids=lambda it: getattr(it, "stem", ""),
)
def test_every_bundled_file_is_valid(validator, path):
    data = yaml.load(
        path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    )
    assert [error.json_path for error in validator.iter_errors(data)] == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("tagline: 1984", "tagine: 1984"),
        ("players: 2", "players: two"),
        ("players: {from: 2, to: 4}", "players: {form: 2, to: 4}"),
        ("numbers: {goal: {is: 3}}", "numbers: {goal: {iz: 3}}"),
        ("stats: {score: }", "stats: {score: {of: everyone}}"),
        ("zones: {a: {holds: deck, single: 'yes'}}", "zones: {a: {holds: deck, single: maybe}}"),
        ("zones: {a: {holds: [one, other]}}", "zones: {a: {}}"),
        (RULE % "{set: a, to: 1}", RULE % "{sett: a, to: 1}"),
        (RULE % "{set: a, to: 1}", RULE % "{set: a, by: 1}"),
        (RULE % "{if: a, then: [{end: b}]}", RULE % "{if: a, then: [{ned: b}]}"),
    ],
)
def test_a_slip_is_not_valid(right, wrong):
    assert is_valid(right)
    assert not is_valid(wrong)


def test_every_key_of_a_game_has_help_to_hover_over():
    def objects(schema):
        return [it for it in schema.get("anyOf", [schema]) if "properties" in it]

    parts = {"game": GAME.schema, **GAME.schema["definitions"]}
    helps = {
        f"{name}.{key}": field.get("description")
        for name, part in parts.items()
        for schema in objects(part)
        for key, field in schema["properties"].items()
    }
    assert helps["Change.by"] == "The amount."
    assert [key for key, text in helps.items() if not text] == []


def test_every_step_is_offered():
    assert len(GAME.schema["definitions"]["Step"]["anyOf"]) == len(Step.kinds)
