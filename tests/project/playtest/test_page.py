import io
import os
from contextlib import contextmanager

import pytest
from PIL import Image

from rulepress.project.playtest.playtest import Playtest
from rulepress.project.playtest.site import TableSite
from rulepress.project.playtest.sitting import Sitter
from rulepress.rules.loader import bundled_games
from tests.project.browsing import browser, firefox, get, serving
from tests.project.playtest.bags import bags
from tests.project.starter import edit

FIRST_CLICKS = 10
MOST_CLICKS = 2000
# It clicks what lies on the table where it can, and else the bar beneath.
PLAY = """async (most) => {
  const until = async (holds) => { while (!holds()) await new Promise((go) => setTimeout(go, 3)); };
  const { body } = document, bar = document.getElementById("question");
  await until(() => body.dataset.moment);
  let onTheTable = 0;
  for (let clicks = 0; clicks < most && bar.dataset.waits !== "nothing"; clicks++) {
    const things = document.querySelectorAll("#felt .offered");
    const buttons = bar.querySelectorAll("[data-pick], .primary");
    const offered = things.length ? things : buttons;
    onTheTable += things.length > 0;
    offered[(clicks * 7 + (clicks >> 2)) % offered.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await until(() => body.ariaBusy !== "true");
    if (document.querySelector("#notices .fault")) break;
  }
  return { onTheTable, notices: document.getElementById("notices").textContent };
}"""  # noqa: E501


@pytest.fixture(scope="module")
def chromium():
    with browser() as launched:
        yield launched


@contextmanager
def table_for(game, players=None, people=None, **options):
    playtest = Playtest(game, players, seed=3, **options)
    for seat in range(people or 99, playtest.sitting.table.seats):
        playtest.sitting.seat(seat, Sitter.RANDOM)
    with serving("playtest", TableSite(playtest)) as server:
        yield playtest, server


@contextmanager
def opened(chromium, server, **options):
    page, faults = chromium.new_page(**options), []
    page.on("pageerror", faults.append)
    page.on("console", lambda it: it.type == "error" and faults.append(it.text))
    page.on("request", lambda it: it.url.startswith(server.address) or faults.append(it.url))
    page.goto(server.address)
    page.wait_for_selector("body[data-moment]")
    yield page
    page.close()
    assert faults == []


@pytest.mark.parametrize("name", bundled_games())
def test_every_bundled_game_is_played_through_the_page_at_a_phones_width(chromium, name):
    players = 2 if name in ("closed-door", "market-day") else None
    # A lone villager may die before being asked anything.
    people = 3 if name == "werewolf" else 1
    with (
        table_for(name, players, people) as (playtest, server),
        opened(chromium, server, viewport={"width": 375, "height": 700}) as page,
    ):
        sitting, is_endless = playtest.sitting, not playtest.game.file.endings
        whole = os.environ.get("WHOLE_GAMES") and not is_endless
        assert page.evaluate(PLAY, MOST_CLICKS if whole else FIRST_CLICKS)["notices"] == ""
        assert sitting.can_undo
        if not (is_endless or sitting.match.state.outcome):
            # The middle of a long game takes a browser minutes, and has nothing new.
            sitting.match.play_out(0)
            sitting.undo()
            page.reload()
            assert page.evaluate(PLAY, MOST_CLICKS)["notices"] == ""
        assert is_endless or sitting.match.state.outcome
        assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_in_firefox_people_pass_the_screen_and_play_cards_to_the_end(tmp_path):
    with table_for(bags(tmp_path)) as (playtest, server), firefox() as driver:
        driver.get(server.address)
        played = driver.execute_script(f"return ({PLAY})({MOST_CLICKS})")
        assert played == {"onTheTable": 4, "notices": ""}
        assert playtest.sitting.match.state.outcome


def test_mouse_keys_undo_rules_saving_and_proof(chromium, tmp_path):
    from playwright.sync_api import expect

    game = bags(tmp_path)
    with table_for(game) as (playtest, server), opened(chromium, server) as page:
        lines, bar = page.locator("[data-line]"), page.locator("#question")
        expect(page.locator("#felt img[alt=Tin], #felt img[alt=Gold]")).to_have_count(0)
        page.get_by_role("button", name="Nobody else is looking").click()
        page.locator("#felt .offered").first.dblclick(delay=150)
        expect(bar).to_contain_text("Pass the screen to Bo.")
        page.keyboard.press("Enter")
        expect(bar).to_have_attribute("data-waits", "answer")
        page.keyboard.press("1")
        expect(bar).to_contain_text("Pass the screen to Ann.")
        page.keyboard.press("u")
        expect(bar).to_contain_text("Pass the screen to Bo.")
        expect(lines).to_have_count(1)

        page.locator("#story .rule").last.click()
        expect(page.frame_locator("#rulebook").locator(":target")).to_contain_text("Spend")
        page.keyboard.press("Escape")

        page.click("#open-menu")
        with page.expect_download() as download:
            page.click("#save")
        assert download.value.suggested_filename == "bags.json"
        page.click("#begin")
        expect(lines).to_have_count(0)
        page.set_input_files("#file", download.value.path())
        expect(lines).to_have_count(1)

        page.once("dialog", lambda it: it.accept())
        page.click("#select")
        page.locator(".selecting [data-line]").last.click(click_count=2)
        expect(page.locator(".verdict")).to_have_text("This example passes.")
        page.fill("[name='Ann.points']", "50")
        page.keyboard.press("Tab")
        expect(page.locator(".verdict")).to_contain_text("fails until the rule is mended")
        expect(page.locator("#proof pre")).to_contain_text("Ann.points: 50")

        edit(game, "by: coin.worth", "by: 50")
        expect(page.locator(".verdict")).to_have_text("This example passes.")
        page.keyboard.press("Escape")
        expect(page.locator(".parting")).to_contain_text("The new rules part from the game here.")
        assert playtest.sitting.match.state.stats != playtest.earlier.match.state.stats


def test_on_a_phone_the_bar_follows_the_hand_and_a_resize_keeps_the_place(chromium):
    with (
        table_for("hearts", people=1) as (_, server),
        opened(chromium, server, viewport={"width": 375, "height": 600}) as page,
    ):
        hand = page.eval_on_selector_all(".offered", "all => all.map((it) => it.dataset.key)")
        bar = page.eval_on_selector_all("[data-pick]", "all => all.map((it) => it.dataset.pick)")
        assert (len(hand), bar) == (13, hand)
        assert page.evaluate("scrollY") > 0
        # A phone's address bar slides away as the page scrolls.
        assert page.evaluate("scrollTo(0, 0), dispatchEvent(new Event('resize')), scrollY") == 0


def test_a_card_can_be_read_by_touch_or_keys_without_being_played(chromium, tmp_path):
    from playwright.sync_api import expect

    with (
        table_for(bags(tmp_path), people=1) as (playtest, server),
        opened(chromium, server, has_touch=True) as page,
    ):
        card, enlarged = page.locator(".offered").first, page.locator("#enlarged")
        box, touch = card.bounding_box(), page.context.new_cdp_session(page)
        finger = [{"x": box["x"] + 9, "y": box["y"] + 9}]
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
        expect(enlarged).to_be_visible()
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.tap("#title")
        expect(enlarged).to_be_hidden()
        page.keyboard.press("ArrowRight")
        expect(enlarged).to_be_visible()
        expect(enlarged).to_have_attribute("src", card.locator("img").get_attribute("src"))
        assert not playtest.sitting.can_undo
        card.tap()
        expect(page.locator("#undo")).to_be_enabled()


def test_a_games_text_stays_text(chromium, tmp_path):
    from playwright.sync_api import expect

    game, markup = bags(tmp_path), "<b id=leak>x</b>"
    for old in ("title: Bags", "name: Tin", "name: Gold", "name: points", "title: Spend"):
        edit(game, old, f"{old} {markup}")
    edit(game, "[Ann, Bo]", f"[Ann {markup}, Bo]")
    with table_for(game, people=1) as (_, server), opened(chromium, server) as page:
        page.evaluate(PLAY, 1)
        for part in ("#title", "#felt", "#story", "#question"):
            expect(page.locator(part)).to_contain_text(markup)
        expect(page.locator("#leak")).to_have_count(0)


def test_another_language_turns_the_page_and_the_cards(chromium):
    from playwright.sync_api import expect

    with table_for("lockd-up", people=1) as (_, server), opened(chromium, server) as page:
        card = page.locator(".near img").first
        english = get(server, card.get_attribute("src"))[1]
        page.click("#open-menu")
        page.select_option("#locale", label="العربية")
        expect(page.locator("html")).to_have_attribute("dir", "rtl")
        expect(page.locator("#undo")).to_have_text("تراجع")
        arabic = get(server, card.get_attribute("src"))[1]
        # A poker card is 180 by 252 points.
        assert {Image.open(io.BytesIO(it)).size for it in (english, arabic)} == {(540, 756)}
        assert english != arabic
