format: 1
equivalents:
  - in: terms.rival
    change: left_of(you)
    to: right_of(you)
    because: There are two players.
  - in: terms.home
    change: first([it for it in board if it.kind == store and it.owner == player])
    to: last([it for it in board if it.kind == store and it.owner == player])
    because: Each player has one store.
