"""Every sample in the manual of the rule language, and its generated reference."""

import re
import runpy

import pytest

from rulepress.analysis.examples.notation import written
from rulepress.compose.prose.phrasing import plain
from rulepress.definition.formulas import as_formula
from rulepress.definition.messages import Message
from rulepress.definition.models.field_types import as_scalar
from rulepress.engine.table import Tabletop
from rulepress.project.play.narration import words_for
from tests.cli.manual import DOCS, run
from tests.rules.games import loaded, saved, shown

PAGE = (DOCS / "language.md").read_text(encoding="utf-8")
SAMPLES = re.findall(r"(?ms)^```(\w+)[^\n]*\n(.*?)^```", PAGE)
GAME = "\n".join(body for kind, body in SAMPLES if kind == "yaml")


def rows(heading):
    body = re.search(rf"(?m)^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE)[1]
    return [[cell.strip().strip("`") for cell in row.split("|")[1:-1]] for row in body.splitlines()]


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    game = loaded(tmp_path_factory.mktemp("windfall"), GAME)
    return Tabletop(game, game.setup())


def test_the_reference_is_current():
    for path, text in runpy.run_path(DOCS / "reference.py")["pages"]().items():
        assert path.read_text(encoding="utf-8") == text, "run: python docs/reference.py"


def test_the_samples_are_one_game_that_checks_and_builds(tmp_path, monkeypatch):
    monkeypatch.chdir(saved(tmp_path, GAME).parent)
    assert [kind for kind, _ in SAMPLES if kind != "yaml"] == ["console", "text"]
    command, printed = dict(SAMPLES)["console"].splitlines()
    checked = run(*command.split()[2:])
    assert checked.exit_code == 0, checked.output
    assert printed.rstrip(".") in checked.output
    assert shown(tmp_path, GAME) == ""
    built = run("build", ".")
    assert built.exit_code == 0, built.output
    assert list(tmp_path.glob("build/*/en/sheets.pdf"))


def test_the_failing_example_fails_as_shown(tmp_path):
    said = shown(tmp_path, GAME.replace("[3, 4, 0]", "[2, 4, 0]"))
    assert said.splitlines()[0] == dict(SAMPLES)["text"].strip()


@pytest.mark.parametrize(("text", "value", "_"), rows("Expression"))
def test_an_expression_has_the_value_shown(table, text, value, _):
    typed = table.game.scope().value(as_formula(text))
    found = table.evaluate(typed, table.game.file.at, table.start)
    assert written(found, typed.type, table.game) == value


@pytest.mark.parametrize(("text", "printed", "_"), rows("Message"))
def test_a_message_prints_as_shown(table, text, printed, _):
    assert plain(words_for(table, None).prose(Message(as_scalar(text)))) == printed


@pytest.mark.parametrize(("typed", "_", "instead"), rows("Typed"))
def test_a_trap_is_named_and_its_way_out_works(tmp_path, typed, _, instead):
    head = "format: 1\ntitle: Windfall\nrounds: 3\n"
    assert "double quotes" in shown(tmp_path, head + typed)
    assert shown(tmp_path, head + instead) == ""
