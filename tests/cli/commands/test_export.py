import re
from pathlib import Path

import pytest

from rulepress.press.exports.targets import TARGETS
from tests.cli.manual import run


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def export(table, to, *options):
    Path("deck.csv").write_text(table, encoding="utf-8")
    return run("export", "deck.csv", "--to", to, "--out", "out", *options)


def images():
    return sorted(Path().rglob("*.png"))


@pytest.mark.parametrize("to", TARGETS)
def test_the_usual_card_suits_every_target(to):
    result = export("title,cost,text,back\nA long title for a card,10,Some **words**.,Deck\n", to)
    assert (result.exit_code, result.stderr) == (0, "")
    assert Path("out/deck", to, "manifest.json").is_file()


def test_awkward_titles_give_distinct_files_inside_the_folder():
    export("title\nOak\nOAK\nOak/Ash\nWho?\nAUX\n..\\..\\far\n", "png")
    assert {file.parent for file in images()} == {Path("out/deck/png")}
    assert len({file.name.lower() for file in images()}) == 6
    assert all(re.fullmatch(r"\d+-[\w-]+\.png", file.name) for file in images())


def test_a_card_that_is_gone_loses_its_image():
    export("title\nOak\nAsh\n", "png")
    export("title,count\nOak,1\nAsh,0\n", "png")
    assert [file.name for file in images()] == ["001-Oak.png"]


@pytest.mark.parametrize("to", ["thegamecrafter", "makeplayingcards", "pdf"])
def test_text_outside_the_safe_area_is_an_error_and_nothing_is_written(to):
    layout = 'format: 1\nsize: poker\nelements:\n  - {text: "{title}", left: 1, top: 20}\n'
    Path("edge.yaml").write_text(layout)
    result = export("title\nOak\n", to, "--layout", "edge.yaml")
    assert (result.exit_code, "safe" in result.stderr) == (1, True)
    assert not Path("out").exists()
    assert export("title\nOak\n", "png", "--layout", "edge.yaml").exit_code == 0
