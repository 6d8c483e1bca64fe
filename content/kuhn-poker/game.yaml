format: 1
title: Kuhn Poker
tagline: The smallest poker that still needs a bluff
theme: theme.yaml
players: 2
cast: [Olive, Dario]

credits:
  by: A textbook game by Harold W. Kuhn
  text: >
    Harold W. Kuhn devised this game in 1950, as a poker small enough to solve, and it has been in
    the textbooks of game theory ever since. The words, examples and pieces of this edition are
    its own.

words:
  chip: "chip | plural: chips"
  check: check
  bet: bet
  call: call
  fold: fold

numbers:
  ante: 1
  wager: 1
  chips_each: 10

decks:
  deck:
    name: Playing cards
    text: One for each player, and one that nobody sees.
    layout: playing-card
    back: card-back
    art: {suit: spades, back: ""}
    cards:
      jack: {name: Jack, icon: spade, facts: {strength: 1}, words: {rank: J}, art: {pips: jack}}
      queen: {name: Queen, icon: spade, facts: {strength: 2}, words: {rank: Q}, art: {pips: queen}}
      king: {name: King, icon: spade, facts: {strength: 3}, words: {rank: K}, art: {pips: king}}

zones:
  card: {name: card, of: player, holds: deck, single: yes, seen_by: owner}

stats:
  stake: {name: stake, of: player, range: [0, ante + wager]}
  bettor: {holds: player}

terms:
  opener: {name: opener, is: first(everyone)}
  dealer: {name: dealer, is: last(everyone)}
  pot: {name: pot, is: total(everyone.stake)}
  stronger: opener if opener.card.strength > dealer.card.strength else dealer

invariants:
  only-a-bet-is-unmatched:
    always: bettor or highest(everyone.stake) <= ante
    text: Until someone bets, nobody has more than the ante in the {pot}.
  no-card-twice:
    always: count(distinct(deck + everyone.card)) == count(deck + everyone.card)
    text: No two cards are alike, so a showdown cannot tie.

endings:
  folded:
    name: A fold
    winners: bettor
    payoff: (pot if player == bettor else 0) - player.stake
    text: A bet was not called. The bettor takes the {pot}, and shows nothing.
  showdown:
    name: A showdown
    winners: stronger
    payoff: (pot if player == stronger else 0) - player.stake
    text: The stakes are level. The higher card takes the {pot}.

headings:
  each_round: Playing the hand
  round: The betting

setup:
  - rule: ante
    title: Pay the ante
    icon: coins
    text: >
      Agree who is the **{dealer}**. The other player is the **{opener}**. Each of you puts
      {ante, plural, one {# {chip}} other {# {chip:plural}}} in the middle, to start the **{pot}**.
    summary: Each puts {ante, plural, one {# {chip}} other {# {chip:plural}}} in the {pot}.
    do:
      - set: everyone.stake
        to: ante
        quiet: yes
      - say: "{opener} and {dealer} each pay the ante, so the {pot.name} starts at {pot}."
    examples:
      - {printed: no, then: {everyone.stake: [1, 1], pot: 2, opener: Olive, dealer: Dario}}

  - rule: deal
    title: Deal
    icon: layers
    text: >
      The {dealer} shuffles, and deals one card face down to each of you. Look at your own. The
      card that is left over stays face down, and nobody may look at it.
    summary: One card each, in secret. The last is put aside unseen.
    do:
      - deal: deck
        to: everyone.card
        say: "{owner} is dealt {cards}."
    examples:
      - printed: no
        answers: [{deck: [king, jack]}]
        then: {Olive.card: king, Dario.card: jack, deck: [queen]}
        seen_by: {Olive.card: Olive, Dario.card: Dario}

each_round:
  - rule: opening
    title: "{Check} or {bet}"
    icon: hand-coins
    text: |
      The {opener} speaks first, and has two choices.

      - **{Check}**: pay nothing.
      - **{Bet}**: add {wager, plural, one {# {chip}} other {# {chip:plural}}} to the {pot}.

      If the {opener} checks, the {dealer} has the same choice. If you both {check}, go straight to the showdown.
    summary: The {opener} checks or bets {wager}. After a {check}, so does the {dealer}.
    do:
      - for_each: speaker
        in: everyone
        do:
          - if: not bettor
            then:
              - choose: move
                from: [check, bet]
                by: speaker
                ask: Will you {check} or {bet}?
                say: "{move, select, check {{speaker} checks.} bet {{speaker} bets.}}"
              - if: move == bet
                then:
                  - {set: bettor, to: speaker}
                  - {change: speaker.stake, by: wager, quiet: yes}
    examples:
      - text: "{opener} holds {opener.card}. {dealer} has only {dealer.card}, but tries a bluff."
        given: {everyone.stake: 1, Olive.card: queen, Dario.card: jack}
        answers:
          - {by: Olive, move: check}
          - {by: Dario, move: bet}
        then: {bettor: Dario, everyone.stake: [1, 2]}
      - printed: no
        given: {everyone.stake: 1}
        answers: [{by: Olive, move: bet}]
        then: {bettor: Olive, everyone.stake: [2, 1]}
      - printed: no
        given: {everyone.stake: 1}
        answers: [{move: [check, check]}]
        then: {bettor: nobody, pot: 2}

  - rule: answer
    title: "{Call} or {fold}"
    icon: scale
    text: |
      If one of you has bet, the other must answer. There is no raising.

      - **{Call}**: match the {bet}, and go to the showdown.
      - **{Fold}**: give up. The bettor takes the {pot}, and neither card is shown.
    summary: "Facing a {bet}: {call} and match it, or {fold} and lose the {pot}."
    do:
      - if: bettor
        then:
          - let: other
            be: left_of(bettor)
          - choose: reply
            from: [fold, call]
            by: other
            ask: Will you {call} or {fold}?
            quiet: yes
          - if: reply == call
            then:
              - change: other.stake
                by: wager
                say: "{other} calls, which brings the {pot.name} to {pot}."
            else:
              - end: folded
                say: "{other} folds. {bettor} takes the {pot.name} of {pot} without showing a card."
    examples:
      - text: "{bettor} has bet with {bettor.card}. {Olive} holds {Olive.card}, and fears {king:card}."
        given: {bettor: Dario, Olive.stake: 1, Dario.stake: 2, Olive.card: queen, Dario.card: jack}
        answers: [{by: Olive, reply: fold}]
        ending: folded
        winners: Dario
        payoffs: [-1, 1]
        seen_by: {Dario.card: nobody, Olive.card: nobody}
      - printed: no
        given: {bettor: Olive, Olive.stake: 2, Dario.stake: 1}
        answers: [{by: Dario, reply: call}]
        then: {everyone.stake: [2, 2]}
      - {printed: no, given: {everyone.stake: 1}, then: {pot: 2}}

  - rule: showdown
    title: Show your cards
    icon: crown
    text: >
      Turn both cards face up. The **{king}** beats the **{queen}**, and both beat the **{jack}**.
      The higher card takes the {pot}.
    summary: "The higher card takes the {pot}: {king}, then {queen}, then {jack}."
    do:
      - show: everyone.card
        say: "{opener} shows {opener.card}, and {dealer} shows {dealer.card}."
      - end: showdown
        say: "{winners} has the higher card, and takes the {pot.name} of {pot}."
    examples:
      - text: "{bettor} has bet, and been called."
        given: {bettor: Olive, everyone.stake: 2, Olive.card: queen, Dario.card: king}
        ending: showdown
        winners: Dario
        payoffs: [-2, 2]
        seen_by: {everyone.card: everyone}
      - printed: no
        given: {everyone.stake: 1, Olive.card: queen, Dario.card: jack}
        ending: showdown
        winners: Olive

chapters:
  idea:
    place: front
    title: The idea
    text: >
      Each of you holds one card, and the higher card wins, if it ever comes to showing them. With
      the {king} you cannot lose, and with the {jack} you cannot win, unless the other player
      believes that you have the {king}. A hand is over in a few seconds.
  match:
    place: after
    title: Playing a match
    text: >
      One hand is one game, and is mostly luck. To find the better player, take {chips_each}
      {chip:plural} each and play hand after hand, passing the deal each time, until one of you
      cannot pay for both the ante and a {bet}. Take equal turns as {dealer}: with perfect play on
      both sides, the {opener} slowly loses.

pieces:
  chips:
    name: "{chip:plural}"
    text: Coins or matches will do as well.
    file: tokens
    layout: token
    count: players * chips_each
    art: {icon: spade, title: ""}

worked_games:
  state: [card, stake]
