# The plain sheet, with most of the room for names.
format: 1
extends: sheet
change:
  table: {columns: [14mm, 58mm, 34mm, 38mm, auto], row_height: 9.5mm}
