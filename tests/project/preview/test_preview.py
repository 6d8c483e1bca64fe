import json
import signal
import subprocess
import sys

import pytest

from rulepress.press.imposition.options import PrintOptions
from rulepress.project.preview.proofs import Choice, Proofs
from rulepress.project.preview.site import PreviewSite
from tests.cli.manual import run
from tests.press.rendering import copied_text
from tests.project.browsing import browser, get, serving
from tests.project.starter import contents, edit, starter
from tests.project.tabled import lamp_game


@pytest.fixture
def game(tmp_path):
    return starter(tmp_path)


def proofs_of(game):
    return Proofs(game / "game.yaml", {}, PrintOptions())


@pytest.fixture
def server(game):
    with serving("preview", PreviewSite(proofs_of(game))) as server:
        yield server


def test_the_pages_are_those_that_build_writes(game, tmp_path):
    before = contents(game)
    parts = proofs_of(game).current(Choice()).parts
    assert contents(game) == before
    run("build", game, "--out", tmp_path / "out")
    names = ("rulebook", "reference", "examples", "cards", "sheets")
    assert [it.pdf for it in parts[1:]] == [
        (tmp_path / f"out/pearls/en/{name}.pdf").read_bytes() for name in names
    ]


@pytest.mark.parametrize(
    ("old", "new", "remade"),
    [
        ("Your whole catch is lost.", "Swim for it.", {"Sea cards"}),
        ("Players who tie share", "Divers who tie share", {"Rulebook"}),
        ("comes up safely", "surfaces", {"Rulebook", "Examples of play"}),
    ],
)
def test_a_change_of_words_makes_again_only_what_prints_them(game, old, new, remade):
    proofs = proofs_of(game)
    before = proofs.current(Choice()).parts
    edit(game, old, new)
    after = proofs.current(Choice()).parts
    assert {b.title for a, b in zip(before, after, strict=True) if a.pdf is not b.pdf} == remade
    assert after == proofs_of(game).current(Choice()).parts


def test_a_change_of_logic_or_of_a_layout_is_never_missed(game):
    proofs = proofs_of(game)
    proofs.current(Choice())
    edit(game, "rounds: 4", "rounds: 5")
    assert proofs.current(Choice()).parts == proofs_of(game).current(Choice()).parts
    (game / "layouts/card.yaml").write_text("format: 1\nextends: card\nchange: {text: {size: 9}}\n")
    assert proofs.current(Choice()).parts == proofs_of(game).current(Choice()).parts


def test_a_fault_keeps_the_last_good_pages(game):
    proofs = proofs_of(game)
    good = proofs.current(Choice())
    edit(game, "Your whole catch is lost.", "Lost for ever. " * 90)
    bad = proofs.current(Choice())
    assert bad.parts == good.parts
    assert any("the text of 'shark'" in it.message for it in bad.problems)
    edit(game, "Lost for ever. " * 90, "Gone.")
    assert "Gone." in copied_text(proofs.current(Choice()).parts[4].pdf, 4)


def test_it_listens_on_loopback_and_serves_only_its_own_pages(server):
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, "/", Host="games.example")[0] == 403
    part = json.loads(get(server, "/proof")[1])["parts"][0]["id"]
    assert get(server, f"/pages/{part}/1.png")[1].startswith(b"\x89PNG")
    for path in ("/game.yaml", "/../game.yaml", f"/pages/{part}/2.png", f"/pages/{part}/0.png"):
        assert get(server, path)[0] == 404


def test_a_choice_that_the_game_lacks_is_a_problem_on_the_page(server):
    problems = json.loads(get(server, "/proof?players=9")[1])["problems"]
    assert any("2 to 4 players" in it["text"] for it in problems)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_stops_it_quietly(game):
    # A shell starts its background jobs with Ctrl-C ignored, and children inherit that.
    start = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    start += "; import rulepress.__main__"
    command = [sys.executable, "-u", "-c", start, "preview", str(game)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"http://127.0.0.1:" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.fixture
def page():
    with browser() as chromium:
        yield chromium.new_page()


def test_a_browser_follows_saves_and_switches_locale_and_players(game, server, page):
    from playwright.sync_api import expect

    run("translate", game, "--locale", "de")
    catalog = game / "locales/de.po"
    text = catalog.read_text(encoding="utf-8")
    catalog.write_text(text.replace('"Pearls"\nmsgstr ""', '"Pearls"\nmsgstr "Perlen"'), "utf-8")
    page.goto(server.address)
    first, sheets = page.locator("img").first, page.locator("section").last.locator("img")
    expect(sheets).to_have_count(2)
    expect(first).not_to_have_js_property("naturalWidth", 0)
    source = first.get_attribute("src")

    edit(game, "title: Pearls", "title: <img src=x> {nothing_such}")
    expect(page.locator("#problems")).to_contain_text("title: <img src=x> {nothing_such}")
    expect(page.locator("#problems img")).to_have_count(0)
    expect(first).to_have_attribute("src", source)

    edit(game, "title: <img src=x> {nothing_such}", "title: Oysters")
    expect(page.locator("h1")).to_have_text("Oysters")
    expect(first).not_to_have_attribute("src", source)
    expect(page.locator("#problems .error")).to_have_count(0)

    edit(game, "title: Oysters", "title: Pearls")
    page.select_option("#players", "2")
    expect(sheets).to_have_count(1)
    page.select_option("#locale", "de")
    expect(page.locator("h1")).to_have_text("Perlen")


def test_the_pages_follow_an_edit_of_what_a_card_does(tmp_path):
    proofs = proofs_of(lamp_game(tmp_path))
    proofs.current(Choice())
    lamp_game(tmp_path, "draw 11")
    _, rulebook, *_, cards = proofs.current(Choice()).parts
    for part in (rulebook, cards):
        text = "".join(copied_text(part.pdf, page) for page in range(part.pages))
        assert ("Draw 11 cards." in text, "Draw 2 cards." in text) == (True, False)
