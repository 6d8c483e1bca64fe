import json
import runpy
import shutil
from pathlib import Path

import pytest

import rulepress
from rulepress.analysis import teaching
from rulepress.analysis.bots import survey
from rulepress.diagnostics import Report
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.project.play.kept_games import keep_game, kept_games
from rulepress.project.play.renewing import renew
from rulepress.rules.loader import load_game
from tests.analysis.bots.games import RACE
from tests.analysis.small_games import edited, saved
from tests.cli.manual import follow_with_gaps, run
from tests.press.rendering import copied_text

FROM_BEHIND = """\
{"format": 1, "players": 2, "seed": 0, "rulings": {"pace": "brisk"},
 "ending": "home", "winners": [2], "turning_point": 2,
 "answers": [
  {"answer": {"stride": 3}}, {"answer": {"stride": 1}},
  {"answer": {"stride": 0}}, {"answer": {"stride": 3}},
  {"answer": {"stride": 2}}, {"answer": {"stride": 2}}
]}
"""


@pytest.fixture(autouse=True)
def few_games(monkeypatch, tmp_path):
    monkeypatch.setattr(survey, "ENOUGH_ANSWERS", 100)
    monkeypatch.setattr(teaching, "ENOUGH_ANSWERS", 400)
    monkeypatch.setattr(teaching, "MOST_ANSWERS", 400)
    monkeypatch.setattr("rulepress.project.workers.cores", lambda: 1)
    monkeypatch.chdir(tmp_path)


def with_file(folder, text=FROM_BEHIND, rules=RACE):
    (folder / "worked-games").mkdir(exist_ok=True)
    (folder / "worked-games/mine.json").write_text(text, encoding="utf-8")
    return saved(folder, rules)


def files(folder):
    return {it.name: it.read_text("utf-8") for it in sorted((folder / "worked-games").iterdir())}


def test_the_page_on_bots_is_true():
    follow_with_gaps("bots.md")
    runpy.run_path("duel.py")


def test_a_build_tells_a_kept_game_with_its_turning_point_and_a_command_that_replays_it(tmp_path):
    (tmp_path / "race").mkdir()
    with_file(tmp_path / "race")
    (folder,) = rulepress.build("race", edition="designer").folders
    text = " ".join(copied_text((folder / "examples.pdf").read_bytes()).split())
    turn = "Round 2 The turning point. Ben has trailed by as much as 2, but takes the lead here"
    assert turn in text
    assert "at random" not in text
    assert "rulepress play race --replay worked-games/mine.json" in text
    assert "Ending: home" in run("play", "race", "--replay", "worked-games/mine.json").output


@pytest.mark.parametrize("seen_by", ["everyone", "nobody"])
def test_the_examples_speak_of_secrets_only_where_there_are_some(tmp_path, seen_by):
    (tmp_path / "race").mkdir()
    with_file(tmp_path / "race", rules=RACE.replace("by: you}", f"by: you, seen_by: {seen_by}}}"))
    (folder,) = rulepress.build("race").folders
    text = " ".join(copied_text((folder / "examples.pdf").read_bytes()).split())
    assert ("You see everything here" in text) == (seen_by == "nobody")


def test_renewing_gives_well_played_games_and_the_same_bytes_again(tmp_path):
    saved(tmp_path, RACE)
    renew(tmp_path, {}, 200)
    first = files(tmp_path)
    moves = json.loads(first["bots-1.json"])["answers"]
    assert 0 not in [it["answer"]["stride"] for it in moves]
    shutil.copy("worked-games/bots-1.json", "worked-games/bots-9.json")
    renew(tmp_path, {}, 200)
    assert files(tmp_path) == first


def test_renewing_leaves_what_people_kept_even_if_it_is_stale_or_has_a_bots_name(tmp_path):
    with_file(tmp_path, edited(FROM_BEHIND, '"stride": 0', '"stride": 9'))
    Path("worked-games/bots-1.json").write_text("half a file")
    before = files(tmp_path)
    renewal = renew(tmp_path, {}, 20)
    assert before.items() < files(tmp_path).items()
    assert renewal.entries[0].file == "worked-games/bots-2.json"
    assert [it.code for it in renewal.problems] == ["bad-saved-game", "stale-worked-game"]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("between(0, 3)", "between(1, 3)", 5, "answer 3 does not fit the rules"),
        ("rounds: 3", "rounds: 4", 3, "its answers run out before the game is over"),
        ("== highest", "== lowest", 2, "it now ends in another way"),
    ],
)
def test_a_game_that_no_longer_replays_is_left_out_with_a_warning(tmp_path, old, new, line, cause):
    report = Report()
    assert kept_games(with_file(tmp_path, rules=edited(RACE, old, new)), {}, report) == []
    (it,) = report.problems
    assert (it.severity, it.code, it.at.line) == ("warning", "stale-worked-game", line)
    assert cause in it.message


def test_under_other_rulings_that_is_only_a_note(tmp_path):
    report = Report()
    assert kept_games(with_file(tmp_path), {"pace": "slow"}, report) == []
    assert [it.severity for it in report.problems] == ["note"]


def test_a_game_is_kept_once_and_only_when_it_is_over(tmp_path):
    game = saved(tmp_path, RACE)
    match = Match.at(Tabletop(game, game.setup()))
    with pytest.raises(rulepress.UsageError, match="only a game that is over"):
        keep_game(match, 0)
    for move in json.loads(FROM_BEHIND)["answers"]:
        match.answer(move["answer"])
    assert [keep_game(match, seed).name for seed in (0, 0, 1)] == [f"kept-{n}.json" for n in "112"]
    kept = json.loads(files(tmp_path)["kept-1.json"])
    assert [kept[key] for key in ("format", "winners", "turning_point")] == [1, [2], 2]


def test_nothing_is_kept_in_a_bundled_game():
    game = load_game("kuhn-poker")
    with pytest.raises(rulepress.UsageError, match="--from kuhn-poker"):
        keep_game(Match.at(Tabletop(game, game.setup())).play_out(0), 0)


def test_a_person_can_play_against_bots(tmp_path):
    saved(tmp_path, RACE)
    options = ("--as", 1, "--bots", "all", "--train", 200, "--seed", 1, "--save", "it.json")
    assert "Ending: home" in run("play", *options, typed="1\n" * 3).output
    strides = [it["answer"]["stride"] for it in json.loads(Path("it.json").read_text())["answers"]]
    assert strides[::2] == [0, 0, 0]
    assert sum(strides[1::2]) >= 8
    assert "the same seat" in run("play", "--as", 1, "--bots", 1).output


def test_a_game_that_another_program_saved_again_is_still_told(tmp_path):
    game = with_file(tmp_path, json.dumps(json.loads(FROM_BEHIND) | {"format": "1"}))
    (tmp_path / "worked-games/mine.json").rename(tmp_path / "worked-games/MINE.JSON")
    assert [it.ending for it in kept_games(game, {}, Report())] == ["home"]
