"""The page in real browsers."""

from threading import Event

import pypdfium2
import pytest

from tests.cli.manual import run
from tests.project.browsing import browser, firefox, serving
from tests.project.playtest.bags import bags
from tests.project.preview.previewed import Previewed, replace_in
from tests.project.starter import edit

FAULT = "<img src=x> " * 200
SETTLED = """async () => {
  const isDone = () => document.images[0]?.naturalWidth && document.querySelector("#found button");
  while (!isDone()) await new Promise((go) => setTimeout(go, 10));
  const status = document.getElementById("status").textContent;
  return [status, ...[...document.images].map((it) => it.alt)];
}"""


@pytest.fixture
def deck(tmp_path):
    rows = "".join(f"Card {n},بطاقة {n},Text {n}.,Back\n" for n in range(1, 21))
    text = f"title,title (ar),text,back\n{rows}".replace("Card 2,", "<b>Two</b>,")
    (tmp_path / "deck.csv").write_text(text, encoding="utf-8")
    return tmp_path / "deck.csv"


def test_a_proofreader_in_chromium(deck):
    from playwright.sync_api import expect

    site, may_answer, asked = Previewed.table(deck).site, Event(), []

    def held_up(request):
        if request.path == "/proof":
            may_answer.wait()
        return site(request)

    may_answer.set()
    replace_in(deck, "Text 3.", FAULT)
    with serving("preview", held_up) as server, browser() as chromium:
        page = chromium.new_page(viewport={"width": 1000, "height": 600})
        page.on("request", lambda it: asked.append(it.url))
        page.on("pageerror", lambda it: asked.append(str(it)))
        page.goto(server.address)
        status, panel = page.locator("#status"), page.locator("#problems")

        expect(status).to_have_text("No pages until the errors are mended")
        expect(panel).to_contain_text("<img src=x>")
        expect(page.locator("#locale option")).to_have_text(["English", "العربية"])
        expect(page.locator("img")).to_have_count(0)
        page.click("#close-problems")
        expect(panel).to_be_hidden()

        replace_in(deck, FAULT, "Text 3.")
        expect(status).to_have_text("Up to date")
        with page.expect_download() as download:
            page.click("#contents a")
        assert download.value.suggested_filename == "deck-en-cards.pdf"

        for act in (
            lambda: replace_in(deck, "Text 12.", "A lantern."),
            lambda: page.select_option("#beside", "ar"),
        ):
            may_answer.clear()
            act()
            expect(status).to_have_text("Making the pages…")
            may_answer.set()
            expect(status).to_have_text("Up to date")
        page.locator("#changed button", has_text="Card 12").click()
        expect(page.locator(".paper mark.changed").first).to_be_in_viewport()

        page.click("[data-view=cards]")
        page.click("#larger")
        expect(page.get_by_text("<b>Two</b>")).to_have_count(1)
        page.fill("#words", "lantern")
        expect(page.locator(".called")).to_have_text(["Card 12", "بطاقة 12"])
        page.fill("#words", "")
        page.get_by_label("Turn Card 17").click()
        card = page.get_by_alt_text("Card 17", exact=True)
        page.wait_for_url("**at=*card%2Fline*")
        place = card.bounding_box()
        assert place["width"] / place["height"] == pytest.approx(3.5 / 2.5, abs=0.01)
        page.reload()
        expect(card).to_be_in_viewport()
        assert card.bounding_box() == pytest.approx(place, abs=1)

        page.set_viewport_size({"width": 375, "height": 667})
        page.click("#zoom")
        replace_in(deck, "Text 3.", FAULT)
        expect(status).to_have_text("These are the last good pages")
        expect(page.locator(".hint").first).to_be_in_viewport(ratio=0.99)
        spill = "it => it.scrollWidth - it.clientWidth"
        assert [page.eval_on_selector(it, spill) for it in ("html", "#felt", "#problem-list")] == [
            0
        ] * 3
    assert [it for it in asked if not it.startswith((server.address, "data:"))] == []


def test_a_games_menus_kit_faults_and_place(tmp_path):
    from playwright.sync_api import expect

    game = bags(tmp_path)
    edit(game, "players: 2\ncast: [Ann, Bo]", "players: {from: 1, to: 2}\ncast: [Ann, Bo]")
    run("translate", game, "--locale", "de")
    edit(game, "rounds:", "ronds:")
    with serving("preview", Previewed.game(game).site) as server, browser() as chromium:
        page = chromium.new_page(viewport={"width": 1000, "height": 600})
        page.goto(server.address)
        status, rulebook = page.locator("#status"), page.locator("h2[data-key='rulebook.pdf'] a")
        expect(status).to_have_text("No pages until the errors are mended")
        expect(page.locator(".hint")).to_have_text("did you mean 'rounds'?")
        expect(page.locator("#locale option")).to_have_text(["Original", "Deutsch"])

        edit(game, "ronds:", "rounds:")
        expect(status).to_have_text("Up to date")
        expect(page.locator("#problems")).to_be_hidden()
        expect(page.locator("#locale option")).to_have_text(["English", "Deutsch"])
        expect(page.locator("#players option")).to_have_text(["Any number", "1", "2"])
        with page.expect_download() as download:
            page.click("#contents a")
        assert download.value.suggested_filename == "bags-en-kit.pdf"
        with pypdfium2.PdfDocument(download.value.path()) as kit:
            assert len(kit) >= page.locator("#felt figure").count() > 2

        page.select_option("#beside", "de")
        expect(rulebook).to_have_text(["RulebookPDF", "SpielregelPDF"])
        page.locator("#contents").get_by_role("button", name="Rulebook").click()
        page.reload()
        for it in page.locator("figure[data-key='rulebook.pdf/1']").nth(0), rulebook.nth(1):
            expect(it).to_be_in_viewport()

        edit(game, "rounds:", "ronds:")
        expect(status).to_have_text("These are the last good pages")
        expect(rulebook).to_have_count(2)
        page.select_option("#players", "1")
        expect(status).to_have_text("No pages until the errors are mended")
        expect(rulebook).to_have_count(0)


def test_firefox_finds_a_card_and_shows_it_beside_its_back(deck):
    with serving("preview", Previewed.table(deck).site) as server, firefox() as driver:
        driver.get(f"{server.address}?view=cards&words=card+17")
        shown = driver.execute_script(f"return ({SETTLED})()")
    assert shown == ["Up to date", "Card 17", "The back of Card 17"]
