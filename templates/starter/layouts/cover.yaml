# The rulebook's cover: a picture, with the game's own words over it.
format: 1
size: page
elements:
  - {image: art/cover.svg, fit: fill, radius: 4mm}
  - top: 14mm
    height: 66mm
    padding: [0, 14mm]
    column:
      - {text: "{title}", height: 8mm, font: label, size: 12, color: accent, align: center}
      - {text: "{game}", grow: 1, font: display, size: 80, min_size: 14, leading: 1, align: center,
         valign: middle}
      - {text: "{tagline}", height: 18mm, size: 18, italic: yes, align: center, valign: middle}
  - bottom: 5mm
    height: 12mm
    padding: [0, 12mm]
    row:
      - {text: "{byline}", grow: 1, size: 13, color: white, valign: middle}
      - {text: "{player_range}", grow: 1, font: label, size: 11, color: white, align: end, valign: middle}
