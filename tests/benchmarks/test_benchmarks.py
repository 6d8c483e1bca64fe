import csv
import json
import re
import sys
from collections import Counter

import pytest
from click.testing import CliRunner

from benchmarks.__main__ import main
from benchmarks.books import write_book
from benchmarks.cards import deck_targets
from benchmarks.decks import write_deck
from benchmarks.effects import write_game
from benchmarks.measuring import FailedError, Measured, Run, peak_mebibytes, run
from tests.rules.games import problems_of


def test_the_deck_has_distinct_cards_of_20_to_40_words_by_zipfs_law(tmp_path):
    with write_deck(tmp_path / "deck.csv", 2000).open(encoding="utf-8", newline="") as file:
        texts = [row["text"].lower().rstrip(".") for row in csv.DictReader(file)]
    assert len(set(texts)) == 2000
    assert {len(text.split()) for text in texts} == set(range(20, 41))
    counts = [count for _, count in Counter(" ".join(texts).split()).most_common()]
    assert 1900 < len(counts) <= 2000
    assert counts[0] / counts[9] == pytest.approx(10, rel=0.15)


def test_memory_counts_every_process_of_a_job():
    child = "import time; held = b'x' * (100 << 20); time.sleep(0.5)"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
    assert 100 < peak_mebibytes([sys.executable, "-c", parent]) < 200


def test_a_program_that_fails_is_not_timed():
    with pytest.raises(FailedError, match="no fonts"):
        run([sys.executable, "-c", "raise SystemExit('no fonts')"])


def test_a_large_deck_is_held_to_the_faster_peer():
    seconds = {"rulepress": 2, "reportlab": 5, "typst": 3}
    measured = {name: Measured((Run(it, it, ""),), 149) for name, it in seconds.items()}
    assert list(map(str, deck_targets(10_000, measured, {"rulepress": 30, "reportlab": 40}))) == [
        "MISSED  10,000 cards, speed against the faster peer: 1.5× (at least 1.8×)",
        "met     10,000 cards, PDF size against the script: 0.75× (at most 1×)",
        "met     10,000 cards, memory: 149 MiB (under 200 MiB)",
    ]


def test_the_command_runs_without_peers():
    arguments = ["cards", "storage", "--size", "10", "--peer", "none", "--rounds", "1"]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0
    assert "10 cards\n  rulepress" in result.output
    assert "met     copies of one picture on 180 cards: 1 " in result.output
    assert "met     texts of repeated faces stored again: 0 " in result.output


def test_every_card_of_the_game_with_effects_is_different_and_sound(tmp_path):
    rows = (write_game(tmp_path / "large", 1000) / "cards.csv").read_text(encoding="utf-8")
    assert len({row["does"] for row in csv.DictReader(rows.splitlines())}) == 1000
    assert problems_of(write_game(tmp_path / "small", 16)) == []


def test_the_long_rulebook_is_sound_and_a_peer_gets_the_same_words(tmp_path):
    game = write_book(tmp_path / "book", 4)
    assert problems_of(game) == []
    blocks = json.loads((game / "rules.json").read_text(encoding="utf-8"))
    markdown = re.sub('!!! example|"page"', "", (game / "rules.md").read_text(encoding="utf-8"))
    words = [word for _, texts in blocks for text in texts for word in re.findall(r"\w+", text)]
    assert re.findall(r"\w+", markdown) == words
