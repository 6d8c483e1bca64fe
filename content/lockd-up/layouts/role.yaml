# A mugshot. Both teams have the same face; only the board differs.
format: 1
extends: secret

lookups:
  centimetres: {by: "{index}", values: {1: 190, 2: 180, 3: 170, 4: 160}}

elements:
  - {into: subject, image: art/mugshot.svg, top: 1.5mm, width: 51.5mm, height: 48mm}
  - into: subject
    left: 2.6mm
    top: 2.4mm
    width: 6mm
    column:
      - {repeat: 4, text: "{centimetres}", height: 7.72mm, font: mono, size: 6, color: muted}
  - into: subject
    bottom: 0
    width: 100%
    height: 14mm
    fill: paper
    stroke: "{color}"
    stroke_width: 1.2
    double: 0.5mm
    radius: 1mm
    padding: [1.4mm, 3mm]
    gap: 1.5mm
    row:
      - {icon: "{icon}", width: 8mm, color: "{color}"}
      - {text: "{title}", grow: 1, font: display, size: 21, min_size: 9, leading: 1, max_lines: 1,
         color: "{color} 85%", align: center, valign: middle}
