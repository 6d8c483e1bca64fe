"""Keywords, the list of cards and chains, in the files that `build` writes."""

import base64
import io
import re

import pytest
from PIL import Image
from pypdf import PdfReader

from rulepress.analysis.chains import is_chain
from rulepress.analysis.examples.playing import play_examples
from rulepress.analysis.playthroughs import choose_playthroughs
from rulepress.compose.documents.card_list import card_list
from rulepress.compose.documents.glossary import glossary, order_of_effects
from rulepress.compose.pieces.maker import kit_pieces
from rulepress.compose.prose.rules import RulesInWords
from rulepress.compose.prose.worked_games import worked_games
from rulepress.diagnostics import Report
from rulepress.project.kits.editions import edition_of
from tests.cli.manual import run
from tests.i18n.orchard import translated
from tests.press.rendering import copied_text
from tests.rules.effects.bazaar import bazaar, text_of
from tests.rules.games import loaded, saved

CARDS = """\
thief:
  name: Thief
  facts: {cost: 17}
  does: "each rival: lose 2; gain 1 fame"
  examples:
    - {given: {Ben.hand: dog}, answers: [{reaction: dog}], then: {Ben.coins: 5}}
dog: {name: Dog, count: 2, does: "when you would lose coins: cancel it, rest"}
oil: {name: Öl, does: draw 1}
"""
KEYWORDS = """\
rest:
  name: Zen
  phrase: Rest.
  text: Do very little.
  reminder: Take a nap.
  do: [{change: you.fame, by: 1}]
  examples:
    - {text: A quiet day., then: {you.fame: 1}}
    - {text: Unseen., printed: no, then: {you.fame: 1}}
work: {name: Ärger, text: Toil., reminder: Toil., do: [{change: you.fame, by: 2}]}
"""


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bazaar")
    text = text_of(CARDS, KEYWORDS).replace("count: 30", "count: 5")
    result = run("build", saved(folder, text), "--out", folder / "out")
    assert result.exit_code == 0, result.output
    return folder / "out" / folder.name / "en"


def text_in(path):
    pages = range(len(PdfReader(path).pages))
    return " ".join(" ".join(copied_text(path.read_bytes(), it) for it in pages).split())


def rules_of(game, locale=None):
    return RulesInWords(edition_of(game, locale, None, {}, Report()), play_examples(game))


def test_the_rulebook_has_the_keywords_and_every_card(kit):
    text = text_in(kit / "rulebook.pdf")
    assert re.search(
        r"Ärger Toil. Zen Rest. Do very little. Reminder: Take a nap. \w+ A quiet day.", text
    )
    assert "Unseen" not in text
    assert "Öl – Draw a card. 1 Rag 1 – 5 Rug 4 – 2 Thief 17 Each rival loses 2 coins." in text


def test_the_reference_has_the_keywords(kit):
    assert "Keywords Ärger. Toil. Zen. Do very little." in text_in(kit / "reference.pdf")


@pytest.mark.parametrize("text", ["'See [](#credits).'", '"Sit.\\n\\nWait."'])
def test_the_reference_has_the_reminder_of_a_keyword_whose_text_would_not_suit(tmp_path, text):
    game = saved(tmp_path, text_of(CARDS, KEYWORDS.replace("Do very little.", text)))
    result = run("build", game, "--out", tmp_path / "out")
    assert (result.exit_code, "warning" in result.output) == (0, False)
    assert "Zen. Take a nap." in text_in(tmp_path / "out" / tmp_path.name / "en" / "reference.pdf")


def test_a_chain_is_told_step_by_step_under_its_cards(kit):
    markdown = (kit / "rulebook.md").read_text(encoding="utf-8")
    assert "**Thief** → **Dog**" in markdown
    steps = re.findall(r"(?m)^> (\d)\. (.*)", markdown)
    starts = [(number, re.sub(r"[^\w ]", "", text)[:16]) for number, text in steps]
    assert starts == [
        ("1", "Thief Each rival"),
        ("2", "Ben reveals Dog "),
        ("3", "Back to Thief Cl"),
    ]


def test_the_cards_of_an_example_are_their_real_faces(kit):
    # Only faces have the reminder, apart from the glossary, and the parts picture other cards.
    assert text_in(kit / "rulebook.pdf").count("Take a nap.") == 2
    html = (kit / "rulebook.html").read_text(encoding="utf-8").partition('id="glossary"')[2]
    found = re.findall(r'<img src="data:image/png;base64,([^"]*)" alt="(\w+): ', html)
    assert [name for _, name in found] == ["Thief", "Dog"]
    sizes = [Image.open(io.BytesIO(base64.b64decode(data))).size for data, _ in found]
    assert [width / height for width, height in sizes] == pytest.approx([63.5 / 88.9] * 2, abs=0.01)


@pytest.mark.parametrize(
    ("locale", "keywords", "cards"),
    [("de", "Ärger Zen", "Dog Öl Rag Rug Thief"), ("sv", "Zen Ärger", "Dog Rag Rug Thief Öl")],
)
def test_each_language_has_its_own_alphabet(tmp_path, locale, keywords, cards):
    game = bazaar(tmp_path, CARDS, KEYWORDS)
    translated(game, locale, {})
    rules = rules_of(game, locale)
    listed = card_list(rules, kit_pieces(rules.edition, Report())).rows
    assert [[it.name for it in glossary(rules)], [it.name for it in listed]] == [
        keywords.split(),
        cards.split(),
    ]


@pytest.mark.parametrize(
    ("does", "said", "unsaid"),
    [
        ("draw 1", "", "card"),
        ("this turn: haggle 1", "lasting", "card,|face-up|reveal"),
        ("when dawn: draw 1", "face-up", "reveal|clockwise|cancels|lasting|nobody|sets off"),
        ("when loss: lose 1", "sets off", "face-up"),
        ("when a rival buys a card: draw 1", "clockwise", "reveal|cancels"),
        ("when you would lose coins: cancel it", "reveal.*cancels", "face-up|clockwise"),
    ],
)
def test_the_order_of_effects_goes_as_far_as_the_cards_do(tmp_path, does, said, unsaid):
    order = order_of_effects(rules_of(bazaar(tmp_path, {"lamp": does})).edition)
    printed = " ".join(order.steps + order.remarks)
    assert re.search(said, printed)
    assert not re.search(unsaid, printed)


def test_a_name_is_listed_by_its_reading_and_a_short_heading_stays_on_one_line(tmp_path):
    game = bazaar(tmp_path, {"dog": "draw 1"})
    names = {"dog": "犬 | sort: いぬ", "rag": "ぼろ", "rug": "絨毯 | sort: じゅうたん"}
    texts = {f"decks.goods.cards.{id_}.name": it for id_, it in names.items()}
    translated(game, "ja", texts | {"headings.facts.cost": "コスト"})
    rules = rules_of(game, "ja")
    listed = card_list(rules, kit_pieces(rules.edition, Report()))
    assert [it.name for it in listed.rows] == ["犬", "絨毯", "ぼろ"]
    assert listed.columns[0].title == "コ\u2060ス\u2060ト"


def test_the_search_prefers_a_game_with_a_chain(tmp_path):
    game = bazaar(tmp_path, {"thief": "each rival: lose 1", "dog": "when loss: cancel it"})
    (played,) = choose_playthroughs(game, {}, Report())
    assert any(is_chain(stage.events) for stage in played.stages)


def test_a_long_game_is_told_in_part_and_draws_each_card_once(tmp_path):
    cards = {f"c{number}": f"gain {number} fame" for number in range(1, 46)}
    text = (
        text_of(cards)
        .replace("setup:", "rounds: 150\neach_round:")
        .replace(
            "goods, to: you.hand, count: 2", "goods, to: you.hand, count: 1, refill: you.stall"
        )
    )
    text = text.replace(
        "      - end: done\n",
        "after_the_last_round: [{rule: last, title: Last, text: Stop., do: [{end: done}]}]\n",
    )
    game = loaded(tmp_path, text + "worked_games: {seeds: [1]}\n")
    (told,) = worked_games(choose_playthroughs(game, {}, Report()), rules_of(game).edition)
    in_full = [it for it in told.episodes if it.paragraphs[0].text[:4] != "Play"]
    faces = [card for it in in_full for part in it.paragraphs for card in part.faces.split()[2:]]
    assert len(in_full) < 12
    assert 0 < len(faces) == len(set(faces))


def test_one_long_rule_keeps_its_start_and_its_end(tmp_path):
    loop = "      - {repeat: 400, do: [{resolve: lamp, by: first(everyone)}]}\n      - end: done"
    text = text_of({"lamp": "gain 1 fame"}).replace("      - end: done", loop)
    game = loaded(tmp_path, text + "worked_games: {seeds: [1]}\n")
    (told,) = worked_games(choose_playthroughs(game, {}, Report()), rules_of(game).edition)
    *start, gap, end = (it.text for it in told.episodes[0].paragraphs)
    assert (gap, "The game is over" in end) == ("…", True)
    assert 20 < "".join(start).count("Gain 1 fame.") < 100


def test_a_chapter_can_draw_cards_and_is_told_of_one_that_does_not_exist(tmp_path):
    text = text_of({"lamp": "draw 1"}) + 'chapters: {show: {text: "::: cards lamp rog"}}\n'
    result = run("build", saved(tmp_path, text.replace("count: 30", "count: 9")), "--out", tmp_path)
    assert (result.exit_code, "no card or piece called 'rog'" in result.output) == (1, True)
