"""A table with piles of every kind, on which a test's steps are played and told."""

from rulepress.analysis.examples.playing import play_examples
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from rulepress.project.play.narration import scenes, words_for
from tests.rules.games import loaded, with_steps

THINGS = """\
words: {plum: plum, pear: pear}
stats:
  coins: {name: coins, of: player}
  secret: {name: secret, of: player, seen_by: owner}
  noted: {holds: cards}
  trail: {}
decks:
  fruit:
    name: fruit
    cards: {apple: {name: Apple, count: 8}, fig: {name: Fig}, kiwi: {name: Kiwi}}
zones:
  hand: {name: hand, of: player, holds: fruit, seen_by: owner}
  bowl: {name: bowl, holds: fruit, seen_by: nobody}
  stack: {name: stack, holds: fruit, ordered: yes, seen_by: nobody}
  peels: {name: peels, holds: fruit, ordered: yes}
endings: {done: Done}
"""


def game_of(folder, steps, example="", things=THINGS):
    return loaded(folder, with_steps(steps, things, example and f"- {{{example}}}"))


def holds(folder, steps, example, things=THINGS):
    (result,) = play_examples(game_of(folder, steps, example, things))
    assert [str(it) for it in result.problems] == []


def match_of(folder, steps, *answers, players=2, things=THINGS):
    game = game_of(folder, steps, things=things)
    match = Match.at(Tabletop(game, game.setup(players, {})))
    for answer in answers:
        match.answer({match.question.prompt.names[0]: answer})
    return match


def told(match, seat=None):
    events = match.events if seat is None else match.view(seat).events
    (scene,) = scenes(words_for(match.machine.table), events, for_one_seat=seat is not None)
    return scene.paragraphs[0]
