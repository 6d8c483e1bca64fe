from rulepress.analysis.memory import Memory
from rulepress.engine.match import Match
from rulepress.engine.table import Tabletop
from tests.rules.games import HEAD, loaded

LAMPS = """\
stats: {oil: {of: player, start: 5}}
moves:
  ask: {name: Ask, text: Ask for some., takes: {oil: {holds: number, from: [1, 2]}}, do: [say: No.]}
"""


def test_an_input_with_the_name_of_a_stat_is_not_remembered_as_that_stat(tmp_path):
    game = loaded(tmp_path, HEAD + LAMPS)
    table = Tabletop(game, game.setup())
    match, memory = Match.at(table), Memory(table)
    match.answer({"move": "ask"})
    match.answer({"oil": 2})
    for event in match.view(0).events:
        memory.see(event)
    assert set(memory.stats[game.names.slots["oil"].index]) == {5}
