"""Small games whose best play is known."""

MATCHING = """\
format: 1
title: Matching
players: 2
words: {heads: heads, tails: tails}
stats:
  side: {name: side, of: player, one_of: [heads, tails]}
endings:
  same: {name: The same, winners: last(everyone)}
  different: {name: Different, winners: first(everyone)}
setup:
  - rule: show
    title: Show
    text: Each shows a side. The second player wins if they are the same.
    do:
      - {together: shower, in: everyone, choose: side, from: [heads, tails]}
      - {if: count(distinct(everyone.side)) == 1, then: [end: same], else: [end: different]}
"""
MATCHING_IN_THE_OPEN = MATCHING.replace(
    "{together: shower, in: everyone, choose: side, from: [heads, tails]}",
    "{for_each: shower, in: everyone, do: [{choose: side, from: [heads, tails], by: shower}]}",
)

TAKING = """\
format: 1
title: Taking
players: 2
rounds: 3
stats:
  heap: {name: heap, of: player}
score: {is: player.heap, best: high}
endings:
  over: Over
each_round:
  - rule: take
    title: Take
    text: Each takes some.
    do:
      - for_each: you
        in: everyone
        do:
          - {choose: amount, from: [1, 2, 3], by: you}
          - {change: you.heap, by: amount}
after_the_last_round:
  - {rule: stop, title: Stop, text: Nobody wins., do: [end: over]}
"""

RACE = """\
format: 1
title: Race
players: 2
rounds: 3
rulings:
  pace: {gap: How far?, options: {brisk: Far., slow: Not far.}, reason: Either will do.}
stats:
  way: {name: way, of: player}
terms:
  leaders: {who: player.way == highest(everyone.way)}
score: player.way
endings:
  home: {name: Home, winners: leaders}
each_round:
  - rule: run
    title: Run
    text: Each runs some way.
    do:
      - for_each: you
        in: everyone
        do:
          - {choose: stride, from: "between(0, 3) if ruling.pace == 'brisk' else [1]", by: you}
          - {change: you.way, by: stride}
after_the_last_round:
  - {rule: stop, title: Stop, text: The leaders win., do: [end: home]}
"""
