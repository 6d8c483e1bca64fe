"""Bazaar with a trigger, a counter, a lasting effect and a reaction, small enough for arithmetic.

Ann may put a crate on her mill three times, and her thief needs just two: 3 times in 8. Cleo hides
half of the time, so Ben is the target 3 times in 4. A target holds the dog one time in 4, and then
reveals it half of the time. Whoever is robbed wins, and Ann if nobody is.
"""

from fractions import Fraction

from tests.rules.effects.bazaar import text_of
from tests.rules.games import loaded

_ROBBED = Fraction(3, 8) * Fraction(7, 8)
CHANCES = {"ben": _ROBBED * 3 / 4, "cleo": _ROBBED / 4, "foiled": 1 - _ROBBED}

CARDS = """\
mill: {name: Mill, does: "at the start of your turn: you may store"}
veil: {name: Veil, does: "(until your next turn: hide) or note 1"}
thief: {name: Thief, does: "if ready: a rival: lose 2"}
dog: {name: Dog, does: "when you would lose coins: cancel it"}
"""
READY = """\
  ready: {of: player, is: 2 in player.stall.crate, phrase: you are ready}
events:
"""
RULES = """\
endings:
  ben: {name: Ben is robbed, winners: left_of(first(everyone))}
  cleo: {name: Cleo is robbed, winners: last(everyone)}
  foiled: {name: Foiled, winners: first(everyone)}
strategies:
  keen:
    name: Keen
    habits:
      - {choosing: option, if: this == mill, prefer: option == (0 if player.ready else 1)}
      - {choosing: option, if: this == veil, prefer: option == 2}
      - {choosing: target, prefer: seat_of(target)}
      - {choosing: reaction, prefer: reaction}
setup:
  - rule: only
    title: Only
    text: The only rule.
    do:
      - {let: you, be: first(everyone)}
      - {move: "[mill, thief, veil, rug, rug]", from: goods, to: you.stall, quiet: yes}
      - {deal: goods, to: you.rivals.hand}
      - {repeat: 3, do: [{announce: dawn}]}
      - {resolve: veil, by: last(everyone)}
      - {resolve: thief}
      - {if: left_of(you).coins < 5, then: [{end: ben}]}
      - {if: last(everyone).coins < 5, then: [{end: cleo}], else: [{end: foiled}]}
"""


def game(folder):
    text = text_of(CARDS).replace("count: 30", "count: 3").replace("events:\n", READY)
    text = text.replace("{from: 2, to: 4, in_examples: 3}", "3")
    return loaded(folder, text[: text.index("endings:")] + RULES + text[text.index("decks:") :])
