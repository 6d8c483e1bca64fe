import json

import pytest

from rulepress.analysis.mutation.scoring import score_examples
from rulepress.rules.loader import load_game
from tests.analysis.small_games import MARKET, SECRETS, edited, saved
from tests.cli.manual import follow, run


@pytest.fixture
def here(tmp_path, monkeypatch):
    folder = tmp_path / "high-roll"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


def test_the_manual_shows_what_the_commands_print(here):
    for printed, shown in follow("drift.md"):
        assert printed == shown
    reasons = {it.reason for it in score_examples(load_game(here), answers=100).verdicts}
    assert "No face is less than one." in reasons


def test_drift_fails_a_check_but_not_a_build_until_it_is_accepted(here):
    saved(here)
    assert (run("check").exit_code, (here / "game.lock").exists()) == (0, False)
    run("check", "--accept")
    saved(here, edited(MARKET, "price: 4", "price: 5"))
    checked = run("check", "--json")
    (error,) = (it for it in json.loads(checked.stdout)["problems"] if it["severity"] == "error")
    assert (checked.exit_code, "'buy'" in error["message"]) == (1, True)
    built = run("build")
    assert (built.exit_code, "warning: the logic of the rule 'buy'" in built.stderr) == (0, True)
    assert [run("check", *flags).exit_code for flags in ([], ["--accept"], [])] == [1, 0, 0]


def test_mutants_of_a_game_that_already_fails_get_no_score(here):
    saved(here, f"{SECRETS}    examples: [{{legal: [Ann]}}]\n")
    result = run("check", "--mutants", "--json")
    assert (result.exit_code, json.loads(result.stdout)["mutants"]) == (1, {})
    assert "mutants were not tried" in result.stdout
