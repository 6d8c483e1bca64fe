format: 1
title: The Closed Door
tagline: A story game of confession and judgment, in a sealed room in Hell
theme: theme.yaml
players: {from: 2, to: 8, in_examples: 4}
cast: [Ann, Beth, Carl, Dan, Edith, Felix, Greta, Hugo]

credits:
  by: A game by Roger Carbol
  text: |
    *{game.title}* is a game by Roger Carbol, copyright 2006, under the [Creative Commons Attribution 2.5 licence](https://creativecommons.org/licenses/by/2.5/): creativecommons.org/licenses/by/2.5
  adapted: |
    The author’s text is a dialogue among four players, and then a synopsis. Each has rules that the other lacks, and all of them are here.

    This edition is an adaptation. Its rules are written afresh, and its rulings, house rule, examples and pieces are its own; the author has not endorsed it. The original character sheet was by Zach Welhouse and Darcy Burgess. The one in this kit is a new design.
  # The source is a dialogue among four players, followed by a numbered synopsis.
  passages:
    premise: Dialogue, where Ann sets the scene
    no-gamemaster: Dialogue, on whether anyone runs the game
    name: Dialogue, on filling in the sheet
    stats: Dialogue, on the two stats
    total-hunger: Dialogue, on total Hunger and its value for four players
    threads: Dialogue, on Threads
    closing-question: Dialogue, on the question at the foot of the sheet
    the-end: Dialogue, on how the game ends and whether anyone wins
    spotlight: Dialogue, on turns, and on talking during a confession
    dice: Dialogue, on the dice and their sides
    closed-hand: Dialogue, on hiding dice and revealing them at once
    no-mixing: Dialogue, on mixing colours and judging oneself
    comparing: Dialogue, on comparing the dice, with Carl’s example
    true-tie: Dialogue, on a true tie
    trade: Dialogue, on what being condemned allows
    repercussions: Dialogue, on dice that change colour, with Carl’s two examples
    running-out: Dialogue, on running out of one Hunger
    next-turn: Dialogue, on who goes next and who goes first
    creation-1: Synopsis, character creation, step 1
    creation-2: Synopsis, character creation, step 2
    creation-3: Synopsis, character creation, step 3
    creation-4: Synopsis, character creation, step 4
    turn-1a: Synopsis, turn sequence, step 1a
    turn-1b: Synopsis, turn sequence, step 1b
    turn-1c: Synopsis, turn sequence, step 1c
    turn-2: Synopsis, turn sequence, step 2
    turn-3a: Synopsis, turn sequence, steps 3 and 3a
    turn-3b: Synopsis, turn sequence, step 3b
    turn-3c: Synopsis, turn sequence, step 3c
    turn-4a: Synopsis, turn sequence, step 4a
    turn-4b: Synopsis, turn sequence, step 4b
    turn-4c: Synopsis, turn sequence, step 4c
    turn-5a: Synopsis, turn sequence, step 5a
    turn-5b: Synopsis, turn sequence, step 5b
    ending: Synopsis, ending the game

words:
  threads: Threads
  absolve: absolve
  condemn: condemn
  last_question: What has been sealed away?

numbers:
  starting_burden: {is: players, name: the number of players}
  starting_hunger: {is: players, name: the number of players}
  total_hunger: {is: 2 * starting_hunger, name: twice the number of players}
  relief: 1
  fewest_dice: 1
  unburdened: 0
  sides: count(black_die)
  burden_cap: 4
  fewest_advised: 3
  most_advised: sides - 1
  dice_to_start: players * starting_hunger
  dice_to_spare: players * total_hunger

dice:
  black_die: {name: "black die | plural: black dice", sides: 6, color: "#1a1614"}
  white_die: {name: "white die | plural: white dice", sides: 6, color: "#ffffff"}

stats:
  burden:
    name: Burden
    of: player
    range: [unburdened, starting_burden]
    start: starting_burden
  black_hunger:
    name: Black Hunger
    of: player
    range: [0, total_hunger]
    start: starting_hunger
  white_hunger:
    name: White Hunger
    of: player
    range: [0, total_hunger]
    start: starting_hunger
  confessor: {name: confessor, holds: player}
  verdict: {of: player, one_of: [absolve, condemn], lasts: round}
  handful: {of: player, lasts: round}
  black_rolled: {of: player, holds: black_die, lasts: round}
  white_rolled: {of: player, holds: white_die, lasts: round}

terms:
  hunger:
    name: Hunger
    of: player
    is: player.black_hunger + player.white_hunger
  listeners:
    who: player != confessor
  condemners:
    who: player.verdict == condemn
  black_pool: high_to_low(everyone.black_rolled)
  white_pool: high_to_low(everyone.white_rolled)
  cancelled: common_start(black_pool, white_pool)
  black_left: without(black_pool, cancelled)
  white_left: without(white_pool, cancelled)
  counted_burden:
    takes: level
    is: lowest(level, burden_cap) if ruling.stalemate == 'capped' else level
  turning_white:
    takes: [rolled, level]
    is: [die for die in rolled if die > counted_burden(level)]
  turning_black:
    takes: [rolled, level]
    is: [die for die in rolled if die < counted_burden(level)]
  freed:
    who: player.burden == unburdened

invariants:
  hunger-is-constant:
    source: total-hunger
    always: all(player.hunger == total_hunger for player in everyone)
    text: Everyone’s {hunger} always comes to {total_hunger}.
  colours-never-mix:
    source: no-mixing
    always: not any(player.black_rolled and player.white_rolled for player in everyone)
    text: Nobody rolls both colours at once.

score: {is: player.burden, best: low}

endings:
  door-opens:
    name: The door opens
    text: Someone’s {burden} has reached {unburdened}. Nobody wins.

setup:
  - rule: name
    title: Name your sinner
    icon: feather
    source: [name, creation-1]
    text: |
      Take a character sheet. Decide who you were in life, real or invented, great or petty, and write that name at the top.

      ::: figure sheet "Your character sheet" place=page
          - burden: **{burden}.** Begin at the marked number, and move one link towards the door each time that you are absolved. See [](#judgment).
          - hunger: **{hunger}.** Keep one mark. The upper number is your {white_hunger}, and the lower your {black_hunger}. See [](#change).
          - threads_label: **{threads}.** The sins that you have yet to confess, and those that you have.
          - round_label: The steps of a round, so that nobody needs this book at the table.
          - roll_label: Roll your dice here, apart from the others’.
          - question: The last question. Leave it blank until the door opens.
    summary: Write your sinner’s name.
    do:
      - say: "{everyone} each write a name on their sheet."
    examples:
      - source: creation-1
        text: >
          {Ann} will be a poisoner, {Beth} a war profiteer, {Carl} a false prophet and {Dan} a
          slum landlord.
        then: {everyone: [Ann, Beth, Carl, Dan], confessor: nobody}

  - rule: stats
    title: Mark {burden} and {hunger}
    icon: weight
    source: [stats, total-hunger, creation-2, creation-3]
    text: |
      **{burden}** is the weight of your sins. It starts at {starting_burden}.

      **{hunger}** is a pool of dice in two colours. **{black_hunger}** is your need to condemn, and **{white_hunger}** your need to forgive. Each starts at {starting_hunger}.

      In play, dice change colour but never leave your pool, so your {hunger} always comes to {total_hunger}. One mark on the {hunger} track therefore shows both colours.
    summary: "{burden}, {black_hunger} and {white_hunger} each start at {starting_burden}."
    tables: setup
    do:
      - say: >
          Everyone marks {burden} {starting_burden}, {black_hunger} {starting_hunger} and
          {white_hunger} {starting_hunger}, for a {hunger} of {total_hunger}.
    examples:
      - source: [total-hunger, creation-2, creation-3]
        text: "{players, plural, one {# person sits} other {# people sit}} down to play."
        then:
          everyone.burden: [4, 4, 4, 4]
          everyone.black_hunger: [4, 4, 4, 4]
          everyone.white_hunger: [4, 4, 4, 4]
          everyone.hunger: [8, 8, 8, 8]
      - printed: no
        players: 3
        then: {Ann.burden: 3, Ann.black_hunger: 3, Ann.white_hunger: 3, Ann.hunger: 6}

  - rule: threads
    title: Begin your {threads}
    icon: spool
    source: [threads, closing-question, creation-4]
    text: >
      Under **{threads}**, note a few of the terrible things that your sinner did, and add to
      them whenever you like. Then read the question at the foot of the sheet:
      *{last_question}* Do not answer it yet. Keep it in mind as your sinner takes shape.
    summary: Note some sins under {threads}.
    do:
      - say: Everyone notes some first sins under {threads}.
    examples:
      - source: creation-4
        text: "{Ann} writes *the tea* and *my brother’s will*, and no more as yet."
        then: {everyone.burden: [4, 4, 4, 4], freed: []}

each_round:
  - rule: confessor
    title: Find the {confessor}
    icon: user-round-search
    source: [next-turn, turn-1a, turn-1b, turn-1c]
    text: |
      Each round, one player is the **{confessor}** and all the others are **listeners**.

      1. Whoever confessed last round cannot confess now.
      2. Of the rest, whoever has the highest {burden} confesses.
      3. If several tie, each draws one of the shuffled {piece.lots}, and the highest number confesses. The game always begins this way.

      The new {confessor} takes the {piece.token}.
    summary: Highest {burden}, but never twice running. Draw lots for a tie.
    do:
      - let: candidates
        be: [player for player in listeners if player.burden == highest(listeners.burden)]
      - let: tied
        be: count(candidates) > 1
      - pick: confessor
        from: candidates
        say: >
          {tied, select,
          yes {{candidates} tie for the highest {burden} among those who may confess, and the lot
          falls on {confessor}.}
          no {Of those who may confess, {confessor} has the highest {burden}.}}
    examples:
      - source: [next-turn, turn-1a, turn-1c]
        text: Everyone has {burden} {Ann.burden}, and {confessor} has just confessed.
        given: {confessor: Ann}
        answers:
          - confessor: Carl
        then: {confessor: Carl}
      - source: [next-turn, turn-1a, turn-1c]
        printed: no
        given: {confessor: Ann}
        legal: [Beth, Carl, Dan]
        asked: nobody
      - source: turn-1c
        printed: no
        legal: [Ann, Beth, Carl, Dan]
      - source: turn-1b
        printed: no
        given: {confessor: Ann, everyone.burden: 2, Dan.burden: 3}
        then: {confessor: Dan}
      - source: turn-1a
        printed: no
        given: {confessor: Ann, Beth.burden: 2, Carl.burden: 3, Dan.burden: 2}
        then: {confessor: Carl}

  - rule: confession
    title: Confess
    icon: message-square-quote
    source: [spotlight, turn-2]
    text: >
      The {confessor} tells the room about one sin, speaking as their sinner. Listeners may
      question, scoff or sympathize, but the moment belongs to the {confessor}.
    summary: The {confessor} tells of one sin. The others listen.
    do:
      - say: "{confessor} confesses, and the others listen."
    examples:
      - source: turn-2
        text: “I knew that the boots were cardboard,” says {confessor}, “and I sold the army more.”
        given: {confessor: Beth}
        then: {listeners: [Ann, Carl, Dan], Beth.burden: 4}

  - rule: verdicts
    title: Choose in secret
    icon: hand-fist
    source: [closed-hand, no-mixing, running-out, turn-3a, turn-3b, turn-3c]
    text: |
      Each listener hides dice of one colour in a closed hand.

      - To **{absolve}**, hide {white_die:plural}: at least {fewest_dice}, and no more than your {white_hunger}.
      - To **{condemn}**, hide {black_die:plural}: at least {fewest_dice}, and no more than your {black_hunger}.

      You cannot mix colours and you cannot abstain. With no {black_hunger} you must {absolve}, whatever you think of the sin; with no {white_hunger} you must {condemn}. The {confessor} takes no dice.

      When all have chosen, open your hands together.
    summary: >
      Listeners each hide {fewest_dice} or more dice of one colour, up to that {hunger}: white to
      {absolve}, black to {condemn}. Reveal together.
    do:
      - together: listener
        in: listeners
        choose:
          verdict: [absolve, condemn]
          handful: between(fewest_dice, listener.white_hunger if verdict == absolve else listener.black_hunger)
        ask: Will you {absolve} or {condemn}, and with how many dice?
        say: >
          {verdict, select,
          absolve {{listener} reveals {handful, plural, one {# {white_die}} other {# {white_die:plural}}}.}
          condemn {{listener} reveals {handful, plural, one {# {black_die}} other {# {black_die:plural}}}.}}
    examples:
      - source: [turn-3a, turn-3b]
        text: >
          {confessor} has confessed. {Beth} would like to {condemn}, but has no {black_hunger}
          left and so must {absolve}.
        given: {confessor: Ann, Beth.black_hunger: 0, Beth.white_hunger: 8}
        answers:
          - {by: Beth, verdict: absolve, handful: 1}
          - {by: Carl, verdict: condemn, handful: 4}
          - {by: Dan, verdict: absolve, handful: 2}
        then: {condemners: [Carl], everyone.handful: [0, 1, 4, 2]}
        seen_by: {Carl.verdict: everyone}
      - source: [turn-3a, turn-3b, no-mixing]
        printed: no
        given: {confessor: Ann, Beth.black_hunger: 3, Beth.white_hunger: 5}
        asked: Beth
        legal: [
          [absolve, 1], [absolve, 2], [absolve, 3], [absolve, 4], [absolve, 5],
          [condemn, 1], [condemn, 2], [condemn, 3]]
      - source: [running-out, turn-3c]
        printed: no
        players: 2
        given: {confessor: Ann, Beth.black_hunger: 0, Beth.white_hunger: 4}
        legal: [[absolve, 1], [absolve, 2], [absolve, 3], [absolve, 4]]
      - source: [running-out, turn-3c]
        printed: no
        players: 2
        given: {confessor: Ann, Beth.black_hunger: 4, Beth.white_hunger: 0}
        legal: [[condemn, 1], [condemn, 2], [condemn, 3], [condemn, 4]]
      - source: closed-hand
        printed: no
        given: {confessor: Ann}
        answers:
          - {by: Beth, verdict: condemn, handful: 2}
        asked: Carl
        seen_by: {Beth.verdict: nobody, Beth.handful: nobody}

  - rule: roll
    title: Roll
    icon: dices
    source: [dice, turn-4a]
    text: >
      Each listener rolls the dice that they chose. Leave yours in front of you, as they fell:
      you will need them again after the judgment.
    summary: Listeners roll what they chose, and leave the dice lying.
    do:
      - for_each: listener
        in: listeners
        do:
          - if: listener.verdict == absolve
            then:
              - roll: white_die
                count: listener.handful
                into: listener.white_rolled
                say: "{listener} rolls {listener.white_rolled}."
            else:
              - roll: black_die
                count: listener.handful
                into: listener.black_rolled
                say: "{listener} rolls {listener.black_rolled}."
    examples:
      - source: turn-4a
        text: "{Beth} has chosen to {absolve}, and {Carl} to {condemn}."
        players: 3
        given:
          confessor: Ann
          Beth.verdict: absolve
          Beth.handful: 3
          Carl.verdict: condemn
          Carl.handful: 2
        answers:
          - white_die: [5, 6, 5]
          - black_die: [1, 4]
        then: {Beth.white_rolled: [6, 5, 5], Carl.black_rolled: [4, 1], Ann.white_rolled: []}
      # The dice of both colours are ordinary ones.
      - source: dice
        printed: no
        players: 2
        given: {confessor: Ann, Beth.verdict: absolve, Beth.handful: 1}
        chances: [1, 2, 3, 4, 5, 6]
      - source: dice
        printed: no
        players: 2
        given: {confessor: Ann, Beth.verdict: condemn, Beth.handful: 1}
        chances: [1, 2, 3, 4, 5, 6]

  - rule: judgment
    title: Judge
    icon: scale
    source: [comparing, true-tie, turn-4b]
    text: |
      Compare the highest {white_die} on the table with the highest {black_die}. If they match, they cancel: look past both, and compare the next highest of each colour.

      If the highest die that is left is white, the {confessor} is **absolved**, and their {burden} falls by {relief}. If it is black, {burden} stays as it is. If every die cancels, that is a true tie, and it too goes against the {confessor}.
    summary: >
      Matching top dice cancel, white against black. Highest die left is white? The {confessor}’s
      {burden} falls by {relief}.
      {ruling.spare_die, select,
      wins {If every die cancels, it stays.}
      ties {But if every die of either colour cancels, it stays.}}
    tables: absolution
    do:
      - let: true_tie
        be: white_left == black_left or (ruling.spare_die == 'ties' and cancelled and not (white_left and black_left))
      - let: absolved
        be: white_left > black_left and not true_tie
      - if: cancelled
        say: >
          From the top, {cancelled, plural, one {# pair cancels} other {# pairs cancel}}:
          {white_pool, struck, cancelled} against {black_pool, struck, cancelled}.
      - if: absolved
        then:
          - change: confessor.burden
            by: -relief
            say: >
              The highest die that counts is white, so {confessor} is absolved and falls to
              {burden} {confessor.burden}.
        else:
          - if: true_tie
            say: That is a true tie, so {confessor} stays at {burden} {confessor.burden}.
            else:
              - say: >
                  The highest die that counts is black, so {confessor} stays at {burden}
                  {confessor.burden}.
    examples:
      - source: [comparing, turn-4b]
        text: >
          {confessor} has confessed, at {burden} {confessor.burden}. {Beth} rolled
          {Beth.white_rolled} and {Carl} rolled {Carl.black_rolled}.
        given: {confessor: Ann, Carl.black_rolled: [6, 5, 4, 2], Beth.white_rolled: [6, 5, 5]}
        then: {cancelled: [6, 5], Ann.burden: 3}
      - source: true-tie
        printed: no
        given: {confessor: Ann, Carl.black_rolled: [5, 2], Beth.white_rolled: [5], Dan.white_rolled: [2]}
        then: {true_tie: yes, Ann.burden: 4}
      - printed: no
        given: {confessor: Ann, Carl.black_rolled: [6], Beth.white_rolled: [5, 5, 5]}
        then: {true_tie: no, Ann.burden: 4}
      - text: This time {Beth} rolled {Beth.white_rolled} and {Carl} rolled {Carl.black_rolled}.
        rulings: {spare-die: wins}
        given: {confessor: Ann, Carl.black_rolled: [4], Beth.white_rolled: [4, 1]}
        then: {Ann.burden: 3}
      - text: This time {Beth} rolled {Beth.white_rolled} and {Carl} rolled {Carl.black_rolled}.
        rulings: {spare-die: ties}
        given: {confessor: Ann, Carl.black_rolled: [4], Beth.white_rolled: [4, 1]}
        then: {true_tie: yes, Ann.burden: 4}
      - printed: no
        rulings: {spare-die: ties}
        given: {confessor: Ann, Beth.white_rolled: [1]}
        then: {Ann.burden: 3}
      - printed: no
        rulings: {spare-die: ties}
        given: {confessor: Ann, Carl.black_rolled: [6, 4], Beth.white_rolled: [6, 5]}
        then: {Ann.burden: 3}
      # A spare black die makes a true tie, just as a spare white one does.
      - printed: no
        rulings: {spare-die: ties}
        given: {confessor: Ann, Carl.black_rolled: [4, 1], Beth.white_rolled: [4]}
        then: {true_tie: yes, Ann.burden: 4}

  - rule: bitterness
    title: Grow bitter
    icon: flame
    source: [trade, turn-4c]
    text: >
      For each listener who chose to {condemn}, the {confessor} may turn one die of their own
      {white_hunger} into {black_hunger}. Nothing obliges them to.
    summary: For each condemner, the {confessor} may turn one of their own dice from white to black.
    do:
      - if: condemners and confessor.white_hunger > 0
        then:
          - choose: traded
            from: between(0, lowest(count(condemners), confessor.white_hunger))
            by: confessor
            ask: How many of your {white_die:plural} will you turn black?
            quiet: yes
          - transfer: traded
            from: confessor.white_hunger
            to: confessor.black_hunger
            say: >
              {traded, plural,
              =0 {Condemned by {condemners}, {confessor} could grow bitter, but declines.}
              one {Condemned by {condemners}, {confessor} grows bitter and turns # die black.}
              other {Condemned by {condemners}, {confessor} grows bitter and turns # dice black.}}
    examples:
      - source: turn-4c
        text: >
          {condemners, plural, one {# listener has} other {# listeners have}} condemned
          {confessor}, who may therefore turn up to that many dice.
        given: {confessor: Ann, Beth.verdict: condemn, Carl.verdict: condemn, Dan.verdict: absolve}
        answers:
          - {by: Ann, traded: 1}
        then: {Ann.white_hunger: 3, Ann.black_hunger: 5}
      - source: turn-4c
        printed: no
        given: {confessor: Ann, Beth.verdict: condemn, Carl.verdict: condemn, Dan.verdict: absolve}
        legal: [0, 1, 2]
      - printed: no
        given: {confessor: Ann, listeners.verdict: condemn, Ann.white_hunger: 1, Ann.black_hunger: 7}
        legal: [0, 1]
      # With no condemner, or no white die to trade, there is nothing to choose.
      - source: turn-4c
        printed: no
        given: {confessor: Ann, listeners.verdict: absolve}
        questions: 0
      - printed: no
        given: {confessor: Ann, listeners.verdict: condemn, Ann.white_hunger: 0, Ann.black_hunger: 8}
        questions: 0

  - rule: change
    title: Be changed
    icon: contrast
    source: [repercussions, turn-5a, turn-5b]
    text: |
      Judging leaves its mark. Each listener compares the dice that they rolled with **their own** {burden}.

      - Each {black_die} **higher** than your {burden} turns white.
      - Each {white_die} **lower** than your {burden} turns black.

      Swap those dice for the other colour and move the mark on your {hunger} track. Then take all your dice back into your pool.
    summary: >
      {ruling.stalemate, select,
      as-written {Listeners: each {black_die} above your own {burden} turns white; each {white_die}
      below it turns black.}
      capped {Listeners: count your own {burden} as {burden_cap} at most. Each {black_die} above
      that turns white; each {white_die} below it turns black.}}
    tables: turning
    do:
      - for_each: listener
        in: listeners
        do:
          - let: softened
            be: turning_white(listener.black_rolled, listener.burden)
          - let: soured
            be: turning_black(listener.white_rolled, listener.burden)
          - if: softened
            then:
              - transfer: count(softened)
                from: listener.black_hunger
                to: listener.white_hunger
                say: >
                  {amount, plural,
                  one {At {burden} {listener.burden}, {listener}’s {softened} is high enough to turn white.}
                  other {At {burden} {listener.burden}, {listener}’s {softened} are high enough to turn white.}}
          - if: soured
            then:
              - transfer: count(soured)
                from: listener.white_hunger
                to: listener.black_hunger
                say: >
                  {amount, plural,
                  one {At {burden} {listener.burden}, {listener}’s {soured} is low enough to turn black.}
                  other {At {burden} {listener.burden}, {listener}’s {soured} are low enough to turn black.}}
    examples:
      - source: [repercussions, turn-5a]
        text: "{Carl} rolled {Carl.black_rolled}."
        given: {confessor: Ann, Carl.burden: 4, Carl.black_rolled: [6, 5, 4, 2]}
        then: {Carl.black_hunger: 2, Carl.white_hunger: 6}
      - source: [repercussions, turn-5b]
        text: Suppose that {Carl} had rolled {Carl.white_rolled} instead.
        given: {confessor: Ann, Carl.burden: 4, Carl.white_rolled: [6, 5, 4, 2]}
        then: {Carl.black_hunger: 5, Carl.white_hunger: 3}
      - printed: no
        players: 6
        rulings: {stalemate: as-written}
        given: {confessor: Ann, Beth.black_rolled: [6, 5, 4], Carl.white_rolled: [6, 5, 4, 3]}
        then: {Beth.white_hunger: 6, Carl.black_hunger: 9}
      - printed: no
        players: 6
        rulings: {stalemate: capped}
        given: {confessor: Ann, Beth.black_rolled: [6, 5, 4], Carl.white_rolled: [6, 5, 4, 3]}
        then: {Beth.white_hunger: 8, Carl.black_hunger: 7}

  - rule: door
    title: Try the door
    icon: door-open
    source: [the-end, closing-question, ending]
    text: |
      If anyone’s {burden} has reached {unburdened}, the door opens and the game is over. Otherwise, begin another round.

      Whether anyone leaves, and whether that would be a victory, the game does not say. Before you rise from the table, answer its last question: *{last_question}*
    summary: Anyone at {burden} {unburdened}? The door opens. Answer the last question together.
    do:
      - if: freed
        then:
          - end: door-opens
            say: >
              {freed} has no {burden} left, and the door opens. Together, they answer the last
              question: *{last_question}*
    examples:
      - source: ending
        text: "{confessor} has just been absolved."
        given: {confessor: Ann, Ann.burden: 0}
        ending: door-opens
        winners: nobody
      - printed: no
        given: {confessor: Ann, everyone.burden: 1}
        goes_on: yes

rulings:
  table-size:
    beside: premise
    in_rule: answer
    gap: How many can play?
    text: The game is at its best with {fewest_advised} to {most_advised} players.
    reason: >
      The author gives no number. With fewer, a single listener judges alone; with more, the game
      runs very long and can lock.
  last-is-highest:
    beside: confessor
    in_rule: answer
    gap: What if the last {confessor} still has the highest {burden}?
    text: Even if the last {confessor} still has the highest {burden}, the highest among the others confesses.
    reason: The ban on confessing twice running comes before every other rule of order.
  secrets:
    beside: verdicts
    in_rule: answer
    gap: What is secret?
    text: Only a listener’s choice is secret, and only until the hands open. Sheets lie face up.
    reason: The author asks for no other secrecy.
  cancelling:
    beside: judgment
    in_rule: answer
    gap: How do ties cancel?
    text: >
      Pool all the listeners’ dice, and cancel one {white_die} against one {black_die}, from the
      top. Cancelled dice can still change colour afterwards.
    reason: The author’s own example cancels one for one.
  spare-die:
    beside: judgment
    in_rule: answer
    gap: What if every die of one colour cancels, and the other colour has dice to spare?
    options:
      wins: If every die of one colour cancels, the colour that has dice left wins.
      ties: If every die of one colour cancels, that too is a true tie, and the {confessor} is not absolved.
    reason: The author does not say what makes a tie true.
  one-colour:
    beside: judgment
    in_rule: answer
    gap: What if only one colour was rolled?
    text: If only one colour was rolled, that colour wins.
    reason: Its highest die is the highest on the table, and nothing ties with it.
  trade-size:
    beside: bitterness
    in_rule: answer
    gap: How many dice may the {confessor} turn?
    text: >
      The {confessor} may turn any number from none up to the number of condemners, as far as their
      {white_hunger} lasts. They may do so even when absolved.
    reason: The author makes each trade optional, and does not tie it to the judgment.
  stalemate:
    beside: change
    in_rule: answer
    gap: What if nobody can ever be absolved again?
    options:
      as-written: Every {burden} counts in full, however high it is, so a large table can lock for ever.
      capped:
        house_rule: yes
        text: When dice change colour, count any {burden} above {burden_cap} as {burden_cap}.
    reason: >
      No die rolls higher than {sides}. So once every die is black and every {burden} is {sides}
      or more, none can turn white again.
  last-round:
    beside: door
    in_rule: answer
    gap: When exactly does the game stop, and who wins?
    text: Finish the round first. Nobody wins, and the whole group answers the last question.
    reason: The author leaves winning outside the game, and puts the ending after the whole round.

chapters:
  care:
    place: front
    box: note
    title: Before you play
    text: >
      This game is made of confessed sins, so it can touch on cruelty, violence and guilt. Agree
      beforehand on subjects to leave out, and confess only what your character did. Anyone may
      say **“pause”** at any time, and owes no reason. Then stop, and skip or change whatever
      needs it before you go on.
  premise:
    place: front
    title: The room
    source: [premise, no-gamemaster]
    text: |
      You are dead, you are in Hell, and you have earned it. So has everyone else in this room. There is one door, and it is closed.

      By turns you will confess what you did in life, and the others will absolve or condemn you. Forgiveness lightens your {burden}; but no one passes judgment and stays the same. When one of you has nothing left to carry, the door opens.

      Nobody runs this game. You all play on equal terms, though whoever has read these rules can steer the first round or two.
  lock:
    place: front
    box: warning
    if: starting_burden >= sides and ruling.stalemate == 'as-written'
    title: A large table can lock
    text: >
      With {sides} or more players, every die can end up black with no way back, and then the
      door never opens. To prevent it, use this **house rule**: when dice change colour, count
      any {burden} above {burden_cap} as {burden_cap}.
  few-dice:
    place: after
    title: If you are short of dice
    text: |
      Keep your {hunger} on your sheet alone, and choose in secret like this.

      1. Below the table’s edge, slide a paper clip onto your {piece.strip}, at the number of dice that you choose.
      2. Pick one of your {piece.colour_cards}, and keep the other out of sight. Lay it face down, with the whole strip hidden under it.
      3. When all have chosen, turn the cards over together.

      Then take turns with whatever dice you have. Roll them as often as you need, and write down each result.

      ::: figure colour_cards-1 colour_cards-2 strip

tables:
  setup:
    title: Starting values
    for_each: players
    sideways: yes
    columns:
      - {title: Players, value: players}
      - {title: "{burden}", value: starting_burden}
      - {title: "{black_hunger}", value: starting_hunger}
      - {title: "{white_hunger}", value: starting_hunger}
      - {title: Dice of each colour, value: dice_to_start}
      - {title: Never to run short, value: dice_to_spare}
  turning:
    title: Which faces change colour
    on_reference: yes
    for_each: level
    in: between(unburdened + 1, starting_burden)
    columns:
      - {title: "Your {burden}", value: level}
      - {title: Turn white, value: "turning_white(black_die, level)"}
      - {title: Turn black, value: "turning_black(white_die, level)"}
  absolution:
    title: The chance of absolution
    text: For all the dice on the table, white against black.
    on_reference: yes
    for_each: whites
    in: between(1, 4)
    columns:
      - {title: White, value: whites}
      - for_each: blacks
        in: between(1, 4)
        title: "{blacks} black"
        chance:
          rule: judgment
          given: {confessor: Ann}
          rolled: {Beth.white_rolled: whites, Carl.black_rolled: blacks}
          that: absolved

bring:
  black-dice:
    name: "{Black_die:plural}"
    count: dice_to_start
    text: Ordinary {sides}-sided dice. Any dark colour will do.
  white-dice:
    name: "{White_die:plural}"
    count: dice_to_start
    text: Any light colour will do.
  ample-dice:
    name: Dice of each colour, with spares
    count: dice_to_spare
    text: Optional. With this many in all, you never run short.
    icon: dices
    starts: box
  pencils:
    name: Pencils
    count: players
    text: With an eraser to share.
  clips:
    name: Paper clips
    count: players
    text: Only if you are short of dice.
    icon: paperclip
    starts: box

cover:
  name: Rulebook
  layout: cover

pieces:
  sheet:
    name: character sheet
    text: Your sinner’s name, {burden}, {hunger} and {threads}.
    file: sheets
    layout: character-sheet
    count: players
    for_each_count: yes
    tracks:
      door: {from: unburdened, to: unburdened}
      burden: {stat: burden, from: unburdened + 1}
      # Its lower row counts from the other end, and so shows Black Hunger.
      hunger: white_hunger
    words:
      name_label: Name
      start_label: Start
      burden_label: "{burden}"
      burden_note: The weight of your sins. At {unburdened}, the door opens.
      hunger_label: "{hunger}"
      hunger_note: One mark shows both colours. They always come to {total_hunger}.
      white_label: "**{white_hunger}**, your need to forgive"
      black_label: "**{black_hunger}**, your need to condemn"
      threads_label: "{threads}"
      threads_note: The terrible things that you did.
      roll_label: Roll here
      round_label: Each round
      question: "{last_question}"
  token:
    name: last-{confessor} token
    text: Marks who may not confess next.
    file: tokens
    layout: confessor-token
    words:
      label: Last {confessor}
      note: Never twice running
  lots:
    name: lots
    text: To break a tie, shuffle them and deal one to each tied player. The highest confesses.
    layout: lot
    back: lot-back
    for_each: lot
    in: between(1, players)
    count: 1 if lot <= players else 0
    values: {number: lot}
    words:
      label: Lot
      note: The highest lot confesses.
  colour_cards:
    name: colour cards
    text: A white and a black for each player, if you are short of dice.
    layout: colour-card
    back: colour-back
    starts: box
    for_each: choice
    in: [absolve, condemn]
    count: players
    values: {is_black: choice == condemn}
    words:
      white_title: "{Absolve}"
      white_note: Roll {white_die:plural}, up to your {white_hunger}.
      black_title: "{Condemn}"
      black_note: Roll {black_die:plural}, up to your {black_hunger}.
  strip:
    name: count strip
    text: Shows how many dice you choose. It hides under a colour card.
    file: tokens
    layout: count-strip
    starts: box
    count: players
    tracks:
      low_counts: {from: fewest_dice, to: starting_hunger}
      high_counts: {from: starting_hunger + 1, to: total_hunger}
    words:
      label: How many dice?

worked_games:
  players: 3
  state: [confessor, burden, black_hunger, white_hunger]
