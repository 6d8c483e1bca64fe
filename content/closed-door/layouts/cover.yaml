# The rulebook's title page.
format: 1
size: page
elements:
  - {shape: rect, inset: 3mm, stroke: ink, stroke_width: 1.8, double: 1mm}
  - {shape: rect, inset: 6.5mm, stroke: accent, stroke_width: 0.5}
  - inset: 14mm
    column:
      - {text: "{title}", height: 9mm, font: label, size: 11, color: muted, align: center, valign: middle}
      - {text: "{game}", height: 24mm, font: display, size: 46, min_size: 22, leading: 1,
         color: accent, align: center, valign: middle}
      - {image: art/flourish.svg, height: 7mm}
      - {text: "{tagline}", height: 14mm, size: 15, min_size: 10, italic: yes, align: center, valign: middle}
      - {image: art/door.svg, grow: 1}
      - {text: "{byline}", height: 11mm, size: 15, min_size: 9, align: center, valign: bottom}
      - {text: "{player_range}", height: 8mm, font: label, size: 9.5, color: accent, align: center,
         valign: middle}
