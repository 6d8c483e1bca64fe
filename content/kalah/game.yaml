format: 1
title: Kalah
tagline: Sow round the board, and gather the most
theme: theme.yaml
cover: {name: A game for two, layout: cover}
players: 2
cast: [South, North]

credits:
  by: A game of the mancala family
  text: >
    Sowing games have been played in Africa and Asia for many centuries, and *{game.title}* is a
    modern one with few rules. The words, examples and pieces of this edition are its own.

numbers:
  at_first: 4

board:
  name: board
  place_size: 38mm
  color: hollow
  seat_colors: [clay, indigo]
  tokens:
    seeds: {color: bean}
  kinds:
    house: "house | plural: houses"
    store: "store | plural: stores"
  places:
    s1: {name: S1, at: [1.2, 1.2], kind: house, owner: 1, facts: {opposite: n6}}
    s2: {name: S2, at: [2.4, 1.2], kind: house, owner: 1, facts: {opposite: n5}}
    s3: {name: S3, at: [3.6, 1.2], kind: house, owner: 1, facts: {opposite: n4}}
    s4: {name: S4, at: [4.8, 1.2], kind: house, owner: 1, facts: {opposite: n3}}
    s5: {name: S5, at: [6.0, 1.2], kind: house, owner: 1, facts: {opposite: n2}}
    s6: {name: S6, at: [7.2, 1.2], kind: house, owner: 1, facts: {opposite: n1}}
    south: {name: "South’s {store}", at: [8.4, 0.6], size: [1, 2.2], kind: store, owner: 1}
    n1: {name: N1, at: [7.2, 0], kind: house, owner: 2, facts: {opposite: s6}}
    n2: {name: N2, at: [6.0, 0], kind: house, owner: 2, facts: {opposite: s5}}
    n3: {name: N3, at: [4.8, 0], kind: house, owner: 2, facts: {opposite: s4}}
    n4: {name: N4, at: [3.6, 0], kind: house, owner: 2, facts: {opposite: s3}}
    n5: {name: N5, at: [2.4, 0], kind: house, owner: 2, facts: {opposite: s2}}
    n6: {name: N6, at: [1.2, 0], kind: house, owner: 2, facts: {opposite: s1}}
    north: {name: "North’s {store}", at: [0, 0.6], size: [1, 2.2], kind: store, owner: 2}
  directions:
    onward:
      - s1 > s2 > s3 > s4 > s5 > s6 > south > n1
      - n1 > n2 > n3 > n4 > n5 > n6 > north > s1

bring:
  seeds:
    name: "{seeds}"
    count: 12 * at_first
    icon: bean
    text: Dried beans, beads or small pebbles. Their colours do not matter.

stats:
  seeds: {name: "seeds | one: seed", of: place, start: at_first if place.kind == house else 0}
  you: {holds: player, start: first(everyone)}

terms:
  rival: left_of(you)
  houses: {of: player, where: place.kind == house and place.owner == player}
  home: {of: player, is: "first([it for it in board if it.kind == store and it.owner == player])"}
  circuit: {of: player, where: place.kind == house or place.owner == player}
  stocked: {of: player, is: "[it for it in player.houses if it.seeds > 0]"}
  gathered: {name: gathered, of: player, is: player.home.seeds}
  leaders: {who: player.gathered == highest(everyone.gathered)}

score: player.gathered

endings:
  harvest:
    name: The harvest
    text: The fuller {store} wins. Equal numbers are a draw, and both share it.
    winners: leaders

headings:
  each_round: A turn
  round: Move {number}
  rounds: Moves {first} to {last}

setup:
  - rule: fill
    title: Fill the {house:plural}
    icon: sprout
    text: >
      Sit at the long sides of the {board}. The row of small **{house:plural}** in front of you is
      yours, and so is the large **{store}** at your right. Put {at_first} {seeds} in each {house},
      and none in the {store:plural}. South has the first turn.
    summary: "{at_first} {seeds} in each {house}. South begins."
    do:
      - say: "{you} and {rival} fill their {house:plural}, and {you} begins."
    examples:
      - printed: no
        then:
          you: South
          seeds: |2
              4 4 4 4 4 4
            .             .
              4 4 4 4 4 4

each_round:
  - rule: turn
    title: Sow
    icon: rotate-ccw
    text: >
      Take all the {seeds} from one of your {house:plural}, and **sow** them anticlockwise, one in
      each place that follows. Sow in your own {store} when you come to it, and in your rival’s
      {house:plural}, but pass over your rival’s {store}. If you come right round, sow in the
      {house} that you emptied too.
    summary: Empty one of your {house:plural}, and sow anticlockwise. Leave out your rival’s {store}.
    do:
      - choose: start
        from: you.stocked
        by: you
        ask: From which {house} will you sow?
        quiet: yes
      - let: route
        be: walk(start, onward, start.seeds, you.circuit)
      - let: finish
        be: last(route)
        say: "{you} sows {start.seeds} from {start}, as far as {finish}."
      - {set: start.seeds, to: 0, quiet: yes}
      - {change: route.seeds, by: 1, quiet: yes}
      - rule: capture
        title: Capture
        icon: hand
        text: >
          If your last {seeds:one} falls in an empty {house} of your own, and there are {seeds} in
          the {house} opposite, you **capture** them. Put them in your {store}, along with your
          last {seeds:one}. If the {house} opposite is empty, your {seeds:one} stays where it is.
        summary: End in your own empty {house}, opposite {seeds}, and store both.
        do:
          - if: finish.seeds == 1 and finish in you.houses and finish.opposite.seeds > 0
            say: "{finish} was empty, so {you} captures {finish.opposite.seeds} from {finish.opposite}."
            then:
              - {move: "[finish, finish.opposite].seeds", to: you.home, quiet: yes}
        examples:
          - printed: no
            given: {finish: s3, s3.seeds: 1, n4.seeds: 1}
            then: {s3.seeds: 0, n4.seeds: 0, south.seeds: 2}
      - rule: again
        title: Play again
        icon: repeat
        text: >
          If your last {seeds:one} falls in your own {store}, you have another turn, however often
          that happens. Otherwise it is your rival’s turn.
        summary: End in your {store}, and play again.
        do:
          - if: finish == you.home
            say: That earns another turn.
            else: [{set: you, to: rival}]
    examples:
      - text: "{you} opens the game."
        answers: [{by: South, start: s3}]
        then:
          you: South
          seeds: |2
              4 4 4 4 4 4
            .             1
              4 4 . 5 5 5
      - text: "{you} has a full {house}, and sows past {south}."
        given:
          you: North
          seeds: |2
              9 2 . 3 1 1
            8             9
              1 . 2 5 3 4
        answers: [{start: n6}]
        then:
          you: South
          seeds: |2
              . 2 . 3 2 2
            9             9
              2 1 3 6 4 5
      - text: "{you} has an empty {house} that faces a full one."
        given:
          seeds: |2
              3 1 . 6 2 5
            9             7
              1 2 4 . 5 3
        answers: [{start: s2}]
        then:
          you: North
          seeds: |2
              3 1 . . 2 5
            9             14
              1 . 5 . 5 3
      - printed: no
        given:
          seeds: |2
              3 1 6 . 2 5
            9             7
              1 2 4 . 5 3
        answers: [{start: s2}]
        then:
          you: North
          seeds: |2
              3 1 6 . 2 5
            9             7
              1 . 5 1 5 3
      - printed: no
        given: {you: North, n2.seeds: 0, n5.seeds: 1}
        asked: North
        legal: [n1, n3, n4, n5, n6]

  - rule: harvest
    title: Bring in the harvest
    icon: trophy
    text: >
      The game ends as soon as either player’s {house:plural} are all empty, whoever’s turn it is.
      The other player puts the {seeds} from their own {house:plural} into their own {store}.
      Whoever then has more {seeds} in their {store} wins.
    summary: When a row is empty, each stores what is left on their side. The most {seeds} win.
    do:
      - if: not you.stocked or not rival.stocked
        then:
          - for_each: player
            in: everyone
            do:
              - {move: player.stocked.seeds, to: player.home, quiet: yes}
          - end: harvest
            say: "A row is empty. {you} gathers {you.gathered} in all, and {rival} {rival.gathered}."
    examples:
      - text: North has sown the last of their {seeds}.
        given:
          seeds: |2
               . . . . . .
            23             18
               2 . 1 . . 4
        ending: harvest
        winners: South
        then:
          seeds: |2
               . . . . . .
            23             25
               . . . . . .
      - printed: no
        given:
          seeds: |2
               1 . . . . .
            23             24
               . . . . . .
        ending: harvest
        winners: everyone
      - {printed: no, given: {board.seeds: 0, s1.seeds: 1, n6.seeds: 1}, goes_on: yes}

chapters:
  idea:
    place: front
    title: The idea
    text: >
      Take turns to empty one of your {house:plural}, and drop its {seeds} one by one round the
      {board}. Whatever falls in your {store} is yours to keep. Count ahead: where your last
      {seeds:one} lands can win you another turn, or your rival’s {seeds}.
  advice:
    place: after
    title: Playing well
    text: |
      - **Count to your {store}.** If several {house:plural} would end there, sow the nearest first, and the others still will.
      - **Watch your rival’s empty {house:plural}.** Whatever you leave opposite one can be captured.
      - **Do not run dry.** When your row is empty, your rival keeps all that is left in theirs.
