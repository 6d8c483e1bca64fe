"""One number is changed in a copy of Lock'd Up!, and all else follows or is reported."""

import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest
from pypdf import PdfReader

from rulepress.compose.pieces.fields import Track
from rulepress.compose.pieces.maker import kit_pieces
from rulepress.diagnostics import Report
from rulepress.engine.machine import Machine
from rulepress.engine.table import Tabletop
from rulepress.files.bundled import CONTENT
from rulepress.project.authoring.review import record_review
from rulepress.project.kits.editions import edition_of
from rulepress.project.languages import locales_of
from rulepress.rules.loader import load_game
from tests.analysis.small_games import edited
from tests.cli.manual import run
from tests.press.rendering import rejoined

FIVE = load_game("lockd-up")
SEVEN_ROUNDS = ("\nrounds: 5\n", "\nrounds: 7\n")
# Fourteen cards less three dealt; less one played; and four of seven make a majority.
MENDED_EXAMPLES = (
    *("count(supplies): 7", "count(supplies): 11"),
    *("count(supplies): 9", "count(supplies): 13"),
    *("pile: [contraband, contraband, contraband,", f"pile: [treatment, {'contraband, ' * 4}"),
)


def changed_copy(parent, *pairs):
    folder = Path(shutil.copytree(CONTENT / "lockd-up", parent / "lockd-up"))
    shutil.rmtree(folder / "worked-games")
    record_review(load_game(folder))
    path = folder / "game.yaml"
    path.write_text(edited(path.read_text(encoding="utf-8"), *pairs), encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def seven(tmp_path_factory):
    return load_game(changed_copy(tmp_path_factory.mktemp("copy"), *SEVEN_ROUNDS, *MENDED_EXAMPLES))


def errors_of(folder):
    problems = json.loads(run("check", folder, "--json").stdout)["problems"]
    return [it["message"] for it in problems if it["severity"] == "error"]


def digits(text):
    return [int(it) for it in re.findall(r"\d+", text)]


def test_examples_that_count_on_the_old_number_are_reported_and_stop_a_build(tmp_path):
    folder = changed_copy(tmp_path, *SEVEN_ROUNDS)
    built = run("build", folder, "--out", tmp_path / "out")
    assert (built.exit_code, (tmp_path / "out").exists()) == (1, False)
    assert "expected count(supplies) to be 7, but it is 11" in built.stderr
    assert "expected the ending 'contraband'" in built.stderr


def test_a_deck_that_does_not_follow_is_reported(tmp_path):
    fixed = ("copies_of_each: rounds", "copies_of_each: 4")
    folder = changed_copy(tmp_path, *SEVEN_ROUNDS, *fixed)
    assert any("'supplies' has too few cards" in it for it in errors_of(folder))


def test_the_engine_follows(seven):
    machine, random = Machine(Tabletop(seven, seven.setup(9)), groups_agree=True), Random(1).random
    games = [machine.playout(random) for _ in range(50)]
    assert {it.rounds for it in games if it.ending != "escape"} == {7}


def test_the_printed_kit_follows_and_nothing_has_drifted(seven, tmp_path):
    built = run("build", seven.folder.root, "--out", tmp_path)
    assert (built.exit_code, built.stderr) == (0, "")
    kit = tmp_path / "lockd-up/en"
    counts = {
        it["id"]: it["count"] for it in json.loads((kit / "manifest.json").read_bytes())["pieces"]
    }
    assert (counts["contraband"], counts["treatment"]) == (7, 7)
    for name in ("rulebook", "reference", "mat"):
        pages = PdfReader(kit / f"{name}.pdf").pages
        text = " ".join(
            word for page in pages for word in rejoined(page.extract_text()).lower().split()
        )
        assert "round 7" in text, name
        assert not re.search(r"after round 5|5 rounds|five rounds", text), name


@pytest.mark.parametrize("locale", [*locales_of(FIVE), "en-XA", "ar-XB"])
def test_every_translation_and_its_track_follow(seven, locale):
    report = Report()
    old, new = (
        edition_of(game, locale, None, dict(game.chosen()), report) for game in (FIVE, seven)
    )
    english = edition_of(seven, "en", None, dict(seven.chosen()), report).words
    for passage in (
        lambda file: file.finally_[0].text,
        lambda file: file.finally_[0].summary,
        lambda file: file.chapters["premise"].text,
        lambda file: file.rulings["deck"].text,
    ):
        before, after = (digits(it.words.prose(passage(it.game.file))) for it in (old, new))
        is_translated = new.words.prose(passage(seven.file)) != english.prose(passage(seven.file))
        assert (5 in before, is_translated) == (True, locale != "en")
        assert after == [7 if it == 5 else it for it in before]
    fields = (
        it.value for each in kit_pieces(new, report) for it in each.piece.front.fields.values()
    )
    assert {(it.low, it.high) for it in fields if isinstance(it, Track)} == {(1, 7)}
    assert not report.failed
