import json
import re
import shutil
from itertools import product

import pytest

from rulepress.files.bundled import CONTENT
from tests.cli.manual import run
from tests.project.playtest.asked import Page
from tests.project.playtest.bags import bags
from tests.project.starter import edit


def paste(game, example):
    """Just as it is, where the page says."""
    line = int(re.fullmatch(r"Paste it into .*game.yaml, below line (\d+)\.", example["where"])[1])
    lines = (game / "game.yaml").read_text(encoding="utf-8").splitlines()
    lines.insert(line, example["text"])
    (game / "game.yaml").write_text("\n".join(lines), encoding="utf-8")


def test_every_stretch_of_a_round_is_an_example_that_passes(tmp_path):
    page = Page(game := bags(tmp_path)).play(4)
    assert page.send(stretch=[1, 1], corrections=[])[0] == 422
    page.send(view="narrator")
    for first, last in product(range(5), repeat=2):
        if first <= last:
            _, examples = page.send(stretch=[first, last], corrections=[])
            assert {it["verdict"] for it in examples} == {"passes"}
    paste(game, page.send(stretch=[1, 2], corrections=[])[1][0])
    assert json.loads(run("check", game, "--json").stdout)["examples"]["passed"] == 1


def test_a_corrected_outcome_fails_until_the_rule_is_mended(tmp_path):
    page = Page(game := bags(tmp_path)).play(1)
    page.send(view="narrator")
    meant = str(page.points(0) + 10)
    _, (example,) = page.send(stretch=[1, 1], corrections=[{"Ann.points": meant}])
    assert example["verdict"] == "fails"
    paste(game, example)
    assert f"expected Ann.points to be {meant}" in run("check", game).stderr
    edit(game, "by: coin.worth", "by: coin.worth + 10")
    assert json.loads(run("check", game, "--json").stdout)["examples"]["passed"] == 1
    _, (typo,) = page.send(stretch=[1, 1], corrections=[{"Ann.points": "tin"}])
    assert typo["verdict"] == "unreadable"


@pytest.mark.parametrize("name", ["crazy-eights", "reversi", "long-road"])
def test_an_example_goes_after_the_others_of_its_rule_or_move(name, tmp_path):
    page = Page(game := shutil.copytree(CONTENT / name, tmp_path / name)).play(8)
    page.send(view="narrator")
    before, last = page.playtest.game.examples, len(page.story) - 1
    example = page.send(stretch=[last, last], corrections=[])[1][-1]
    paste(game, example)
    assert (example["verdict"], page.look()["problems"]) == ("passes", [])
    after = page.playtest.game.examples
    lines = [it.example.at.line for it in after]
    pasted = int(example["where"].split()[-1][:-1]) + 1
    assert (len(after), pasted in lines) == (len(before) + 1, True)


@pytest.mark.parametrize(
    "examples",
    [
        "    examples:\n    - given: {Ann.bag: [tin]}\n      asked: Ann\n\n      # The end.\n",
        "    examples:  # Few.\n          - {given: {Ann.bag: [tin]}, asked: Ann}\n",
    ],
)
def test_an_example_is_indented_like_those_before_it(examples, tmp_path):
    game = bags(tmp_path)
    edit(game, "    title: Spend\n", f"{examples}    title: Spend\n")
    page = Page(game).play(1)
    page.send(view="narrator")
    paste(game, page.send(stretch=[1, 1], corrections=[])[1][0])
    assert json.loads(run("check", game, "--json").stdout)["examples"]["passed"] == 2


def test_an_example_of_a_rule_in_braces_names_its_rule(tmp_path):
    page = Page(bags(tmp_path))
    page.send(view="narrator")
    (example,) = page.send(stretch=[0, 0], corrections=[])[1]
    assert example["where"] == ""
    assert example["text"].startswith("# Paste this among the examples of the rule 'fill'.")
