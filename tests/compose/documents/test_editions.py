"""What players are told of rulings, sources and seeds, and what only a designer is."""

import re

import pytest

import rulepress
from rulepress.analysis.examples.playing import play_examples
from rulepress.analysis.playthroughs import choose_playthroughs
from rulepress.compose.documents.kit import Documents
from rulepress.compose.markdown.writer import write_markdown
from rulepress.compose.pieces.maker import kit_pieces
from rulepress.compose.prose.edition import Edition
from rulepress.compose.prose.rules import RulesInWords
from rulepress.diagnostics import Report, UsageError
from rulepress.project.authoring.translate import translate_game
from rulepress.project.games import as_game
from rulepress.project.kits.editions import theme_of
from rulepress.project.languages import load_language

GAME = """
format: 1
title: Ferry
players: 2
credits:
  text: After an old song.
  adapted: The toll is new.
  passages: {verse: Second verse}
stats: {coins: {name: coins, of: player}}
endings: {home: Home}
rulings:
  toll:
    beside: cross
    gap: Who pays?
    options:
      each: Everyone pays.
      nobody: {text: The crossing is free., house_rule: yes}
    reason: The song is silent.
  night:
    beside: board
    gap: May you sail at night?
    text: "No."
    reason: It is dark.
  dogs:
    beside: board
    in_rule: answer
    gap: What of dogs?
    text: Dogs swim.
    reason: They like it.
  rain: {gap: "And in rain?", text: Sail anyway., reason: Ferries do.}
setup:
  - {rule: board, title: Board, text: Get on the ferry., summary: Get on., source: verse}
each_round:
  - rule: cross
    title: Cross
    text: "Cross the river{ruling.toll, select, each { and pay} nobody {}}."
    summary: Cross.
    source: verse
    do: [{end: home}]
"""


def documents(folder, kind="players", text=GAME, locale=None, **rulings):
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    game, report = as_game(folder), Report()
    language, chosen = load_language(game, locale, report), dict(game.chosen(rulings))
    edition = Edition(game, language, theme_of(game, language.code), chosen, (2,), kind)
    rules = RulesInWords(edition, play_examples(game))
    return Documents(edition, rules, kit_pieces(edition, report), report)


def rulebook(*given, **named):
    made = documents(*given, **named)
    text = write_markdown(made.rulebook()).replace("\N{WORD JOINER}", "")
    assert made.report.problems == ()
    return text


def test_a_ruling_reads_as_part_of_its_rule_and_is_numbered_as_it_is_met(tmp_path):
    rules = rulebook(tmp_path).partition("## About this edition")[0]
    assert "*May you sail at night?* No.**[¹](#1-may-you-sail-at-night)** Dogs swim.**[²]" in rules
    assert "Cross the river and pay.**[³](#3-who-pays)" in rules
    assert not re.search("Why|Everyone pays|free|rain|Ruling|verse", rules)


def test_a_rule_that_is_alone_in_its_section_has_no_number(tmp_path):
    pay = "  - {rule: pay, title: Pay, text: Pay., summary: Pay., source: verse}"
    text = GAME.replace("setup:", f"setup:\n{pay}")
    assert re.findall(r"(?m)^### (.*)", rulebook(tmp_path, text=text))[:3] == [
        "1 Pay",
        "2 Board",
        "Cross",
    ]
    reference = write_markdown(documents(tmp_path, text=text).reference())
    assert re.findall(r"(?m)^(.*)\*\*\w+\.\*\*", reference) == ["1. ", "2. ", ""]


def test_one_appendix_has_what_was_adapted_and_each_ruling_with_its_reason(tmp_path):
    appendix = rulebook(tmp_path).partition("## About this edition")[2].partition("## Credits")[0]
    assert appendix.strip().startswith("The toll is new.")
    assert re.findall(r"(?m)^#+ (.*)", appendix) == [
        "1 May you sail at night?",
        "2 What of dogs?",
        "3 Who pays?",
        "4 And in rain?",
    ]
    assert "Everyone pays. *Why:* The song is silent." in appendix
    assert "> **Optional house rule**\n>\n> The crossing is free." in appendix


def test_a_house_rule_in_force_is_named_as_one_in_its_rule(tmp_path):
    text = rulebook(tmp_path, toll="nobody")
    assert "Cross the river.\n\n**House rule.** The crossing is free.**[³]" in text
    assert "*As written:* Everyone pays." in text


def test_a_mark_is_kept_out_of_a_table_that_ends_the_rule(tmp_path):
    text = GAME.replace('nobody {}}."', 'nobody {}}.\\n\\n| Fare |\\n|--|\\n| 2 |"')
    assert "| 2 |\n\n*Who pays?* Everyone pays.**[³]" in rulebook(tmp_path, text=text)


def test_in_japanese_a_mark_stands_before_the_full_stop(tmp_path):
    text = GAME.replace("Dogs swim.", "犬は泳ぎます。")
    assert re.search(r"犬は泳ぎます\S*\[²\]\S*。", rulebook(tmp_path, text=text))


def test_a_designer_gets_boxes_and_sources_and_no_marks(tmp_path):
    text = rulebook(tmp_path, "designer")
    assert text.count("> **Ruling**") == 4
    assert "Get on the ferry.\n\n*Source:* Second verse" in text
    assert "After an old song.\n\nThe toll is new." in text
    assert not re.search("¹|About this edition", text)


@pytest.mark.parametrize(
    ("kind", "expected"), [("players", []), ("designer", ["seed", "rulepress"])]
)
def test_only_a_designer_is_told_the_seed_and_the_command(tmp_path, kind, expected):
    made = documents(tmp_path, kind)
    played = choose_playthroughs(made.edition.game, made.edition.rulings, Report())
    text = write_markdown(made.examples(played))
    assert "This game is played by Ann and Ben." in text
    assert re.findall("seed|rulepress", text)[:2] == expected


@pytest.mark.parametrize(("language", "marks"), [("en", "**"), ("ar", "«»"), ("ja", "「」")])
def test_a_worked_game_quotes_a_summary_where_the_script_has_no_italics(tmp_path, language, marks):
    made = documents(tmp_path, text=f"{GAME}language: {language}\n")
    played = choose_playthroughs(made.edition.game, made.edition.rulings, Report())
    text = re.sub("[\u2066-\u2069]", "", write_markdown(made.examples(played)))
    assert "Cross.".join(marks) in text


def test_a_catalog_that_is_older_than_a_word_stays_whole_and_prints_no_english(tmp_path):
    translate_game(documents(tmp_path).edition.game, "it")
    catalog = tmp_path / "locales/it.po"
    entries = catalog.read_text(encoding="utf-8").split("\n\n")
    newer = re.compile(r'msgctxt "rulepress.(about-edition|rulings-of-source)"')
    filled = (
        re.sub(r'(?s)msgid (.*)\nmsgstr ""', r"msgid \1\nmsgstr \1", it)
        for it in entries[1:]
        if not newer.search(it)
    )
    text = "\n\n".join([entries[0], *filled]).replace('msgstr "Rulings"', 'msgstr "Chiarimenti"')
    catalog.write_text(text, encoding="utf-8")
    printed = rulebook(tmp_path, locale="it")
    assert "## Chiarimenti\n\nThe toll is new.\n\n#" in printed


def test_the_api_refuses_an_edition_that_does_not_exist(tmp_path):
    with pytest.raises(UsageError, match="'players' or 'designer'"):
        rulepress.build("pig", tmp_path, edition="deluxe")
