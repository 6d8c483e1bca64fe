"""Small games for tests, and what Rulepress says of them."""

import re
import textwrap
from pathlib import Path

from rulepress.analysis.examples.playing import play_examples
from rulepress.analysis.trials.faults import find_faults
from rulepress.diagnostics import ContentError
from rulepress.rules.loader import load_game

HEAD = """\
format: 1
title: Orchard
players: {from: 2, to: 4}
"""
THINGS = """\
words: {plum: plum, pear: pear}
dice: {die: {name: die}}
stats:
  score: {name: score, of: player}
  total_picked: {}
  leader: {holds: player}
decks:
  fruit: {name: fruit, cards: {apple: {name: Apple, count: 4}, fig: {name: Fig, count: 2}}}
zones:
  hand: {of: player, holds: fruit, seen_by: owner}
endings: {done: Done}
"""


def with_steps(steps, things=THINGS, examples=""):
    """A game of one rule with these steps, which then ends. They start on line 20."""
    rule = "setup:\n- rule: only\n  title: Only\n  text: The only rule.\n  do:\n"
    steps, examples = (textwrap.indent(textwrap.dedent(it), "  ") for it in (steps, examples))
    last = "- {rule: last, title: Last, text: Last., do: [{end: done}]}\n"
    examples = f"  examples:\n{examples.strip(chr(10))}\n" if examples else ""
    return f"{HEAD}{things}{rule}{steps.strip(chr(10))}\n{examples}{last}"


def saved(folder, text):
    path = Path(folder, "game.yaml")
    path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
    return path


def loaded(folder, text):
    return load_game(saved(folder, text))


def problems_of(path):
    """Those of reading it, or else those of its examples and of trial games."""
    try:
        game = load_game(path)
    except ContentError as error:
        return list(error.problems)
    failed = [problem for example in play_examples(game) for problem in example.problems]
    return [*game.warnings, *failed, *find_faults(game)]


def shown(folder, text):
    """As the terminal shows them, less the folder."""
    printed = "\n".join(map(str, problems_of(saved(folder, text))))
    return re.sub(r"(?m)^\S*game\.yaml", "game.yaml", printed)


def cases(path):
    """The names, inputs and outputs in a file of `=== name`, an input, `>>>` and an output."""
    for block in re.split(r"(?m)^=== ", path.read_text(encoding="utf-8"))[1:]:
        name, _, rest = block.partition("\n")
        text, expected = rest.split("\n>>>\n")
        yield name, f"{text}\n", expected.strip("\n")
