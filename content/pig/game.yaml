format: 1
title: Pig
tagline: One die, and the nerve to roll it again
theme: theme.yaml
players: {from: 2, to: 6, in_examples: 2}
cast: [Poppy, Sam, Tess, Umar, Vera, Wes]

credits:
  by: A traditional dice game
  text: >
    *{game.title}* is a traditional dice game and belongs to nobody. The words, examples and
    pieces of this edition are its own.

words:
  roll: roll
  hold: hold

numbers:
  goal: 100
  bad_face: 1
  sides: count(die)
  # A roll pays for as long as the faces that you may gain outweigh the stake that you may lose.
  break_even: total(die) - bad_face

dice:
  die: {name: "die | plural: dice", sides: 6, color: "#ffffff"}

stats:
  score: {name: score, of: player}
  stake: {name: stake, lasts: round}
  roller: {name: roller, holds: player}
  turn_over: {holds: yes_no, lasts: round}

invariants:
  nothing-is-owed:
    always: stake >= 0 and lowest(everyone.score) >= 0
    text: No {score} and no {stake} is ever less than nothing.
  one-reaches-the-goal:
    always: all(player.score < goal for player in everyone if player != roller)
    text: Only the {roller} can have reached {goal}.

score: player.score

endings:
  goal-reached:
    name: Home and dry
    winners: roller
    text: The first player with a {score} of {goal} or more wins.

headings:
  each_round: A turn
  round: Turn {number}
  rounds: Turns {first} to {last}

setup:
  - rule: sheet
    title: Start the {piece.score_sheet}
    icon: pencil
    text: >
      Sit in a circle, and write your names across the top of the {piece.score_sheet} in the order
      in which you sit. Everyone starts with no points.
    summary: Write down your names in seat order.
    do:
      - say: "{everyone} sit down with one {die} between them, and race to {goal}."
    examples:
      - {printed: no, players: 3, then: {everyone.score: [0, 0, 0], roller: nobody}}

each_round:
  - rule: turn
    title: Take the {die}
    icon: rotate-cw
    text: >
      The first player on the sheet has the first turn. After that, the {die} passes to the left.
      Whoever has it is the **{roller}**, and begins with nothing at stake.
    summary: The {die} passes to the left.
    do:
      - set: roller
        to: left_of(roller) if roller else first(everyone)
        say: "{roller} takes the {die}, with a {score} of {roller.score}."
    examples:
      - {printed: no, then: {roller: Poppy}}
      - {printed: no, players: 3, given: {roller: Poppy}, then: {roller: Sam}}
      - {printed: no, players: 3, given: {roller: Tess}, then: {roller: Poppy}}

  - rule: decide
    title: "{Roll} or {hold}"
    icon: split
    text: >
      As the {roller}, choose again and again whether to **{roll}** or to **{hold}**, until your
      turn is over. You may always {hold}, even before your first roll. Once holding would bring
      you to {goal}, there is nothing left to roll for, and you must.
    summary: Roll as often as you dare. A {bad_face} loses this turn’s points; holding banks them.
    do:
      - until: turn_over
        do:
          - choose: move
            from: "[roll, hold] if roller.score + stake < goal else [hold]"
            by: roller
            ask: Will you {roll} or {hold}?
            quiet: yes
          - if: move == roll
            then:
              - rule: roll
                title: If you {roll}
                icon: dice-5
                text: |
                  - On a **{bad_face}**, you lose your whole {stake} and your turn is over. Your {score} is safe.
                  - On **any other face**, add that many points to your **{stake}**, and choose again.
                summary: A {bad_face} loses the {stake} and ends your turn. Any other face adds to it.
                do:
                  - roll: die
                    as: face
                    quiet: yes
                  - if: face == bad_face
                    say: >
                      {stake, plural,
                      =0 {{roller} rolls {face} at once, and the turn is over.}
                      other {Then comes {face}, and all # points are lost.}}
                    then:
                      - {set: stake, to: 0, quiet: yes}
                      - {set: turn_over, to: yes}
                    else:
                      - change: stake
                        by: face
                        say: A roll of {face} makes {stake}.
                examples:
                  - text: "{roller} has {stake} points at stake, and wants more."
                    given: {roller: Poppy, Poppy.score: 30, stake: 14}
                    answers: [{die: 1}]
                    then: {stake: 0, Poppy.score: 30, turn_over: yes}
                  - printed: no
                    given: {roller: Poppy, stake: 14}
                    answers: [{die: 2}]
                    then: {stake: 16, Poppy.score: 0, turn_over: no}
                  - {printed: no, given: {roller: Poppy}, chances: [1, 2, 3, 4, 5, 6]}
            else:
              - rule: hold
                title: If you {hold}
                icon: piggy-bank
                text: >
                  Add your {stake} to your **{score}**, and write the new total on the sheet.
                  Nothing can take those points from you. Your turn is over.
                summary: Add the {stake} to your {score}. Your turn is over.
                do:
                  - transfer: stake
                    from: stake
                    to: roller.score
                    say: >
                      {amount, plural,
                      =0 {{roller} holds without rolling, and stays at {roller.score}.}
                      other {{roller} holds and banks # points, for a {score} of {roller.score}.}}
                  - {set: turn_over, to: yes}
                examples:
                  - printed: no
                    given: {roller: Sam, Sam.score: 30, stake: 14}
                    then: {everyone.score: [0, 44], stake: 0, turn_over: yes}
    examples:
      - text: It is {roller}’s turn, with a {score} of {roller.score}.
        given: {roller: Sam, Sam.score: 12}
        answers:
          - {by: Sam, move: roll}
          - die: 5
          - move: roll
          - die: 6
          - move: roll
          - die: 3
          - move: hold
        then: {Sam.score: 26}
      - {printed: no, given: {roller: Sam}, asked: Sam, legal: [roll, hold]}
      - {printed: no, given: {roller: Sam, Sam.score: 90, stake: 9}, legal: [roll, hold]}
      - {printed: no, given: {roller: Sam, Sam.score: 90, stake: 10}, legal: [hold]}

  - rule: win
    title: Reach {goal}
    icon: trophy
    text: >
      If your {score} is now {goal} or more, you win at once: nobody gets a last turn. Otherwise
      pass the {die} on.
    summary: The first to {goal} wins at once.
    do:
      - if: roller.score >= goal
        then:
          - end: goal-reached
            say: That is enough, and {winners} wins.
    examples:
      - printed: no
        given: {roller: Sam, Sam.score: 100, Poppy.score: 99}
        ending: goal-reached
        winners: Sam
      - {printed: no, given: {roller: Sam, Sam.score: 99}, goes_on: yes}

strategies:
  while-it-pays:
    name: Everyone rolls for as long as it pays
    habits:
      - choosing: move
        prefer: move == (roll if stake < break_even else hold)

chapters:
  idea:
    place: front
    title: The idea
    text: >
      On your turn, roll the {die} as often as you dare, and add up what it shows. Stop in time,
      and the points are yours for good. Roll a {bad_face}, and the whole turn’s points are gone.
      The first to {goal} wins.
  advice:
    place: after
    title: When to stop
    text: >
      Of the {sides} faces, one costs you your {stake}, and the others together would add
      {break_even} to it. So a roll pays, on average, while your {stake} is under {break_even}.
      That is the way to gather points, but the game is a race: be bolder when you are far behind.
    tables: risk

tables:
  risk:
    title: Is another roll worth it?
    on_reference: yes
    for_each: points
    in: [step * break_even // 4 for step in between(1, 6)]
    sideways: yes
    columns:
      - {title: At stake, value: points}
      - {title: "Gain in {sides} tries", value: break_even - points}

bring:
  die:
    name: "{Die}"
    count: 1
    text: An ordinary one, with {sides} sides.
  pencil:
    name: Pencil
    count: 1
    text: For keeping score.

pieces:
  score_sheet:
    name: score sheet
    text: A column for each player. Write your new total each time you {hold}.
    file: sheets
    layout: score-sheet
    words: {name_label: Name}
    lists:
      rows: {for_each: line, in: "between(1, 20)", values: {label: line}}

worked_games:
  state: score
