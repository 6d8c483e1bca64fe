"""Slips that a first game has, and the way out that each is shown."""

import pytest

from rulepress.diagnostics import ContentError
from rulepress.files.folder import Folder
from tests.rules.games import HEAD, THINGS, shown, with_steps

ZONES = THINGS.replace(
    "zones:\n", "zones:\n  bid: {holds: fruit, seen_by: nobody}\n  market: {holds: fruit}\n"
)
LEAK = "everyone learns 'card' here, though it then moves face down"


def playing(choice, to):
    steps = f"""
    - {{deal: fruit, to: everyone.hand}}
    - {{let: one, be: first(everyone)}}
    - {{{choice}, from: one.hand}}
    - {{move: card, from: one.hand, to: {to}}}
    """
    return with_steps(steps, ZONES)


@pytest.mark.parametrize(
    "choice", ["choose: card, by: one", "choose: card, by: everyone", "pick: card"]
)
def test_a_card_that_is_named_aloud_and_moved_face_down_is_warned_of(tmp_path, choice):
    assert LEAK in shown(tmp_path, playing(choice, "bid"))
    assert shown(tmp_path, playing(choice, "market")) == ""
    for who in ("nobody", "everyone"):
        assert shown(tmp_path, playing(f"{choice}, seen_by: {who}", "bid")) == ""


@pytest.mark.parametrize(
    ("lines", "lost"),
    [
        (["One.", "", "Two."], "these paragraphs"),
        (["Then:", "- draw", "- play"], "the lines of this list or table"),
        (["1. Draw.", "2. Play."], "the lines of this list or table"),
        (["| a |", "|---|"], "the lines of this list or table"),
        (["One.", "", "", "Two."], None),
        (["You win on a", "6. Otherwise you lose.", ""], None),
    ],
)
@pytest.mark.parametrize("after", ["", "\n", "\n\ncast:\n- Ann\n- Ben\n- Cy\n- Di\n"])
def test_text_that_folding_spoils_is_warned_of(tmp_path, lines, lost, after):
    text = HEAD + "credits: >\n" + "\n".join(f"  {line}" for line in lines) + after
    said = shown(tmp_path, text)
    assert f"'>' runs {lost} together" in said if lost else said == ""
    assert shown(tmp_path, text.replace(">", "|")) == ""


@pytest.mark.parametrize(
    ("condition", "way_out"),
    [
        ("ruling.ties == share-the-win", "option goes in quotation marks: 'share-the-win'"),
        ("apple.kind == Ripe", "fact goes in quotation marks: 'Ripe'"),
        ("players > 2 OR total_picked > 0", "write this word in small letters"),
        ("Big storm", "for a word with a space, write \"'like this'\""),
    ],
)
def test_a_condition_gets_one_fault_with_its_way_out(tmp_path, condition, way_out):
    things = THINGS.replace("count: 4", "count: 4, facts: {kind: Ripe}")
    things += "rulings: {ties: {gap: Ties, reason: Why, options: {share-the-win: A, none: B}}}\n"
    said = shown(tmp_path, with_steps(f"- if: {condition}\n  then: [say: Hello.]", things))
    assert way_out in said
    assert said.count("error:") == 1


@pytest.mark.parametrize(
    ("text", "way_out"),
    [
        ("pieces: {buoy: {name: Buoy, layout: token, icon: anchor}}", "art: {icon: ...}"),
        ("rules: [{rule: go, title: Go, text: Go.}]", "under 'setup' and 'each_round'"),
        ("credits: {text: For {players} friends}", "a '{' inside it needs double quotes"),
        ("stats: {gold: {range: 0-40}}", "a range reads [0, 40]"),
        ("numbers: {hand_size: 3}\ntagline: Hold {hand size}", "write '{hand_size}'"),
    ],
)
def test_a_declaration_gets_one_fault_with_its_way_out(tmp_path, text, way_out):
    said = shown(tmp_path, HEAD + text)
    assert way_out in said
    assert said.count("error:") == 1


def test_a_name_alone_is_something_to_bring(tmp_path):
    assert shown(tmp_path, HEAD + "bring: {pencil: A pencil}") == ""


@pytest.mark.parametrize(
    ("real", "typed"), [("art/a.png", "a.png"), ("a.png", "art/a.png"), ("art/a.png", "x/a.png")]
)
def test_a_file_in_another_folder_is_pointed_to(tmp_path, real, typed):
    (tmp_path / "art").mkdir()
    (tmp_path / real).touch()
    with pytest.raises(ContentError) as caught:
        Folder(tmp_path).read(typed, most=100)
    assert caught.value.problems[0].hint == f"did you mean '{real}'?"
