format: 1
title: Market Day
tagline: Open at dawn, be famous by dusk
theme: theme.yaml
players: {from: 2, to: 4, in_examples: 3}
cast: [Ada, Bram, Cora, Dan]

credits:
  by: A deck-building game
  text: >
    *{game.title}* was made for Rulepress. Each card’s text is composed from what the card does,
    so the cards cannot disagree with the rules. Its numbers were tuned by simulation.

words:
  ware: "Ware | plural: Wares"
  helper: "Helper | plural: Helpers"
  rogue: "Rogue | plural: Rogues"
  guard: "Guard | plural: Guards"
  fixture: "Fixture | plural: Fixtures"

numbers:
  pennies_each: 7
  turnips_each: 3
  pile_each: 3
  hand_size: 5
  on_offer: 6
  stall_size: 3
  most_tags: 2
  load: 3
  high_price: 5
  noon: 7
  least_price: 1
  prize: 3

rounds: 14

stats:
  coins: {name: "coins | one: coin", of: player}
  fame: {name: "fame | one: fame", of: player}

counters:
  tags: "price tags | one: price tag"
  crates: "crates | one: crate"

decks:
  market:
    name: Market deck
    layout: stall-card
    back: awning-back
    table: cards.csv
    cards:
      fortune_teller:
        name: Fortune Teller
        icon: eye
        facts: {kind: helper, cost: 3, worth: 1}
        text: Name a kind of card, then draw a card and show it. If it is of that kind, gain {prize} {fame} :fame:.
        do:
          - {choose: guess, from: [ware, helper, rogue, guard, fixture], by: you}
          - {deal: you.deck, to: you.hand, refill: you.discards, or_fewer: yes, as: drawn}
          - {show: drawn}
          - if: guess in drawn.kind
            then: [{use: gain, with: {amount: prize, what: you.fame}}]
        examples:
          - printed: no
            given: {you.deck: honey}
            answers: [{guess: ware}]
            then: {you.fame: 3, you.hand: [honey]}
            shown: [{value: [honey], to: everyone}]
          - {printed: no, given: {you.discards: porter}, answers: [{guess: ware}], then: {you.fame: 0, you.hand: [porter]}}
          - {printed: no, answers: [{guess: rogue}], then: {you.hand: []}}
    examples:
      fresh_bread:
        - {printed: no, given: {round: 7}, then: {morning: yes, rounds: 14}}
        - {printed: no, given: {round: 8}, then: {morning: no}}
      gossip:
        - {printed: no, given: {everyone.fame: 2, Cora.fame: 3}, then: {Ada.favourite: [Cora]}}
      toll_gate:
        - printed: no
          when: buy
          by: Bram
          with: {bought: spices}
          given: {Ada.stall: toll_gate}
          then: {Ada.coins > 0: yes, dear(honey): no}
      oak_barrel:
        - {printed: no, when: turn_end, given: {you.stall: "crates(oak_barrel, 1)"}, then: {you.stall.crates: [2]}}
      town_crier:
        - {printed: no, given: {you.coins: 2}, legal: [0, 1]}
      pickpocket:
        - text: "{Ada} plays {pickpocket:card}. {Bram} has {Bram.coins} {coins.name}, and holds {Bram.hand}."
          given: {Bram.coins: 3, Bram.hand: watchdog, Bram.deck: apples}
          answers: [{target: Bram}, {reaction: watchdog}]
          then: {everyone.coins: [2, 3, 0], Bram.hand: [watchdog, apples]}
      beehive:
        - text: "{Ada}’s turn begins, with {Ada.stall} in her {stall.name}."
          when: turn_start
          given: {you.stall: [crates(beehive, 2), money_box]}
          answers: [{next_card: money_box}]
          then: {you.stall: [money_box], you.discards: [beehive]}
  starters:
    name: Starting cards
    layout: stall-card
    back: awning-back
    cards:
      penny:
        name: "Penny | plural: Pennies"
        icon: coins
        count: pennies_each * players
        does: gain 1 coin
        words: {flavour: Every fortune starts with one.}
      turnip:
        name: "Turnip | plural: Turnips"
        icon: carrot
        count: turnips_each * players
        facts: {worth: 1}
        words: {flavour: Nobody came to market for this.}
  ribbons:
    name: Ribbons
    layout: stall-card
    back: awning-back
    cards:
      ribbon:
        name: "Ribbon | plural: Ribbons"
        icon: award
        count: pile_each * players
        facts: {cost: 6, worth: 4}
        words: {flavour: Best in show.}
  cabbages:
    name: Cabbages
    layout: stall-card
    back: awning-back
    cards:
      cabbage:
        name: "Cabbage | plural: Cabbages"
        icon: leafy-green
        count: pile_each * players
        facts: {worth: -1}
        words: {flavour: It was fresh last Tuesday.}

zones:
  deck: {name: deck, of: player, holds: &all [market, starters, ribbons, cabbages], seen_by: nobody}
  hand: {name: hand, of: player, holds: *all, seen_by: owner}
  in_play: {name: play area, of: player, holds: *all}
  discards: {name: discards, of: player, holds: *all}
  stall: {name: stall, of: player, holds: market}
  square: {name: square, holds: market}
  rubbish: {name: rubbish heap, holds: *all}

terms:
  rebate: {of: player, is: 0}
  sheltered: {of: player, is: no}
  rivals:
    of: player
    is: [other for other in everyone if other != player and not other.sheltered]
  price:
    takes: [buyer, item]
    is: highest(least_price, item.cost - item.tags - buyer.rebate)
  affordable:
    of: player
    is: [item for item in square + ribbons if price(player, item) <= player.coins]
  belongings:
    of: player
    is: player.deck + player.hand + player.in_play + player.discards + player.stall
  most_famous:
    who: player.fame == highest(everyone.fame)
  best_off:
    who: player in most_famous and player.coins == highest(most_famous.coins)

  # What cards can ask about.
  morning:
    is: round <= noon
    phrase: it is morning
  dear:
    takes: bought
    is: bought.cost >= high_price
    phrase: its printed cost is {high_price} or more
  full:
    takes: this
    is: this.crates >= load
    phrase: it has {load} {crates}
  ware_in_play:
    of: player
    is: [item for item in player.in_play if item.kind == ware]
    phrase: "{ware} that you have played this turn"
  fixture_in_stall:
    of: player
    is: player.stall
    phrase: "{fixture} in your {stall}"
  favourite:
    of: player
    is: [other for other in player.rivals if other.fame > player.fame]
    phrase: rival with more {fame} than you

events:
  turn_start: {phrase: At the start of your turn, until: Until your next turn, zone: stall}
  turn_end: {phrase: At the end of your turn, until: This turn, zone: stall}
  buy:
    phrase: "When you buy a card | rival: When a rival buys a card | this: When you buy this"
    takes: {bought: card}
    zone: stall
  scrapping: {phrase: When you scrap a card, zone: stall}
  loss: {phrase: "When you would lose {coins}", zone: hand}
  spoiling: {phrase: "When you would take a {cabbage}", zone: hand}

keywords:
  draw:
    name: Draw
    icon: layers
    takes: {cards: number}
    phrase: >
      Draw {cards, plural, one {a card} other {# cards}}.
      | they: draws {cards, plural, one {a card} other {# cards}}
    text: >
      Take cards from your {deck} into your {hand}. When it runs out, shuffle your {discards} to
      make a new {deck}. If both are empty, draw no more.
    do:
      - {deal: you.deck, to: you.hand, count: cards, refill: you.discards, or_fewer: yes, say: "{you} draws {cards}."}
    examples:
      - printed: no
        with: {cards: 3}
        given: {you.deck: apples, you.discards: honey}
        then: {you.hand: [apples, honey], you.discards: []}
        seen_by: {Ada.hand: Ada}

  gain:
    name: Gain
    icon: coins
    takes: {amount: number, what: {holds: stat, one_of: [coins, fame]}}
    phrase: >
      Gain {amount, plural, one {# {what:one}} other {# {what}}} {what, select, coins {:coin:} fame {:fame:}}.
      | they: gains {amount, plural, one {# {what:one}} other {# {what}}} {what, select, coins {:coin:} fame {:fame:}}
    text: >
      Move your marker along that track of your {piece.mat}. If it runs off the end, make a note and
      go round again. You keep your {coins} from turn to turn.
    do:
      - change: what
        by: amount
        quiet: yes
    examples:
      - {printed: no, with: {amount: 2, what: you.fame}, then: {everyone.fame: [2, 0, 0]}}

  pay:
    name: Pay
    icon: hand-coins
    takes: {amount: number}
    phrase: >
      Pay {amount, plural, one {# {coins:one}} other {# {coins}}} :coin:.
      | they: pays {amount, plural, one {# {coins:one}} other {# {coins}}} :coin:
    text: You can choose to pay only if you have enough. Paying is not losing.
    needs: you.coins >= amount
    do:
      - {change: you.coins, by: -amount}
    examples:
      - {printed: no, with: {amount: 2}, given: {you.coins: 5}, then: {you.coins: 3}}

  lose:
    name: Lose
    icon: venetian-mask
    takes: {amount: number}
    phrase: >
      Lose {amount, plural, one {# {coins:one}} other {# {coins}}} :coin:.
      | they: loses {amount, plural, one {# {coins:one}} other {# {coins}}} :coin:
    text: If you have fewer, you lose all that you have. If you have none, nothing happens at all.
    do:
      - stop: you.coins == 0
      - announce: loss
        then:
          - {change: you.coins, by: "-lowest(amount, you.coins)"}
    examples:
      - {printed: no, with: {amount: 2}, given: {you.coins: 1}, then: {you.coins: 0}}
      - {printed: no, with: {amount: 2}, given: {you.coins: 5}, then: {you.coins: 3}}
      - {printed: no, with: {amount: 2}, given: {you.hand: goose}, questions: 0}

  discard:
    name: Discard
    icon: arrow-down-to-line
    takes: {cards: number}
    phrase: >
      Discard {cards, plural, one {a card} other {# cards}}.
      | they: discards {cards, plural, one {a card} other {# cards}}
    text: Choose from your {hand}, and put the card face up on your {discards}.
    do:
      - repeat: lowest(cards, count(you.hand))
        do:
          - {choose: dropped, from: you.hand, by: you, ask: "Which card will you discard?", say: "{you} discards {dropped}."}
          - {move: dropped, from: you.hand, to: you.discards, quiet: yes}
    examples:
      - {printed: no, with: {cards: 1}, given: {you.hand: [penny, turnip]}, answers: [{dropped: turnip}], then: {you.discards: [turnip]}}
      - {printed: no, with: {cards: 2}, given: {you.hand: penny}, then: {you.hand: []}}

  scrap:
    name: Scrap
    icon: trash-2
    phrase: Scrap a card.
    reminder: Take it from your {hand} or your {discards}. It leaves the game.
    text: Put a card from your {hand} or your {discards} on the {rubbish}. It stays there for good.
    needs: you.hand + you.discards
    do:
      - {choose: junk, from: you.hand + you.discards, by: you, ask: "Which card will you scrap?", say: "{you} scraps {junk}."}
      - if: junk in you.discards
        then: [{move: junk, from: you.discards, to: rubbish, quiet: yes}]
        else: [{move: junk, from: you.hand, to: rubbish, quiet: yes}]
      - announce: scrapping
    examples:
      - {printed: no, given: {you.hand: [penny, turnip], you.discards: turnip}, answers: [{junk: turnip}], then: {you.discards: [], rubbish: [turnip]}}
      - {printed: no, given: {you.hand: penny, you.stall: compost_heap}, then: {you.hand: [], you.coins > 0: yes}}

  spoil:
    phrase: "Take a {cabbage}. | they: takes a {cabbage}"
    name: Take a {cabbage}
    icon: leafy-green
    text: Put one from the pile on your {discards}. Once the pile is empty, nothing happens.
    do:
      - stop: not cabbages
      - announce: spoiling
        then:
          - {move: cabbage, from: cabbages, to: you.discards, say: "{you} takes {cards}."}
    examples:
      - {printed: no, then: {you.discards: [cabbage]}}
      - {printed: no, given: {cabbages: []}, questions: 0}

  recall:
    name: Take back
    icon: undo-2
    phrase: Take back a card from your {discards}.
    reminder: It goes to your {hand}, so you play it this turn.
    text: Put any card of your {discards} into your {hand}.
    do:
      - stop: not you.discards
      - {choose: found, from: you.discards, by: you, ask: "Which card will you take back?", say: "{you} takes back {found}."}
      - {move: found, from: you.discards, to: you.hand, quiet: yes}
    examples:
      - {printed: no, given: {you.discards: honey}, then: {you.hand: [honey]}}
      - {printed: no, questions: 0}

  encore:
    name: Repeat
    icon: repeat
    phrase: Repeat a {ware} that you have played this turn.
    text: Do again what that card says. If you have played no {ware} yet, nothing happens.
    do:
      - stop: not you.ware_in_play
      - {choose: repeated, from: you.ware_in_play, by: you, ask: "Which card will you repeat?", quiet: yes}
      - resolve: repeated
    examples:
      - {printed: no, given: {you.in_play: [apples, honey, porter]}, legal: [apples, honey]}
      - {printed: no, given: {you.in_play: apples}, then: {you.coins > 0: yes}}
      - {printed: no, questions: 0}

  fetch:
    name: Take for free
    icon: gift
    takes: {limit: number}
    phrase: Take a card that costs up to {limit} from the {square}, for free.
    text: >
      Go by its printed cost, and put it on your {discards}. This is not buying. Fill the {square}
      at once.
    do:
      - let: gifts
        be: [item for item in square if item.cost <= limit]
      - stop: not gifts
      - {choose: gift, from: gifts, by: you, ask: "Which card will you take?", say: "{you} takes {gift} for free."}
      - {move: gift, from: square, to: you.discards, quiet: yes}
      - use: restock
    examples:
      - printed: no
        with: {limit: 4}
        given: {square: [honey, silk], market: apples}
        then: {you.discards: [honey], square: [silk, apples]}
      - {printed: no, with: {limit: 4}, given: {square: silk}, questions: 0}

  tag:
    name: Mark down
    icon: tag
    phrase: Mark down a card.
    reminder: Put a {tags:one} on a card in the {square}.
    text: >
      Put a {tags:one} on a card in the {square}. Each one makes it cheaper by one {coins:one}, for
      everyone. If the card already has {most_tags}, put it on the {rubbish} instead, and fill the {square}.
    do:
      - stop: not square
      - {choose: marked, from: square, by: you, ask: "Which card will you mark down?", quiet: yes}
      - if: marked.tags < most_tags
        then:
          - {mark: marked, in: square, with: tags, say: "{you} marks down {card}."}
        else:
          - {move: marked, from: square, to: rubbish, say: "{you} clears away {cards}."}
          - use: restock
    examples:
      - text: "The {square.name} holds {square}."
        given: {square: [tags(silk, 1), tags(apples, 2)], market: honey}
        answers: [{marked: "tags(apples, 2)"}]
        then: {square: [tags(silk, 1), honey], rubbish: [apples]}
      - {printed: no, given: {square: "tags(silk, 1)"}, then: {square.tags: [2]}}
      - {printed: no, questions: 0}

  haggle:
    name: Cost less
    icon: badge-percent
    takes: {amount: number}
    phrase: Cards cost you {amount} less.
    reminder: No card costs less than {least_price}.
    text: Such effects add up, with each other and with {tags}. No card costs less than {least_price}.
    changes: rebate
    by: amount
    examples:
      - printed: no
        with: {amount: 2}
        until: turn_end
        then: {everyone.rebate: [2, 0, 0], "price(Ada, ribbon)": 4, "price(Ada, apples)": 1}

  shelter:
    name: Shelter
    icon: umbrella
    phrase: You have shelter.
    reminder: Effects on rivals pass you by.
    text: >
      Every other player is your **rival**, unless they have shelter. An effect on “a rival” or
      “each rival” passes them by, whether it is good or bad. Their purchases still count.
    changes: sheltered
    examples:
      - {printed: no, by: Bram, until: turn_start, then: {Ada.rivals: [Cora], Bram.rivals: [Ada, Cora]}}

  store:
    name: "{Crates}"
    icon: package
    phrase: Put a {crates:one} on this.
    text: "{Crates} stay on their own card. They come off when it leaves your {stall}."
    do:
      - {mark: this, in: you.stall, with: crates}

  unload:
    phrase: Discard this.
    do:
      - {move: this, from: you.stall, to: you.discards, say: "{you} discards {cards}."}

  restock:
    do:
      - deal: market
        to: square
        count: on_offer - count(square)
        or_fewer: yes
        say: "New in the {square.name}: {cards}."

invariants:
  no-debts:
    always: lowest(everyone.coins) >= 0
    text: Nobody ever owes {coins}.

score: {is: player.fame, to_come: total(player.belongings.worth)}

endings:
  dusk:
    name: Dusk
    winners: best_off
    text: The player with the most {fame} wins. Of tied players, the one with the most {coins} wins, and if those are equal too they share the win.

headings:
  each_round: An hour at the market
  after_the_last_round: Dusk
  round: Hour {number}
  rounds: Hours {first} to {last}

chapters:
  welcome:
    title: The idea
    place: front
    text: |
      You each keep a {stall} at the village market. You start with {penny:plural} and
      {turnip:plural}. Spend your {coins} on better cards, which go into your own {deck} and come
      round again and again. After {rounds} hours, the most famous stallholder wins.

      {Fame} :fame: comes from playing some cards, and at dusk from the star on each card that you own.
      The {coins:one} :coin: at the top of a card says what it costs.

      | Kind | What it is good for |
      |---|---|
      | {ware:plural} | Bringing in {coins} |
      | {helper:plural} | Drawing more cards, and getting rid of poor ones |
      | {rogue:plural} | Spoiling your rivals’ day |
      | {guard:plural} | Keeping {rogue:plural} away |
      | {fixture:plural} | Working for you turn after turn |

setup:
  - rule: traders
    title: Set up your {stall}
    icon: store
    text: >
      Each of you takes a {piece.mat}, {pennies_each} {penny:plural} and {turnips_each}
      {turnip:plural}. Shuffle those to make your {deck}, and draw {hand_size} cards. Put a marker on
      the zero of each track. Whoever last
      bought a vegetable goes first.
    summary: "{pennies_each} {penny:plural} and {turnips_each} {turnip:plural} each. Draw {hand_size}."
    do:
      - for_each: you
        in: everyone
        do:
          - move: "[penny for each in between(1, pennies_each)] + [turnip for each in between(1, turnips_each)]"
            from: starters
            to: you.deck
            quiet: yes
          - {use: draw, with: {cards: hand_size}}
    examples:
      - printed: no
        players: 2
        answers: [{deck: [penny, penny, penny, turnip, turnip, penny, penny, penny, penny, penny]}]
        then: {Ada.deck: [penny, penny, penny, penny, turnip], count(Bram.hand): 5, everyone.coins: [0, 0], starters: []}

  - rule: square
    title: Lay out the {square}
    icon: layout-grid
    text: >
      Shuffle the {market}, and turn up {on_offer} cards in a row: they are the **{square}**. Beside
      it put a pile of {ribbon:plural} and a pile of {cabbage:plural}, each with {pile_each} cards for
      every player. Put a marker on the first hour of the {piece.clock}.
    summary: Turn up {on_offer} cards. Set out the {ribbon:plural} and the {cabbage:plural}.
    do:
      - use: restock
    examples:
      - printed: no
        given: {square: eggs}
        answers: [{market: [apples, apples, silk, honey, goose]}]
        then: {count(square): 6, count(ribbons): 9, count(cabbages): 9}

each_round:
  - rule: turns
    title: Take turns
    icon: clock
    text: >
      In each hour everyone has one turn, going to the left from the first player. Then move the
      marker on the {piece.clock}. The first {noon} hours are the **morning**.
    summary: One turn each, then the next hour.
    do:
      - for_each: you
        in: everyone
        do:
          - rule: open
            title: Open
            icon: sunrise
            text: Cards that say “at the start of your turn” take effect.
            summary: “At the start of your turn” takes effect.
            do:
              - say: "**{you}’s turn.**"
              - announce: turn_start
            examples:
              - {printed: no, given: {you: Bram, everyone.stall: [], Bram.stall: money_box}, then: {Bram.coins > 0: yes}}

          - rule: play
            title: Play
            icon: hand
            text: >
              Play every card in your {hand}, one at a time and in any order, and do what each says.
              That includes the cards that you draw on the way. A **{fixture}** goes into your
              {stall} and stays there. If that makes more than {stall_size}, discard one of them.
            summary: Play all your cards. Up to {stall_size} {fixture:plural} stay in your {stall}.
            do:
              - until: not you.hand
                do:
                  - {choose: played, from: you.hand, by: you, ask: "Which card will you play?", quiet: yes}
                  - if: played.kind == fixture
                    then:
                      - {move: played, from: you.hand, to: you.stall, say: "{you} sets up {cards}."}
                    else:
                      - {move: played, from: you.hand, to: you.in_play, quiet: yes}
                      - resolve: played
                  - if: count(you.stall) > stall_size
                    then:
                      - {choose: removed, from: you.stall, by: you, ask: "Which card will you discard?", say: "{you} discards {removed}."}
                      - {move: removed, from: you.stall, to: you.discards, quiet: yes}
            examples:
              - text: "{you} holds {you.hand}."
                given: {you: Ada, Ada.hand: [honey, apprentice], Ada.deck: turnip}
                answers: [{played: honey}]
                then: {Ada.in_play: [honey, apprentice, turnip], Ada.coins > 3: yes}
              - {printed: no, given: {you: Ada, Ada.hand: awning, Ada.stall: [scales, beehive]}, then: {count(Ada.stall): 3}}
              - printed: no
                given: {you: Ada, Ada.hand: awning, Ada.stall: [scales, beehive, handcart]}
                answers: [{removed: beehive}]
                then: {Ada.stall: [scales, awning, handcart], Ada.discards: [beehive]}

          - rule: buy
            title: Buy
            icon: shopping-basket
            text: >
              Buy as many cards as you like and can pay for, from the {square} or the
              {ribbon:plural}. Each goes on your {discards}. Fill the {square} from the {market}
              after each purchase, while it lasts. You keep any {coins} that you do not spend.
            summary: Buy cards onto your {discards}, filling the {square} each time.
            do:
              - until: not you.affordable
                do:
                  - {choose: bought, from: you.affordable, by: you, may_pass: yes, ask: "What will you buy?", quiet: yes}
                  - stop: not bought
                  - let: cost
                    be: price(you, bought)
                  - {change: you.coins, by: -cost, say: "{you} buys {bought} for {cost}, and has {you.coins} left."}
                  - if: bought == ribbon
                    then: [{move: bought, from: ribbons, to: you.discards, quiet: yes}]
                    else: [{move: bought, from: square, to: you.discards, quiet: yes}]
                  - announce: buy
                  - use: restock
            examples:
              - text: "{you} has {you.coins} {coins.name}, and the {square.name} holds {square}."
                given: {you: Ada, Ada.coins: 6, square: [tags(silk, 2), honey], market: apples}
                answers: [{bought: "tags(silk, 2)"}]
                then: {Ada.coins: 1, Ada.discards: [silk], square: [honey, apples]}
              - printed: no
                given: {you: Ada, Ada.coins: 6, Ada.stall: painted_sign, market: []}
                answers: [{bought: ribbon}]
                then: {Ada.discards: [ribbon], Ada.coins: 0, Ada.fame > 0: yes}
              - {printed: no, given: {you: Ada, Ada.coins: 6}, answers: [{bought: nothing}], then: {Ada.coins: 6}}

          - rule: close
            title: Close
            icon: sunset
            text: >
              Cards that say “at the end of your turn” take effect. Then **mark down** a card in the
              {square}: put a {tags:one} on it, or clear it away if it already has {most_tags}. Put
              the cards that you played on your {discards}, and draw {hand_size}.
            summary: Mark down a card. Discard what you played, and draw {hand_size}.
            do:
              - announce: turn_end
              - use: tag
              - {move: you.in_play, to: you.discards, quiet: yes}
              - {use: draw, with: {cards: hand_size}}
            examples:
              - printed: no
                given: {you: Ada, Ada.in_play: honey, Ada.stall: oak_barrel, square: silk}
                then: {Ada.hand: [honey], square.tags: [1], Ada.stall.crates: [1]}

after_the_last_round:
  - rule: count
    title: Count your {fame}
    icon: star
    text: >
      Gather all your cards, your {stall} too. Add the number in each card’s star to your {fame}.
      A {cabbage}’s number counts against you.
    summary: Add the stars on all your cards.
    do:
      - for_each: you
        in: everyone
        do:
          - change: you.fame
            by: total(you.belongings.worth)
            say: "With the stars on the cards, {you} has {you.fame} {fame.name}."
      - end: dusk
    examples:
      - printed: no
        given: {Ada.deck: ribbon, Ada.hand: turnip, Ada.stall: [], Bram.discards: cabbage, Bram.fame: 6, Bram.coins: 1, Cora.coins: 1}
        then: {everyone.fame: [5, 5, 0]}
        ending: dusk
        winners: Bram
      - {printed: no, given: {Ada.fame: 1, Bram.coins: 9}, ending: dusk, winners: Ada}

pieces:
  mat:
    name: stall mat
    text: One each, with tracks for {coins} and {fame}.
    file: mats
    layout: mat
    count: players
    words: {coins_label: "{Coins}", fame_label: "{Fame}", turn_label: Your turn}
    tracks:
      coins_track: {from: 0, to: 19}
      fame_track: {from: 0, to: 59}
    lists:
      steps:
        - {art: {icon: sunrise}, words: {title: "{rule.open}"}}
        - {art: {icon: hand}, words: {title: "{rule.play}"}}
        - {art: {icon: shopping-basket}, words: {title: "{rule.buy}"}}
        - {art: {icon: sunset}, words: {title: "{rule.close}"}}
  clock:
    name: market clock
    text: It counts the hours.
    file: mats
    layout: clock
    words: {morning_label: Morning, afternoon_label: Afternoon}
    tracks:
      morning_track: {from: 1, to: noon}
      afternoon_track: {from: noon + 1, to: rounds}
  tag_token:
    name: "{Tags}"
    file: tokens
    layout: chit
    count: most_tags * on_offer
    art: {icon: tag, color: accent}
  crate_token:
    name: "{Crates}"
    file: tokens
    layout: chit
    count: 12
    art: {icon: package, color: fixture}
  marker:
    name: Markers
    text: Two for each {piece.mat}, and one for the {piece.clock}.
    file: tokens
    layout: chit
    count: 2 * players + 1
    art: {icon: circle-dot, color: helper}

worked_games:
  players: 2
  state: [coins, fame, stall]

measures:
  unspent:
    name: Coins left at dusk
    of: player
    is: player.coins
  owned:
    name: Cards owned at dusk
    of: player
    is: count(player.belongings)

strategies:
  big-spender:
    name: Everyone buys the dearest card that they can
    habits:
      - choosing: bought
        prefer: bought.cost
      - choosing: junk
        prefer: -junk.cost - junk.worth
