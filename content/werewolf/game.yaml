format: 1
title: Werewolf
tagline: Someone in the village is not what they seem
theme: theme.yaml
players: {from: 5, to: 15, in_examples: 8}
narrator: Moderator
cast: [Alma, Bram, Cora, Dirk, Elke, Falk, Gwen, Hans, Ilse, Jost, Kaja, Lars, Mina, Nils, Orla]

credits:
  by: A traditional party game
  text: >
    *{game.title}* is a folk game, handed on from table to table. It grew out of Dimitry Davidoff’s
    *Mafia*. The words, rulings, examples and pieces of this edition are its own.

words:
  village: village

numbers:
  players_per_werewolf: 4
  werewolf_cards: players // players_per_werewolf
  seer_cards: 1
  villager_cards: players - werewolf_cards - seer_cards

decks:
  roles:
    name: Role cards
    text: They say who each player really is.
    layout: role
    back: night
    cards:
      werewolf:
        name: "Werewolf | plural: Werewolves"
        count: werewolf_cards
        icon: paw-print
        color: "#8f1d21"
        text: Each night, help to choose a victim. By day, pass for a {villager}.
      seer:
        name: Seer
        count: seer_cards
        icon: eye
        color: "#4b3a8f"
        text: Each night, learn whether one player is a {werewolf}. You win with the {village}.
      villager:
        name: "Villager | plural: Villagers"
        count: villager_cards
        icon: wheat
        color: "#3d6b35"
        text: Sleep through the night. By day, find the {werewolf:plural} and vote them out.

zones:
  role: {name: role, of: player, holds: roles, single: yes, seen_by: owner}

stats:
  alive: {name: alive, of: player, holds: yes_no, start: yes}
  victim: {holds: player, lasts: round, seen_by: hunters}
  vote: {of: player, holds: player, lasts: round}

terms:
  living:
    name: Still alive
    who: player.alive
  dead:
    name: Dead
    who: not player.alive
  werewolves:
    who: player.role == werewolf
  townsfolk:
    who: player.role != werewolf
  hunters:
    who: player.alive and player.role == werewolf
  prey:
    who: player.alive and player.role != werewolf
  waking_seers:
    who: player.alive and player.role == seer
  overrun: count(hunters) >= count(prey)

invariants:
  pack-spares-its-own:
    always: victim not in werewolves
    text: The victim is never a {werewolf}.
  nobody-accuses-themselves:
    always: all(player.vote != player for player in everyone)
    text: Nobody votes against themselves.

endings:
  village-saved:
    name: The {village} is saved
    winners: townsfolk
    text: No {werewolf} is left. The {villager:plural} and the {seer} win, living or dead.
  village-overrun:
    name: The {village} is overrun
    winners: werewolves
    text: >
      There are as many {werewolf:plural} alive as others. The {werewolf:plural} win, living or dead.

headings:
  each_round: Night and day
  round: Night and day {number}
  rounds: Nights and days {first} to {last}

setup:
  - rule: moderator
    title: Choose a {narrator}
    icon: lamp
    text: >
      You need one person more than you have players: the **{narrator}**, who takes no side, reads
      out the script and keeps everyone’s secrets. The players sit in a circle, far enough apart
      that they cannot feel each other move.
    summary: One extra person is the {narrator}, and takes no side.
    script:
      - Write the players’ names on the {piece.log}, in seat order. Keep it where nobody can read it.
      - aloud: >
          Welcome to our {village}. It was a quiet place, until the howling began. Something here
          hunts by night, and by day it wears the face of a neighbour.
    do:
      - say: "{everyone} sit down around the {narrator}."
    examples:
      - {printed: no, players: 5, then: {living: [Alma, Bram, Cora, Dirk, Elke]}}

  - rule: roles
    title: Deal the roles
    icon: venetian-mask
    text: >
      The {narrator} takes one **{werewolf}** card for every full {players_per_werewolf} players,
      the **{seer}**, and enough **{villager:plural}** to make one card each. Shuffle them and deal
      them face down. Look at your own, and never show it while you live. You may *say* whatever
      you like about it.
    summary: Deal one secret role each, as the set-up table says.
    tables: setup
    script:
      - Take the role cards that the set-up table gives. Shuffle them, and deal one face down to each player.
      - aloud: Look at your card, and let nobody else see it. Then lay it face down in front of you.
    do:
      - deal: roles
        to: everyone.role
        say: "{owner} draws {cards}."
    examples:
      - printed: no
        players: 5
        answers: [{roles: [villager, werewolf, seer]}]
        then: {werewolves: [Bram], waking_seers: [Cora], roles: []}
        seen_by: {Alma.role: Alma, Bram.role: Bram, Cora.role: Cora}
      - {printed: no, players: 7, answers: [{roles: [werewolf, seer]}], then: {count(townsfolk): 6}}
      - {printed: no, players: 8, answers: [{roles: [werewolf, werewolf, seer]}], then: {count(townsfolk): 6}}
      - {printed: no, players: 15, answers: [{roles: [werewolf, werewolf, werewolf, seer]}], then: {count(townsfolk): 12}}

  - rule: pack
    title: The {werewolf:plural} meet
    icon: paw-print
    text: >
      Everyone closes their eyes. At the {narrator}’s word, the {werewolf:plural} alone open theirs,
      and learn who hunts with them.
    summary: With all other eyes closed, the {werewolf:plural} find each other.
    script:
      - aloud: >
          Everyone, close your eyes. {Werewolf:plural}, open your eyes and know each other.
      - Mark the {werewolf:plural} on the {piece.log}.
      - aloud: "{Werewolf:plural}, close your eyes."
    do:
      - show: werewolves.role
        to: werewolves
        say: >
          {werewolves, plural,
          one {While the others sleep, {werewolves} looks round, and finds no other {werewolf}.}
          other {While the others sleep, {werewolves} look up and know each other.}}
    examples:
      - printed: no
        given: &village
          Alma.role: villager
          Bram.role: werewolf
          Cora.role: seer
          Dirk.role: villager
          Elke.role: villager
          Falk.role: werewolf
          Gwen.role: villager
          Hans.role: villager
        seen_by: {werewolves.role: [Bram, Falk], townsfolk.role: nobody}

each_round:
  - rule: hunt
    title: The hunt
    icon: moon
    text: >
      At night, everyone keeps their eyes closed and stays silent until the {narrator} wakes them.
      First the {werewolf:plural} wake, and point to one **victim**, who cannot be one of their own.
      If they disagree, the player at whom most of them point is taken, and the {narrator} settles
      a tie by lot.
    summary: The {werewolf:plural} wake, and silently choose a victim.
    script:
      - aloud: >
          Night falls, and the {village} sleeps. Everyone, close your eyes. {Werewolf:plural}, wake,
          and point to your victim.
      - Wait until they agree, or go by the most fingers. Note the victim.
      - aloud: "{Werewolf:plural}, go back to sleep."
    do:
      - say: Night falls.
      - choose: victim
        from: prey
        by: hunters
        ask: Who will be tonight’s victim?
        say: >
          {hunters, plural,
          one {{hunters} wakes, and points at {victim}.}
          other {{hunters} wake, and settle on {victim}.}}
    examples:
      - printed: no
        given: {<<: *village, Alma.alive: no}
        asked: [Bram, Falk]
        legal: [Cora, Dirk, Elke, Gwen, Hans]
      - printed: no
        given: {<<: *village, Falk.alive: no}
        answers: [{by: Bram, victim: Dirk}]
        then: {victim: Dirk, Dirk.alive: yes}
        seen_by: {victim: Bram}

  - rule: vision
    title: The vision
    icon: eye
    text: >
      Next the {seer} wakes, and points to one other living player. The {narrator} nods if that
      player is a {werewolf}, and shakes their head if not. A {seer} who is tonight’s victim still
      has this last vision, but will not live to tell of it.
    summary: The {seer} wakes, points at a player, and learns whether they are a {werewolf}.
    script:
      - Skip this part once the {seer}’s card is face up.
      - aloud: "{Seer}, wake, and point to someone whose true nature you would know."
      - Nod for a {werewolf}. Shake your head for anyone else. Face the middle of the circle whenever you speak.
      - aloud: "{Seer}, go back to sleep."
    do:
      - for_each: dreamer
        in: waking_seers
        do:
          - choose: suspect
            from: living
            where: suspect != dreamer
            by: dreamer
            seen_by: nobody
            ask: Whose true nature would you know?
            quiet: yes
          - show: suspect.role
            to: dreamer
            say: >
              {suspect.role, select,
              werewolf {The {seer}, {dreamer}, asks about {suspect}, and the {narrator} nods: a {werewolf}.}
              other {The {seer}, {dreamer}, asks about {suspect}, who turns out to be harmless.}}
    examples:
      - text: "{werewolves} are the {werewolf:plural}, and have gone back to sleep."
        given: *village
        answers: [{by: Cora, suspect: Falk}]
        seen_by: {Falk.role: Cora, Cora.role: nobody, Cora.suspect: Cora}
      - printed: no
        given: {<<: *village, Alma.alive: no, victim: Cora}
        legal: [Bram, Dirk, Elke, Falk, Gwen, Hans]
      - printed: no
        given: {<<: *village, Cora.alive: no}
        seen_by: {everyone.role: nobody}

  - rule: dawn
    title: Dawn
    icon: sunrise
    text: >
      Everyone wakes, and the {narrator} names the victim, who is **dead**. When you die, turn your
      card face up. From then on you neither speak, point nor vote, but you still win or lose with
      your side. If there are now as many {werewolf:plural} alive as others, the
      **{werewolf:plural} win**.
    summary: >
      The victim dies, and shows their card. As many {werewolf:plural} as others? They win.
    script:
      - aloud: The sun is up. Everyone, open your eyes. One door in the {village} stays shut this morning.
      - Name the victim, and turn their card face up. If as many {werewolf:plural} as others are alive, they have won.
    do:
      - set: victim.alive
        to: no
        quiet: yes
      - show: victim.role
        say: At dawn, {victim} is found dead. The card says {victim.role}.
      - if: overrun
        then:
          - end: village-overrun
            say: Too few are left to resist, and the night belongs to {winners}.
    examples:
      - printed: no
        given: {<<: *village, Alma.alive: no, Dirk.alive: no, victim: Cora}
        then: {living: [Bram, Elke, Falk, Gwen, Hans]}
        seen_by: {Cora.role: everyone, Bram.role: nobody}
      - text: Only {living} are alive, and {hunters} are {werewolf:plural}.
        given: {<<: *village, Alma.alive: no, Dirk.alive: no, Cora.alive: no, victim: Elke}
        ending: village-overrun
        winners: [Bram, Falk]

  - rule: vote
    title: The vote
    icon: pointer
    text: |
      Now the living talk: accuse, defend, claim to be the {seer}, lie. When the talk runs dry, the {narrator} counts down, and you all point at once, each at one other living player.

      Whoever has the most votes is put to death, and turns their card face up. {ruling.tie, select, spared {If several tie for the most, nobody dies today.} lot {If several tie for the most, they draw lots.}}
    summary: >
      {ruling.tie, select,
      spared {Talk, then all point at once. The most accused dies and shows their card. A tie spares everyone.}
      lot {Talk, then all point at once. The most accused dies and shows their card. Draw lots for a tie.}}
    script:
      - aloud: Who did this? Talk it over, and choose with care.
      - Give them a few minutes. Keep the dead quiet, and give nothing away yourself.
      - aloud: It is time. When I say “now”, point at the one whom you accuse. Ready… now!
      - if: ruling.tie == 'spared'
        do: Count the fingers. Turn up the card of the player with the most. On a tie, nobody dies.
      - if: ruling.tie == 'lot'
        do: Count the fingers. Turn up the card of the player with the most. On a tie, draw lots.
    do:
      - together: voter
        in: living
        choose: vote
        from: living
        where: vote != voter
        ask: Whom do you accuse?
        say: "{voter} points at {vote}."
      - let: accused
        be: most_common(living.vote)
      - if: count(accused) > 1 and ruling.tie == 'spared'
        say: "{accused} tie for the most votes, so nobody dies today."
        else:
          - pick: condemned
            from: accused
            quiet: yes
          - set: condemned.alive
            to: no
            quiet: yes
          - show: condemned.role
            say: >
              {accused, plural,
              one {{condemned} has the most votes and dies, showing {condemned.role}.}
              other {{accused} tie. The lot falls on {condemned}, who dies, showing {condemned.role}.}}
    examples:
      - text: "{living} are left. {Cora} claims to be the {seer}, and names {Falk}."
        given: &five-left {<<: *village, Alma.alive: no, Dirk.alive: no, Elke.alive: no}
        answers:
          - vote: [Cora, Falk, Cora, Falk, Falk]
        then: {living: [Bram, Cora, Gwen, Hans]}
        seen_by: {Falk.role: everyone, Cora.role: nobody, Gwen.vote: everyone}
      - printed: no
        given: *five-left
        answers: [{by: Bram, vote: Cora}]
        asked: Cora
        legal: [Bram, Falk, Gwen, Hans]
        seen_by: {Bram.vote: nobody}
      - printed: no
        rulings: {tie: spared}
        given: *five-left
        answers: [{vote: [Cora, Falk, Cora, Falk, Gwen]}]
        then: {count(living): 5}
      - printed: no
        rulings: {tie: lot}
        given: *five-left
        answers: [{vote: [Cora, Falk, Cora, Falk, Gwen]}]
        legal: [Cora, Falk]
        asked: nobody

  - rule: dusk
    title: Dusk
    icon: sunset
    text: |
      - If no {werewolf} is left alive, the **{village} wins**: the {villager:plural} and the {seer}.
      - If there are as many {werewolf:plural} alive as others, the **{werewolf:plural} win**.
      - Otherwise, another night falls.
    summary: >
      No {werewolf:plural} left? The {village} wins. As many {werewolf:plural} as others? They win.
    script:
      - If no {werewolf} is alive, the {village} has won. If as many {werewolf:plural} as others are alive, they have won. Otherwise go back to “{rule.hunt}”.
    do:
      - if: not hunters
        then:
          - end: village-saved
            say: That was the last {werewolf}. The {village} sleeps soundly, and {winners} win.
      - if: overrun
        then:
          - end: village-overrun
            say: The {village} has turned on its own once too often, and the night belongs to {winners}.
    examples:
      - printed: no
        given: {<<: *village, werewolves.alive: no, Cora.alive: no}
        ending: village-saved
        winners: [Alma, Cora, Dirk, Elke, Gwen, Hans]
      - printed: no
        given: {<<: *five-left, Cora.alive: no}
        ending: village-overrun
        winners: [Bram, Falk]
      - {printed: no, given: *five-left, goes_on: yes}

rulings:
  tie:
    beside: vote
    gap: What if the vote is tied?
    options:
      spared: Nobody dies that day.
      lot: Those who tie draw lots, and the loser dies.
    reason: Tables differ. Either way the game must end, since every night has its victim.

chapters:
  idea:
    place: front
    title: The {village}
    text: |
      Most of you are honest **{villager:plural}**. A few are **{werewolf:plural}**, who know each other and kill by night. One is the **{seer}**, who can find them out, but dare not say so too soon.

      By day you all look alike. You argue, you vote, and someone pays for it. The {village} must be rid of every {werewolf} before too few are left to outvote them.
  secrets:
    place: after
    title: Who knows what
    text: |
      - **Your role** is known to you and the {narrator}, and to everyone once you are dead.
      - **The {werewolf:plural}** know each other, and who will be found at dawn.
      - **The {seer}** knows what the visions showed, but can prove none of it.
      - **Every vote** is cast in the open.

tables:
  setup:
    title: Set-up table
    text: The {narrator} is not counted.
    on_reference: yes
    for_each: players
    columns:
      - {title: Players, value: players}
      - {title: "{Werewolf:plural}", value: werewolf_cards}
      - {title: "{seer}", value: seer_cards}
      - {title: "{Villager:plural}", value: villager_cards}
  log:
    title: Who is who
    for_each: seat
    in: between(1, players)
    columns:
      - {title: Seat, value: seat}
      - {title: Name, text: ""}
      - {title: Role, text: ""}
      - {title: "Seen by the {seer}", text: ""}
      - {title: Died, text: ""}

bring:
  pencil:
    name: Pencil
    count: 1
    text: For the {narrator}.
    starts: narrator

pieces:
  log:
    name: night log
    text: For the {narrator}’s eyes only.
    starts: narrator
    file: sheets
    layout: log
    tables: {table: log}
    words:
      subtitle: "{game.title}"
      notes_label: Notes

worked_games:
  state: [dead, living]
