format: 1
equivalents:
  - in: terms.rival
    change: left_of(you)
    to: right_of(you)
    because: There are two players.
