format: 1
title: The Long Road
tagline: Carry the post through wild country. There is always another letter.
theme: theme.yaml
book: a5
players: {from: 1, to: 4, in_examples: 3}
cast: [Wren, Osric, Pia, Tam]
credits:
  by: A role-playing game with no game master and no end
  text: "*{game.title}* was made for Rulepress, and is under its MIT licence."

cover: {name: A role-playing game, layout: cover}

words:
  scout: scout
  drover: drover
  peddler: peddler
  miss: miss
  weak_hit: weak hit
  strong_hit: strong hit
  fair: fair
  cloud: cloud
  thunder: thunder

numbers:
  gifted: 2
  mastery: 3
  full_pack: 6
  worn_out: 4
  storm_breaks: 6
  overdue: 8
  pips_a_meal: 3

dice:
  die: {name: "die | plural: dice"}
  sky:
    name: weather die
    faces: [fair, fair, fair, cloud, cloud, thunder]
    symbols: {fair: sun, cloud: cloud, thunder: zap}
    color: "#dfe9f5"

board:
  name: map
  hexes: 7 x 5
  kinds:
    town: {name: town, mark: T, icon: house, color: "#e9b8a4", facts: {hardship: 0}}
    heath: {name: heath, mark: H, icon: wheat, color: "#efe6bd", facts: {hardship: 0}}
    forest: {name: forest, mark: F, icon: trees, color: "#b5d0a4", facts: {hardship: 1}}
    marsh: {name: marsh, mark: M, icon: droplets, color: "#b7d5d8", facts: {hardship: 1}}
    peaks: {name: peaks, mark: P, icon: mountain, color: "#cfc8c2", facts: {hardship: 2}}
  map: |
    F F H H P P T
     F T H F P H #
    H H F F P H H
     H M M H H F #
    T M M H F T F
  places:
    saltgate: {at: a5, name: Saltgate}
    alder: {at: b2, name: Alder}
    highwell: {at: g1, name: Highwell}
    tolling: {at: f5, name: Tolling}
  tokens:
    party: {shape: disc, icon: footprints, color: accent, text: Shows where you are.}
    address: {shape: disc, icon: mail, color: seal, text: Shows where the letter is going.}

stats:
  calling: {name: calling, of: player, one_of: [scout, drover, peddler]}
  grit: {name: Grit, of: player}
  wits: {name: Wits, of: player}
  heart: {name: Heart, of: player}
  weariness: {name: weariness, of: player, range: [0, worn_out]}
  renown: {name: renown, of: player}
  party: {name: party, holds: place, start: saltgate}
  address: {name: address, holds: place, start: alder}
  food: {name: food, range: [0, full_pack], start: full_pack}
  storm: {name: storm, range: [0, storm_breaks]}
  days: {name: days, range: [0, overdue]}

terms:
  clouds: {takes: face, is: 2 if face == thunder else 1 if face == cloud else 0}

headings: {round: "Scene {number}", rounds: "Scenes {first} to {last}"}

chapters:
  idea:
    place: front
    title: The post must go
    text: |
      Between the sea and the high wells lie four towns, and no one goes from one to another
      without a reason. You are the reason: the carriers of the post. You have one bag, one mule
      and each other.

      You play by talking. Say what your carrier does, ask the others what they see, and build on
      their answers. Nobody runs the game and there are no turns. When the story comes to
      something that a **move** speaks of, take that move, and let its outcome steer what you say next.

      Nobody wins, and nothing ends the game. Stop at a campfire or a town gate, keep the sheets,
      and pick up the bag another evening.
  care:
    place: front
    title: Look after each other
    box: note
    text: Anyone may ask to leave something out of the story, or to take it back, and need not say why.
  country:
    place: front
    title: The country
    text: |
      The {party} keeps together, so one token stands for you all. A hex is about a day’s walk, and
      its **hardship** says how rough the going is. The map shows only the land: what else lies
      there is yours to find.

      ::: figure board "From the sea at {saltgate} to the mountains of {highwell}." place=wide

      - **{saltgate}** smells of tar and herring. Everyone there is waiting for a ship.
      - **{alder}** is built round a tree that is older than its laws.
      - **{tolling}** casts bells, and rings each one until it is sold.
      - **{highwell}** has the sweetest water in the country, and no news at all.
    tables: hardships
  rolling:
    title: Dice and clocks
    text: |
      To **roll with** an ability, roll two {die:plural} and add it. The total is a {strong_hit},
      a {weak_hit} or a {miss}. The move says what each means.

      A **clock** is a circle in segments, which you fill one at a time. Each carrier has a clock of
      {weariness}. The party shares two, the {storm} and the {days}, and a track of {food}.
    tables: [outcome, chances]

setup:
  - rule: carriers
    title: Make your carriers
    icon: users
    text: |
      Each choose a {calling}, and take its sheet. Several may choose the same, and each print a copy.
      Give each of your abilities, {grit}, {wits} and {heart}, a different number from 0 to {gifted}.
      Write down a name and a look, and answer the sheet’s questions aloud.

      The {party} sets out from {saltgate} with {full_pack} {food}, and every clock is empty. The
      first letter's {address} is {alder}. Roll to learn what it looks like.
    summary: Each choose a {calling}. Set out from {saltgate} for {alder}, with {full_pack} {food} and a letter.
    tables: letters
    do:
      - for_each: you
        in: everyone
        do:
          - choose: calling
            from: [scout, drover, peddler]
            by: you
            ask: What is your {calling}?
            quiet: yes
          - choose: {grit: "between(0, gifted)", wits: "between(0, gifted)", heart: "between(0, gifted)"}
            where: count(distinct([grit, wits, heart])) == 3
            by: you
            ask: What are your {grit}, {wits} and {heart}?
            say: "{you} is a {you.calling}, with the abilities {you.grit}, {you.wits} and {you.heart}."
      - roll_on: letters
    examples:
      - printed: no
        players: 1
        answers: [{calling: scout}, {grit: 1, wits: 2, heart: 0}, {letters: 1}]
        then: {Wren.calling: scout, Wren.wits: 2, food: 6, party: saltgate, address: alder}
      - printed: no
        answers: [{calling: drover}]
        legal: [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]

moves:
  travel:
    name: Travel
    icon: footprints
    takes:
      way: {holds: place, from: neighbours(party)}
    ask: Which way?
    needs: you.weariness < worn_out
    text: |
      *When you lead the {party} on, and your {weariness} is not full,* move it to a neighbouring
      hex. **Pass a day**, and roll the {sky}, which may **darken the sky**. Then roll with {wits},
      less the hardship of the new hex. A {scout} rolls each 1 again, once.

      - **{Strong_hit}:** you make good time. Tell of something beautiful.
      - **{Weak_hit}:** the way is long. **Eat**.
      - **{Miss}:** **eat**, and roll for trouble.
    summary: Move one hex, pass a day and roll the {sky}. Roll with {wits}, less hardship. Short of a {strong_hit}, eat. A {miss} is trouble too.
    tables: [weather, trouble]
    do:
      - {move: party, to: way, say: "The way leads into the {way.kind}."}
      - use: pass_a_day
      - {roll: sky, as: today, say: "The sky shows {today}."}
      - {use: darken, with: {segments: clouds(today)}}
      - {roll: die, count: 2, reroll: "[1] if you.calling == scout else []", as: dice}
      - let: result
        be: outcome(total(dice) + you.wits - way.hardship)
        say: That is a {result}.
      - {if: result != strong_hit, then: [{use: eat}]}
      - {if: result == miss, then: [{roll_on: trouble}]}
    examples:
      - text: "{you} is a {scout} with {wits} {you.wits}, and takes the lead."
        given: {you.calling: scout, you.wits: 2}
        with: {way: b5}
        answers: [{sky: cloud}, {die: [1, 3, 5]}]
        then: {party: b5, days: 1, storm: 1, food: 5}
      - printed: no
        given: {you.weariness: 3}
        with: {way: a4}
        answers: [{sky: fair}, {die: [5, 5]}]
        then: {storm: 0, food: 6}
      - printed: no
        with: {way: a4}
        answers: [{sky: thunder}, {die: [1, 5]}, {trouble: 7}]
        then: {storm: 2, food: 5}
      - printed: no
        given: {party: d1}
        with: {way: e1}
        answers: [{sky: fair}, {die: [1, 1]}, {trouble: 7}]
        then: {food: 5}
      - {printed: no, with: {way: a4}, chances: [fair, fair, fair, cloud, cloud, thunder]}
      - {printed: no, with: {way: a4}, given: {you.weariness: 4}, open: no}

  face_danger:
    name: Face danger
    icon: flame
    takes:
      ability: {holds: stat, one_of: [grit, wits, heart]}
    ask: What do you trust to?
    text: |
      *When you act though it could go badly,* say how. Roll with {grit} for strength or
      stubbornness, {wits} for skill or cunning, or {heart} for courage or kindness. A {drover}
      rolls three {die:plural}, and keeps the highest two.

      - **{Strong_hit}:** you do it.
      - **{Weak_hit}:** you do it, and **tire**.
      - **{Miss}:** you fail, and **tire**. The player on your left says how things get worse.
    summary: Roll with the ability that fits. Short of a {strong_hit}, tire. On a {miss}, you also fail.
    tables: drover-chances
    do:
      - {roll: die, count: "3 if you.calling == drover else 2", keep_highest: 2, as: dice}
      - {let: result, be: outcome(total(dice) + ability), say: "That is a {result}."}
      - {if: result != strong_hit, then: [{use: tire}]}
    examples:
      - text: "{you}, a {drover} with {grit} {you.grit}, hauls the mule out of a river."
        given: {you.calling: drover, you.grit: 2}
        with: {ability: you.grit}
        answers: [{die: [2, 5, 3]}]
        then: {you.weariness: 0}
      - {printed: no, with: {ability: you.wits}, answers: [{die: [4, 5]}], then: {you.weariness: 1}}
      - printed: no
        given: {you.calling: drover}
        with: {ability: you.wits}
        answers: [{die: [4, 5, 3]}]
        then: {you.weariness: 1}

  meet:
    name: Meet a stranger
    icon: handshake
    text: |
      *When someone comes the other way,* roll for who it is. Another player speaks for them. When
      you have heard them out, roll with {heart}.

      - **{Strong_hit}:** they share what they have. Gain one {food}.
      - **{Weak_hit}:** they part as friends. A {peddler} gains one {food} even so.
      - **{Miss}:** their trouble becomes yours. **Pass a day**.
    summary: Roll for who it is, then with {heart}. A {strong_hit} gains one {food}. On a {miss}, pass a day.
    tables: strangers
    do:
      - roll_on: strangers
      - {roll: die, count: 2, as: dice}
      - {let: result, be: outcome(total(dice) + you.heart), say: "That is a {result}."}
      - if: result == miss
        then: [{use: pass_a_day}]
        else:
          - if: result == strong_hit or you.calling == peddler
            then: [{use: stock_up, with: {amount: 1}}]
    examples:
      - printed: no
        given: {food: 2, you.heart: 1}
        answers: [{strangers: 11}, {die: [4, 5]}]
        then: {food: 3}
      - {printed: no, given: {food: 2}, answers: [{strangers: 11}, {die: [3, 4]}], then: {food: 2, days: 0}}
      - printed: no
        given: {food: 2, you.calling: peddler}
        answers: [{strangers: 11}, {die: [3, 4]}]
        then: {food: 3}
      - {printed: no, answers: [{strangers: 66}, {die: [1, 1]}], then: {days: 1}}

  forage:
    name: Forage
    icon: sprout
    needs: food < full_pack
    text: |
      *When the pack has room and you search the land,* **pass a day** and roll one {die}. Whenever
      it shows its highest face, roll it again and add. Gain one {food} for every {pips_a_meal} in
      the total.
    summary: Pass a day. Roll a {die}, and again on its highest face. Gain one {food} for every {pips_a_meal}.
    tables: finds
    do:
      - use: pass_a_day
      - {roll: die, explode: highest(die), as: found}
      - {let: meals, be: found // pips_a_meal}
      - {use: stock_up, with: {amount: meals}}
    examples:
      - text: The pack is empty, so {you} goes looking for mushrooms.
        given: {food: 0}
        answers: [{die: [6, 3]}]
        then: {food: 3, days: 1}
      - {printed: no, given: {food: 5}, answers: [{die: 2}], then: {food: 5}}
      - {printed: no, open: no}

  make_camp:
    name: Make camp
    icon: tent
    needs: food > 0
    text: |
      *When you have {food} and stop to rest,* **pass a day** and **eat**. Everyone clears their
      {weariness}. Then roll for a question, and put it to another carrier.
    summary: Pass a day and eat. Everyone clears their {weariness}. Roll for a question.
    tables: questions
    do:
      - use: pass_a_day
      - use: eat
      - {set: everyone.weariness, to: 0, quiet: yes}
      - say: Everyone is rested.
      - roll_on: questions
    examples:
      - printed: no
        given: {food: 1, everyone.weariness: 3}
        answers: [{questions: 1}]
        then: {food: 0, days: 1, everyone.weariness: [0, 0, 0]}
      - {printed: no, given: {food: 0}, open: no}

  deliver:
    name: Deliver the letter
    icon: mail
    takes:
      onward: {holds: place, from: "[it for it in board if it.kind == town and it != party]"}
    ask: Where is the next letter going?
    needs: party == address
    text: |
      *When the {party} reaches the {address},* tell together who opens the letter, and what it
      changes. Unless the clock of {days} is full, everyone gains one {renown}.

      Clear the {days}, and fill the pack with {food}. Choose another town as the new {address},
      and roll for the next letter.
    summary: At the {address}, all gain one {renown} unless the {days} are full. Clear them, fill the pack, and take a new letter.
    do:
      - if: days < overdue
        say: The letter is in time, and everyone gains {renown}.
        then: [{change: everyone.renown, by: 1, quiet: yes}]
        else: [{say: The letter is late.}]
      - {set: days, to: 0, quiet: yes}
      - {set: food, to: full_pack, quiet: yes}
      - {set: address, to: onward, say: "With a full pack, they take a letter for {address}."}
      - roll_on: letters
    examples:
      - printed: no
        given: {party: alder, days: 7, food: 1}
        with: {onward: highwell}
        answers: [{letters: 2}]
        then: {everyone.renown: [1, 1, 1], days: 0, food: 6, address: highwell}
      - printed: no
        given: {party: alder, days: 8}
        with: {onward: saltgate}
        answers: [{letters: 2}]
        then: {you.renown: 0}
      - {printed: no, given: {party: alder}, with: {onward: alder}, open: no}
      - {printed: no, given: {party: alder}, with: {onward: a1}, open: no}

  learn:
    name: Learn from the road
    icon: book-open
    takes:
      ability: {holds: stat, one_of: [grit, wits, heart]}
    ask: What have you learnt?
    needs: you.renown > 0 and ability < mastery
    text: |
      *When you tell how the road has changed you,* spend one {renown} to raise an ability by one,
      to at most {mastery}.
    summary: Spend one {renown} to raise an ability by one, to at most {mastery}.
    do:
      - {transfer: 1, from: you.renown, to: ability, say: "{you} spends one {renown}, and raises that ability to {ability}."}
    examples:
      - {printed: no, given: {you.renown: 1, you.wits: 2}, with: {ability: you.wits}, then: {you.renown: 0, you.wits: 3}}
      - {printed: no, given: {you.renown: 1, you.wits: 3}, with: {ability: you.wits}, open: no}
      - {printed: no, with: {ability: you.wits}, open: no}

  ask_the_road:
    name: Ask the road
    icon: signpost
    text: |
      *When nobody knows what is true, or you would rather be surprised,* ask a question that can
      be answered yes or no, and roll. Whoever asked says what the answer means.
    summary: Ask a question of yes or no, and roll for the answer.
    tables: oracle
    do:
      - roll_on: oracle
    examples:
      - {printed: no, chances: [1, 2, 3, 4, 5, 6]}

keywords:
  eat:
    name: Eat
    icon: apple
    text: Spend one {food}. If there is none, **tire** instead.
    do:
      - if: food > 0
        then: [{change: food, by: -1, say: "They eat, and have {food} {food.name} left."}]
        else: [{use: tire}]
    examples:
      - {printed: no, given: {food: 0}, then: {food: 0, you.weariness: 1}}
  tire:
    name: Tire
    icon: bed
    text: Fill a segment of your {weariness}, unless it is full.
    do:
      - {if: you.weariness < worn_out, then: [{change: you.weariness, by: 1, say: "{you} tires."}]}
    examples:
      - {printed: no, given: {you.weariness: 4}, then: {you.weariness: 4}}
  pass_a_day:
    name: Pass a day
    icon: hourglass
    text: Fill a segment of the {days}, unless they are full. A full clock means that the letter is late.
    do:
      - {if: days < overdue, then: [{change: days, by: 1, say: "Day {days} passes."}]}
    examples:
      - {printed: no, given: {days: 8}, then: {days: 8}}
  darken:
    name: Darken the sky
    icon: cloud-lightning
    takes: {segments: number}
    text: >
      Fill that many segments of the {storm}. If its clock is then full, the storm breaks: clear
      it, and everyone **tires**.
    do:
      - {set: storm, to: "lowest(storm_breaks, storm + segments)", quiet: yes}
      - {if: segments > 0, say: "The {storm.name} grows to {storm}."}
      - if: storm == storm_breaks
        say: The storm breaks!
        then:
          - {set: storm, to: 0, quiet: yes}
          - {use: tire, by: everyone}
    examples:
      - {printed: no, given: {storm: 4}, with: {segments: 1}, then: {storm: 5}}
      - {printed: no, given: {storm: 5}, with: {segments: 1}, then: {storm: 0}}
      - {printed: no, given: {storm: 5}, with: {segments: 2}, then: {storm: 0, everyone.weariness: [1, 1, 1]}}
  stock_up:
    name: Gain food
    icon: backpack
    takes: {amount: number}
    text: The pack holds {full_pack} {food}. Any more is left behind.
    do:
      - {set: food, to: "lowest(full_pack, food + amount)", say: "The pack now holds {food} {food.name}."}

tables:
  outcome:
    title: What a total means
    on_reference: yes
    columns: [Total, Outcome]
    rows: {0: miss, 7: weak_hit, 10: strong_hit}
  chances:
    title: Your chances
    for_each: bonus
    in: between(0, mastery)
    columns:
      - {title: Ability, value: bonus}
      - for_each: kind
        in: [miss, weak_hit, strong_hit]
        title: "{Kind}"
        chance: {rule: face_danger, given: {ability: grit, Wren.grit: bonus}, that: result == kind}
  drover-chances:
    title: A {drover}’s chances
    for_each: bonus
    in: between(0, mastery)
    columns:
      - {title: Ability, value: bonus}
      - for_each: kind
        in: [miss, weak_hit, strong_hit]
        title: "{Kind}"
        chance:
          rule: face_danger
          given: {ability: grit, Wren.grit: bonus, Wren.calling: drover}
          that: result == kind
  finds:
    title: What foraging finds
    sideways: yes
    for_each: least
    in: between(1, 4)
    columns:
      - {title: "{Food}", text: "{least}+"}
      - {title: Chance, chance: {rule: forage, given: {food: 0}, that: meals >= least}}
  weather:
    title: The {sky}
    text: With no stickers, roll a plain {die} and count along the faces.
    on_reference: yes
    sideways: yes
    for_each: face
    in: sky
    columns:
      - {title: Face, value: face}
      - {title: Darken the sky by, value: clouds(face)}
  hardships:
    title: The land
    on_reference: yes
    sideways: yes
    for_each: hex
    in: [a5, a4, a1, b5, e1]
    columns:
      - {title: Hex, text: "{Hex.kind}"}
      - {title: Hardship, value: hex.hardship}

random_tables:
  trouble:
    title: Trouble
    roll: 2d6
    chances: yes
    on_reference: yes
    rows:
      2–3:
        text: The mule bolts with the bag. **Pass a day** in the chase.
        do: [{use: pass_a_day}]
        examples: [{then: {days: 1}}]
      4–5:
        text: Damp gets into the pack. **Eat** again.
        do: [{use: eat}]
        examples: [{then: {food: 5}}]
      6–8: Something bars the way. Say what, and who will face the danger.
      9–10:
        text: You carry another’s load. **Tire**.
        do: [{use: tire}]
        examples: [{then: {you.weariness: 1}}]
      11+:
        text: The wind turns. **Darken the sky** by one.
        do: [{use: darken, with: {segments: 1}}]
        examples: [{then: {storm: 1}}]
  oracle:
    title: The road’s answer
    roll: d6
    columns: Answer
    on_reference: yes
    rows:
      1: No, and it is worse than you thought.
      2–3: No.
      4: Yes, but at a price.
      5–6: Yes.
  strangers: {title: Strangers, text: "Roll one {die} for the tens and another for the ones.", file: strangers.csv}
  letters:
    title: The letter
    columns: It is
    results:
      - Edged in black, and very thin
      - Addressed in a child’s hand
      - Sealed three times, by different rings
      - Still faintly warm
      - For someone who is said to be dead
      - For one of you, not to be opened until you arrive
  questions:
    title: By the fire
    columns: Ask
    results:
      - Who is waiting for you, and do they know it?
      - What did you leave on the road today?
      - Which letter do you wish you had lost?
      - What do you carry that is of no use at all?
      - When did you first trust me?
      - Where would you stop, if you ever stopped?

bring:
  dice: {name: "{Die:plural}", count: 3}
  blank_die: {name: A spare die, text: For the stickers., count: 1, icon: square}
  pencils: {name: Pencils and an eraser, icon: pencil}

pieces:
  scout_sheet:
    name: "{scout}’s sheet"
    layout: carrier
    file: sheets
    art: {icon: compass, color: accent}
    lists: &abilities
      abilities:
        - words: {label: "{Grit}"}
        - words: {label: "{Wits}"}
        - words: {label: "{Heart}"}
    tracks: &own_tracks {clock: weariness, renown: {from: 1, to: 6}}
    words:
      <<: &labels
        name_label: Name
        look_label: Look
        clock_label: "{Weariness}"
        renown_label: "{Renown}"
        knack_label: Your knack
        moves_label: Moves
      title: The {Scout}
      motto: You have never been lost, only early for somewhere else.
      knack: When you **travel**, roll each 1 again, once.
      questions: |
        - Who taught you to read the land?
        - Which place will you not go back to?
  drover_sheet:
    name: "{drover}’s sheet"
    layout: carrier
    file: sheets
    art: {icon: shield, color: seal}
    lists: *abilities
    tracks: *own_tracks
    words:
      <<: *labels
      title: The {Drover}
      motto: The mule listens to you, and in the end so does everyone.
      knack: When you **face danger**, roll three {die:plural} and keep the highest two.
      questions: |
        - What is the mule called, and why?
        - Whom did you once fail to carry home?
  peddler_sheet:
    name: "{peddler}’s sheet"
    layout: carrier
    file: sheets
    art: {icon: handshake, color: dusk}
    lists: *abilities
    tracks: *own_tracks
    words:
      <<: *labels
      title: The {Peddler}
      motto: A stranger is a friend who has not yet seen your ribbons.
      knack: When you **meet a stranger**, gain one {food} on a {weak_hit} too.
      questions: |
        - What is the one thing that you will not sell?
        - In which town do you go by another name?
  waybill:
    name: waybill
    text: The party’s own sheet.
    layout: sheet
    file: sheets
    art: {icon: mail}
    words: {notes_label: The story so far}
    lists:
      details:
        - words: {label: "{Address}"}
        - words: {label: The letter}
      tracks:
        - {words: {label: "{Food}"}, tracks: {track: food}}
      clocks:
        - {words: {label: "{Days}"}, tracks: {clock: days}}
        - {words: {label: "{Storm}"}, tracks: {clock: storm}}
  stickers:
    name: stickers for the {sky}
    layout: sticker
    faces_of: sky
    file: stickers
    starts: box

worked_games:
  seeds: [986]
  state: [party, food, days, storm]
