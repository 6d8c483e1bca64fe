format: 1
equivalents:
  - in: rules.tricks
    change: first((player for player in everyone if two_of_clubs in player.hand))
    to: last((player for player in everyone if two_of_clubs in player.hand))
    because: Just one player holds that card.
  - in: rules.take
    change: first((player for player in following if player.played.strength == best))
    to: last((player for player in following if player.played.strength == best))
    because: No two cards of one suit are equally strong.
