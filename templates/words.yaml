# The words that Rulepress itself prints. Their translations are in locales/.
# A game's own catalog of them must outlast an update. So a new word says which games it is `for`
# (see `features_of`), that it is `optional`, or what its `stand_in` is. One that is reworded says
# what it `was`.
format: 1
words:
  # Documents and files
  rulebook: {text: Rulebook, note: A document’s name.}
  reference: {text: Reference, note: The name of the one-page summary of the rules.}
  examples: {text: Examples of play, note: A document’s name.}
  script:
    text: "{Narrator}’s script"
    note: A document’s name. {narrator} is what the game calls the person who runs it.
  narrator: {text: Narrator, note: The person who runs a game.}
  first-page: {text: Print and play, note: The name of the kit’s first page.}
  kit: {text: Kit, note: The name of the PDF that holds everything.}
  cards: {text: Cards, note: The name of a PDF with several kinds of card.}
  sheets: {text: Sheets, note: The name of a PDF with several kinds of sheet to write on.}
  tokens: {text: Tokens, note: The name of a PDF with several kinds of small piece.}
  reprint: {text: Reprint, note: The name of a PDF of only some pieces.}
  sheet-label:
    text: "{game} · {pieces} · sheet {number} of {total}"
    note: In the margin of a page of pieces. {game} is the title, {pieces} what is on the page.
  ruler:
    text: "{length} mm. If not, print at 100%."
    note: Beside a printed ruler. {length} is a number.

  # The rulebook
  contents: {text: Contents, note: Over the table of contents.}
  how-to-read: {text: How to read this book, note: A heading.}
  how-to-read-text: >
    Plain text gives the author’s rules. A **ruling** is this edition’s answer to a question that
    the author left open. A **house rule** changes what the author wrote.
  parts: {text: What you need, note: The heading of the parts list.}
  in-the-kit: {text: In this kit, note: A column heading over what is printed.}
  to-bring: {text: From home, note: A column heading over what players must supply.}
  how-many: {text: Number, note: A narrow column heading over quantities.}
  range: {text: "{low}–{high}", note: A range of quantities or of pages.}
  on-page:
    text: "(page {page})"
    note: After the words of a reference. {page} is a number.
    stand_in: nothing
  index: {text: Index, note: The heading of the list of terms and their pages., stand_in: nothing}
  or-more: {text: "{number}+", note: "In a table, a number and all above it.", optional: yes}
  counted: {text: "{name} ({count})", note: "A thing to bring, and how many: a number or a range."}
  setup: {text: Setting up, note: A chapter’s heading.}
  each-round: {text: Each round, note: A chapter’s heading.}
  after-the-last-round: {text: After the last round, note: A chapter’s heading.}
  endings: {text: How the game ends, note: A chapter’s heading.}
  titled:
    text: "**{title}.** {text}"
    note: A paragraph that opens with its title. {text} is whole sentences.
  example:
    text: "{count, plural, =1 {Example} other {Examples}}"
    note: The label of a box with {count} examples. Do not print the number.
  ruling: {text: Ruling, note: The label of a box that settles what the author left open.}
  house-rule: {text: House rule, note: The label of a box that changes the author’s rules.}
  optional-house-rule: {text: Optional house rule, note: The label of a box.}
  other-reading: {text: "*Another reading:* {text}", note: "In a ruling. {text} is whole sentences."}
  as-written: {text: "*As written:* {text}", note: "The author’s rule, beside a house rule."}
  offered-house-rule: {text: "*Another house rule:* {text}", note: "{text} is whole sentences."}
  reason: {text: "*Why:* {text}", note: "The reason for a ruling. {text} is whole sentences."}
  other-rulings: {text: Rulings, note: A chapter’s heading.}
  asked:
    text: "*{gap}* {text}"
    note: A ruling within its rule. {gap} is a question, and {text} its answer.
    optional: yes
  about-edition:
    text: About this edition
    note: The heading of the appendix, on the source and the rulings.
    stand_in: other-rulings
  adapted: {text: These rules are adapted from the source that the credits name., stand_in: nothing}
  rulings-help:
    text: A small raised number in the rules marks a point that can be played in more than one way.
    note: In the appendix. A numbered list of those points follows.
    stand_in: nothing
  rulings-of-source:
    text: >
      A small raised number in the rules marks a **ruling**: this edition’s answer to a question
      that the author left open. A **house rule** changes what the author wrote.
    note: In the appendix. A numbered list of the rulings follows.
    stand_in: nothing
  source:
    text: "*Source:* {text}"
    note: "{text} says where the original game states a rule."
    stand_in: nothing
  at-a-glance:
    text: The game at a glance
    note: The heading of a short list of the steps of play.
    stand_in: reference
  set-up-picture:
    text: "{count, plural, one {The table, ready for # player.} other {The table, ready for # players.}}"
    note: Under a picture of the game as it begins.
    stand_in: for-players
  face-down: {text: Face down., note: In the key to that picture; said of cards., stand_in: nothing}
  face-up: {text: Face up., note: In the key to that picture; said of cards., stand_in: nothing}
  owner-looks:
    text: Only the owner may look.
    note: In the key to that picture; said of a player’s cards.
    stand_in: nothing
  empty-at-first:
    text: Empty at first.
    note: In the key to that picture; said of a place for cards.
    stand_in: nothing
  glossary: {text: Keywords, note: The heading of a glossary of what cards say., for: glossary}
  reminder:
    text: "*Reminder:* {text}"
    note: In the glossary. {text} is whole sentences, which some cards print too.
    for: glossary
  card-list: {text: The cards, note: The heading of a list of every card., for: effects}
  card-name: {text: Card, note: A column heading over names of cards., for: effects}
  card-text: {text: Effect, note: A column heading over what cards say., for: effects}
  other-cards: {text: Cards with no effect, note: Their names follow., for: effects}
  order:
    text: The order of effects
    note: A chapter’s heading.
    for: [triggers, reactions, chains, lasting, standing]
  order-lead-in:
    text: >
      Some cards wait for something to happen.{steps, plural, =1 {}
      other { When it does, go through these steps:}}
    note: "{steps} of the next four entries follow. Do not print the number."
    for: [triggers, reactions]
  order-ending: {text: Effects that last until that moment end., for: lasting}
  order-open:
    text: >
      The player to whom it happens carries out each of their face-up cards that waits for it, in
      the order of their choice.
    for: triggers
  order-hidden:
    text: >
      The player to whom it happens may reveal hidden cards that wait for it, one at a time, and
      carries out each. A card can be revealed only once for this.
    for: reactions
  order-others:
    text: Going clockwise, each other player does the same with the cards that concern them.
    for: onlookers
  order-cancel:
    text: >
      If a card cancels it, finish that card and stop: no more cards take effect, and what was
      cancelled does not happen.
    for: cancel
  order-impersonal:
    text: If it happens to nobody in particular, every player takes these steps, from the first player on.
    for: impersonal
  order-moved:
    text: A waiting card that leaves its place before its turn comes does nothing.
    for: triggers
  order-chain:
    text: >
      When one card sets off another, carry out the new card in full. Then go back and finish the
      first.
    for: chains
  order-lasting:
    text: >
      A lasting effect applies at once, for as long as its card says. Several that change the same
      number add up.
    for: [lasting, standing]
  credits: {text: Credits, note: A chapter’s heading.}
  colophon: Made with Rulepress. Icons by Lucide.
  colophon-examples: Every example in this book was played and checked by its engine.
  for-players:
    text: "{count, plural, one {For # player} other {For # players}}"
    note: On covers, and on a sheet that serves one number of players.
  for-player-range:
    text: "{most, plural, one {For {fewest} to # player} other {For {fewest} to # players}}"
    note: On covers.

  # The script and the examples
  script-help: Read the boxed lines aloud. The rest is for you alone.
  examples-help: >
    These games were really played, by the rules in the rulebook. Every choice was made at random,
    so they show how the game works, not how to play it well. You see everything here, even what
    the players could not.
  worked-game:
    text: "Game {number}: {Ending}"
    note: A heading. {ending} is the name of the way in which that game ends.
  played-by:
    text: This game is played by {players}.
    note: "{players} is a list of names."
    stand_in: nothing
  worked-game-players:
    text: "This game is played by {players}. Its seed is {seed}, and this command replays it:"
    note: "{players} is a list of names. A command follows."
  examples-help-kept:
    text: These games were really played, by the rules in the rulebook.
    stand_in: nothing
  examples-show-secrets:
    text: You see everything here, even what the players could not.
    stand_in: nothing
  chosen-by-bots:
    text: Their choices were made by a computer that had learnt the game.
    note: After the names of a game’s players.
    stand_in: nothing
  chosen-at-random:
    text: Every choice in this game was made at random.
    stand_in: nothing
  replayed-by: {text: "This command replays it:", note: It is a game. A command follows., stand_in: nothing}
  turning-point: {text: The turning point, note: The title of a paragraph about a game’s decisive round., stand_in: nothing}
  turning-comeback:
    text: "{player} has trailed by as much as {gap}, but takes the lead here and keeps it to the end."
    note: Before that round is told. {player} is a name, and {gap} a difference of scores.
    stand_in: nothing
  turning-swing:
    text: Here the game swings towards {players}.
    note: Before that round is told. {players} is one name or several, of those who go on to win.
    stand_in: nothing
  turning-end:
    text: What happens here does most to bring about the ending.
    note: Before that round is told.
    stand_in: nothing
  round: {text: "Round {number}", note: A heading.}
  rounds: {text: "Rounds {first} to {last}", note: A heading.}
  nothing-new:
    text: >
      {count, plural,
      =1 {Play goes on in the same way. This is how things stand afterwards:}
      other {Play goes on in the same way. This is how things stand after each:}}
    note: Under the heading of {count} rounds that are not told in full. A table follows.
  chain-resumed:
    text: "Back to {card}: {text}"
    note: "{card} is drawn; another card has interrupted its effect. {text} is whole sentences."
    for: chains
  card-quoted:
    text: "*{text}*"
    note: "{text} is what a card says. In a script without italics, use quotation marks."
    for: [triggers, reactions]
  rule-quoted:
    text: "*{text}*"
    note: "{text} is a rule's summary, in a worked game. In a script without italics, use quotation marks."
    optional: yes
  card-count:
    text: "{count, plural, one {# card} other {# cards}}"
    note: In a table, for a pile that is too large to show.
    for: effects
  in-this-order:
    text: "*In each player’s column: {names}.*"
    note: "{names} is a list of stats with slashes between them, as in the table above."

  # The kit’s first page
  step-print: {text: Print, note: A heading; something to do.}
  step-cut: {text: Cut, note: A heading; something to do.}
  step-bring: {text: Bring, note: A heading; something to do.}
  step-play: {text: Play, note: A heading; something to do.}
  print-help:
    text: >
      Print on {paper} paper at **100%**, not “fit to page”.
      {backs, select,
      short-edge {Print **on both sides, flipping on the short edge**.}
      other {Print **on both sides, flipping on the long edge**.}}
      The whole file prints as one job: single-sided pages have blank backs.
    note: "{paper} is A4 or Letter. {backs} says how the printer turns the paper."
  pages: {text: Pages, note: A narrow column heading over page numbers.}
  sides: {text: Sides, note: A narrow column heading over 1 or 2 printed sides.}
  thin-paper: {text: Thin paper shows through, note: The label of a warning.}
  thin-paper-text: >
    Some cards are secret. Print them on heavy card, or slip each into a sleeve in front of an
    ordinary playing card.
  cut-help: Cut along the fine lines, using the marks in the margin to line up your ruler.
  fold-help: Fold along the dashed lines.
  glue-help: Glue each back to its front before you cut.
  backs-help: Cut from the front, as printers shift the backs a little.
  pawn-help:
    text: Stand each pawn up like a tent, and glue one of its pale feet over the other.
    for: board
  join-help:
    text: >
      A large piece comes in numbered tiles. Cut each out, and join them in the order of their
      numbers: glue a tile onto the pale flap that shows its number, so that its edge lies on the
      dotted line and the ticks meet.
    note: For a board that is larger than the paper. The ticks are short lines across the seam.
    stand_in: nothing
  play-help: >
    One of you reads the rulebook. The reference page then serves everyone at the table.
  for-your-table: {text: For your table, note: The heading of a table by number of players.}
  counts-help: Find your number of players, and use only this many of each.
  marked-help: >
    Find your number of players. Some pages differ with it: you need only yours, in as many copies as
    shown. Of the other things, use only this many.
  players: {text: Players, note: A row heading over numbers of players.}
  page-to-print: {text: "{piece}: page", note: A row heading over page numbers.}
  copies-to-print: {text: "{piece}: copies", note: A row heading over numbers of copies.}

  # Plain narration, for steps that have no words of their own
  nobody: {text: nobody, note: In place of a player’s name.}
  none: {text: none, note: In place of a card or a list.}
  "yes": {text: "yes", note: A value.}
  "no": {text: "no", note: A value.}
  player: {text: "Player {number}", note: For a seat that has no name.}
  board: {text: Board, note: "A game’s board, if the game gives it no name.", for: board}
  before: {text: Before, note: Over a diagram of the board., for: board}
  after: {text: After, note: Over a diagram of the board., for: board}
  empty-board: {text: Nothing stands on it., note: Describes a diagram of the board., for: board}
  stands-on:
    text: "{thing} on {places}."
    note: Describes a diagram. {thing} is a kind of token, and {places} a list of places.
    for: board
  arrow-between:
    text: An arrow leads from {source} to {target}.
    note: Describes a diagram. Both are places.
    for: board
  changed-places:
    text: "Marked as changed: {places}."
    note: Describes a diagram. {places} is a list of places.
    for: board
  owned:
    text: "{owner}’s {thing}"
    note: "{owner} is a player; {thing} is a stat or a place for cards."
  tell-choice:
    text: "{who, plural, =1 {{Who} chooses {answer}.} other {{Who} choose {answer}.}}"
    note: "{who} is one player or a list of them."
  tell-sealed: {text: "{Who} secretly chooses {answer}.", note: "{who} is a player."}
  tell-pick: {text: "Chance picks {answer}.", note: "{answer} is a player, a card or a number."}
  tell-move-taken: {text: "{Who} takes the move **{move}**.", note: "{who} is a player; {move} is a heading.", for: moves}
  ask-move: {text: "Which move do you take?", note: "Moves follow, and “none”.", for: moves}
  moves: {text: Moves, note: "A chapter’s heading: a role-playing game’s rules, taken when the story calls for them.", for: moves}
  worked-session: {text: "Session {number}", note: "A heading, over some play of a game that has no ending.", for: endless}
  random-tables: {text: Random tables, note: A chapter’s heading. Dice choose a row of each., for: random_tables}
  table-result: {text: Result, note: A column’s heading., for: random_tables}
  table-chance: {text: Chance, note: A column’s heading. Percentages follow., for: random_tables}
  or-less: {text: "{number} or less", note: "In a table, a number and all below it.", for: random_tables}
  dice-notation: {text: "{count}d{sides}", note: "Dice, as in 2d6. {count} is empty for one die.", for: random_tables}
  tell-row:
    text: "*{Table}* ({total}): {text}{is_sentence, select, yes {} other {.}}"
    note: "{table} is a heading, {total} what was rolled, and {text} that row, which may have its own full stop."
    for: random_tables
  tell-reroll: {text: "{die} is rolled again.", note: "{die} is drawn.", for: reroll}
  tell-explode: {text: "{die} is rolled again and added to.", note: "{die} is drawn.", for: explode}
  tell-roll: {text: "The roll is {dice}.", note: "{dice} are drawn."}
  tell-own-roll: {text: "{Who} rolls {dice}.", note: "{who} is a player; {dice} are drawn."}
  tell-change: {text: "{Place}: now {value}.", note: "{place} is a stat, perhaps a player’s.", was: "{Place} is now {value}."}
  tell-deal: {text: "{Who} gets {cards}.", note: "{who} is a player; {cards} are drawn."}
  tell-unseen-deal:
    text: "{Who} gets {count, plural, one {# card} other {# cards}}, face down."
    note: "{who} is a player."
  tell-move:
    text: "From {source} to {target}: {cards}."
    note: "{source} and {target} are places for cards; {cards} are drawn."
  tell-unseen-move:
    text: "From {source} to {target}: {count, plural, one {# card} other {# cards}}, face down."
    note: "{source} and {target} are places for cards."
  tell-refill:
    text: "Shuffled into {target}: {source}."
    note: "{source} and {target} are places for cards. {target} had run out."
    for: refill
  tell-shuffle: {text: "Shuffled: {place}.", note: "{place} is a place for cards.", for: shuffle}
  tell-look:
    text: "{Who} looks at the top of {place}: {cards}."
    note: "{who} is a player; {place} is a place for cards; {cards} are drawn."
    for: look
  tell-unseen-look:
    text: "{Who} looks at the top of {place}: {count, plural, one {# card} other {# cards}}."
    note: "{who} is a player; {place} is a place for cards."
    for: look
  tell-reorder:
    text: "{Who} puts them back, from the top down: {cards}."
    note: "{who} is a player, who has looked at cards; {cards} are drawn."
    for: look
  tell-unseen-reorder:
    text: "{Who} puts them back in a secret order."
    note: "{who} is a player, who has looked at cards."
    for: look
  tell-turn: {text: "It is {who}’s turn.", note: "{who} is a player.", for: next_turn}
  tell-skip: {text: "{Who} will miss a turn.", note: "{who} is a player.", for: skip}
  tell-reverse: {text: Play now goes the other way., note: The order of turns is reversed., for: reverse}
  tell-shown: {text: "Shown: {value}.", note: Something is revealed.}
  tell-shown-place:
    text: "{Place} shown: {value}."
    note: "{place} is a stat or a place for cards, perhaps a player’s."
    was: "{Place} is shown: {value}."
  tell-end:
    text: >
      {winners, plural,
      =0 {The game is over: {ending}.}
      =1 {The game is over: {ending}. {Winners} wins.}
      other {The game is over: {ending}. {Winners} win.}}
    note: "{ending} is the name of a way to end; {winners} is a list of players."
  tell-resolve:
    text: "{card}: *{text}*"
    note: "{card} is drawn, and is now played or otherwise resolved. {text} is what it says."
    for: effects
  tell-trigger:
    text: "{Who}’s {card} takes effect."
    note: "{who} is a player; {card} is drawn, and has waited for this moment."
    for: triggers
  tell-react: {text: "{Who} reveals {card}.", note: "{who} is a player; {card} is drawn.", for: reactions}
  tell-cancel: {text: That cancels it., note: A card stops what was about to happen., for: cancel}
  tell-option:
    text: "{Who} chooses: *{effect}*"
    note: "{who} is a player. {effect} is whole sentences from a card."
    for: options
  tell-decline: {text: "{Who} declines.", note: "{who} is a player, to whom a card made an offer.", for: options}
  tell-mark:
    text: "{Counter} on {card}: now {count}."
    note: "{counter} is the name of a kind of marker; {card} is drawn."
    for: counters
  equal-cards: {text: "{count}\u00a0×\u00a0{card}", note: "{card} is drawn once for {count} of it.", optional: yes}
  marked-card:
    text: "{card} ({counter}: {count})"
    note: A card’s name, with a kind of marker and how many of those lie on it.
    for: counters

  # The questions that cards ask
  ask-option: {text: "What do you do?", note: The options of a card follow., for: options}
  ask-target: {text: "Whom do you choose?", note: Players’ names follow., for: targets}
  ask-next: {text: "Which card takes effect first?", note: Cards follow., for: triggers}
  ask-reaction: {text: "Do you reveal a card?", note: "Cards follow, and “none”.", for: reactions}
  do-nothing: {text: Do nothing., note: The option that declines what a card offers., for: options}
  ask-top-card: {text: "Which of these cards goes highest?", note: Cards of a pile follow., for: look}

# What cards say. These are joined to each other, so they have no capital and no full stop.
phrases:
  does-sentence:
    text: "{Effect}."
    note: Makes a sentence of any of the entries that follow.
  does-sentences: {text: "{first} {second}", note: Two sentences in a row., for: effects}
  does-and:
    text: "{first} and {second}"
    note: "Two things to do: “draw a card and gain 1 coin”. Both are in the same form."
  does-list: {text: "{first}, {second}", note: The earlier items of a longer list of things to do.}
  does-then: {text: "{first}, then {second}", note: Two things to do in this order.}
  does-or: {text: "{first} or {second}", note: Two things to choose between.}
  does-after:
    text: "{first}. Then {second} | they: {first:they}, then {second:they}"
    note: >
      Two longer things to do in this order. The form “they” follows “each rival”. You can ask an
      effect for any form that the game’s phrases have in your language, as in {first:they}.
  does-choose:
    text: "choose one: {options} | they: chooses one: {options}"
    note: "{options} are things to do. The form “they” follows “each rival”."
  does-options: {text: "{first}; or {second}", note: The options after “choose one”.}
  does-may:
    text: "you may {effect:plain} | they: may {effect:plain} | simple: you may do this: {effect}"
    note: >
      {effect:plain} is a keyword’s phrase as it stands. If your language needs an infinitive, ask
      for {effect:may}. The form “simple” is used when the effect lacks the form that you ask for.
  does-price:
    text: >
      you may {price:plain}. If you do, {effect}
      | they: may {price:plain} to {effect:plain}
      | simple: you may do this: {price}. If you do, {effect}
    note: Paying the {price} is a choice, and gives the {effect}.
  does-if:
    text: "if {condition}, {effect} | they: {effect:they} if {condition:they}"
    note: "{condition} is like “you have no coins”; its form “they”, like “they have no coins”."
  does-unless:
    text: "unless {condition}, {effect} | they: {effect:they} unless {condition:they}"
    note: "{condition} is the same phrase as after “if”."
  does-otherwise:
    text: "{first}. Otherwise, {second} | they: {first:they}, and otherwise {second:they}"
    note: "{first} has a condition."
  does-per:
    text: >
      {effect:plain} for each {thing}
      | they: {effect:they} for each {thing:they}
      | simple: for each {thing}, {effect}
    note: "{thing} is like “card in your hand”."
  does-each-rival:
    text: "each rival {effect:they} | simple: each rival: {effect}"
    note: A rival is any other player. {effect:they} is like “draws a card”.
  does-each-player:
    text: "each player {effect:they} | simple: each player: {effect}"
    note: The one who plays the card too.
  does-each:
    text: "each {who} {effect:they} | simple: each {who}: {effect}"
    note: "{who} is like “player with no coins”."
  does-one-rival:
    text: "a rival of your choice {effect:they} | simple: a rival of your choice: {effect}"
    note: "{effect:they} is like “draws a card”."
  does-one-player:
    text: "a player of your choice {effect:they} | simple: a player of your choice: {effect}"
    note: That may be the one who plays the card.
  does-one:
    text: "choose one {who}. That player {effect:they} | simple: choose one {who}. That player: {effect}"
    note: "{who} is the same phrase as after “each”."
  does-named-they:
    text: "that player {effect:they} | simple: that player: {effect}"
    note: After a beginning such as “When a rival buys a card,”.
  does-named:
    text: "{who} {effect:they} | simple: {who}: {effect}"
    note: "{who} is like “the player on your left”."
  does-until:
    text: "{until}, {effect}"
    note: "{until} is like “until your next turn”."
  does-when:
    text: "{event}, {effect}"
    note: "{event} is like “when you buy a card”."
  does-reaction:
    text: >
      {event}, you may reveal this from your {zone} to {effect:plain}
      | simple: {event}, you may reveal this from your {zone}. If you do, {effect}
    note: >
      {event} is like “when you would lose coins”. {zone} is a name such as “hand”, which you can
      ask for a form too.
  does-while-yours:
    text: "while this is in your {zone}, {effect}"
    note: “This” is the card. {zone} is the name of a place where a player’s cards lie.
  does-while:
    text: "while this is in the {zone}, {effect}"
    note: “This” is the card. {zone} is the name of a place on the table.
  does-cancel:
    text: "cancel it | they: cancels it"
    note: >
      “It” is what was about to happen. Give it each form that the other entries ask of an effect.
  does-a-rival:
    text: a rival of your choice
    note: Stands within a keyword’s phrase. Add the cases that your language needs.
  does-every-rival:
    text: each rival
    note: Stands within a keyword’s phrase. Add the cases that your language needs.
  does-every-player:
    text: each player
    note: Stands within a keyword’s phrase. Add the cases that your language needs.
  does-a-player:
    text: a player of your choice
    note: Stands within a keyword’s phrase. Add the cases that your language needs.

# No kit prints these, so a kit's translation is complete without them.
other_words:
  sheet-number: {text: "Sheet {number} of {total}", note: In the margin of a page of cards.}
  beside: {text: "{first}, {second}", note: Two short facts in one line.}
  player-count: "{count, plural, one {# player} other {# players}}"
  seed: {text: "seed {seed}", note: The number that decides all that is random.}

  # A game at the terminal
  play-question: {text: "What do you choose?", note: A list of answers follows.}
  play-prompt: {text: "1 to {most}, or q to leave", note: "The reader types a number, or the key q."}
  play-no-answer: "That is none of the answers above: type the number in front of one."
  play-ending: {text: "Ending: {ending}", note: "{ending} is the name of a way to end."}
  play-locked: "Unfinished, and locked by round {round}: from here, play only circles."
  play-endless: Play stops here. This game has no ending.
  play-unfinished: Unfinished, in round {round}.

  # The table in a browser
  table-undo: {text: Undo, note: A button that takes back the last answer.}
  table-view: {text: View, note: "Before a menu of players: whose knowledge the screen shows."}
  table-everyone: {text: What all know, note: In that menu.}
  table-game:
    text: Game
    note: "A button that opens a menu for saving, loading and beginning again."
  table-players: {text: Players, note: Before a menu of numbers.}
  table-seed: {text: Seed, note: Before a field for the number that decides all that is random.}
  table-language: {text: Language, note: Before a menu.}
  table-new-game: {text: New game, note: A button.}
  table-save: {text: "Save, with all its secrets", note: A button that saves the game in a file.}
  table-load: {text: Load a saved game, note: A button.}
  table-close: {text: Close, note: A button.}
  table-keys:
    text: "Keys 1 to 9 pick an answer, and so do the arrows with Enter. Esc puts picks back, and U undoes."
    note: Help in a menu.
  table-played-by:
    text: played by
    note: "Spoken after a seat’s name, before a menu of the next three."
  table-person: {text: Person, note: Who plays a seat.}
  table-bot: {text: Bot, note: A program that tries to win.}
  table-random: {text: At random, note: A seat that chooses by chance.}
  table-hidden: {text: hidden, note: Spoken in place of a secret value.}
  table-pass: {text: "Pass the screen to {who}.", note: "{who} is a player."}
  table-uncover: {text: Nobody else is looking, note: A button that shows that player’s secrets.}
  table-lap: "The screen goes to each of you in turn, so that nobody can tell who is asked."
  table-unasked: Nothing more is asked of you now.
  table-done: {text: Done, note: A button that gives the answer as picked so far.}
  table-go-on: {text: Play on, note: A button that lets bots go on.}
  table-training: "The bots are learning the game, which may take a minute…"
  table-over: The rules ask nothing more.
  table-story: {text: The story so far, note: Over the account of what has happened.}
  table-make-example: {text: Make an example, note: A button.}
  table-select-help: "Pick the first line of the example, then its last."
  table-shows-secrets: "This shows every seat’s secrets. Go on?"
  table-correct-help: "If the rules did what you did not mean, type the right outcome here."
  table-other-outcomes: {text: Other outcomes, note: Opens more fields.}
  table-passes: This example passes.
  table-fails: This example fails until the rule is mended.
  table-unreadable: This example cannot be read.
  table-copy: {text: Copy, note: A button.}
  table-paste:
    text: "Paste it into {file}, below line {line}."
    note: "Of an example. {file} is a file’s name, and {line} a number."
  table-keep:
    text: Keep for the examples of play
    note: A button that keeps the whole game for the kit.
  table-kept: {text: "The game is kept in {file}.", note: "{file} is a file’s name."}
  table-replayed: "The rules were saved. Under them, the game goes just as it did."
  table-parts: >
    The rules were saved. Under them the game goes otherwise, from the mark in the story.
  table-cut-short: >
    The rules were saved. Under them the game goes otherwise from the mark in the story, and later
    answers no longer fit. Until you play on, another save can bring them back.
  table-parts-here:
    text: The new rules part from the game here.
    note: A mark in the account of what has happened.
  table-before: {text: Before, note: In front of what happened under the old rules.}
  table-stopped: Rulepress has stopped. Start it again to play on.

  # A simulation
  simulation: {text: Simulation, note: A document’s name.}
  games:
    text: "{count, plural, one {{games} game} other {{games} games}}"
    note: "{games} is {count}, written out with its separators."
  games-each: {text: "{games} each", note: "{games} is such as ‘1,000 games’, for each of several runs."}
  random-play: random play, in which every legal answer is equally likely
  strategy-play: the strategy "{name}", and otherwise random play, in which every legal answer is equally likely
  assumes: {text: "Assumes {play}.", note: "{play} is one of the two passages above."}
  assumes-random: Assumes random play.
  assumes-strategy: Assumes the strategy above.
  caution: It checks the rules, and does not predict a real table.
  intervals: {text: "Ranges in brackets are {share} confidence intervals.", note: "{share} is 95%."}
  whiskers: {text: So are the whiskers in the charts., note: It follows the sentence on intervals.}
  assumptions: {text: What these figures assume, note: The label of a box.}
  findings: {text: Findings, note: A heading over what looks amiss.}
  no-findings: "No findings: no lock, no idle rule, no choice with only ever one answer."
  finding-lock:
    text: >
      suspected lock: {some} of {games} reached a position from which play only circles among a few others
    note: "{some} is a number; {games} is such as ‘1,000 games’."
  finding-cut-short:
    text: "{some} of {games} ran past {rounds} rounds, or stuck within one"
    note: "{some} is a number; {games} is such as ‘1,000 games’; {rounds} is a large round number."
  finding-endless: "the game has no ending, so {length, select, open {each was played for {rounds} rounds} other {each was played until its rules ran out}}"
  finding-idle-rule: the rule '{rule}' never did anything
  finding-forced-choice: the choice of '{names}' never had more than one legal answer
  line: {text: "line {line}", note: In the game’s file.}
  locked-by: {text: "locked by round {round}:", note: A command follows that replays such a game.}
  how-games-end: {text: How games end, note: A heading.}
  figure: {text: Figure, note: A column heading over the names of statistics.}
  unfinished: {text: unfinished, note: A row heading; games that did not end.}
  seat-wins: {text: "seat {seat} wins", note: A row heading.}
  mean-rounds: {text: mean rounds, note: A row heading.}
  mean-rounds-finished: {text: mean rounds if finished, note: A row heading.}
  median: {text: median, note: A row heading.}
  deviation: {text: standard deviation, note: A row heading.}
  share-by-ending: {text: The share of games with each ending., note: Under a chart.}
  share-of-ending: {text: "{Ending}: the share of games.", note: Under a chart.}
  how-long: {text: How long games last, note: A heading.}
  by-rounds: {text: Finished games by rounds, note: Over a chart.}
  bots-play: {text: "bots that learnt from {games} against themselves", note: "Who plays. {games} is such as ‘1,000 games’."}
  strategy-of: {text: 'the strategy "{name}"', note: Who plays.}
  at-random: {text: random play, note: Who plays.}
  in-seats:
    text: "{who} in {count, plural, one {seat} other {seats}} {seats}"
    note: "{who} is one of the three passages above; {seats} is such as ‘1 and 3’."
  assumes-bots: Assumes the bots above.
  bots-caution: Bots do not talk, make deals or read faces, and people may find better play.
  spreads:
    text: >
      Square brackets hold the lowest and the highest figure of {count} separate trainings. A question mark means no verdict.
    note: "{count} is 2 or more."
  spread-dots: {text: "In the charts, dots mark that spread.", note: It follows the sentence on trainings.}
  about: {text: "{run}: {text}", note: "{run} is such as ‘3 players’; {text} is a sentence."}
  from-to: {text: "{low} to {high}", note: A range that begins below zero.}
  look-first: {text: What to look at first, note: A heading.}
  no-alarms: No seat and no card stands out in these games.
  alarm-strong-seat: "seat {seat} looks too strong: it wins {share} of games, where the average seat wins {usual}"
  alarm-weak-seat: "seat {seat} looks too weak: it wins {share} of games, where the average seat wins {usual}"
  alarm-strong-card: "{card} looks too strong or too cheap: its owners win {share} of their games, and those who passed it up {usual}"
  alarm-weak-card: "{card} looks too weak or too dear: its owners win {share} of their games, and those who passed it up {usual}"
  alarm-coveted-card: "{card} looks too strong or too cheap: hardly anyone passes it up, and its owners win {share} of their games, the others {usual}"
  alarm-shunned-card: "{card} looks too weak or too dear: only {share} of the bots that could take it did, against {usual} for a typical card"
  alarm-decided-early: "games look decided early: the leader at half-time wins {share} of them"
  alarm-no-verdict: "no verdict on who wins: it changes too much from one training of the bots to the next"
  alarm-hidden-teams: "no verdict on who wins: hidden teams win by talking and reading faces, which bots cannot do"
  seat: {text: "seat {seat}", note: A place at the table.}
  figure-of: {text: "{who} {what}", note: "A row heading. {who} is a seat or a role; {what} is one of the four words below."}
  standing-wins: {text: wins, note: The share of games won.}
  standing-ties: {text: ties, note: The share of games tied.}
  standing-score: {text: score, note: The mean score.}
  standing-margin: {text: margin, note: Points ahead of the best rival.}
  tied-games: {text: tied games, note: A row heading.}
  final-lead: {text: lead of the best score, note: A row heading; over the second best.}
  half-time: {text: half-time leader wins, note: A row heading.}
  lone-bot: {text: lone bot, note: One bot among players who choose at random.}
  random-player: {text: random player, note: One who chooses at random.}
  who-wins: {text: Who wins, note: A heading.}
  chart-wins: {text: The share of games won., note: Under a chart.}
  chart-even: {text: The dotted line is the average seat., note: Under a chart.}
  chart-scores: {text: The mean score., note: Under a chart.}
  chart-skill: {text: "How much skill matters: one bot among random players, and a random player in its place.", note: Under a chart.}
  chart-cards: {text: "How much more often a card’s owners win than those who passed it up.", note: Under a chart.}
  choices: {text: Choices, note: A heading.}
  about-choices: "How often each answer is taken when it is on offer."
  other-answers: "Other answers: {count}."
  about-cards: "How often each card is chosen, and how its owners fare against those who could have taken it and never did."
  watched: {text: "From the first {games}.", note: "{games} is such as ‘1,000 games’."}
  card-taken: {text: taken in a game, note: A column heading; how many times.}
  card-played: {text: played in a game, note: A column heading; how many times.}
  card-uptake: {text: taken if possible, note: "A column heading; of those who could take the card, the share who did."}
  card-owners: {text: owners win, note: A column heading.}
  card-passers: {text: passers win, note: A column heading; those who could have taken the card and did not.}
  card-edge: {text: difference, note: A column heading.}
  card-points: {text: in points, note: A column heading; the same difference in the score.}
  rounds-of-run: {text: "{run}: finished games by rounds.", note: "Under a chart. {run} is such as ‘3 players’."}
