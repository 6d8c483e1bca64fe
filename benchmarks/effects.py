"""`check` on games whose cards all do things."""

import csv
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path
from random import Random

from benchmarks.measuring import Command, in_turn, run
from benchmarks.targets import Target
from benchmarks.workbench import RULEPRESS, Workbench

GAME = """\
format: 1
title: Guilds
players: {from: 2, to: 4}
rounds: 10
stats:
  coins: {name: "coins | one: coin", of: player, start: 5}
  fame: {name: "fame | one: fame", of: player}
decks:
  guilds: {name: Guilds, table: cards.csv}
zones:
  hand: {name: hand, of: player, holds: guilds, seen_by: owner}
  hall: {name: hall, of: player, holds: guilds}
terms:
  rebate: {of: player, is: 0}
  poor: {of: player, is: player.coins < 3, phrase: you are poor}
  leaders: {who: player.fame == highest(everyone.fame)}
events:
  dawn: {phrase: At the start of your turn, until: Until your next turn, zone: hall}
  loss: {phrase: When you would lose coins, zone: hand}
keywords:
  draw:
    takes: {cards: number}
    phrase: Draw {cards, plural, one {a card} other {# cards}}.
    do: [{deal: guilds, to: you.hand, count: cards, or_fewer: yes}]
  gain:
    takes: {amount: number, what: {holds: stat, one_of: [coins, fame]}}
    phrase: Gain {amount, plural, one {# {what:one}} other {# {what}}}.
    do: [{change: what, by: amount}]
  pay:
    takes: {amount: number}
    phrase: Pay {amount}.
    needs: you.coins >= amount
    do: [{change: you.coins, by: -amount}]
  lose:
    takes: {amount: number}
    phrase: "Lose {amount}. | they: loses {amount}"
    do: [{announce: loss, then: [{change: you.coins, by: "-lowest(amount, you.coins)"}]}]
  haggle:
    takes: {amount: number}
    phrase: Cards cost {amount} less.
    changes: rebate
    by: amount
endings:
  dusk: {name: Dusk, winners: leaders}
each_round:
  - rule: turn
    title: Take turns
    text: Draw a card. Then pay for one in your hand, and play it.
    do:
      - for_each: you
        in: everyone
        do:
          - announce: dawn
          - {use: draw, with: {cards: 1}}
          - if: you.hand
            then:
              - {choose: played, from: you.hand, by: you}
              - {change: you.coins, by: "-lowest(you.coins, highest(0, played.cost - you.rebate))"}
              - {move: played, from: you.hand, to: you.hall}
              - resolve: played
after_the_last_round:
  - {rule: count, title: Count, text: The most famous win., do: [end: dusk]}
"""
EFFECTS = (
    "draw {a}; gain {b} coins; gain {c} fame",
    "gain {a} coins or gain {b} fame or draw {c}",
    "you may pay {a} to gain {b} fame; gain {c} coins",
    "gain {a} coins; each rival: lose {b}; gain {c} fame",
    "if poor: gain {a} coins; else: gain {b} fame; draw {c}",
    "gain {a} fame; at the start of your turn: gain {b} coins, gain {c} fame",
    "gain {a} coins; when you would lose coins: cancel it, gain {b} coins, gain {c} fame",
    "gain {a} coins, gain {b} fame; while in your hall: haggle {c}",
)
SIZES = (100, 1000)


def write_game(folder: Path, cards: int) -> Path:
    """No two cards do the same, and each kind of effect is as common in every size."""
    folder.mkdir()
    numbers = list(product(range(1, 10), repeat=3))
    Random(0).shuffle(numbers)
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(("name", "cost", "does"))
        for row, ((a, b, c), does) in enumerate(islice(product(numbers, EFFECTS), cards)):
            table.writerow((f"Guild {row + 1}", row % 7, does.format(a=a, b=b, c=c)))
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    return folder


def checks(bench: Workbench) -> Iterator[Target]:
    """`check` on 1,000 different cards with effects, against 100."""
    print("Checking cards that do things")
    commands: dict[str, Command] = {}
    for size in SIZES:
        game = write_game(bench.work / f"game-{size}", size)
        commands[f"{size:,} cards"] = [RULEPRESS, "check", game]
        run([*commands[f"{size:,} cards"], "--accept"])
    measured = in_turn(commands, bench.rounds)
    for name, it in measured.items():
        print(f"  {name:14}{it}")
    few, many = (it.seconds for it in measured.values())
    yield Target("check of 1,000 cards with effects, time against 100", many / few, "at most", 12)
