format: 1
title: Reversi
tagline: Trap a line, and turn it over
theme: theme.yaml
cover: {name: A game for two, layout: cover}
players: 2
cast: [Dark, Light]

credits:
  by: A board game of the 1880s
  text: >
    *{game.title}* is long out of copyright and belongs to nobody. This edition has the crossed
    opening that is usual today. Its words, examples and pieces are its own.

board:
  name: board
  grid: 8 x 8
  diagonals: yes
  color: baize
  seat_colors: [ink, white]
  tokens:
    disc: {text: "Dark on one side, and light on the other. Glue the sheet to card before you cut."}

stats:
  disc: {name: "disc | plural: discs", of: place, holds: player}
  you: {holds: player, start: first(everyone)}

terms:
  rival: left_of(you)
  discs: {of: player, where: place.disc == player}
  held: {name: "{Disc:plural}", of: player, is: count(player.discs)}
  leaders: {who: player.held == highest(everyone.held)}
  trapped:
    takes: square
    is: >
      [it for line in jumps(square, rival.discs) if last(line).disc == you
      for it in line if it.disc == rival]
  openings: >
    [square for square in around(rival.discs) if not square.disc and trapped(square)]

score: player.held

endings:
  count:
    name: The count
    text: Whoever has more {disc:plural} wins. Equal numbers are a draw, and both share it.
    winners: leaders

headings:
  each_round: A turn
  round: Move {number}
  rounds: Moves {first} to {last}

setup:
  - rule: centre
    title: Fill the centre
    icon: grid-2x2
    text: >
      Every {disc} has a dark side and a light side. Agree who plays which: a {disc} belongs to the
      player whose side is up. Lay dark {disc:plural} on {d5} and {e4}, and light ones on {d4} and
      {e5}. The rest are a supply for you both. Dark has the first turn.
    summary: Dark on {d5} and {e4}, light on {d4} and {e5}. Dark begins.
    do:
      - {set: "[d5, e4].disc", to: you, quiet: yes}
      - {set: "[d4, e5].disc", to: rival, quiet: yes}
      - say: "{you} and {rival} fill the centre, and {you} begins."
    examples:
      - printed: no
        then:
          you: Dark
          disc: |
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . L D . . .
            . . . D L . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .

each_round:
  - rule: play
    title: Trap and turn
    icon: refresh-cw
    text: |
      Lay a {disc}, with your side up, on an empty square from which it **traps** at least one of your rival’s.

      - Look along each straight line from your new {disc}: across, up, down and on the diagonals.
      - Your rival’s {disc:plural} are trapped if they begin right next to it, run on without a gap, and end at another {disc} of yours.

      **Turn over** all that you trap, in every line. You may not leave any out. A {disc} that has just been turned traps nothing more on this turn.
    summary: Lay a {disc} that traps a line of your rival’s, and turn over all that it traps.
    do:
      - choose: square
        from: openings
        by: you
        ask: Where will you lay a {disc}?
        quiet: yes
      - let: turned
        be: trapped(square)
        say: "{you} lays a {disc} on {square}, and turns {turned}."
      - {set: "([square] + turned).disc", to: you, quiet: yes}
    examples:
      - text: >
          {you} lays a {disc} that traps in two lines. The line to the right has a gap, and the
          one going up reaches the edge, so neither is turned.
        given:
          disc: |
            . . . L . . . .
            . . . L . . . .
            . . . . L . D .
            . . L L . . . .
            . D . L . . . .
            . . . D . . . .
            . . . L . . . .
            . . . D . . . .
        answers: [{by: Dark, square: d3}]
        then:
          disc: |
            . . . L . . . .
            . . . L . . . .
            . . . D L . D .
            . . D D . . . .
            . D . D . . . .
            . . . D . . . .
            . . . L . . . .
            . . . D . . . .
      - printed: no
        given:
          you: Light
          disc: |
            . . . . . . . .
            . . . . . . . .
            . . . D . . . .
            . . . D D . . .
            . . . D L . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
        asked: Light
        legal: [c3, e3, c5]
      - printed: no
        given: {a1.disc: Dark, b1.disc: Light, c1.disc: Dark, a2.disc: Light}
        legal: [a3]

  - rule: pass
    title: Change turns, or pass
    icon: repeat
    text: >
      Now it is your rival’s turn. A player who has no square from which to trap must **pass**, and
      the other plays again. You may never pass while you have a move.
    summary: Whoever cannot trap must pass.
    do:
      - {set: you, to: rival}
      - if: not openings
        say: "{you} has no move."
        then: [{set: you, to: rival}]
    examples:
      - printed: no
        given: {d4.disc: Dark, e4.disc: Light}
        then: {you: Light}
      - text: "{you} has just played. A {disc} in a corner can never be trapped."
        given:
          disc: |
            D L . . . . . .
            D . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
        then: {you: Dark}

  - rule: finish
    title: Count the {disc:plural}
    icon: trophy
    text: >
      The game ends when neither of you can move. That is mostly when the {board} is full, but it
      can be sooner. Whoever then has more {disc:plural} on the {board} wins.
    summary: When neither can move, more {disc:plural} win.
    do:
      - if: not openings
        then:
          - end: count
            say: "Nor has {you}. The count is {you.held} for {you}, and {rival.held} for {rival}."
    examples:
      - {printed: no, given: {d4.disc: Dark, e4.disc: Light}, goes_on: yes}
      - printed: no
        given: {a1.disc: Dark, h1.disc: Light, h8.disc: Light}
        ending: count
        winners: Light
      - {printed: no, given: {a1.disc: Dark, h8.disc: Light}, ending: count, winners: everyone}

chapters:
  idea:
    place: front
    title: The idea
    text: >
      Take turns to lay {disc:plural} on the {board}. Catch a line of your rival’s between two of
      your own, and it turns over and becomes yours, until it is caught again. When nobody can
      move, whoever has more wins.
  advice:
    place: after
    title: Playing well
    text: |
      - **Corners last.** Nothing can trap a {disc} there, and it makes those beside it safe too.
      - **Keep off the squares next to an empty corner.** They give your rival a line into it.
      - **Stay small early.** The fewer {disc:plural} you have at the rim of the play, the fewer moves your rival has. Only the last count matters.

worked_games:
  state: disc
