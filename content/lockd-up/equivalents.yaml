format: 1
equivalents:
  - in: terms.every_other_seat
    change: seat_of(player) % 2 == 1 and seat_of(player) < 2 * cells
    to: seat_of(player) % 2 == 1 and seat_of(player) <= 2 * cells
    because: The seat is odd and twice the cells is even, so the two are never equal.
