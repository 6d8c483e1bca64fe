import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from rulepress.project.serving.server import Request
from tests.cli.manual import run
from tests.project.starter import contents, starter


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["preview", "playtest"])
def test_it_prints_its_address_and_ctrl_c_stops_it_quietly(tmp_path, name):
    # A shell starts its background jobs with Ctrl-C ignored, and children inherit that.
    start = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    start += "; import rulepress.__main__"
    command = [sys.executable, "-u", "-c", start, name, str(starter(tmp_path)), "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"http://127.0.0.1:" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.fixture
def site_of(monkeypatch, tmp_path):
    """What the command would serve."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deck.csv").write_text("Titel,text\nLamp,Draw.\n")
    sites = []

    def serve(server, *_, **__):
        with server:
            sites.append(server.site)

    monkeypatch.setattr("rulepress.cli.commands.preview.serve", serve)

    def started(*arguments):
        assert run("preview", *arguments).exit_code == 0
        sites[-1](Request("/proof", {}))
        return sites[-1]

    return started


def test_a_table_is_shown_as_cards_prints_it_with_the_same_options(site_of):
    options = ("--column", "title=Titel", "--size", "tarot", "--paper", "letter", "--bleed", "3")
    run("cards", "deck.csv", *options)
    reply = site_of("deck.csv", *options)(Request("/files/cards.pdf", {}))
    assert (reply.body, reply.file_name) == (Path("deck.pdf").read_bytes(), "deck-en-cards.pdf")


def test_a_game_is_shown_and_downloaded_as_build_prints_it_with_the_same_options(site_of):
    game, options = starter(Path()), ("--book", "a5", "--edition", "designer")
    before = contents(game)
    site = site_of(game, *options)
    parts = json.loads(site(Request("/proof", {})).body)["proof"]["parts"]
    assert [it["file"] for it in parts if it["isBook"]] == ["rulebook.pdf"]
    assert parts[1]["pages"][0]["size"] == pytest.approx([148 / 25.4 * 72, 210 / 25.4 * 72], abs=1)
    assert contents(game) == before
    run("build", game, *options)
    for file in (it["file"] for it in parts):
        reply = site(Request(f"/files/{file}", {}))
        assert reply.body == Path("build/pearls/en", file).read_bytes()
        assert reply.file_name == f"pearls-en-{file}"
    assert parts[0]["file"] == "kit.pdf"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("deck.csv", "--players", "2"), "these options are for games"),
        (("deck.csv", "--book", "a5"), "these options are for games"),
        (("kalah", "--size", "tarot"), "these options are for tables"),
        (("deck.csv",), "no file is called 'deck.csv'"),
    ],
)
def test_a_wrong_call_is_refused_before_anything_is_served(arguments, said):
    result = run("preview", *arguments)
    assert (result.exit_code, said in result.output) == (2, True)
