format: 1
title: Hearts
tagline: Win no hearts at all, or win every one
theme: theme.yaml
players: 4
cast: [Nora, Emil, Suki, Walt]

credits:
  by: A traditional card game
  text: >
    *{game.title}* is a traditional game that belongs to nobody. This is the form for
    {players} players, with passing and the {queen_of_spades}. The words, rulings, examples and
    pieces of this edition are its own.

words:
  trick: "trick | plural: tricks"
  left: left
  right: right
  across: across
  keep: keep

numbers:
  limit: 100
  hand_size: 13
  cards_passed: 3
  heart_points: 1
  queen_points: 13
  all_points: hand_size * heart_points + queen_points
  passing_cycle: 4

decks:
  pack:
    name: Playing cards
    text: An ordinary pack without jokers will do as well.
    layout: playing-card
    back: card-back
    art: {back: ""}
    each_card:
      name: "{Rank} of {Suit} | short: {rank:short}{suit:short}"
      words: {rank: "{rank:short}"}
      art: {pips: "{rank:short}"}
    every:
      suit:
        clubs: {name: "clubs | one: club | short: ♣", color: "#1d1a1c"}
        diamonds: {name: "diamonds | one: diamond | short: ♦", color: "#b81f2b"}
        spades: {name: "spades | one: spade | short: ♠", color: "#1d1a1c"}
        hearts: {name: "hearts | one: heart | short: ♥", color: "#b81f2b"}
      rank:
        two: {name: "two | short: 2", facts: {strength: 2}}
        three: {name: "three | short: 3", facts: {strength: 3}}
        four: {name: "four | short: 4", facts: {strength: 4}}
        five: {name: "five | short: 5", facts: {strength: 5}}
        six: {name: "six | short: 6", facts: {strength: 6}}
        seven: {name: "seven | short: 7", facts: {strength: 7}}
        eight: {name: "eight | short: 8", facts: {strength: 8}}
        nine: {name: "nine | short: 9", facts: {strength: 9}}
        ten: {name: "ten | short: 10", facts: {strength: 10}}
        jack: {name: "jack | short: J", facts: {strength: 11}}
        queen: {name: "queen | short: Q", facts: {strength: 12}}
        king: {name: "king | short: K", facts: {strength: 13}}
        ace: {name: "ace | short: A", facts: {strength: 14}}

zones:
  hand: {name: hand, of: player, holds: pack, seen_by: owner}
  played: {of: player, holds: pack, single: yes}
  taken: {name: cards taken, of: player, holds: pack}

stats:
  score: {name: score, of: player}
  deals: {}
  leader: {holds: player, lasts: round}

terms:
  worth:
    takes: card
    is: queen_points if card == queen_of_spades else heart_points if card.suit == hearts else 0
  points:
    of: player
    is: total(worth(card) for card in player.taken)
  direction_in:
    takes: deal
    is: >
      left if deal % passing_cycle == 1 else
      right if deal % passing_cycle == 2 else
      across if deal % passing_cycle == 3 else
      keep
  direction: direction_in(deals)
  receiver:
    of: player
    is: >
      left_of(player) if direction == left else
      right_of(player) if direction == right else
      left_of(left_of(player))
  first_trick: not everyone.taken
  hearts_broken:
    is: >
      hearts in everyone.taken.suit
      or (ruling.queen == 'breaks' and queen_of_spades in everyone.taken)
  suit_led: leader.played.suit
  other_than_hearts:
    of: player
    is: [card for card in player.hand if card.suit != hearts]
  of_the_suit_led:
    of: player
    is: [card for card in player.hand if card.suit == suit_led]
  harmless:
    of: player
    is: [card for card in player.hand if worth(card) == 0]
  may_lead:
    of: player
    is: >
      [two_of_clubs] if first_trick else
      player.other_than_hearts if player.other_than_hearts and not hearts_broken else
      player.hand
  may_play:
    of: player
    is: >
      player.of_the_suit_led if player.of_the_suit_led else
      player.harmless if first_trick and player.harmless else
      player.hand
  following:
    who: player.played.suit == suit_led
  shooters:
    who: player.points == all_points
  lowest_scorers:
    who: player.score == lowest(everyone.score)

invariants:
  no-card-is-lost:
    always: count(pack + everyone.hand + everyone.played + everyone.taken) == hand_size * players
    text: Every card is in the pack, in a {hand}, on the table or in a {trick}.
  every-point-is-scored:
    always: everyone.taken or total(everyone.score) % all_points == 0
    text: Between deals, the scores add up to a multiple of {all_points}.

score: {is: player.score, best: low, to_come: player.points}

endings:
  limit-reached:
    name: The limit is reached
    winners: lowest_scorers
    text: Someone has {limit} points or more. The lowest {score} wins, and a tie is shared.

headings:
  each_round: A deal
  round: Deal {number}
  rounds: Deals {first} to {last}

setup:
  - rule: seats
    title: Sit down
    icon: armchair
    text: >
      Sit round a table, and write your names on the {piece.score_sheet} in seat order. There are
      no partners and no trumps. In each suit the {ace} is highest; then come the {king}, the
      {queen}, the {jack}, and the numbers down to the {two}.
    summary: No partners, no trumps. The {ace} is high.
    do:
      - say: "{everyone} sit down, in that order to the left."
    examples:
      - {printed: no, then: {everyone.score: [0, 0, 0, 0], count(pack): 52}}

each_round:
  - rule: deal
    title: Deal
    icon: layers
    text: >
      Shuffle the whole pack and deal it out, {hand_size} cards each. Keep your {hand} to yourself.
    summary: "{hand_size} cards each."
    do:
      - {change: deals, by: 1}
      - deal: pack
        to: everyone.hand
        count: hand_size
        say: "{owner} picks up {cards}."
    examples:
      - printed: no
        answers:
          - pack: pack
        then: {deals: 1, pack: [], count(Nora.hand): 13, count(Walt.hand): 13}
        seen_by: {Nora.hand: Nora, Walt.hand: Walt}

  - rule: passing
    title: Pass {cards_passed} cards
    icon: arrow-left-right
    text: >
      Choose any {cards_passed} cards and pass them face down. Do not look at the cards that come to
      you until you have passed your own. In the first deal, pass to the **{left}**; in the second,
      to the **{right}**; in the third, **{across}**. In the fourth, **{keep}** what you were dealt.
      Then begin again with the {left}.
    summary: "Deal by deal: to the {left}, to the {right}, {across}, then {keep} your cards."
    do:
      - if: direction == keep
        say: In this deal, nobody passes.
        else:
          - together: passer
            in: everyone
            choose: gift
            from: sets_of(cards_passed, passer.hand)
            seen_by: nobody
            ask: Which {cards_passed} cards will you pass?
            quiet: yes
            do:
              - move: gift
                from: passer.hand
                to: passer.receiver.hand
                say: "{passer} passes {cards} to {owner}."
    examples:
      - printed: no
        given: &small-hands
          deals: 1
          Nora.hand: [two_of_clubs, three_of_clubs, four_of_clubs]
          Emil.hand: [two_of_diamonds, three_of_diamonds, four_of_diamonds]
          Suki.hand: [two_of_spades, three_of_spades, four_of_spades]
          Walt.hand: [two_of_hearts, three_of_hearts, four_of_hearts, ace_of_hearts]
        answers:
          - {by: Nora, gift: [two_of_clubs, three_of_clubs, four_of_clubs]}
          - {by: Emil, gift: [two_of_diamonds, three_of_diamonds, four_of_diamonds]}
          - {by: Suki, gift: [two_of_spades, three_of_spades, four_of_spades]}
          - {by: Walt, gift: [ace_of_hearts, three_of_hearts, four_of_hearts]}
        then:
          Nora.hand: [ace_of_hearts, three_of_hearts, four_of_hearts]
          Walt.hand: [two_of_hearts, two_of_spades, three_of_spades, four_of_spades]
        seen_by: {Nora.gift: Nora}
      - {printed: no, given: {<<: *small-hands, deals: 2}, asked: Nora, then: {Nora.receiver: Walt}}
      - {printed: no, given: {<<: *small-hands, deals: 3}, asked: Nora, then: {Nora.receiver: Suki}}
      - {printed: no, given: {<<: *small-hands, deals: 4}, then: {Nora.hand: [two_of_clubs, three_of_clubs, four_of_clubs]}}
      - {printed: no, given: {<<: *small-hands, deals: 5}, asked: Nora, then: {Nora.receiver: Emil}}

  - rule: tricks
    title: Play the {trick:plural}
    icon: repeat
    text: >
      A **{trick}** is one card from each player. Whoever holds the {two_of_clubs} leads the first.
      Play {trick} after {trick} until your hands are empty.
    summary: The holder of the {two_of_clubs} leads. Play until the cards run out.
    do:
      - set: leader
        to: first(player for player in everyone if two_of_clubs in player.hand)
      - until: not everyone.hand
        do:
          - rule: lead
            title: Lead
            icon: play
            text: >
              The first {trick} must be led with the {two_of_clubs}. After that, lead what you like,
              except that you may not lead a {hearts:one} until {hearts} are **broken**: that is,
              until one has been played to an earlier {trick}. If you hold nothing but {hearts}, you
              may lead one anyway.
            summary: Lead no {hearts:one} until {hearts} are broken, unless you have nothing else.
            do:
              - choose: card
                from: leader.may_lead
                by: leader
                ask: Which card will you lead?
                say: "{leader} leads {card}."
              - {move: card, from: leader.hand, to: leader.played, quiet: yes}
            examples:
              - {printed: no, given: {leader: Nora, Nora.hand: [two_of_clubs, ace_of_clubs]}, legal: [two_of_clubs]}
              - text: >
                  {leader} holds {leader.hand}. No {hearts:one} has been played yet, so there is
                  only one card that {leader} may lead.
                given: {leader: Suki, Suki.taken: two_of_clubs, Suki.hand: [three_of_hearts, nine_of_hearts, king_of_spades]}
                then: {Suki.played: king_of_spades}
              - printed: no
                given: {leader: Suki, Walt.taken: two_of_hearts, Suki.hand: [three_of_hearts, king_of_spades]}
                asked: Suki
                legal: [three_of_hearts, king_of_spades]
              - printed: no
                given: {leader: Suki, Suki.taken: two_of_clubs, Suki.hand: [three_of_hearts, nine_of_hearts]}
                legal: [three_of_hearts, nine_of_hearts]
              - printed: no
                rulings: {queen: breaks}
                given: &queen-is-out {leader: Suki, Suki.taken: queen_of_spades, Suki.hand: [three_of_hearts, king_of_spades]}
                legal: [three_of_hearts, king_of_spades]
              - printed: no
                rulings: {queen: breaks}
                given: {<<: *queen-is-out, Suki.taken: king_of_clubs}
                legal: [king_of_spades]
              - {printed: no, rulings: {queen: does-not}, given: *queen-is-out, legal: [king_of_spades]}

          - rule: follow
            title: Follow suit
            icon: arrow-right
            text: >
              Going to the left, each of the others plays one card. You **must** play the suit that
              was led if you can. If you cannot, discard any card; but on the first {trick}, not a
              {hearts:one} or the {queen_of_spades}, unless you hold nothing else.
            summary: >
              Play the suit led if you can. If not, discard anything, but no points on the first {trick}.
            do:
              - for_each: follower
                in: without(clockwise_from(leader), [leader])
                do:
                  - choose: card
                    from: follower.may_play
                    by: follower
                    ask: Which card will you play?
                    quiet: yes
                  - {move: card, from: follower.hand, to: follower.played, quiet: yes}
                  - if: card.suit == suit_led
                    say: "{follower} plays {card}."
                    else:
                      - say: "{follower} has no {suit_led}, and discards {card}."
            examples:
              - text: "{leader} has led {leader.played}."
                given:
                  leader: Suki
                  Suki.taken: two_of_clubs
                  Suki.played: nine_of_diamonds
                  Walt.hand: [jack_of_diamonds, ace_of_hearts]
                  Nora.hand: [queen_of_spades, five_of_clubs]
                  Emil.hand: [four_of_diamonds, king_of_diamonds]
                answers:
                  - {by: Walt, card: jack_of_diamonds}
                  - {by: Nora, card: queen_of_spades}
                  - {by: Emil, card: four_of_diamonds}
                then: {Nora.hand: [five_of_clubs], following: [Emil, Suki, Walt]}
              - printed: no
                given: {leader: Nora, Nora.played: two_of_clubs, Emil.hand: [ace_of_clubs, six_of_clubs, six_of_spades]}
                legal: [ace_of_clubs, six_of_clubs]
              - printed: no
                given: {leader: Nora, Nora.played: two_of_clubs, Emil.hand: [ace_of_hearts, queen_of_spades, six_of_spades]}
                legal: [six_of_spades]
              - printed: no
                given: {leader: Nora, Nora.played: two_of_clubs, Emil.hand: [ace_of_hearts, queen_of_spades]}
                legal: [ace_of_hearts, queen_of_spades]

          - rule: take
            title: Take the {trick}
            icon: hand-grab
            text: >
              The highest card of the suit that was led takes the {trick}. A discard never does,
              however high. Keep the cards that you take in a pile in front of you, and lead the
              next {trick}.
            summary: The highest card of the suit led takes the {trick}, and leads next.
            do:
              - let: cost
                be: total(worth(card) for card in everyone.played)
              - let: best
                be: highest(following.played.strength)
              - set: leader
                to: first(player for player in following if player.played.strength == best)
                say: >
                  {cost, plural,
                  =0 {{leader} takes the {trick}.}
                  one {{leader} takes the {trick}, and # point with it.}
                  other {{leader} takes the {trick}, and # points with it.}}
              - {move: everyone.played, to: leader.taken, quiet: yes}
            examples:
              - text: >
                  {leader} led {leader.played}. {Walt} played {Walt.played}, {Nora} discarded
                  {Nora.played}, and {Emil} played {Emil.played}.
                given:
                  leader: Suki
                  Suki.played: nine_of_diamonds
                  Walt.played: jack_of_diamonds
                  Nora.played: queen_of_spades
                  Emil.played: four_of_diamonds
                then: {leader: Walt, Walt.points: 13, count(Walt.taken): 4, everyone.played: []}
    examples:
      - printed: no
        given: {Nora.hand: ace_of_clubs, Emil.hand: three_of_hearts, Suki.hand: two_of_clubs, Walt.hand: king_of_clubs}
        then: {everyone.points: [1, 0, 0, 0]}
      - {printed: no, given: {Suki.hand: two_of_clubs}, asked: Suki}

  - rule: scoring
    title: Count the cost
    icon: heart-crack
    text: |
      Points are bad. Look through the cards that you took, and add to your **{score}**:

      - **{heart_points}** for each {hearts:one};
      - **{queen_points}** for the {queen_of_spades}.

      But if you took all {all_points} points, you have **shot the moon**. You add nothing, and each of the others adds {all_points}.
    summary: >
      Each {hearts:one} costs {heart_points}, and the {queen_of_spades} {queen_points}. Take them
      all, and everyone else adds {all_points} instead.
    do:
      - if: shooters
        say: >
          {shooters} has taken every {hearts:one} and the {queen_of_spades}, and shoots the moon.
          Everyone else adds {all_points}.
        then:
          - change: without(everyone, shooters).score
            by: all_points
            quiet: yes
        else:
          - for_each: taker
            in: everyone
            do:
              - change: taker.score
                by: taker.points
                say: >
                  {taker.points, plural,
                  =0 {{taker} took no points, and stays at {taker.score}.}
                  other {{taker} adds #, for a {score} of {taker.score}.}}
      - {move: everyone.taken, to: pack, quiet: yes}
    examples:
      - text: "{Emil} took {Emil.taken}, and {Walt} took all the other {hearts}."
        given:
          Emil.taken: [queen_of_spades, ace_of_hearts, four_of_hearts]
          Walt.taken: [card for card in pack if card.suit == hearts]
        then: {everyone.score: [0, 15, 0, 11], count(pack): 52}
      - given:
          Suki.taken: [card for card in pack if worth(card) > 0]
        then: {everyone.score: [26, 26, 0, 26]}

  - rule: limit
    title: Stop at {limit}
    icon: trophy
    text: >
      If anyone now has {limit} points or more, the game is over, and the **lowest** {score} wins.
      Players who tie for it share the win. Otherwise, deal again.
    summary: When someone reaches {limit}, the lowest {score} wins.
    do:
      - if: highest(everyone.score) >= limit
        then:
          - end: limit-reached
            say: >
              {winners, plural,
              one {The limit of {limit} is reached, and {winners} wins with the lowest {score}.}
              other {The limit of {limit} is reached, and {winners} share the win.}}
    examples:
      - printed: no
        given: {Nora.score: 100, Emil.score: 20, Suki.score: 42, Walt.score: 20}
        ending: limit-reached
        winners: [Emil, Walt]
      - {printed: no, given: {Nora.score: 99, Emil.score: 5}, goes_on: yes}

rulings:
  queen:
    beside: lead
    gap: Does the {queen_of_spades} break {hearts}?
    options:
      does-not: No. Only a {hearts:one} does.
      breaks: Yes. Once she has been played, {hearts} may be led.
    reason: Both ways are common, so agree before you deal.

chapters:
  idea:
    place: front
    title: The idea
    text: >
      In most card games you want to win {trick:plural}. Here, every {hearts:one} that you take
      counts against you, and the {queen_of_spades} is worst of all. So duck low, run out of a suit,
      and drop your troubles on someone else. Or, with the right {hand} and a straight face, take
      them all.

tables:
  passing:
    title: Which way to pass
    text: After that, begin again.
    on_reference: yes
    for_each: deal
    in: between(1, passing_cycle)
    sideways: yes
    columns:
      - {title: Deal, value: deal}
      - {title: Pass, value: direction_in(deal)}

bring:
  pencil:
    name: Pencil
    count: 1
    text: For keeping score.

pieces:
  score_sheet:
    name: score sheet
    text: It also says which way to pass in each deal.
    file: sheets
    layout: score-sheet
    words: {name_label: Deal and pass}
    art: {label_width: 30mm}
    lists:
      rows:
        for_each: deal
        in: between(1, 4 * passing_cycle)
        values: {label: deal, note: direction_in(deal)}

worked_games:
  state: score
