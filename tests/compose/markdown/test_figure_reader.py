import pytest

from rulepress.compose.blocks import Origin, Paragraph, plain_text
from rulepress.compose.documents.lookups import Lookups
from rulepress.compose.figures import Placing
from rulepress.compose.markdown.reader import parse_blocks
from rulepress.compose.pieces.maker import kit_pieces
from rulepress.compose.prose.language import Language
from rulepress.definition.messages import Message
from rulepress.definition.models.field_types import as_scalar
from rulepress.diagnostics import ContentError, Location, Report
from rulepress.i18n.pseudo import pseudo_translation
from rulepress.project.kits.editions import edition_of
from rulepress.rules.loader import load_game

GAME = """\
format: 1
title: T
decks:
  gear: {name: Gear, back: card-back, cards: {lamp: {name: Lamp, text: Burn.}, rope: {name: Rope}}}
pieces: {chit: {name: chit, layout: token}}
board: {track: 2, places: {pit: {at: 2, text: Wait., do: [say: Wait.]}}}
"""


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("figures")
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    edition = edition_of(load_game(folder), None, None, {}, Report())
    game = Lookups(edition, kit_pieces(edition, Report()))
    origin = Origin(Location("rules.md"), "the rulebook")
    return lambda markdown: parse_blocks(markdown, origin, folder=edition.folder, game=game)


@pytest.mark.parametrize(
    "line",
    [
        'figure lamp "A *red* lamp" width=1in place=end alt="It burns"',
        'figure lamp alt="It burns" place=end width=2,54cm "A *red* lamp"',
        "Figure  lamp “A *red* lamp” Width = 25.4 mm Place=End alt=“It burns”",
        "figure lamp « A *red* lamp » width=72pt place=end alt=« It burns »",
        "figure lamp「A *red* lamp」width=72pt place=end alt=「It burns」",
    ],
)
def test_a_figure_s_line_reads_the_same_however_it_is_typed(read, line):
    (figure,) = read(f"::: {line}")
    assert [it.description for it in figure.content.faces] == ["Lamp: Burn."]
    assert (plain_text(figure.caption), figure.description) == ("A red lamp", "It burns")
    assert figure.placing == Placing("end", points=pytest.approx(72))


def test_a_caption_may_quote_and_have_an_equals_sign(read):
    (figure,) = read('::: figure lamp "The "old" lamp, cost=2"')
    assert plain_text(figure.caption) == 'The "old" lamp, cost=2'


def test_a_gallery_labels_pieces_backs_and_decks(read):
    (figure,) = read("::: gallery chit gear\n    - gear.back: The **deck**\n    - rope")
    labels = [plain_text(it.label) for it in figure.content.piles]
    assert labels == ["Chit", "Lamp", "The deck", "Rope"]


@pytest.mark.parametrize("locale", ["en-XA", "ar-XB", "untranslated"])
def test_the_names_under_a_figure_are_not_taken_for_prose(read, locale):
    typed = "::: figure lamp\n    - title: Its name.\n\n::: gallery\n    - rope"
    if locale == "untranslated":
        changed = Language("ar", right_to_left=True).quoting(typed, Language("en"))
    else:
        changed = pseudo_translation(Message(as_scalar(typed)), locale).text
    figure, gallery = read(changed)
    assert "Its name." != plain_text(figure.notes[0]) != ""
    assert [it.name for it in gallery.content.faces] == ["Rope"]


def test_a_sidebar_holds_what_is_indented_and_no_more(read):
    sidebar, after = read('::: sidebar "Why"\n    One.\n\n    - two\n\nThree.')
    assert (plain_text(sidebar.title), len(sidebar.blocks), type(after)) == ("Why", 2, Paragraph)


@pytest.mark.parametrize(
    ("markdown", "said"),
    [
        ("::: figure", "shows nothing"),
        ("::: figure lmap", "did you mean 'lamp'"),
        ("::: figure pit", "no card or piece called 'pit'"),
        ("::: figure chit.back", "has no back"),
        ("::: figure gone.png", "gone.png"),
        ("::: figure lamp widht=3mm", "did you mean 'width'"),
        ("::: figure lamp width=big", "not a width"),
        ("::: figure lamp width=0%", "not a width"),
        ("::: figure lamp width=500%", "wider than the column"),
        ("::: figure lamp place=left", "'start'"),
        ("::: figure lamp place=bleed", "only a picture"),
        ("> ::: figure lamp place=page", "cannot be inside"),
        ("> ::: index", "cannot be inside"),
        ("::: figure lamp\n    - titel: Its name.", "did you mean 'title'"),
        ("::: figure lamp rope\n    - title: Its name.", "single face"),
        ("::: figure lamp\n    Some words.", "no name and words"),
        ('::: sidebar "Why"\nNot indented.', "indent"),
    ],
)
def test_a_fault_in_a_figure_is_named_with_a_way_out(read, markdown, said):
    with pytest.raises(ContentError) as caught:
        read(markdown)
    (problem,) = caught.value.problems
    assert said in f"{problem.message} {problem.hint}"
