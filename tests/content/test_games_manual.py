"""docs/games.md, followed from top to bottom, and a spreadsheet's cells on real pages."""

import json
import re
import runpy
from importlib.util import find_spec
from pathlib import Path

from pypdf import PdfReader

from rulepress.rules.loader import bundled_games, load_game
from tests.cli.manual import DOCS, follow, run
from tests.press.rendering import rejoined, render


def text_of(path):
    return " ".join(
        rejoined(" ".join(page.extract_text() for page in PdfReader(path).pages)).split()
    )


def test_the_manual_lists_every_bundled_game_with_its_players():
    page = (DOCS / "games.md").read_text(encoding="utf-8")
    listed = dict(re.findall(r"(?m)^\| `([\w-]+)` \| ([\d–]+) \|", page))
    actual = {it: str(load_game(it).file.players).replace(" to ", "–") for it in bundled_games()}
    assert listed == actual


def test_the_manuals_samples_do_as_it_says(tmp_path, monkeypatch, capsys):
    (tmp_path / "cellar").mkdir()
    monkeypatch.chdir(tmp_path / "cellar")
    for printed, shown in follow("games.md"):
        assert printed == shown
    kit = Path("kit/cellar/en")
    pieces = json.loads((kit / "manifest.json").read_text(encoding="utf-8"))["pieces"]
    counts = {piece["id"]: piece["count"] for piece in pieces}
    assert (counts["lantern"], counts["iron_key_to_the_attic"], sum(counts.values())) == (3, 2, 12)
    assert "Whoever finds the Old Crowbar gets out." in text_of(kit / "rulebook.pdf")
    assert not (kit / "reference.pdf").exists()
    if find_spec("pyspiel"):
        runpy.run_path("solve.py")
        assert capsys.readouterr().out == f"{-1 / 18:.3f}\n"


def built(folder, csv, *options, layout=""):
    (folder / "layouts").mkdir()
    (folder / "layouts" / "card.yaml").write_text(f"format: 1\nextends: card\n{layout}")
    (folder / "d.csv").write_text(csv, encoding="utf-8")
    (folder / "game.yaml").write_text("format: 1\ntitle: T\ndecks: {d: {name: D, table: d.csv}}\n")
    result = run("build", folder, "--out", folder / "out", *options)
    assert result.exit_code == 0, result.output
    return next(folder.glob("out/*/*/cards.pdf"))


def test_a_games_cells_print_as_they_do_without_a_game(tmp_path):
    csv = (
        'title,cost,text\niPod | {x} #1,007,"1. Gain {players} <b>&amp; **now**, \\*or\\* 2 # 3"\n'
    )
    in_a_game = text_of(built(tmp_path, csv))
    run("cards", tmp_path / "d.csv", "--out", tmp_path / "alone.pdf")
    for words in ("iPod | {x} #1", "007", "1. Gain {players} <b>&amp; now, *or* 2 # 3"):
        assert words in text_of(tmp_path / "alone.pdf")
        assert words in in_a_game


def test_a_translated_column_still_picks_the_cards_colour(tmp_path):
    layout = (
        "lookups: {shade: {by: '{kind}', values: {Fire: '#ff0000'}}}\n"
        "elements: [{shape: rect, fill: '{shade}'}, {text: '{kind}', inset: 10mm}]\n"
    )
    cards = built(tmp_path, "title,kind\nSpark,Fire\n", "--locale", "en-XA", layout=layout)
    assert "Fire" not in text_of(cards)
    image = render(cards.read_bytes()).convert("RGB")
    assert (255, 0, 0) in {color for _, color in image.getcolors(1 << 24)}
