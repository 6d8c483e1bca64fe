format: 1
title: Ferry
players: {from: 2, to: 3}
theme: theme.yaml
rounds: 3
numbers: {toll: 1}
rulings:
  empty_boat:
    gap: Does an empty boat pay the toll?
    options:
      pays: An empty boat pays like any other.
      free: An empty boat crosses for nothing.
    reason: The ferryman rows either way.
stats:
  purse: {name: Purse, of: player, start: 3, range: [0, 15]}
decks:
  goods: {name: Goods, table: goods.csv, layout: crate, back: lid}
zones:
  boat: {name: boat, of: player, holds: goods, seen_by: owner}
terms:
  leaders: {who: player.purse == highest(everyone.purse)}
endings:
  richest:
    name: The richest skipper
    winners: leaders
each_round:
  - rule: cross
    title: Cross the river
    text: Load one of the {goods} or none, sell your load, and pay {toll} from your {purse}.
    summary: Load, sell, and pay {toll}.
    do:
      - for_each: skipper
        in: everyone
        do:
          - choose: load
            by: skipper
            from: between(0, 1)
            ask: How much will you load?
          - {deal: goods, count: load, to: skipper.boat}
          - change: skipper.purse
            by: total(skipper.boat.worth) - (0 if load == 0 and ruling.empty_boat == 'free' else toll)
            say: "{skipper} lands with a {purse} of {skipper.purse}."
          - {move: skipper.boat, to: goods, quiet: yes}
    examples:
      - players: 2
        answers: [{by: Ann, load: 1}, {goods: [wool]}, {by: Ben, load: 0}]
        then: {Ann.purse: 4, Ben.purse: 2}
after_the_last_round:
  - rule: count
    title: Count up
    text: After round {rounds}, the highest {purse} wins.
    do: [{end: richest}]
    examples:
      - {players: 2, given: {Ann.purse: 5, Ben.purse: 2}, ending: richest, winners: Ann}
pieces:
  ledger:
    name: ledger
    layout: ledger
    file: sheets
    count: players
    tracks: {track: purse}
    lists:
      notes: [{words: {note: "The toll is **{toll}**."}}]
