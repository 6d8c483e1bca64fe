format: 1
equivalents:
  - in: terms.stronger
    change: opener if opener.card.strength > dealer.card.strength else dealer
    to: opener if opener.card.strength >= dealer.card.strength else dealer
    because: No two cards are equally strong.
  - in: rules.answer
    change: left_of(bettor)
    to: right_of(bettor)
    because: With two players, the same one sits on either side.
