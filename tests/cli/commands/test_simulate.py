import json
import re
import shlex
from fractions import Fraction

import pytest

from tests.analysis.dice_games import well
from tests.analysis.simulation.fair import fair
from tests.cli.manual import follow_with_gaps, run
from tests.press.flow.documents import page_texts

SINKING = """
- {choose: way, from: [left, right], by: everyone}
- {roll: die, as: face}
- {if: face == 1 and depth == 0, then: [{set: depth, to: 1, say: The rope breaks.}]}
- {if: face > 2 and way == left and depth == 0, then: [{end: out}]}
"""


def test_the_manual_shows_what_the_commands_print(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow_with_gaps("analysis.md")


def test_json_is_the_same_for_any_number_of_jobs():
    call = ("simulate", "lockd-up", "--players", 5, "--games", 300, "--seed", 3, "--json")
    alone, shared = run(*call), run(*call, "--jobs", 2)
    assert (alone.stdout, alone.stderr) == (shared.stdout, "")
    result = json.loads(alone.stdout)
    assert result["games"] == sum(result["endings"].values()) == 300
    assert result["actions"] > 300
    assert result["rounds"].keys() == {"mean", "median"}
    assert "random play" in result["assumes"]


def test_a_locks_command_replays_a_game_that_reaches_it(tmp_path):
    (folder := tmp_path / "deep well").mkdir()
    well(folder, each_round=SINKING)
    found = run("simulate", folder, "--games", 50, "--json", "--report", tmp_path / "r.pdf")
    (finding,) = json.loads(found.stdout)["findings"]
    assert "Suspected lock" in page_texts((tmp_path / "r.pdf").read_bytes())[0]
    told = run(*shlex.split(finding["replay"])[1:]).stdout
    assert "The rope breaks." in told
    assert told.splitlines()[-1].startswith("Unfinished, and locked by round")


def test_the_report_has_each_option_and_says_what_it_assumes(tmp_path):
    call = ("simulate", "lockd-up", "--players", "5-6", "--compare", "deal", "--games", 100)
    runs = json.loads(run(*call, "--json", "--report", tmp_path / "r.pdf").stdout)["runs"]
    assert [(it["players"], it["rulings"]["deal"]) for it in runs] == [
        (players, option) for players in (5, 6) for option in ("alternate", "drawn")
    ]
    text = " ".join(" ".join(page_texts((tmp_path / "r.pdf").read_bytes())).split())
    assert "does not predict a real table" in text
    assert "'redeal' never did anything" in text
    assert all(f"{it['endings']['escape']}.0%" in text for it in runs)


def test_the_report_begins_with_the_fault_that_a_what_if_plants(tmp_path):
    fair(tmp_path)
    run("simulate", tmp_path, "--compare", "harp.cost=0,3", "--report", tmp_path / "r.pdf")
    first, *rest = (" ".join(it.split()) for it in page_texts((tmp_path / "r.pdf").read_bytes()))
    assert re.search(
        "look at first.*harp.cost=0.*Harp looks too strong.*assume", first, re.IGNORECASE
    )
    assert first.count("looks too") == 1
    assert all(it in " ".join([first, *rest]) for it in ("Cards bought", "Lute", "on offer"))


def test_odds_as_json_has_fractions_and_a_mean():
    result = json.loads(run("odds", "lockd-up", "--players", 5, "--json").stdout)
    assert result["endings"] == {"escape": "21/32", "contraband": "11/64", "treatment": "11/64"}
    assert result["rounds"] == {"mean": 3.4}
    assert sum(map(Fraction, result["wins"].values())) == 2


def test_odds_name_the_chance_of_never_ending(tmp_path):
    well(tmp_path, each_round=SINKING)
    endings = json.loads(run("odds", tmp_path, "--json").stdout)["endings"]
    assert endings == {"out": "2/3", "wet": "0", "unfinished": "1/3"}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("simulate pig --players 3-2", "a range such as 3-6"),
        ("simulate kuhn-poker --players 2-3", "is for 2 players, not 3"),
        ("simulate lockd-up --compare jial", "did you mean 'jail'"),
        ("simulate lockd-up --compare jail --ruling jail=smaller", "both chosen and compared"),
        ("simulate lockd-up --strategy free-blue", "did you mean 'free-a-blue'"),
        ("simulate pig --compare goal", "as in goal=4,5"),
        ("simulate pig --compare goal=50,lots", "takes a whole number, not 'lots'"),
        ("simulate kuhn-poker --compare kng.strength=1,2", "did you mean 'king'"),
        ("simulate kuhn-poker --compare king.strenght=1,2", "did you mean 'strength'"),
        ("simulate kuhn-poker --compare king.count=-1", "give 0 to leave the card out"),
        ("simulate long-road --compare saltgate.count=1,2", "'saltgate' is of the board"),
        ("simulate market-day --compare rounds=-1", "give 1 or more"),
        ("simulate kuhn-poker --bots 3", "the seats are 1 to 2, not 3"),
        ("simulate kuhn-poker --bots first", "such as 1,3"),
        ("simulate kuhn-poker --train 10", "only bots are trained"),
        ("simulate pig --bots 1 --strategy 1=while-it-pays", "both a bot and a strategy"),
        ("simulate pig --strategy 1=a --strategy 1=b", "seat 1 is given two strategies"),
        ("odds pig --rule decide --that yes --strategy while-it-pays", "needs the whole game"),
        ("simulate pig --games 0", "--games"),
        ("simulate pig --report game.yaml", "must end in .pdf"),
        ("odds closed-door --players 6", "rulepress simulate"),
        ("odds pig --rule turn", "both --rule and --that"),
        ("odds pig --rule trun --that yes", "did you mean 'turn'"),
    ],
)
def test_a_wrong_call_is_refused_with_a_way_out(call, message):
    result = run(*call.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
