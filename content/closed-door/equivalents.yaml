format: 1
equivalents:
  - in: rules.judgment
    change: white_left > black_left and (not true_tie)
    to: white_left >= black_left and (not true_tie)
    because: The two differ only when the same dice are left of each colour, and that is a true tie.
