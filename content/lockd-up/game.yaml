format: 1
title: Lock'd Up!
tagline: A game of hidden loyalties, on both sides of the bars
theme: theme.yaml
players: {from: 5, to: 9, in_examples: 7}
narrator:
  name: Narrator
  counted: ruling.narrator == 'counted'
cast: [Ava, Bo, Cruz, Dee, Eli, Fay, Gus, Hana, Ivo]

credits:
  by: From a blog post of 4 February 2012
  text: |
    *{game.title}* comes from a blog post of 4 February 2012 that names no author or licence, and invites readers to prototype and play the game. This edition takes up that invitation.
  adapted: >
    The game was first described in a blog post, and every rule of that post is here. In this
    edition the rules are written afresh, and the rulings, house rule, examples and pieces are new.
  passages:
    no-elimination: Introduction, on how it differs from Mafia and Werewolf
    player-count: The line under the title
    narrator: Set up, first paragraph
    teams: Set up, second paragraph, on the teams and the extra card
    role-cards: Set up, second paragraph, on dealing and looking at roles
    jail: Set up, third paragraph, on dealing to every other player
    meeting: Set up, third paragraph, on closing eyes
    redeal: Set up, third paragraph, last sentence
    supplies: Playing the game, first paragraph
    representatives: Playing the game, second paragraph, on who interviews whom
    interview: Playing the game, second paragraph, on what is passed and shown
    swap: Playing the game, third paragraph
    call: Playing the game, fourth paragraph, on the number called
    escape: Playing the game, fourth paragraph, last sentence
    final-count: Ending the game

words:
  guard: "Guard | plural: Guards"
  prisoner: "Prisoner | plural: Prisoners"
  jail: Jail

rounds: 5

numbers:
  blue_roles: seats // 2
  red_roles: seats - blue_roles
  cells: (seats + 1) // 2 if ruling.jail == 'larger' else seats // 2
  guard_posts: seats - cells
  copies_of_each: rounds
  majority: rounds // 2 + 1
  # In the smallest circle, just one way of seating the Blues leaves them all free.
  small_circle: 4
  one_redeal_in: count(sets_of(small_circle // 2, between(1, small_circle)))

decks:
  roles:
    name: Role cards
    text: They say which team each player is on.
    layout: role
    back: role-back
    words: {form: Case file, back_label: Secret role}
    cards:
      blue:
        name: "Blue | plural: Blues"
        count: blue_roles
        icon: &blue-icon key-round
        color: blue
        art: {pattern: &blue-pattern stripes}
        text: Get every {blue} out of {jail}, or fill the pile with {contraband}.
      red:
        name: "Red | plural: Reds"
        count: red_roles
        icon: &red-icon shield
        color: red
        art: {pattern: &red-pattern dots}
        text: Keep a {blue} in {jail}, and fill the pile with {treatment}.
  supplies:
    name: "{contraband} and {treatment} cards"
    text: One goes to the pile in each round.
    layout: supply
    back: supply-back
    words: {form: Delivery slip, back_label: "{contraband} or {treatment}"}
    cards:
      contraband:
        name: Contraband
        count: copies_of_each
        icon: package
        color: blue
        art: {pattern: *blue-pattern, team_icon: *blue-icon, picture: art/contraband.svg}
        text: In the pile, this counts for the {blue:plural}.
      treatment:
        name: Treatment
        count: copies_of_each
        icon: pill
        color: red
        art: {pattern: *red-pattern, team_icon: *red-icon, picture: art/treatment.svg}
        text: In the pile, this counts for the {red:plural}.
  locks:
    name: "{locked_up} cards"
    text: Whoever has one is in {jail}.
    layout: lock
    back: lock-back
    words: {back_label: "{jail}"}
    cards:
      locked_up:
        name: Lock'd Up!
        count: cells
        icon: lock-keyhole
        text: You are in {jail}. Keep this card face up in front of you.

zones:
  role: {name: role, of: player, holds: roles, single: yes, seen_by: owner}
  lock: {name: "{jail}", of: player, holds: locks, single: yes}
  hand: {name: hand, of: player, holds: supplies, single: yes, seen_by: owner}
  pile: {name: pile, holds: supplies, seen_by: nobody}

stats:
  interviewer: {holds: player, lasts: round}
  interviewee: {holds: player, lasts: round}

terms:
  blues:
    who: player.role == blue
  reds:
    who: player.role == red
  prisoners:
    name: In {jail}
    who: player.lock
  guards:
    who: not player.lock
  jailed_blues:
    name: Jailed {blue:plural}
    who: player.lock and player.role == blue
  every_other_seat:
    who: seat_of(player) % 2 == 1 and seat_of(player) < 2 * cells

invariants:
  jail-keeps-its-size:
    always: count(prisoners) in [0, cells]
    text: Once the {locked_up} cards are dealt, the number in {jail} never changes.
  only-guards-hold-cards:
    always: not prisoners.hand
    text: No {prisoner} keeps a card.
  no-drawn-game:
    always: rounds % 2 == 1
    text: The number of rounds is odd, so the pile cannot tie.

endings:
  escape:
    name: Escape
    winners: blues
    text: No {blue} is in {jail} at the call. The {blue:plural} win at once.
  contraband:
    name: "{contraband} wins out"
    winners: blues
    text: After round {rounds}, most of the pile is {contraband}. The {blue:plural} win.
  treatment:
    name: "{treatment} wins out"
    winners: reds
    text: After round {rounds}, most of the pile is {treatment}. The {red:plural} win.

setup:
  - rule: narrator
    title: Choose a {narrator}
    icon: megaphone
    source: [narrator, player-count]
    text: >
      One person is the **{narrator}**, who is on neither team. The {narrator} deals the cards,
      keeps the secrets, helps the {blue:plural} to find each other and makes the call in each
      round. Everyone else sits in a circle.
    summary: One person is the {narrator}, and on neither team.
    tables: setup
    script:
      - Stand your screen in front of you, with the log behind it. Write the players’ names on the log in seat order.
      - aloud: >
          Welcome to prison. Some of you are {blue:plural}, and want your whole gang out. The rest
          are {red:plural}, and want to stop them.
    do:
      - say: "{everyone} take their seats around the {narrator}."
    examples:
      - text: There are {players} people, and one of them narrates.
        players: 5
        rulings: {narrator: counted}
        then: {everyone: [Ava, Bo, Cruz, Dee]}
      - players: 5
        rulings: {narrator: extra}
        then: {everyone: [Ava, Bo, Cruz, Dee, Eli]}

  - rule: roles
    title: Deal the roles
    icon: id-card
    source: [teams, role-cards]
    text: >
      The {narrator} takes one role card for each of the others, half of them **{blue}** and half
      **{red}**. With an odd number, the extra card is {red}. Shuffle them and deal them face down.
      Look at your own, and keep it hidden. It is best not to talk about what you were dealt.
    summary: Deal hidden roles, half {blue} and half {red}. An odd one is {red}.
    script:
      - Take the role cards that the set-up table gives. Shuffle them, and deal one face down to each player.
      - aloud: Look at your role. Show it to no one, and keep quiet about it.
    do:
      - deal: roles
        to: everyone.role
        quiet: yes
      - say: >
          The roles are dealt in secret: {blues} get {blue:card}, and {reds} get {red:card}.
        to: narrator
    examples:
      - players: 6
        rulings: {narrator: counted}
        text: Besides the {narrator} there are {seats} players, so the odd card is {red}.
        answers:
          - roles: [red, blue, red, red, blue]
        then: {blues: [Bo, Eli], reds: [Ava, Cruz, Dee], roles: []}
        seen_by: {Ava.role: Ava, Bo.role: Bo}
        heard_by: [nobody]
      - {printed: no, players: 5, rulings: {narrator: counted}, answers: [{roles: [blue, blue]}], then: {count(blues): 2, count(reds): 2}}
      - {printed: no, players: 7, rulings: {narrator: counted}, answers: [{roles: [blue, blue, blue]}], then: {count(blues): 3, count(reds): 3}}
      - {printed: no, players: 8, rulings: {narrator: counted}, answers: [{roles: [blue, blue, blue]}], then: {count(blues): 3, count(reds): 4}}
      - {printed: no, players: 9, rulings: {narrator: counted}, answers: [{roles: [blue, blue, blue, blue]}], then: {count(blues): 4, count(reds): 4}}

  - rule: jail
    title: Fill the {jail}
    icon: lock-keyhole
    source: jail
    text: >
      {ruling.deal, select,
      alternate {Going round the circle, the {narrator} deals a {locked_up} card face up to every
      other player.}
      drawn {The {narrator} looks at everyone’s role. Then, behind the screen, the {narrator} draws
      at random who goes to {jail}, drawing again until that includes a {blue}, and deals each of
      them a {locked_up} card face up.}}
      Those who have one are **{prisoner:plural}**, in **{jail}**. The rest are
      **{guard:plural}**. Either team can be on either side of the bars.
    summary: >
      {ruling.deal, select,
      alternate {Every other player gets a {locked_up} card and is a {prisoner}. The rest are {guard:plural}.}
      drawn {The {narrator} draws the {prisoner:plural} in secret, a {blue} among them. The rest are {guard:plural}.}}
    script:
      - if: ruling.deal == 'alternate'
        do: Take the {locked_up} cards that the set-up table gives. Deal them face up, to every other player.
      - if: ruling.deal == 'drawn'
        do: >
          Look at each role and note it on the log. Behind your screen, draw at random as many
          players as the set-up table puts in {jail}; draw again until a {blue} is among them. Deal
          each of them a {locked_up} card, face up.
      - aloud: If you have a {locked_up} card, you are a {prisoner}. Everyone else is a {guard}.
    do:
      - if: ruling.deal == 'alternate'
        then:
          - deal: locks
            to: every_other_seat.lock
            quiet: yes
        else:
          - pick: drawn
            from: sets_of(cells, everyone)
            where: blue in drawn.role
            quiet: yes
          - deal: locks
            to: drawn.lock
            quiet: yes
      - say: "{prisoners} each get {locked_up:card} and go to {jail}; {guards} are the {guard:plural}."
    examples:
      - {printed: no, players: 5, rulings: &as-written {narrator: counted, jail: larger, deal: alternate}, then: {prisoners: [Ava, Cruz], count(guards): 2, locks: []}}
      - players: 6
        rulings: *as-written
        text: With {seats} in the circle, the larger half is jailed.
        then: {prisoners: [Ava, Cruz, Eli], guards: [Bo, Dee]}
      - {printed: no, players: 7, rulings: *as-written, then: {prisoners: [Ava, Cruz, Eli], count(guards): 3}}
      - {printed: no, players: 8, rulings: *as-written, then: {prisoners: [Ava, Cruz, Eli, Gus], count(guards): 3}}
      - {printed: no, players: 9, rulings: *as-written, then: {prisoners: [Ava, Cruz, Eli, Gus], count(guards): 4}}
      - players: 6
        rulings: {narrator: counted, jail: smaller, deal: alternate}
        text: With {seats} in the circle, the smaller half is jailed.
        then: {prisoners: [Ava, Cruz], guards: [Bo, Dee, Eli]}
      - printed: no
        players: 5
        rulings: {narrator: counted, deal: drawn}
        given: &four-roles {Ava.role: red, Bo.role: blue, Cruz.role: red, Dee.role: blue}
        legal: [[Ava, Bo], [Ava, Dee], [Bo, Cruz], [Bo, Dee], [Cruz, Dee]]
      - players: 5
        rulings: {narrator: counted, deal: drawn}
        text: "{blues} are the {blue:plural}, so the {narrator} makes sure that the draw has one of them."
        given: *four-roles
        answers:
          - drawn: [Ava, Dee]
        then: {prisoners: [Ava, Dee]}

  - rule: meeting
    title: The {blue:plural} meet
    icon: eye
    source: meeting
    text: >
      On the {narrator}’s word, every {red} shuts their eyes, while the {blue:plural} look round
      and see who their friends are. The {red:plural} never get such a meeting.
    summary: "{Red:plural} close their eyes. {Blue:plural} find each other."
    script:
      - aloud: Everyone, close your eyes. {Blue:plural} only, open your eyes and find each other.
      - Note on the log who the {blue:plural} are. Wait a few seconds.
      - aloud: "{Blue:plural}, close your eyes. Now everyone, open your eyes."
    do:
      - show: blues.role
        to: blues
        say: With the {red:plural}’ eyes closed, {blues} recognize each other.
    examples:
      - text: "{reds} are {red:plural}, and learn nothing."
        players: 5
        rulings: {narrator: counted}
        given: *four-roles
        seen_by: {blues.role: [Bo, Dee], reds.role: nobody}

  - rule: redeal
    title: Make sure a {blue} is in {jail}
    icon: refresh-cw
    source: redeal
    text: >
      The game cannot begin with every {blue} already free.
      {ruling.deal, select,
      alternate {If no {blue} is in {jail}, the {narrator} takes back all the {locked_up} cards and
      deals them again at random, until at least one is.}
      drawn {The {narrator}’s secret draw has seen to that, so nothing is dealt again.}}
    summary: >
      {ruling.deal, select,
      alternate {No {blue} in {jail}? Deal the {locked_up} cards again, at random.}
      drawn {The secret draw has seen to it.}}
    script:
      - if: ruling.deal == 'alternate'
        do: >
          If no {blue} is in {jail}, take back the {locked_up} cards and deal them to players
          picked at random. Repeat until a {blue} has one.
    do:
      - until: jailed_blues
        do:
          - move: everyone.lock
            to: locks
            quiet: yes
          - pick: drawn
            from: sets_of(cells, everyone)
            quiet: yes
          - deal: locks
            to: drawn.lock
            quiet: yes
          - say: >
              No {blue} is in {jail}, so the {narrator} deals the {locked_up} cards again. This time
              they go to {prisoners}.
    examples:
      - source: redeal
        players: 5
        rulings: {narrator: counted, deal: alternate}
        text: "{prisoners} are in {jail}, and both are {red:plural}."
        given:
          Ava.role: red
          Bo.role: blue
          Cruz.role: red
          Dee.role: blue
          every_other_seat.lock: locked_up
        answers:
          - drawn: [Cruz, Dee]
        then: {prisoners: [Cruz, Dee], jailed_blues: [Dee]}
      - printed: no
        players: 5
        rulings: {narrator: counted, deal: alternate}
        given: {Ava.role: red, Bo.role: blue, Cruz.role: red, Dee.role: blue, every_other_seat.lock: locked_up}
        answers:
          - drawn: [Ava, Cruz]
          - drawn: [Ava, Bo]
        then: {prisoners: [Ava, Bo]}

each_round:
  - rule: supplies
    title: Deal to the {guard:plural}
    icon: layers
    source: supplies
    text: >
      The {narrator} deals each {guard} one card, face down. It is either **{contraband}**, which
      helps the {blue:plural}, or **{treatment}**, which helps the {red:plural}.
    summary: Each {guard} gets a fresh card, and may look at it.
    script:
      - Shuffle the {contraband} and {treatment} cards that are not in the pile. Deal one face down to each {guard}.
      - aloud: "{Guard:plural}, look at your card. Show it to no one."
    do:
      - deal: supplies
        to: guards.hand
        say: "{owner} draws {cards}."
    examples:
      - text: "{guards} are the {guard:plural}, and each sees only their own card."
        rulings: &six-seats {narrator: counted}
        given: {every_other_seat.lock: locked_up}
        answers:
          - supplies: [treatment, contraband, treatment]
        then: {guards.hand: [treatment, contraband, treatment], count(supplies): 7}
        seen_by: {Bo.hand: Bo}

  - rule: representatives
    title: Pick representatives
    icon: users
    source: representatives
    text: >
      The {guard:plural} choose one of their number to hold the interview. The
      {prisoner:plural} choose one of theirs to be interviewed.
    summary: "{Guard:plural} pick their interviewer. {Prisoner:plural} pick who is interviewed."
    script:
      - aloud: "{Guard:plural}, choose who will interview. {Prisoner:plural}, choose who will be interviewed."
    do:
      - choose: interviewer
        from: guards
        by: guards
        ask: Which {guard} should hold the interview?
        quiet: yes
      - choose: interviewee
        from: prisoners
        by: prisoners
        ask: Which {prisoner} should be interviewed?
        say: The {guard:plural} send {interviewer}, and the {prisoner:plural} send {interviewee}.
    examples:
      - text: "{prisoners} are in {jail}, and {guards} are not."
        rulings: *six-seats
        given: {every_other_seat.lock: locked_up}
        answers:
          - interviewer: Dee
          - interviewee: Cruz
        then: {interviewer: Dee, interviewee: Cruz}
      - printed: no
        rulings: *six-seats
        given: {every_other_seat.lock: locked_up}
        asked: [Bo, Dee, Fay]
        legal: [Bo, Dee, Fay]
      - printed: no
        rulings: *six-seats
        given: {every_other_seat.lock: locked_up}
        answers:
          - interviewer: Dee
        asked: [Ava, Cruz, Eli]
        legal: [Ava, Cruz, Eli]

  - rule: interview
    title: The interview
    icon: messages-square
    source: interview
    text: |
      1. The {guard} passes their card to the {prisoner}, who looks at it.
      2. The {prisoner} shows their role to that {guard}, and to nobody else.
      3. The {prisoner} shows the card to the other {prisoner:plural}, then lays it face down on the **pile** in front of the {narrator}.

      Keep the pile apart from the deck. The other {guard:plural} hand their cards back unseen.
    summary: >
      The {guard} passes their card and sees the {prisoner}’s role. All {prisoner:plural} see the
      card. It goes face down on the pile.
    script:
      - aloud: >
          {Guard}, pass your card. {Prisoner}, show your role to that {guard} alone. Now show the
          card to the other {prisoner:plural}, and lay it face down on the pile.
      - Take the other {guard:plural}’ cards back, face down, and put them in the deck.
    do:
      - show: interviewee.role
        to: interviewer
        say: "{interviewer} alone sees that {interviewee} is {interviewee.role}."
      - show: interviewer.hand
        to: prisoners
        say: >
          {interviewer} passes {interviewer.hand}, which the {prisoner:plural} all see before it
          goes on the pile.
      - move: interviewer.hand
        to: pile
        quiet: yes
      - move: guards.hand
        to: supplies
        quiet: yes
    examples:
      - rulings: *six-seats
        text: "{prisoners} are in {jail}, and {interviewer} interviews {interviewee}."
        given:
          every_other_seat.lock: locked_up
          Cruz.role: blue
          Bo.hand: treatment
          Dee.hand: contraband
          Fay.hand: treatment
          interviewer: Dee
          interviewee: Cruz
        then: {pile: [contraband], guards.hand: [], count(supplies): 9}
        seen_by: {Cruz.role: Dee, Dee.hand: [Ava, Cruz, Dee, Eli], Bo.hand: Bo}

  - rule: swap
    title: The swap
    icon: arrow-left-right
    source: swap
    text: >
      The {guard:plural} talk it over, and decide which one of them goes to {jail} and which
      {prisoner} comes out. The freed {prisoner} hands their {locked_up} card to the jailed {guard},
      and is a {guard} from now on.
      {ruling.swap, select,
      required {They must make a swap.}
      optional {They may also decide to swap nobody.}}
    summary: >
      {ruling.swap, select,
      required {The {guard:plural} must swap one {guard} with one {prisoner}.}
      optional {The {guard:plural} may swap one {guard} with one {prisoner}.}}
    script:
      - aloud: >
          {ruling.swap, select,
          required {{Guard:plural}, decide which of you goes to {jail}, and which {prisoner} comes out.}
          optional {{Guard:plural}, decide whether to swap; and if so, which of you goes to {jail}, and which {prisoner} comes out.}}
      - See the {locked_up} card handed over, and note on the log who is in {jail} now.
    do:
      - choose: {jailed: guards, freed: prisoners}
        by: guards
        may_pass: ruling.swap == 'optional'
        ask: Which {guard} should go to {jail}, and which {prisoner} come out?
        quiet: yes
      - if: freed
        then:
          - move: freed.lock
            to: jailed.lock
            say: The {guard:plural} let {freed} out, and lock {jailed} up instead.
        else:
          - say: The {guard:plural} leave everyone where they are.
    examples:
      - text: After the interview, the {guard:plural} believe that {Cruz} is harmless, and no longer trust {Fay}.
        rulings: *six-seats
        given: {every_other_seat.lock: locked_up}
        answers:
          - {by: [Bo, Dee, Fay], jailed: Fay, freed: Cruz}
        then: {prisoners: [Ava, Eli, Fay], guards: [Bo, Cruz, Dee]}
      - printed: no
        players: 5
        rulings: {narrator: counted, swap: required}
        given: {every_other_seat.lock: locked_up}
        legal: [[Bo, Ava], [Bo, Cruz], [Dee, Ava], [Dee, Cruz]]
      - printed: no
        rulings: {narrator: counted, swap: optional}
        given: {every_other_seat.lock: locked_up}
        answers:
          - {jailed: nobody, freed: nobody}
        then: {prisoners: [Ava, Cruz, Eli]}

  - rule: call
    title: The call
    icon: siren
    source: [call, escape]
    text: |
      While the {red:plural} keep their eyes shut, the {narrator} {ruling.call, select, aloud {calls out} signed {silently holds up fingers for}} how many {blue:plural} are in {jail}.

      If there are none, the {blue:plural} have **escaped**, and win at once.
    summary: >
      {ruling.call, select,
      aloud {{Red:plural} close their eyes. The {narrator} calls out how many {blue:plural} are in {jail}. None? {Blue:plural} win.}
      signed {{Red:plural} close their eyes. The {narrator} signs how many {blue:plural} are in {jail}. None? {Blue:plural} win.}}
    script:
      - aloud: Everyone, close your eyes. {Blue:plural} only, open your eyes.
      - if: ruling.call == 'aloud'
        do: Count the {blue:plural} who are in {jail} now, and call out that number.
      - if: ruling.call == 'signed'
        do: Count the {blue:plural} who are in {jail} now, and silently hold up that many fingers.
      - aloud: "{Blue:plural}, close your eyes. Now everyone, open your eyes."
      - If the number was zero, announce that the {blue:plural} have escaped and won. Otherwise go on to the next round, until you have played {rounds}.
    do:
      - let: called
        be: count(jailed_blues)
      - show: called
        to: everyone if ruling.call == 'aloud' else blues
        say: >
          {called, plural,
          =0 {The {narrator}’s call: no {blue} is in {jail}.}
          one {The {narrator}’s call: # {blue} is in {jail}.}
          other {The {narrator}’s call: # {blue:plural} are in {jail}.}}
      - if: called == 0
        then:
          - end: escape
            say: The {blue:plural} have escaped, and {winners} win.
    examples:
      - source: escape
        players: 5
        rulings: {narrator: counted}
        text: "{blues} are the {blue:plural}. After the swap, {prisoners} are in {jail}."
        given: {Ava.role: red, Bo.role: blue, Cruz.role: red, Dee.role: blue, reds.lock: locked_up}
        ending: escape
        winners: [Bo, Dee]
      - printed: no
        players: 5
        rulings: {narrator: counted}
        given: {Ava.role: blue, Bo.role: blue, Cruz.role: red, Dee.role: red, every_other_seat.lock: locked_up}
        then: {called: 1}
      # One Blue is in Jail. Everyone hears the number; when it is signed, only the Blues see it.
      - source: call
        printed: no
        players: 5
        rulings: {narrator: counted, call: aloud}
        given: &one-blue-jailed {Ava.role: blue, Bo.role: blue, Cruz.role: red, Dee.role: red, every_other_seat.lock: locked_up}
        shown: [{value: 1, to: everyone}]
      - printed: no
        players: 5
        rulings: {narrator: counted, call: signed}
        given: *one-blue-jailed
        shown: [{value: 1, to: [Ava, Bo]}]

after_the_last_round:
  - rule: count
    title: Turn over the pile
    icon: gavel
    source: final-count
    text: >
      If the {blue:plural} have not escaped after {rounds, plural, one {# round} other {# rounds}},
      the {narrator} turns the pile face up. With more {contraband} than {treatment}, the
      **{blue:plural} win**. With more {treatment} than {contraband}, the **{red:plural} win**.
    summary: >
      After round {rounds}, reveal the pile. More {contraband}: {blue:plural} win. More
      {treatment}: {red:plural} win.
    script:
      - aloud: Time is up. Let us see what got through the bars.
      - Turn the pile over, one card at a time. With {majority} or more {contraband} the {blue:plural} win; otherwise the {red:plural} do.
    do:
      - show: pile
        say: "The {narrator} turns over the pile: {pile}."
      - if: count(card for card in pile if card == contraband) >= majority
        then:
          - end: contraband
            say: "{contraband} has the majority, so the {blue:plural} win: {winners}."
        else:
          - end: treatment
            say: "{treatment} has the majority, so the {red:plural} win: {winners}."
    examples:
      - players: 5
        rulings: {narrator: counted}
        text: The last call still finds a {blue} in {jail}.
        given:
          Ava.role: red
          Bo.role: blue
          Cruz.role: red
          Dee.role: blue
          pile: [contraband, contraband, contraband, treatment, treatment]
        ending: contraband
        winners: [Bo, Dee]
        seen_by: {pile: everyone}
      - printed: no
        players: 5
        rulings: {narrator: counted}
        given:
          Ava.role: red
          Bo.role: blue
          Cruz.role: red
          Dee.role: blue
          pile: [contraband, contraband, treatment, treatment, treatment]
        ending: treatment
        winners: [Ava, Cruz]

rulings:
  narrator:
    beside: narrator
    in_rule: answer
    gap: Does the {narrator} count as one of the players?
    options:
      counted: Every number of players in this kit includes the {narrator}.
      extra: The {narrator} comes on top of every number of players in this kit.
    reason: The post picks the {narrator} from among the players, but never says how it counts them.
  jail:
    beside: jail
    in_rule: answer
    gap: With an odd number in the circle, which half goes to {jail}?
    options:
      larger: With an odd number in the circle, the larger half goes to {jail}.
      smaller: With an odd number in the circle, the smaller half goes to {jail}. Escape becomes much easier.
    reason: Dealing to every other seat can start with a {prisoner} or with a {guard}. No ruling moves the odds more.
  deal:
    beside: redeal
    gap: How does the {narrator} make sure that a {blue} is in {jail}?
    options:
      alternate: Deal to alternate seats. If that jails no {blue}, deal again at random until it does.
      drawn:
        house_rule: yes
        text: >
          The {narrator} looks at the roles first, and always draws the {prisoner:plural} at random
          and in secret, until a {blue} is among them.
    reason: >
      A second deal tells everyone that the first {guard:plural} held every {blue}. With
      {small_circle} in the circle, that happens in one game in {one_redeal_in}. The house rule gives
      nothing away and leaves the odds as they are, so we recommend it.
  deck:
    beside: supplies
    in_rule: answer
    gap: What is in the deck, and what becomes of cards that are not played?
    text: >
      The deck has {copies_of_each} {contraband} and {copies_of_each} {treatment}, shuffled. A {guard}
      gets a fresh card each round and may look at it. Unplayed cards are shuffled back.
    reason: The post gives no numbers. These are even, and let either kind fill the whole pile.
  deciding:
    beside: representatives
    in_rule: answer
    gap: How does a group decide?
    text: >
      A group decides by agreement; failing that, by a vote, with everyone pointing at once; and if
      that ties, by lot. {Guard:plural} and {prisoner:plural} each choose their own representative.
    reason: The post says who decides, but not how.
  passed-card:
    beside: interview
    in_rule: answer
    gap: Which card is passed?
    text: The card that is passed is the interviewer’s own. Only the cards that reach the pile score.
    reason: Every {guard} is dealt a card, but the post has just one passed in each round.
  swap:
    beside: swap
    gap: Who can be swapped, and must anyone be?
    options:
      required: Any {guard} with any {prisoner}, and there is a swap in every round.
      optional: Any {guard} with any {prisoner}, or nobody at all.
    reason: The post does not limit the swap to the two who met, and does not mention declining it.
  call:
    beside: call
    in_rule: answer
    gap: Who learns the number?
    options:
      aloud: Everyone hears the call. The {narrator} says the true number after each swap, the last one too.
      signed: Only the {blue:plural} see the call. The {narrator} signs the true number after each swap, the last one too.
    reason: The post has the {red:plural} close their eyes, yet has the number called out.

chapters:
  premise:
    place: front
    title: The situation
    source: no-elimination
    text: |
      Half of you are behind bars and half of you hold the keys, but that is not the line that matters. In secret, each of you is a **{blue}** or a **{red}**.

      The {blue:plural} know each other. They win by getting every {blue} out of {jail} at once, or by smuggling in more {contraband} than {treatment}.

      The {red:plural} know nobody. They win by keeping at least one {blue} locked up for {rounds, plural, one {# round} other {# rounds}}, while more {treatment} than {contraband} gets through.

      ::: sidebar
          If you have played Mafia or Werewolf you will feel at home, except that here nobody is ever out of the game.
  card:
    place: after
    title: Reading a card
    text: |
      ::: figure contraband
          - team_icon: The sign of the team that it helps: a key for the {blue:plural}, a shield for the {red:plural}. Role cards have the same signs.
          - title: Its kind: {contraband} or {treatment}.
          - text: It counts only once it is in the pile. See [](#interview).
  secrets:
    place: after
    title: Who knows what
    text: |
      - **A role** is known to its owner and to the {narrator}. The {blue:plural} know each other’s, and a {guard} knows the role of anyone whom they have interviewed.
      - **A card in the pile** is known to the {guard} who passed it, and to those who were in {jail} at the time.
      - **Who is in {jail}** is plain to all.
  log:
    place: after
    title: Keeping the log
    text: |
      ::: figure log
          - name_label: Write the names in seat order.
          - role_label: Mark each player’s team when the {blue:plural} open their eyes. See [](#meeting).
          - jail_label: Mark who is in {jail}: at the start, and after each swap.
          - call_label: Count the marks of the {blue:plural} in that column. See [](#call).

tables:
  setup:
    title: Set-up for each number of players
    on_reference: yes
    for_each: players
    sideways: yes
    columns:
      - title: "{ruling.narrator, select, counted {People, with the {narrator}} extra {Players, besides the {narrator}}}"
        value: players
      - {title: "{blue} roles", value: blue_roles}
      - {title: "{red} roles", value: red_roles}
      - {title: "In {jail}", value: cells}
      - {title: "{Guard:plural}", value: guard_posts}

cover:
  name: Rulebook
  layout: cover
  lists:
    teams: &teams
      - {words: {team: "{blue}"}, art: {icon: *blue-icon, color: blue}}
      - {words: {team: "{red}"}, art: {icon: *red-icon, color: red}}

pieces:
  setup_card:
    name: Set-up table
    text: How many cards to deal, for each number of players.
    layout: setup
    starts: narrator
    back: setup-back
    tables: {setup: setup}
    words: {setup_heading: &setup-heading Setting up}
  marker:
    name: Round marker
    text: It moves along the mat’s track.
    layout: marker
  aid:
    name: Player aids
    text: One for each seat.
    file: aids
    layout: aid
    back: aid-back
    count: seats
    words:
      round_heading: &round-heading Each round
      endings_heading: &endings-heading Who wins
      reminder: >
        {Blue:plural} know each other; {red:plural} do not. Anyone can be a {guard} or a {prisoner}.
  screen:
    name: "{Narrator}’s screen"
    text: Two halves, which stand side by side and hide the log.
    file: screen
    starts: narrator
    layout: screen
    back: screen-back
    for_each: side
    in: between(1, 2)
    values: {half: side}
    tables: {setup: setup}
    words:
      setup_heading: *setup-heading
      table_heading: How many
      round_heading: *round-heading
      endings_heading: *endings-heading
      stamp: No peeking
      assembly: >
        Fold both sheets along the dashed line, with this side inwards. Stand them side by side
        around the log, and tape them together if you like.
      reminder: You are on neither team. Give nothing away.
  log:
    name: "{Narrator}’s log"
    text: Print one for each game, or fill it in on a computer.
    file: sheets
    layout: log
    starts: narrator
    values: {seats: seats}
    words:
      stamp: Top secret
      date_label: Date
      seat_label: Seat
      name_label: Name
      role_label: Role
      jail_label: In {jail}
      start_label: At the start
      call_label: "**The call:** how many {blue:plural} are in {jail}"
      result_label: Result
      help: >
        After each swap, mark everyone who is in {jail}. Then count the marks that belong to
        {blue:plural}: that number is the call.
    lists:
      teams: *teams
      rounds:
        for_each: number
        in: between(1, rounds)
        words: {round: "Round {number}"}
  mat:
    name: Table mat
    text: It holds the round track, the deck and the pile.
    file: mat
    layout: mat
    spots: {supplies: [16, 57], pile: [84, 57], marker: [37, 19]}
    tracks:
      round_track: {from: 1, to: rounds}
    words:
      round_label: Round
      endings_heading: *endings-heading
      deck_label: Deck
      deck_help: Face down. Cards that are not played are shuffled back in.
      pile_label: Pile
      pile_help: Face down, one card from each interview. It stays hidden until the end.

bring:
  pencil:
    name: A pencil
    text: For the {narrator}’s log.
    starts: narrator

worked_games:
  players: 6
  state: [prisoners, jailed_blues, pile]

strategies:
  free-a-blue:
    name: Blues always free a Blue
    habits:
      - choosing: freed
        if: player.role == blue
        prefer: freed and freed.role == blue
