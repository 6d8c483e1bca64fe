# A position on a board, as the examples show it.
format: 1
size: "{board_width} x {board_height}"
outline: drawn

elements:
  - {id: board, board: "{board}", color: muted}
