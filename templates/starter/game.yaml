# A small game to change into your own. In this folder, try:
#
#   rulepress check       runs the examples below
#   rulepress play .      narrates a game
#   rulepress preview .   shows the pages, and follows each save
#   rulepress build       writes the kit to build/
format: 1
title: TITLE
tagline: Dive for pearls, and come up before the shark does
theme: theme.yaml
players: {from: 2, to: 4, in_examples: 3}
credits:
  by: A game by you
  text: Say here who made the game, and on what terms others may use it.

# Give each number a name, and use that name in the steps and in the words.
# Change one here, and the cards, the sheet, the rulebook and the engine all follow.
rounds: 4
numbers:
  deepest_dive: 3
  shark_cards: 3
  best_score: rounds * deepest_dive * great_pearl.worth

# What each player keeps track of. A range gives the sheet its track.
stats:
  score:
    name: Score
    of: player
    range: [0, best_score]

# A deck is its cards, and also the shuffled pile where they start.
# Its looks are in layouts/ and art/. A card with no image shows its icon.
decks:
  sea:
    name: Sea cards
    text: Pearls to find, and sharks to fear.
    layout: sea-card
    back: sea-back
    cards:
      pearl:
        name: Pearl
        count: 4 * players
        icon: shell
        color: "#1f6f8b"
        art: {image: art/pearl.svg}
        text: Worth **{pearl.worth}** if you bring it up.
        facts: {worth: 1}
      great_pearl:
        name: Great pearl
        count: players
        icon: gem
        color: "#6b3fa0"
        art: {image: art/great-pearl.svg}
        text: Worth **{great_pearl.worth}** if you bring it up.
        facts: {worth: 2}
      shark:
        name: Shark
        count: shark_cards
        icon: fish
        color: "#a32b20"
        art: {image: art/shark.svg}
        text: Your whole catch is lost.

# Where cards lie, and who sees their faces: everyone, their owner, or nobody.
zones:
  catch: {name: catch, of: player, holds: sea, seen_by: everyone}

# Names for things that follow from the rest.
terms:
  leaders:
    who: player.score == highest(everyone.score)

endings:
  richest:
    name: The richest diver
    winners: leaders

# A rule keeps its words, its steps and its examples together.
setup:
  - rule: begin
    title: Put out to sea
    icon: sailboat
    text: >
      Take a {piece.sheet} each. Shuffle the {sea} that your number of players needs, and put them
      face down in the middle.
    summary: Take a sheet each, and shuffle the {sea}.
    do:
      - say: "{everyone} put out to sea."

each_round:
  - rule: dive
    title: Dive
    icon: waves-arrow-down
    text: >
      Everyone secretly chooses how deep to dive, from one card to {deepest_dive}, and all show it
      at once with their fingers. Then each draws that many {sea}, face up, as their {catch}.
    summary: Choose a depth of up to {deepest_dive} in secret. Draw that many cards.
    do:
      - together: diver
        in: everyone
        choose: depth
        from: between(1, deepest_dive)
        ask: How many cards deep will you dive?
        quiet: yes
        do:
          - deal: sea
            count: depth
            to: diver.catch
            say: "{diver} dives {depth} deep, and finds {cards}."
    examples:
      - answers:
          - {by: Ann, depth: 2}
          - {by: Ben, depth: 1}
          - {by: Cleo, depth: 1}
          - sea: [pearl, great_pearl, shark, pearl]
        then: {Ann.catch: [pearl, great_pearl], Ben.catch: [shark]}

  - rule: surface
    title: Surface
    icon: sun
    text: >
      If your {catch} has no {shark}, add the worth of its cards to your {score}. Then shuffle
      everyone’s cards back into the deck.
    summary: No {shark}? Add your {catch} to your {score}. Shuffle all cards back.
    do:
      - for_each: diver
        in: everyone
        do:
          - if: shark in diver.catch
            then:
              - say: "{diver} meets a {shark}, and comes up empty-handed."
            else:
              - change: diver.score
                by: total(diver.catch.worth)
                say: "{diver} comes up safely, and now has a {score} of {diver.score}."
      - move: everyone.catch
        to: sea
        quiet: yes
    examples:
      - text: "{Ann} holds {Ann.catch}, and {Ben} holds {Ben.catch}."
        players: 2
        given: {Ann.catch: [pearl, great_pearl], Ben.catch: [pearl, shark]}
        then: {Ann.score: 3, Ben.score: 0, everyone.catch: []}

after_the_last_round:
  - rule: count
    title: Count the pearls
    icon: trophy
    text: After round {rounds}, the highest {score} wins. Players who tie share the win.
    summary: After round {rounds}, the highest {score} wins.
    do:
      - end: richest
        say: "{winners, plural, one {{winners} wins.} other {{winners} share the win.}}"
    examples:
      - text: "{Ann} has a {score} of {Ann.score}, {Ben} {Ben.score} and {Cleo} {Cleo.score}."
        given: {Ann.score: 7, Ben.score: 9, Cleo.score: 4}
        ending: richest
        winners: Ben

# What is printed besides the cards.
pieces:
  sheet:
    name: diver’s log
    text: Circle your {score} after each dive.
    file: sheets
    layout: log
    count: players
    words: {subtitle: "{game.title}", name_label: Diver, notes_label: Tall tales}
    lists:
      tracks:
        - words: {label: "{score}"}
          tracks: {track: score}

# The rulebook's opening words, and its cover. Without `cover`, the theme draws one.
chapters:
  reef:
    title: The reef
    place: front
    text: |
      The best pearls lie deepest, and so do the sharks. You have {rounds} dives before sunset.

      Each time, you choose how deep to go. Every card that you draw could be a {great_pearl}, but a single {shark} costs you all that you found on the way down. The diver who brings up the most wins.

      ::: figure art/seabed.svg alt="A shark swims over the oyster beds."
  card:
    title: Reading a card
    place: after
    text: |
      ::: figure great_pearl
          - title: What you have found.
          - worth: What it adds to your {score}. A {shark} has no number.

cover: {name: Rulebook, layout: cover}

worked_games:
  state: score

bring:
  pencils: {name: Pencils, count: players}
