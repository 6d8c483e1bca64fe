# A mugshot. Both teams have the same face; only the board differs.
format: 1
extends: secret

elements:
  - {into: subject, image: art/mugshot.svg, top: 1.5mm, width: 50mm, height: 46.7mm}
  - into: subject
    bottom: 0
    width: 47mm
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
