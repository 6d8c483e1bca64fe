import json
import os
import shutil
import subprocess
import sys

import pytest
from pypdf import PdfReader

from tests.cli.manual import run
from tests.press.rendering import copied_text
from tests.project.starter import contents, edit, line_of, starter
from tests.project.tabled import lamp_game


def build(game, out, *options, status=0):
    result = run("build", game, "--out", out, *options)
    assert result.exit_code == status, result.output
    return result.output


def counts(folder):
    pieces = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))["pieces"]
    return {piece["id"]: piece["count"] for piece in pieces}


def words(path):
    return " ".join(path.read_text(encoding="utf-8").split())


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    build(starter(folder), folder / "out")
    return folder / "out"


def test_counts_follow_the_number_of_players(tmp_path, first_build):
    game, kit = starter(tmp_path), tmp_path / "out/pearls/en"
    build(game, tmp_path / "out", "--players", 2)
    assert counts(kit) == {"pearl": 8, "great_pearl": 2, "shark": 3, "sheet": 2}
    for_all = counts(first_build / "pearls/en")
    assert for_all == {"pearl": 16, "great_pearl": 4, "shark": 3, "sheet": 4}


def test_a_kit_for_every_count_has_one_marked_sheet_for_each(tmp_path):
    game = starter(
        tmp_path,
        (
            'words: {subtitle: "{game.title}"',
            'for_each_count: yes\n    words: {subtitle: "Crew of {players}"',
        ),
    )
    build(game, tmp_path)
    kit = (tmp_path / "pearls/en/kit.pdf").read_bytes()
    first = " ".join(copied_text(kit).split())
    pages = first.split("Diver’s log: page ")[1].split()[:3]
    assert "Diver’s log: copies 2 3 4" in first
    for players, page in zip((2, 3, 4), pages, strict=True):
        assert f"crew of {players}" in copied_text(kit, int(page) - 1).lower()


def test_a_count_outside_the_range_is_refused_with_the_range(tmp_path):
    assert "2 to 4 players" in build(starter(tmp_path), tmp_path / "out", "--players", 5, status=2)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Ann.score: 3,", "Ann.score: 4,", "expected Ann.score to be 4, but it is 3"),
        ("Your whole catch is lost.", "Lost for ever. " * 90, "the text of 'shark'"),
        ("Your whole catch is lost.", "Lost \U00013000", "U+13000"),
    ],
    ids=["example", "overflow", "glyph"],
)
def test_a_failed_build_names_the_line_and_leaves_the_last_output_whole(
    tmp_path, first_build, old, new, message
):
    game, out = starter(tmp_path), shutil.copytree(first_build, tmp_path / "out")
    edit(game, old, new)
    output = build(game, out, status=1)
    assert f"game.yaml:{line_of(game, new.strip())}:" in output
    assert message in output
    assert contents(out) == contents(first_build)


def test_nothing_is_written_for_a_good_game_beside_a_bad_one(tmp_path):
    bad = starter(tmp_path, ("Your whole catch is lost.", "Lost for ever. " * 90))
    assert run("build", "pig", bad, "--out", tmp_path / "out").exit_code == 1
    assert not (tmp_path / "out").exists()


def test_other_files_in_the_output_are_left_alone(tmp_path):
    game, kit = starter(tmp_path), tmp_path / "out/pearls/en"
    kit.mkdir(parents=True)
    (kit / "notes.pdf").write_bytes(b"mine")
    build(game, tmp_path / "out", "--booklet")
    assert len(PdfReader(kit / "booklet.pdf").pages) % 2 == 0
    build(game, tmp_path / "out")
    assert (kit / "notes.pdf").read_bytes() == b"mine"
    assert not (kit / "booklet.pdf").exists()


def test_another_process_in_an_odd_folder_and_locale_gives_the_same_bytes(tmp_path, first_build):
    (home := tmp_path / "My Gämes").mkdir()
    game = starter(home)
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONHASHSEED": "7"}
    command = [sys.executable, "-m", "rulepress", "build", "--out", str(tmp_path / "two")]
    subprocess.run(command, cwd=game, env=os.environ | plain, check=True, capture_output=True)
    assert contents(first_build) == contents(tmp_path / "two")


def test_only_changed_cards_go_in_the_reprint(tmp_path, first_build):
    game, kit = starter(tmp_path), tmp_path / "out/pearls/en"
    shutil.copytree(first_build, tmp_path / "out")
    edit(game, "Your whole catch is lost.", "Swim for it.")
    build(game, tmp_path / "out", "--changed")
    text = copied_text((kit / "reprint.pdf").read_bytes())
    assert (text.count("Swim for it."), text.count("bring it up")) == (3, 0)
    assert "No piece needs printing again." in build(game, tmp_path / "out", "--changed")


def test_a_ruling_changes_the_rulebook_the_cards_and_the_examples(tmp_path):
    rulings = ["--ruling", "jail=smaller", "--ruling", "deal=drawn"]
    build("lockd-up", tmp_path, "--players", 8, "--edition", "designer", *rulings)
    kit = tmp_path / "lockd-up/en"
    assert counts(kit)["locked_up"] == 3
    rulebook = words(kit / "rulebook.md")
    assert "draws at random who goes to Jail" in rulebook
    assert "**House rule**" in rulebook
    assert "the larger half is jailed" not in rulebook
    examples = " ".join(copied_text((kit / "examples.pdf").read_bytes()).split())
    assert "--players 6" in examples
    assert "jail=smaller" in examples


@pytest.mark.parametrize(
    ("options", "warns"),
    [
        (["--players", 5], False),
        (["--players", 6], True),
        (["--players", 6, "--ruling", "stalemate=capped"], False),
    ],
)
def test_a_kit_warns_of_the_lock_only_where_it_can_happen(tmp_path, options, warns):
    build("closed-door", tmp_path, *options)
    kit = tmp_path / "closed-door/en"
    assert ("A large table can lock" in words(kit / "rulebook.md")) == warns
    assert ("table can lock" in copied_text((kit / "kit.pdf").read_bytes()).lower()) == warns


def test_a_game_s_text_stays_text(tmp_path):
    hostile = "<script>alert(1)</script> R&D {{ 7 * 7 }}".replace("{", "\\{").replace("}", "\\}")
    game = starter(tmp_path, ("Players who tie share the win.", hostile))
    build(game, tmp_path / "out")
    kit = tmp_path / "out/pearls/en"
    assert "<script" not in words(kit / "rulebook.html")
    assert "&lt;script&gt;alert(1)&lt;/script&gt; R&amp;D {{ 7 * 7 }}" in words(
        kit / "rulebook.html"
    )
    assert "<script>alert(1)</script>" in copied_text((kit / "rulebook.pdf").read_bytes(), 3)


def test_a_game_can_replace_a_part_of_a_template(tmp_path):
    game = starter(tmp_path)
    (game / "templates").mkdir()
    (game / "templates/rulebook.md.j2").write_text(
        '{% extends "bundled/rulebook.md.j2" %}\n'
        "{% block credits %}\n{{ super() }}\n"
        "First rule: {{ sections[0].rules[0].title }}\n{% endblock %}\n"
    )
    build(game, tmp_path / "out")
    rulebook = words(tmp_path / "out/pearls/en/rulebook.md")
    assert "First rule: Put out to sea ## Index" in rulebook
    assert "Made with Rulepress" in rulebook


def test_only_the_cards_whose_composed_text_changed_are_reprinted(tmp_path):
    def reprinted(*options):
        assert run("build", folder, "--out", tmp_path / "out", *options).exit_code == 0
        text = copied_text((tmp_path / "out/lamps/en/reprint.pdf").read_bytes())
        return [text.count(it) for it in ("Draw 3 cards.", "Draw a card.", "Shine.", "Glow.")]

    folder = lamp_game(tmp_path)
    reprinted("--only", "*")
    lamp_game(tmp_path, "draw 3")
    assert reprinted("--changed") == [2, 0, 0, 0]
    edit(folder, "phrase: Shine.", "phrase: Glow.")
    assert reprinted("--only", "map") == [0, 1, 0, 0]
    assert reprinted("--changed") == [0, 0, 0, 3]
