format: 1
title: Crazy Eights
tagline: Match the suit, match the rank, or change everything
theme: theme.yaml
players: {from: 2, to: 5, in_examples: 4}
cast: [Mia, Otto, Pia, Ravi, Sam]

credits:
  by: A traditional card game
  text: >
    *{game.title}* is a traditional game that belongs to nobody. This is the form in which
    {two:plural}, {queen:plural} and {ace:plural} are special too. The words, examples and pieces
    of this edition are its own.

numbers:
  most_draws: 5
  owed_for_a_two: 2

decks:
  stock:
    name: "playing cards | pile: stock"
    text: An ordinary pack without jokers will do, if you keep the reference at hand.
    layout: special-card
    back: card-back
    art: {back: ""}
    each_card:
      name: "{Rank} of {Suit} | short: {rank:short}{suit:short}"
      words: {rank: "{rank:short}"}
      art: {pips: "{rank:short}"}
    every:
      suit:
        clubs: {name: "clubs | short: ♣", color: "#1d1a1c"}
        diamonds: {name: "diamonds | short: ♦", color: "#b81f2b"}
        spades: {name: "spades | short: ♠", color: "#1d1a1c"}
        hearts: {name: "hearts | short: ♥", color: "#b81f2b"}
      rank:
        two:
          name: "two | short: 2 | plural: twos"
          does: make_draw owed_for_a_two
          icon: copy-plus
          art: {pips: none}
          facts: {points: 2}
        three: {name: "three | short: 3", facts: {points: 3}}
        four: {name: "four | short: 4", facts: {points: 4}}
        five: {name: "five | short: 5", facts: {points: 5}}
        six: {name: "six | short: 6", facts: {points: 6}}
        seven: {name: "seven | short: 7", facts: {points: 7}}
        eight:
          name: "eight | short: 8 | plural: eights"
          does: call_suit
          icon: sparkles
          art: {pips: none}
          facts: {points: 50}
        nine: {name: "nine | short: 9", facts: {points: 9}}
        ten: {name: "ten | short: 10", facts: {points: 10}}
        jack: {name: "jack | short: J", facts: {points: 10}}
        queen:
          name: "queen | short: Q | plural: queens"
          does: skip_next
          icon: ban
          art: {pips: none}
          facts: {points: 10}
        king: {name: "king | short: K", facts: {points: 10}}
        ace:
          name: "ace | short: A | plural: aces"
          does: turn_back
          icon: arrow-left-right
          art: {pips: none}
          facts: {points: 10}

zones:
  hand: {name: hand, of: player, holds: stock, seen_by: owner}
  pile: {name: pile, holds: stock, ordered: yes}

stats:
  you: {holds: player}
  card: {holds: card}
  drawn: {range: [0, most_draws]}
  called: {name: suit called, one_of: [clubs, diamonds, spades, hearts]}
  owed: {name: cards owed}
  passes: {}

terms:
  top: {name: top card, is: last(pile)}
  held: {name: cards in hand, of: player, is: count(player.hand)}
  penalty: {name: penalty, of: player, is: total(player.hand.points)}
  lightest: {who: player.penalty == lowest(everyone.penalty)}

keywords:
  call_suit:
    name: Wild
    icon: sparkles
    phrase: "Wild: call the suit that must be played next."
    text: >
      You may play an {eight} on any card, unless you owe cards. Then call any suit, even its own.
      The next card must be of that suit, or another {eight}.
    do:
      - choose: called
        from: [clubs, diamonds, spades, hearts]
        by: you
        ask: Which suit do you call?
        say: "{you} calls {called}."
    examples:
      - {printed: no, by: Otto, asked: Otto, legal: [clubs, diamonds, spades, hearts]}
      - {printed: no, answers: [{called: hearts}], then: {called: hearts}}

  make_draw:
    name: Draw
    icon: copy-plus
    takes: {cards: number}
    phrase: The next player owes {cards, plural, one {a card} other {# cards}}, and must draw or play a {two}.
    text: >
      A {two} makes the next player owe {owed_for_a_two} cards, on top of any that you owed. If the
      {stock:pile} is empty, nothing is owed, and it is a card like any other.
    do:
      - if: stock
        then:
          - change: owed
            by: cards
            say: "{owed, plural, one {# card is} other {# cards are}} now owed."
    examples:
      - {printed: no, with: {cards: 2}, given: {owed: 4}, then: {owed: 6}}
      - {printed: no, with: {cards: 2}, given: {pile: stock}, then: {owed: 0}}

  skip_next:
    name: Skip
    icon: ban
    phrase: The next player misses a turn.
    text: A {queen} makes the next player miss a turn. If you have only one rival, you play again.
    do:
      - skip: right_of(you) if turns_reversed else left_of(you)
    examples:
      - {printed: no, then: {everyone.turns_to_miss: [0, 1, 0, 0]}}
      - {printed: no, given: {turns_reversed: yes}, then: {everyone.turns_to_miss: [0, 0, 0, 1]}}

  turn_back:
    name: Reverse
    icon: arrow-left-right
    phrase: Reverse the direction of play.
    text: >
      An {ace} reverses the direction of play, until another is played. If you have only one rival,
      this changes nothing.
    do:
      - reverse: turns
    examples:
      - {printed: no, then: {turns_reversed: yes}}

score: {is: player.penalty, best: low}

endings:
  out:
    name: Someone goes out
    text: Whoever plays their last card wins.
    winners: you
    payoff: -player.penalty
  blocked:
    name: The game is blocked
    text: The lowest {penalty} wins, and a tie is shared.
    winners: lightest
    payoff: -player.penalty

headings:
  each_round: The play
  round: The play

setup:
  - rule: deal
    title: Deal
    icon: layers
    text: >
      Pick a dealer at random. The dealer shuffles, and gives each player as many cards as the table
      shows. Keep your {hand} to yourself. The rest lie face down, as the **{stock:pile}**.
    summary: Deal the hands. The rest is the {stock:pile}.
    tables: hand-size
    do:
      - {pick: you, from: everyone, say: "{you} deals."}
      - {deal: stock, to: everyone.hand, count: hand_size(players), say: "{owner} picks up {cards}."}
    examples:
      - {printed: no, chances: everyone}
      - printed: no
        players: 2
        answers: [{you: Otto}, {stock: "[it for it in stock if it.points > 9 and it.rank != king and it.rank != eight and it != ten_of_clubs and it != ten_of_hearts]"}]
        then: {you: Otto, everyone.held: [7, 7]}
        seen_by: {Mia.hand: Mia, you: everyone}
      - printed: no
        players: 3
        answers: [{you: Mia}, {stock: "[it for it in stock if it.points < 6 and it != two_of_clubs]"}]
        then: {everyone.held: [5, 5, 5]}

  - rule: start
    title: Start the {pile}
    icon: square-stack
    text: >
      The dealer turns up a card of the {stock:pile} to start the **{pile}**. If it is an {eight},
      shuffle it back and turn up another. If it is another special card, do what it says, as if
      the dealer had played it.
    summary: Turn up a card, but no {eight}. It counts as played by the dealer.
    do:
      - until: pile and top.rank != eight
        do:
          - {move: pile, to: stock, say: "An {eight} cannot start the {pile.name}, so it goes back."}
          - {deal: stock, to: pile, say: "{you} turns up {cards}."}
      - {resolve: top, quiet: yes}
    examples:
      - text: "{you} is the dealer."
        given: {you: Ravi}
        answers: [{stock: [eight_of_clubs, queen_of_hearts]}]
        then: {pile: [queen_of_hearts], count(stock): 51, Mia.turns_to_miss: 1}
        seen_by: {pile: everyone}

each_round:
  - rule: order
    title: Take turns
    icon: rotate-cw
    text: >
      The player on the dealer’s left begins, and play goes on to the left, until a card says
      otherwise. Stop when someone has no cards left, or when the {stock:pile} is empty, everyone
      has passed in turn, and the first of them passes again.
    summary: >
      Play goes to the left, until a card says otherwise. With no {stock:pile}, a round of passes
      and one more blocks the game.
    do:
      - until: passes > players
        do:
          - {next_turn: you, quiet: yes}

          - rule: match
            title: Match or draw
            icon: hand
            text: |
              Unless you owe cards, play one card that matches the top of the {pile} in **suit** or in
              **rank**, or else play any **{eight}**. On an {eight}, match the suit that was called.

              If you cannot or would rather not, **draw** from the {stock:pile}, one card at a time. You may
              stop and play after any of them. Once you have drawn {most_draws} cards, or if the
              {stock:pile} is empty, you may **pass** instead. The {pile} is never shuffled back.
            summary: >
              Match the suit or the rank, or play an {eight}. Or draw until you do; after {most_draws}
              cards, or with no {stock:pile}, you may pass.
            do:
              - if: owed == 0
                then:
                  - {set: drawn, to: 0}
                  - {let: suit_up, be: called if called else top.suit}
                  - {let: rank_up, be: top.rank}
                  - until: no
                    do:
                      - choose: card
                        from: [it for it in you.hand if it.suit == suit_up or it.rank == rank_up or it.rank == eight]
                        by: you
                        may_pass: yes
                        ask: Which card will you play? With none, you draw, or pass if you may draw no more.
                        quiet: yes
                      - stop: card or not stock or drawn == most_draws
                      - {deal: stock, to: you.hand}
                      - {change: drawn, by: 1}
                  - if: not card
                    say: "{you} passes."
                    then:
                      - {if: not stock, then: [{change: passes, by: 1}]}
            examples:
              - text: "The top card is {top}. {you} holds {you.hand}, and can play neither."
                given: {you: Mia, pile: nine_of_diamonds, Mia.hand: [four_of_clubs, king_of_spades]}
                answers: [{card: nothing}, {stock: six_of_hearts}, {card: nothing}, {stock: nine_of_spades}, {card: nine_of_spades}]
                through: play
                then: {top: nine_of_spades, Mia.held: 3, drawn: 2, passes: 0}
              - printed: no
                given: &four-cards
                  you: Otto
                  pile: [three_of_spades, nine_of_diamonds]
                  Otto.hand: [eight_of_clubs, nine_of_hearts, king_of_spades, four_of_diamonds]
                asked: Otto
                legal: [eight_of_clubs, nine_of_hearts, four_of_diamonds, nothing]
              - printed: no
                given: {<<: *four-cards, pile: eight_of_hearts, called: spades}
                legal: [eight_of_clubs, king_of_spades, nothing]
              - printed: no
                given: {you: Mia, pile: nine_of_diamonds, drawn: 3}
                answers: [{stock: two_of_clubs}, {stock: three_of_clubs}, {stock: four_of_clubs}, {stock: five_of_clubs}, {stock: six_of_clubs}]
                then: {Mia.held: 5, passes: 0}
              - {printed: no, given: {you: Mia, pile: stock, passes: 2}, then: {passes: 3}}
              - {printed: no, given: {<<: *four-cards, owed: 2}, questions: 0, then: {Otto.held: 4}}

          - rule: debt
            title: Pay what you owe
            icon: copy-plus
            text: >
              If you owe cards, you may play a **{two}** of any suit, but no other card, not even an {eight}.
              The whole debt then goes to the next player. Otherwise draw all that you owe, or as many as are
              left, and your turn is over.
            summary: If you owe cards, play a {two}, or draw them all and end your turn.
            do:
              - if: owed != 0
                then:
                  - choose: card
                    from: [it for it in you.hand if it.rank == two]
                    by: you
                    may_pass: yes
                    ask: Will you pass the debt on? With none, you draw all that you owe.
                    quiet: yes
                  - if: not card
                    then:
                      - {deal: stock, to: you.hand, count: owed, or_fewer: yes, say: "{you} pays, and draws {cards}."}
                      - {set: owed, to: 0, quiet: yes}
            examples:
              - text: "{Mia} played a {two}, and {Otto} another. {you} owes {owed} cards, and holds {you.hand}."
                given: {you: Pia, owed: 4, pile: [two_of_clubs, two_of_hearts], Pia.hand: [eight_of_clubs, five_of_hearts]}
                answers: [{stock: [jack_of_clubs, two_of_spades, six_of_hearts, ten_of_diamonds]}]
                then: {Pia.held: 6, owed: 0, card: nothing}
              - printed: no
                given: &in-debt {you: Pia, owed: 2, pile: two_of_hearts, Pia.hand: [eight_of_clubs, five_of_hearts, two_of_clubs]}
                asked: Pia
                legal: [two_of_clubs, nothing]
              - {printed: no, given: *in-debt, answers: [{card: two_of_clubs}], through: play, then: {owed: 4, Pia.held: 2}}
              - printed: no
                given: {you: Pia, owed: 2, pile: "without(stock, [six_of_clubs])"}
                then: {Pia.hand: [six_of_clubs], owed: 0}
              - {printed: no, given: {you: Pia}, questions: 0, then: {Pia.held: 0}}

          - rule: play
            title: Do what your card says
            icon: sparkles
            text: >
              Lay the card that you play face up on the {pile}. If it was your last, **you win** at once,
              and it has no effect. Otherwise, if it is a special card, do what it says.
            summary: >
              Your last card wins. {Eight}: call a suit. {Two}: the next player owes {owed_for_a_two} more.
              {Queen}: they miss a turn. {Ace}: reverse.
            do:
              - if: card
                then:
                  - {move: card, from: you.hand, to: pile, say: "{you} plays {cards}."}
                  - {set: called, to: nothing, quiet: yes}
                  - {set: passes, to: 0}
                  - if: not you.hand
                    then: [{end: out, say: "{winners} has no cards left, and wins."}]
                  - {resolve: card, quiet: yes}
            examples:
              - given: {you: Mia, card: eight_of_clubs, pile: nine_of_diamonds, Mia.hand: [eight_of_clubs, four_of_hearts], passes: 2}
                answers: [{called: hearts}]
                then: {called: hearts, top: eight_of_clubs, passes: 0}
              - printed: no
                given: {you: Mia, card: ace_of_clubs, called: clubs, Mia.hand: [ace_of_clubs, four_of_hearts]}
                then: {called: nothing, turns_reversed: yes}
              - printed: no
                given: {you: Otto, card: two_of_clubs, Otto.hand: two_of_clubs, Mia.hand: [eight_of_clubs, king_of_hearts], Pia.hand: stock}
                ending: out
                winners: Otto
                payoffs: [-60, 0, -482, 0]
                then: {owed: 0}
    examples:
      - {printed: no, given: {you: Ravi, pile: nine_of_diamonds}, asked: Mia}
      - {printed: no, given: {you: Ravi, pile: stock}, questions: 5, then: {you: Mia}}

  - rule: block
    title: When nobody will play
    icon: octagon-x
    text: >
      If play has stopped though everyone still holds cards, the game is **blocked**. Add up the
      points of the cards in your {hand}: that is your **{penalty}**. The lowest wins.
    summary: In a blocked game, the lowest {penalty} wins.
    tables: card-points
    do:
      - end: blocked
        say: >
          {winners, plural,
          one {The game is blocked, and {winners} wins with the lowest {penalty}.}
          other {The game is blocked, and {winners} share the win.}}
    examples:
      - printed: no
        given: {Mia.hand: ace_of_clubs, Otto.hand: [four_of_clubs, six_of_clubs], Pia.hand: eight_of_clubs, Ravi.hand: [nine_of_clubs, two_of_clubs]}
        ending: blocked
        winners: [Mia, Otto]
        payoffs: [-10, -10, -50, -11]

chapters:
  idea:
    place: front
    title: The idea
    text: >
      Be the first to get rid of your cards. Each must match the last in suit or in rank, but
      {eight:plural} are wild, and {two:plural}, {queen:plural} and {ace:plural} make trouble for
      your neighbours. An {eight} is the best card to hold, and the worst to be caught with.
  evening:
    place: after
    title: A longer evening
    text: >
      One game takes a few minutes, so play several, and let the deal pass to the left. After each,
      write everyone’s {penalty} on the {piece.score_sheet}. When all have dealt equally often and you
      have had enough, the lowest total wins.

tables:
  hand-size:
    title: Cards to deal
    on_reference: yes
    sideways: yes
    columns: [Players, Cards each]
    rows: {2: 7, 3: 5}
  card-points:
    title: The {penalty} for each card
    text: The suit makes no difference.
    on_reference: yes
    sideways: yes
    for_each: it
    in: [two_of_spades, three_of_spades, four_of_spades, five_of_spades, six_of_spades, seven_of_spades, eight_of_spades,
         nine_of_spades, ten_of_spades, jack_of_spades, queen_of_spades, king_of_spades, ace_of_spades]
    columns:
      - {title: Rank, text: "{it.rank:short}"}
      - {title: Points, value: it.points}

bring:
  pencil: {name: Pencil, count: 1, text: For keeping score.}

pieces:
  score_sheet:
    name: score sheet
    text: For an evening of several games.
    file: sheets
    layout: score-sheet
    words: {name_label: Game}
    lists:
      rows: {for_each: number, in: "between(1, 20)", values: {label: number}}

strategies:
  sensible:
    name: Play when you can, save your eights, and call your longest suit
    habits:
      - {choosing: card, prefer: card}
      - {choosing: card, prefer: card.rank != eight}
      - {choosing: called, prefer: count(it for it in player.hand if it.suit == called)}

worked_games:
  players: 3
  state: held
