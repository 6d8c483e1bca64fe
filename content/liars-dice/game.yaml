format: 1
title: Liar’s Dice
tagline: Everyone knows a little, and everyone claims to know more
theme: theme.yaml
players: {from: 2, to: 6, in_examples: 3}
cast: [Mara, Ned, Oona, Piet, Rosa, Silas]

credits:
  by: A traditional dice game
  text: >
    *{game.title}* is a traditional game that belongs to nobody, and no two tables play it quite
    alike. The words, rulings, examples and pieces of this edition are its own.

words:
  bid: "bid | plural: bids"
  challenge: challenge

numbers:
  starting_dice: 5
  penalty: 1
  wild_face: 1
  sides: count(die)
  dice_needed: players * starting_dice

dice:
  die: {name: "die | plural: dice", sides: 6, color: "#ffffff"}

stats:
  dice_left: {name: dice left, of: player, range: [0, starting_dice], start: starting_dice}
  cup: {name: "cup | plural: cups", of: player, holds: die, lasts: round, seen_by: owner}
  speaker: {holds: player}
  bidder: {holds: player, lasts: round}
  bid_number: {lasts: round}
  bid_face: {holds: die, single: yes, lasts: round}
  challenger: {holds: player, lasts: round}

terms:
  still_in:
    who: player.dice_left > 0
  dice_in_play: total(everyone.dice_left)
  can_go_higher: bid_number < dice_in_play or bid_face < sides
  matching:
    is: >
      [face for face in everyone.cup
      if face == bid_face or (face == wild_face and ruling.wild == 'wild')]

invariants:
  bids-are-possible:
    always: challenger or bid_number <= dice_in_play
    text: No {bid} names more {die:plural} than there are in play.
  someone-is-left:
    always: still_in
    text: The last player never loses their last {die}.

score: player.dice_left

endings:
  last-cup:
    name: The last {cup}
    winners: still_in
    text: The last player who has any {die:plural} wins.

setup:
  - rule: dice
    title: Take your {die:plural}
    icon: dices
    text: >
      Sit in a circle. Each of you takes {starting_dice, plural, one {# {die}} other {# {die:plural}}}
      and a {cup} to hide them under. Draw lots for who speaks first, and put the {piece.board} where
      everyone can reach it.
    summary: "{starting_dice} {die:plural} and a {cup} each. Draw lots to begin."
    do:
      - pick: speaker
        from: everyone
        say: >
          {everyone} take {starting_dice} {die:plural} each, and the lot gives {speaker} the first
          word.
    examples:
      - printed: no
        answers: [{speaker: Ned}]
        then: {everyone.dice_left: [5, 5, 5], dice_in_play: 15, speaker: Ned}
      - {printed: no, legal: [Mara, Ned, Oona]}

each_round:
  - rule: shake
    title: Shake and peek
    icon: eye
    text: >
      Everyone shakes their {die:plural}, and turns the {cup} down over them. Look at your own, and
      let nobody else see. How many {die:plural} each player has is no secret.
    summary: Roll under your {cup}, and look in secret.
    do:
      - roll: die
        count: owner.dice_left
        into: still_in.cup
        say: "{owner} peeks at {owner.cup}."
    examples:
      - printed: no
        given: {Mara.dice_left: 2, Ned.dice_left: 0, Oona.dice_left: 1}
        answers: [{die: [3, 5, 6]}]
        then: {Mara.cup: [5, 3], Ned.cup: [], Oona.cup: [6]}
        seen_by: {Mara.cup: Mara, Oona.cup: Oona}

  - rule: bidding
    title: "{Bid} or {challenge}"
    icon: megaphone
    text: |
      A **{bid}** is a number and a face. It claims that under all the {cup:plural} together, at least that many {die:plural} count as that face. You need not have any of them yourself.

      The first player must {bid}. Then go round to the left. In your turn, do one of these:

      - **{Bid} higher.** Name a greater number with any face, or the same number with a higher face. Never name more {die:plural} than are in play.
      - **{Challenge}.** Call the last bidder a liar. That ends the bidding.

      You cannot pass. Move the coins on the {piece.board} to show the latest {bid}.
    summary: >
      In turn, {bid} more {die:plural} of any face, or as many of a higher face. Or {challenge} the
      last {bid}.
    do:
      - until: challenger
        do:
          - choose: move
            from: [bid, challenge]
            where: can_go_higher if move == bid else bidder
            by: speaker
            ask: Will you {bid}, or {challenge}?
            quiet: yes
          - if: move == challenge
            say: "{speaker} does not believe it: “Liar!”"
            then:
              - {set: challenger, to: speaker}
            else:
              - choose: {number: "between(1, dice_in_play)", face: die}
                where: number > bid_number or (number == bid_number and face > bid_face)
                by: speaker
                ask: How many {die:plural} do you claim, and of which face?
                say: "{speaker} bids {number} × {face}."
              - {set: bid_number, to: number}
              - {set: bid_face, to: face}
              - {set: bidder, to: speaker}
              - {set: speaker, to: "left_of(speaker, still_in)"}
    examples:
      - text: There are {dice_in_play} {die:plural} in play.
        given: {speaker: Mara}
        answers:
          - {by: Mara, number: 3, face: 4}
          - {by: Ned, move: bid}
          - {number: 3, face: 6}
          - {by: Oona, move: bid}
          - {number: 5, face: 2}
          - {by: Mara, move: challenge}
        then: {bidder: Oona, challenger: Mara, bid_number: 5, bid_face: 2}
      - {printed: no, given: {speaker: Ned}, asked: Ned, legal: [bid]}
      - printed: no
        players: 2
        given: {everyone.dice_left: 1, speaker: Ned}
        answers: [{move: bid}]
        legal: [
          [1, 1], [1, 2], [1, 3], [1, 4], [1, 5], [1, 6],
          [2, 1], [2, 2], [2, 3], [2, 4], [2, 5], [2, 6]]
      - printed: no
        players: 2
        given: {everyone.dice_left: 1, speaker: Ned, bidder: Mara, bid_number: 1, bid_face: 4}
        answers: [{move: bid}]
        legal: [[1, 5], [1, 6], [2, 1], [2, 2], [2, 3], [2, 4], [2, 5], [2, 6]]
      - printed: no
        players: 2
        given: {everyone.dice_left: 1, speaker: Ned, bidder: Mara, bid_number: 2, bid_face: 6}
        legal: [challenge]
      - printed: no
        players: 2
        given: {everyone.dice_left: 1, speaker: Ned, bidder: Mara, bid_number: 2, bid_face: 5}
        legal: [bid, challenge]
      - printed: no
        players: 2
        given: {everyone.dice_left: 1, speaker: Ned, bidder: Mara, bid_number: 2, bid_face: 4}
        answers: [{move: bid}]
        legal: [[2, 5], [2, 6]]
      - printed: no
        given: {speaker: Mara, Ned.dice_left: 0}
        answers: [{number: 1, face: 1}]
        asked: Oona

  - rule: showdown
    title: Lift the {cup:plural}
    icon: search
    text: |
      Everyone shows their {die:plural}. Count those that show the face that was bid{ruling.wild, select, wild {, and every {wild_face} as well} plain {}}.

      - **As many as the {bid}, or more:** it was true, and the challenger loses.
      - **Fewer:** it was a lie, and the bidder loses.

      The loser puts {penalty, plural, one {# {die}} other {# {die:plural}}} out of the game, and speaks first in the next round.
    summary: >
      {ruling.wild, select,
      wild {Count the face that was bid, and every {wild_face}.}
      plain {Count the face that was bid.}}
      Whoever was wrong loses {penalty, plural, one {# {die}} other {# {die:plural}}}, and starts the
      next round.
    do:
      - show: still_in.cup
        say: >
          {matching, plural,
          =0 {The {cup:plural} come up, and not one {die} counts as {bid_face}.}
          one {The {cup:plural} come up, and only {matching} counts: that makes # × {bid_face}.}
          other {The {cup:plural} come up, and {matching} count: that makes # × {bid_face}.}}
      - let: was_true
        be: count(matching) >= bid_number
      - let: loser
        be: challenger if was_true else bidder
      - change: loser.dice_left
        by: -penalty
        say: >
          {was_true, select,
          yes {The {bid} of {bid_number} was true, so {loser} pays for doubting it, and is down to {loser.dice_left}.}
          no {The {bid} of {bid_number} was a lie, so {loser} pays, and is down to {loser.dice_left}.}}
      - {set: speaker, to: loser}
    examples:
      - text: >
          {bidder} has bid {bid_number} × {bid_face}, and {challenger} has challenged. {Mara} has
          {Mara.cup}, {Ned} has {Ned.cup}, and {Oona} has {Oona.cup}.
        rulings: {wild: wild}
        given: &close-call
          Mara.cup: [6, 5, 4, 3, 2]
          Ned.cup: [6, 6, 3, 2, 1]
          Oona.cup: [5, 4, 2, 2, 3]
          bidder: Oona
          challenger: Mara
          bid_number: 5
          bid_face: 2
        then: {everyone.dice_left: [4, 5, 5], speaker: Mara}
        seen_by: {everyone.cup: everyone}
      - text: >
          {bidder} has bid {bid_number} × {bid_face}, and {challenger} has challenged. {Mara} has
          {Mara.cup}, {Ned} has {Ned.cup}, and {Oona} has {Oona.cup}.
        rulings: {wild: plain}
        given: *close-call
        then: {everyone.dice_left: [5, 5, 4], speaker: Oona}
      - printed: no
        given: {Mara.cup: [1, 1, 2], Ned.cup: [6], bidder: Ned, challenger: Oona, bid_number: 3, bid_face: 1}
        then: {count(matching): 2, Ned.dice_left: 4}

  - rule: out
    title: Run out of {die:plural}
    icon: skull
    text: >
      If you have lost your last {die}, you are out, and the next player on your left who is still
      in starts the round instead. When only one player has any {die:plural}, that player wins.
    summary: No {die:plural} left? You are out. The last player in wins.
    do:
      - if: speaker not in still_in
        say: "{speaker} is out."
        then:
          - {set: speaker, to: "left_of(speaker, still_in)"}
      - if: count(still_in) == 1
        then:
          - end: last-cup
            say: Only {winners} has any {die:plural} left, and wins.
    examples:
      - {printed: no, given: {speaker: Ned, Ned.dice_left: 0}, then: {speaker: Oona}}
      - {printed: no, given: {speaker: Ned, Ned.dice_left: 1}, then: {speaker: Ned}}
      - printed: no
        given: {speaker: Ned, Ned.dice_left: 0, Oona.dice_left: 0}
        ending: last-cup
        winners: Mara

rulings:
  wild:
    beside: showdown
    gap: Is a {wild_face} wild?
    options:
      wild: Yes. It counts as whatever face was bid. You may still {bid} it, as the lowest face.
      plain: No. Every {die} counts only as the face that it shows.
    reason: Both ways are common. With wild {die:plural}, bids run about twice as high.

chapters:
  idea:
    place: front
    title: The idea
    text: >
      You can see your own {die:plural}, and nobody else’s. By turns, you make ever bolder claims
      about all the {die:plural} on the table, until someone calls a bluff. Whoever was wrong loses
      a {die}, and knows a little less next time. Be the last with any left.
  advice:
    place: after
    title: When to doubt
    text: >
      Count what you hold, and add what the others are likely to have. A {bid} well above that is
      probably a lie. But every {bid} tells you something about the bidder’s {cup}, so listen
      before you trust the arithmetic.
    tables: likely

tables:
  likely:
    title: What the others are likely to have
    text: Of the {die:plural} that you cannot see, about this many count as any one face.
    on_reference: yes
    for_each: unseen
    in: [sides * times for times in between(1, 4)]
    sideways: yes
    columns:
      - {title: "{Die:plural} unseen", value: unseen}
      - {title: "For a {bid} on {wild_face}", value: unseen // sides}
      - title: For any other face
        value: (2 if ruling.wild == 'wild' else 1) * unseen // sides

bring:
  dice:
    name: "{Die:plural}"
    count: dice_needed
    text: Ordinary ones, with {sides} sides.
  cups:
    name: "{Cup:plural}"
    count: players
    text: Any that you cannot see through.
    icon: cylinder
  coins:
    name: Coins
    count: 2
    text: "For the {piece.board}: one marks the number, and one the face."

pieces:
  board:
    name: bidding board
    text: Shows the latest {bid}, so that nobody has to remember it.
    file: boards
    layout: board
    values: {most_dice: dice_needed}
    lists:
      faces: {for_each: face, in: die, values: {face: face}}
    words:
      number_label: How many
      face_label: Which face
      reminder: >
        Raise the **number**, and name any face. Or keep the number, and raise the **face**. Or
        else look the last bidder in the eye, and say **“Liar!”**

worked_games:
  players: 2
  state: dice_left
