format: 1
size: half-page
elements:
  - inset: 8mm
    gap: 4mm
    column:
      - {text: "{title}", font: display, size: 20}
      - {track: "{track}", per_row: 8}
      - {repeat: "{notes}", text: "{note}"}
      - {write_in: notes, grow: 1}
