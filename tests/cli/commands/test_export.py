import json
import re
from pathlib import Path

import pytest
from PIL import Image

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


@pytest.mark.parametrize("to", [it for it in TARGETS if it != "drivethrucards"])
def test_the_usual_card_suits_every_rgb_target(to):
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


@pytest.mark.parametrize("to", ["thegamecrafter", "makeplayingcards", "pdf", "png"])
def test_only_a_print_shop_is_warned_of_art_under_300_dpi(to):
    Path("art.yaml").write_text(
        'format: 1\nsize: poker\nelements:\n  - {image: "{image}", width: 1in, height: 1in}\n'
    )
    for side in (200, 300):
        Image.new("RGB", (side, side)).save(f"{side}.png")
    said = export("image\n200.png\n300.png\n", to, "--layout", "art.yaml").stderr
    assert re.findall(r"prints at (\d+) dpi", said) == ([] if to == "png" else ["200"])


def test_a_virtual_table_gets_local_paths_as_they_are_typed():
    Path("My Gämes.csv").write_text("title\nOak\n")
    run("export", "My Gämes.csv", "--to", "tts", "--out", "Für alle")
    (card,) = json.loads(next(Path().rglob("My*.json")).read_bytes())["ObjectStates"]
    path = next(Path().rglob("faces-01.png")).resolve().as_posix()
    assert card["CustomDeck"]["1"]["FaceURL"] == "file:///" + path.removeprefix("/")
