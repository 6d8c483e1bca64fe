import json

import jsonschema
import pytest
import yaml

from rulepress.cli.main import COMMANDS
from tests.cli.manual import run
from tests.project.starter import contents


def test_a_new_game_checks_plays_and_builds_at_once(tmp_path, monkeypatch):
    assert run("new", tmp_path / "deep sea 2").exit_code == 0
    monkeypatch.chdir(tmp_path / "deep sea 2")
    checked = json.loads(run("check", "--json").stdout)
    assert checked["examples"] == {"passed": 3, "failed": 0}
    assert all(problem["severity"] == "note" for problem in checked["problems"])
    for players in (2, 3, 4):
        assert "Ending: richest" in run("play", ".", "--players", players).output
    assert run("build").exit_code == 0
    rulebook = tmp_path / "deep sea 2/build/deep sea 2/en/rulebook.md"
    assert rulebook.read_text(encoding="utf-8").startswith("# Deep Sea 2\n")


def test_each_file_links_to_a_schema_that_accepts_it_and_sees_a_slip(tmp_path):
    run("new", tmp_path, "--from", "liars-dice")
    for file in (tmp_path / it for it in ("game.yaml", "theme.yaml", "layouts/board.yaml")):
        text = file.read_text(encoding="utf-8")
        schema = json.loads((file.parent / text.splitlines()[0].split("$schema=")[1]).read_bytes())
        jsonschema.validate(yaml.safe_load(text), schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(yaml.safe_load(text + "\ncolour: red"), schema)


def test_an_editor_is_told_the_schemas_of_files_to_come_unless_it_has_settings(tmp_path):
    run("new", tmp_path / "a")
    schemas = json.loads((tmp_path / "a/.vscode/settings.json").read_bytes())["yaml.schemas"]
    assert schemas["./layout.schema.json"] == "layouts/*.yaml"
    assert [(tmp_path / "a" / name).is_file() for name in schemas] == [True] * 3
    own = tmp_path / "b/.vscode/settings.json"
    own.parent.mkdir(parents=True)
    own.write_text("mine")
    assert (run("new", tmp_path / "b").exit_code, own.read_text()) == (0, "mine")


def test_it_never_overwrites(tmp_path):
    (tmp_path / "theme.yaml").write_text("mine")
    before = contents(tmp_path)
    result = run("new", tmp_path, "--from", "closed-door")
    assert (result.exit_code, "is there already" in result.output) == (2, True)
    assert run("new", tmp_path / "theme.yaml").exit_code == 2
    assert contents(tmp_path) == before


def test_a_copy_of_a_bundled_game_checks(tmp_path):
    run("new", tmp_path / "mine", "--from", "pig")
    assert run("check", tmp_path / "mine").exit_code == 0
    assert "did you mean 'pig'?" in run("new", tmp_path / "other", "--from", "pigs").output


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_s_help_has_an_example(command):
    assert f"rulepress {command} " in run(command, "--help").output.partition("Example")[2]


def test_the_version_is_printed():
    assert run("--version").output.startswith("rulepress 0.")
