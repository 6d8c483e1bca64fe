"""Pictures through whole jobs."""

import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import rulepress
from rulepress.press.pdf import images
from rulepress.press.pictures import bitmaps
from rulepress.project.workers import workers
from tests.cli.manual import run
from tests.press.imposition.swatches import extent
from tests.press.rendering import render

RED = (255, 0, 0)
GAME = "format: 1\ntitle: Moor\nplayers: 2\ndecks: {hand: {name: Hand, table: deck.csv}}\n"


@pytest.fixture(autouse=True)
def _a_game_with_two_discs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, background in (("clear.png", (0, 0, 0, 0)), ("solid.png", "white")):
        image = Image.new("RGBA", (600, 600), background)
        ImageDraw.Draw(image).ellipse((0, 0, 599, 599), RED)
        image.save(name)
    Path("deck.csv").write_text("title,image\nClear,clear.png\nSolid,solid.png\n")
    Path("game.yaml").write_text(GAME)


@pytest.fixture
def prepared(monkeypatch):
    """The pictures that have been decoded in this process."""
    seen, prepare = [], bitmaps.prepared
    monkeypatch.setattr(bitmaps, "prepared", lambda it: seen.append(it) or prepare(it))
    return seen


@pytest.mark.parametrize(
    ("name", "is_whole"), [("clear.png", True), ("clear.svg", True), ("solid.png", False)]
)
def test_the_usual_card_crops_only_art_with_a_background(name, is_whole):
    Path("clear.svg").write_text('<svg viewBox="-1 -1 2 2"><circle r="1" fill="red"/></svg>')
    Path("deck.csv").write_text(f"title,text,image\nDisc,Roll it.,{name}\n")
    rulepress.cards("deck.csv", "deck.pdf")
    left, top, right, bottom = extent(render(Path("deck.pdf").read_bytes()), RED)
    assert (right - left == pytest.approx(bottom - top, abs=2)) == is_whole


def test_a_picture_is_prepared_once_for_all_locales_and_never_for_a_check(prepared):
    assert (run("check", ".").exit_code, prepared) == (0, [])
    assert run("build", ".", "--locale", "en,en-XA", "--out", "out").exit_code == 0
    assert len(prepared) == 2


def test_workers_prepare_the_same_bytes(prepared, monkeypatch):
    rulepress.cards("deck.csv", "alone.pdf")
    monkeypatch.setattr(images, "PIXELS_WORTH_SHARING", 1)
    prepared.clear()
    with workers(2) as executor:
        rulepress.cards("deck.csv", "shared.pdf", executor=executor)
    assert (prepared, Path("shared.pdf").read_bytes()) == ([], Path("alone.pdf").read_bytes())


def test_damage_beyond_the_header_is_reported_at_its_row_and_nothing_is_written():
    Path("solid.png").write_bytes(Path("solid.png").read_bytes()[:-500])
    result = run("build", ".", "--out", "out")
    assert (result.exit_code, Path("out").exists()) == (1, False)
    assert "deck.csv:3:7: error: 'solid.png' is damaged" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a limit on memory")
def test_running_out_of_memory_gives_a_message():
    Image.new("1", (7000, 7000)).save("clear.png", transparency=1)
    program = (
        "import psutil, resource; import rulepress.cli.commands.cards\n"
        "from rulepress.cli.main import main\n"
        "most = psutil.Process().memory_info().vms + (150 << 20)\n"
        "resource.setrlimit(resource.RLIMIT_AS, (most, most)); main()"
    )
    Path("deck.csv").write_text("title,image\nClear,clear.png\n")
    command = [sys.executable, "-c", program, "cards", "deck.csv"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "memory ran out" in done.stderr
