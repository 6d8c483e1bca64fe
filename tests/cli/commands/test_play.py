import json
import re
from textwrap import indent

import pytest
from click.testing import CliRunner

import rulepress as api
from rulepress.cli.main import rulepress
from rulepress.files.bundled import CONTENT
from tests.cli.manual import run
from tests.project.starter import edit, starter
from tests.rules.games import saved as saved_game
from tests.rules.games import with_steps

GAME = ("play", "lockd-up", "--players", "7", "--seed", "5")

# Written by the first release. It must replay in every later one.
SAVED_IN_FORMAT_1 = """{
 "format": 1, "game": "pig", "players": 2, "seed": 3, "rulings": {},
 "answers": []
}"""


def told(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return " ".join(result.output.split())


def typing(keys, *arguments):
    return CliRunner().invoke(
        rulepress, [str(it) for it in arguments], keys, catch_exceptions=False
    )


def test_the_same_seed_tells_the_same_game_and_another_does_not():
    assert told(*GAME) == told(*GAME)
    assert told(*GAME).partition("Setting")[2] != told(*GAME[:-1], 6).partition("Setting")[2]


def test_without_a_seed_it_prints_the_one_it_took():
    story = told("play", "pig")
    assert told("play", "pig", "--seed", re.search(r"seed (\d+)", story)[1]) == story


def test_a_view_has_a_seat_s_own_secrets_and_no_others():
    whole = told(*GAME)
    blues, reds = re.search(r"secret: (.*?) get \[Blue\], and (.*?) get \[Red\]", whole).groups()
    for name in re.findall(r"[A-Z]\w+", reds):
        view = told(*GAME, "--view", name)
        assert f"{name} gets [Red]" in view
        assert "recognize each other" not in view
        assert set(re.findall(r"(\w+) (?:draws|alone sees|gets \[)", view)) == {name}
    blue = blues.split(",")[0]
    assert f"{blues} recognize each other" in told(*GAME, "--view", blue)
    assert told(*GAME, "--view", "1") == told(*GAME, "--view", "ava")
    assert told(*GAME, "--view", "narrator") == whole


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--players", 4), "5 to 9 players"),
        (("--view", 7), "use 1 to 6"),
        (("--as", "narrator"), "chooses nothing"),
        (("--ruling", "jail=large"), "did you mean 'larger'?"),
        (("--ruling", "jail"), "ID=OPTION"),
        (("--example", 9), "no finished round 9"),
    ],
)
def test_a_wrong_call_exits_with_2_and_says_why(arguments, message):
    result = run("play", "lockd-up", *arguments)
    assert (result.exit_code, message in result.output) == (2, True)


def test_a_person_s_answers_are_the_ones_played(tmp_path):
    game = starter(tmp_path)
    output = typing("9\n3\n1\n2\n3\n", "play", game, "--as", "Ben", "--seed", 1).output
    assert re.findall(r"Ben\s+dives\s+(\d)", output) == ["3", "1", "2", "3"]
    assert output.count("none of the answers") == 1
    assert output.rstrip().endswith("Ending: richest")


def test_a_card_can_be_chosen_by_its_name(tmp_path):
    game = saved_game(tmp_path, with_steps("- {choose: card, from: [apple, fig], by: everyone}"))
    output = typing("fig\n", "play", game, "--as", 1).output
    assert "none of the answers" not in output
    assert output.rstrip().endswith("Ending: done")


@pytest.mark.parametrize("command", [["play"], ["simulate", "--games", 5], ["odds"]], ids=str)
def test_the_game_in_this_folder_needs_no_naming(tmp_path, monkeypatch, command):
    saved_game(tmp_path, with_steps("- say: Hello."))
    monkeypatch.chdir(tmp_path)
    assert "done" in told(*command)


def test_a_person_sees_what_their_seat_saw_and_nothing_more(tmp_path):
    saved = tmp_path / "saved.json"
    output = typing("1\n" * 30, *GAME, "--as", "2", "--save", saved).output
    lines = re.sub(r"1 to \d+, or q to leave: (1\n)?", "", output).splitlines()
    story = [line for line in lines if not re.match(r" +(\||\d+\))|Which", line)]
    view = told("play", "lockd-up", "--replay", saved, "--view", "2")
    assert " ".join(" ".join(story).split()) == view.replace(", seed 5", "")
    assert set(re.findall(r"\| (?:Role|Hand): (.*)", output)) <= {
        f"Bo [{card}]" for card in ("Red", "Blue", "Contraband", "Treatment")
    }


def test_a_game_left_half_way_can_be_gone_on_with(tmp_path):
    game, saved = starter(tmp_path), tmp_path / "saved.json"
    assert (
        "Unfinished, in round 3"
        in typing("3\n1\nq\n", "play", game, "--as", 1, "--save", saved).output
    )
    output = typing("2\n2\n", "play", game, "--as", 1, "--replay", saved).output
    assert re.findall(r"Ann\s+dives\s+(\d)", output) == ["3", "1", "2", "2"]


def test_a_saved_game_replays_after_an_edit_that_keeps_its_answers_legal(tmp_path):
    game, saved = starter(tmp_path), tmp_path / "saved.json"
    story = told("play", game, "--seed", 2, "--save", saved)
    edit(game, "between(1, deepest_dive)", "[3, 2, 1, 0]")
    assert told("play", game, "--replay", saved) == story


def test_an_answer_that_no_longer_fits_is_named_with_its_line(tmp_path):
    game, saved = starter(tmp_path), tmp_path / "saved.json"
    told("play", game, "--seed", 2, "--save", saved)
    lines = saved.read_text().splitlines()
    edit(game, "between(1, deepest_dive)", "[1, 2]")
    result = run("play", game, "--replay", saved)
    line = next(number for number, text in enumerate(lines, 1) if '"depth": 3' in text)
    assert result.exit_code == 1
    assert f"saved.json:{line}:" in result.output
    assert "the legal answers are: depth=1; depth=2" in result.output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a saved game"),
        ("[" * 9999, "not a saved game"),
        (SAVED_IN_FORMAT_1.replace('"format": 1', '"format": 2'), "unknown format '2'"),
        (SAVED_IN_FORMAT_1.replace('"players": 2', '"players": 99'), "not 99"),
        (
            SAVED_IN_FORMAT_1.replace("[]", '[{"answer": {"x": {"y": []}}}]'),
            "answer 1 does not fit",
        ),
        ("[1]", "'format' is missing"),
        ('{"format": 1,\n\n oops}', "saved.json:3:1: error: this is not a saved game"),
        (SAVED_IN_FORMAT_1.replace('"players": 2', '"players": null'), "'players' must be"),
        (SAVED_IN_FORMAT_1.replace("[]", '[{"by": [1]}]'), "'answers' must be"),
        ('{"format": 1, "players": 2, "rulings": {"a": []}}', "'rulings' must be"),
    ],
    ids=lambda it: it[-20:],
)
def test_a_file_that_is_no_saved_game_gets_a_message(tmp_path, text, message):
    (tmp_path / "saved.json").write_text(text)
    result = run("play", "pig", "--replay", tmp_path / "saved.json")
    assert (result.exit_code, message in result.output) == (1, True)


@pytest.mark.parametrize("players", [2, 2.0, "2"])
def test_a_game_saved_in_format_1_replays(tmp_path, players):
    moves = [{"confessor": 2}, {"verdict": "absolve", "handful": 1}, {"white_die": 6}]
    saved = json.loads(SAVED_IN_FORMAT_1) | {"answers": [{"answer": it} for it in moves]}
    saved["players"] = players
    (tmp_path / "saved.json").write_text(json.dumps(saved), encoding="utf-8-sig")
    story = told("play", "closed-door", "--replay", tmp_path / "saved.json")
    assert "Beth is absolved and falls to Burden 1" in story


@pytest.mark.parametrize("name", sorted(it.parent.name for it in CONTENT.glob("*/game.yaml")))
def test_a_round_pasted_as_an_example_passes(tmp_path, name):
    run("new", tmp_path / "copy", "--from", name)
    path = tmp_path / "copy/game.yaml"
    before, text = len(api.load(path).examples), path.read_text(encoding="utf-8")
    pasted = 0
    for number in (0, 1, 2):
        result = run("play", name, "--seed", 2, "--example", number)
        if found := re.match(r"# Paste .* the rule '(.*)'", result.output):
            rule = found[1]
            found = re.compile(rf"(?ms)^  - rule: {rule}\n.*?(?=^  - rule|^\w|^#)").search(text)
            head, key, tail = found[0].partition("\n    examples:\n")
            head += key or "    examples:\n"
            text = text.replace(found[0], head + indent(result.output, " " * 6) + tail)
            pasted += 1
    path.write_text(text, encoding="utf-8")
    examples = api.load(path).examples
    assert len(examples) - before == pasted > 0
    for example in examples:
        example.check()
