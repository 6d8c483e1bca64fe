"""Every sample in docs/boards.md."""

import re

import pytest

from rulepress.analysis.examples.notation import written
from rulepress.definition.formulas import as_formula
from rulepress.engine.table import Tabletop
from tests.cli.manual import DOCS, follow_with_gaps
from tests.rules.games import loaded

PAGE = (DOCS / "boards.md").read_text(encoding="utf-8")
SECTION = PAGE.partition("## Expressions")[2].partition("\n## ")[0]
EXPRESSIONS = re.findall(r"(?m)^\| `(.+?)` \| `(.+?)` \|", SECTION)


def sample(name):
    return re.search(rf'(?ms)^```yaml title="{name}/game.yaml"\n(.*?)^```', PAGE)[1]


def test_its_commands_print_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow_with_gaps("boards.md")


@pytest.fixture(scope="module")
def coast(tmp_path_factory):
    game = loaded(tmp_path_factory.mktemp("coast"), sample("coast"))
    return Tabletop(game, game.setup())


@pytest.mark.parametrize(("text", "value"), EXPRESSIONS)
def test_an_expression_has_the_value_shown(coast, text, value):
    typed = coast.game.scope().value(as_formula(text))
    assert (
        written(coast.evaluate(typed, coast.game.file.at, coast.start), typed.type, coast.game)
        == value
    )
