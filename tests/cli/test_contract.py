"""What every command promises, whatever goes wrong around it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.manual import run
from tests.press.rendering import copied_text
from tests.project.starter import contents, edit, starter

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>'


def call(folder, *arguments, **streams):
    """In a process of its own, under a locale that knows only ASCII."""
    command = [sys.executable, "-c", "from rulepress.cli.main import main; main()", *arguments]
    env = os.environ | ASCII
    return subprocess.run(
        command, cwd=folder, env=env, stderr=subprocess.PIPE, check=False, **streams
    )


@pytest.mark.parametrize("command", ["check", "simulate", "odds"])
def test_json_is_given_for_a_fault_and_for_a_wrong_call(tmp_path, command):
    game = starter(tmp_path)
    for wrong in (["--ruling", "tide=high"], ["--tide"]):
        result = run(command, game, *wrong, "--json")
        assert result.exit_code == 2
        assert "tide" in json.loads(result.stdout)["error"]
    edit(game, "to: diver.catch", "to: diver.cach")
    result = run(command, game, "--json")
    assert result.exit_code == 1
    assert "'cach'" in json.loads(result.stdout)["problems"][0]["message"]


def test_a_report_that_cannot_be_written_leaves_one_json_value(tmp_path):
    game = starter(tmp_path)
    report = game / "game.yaml/report.pdf"
    result = run("simulate", game, "--players", 2, "--games", 5, "--json", "--report", report)
    assert result.exit_code == 1
    assert "cannot write" in json.loads(result.stdout)["problems"][0]["message"]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("bulid", "did you mean 'build'?"),
        ("cards dekc.csv --out a.pdf", "did you mean 'deck.csv'?"),
        ("export dekc.csv --to png", "did you mean 'deck.csv'?"),
        ("cards deck.csv --out a.pdf --font no.ttf", "no file is called 'no.ttf'"),
        ("export deck.csv --to png --out deck.csv", "is a file"),
        ("translate pearls --locale de --ruling tide=high", "no ruling called 'tide'"),
    ],
)
def test_a_wrong_call_exits_with_2(tmp_path, monkeypatch, typed, said):
    monkeypatch.chdir(tmp_path)
    starter(tmp_path)
    Path("deck.csv").write_text("title\nRope\n", encoding="utf-8")
    result = run(*typed.split())
    assert result.exit_code == 2
    assert said in result.stderr


@pytest.mark.parametrize(
    ("link", "typed"),
    [("game.lock", "check --accept"), ("locales/de.po", "translate --locale de")],
)
def test_nothing_is_written_through_a_link(tmp_path, link, typed):
    game = starter(tmp_path)
    (game / "locales").mkdir()
    (game / "notes.txt").write_bytes(b"")
    (game / link).symlink_to(game / "notes.txt")
    result = run(*typed.split(), game)
    assert result.exit_code == 1
    assert f"'{link}' is a link" in result.stderr
    assert (game / "notes.txt").read_bytes() == b""


def test_a_file_s_name_cannot_lead_out_of_the_output(tmp_path):
    game = starter(tmp_path)
    dots = (game / "game.yaml").rename(game / "...yaml")
    assert run("export", dots, "--to", "pdf", "--out", tmp_path / "out").exit_code == 0
    # The name's stem is '..' before Python 3.14, and all of it from then on.
    (made,) = tmp_path.rglob("en/pdf")
    assert made.parents[2] == tmp_path / "out"


def test_a_kit_that_cannot_be_written_leaves_the_other_kits_as_they_were(tmp_path):
    game, out = starter(tmp_path), tmp_path / "out"
    (out / "pearls").mkdir(parents=True)
    (out / "pearls/en-XA").write_bytes(b"in the way")
    before = contents(out)
    assert run("build", game, "--locale", "en,en-XA", "--out", out).exit_code == 1
    assert contents(out) == before


def test_names_beyond_the_locale_s_letters_are_read_and_written(tmp_path):
    assert call(tmp_path, "new", "Spël").returncode == 0
    game = tmp_path / "Spël"
    (game / "Łąka.svg").write_text(DOT, encoding="utf-8")
    (game / "Dés.csv").write_text("title,image\nÉcu,Łąka.svg\n", encoding="utf-8")
    edit(game, "art/pearl.svg", "Łąka.svg")
    for typed in ("build", "export Dés.csv --to png", "cards Dés.csv --out ä.pdf"):
        done = call(game, *typed.split())
        assert done.returncode == 0, done.stderr
    manifest = json.loads((game / "build/Spël/en/manifest.json").read_bytes())
    assert (manifest["game"], manifest["title"]) == ("Spël", "Spël")
    assert [it.name for it in (game / "build/Dés/png").glob("*.png")] == ["001-Écu.png"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_standard_output_is_explained(tmp_path):
    with Path("/dev/full").open("wb") as full:
        done = call(tmp_path, "play", "pig", "--seed", "1", stdout=full)
    assert (done.returncode, done.stderr) == (1, b"error: No space left on device\n")


def test_fold_over_cards_are_folded_before_they_are_cut(tmp_path):
    assert run("build", starter(tmp_path), "--backs", "fold", "--out", tmp_path).exit_code == 0
    first = " ".join(copied_text((tmp_path / "pearls/en/kit.pdf").read_bytes()).split())
    assert first.index("Fold along") < first.index("Glue each") < first.index("Cut along")


def test_a_faulty_step_does_not_put_its_example_in_the_wrong(tmp_path):
    game = starter(tmp_path, ("to: diver.catch", "to: diver.cach"))
    (problem,) = json.loads(run("check", game, "--json").stdout)["problems"]
    assert "'cach'" in problem["message"]
