import os

import pytest

from rulepress.diagnostics import ContentError
from rulepress.files.folder import Folder
from rulepress.rules.loader import load_game
from tests.rules.games import HEAD


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "outside.txt").write_text(HEAD)
    (tmp_path / "game" / "art").mkdir(parents=True)
    (tmp_path / "game" / "art" / "inside.txt").write_text("inside")
    return Folder(tmp_path / "game")


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this system makes no links")


def refusal(folder, name):
    with pytest.raises(ContentError) as caught:
        folder.read(name, most=100)
    (problem,) = caught.value.problems
    return f"{problem.message}; {problem.hint}"


@pytest.mark.parametrize("name", ["art/inside.txt", "art\\inside.txt", "art/../art/inside.txt"])
def test_a_file_inside_is_read(folder, name):
    assert folder.read(name, most=100) == b"inside"


@pytest.mark.parametrize(
    "name", ["../outside.txt", "art/../../outside.txt", "..\\outside.txt", "C:\\outside.txt", ".."]
)
def test_no_path_leads_outside(folder, name):
    assert "leads outside the game's folder" in refusal(folder, name)


def test_no_absolute_path_is_read_even_if_it_leads_inside(folder, tmp_path):
    for path in (tmp_path / "outside.txt", folder.root / "art" / "inside.txt"):
        assert "leads outside" in refusal(folder, str(path))


def test_no_link_leads_outside(folder, tmp_path):
    link(folder.root / "file.txt", tmp_path / "outside.txt")
    link(folder.root / "up", tmp_path)
    assert "leads outside" in refusal(folder, "file.txt")
    assert "leads outside" in refusal(folder, "up/outside.txt")
    with pytest.raises(ContentError, match="leads outside"):
        folder.names("up", ".txt")


def test_the_game_file_itself_cannot_be_a_link_to_outside(folder, tmp_path):
    link(folder.root / "game.yaml", tmp_path / "outside.txt")
    with pytest.raises(ContentError, match="leads outside"):
        load_game(folder.root)


def test_a_link_to_itself_is_refused(folder):
    link(folder.root / "loop", folder.root / "loop")
    assert "'loop'" in refusal(folder, "loop")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_not_waited_for(folder):
    os.mkfifo(folder.root / "pipe")
    assert "no file called 'pipe'" in refusal(folder, "pipe")


@pytest.mark.parametrize("name", ["a\0b", "a" * 5000, ""], ids=["nul", "long", "empty"])
def test_an_unusable_name_is_a_fault_and_no_crash(folder, name):
    assert "outside.txt" not in refusal(folder, name)


def test_a_missing_file_gets_a_suggestion(folder):
    assert "did you mean 'inside.txt'" in refusal(folder, "art/insde.txt")
